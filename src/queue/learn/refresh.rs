//! Learns afresh from each person who has news, a wave of them at a time.

use std::collections::BTreeMap;

use chrono::Utc;
use rayon::prelude::*;
use rusqlite::{Connection, params};
use smol_str::SmolStr;

use super::memory::Memory;
use super::parcel::Stored;
use super::timeline::{Rewritten, Timeline};
use super::{LEARNER, Learner, Progress, Summary, Terms};
use crate::Result;
use crate::observe::screen::Screen;
use crate::propose::automation::Judge;
use crate::propose::find::{Finder, Findings};
use crate::propose::profile::ProfileFact;
use crate::queue::{Batch, Gates, rows};

/// The people of one wave are in memory together, and share a transaction.
pub const WAVE_BYTES: usize = 8 << 20;

/// A person whose proposals may be out of date.
struct Actor {
    name: SmolStr,
    news: i64,
    last_parcel: i64,
    basis: SmolStr,
}

/// All that it takes to learn from one person without the store.
struct Dossier<'p> {
    actor: Actor,
    parcels: Vec<Stored>,
    facts: Vec<ProfileFact>,
    /// For a person who has jobs of their own.
    judge: Option<Judge<'p>>,
}

/// What is to be stored about one person.
struct Lesson {
    actor: Actor,
    findings: Findings,
    rewritten: BTreeMap<i64, Rewritten>,
    turns: usize,
    new: usize,
    copies: usize,
    expired: usize,
}

/// Learns from one person after another. Threads can share it.
struct Study<'a> {
    finder: Finder<'a>,
    judge: Judge<'a>,
    screen: Screen<'a>,
    terms: &'a Terms,
    cutoff: i64,
}

/// The time that look-back windows count from, in seconds: the newest that is stored, or now.
pub fn present(db: &Connection) -> Result<i64> {
    let newest: Option<i64> = db.query_row(
        "SELECT max(at) FROM (SELECT max(newest) AS at FROM parcels UNION SELECT max(at) FROM events)",
        [],
        |row| row.get(0),
    )?;
    Ok(newest.unwrap_or_default().min(Utc::now().timestamp()))
}

impl Learner<'_> {
    /// Brings the queue up to date with the stored turns and events.
    pub(super) fn refresh(&self, terms: &Terms, summary: &mut Summary) -> Result<()> {
        let (gates, present) = (self.queue.gates(self.pack)?, present(&self.queue.db)?);
        self.expire(terms, present)?;
        let stale = self.stale_actors(&gates, terms, present)?;
        summary
            .warnings
            .extend(gates.problems().iter().map(ToString::to_string));
        if !stale.is_empty() {
            let study = Study {
                finder: Finder::new(self.pack, gates.skills(None), present),
                judge: gates.judge_for("")?,
                screen: Screen::new(self.pack),
                terms,
                cutoff: present - terms.retention,
            };
            self.study(stale, &study, &gates, summary)?;
        }
        self.refresh_harness(&gates, terms, summary)
    }

    fn study(
        &self,
        stale: Vec<Actor>,
        study: &Study<'_>,
        gates: &Gates<'_>,
        summary: &mut Summary,
    ) -> Result<()> {
        let (memory, actors) = (Memory::new(self.pack, gates), stale.len());
        let (mut stale, mut lessons) = (stale.into_iter(), Vec::<Result<Lesson>>::new());
        while stale.len() > 0 || !lessons.is_empty() {
            (self.watcher)(Progress::Learning {
                done: actors - stale.len(),
                actors,
            });
            let (wave, learned) = (self.wave(&mut stale, gates)?, std::mem::take(&mut lessons));
            // The other cores start on this wave while the last one is written.
            rayon::in_place_scope(|scope| {
                scope.spawn(|_| lessons = wave.into_par_iter().map(|it| study.learn(it)).collect());
                let batch = self.queue.batch(LEARNER)?;
                for lesson in learned {
                    lesson?.store(&batch, &memory, study.terms, summary)?;
                }
                batch.commit()
            })?;
        }
        Ok(())
    }

    fn wave<'p>(
        &self,
        stale: &mut impl Iterator<Item = Actor>,
        gates: &Gates<'p>,
    ) -> Result<Vec<Dossier<'p>>> {
        let (mut wave, mut size) = (Vec::new(), 0);
        while size < WAVE_BYTES
            && let Some(actor) = stale.next()
        {
            let parcels = Stored::of_actor(&self.queue.db, &actor.name)?;
            size += parcels.iter().map(Stored::size).sum::<usize>();
            let has_jobs = gates.has_jobs_of(&actor.name)?;
            wave.push(Dossier {
                facts: gates.facts(&actor.name, None)?,
                judge: has_jobs.then(|| gates.judge_for(&actor.name)).transpose()?,
                actor,
                parcels,
            });
        }
        Ok(wave)
    }

    /// Drops old events, and the turns without times that were stored long ago.
    fn expire(&self, terms: &Terms, present: i64) -> Result<()> {
        let batch = self.queue.batch(LEARNER)?;
        let long_ago = Utc::now().timestamp() - terms.retention;
        let untimed = "FROM parcels WHERE newest IS NULL AND stored < ?";
        for (change, time) in [
            (
                &*format!(
                    "UPDATE actors SET news = news + 1 WHERE name IN (SELECT actor {untimed})"
                ),
                long_ago,
            ),
            (&format!("DELETE {untimed}"), long_ago),
            (
                "DELETE FROM events WHERE at IS NULL AND stored < ?",
                long_ago,
            ),
            ("DELETE FROM events WHERE at < ?", present - terms.retention),
        ] {
            batch.db.execute(change, [time])?;
        }
        batch.commit()
    }

    fn stale_actors(&self, gates: &Gates<'_>, terms: &Terms, present: i64) -> Result<Vec<Actor>> {
        let basis_of = gates.digests(&terms.screening)?;
        let mut query = (self.queue.db).prepare(
            "SELECT name, news, last_parcel, basis, news > 0 OR ifnull(due <= ?, 0) FROM actors ORDER BY name",
        )?;
        let actors = query.query_map([present], |row| {
            let name = row.get_ref(0)?.as_str()?;
            let actor = Actor {
                name: name.into(),
                news: row.get(1)?,
                last_parcel: row.get(2)?,
                basis: basis_of(name),
            };
            let is_stale = row.get(4)? || actor.basis != row.get_ref(3)?.as_str()?;
            Ok(is_stale.then_some(actor))
        })?;
        Ok(actors
            .filter_map(Result::transpose)
            .collect::<Result<_, _>>()?)
    }
}

