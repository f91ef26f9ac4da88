//! Proposes harness changes, from everyone's recent tool calls and the runtimes' events.

use super::memory::Memory;
use super::parcel::Stored;
use super::refresh::present;
use super::timeline::Timeline;
use super::{DAY, LEARNER, Learner, Summary, Terms};
use crate::Result;
use crate::observe::Ask;
use crate::observe::screen::Screen;
use crate::propose::harness;
use crate::queue::{Gates, rows};
use crate::transcript::RuntimeEvent;

impl Learner<'_> {
    pub(super) fn refresh_harness(
        &self,
        gates: &Gates<'_>,
        terms: &Terms,
        summary: &mut Summary,
    ) -> Result<()> {
        let db = &self.queue.db;
        let days = self.pack.setting("harness.look_back_days");
        let since = present(db)?.saturating_sub((days * DAY as f64) as i64);
        let basis: String = db.query_row(
            "SELECT concat_ws(' ', ?1, ?2, count(*), max(number), (SELECT count(*) FROM events))
             FROM parcels",
            (terms.screening.as_str(), since),
            |row| row.get(0),
        )?;
        let mut is_current =
            db.prepare("SELECT 1 FROM bases WHERE work = 'harness' AND basis = ?")?;
        if is_current.exists([&basis])? {
            return Ok(());
        }
        let found = harness::detect(
            self.pack,
            &self.events(since)?,
            &self.attempts(terms, since)?,
        );
        let batch = self.queue.batch(LEARNER)?;
        Memory::new(self.pack, gates).file(
            &batch,
            harness::ACTOR,
            found,
            &mut summary.proposals,
        )?;
        db.execute(
            "INSERT OR REPLACE INTO bases VALUES ('harness', ?)",
            [basis],
        )?;
        batch.commit()
    }

    /// What [`harness::detect`] needs of the time up to the newest thing stored: the runtime
    /// events, and the asks that tools answered. There are no asks unless a call failed.
    #[cfg(feature = "server")]
    pub(crate) fn recent_failures(
        &self,
        window: chrono::TimeDelta,
    ) -> Result<(Vec<RuntimeEvent>, Vec<Ask>)> {
        let since = present(&self.queue.db)?.saturating_sub(window.num_seconds());
        Ok((self.events(since)?, self.attempts(&self.terms()?, since)?))
    }

    fn events(&self, since: i64) -> Result<Vec<RuntimeEvent>> {
        let mut query =
            (self.queue.db).prepare("SELECT json FROM events WHERE at >= ? OR at IS NULL")?;
        let events = query.query_map([since], |row| {
            let mut event: RuntimeEvent = rows::from_json(row, 0)?;
            // The rules may know more secrets than when it was stored.
            event.summary = Screen::new(self.pack)
                .redact(&event.summary, &mut Vec::new())
                .into();
            Ok(event)
        })?;
        Ok(events.collect::<Result<_, _>>()?)
    }

    fn attempts(&self, terms: &Terms, since: i64) -> Result<Vec<Ask>> {
        const RECENT: &str = "(newest >= ? OR newest IS NULL)";
        let (db, mut turns) = (&self.queue.db, Vec::new());
        if db
            .prepare(&format!(
                "SELECT 1 FROM parcels WHERE has_failures AND {RECENT}"
            ))?
            .exists([since])?
        {
            Stored::each(db, &format!("has_calls AND {RECENT}"), [since], |parcel| {
                let is_current = parcel.screening == terms.screening;
                for kept in parcel.turns()? {
                    match kept.seconds() {
                        at if kept.ask.calls.is_empty() || at.is_some_and(|at| at < since) => {}
                        _ if is_current => turns.push(kept),
                        _ => {
                            turns.extend(kept.screened_again(Screen::new(self.pack), &terms.zone)?)
                        }
                    }
                }
                Ok(())
            })?;
        }
        let mut asks = Timeline::of_turns(turns);
        asks.retain(|ask| !ask.calls.is_empty());
        Ok(asks)
    }
}
