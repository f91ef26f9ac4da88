//! Says what the stored turns know of a text.

use super::parcel::Stored;
use super::refresh::WAVE_BYTES;
use super::timeline::Timeline;
use super::{Learner, Sighting};
use crate::Result;
use crate::observe::habit::Grouper;
use crate::observe::screen::Screen;
use crate::propose::find::zone_of;
use crate::propose::model::{Kind, Proposal};
use crate::queue::rows;

impl Learner<'_> {
    /// The request that `text` is a wording of, for the person who made it on the most days.
    ///
    /// In a large store it looks only at those who used these very words, or spoke last.
    pub fn recall(&self, text: &str) -> Result<Option<Sighting>> {
        let (db, screen) = (&self.queue.db, Screen::new(self.pack));
        let text = screen.text(text, &mut Vec::new()).text;
        let mut query = db.prepare(
            "SELECT actor FROM parcels GROUP BY actor
             ORDER BY sum(instr(lines, ?) > 0) DESC, max(newest) DESC, actor",
        )?;
        let actors = query.query_map([rows::to_json(&text)?], |row| row.get::<_, String>(0))?;
        let actors = actors.collect::<Result<Vec<_>, _>>()?;
        if actors.is_empty() {
            return Ok(None);
        }
        let (terms, grouper) = (self.terms()?, Grouper::new(self.pack));
        let (mut best, mut size) = (None::<Sighting>, 0);
        for actor in actors {
            let parcels = Stored::of_actor(db, &actor)?;
            size += parcels.iter().map(Stored::size).sum::<usize>();
            let asks = Timeline::of(parcels, screen, &terms, 0, i64::MIN)?.asks;
            let grouping = grouper.group(&asks, &zone_of(&asks, &terms.zone));
            if let Some(group) = grouping
                .closest(&text, None)
                .filter(|it| it.belongs)
                .map(|it| it.group)
                && best.as_ref().is_none_or(|best| best.days < group.occasions)
            {
                let is_its = |proposal: &Proposal| {
                    let quotes = |text: &str| group.wordings.iter().any(|it| it.text == text);
                    proposal.kind == Kind::Automation
                        && proposal.evidence.project.as_deref() == group.project
                        && proposal.evidence.wordings.iter().any(|it| quotes(&it.text))
                };
                let proposal = rows::of_actor(db, &actor, None)?.into_iter().find(is_its);
                best = Some(Sighting {
                    proposal_id: proposal.map(|it| it.id),
                    ..Sighting::of(&actor, &group)
                });
            }
            if size >= WAVE_BYTES {
                break;
            }
        }
        Ok(best)
    }
}