impl Study<'_> {
    fn learn(&self, dossier: Dossier<'_>) -> Result<Lesson> {
        let Dossier {
            mut actor,
            parcels,
            facts,
            judge,
        } = dossier;
        let last_parcel = parcels
            .last()
            .map_or(0, |it| it.number)
            .max(actor.last_parcel);
        let Timeline {
            asks,
            rewritten,
            new,
            copies,
            expired,
        } = Timeline::of(
            parcels,
            self.screen,
            self.terms,
            actor.last_parcel,
            self.cutoff,
        )?;
        actor.last_parcel = last_parcel;
        let mut findings = (self.finder).find(&asks, judge.as_ref().unwrap_or(&self.judge), &facts);
        let oldest = asks.iter().find_map(|ask| ask.at);
        let expires = oldest.map(|at| at.timestamp() + self.terms.retention + 1);
        findings.due = findings.due.into_iter().chain(expires).min();
        Ok(Lesson {
            actor,
            findings,
            rewritten,
            turns: asks.len(),
            new,
            copies,
            expired,
        })
    }
}

impl Lesson {
    fn store(
        self,
        batch: &Batch<'_>,
        memory: &Memory<'_>,
        terms: &Terms,
        summary: &mut Summary,
    ) -> Result<()> {
        let Self {
            actor, findings, ..
        } = self;
        for (number, Rewritten { parcel, screening }) in self.rewritten {
            let screening = screening.as_ref().unwrap_or(&terms.screening);
            parcel.replace(&batch.db, number, screening)?;
        }
        memory.file(
            batch,
            &actor.name,
            findings.proposals,
            &mut summary.proposals,
        )?;
        // A review since the dossier was read is still news.
        let mut update = batch.db.prepare_cached(
            "UPDATE actors SET news = news - ?, basis = ?, due = ?, last_parcel = ?, turns = ?, closest = ?
             WHERE name = ?",
        )?;
        update.execute(params![
            actor.news,
            actor.basis.as_str(),
            findings.due,
            actor.last_parcel,
            self.turns as i64,
            findings.closest.as_ref().map(rows::to_json).transpose()?,
            actor.name.as_str(),
        ])?;
        summary.turns.new += self.new;
        summary.left_out.copies += self.copies;
        summary.left_out.expired += self.expired;
        Ok(())
    }
}
