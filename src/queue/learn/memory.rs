//! Brings the stored proposals of one person in line with what their evidence gives now.
//!
//! A proposal is known again by the words that it quotes, which no change of rules alters.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};
use smol_str::SmolStr;

use super::Proposals;
use crate::Result;
use crate::observe::habit::{Terms, Vocabulary};
use crate::propose::model::{Kind, Proposal, Retirement, RetirementCause, Status};
use crate::propose::profile;
use crate::queue::{Action, Batch, Filed, Gates};
use crate::rules::Pack;

/// What it takes to file findings.
#[derive(Debug)]
pub struct Memory<'a> {
    pack: &'a Pack,
    gates: &'a Gates<'a>,
    vocabulary: Vocabulary<'a>,
}

impl<'a> Memory<'a> {
    pub fn new(pack: &'a Pack, gates: &'a Gates<'a>) -> Self {
        Self {
            pack,
            gates,
            vocabulary: Vocabulary::new(pack),
        }
    }

    /// Files `fresh`, which is all that `actor`'s evidence supports, and takes back the rest.
    pub fn file(
        &self,
        batch: &Batch<'_>,
        actor: &str,
        mut fresh: Vec<Proposal>,
        tally: &mut Proposals,
    ) -> Result<()> {
        let (replaced, stored) = set_replaced_apart(batch.of_actor(actor)?);
        fresh.iter_mut().for_each(|it| renew(it, &replaced));
        inherit(&mut fresh, &stored);
        self.defer_to_reviews(&mut fresh, &stored);
        let stored = stored.into_iter().chain(replaced);
        let mut stored: HashMap<_, _> = stored.map(|it| (it.id.clone(), it)).collect();
        for proposal in fresh {
            let before = stored.remove(&proposal.id);
            self.update(batch, before, proposal, tally)?;
        }
        let mut rest = Vec::from_iter(stored.into_values());
        rest.sort_by(|a, b| a.id.cmp(&b.id));
        for proposal in rest.into_iter().filter(|it| it.status == Status::Pending) {
            if batch.is_learned(&proposal.id)? {
                self.take_back(batch, proposal, tally)?;
            } else if !proposal.rules_digest.is_empty()
                && proposal.rules_digest != *self.pack.digest()
            {
                tally.updated += usize::from(self.judge_again(batch, proposal)?);
            }
        }
        Ok(())
    }

    fn update(
        &self,
        batch: &Batch<'_>,
        before: Option<Proposal>,
        mut fresh: Proposal,
        tally: &mut Proposals,
    ) -> Result<()> {
        let was_retired = before.as_ref().is_some_and(|it| it.retirement.is_some());
        if before.is_some()
            && !was_retired
            && fresh.retirement.is_some()
            && batch.was_reopened(&fresh.id)?
        {
            fresh.retirement = None;
        }
        let (proposal, mut filed) = batch.file_over(before, fresh)?;
        if matches!(filed, Filed::New | Filed::Updated) {
            (batch
                .db
                .prepare_cached("INSERT OR IGNORE INTO learned VALUES (?)")?)
            .execute([proposal.id.as_str()])?;
        }
        tally.retired +=
            usize::from(filed == Filed::Updated && !was_retired && proposal.retirement.is_some());
        if filed != Filed::Reviewed
            && !proposal.edited_fields.is_empty()
            && self.judge_again(batch, proposal)?
        {
            filed = Filed::Updated;
        }
        tally.new += usize::from(filed == Filed::New);
        tally.updated += usize::from(filed == Filed::Updated);
        Ok(())
    }

    /// Gates content that a person wrote, if other rules last did. Says whether they had.
    fn judge_again(&self, batch: &Batch<'_>, mut proposal: Proposal) -> Result<bool> {
        if proposal.rules_digest == *self.pack.digest() || matches!(proposal.kind, Kind::Foreign(_))
        {
            return Ok(false);
        }
        self.gates.regate(&mut proposal)?;
        batch.save(&mut proposal, Action::Updated, "")?;
        Ok(true)
    }

    /// A proposal without evidence would not be made today. Only an operator's work keeps it.
    fn take_back(
        &self,
        batch: &Batch<'_>,
        mut proposal: Proposal,
        tally: &mut Proposals,
    ) -> Result<()> {
        let was_reopened = batch.was_reopened(&proposal.id)?;
        if proposal.edited_fields.is_empty() && proposal.feedback_events.is_empty() && !was_reopened
        {
            tally.withdrawn += 1;
            return batch.erase(&proposal.id);
        }
        if proposal.retirement.is_none() && !was_reopened {
            let reason = self
                .pack
                .message("memory.unsupported", proposal.language(), &[]);
            proposal.retirement = Some(Retirement {
                cause: RetirementCause::Unsupported,
                reason: reason.clone(),
            });
            batch.save(&mut proposal, Action::Retired, &reason)?;
            tally.updated += 1;
            tally.retired += 1;
        }
        self.judge_again(batch, proposal).map(drop)
    }

    /// Sets aside each finding that only repeats a reviewed proposal under another id.
    fn defer_to_reviews(&self, fresh: &mut [Proposal], stored: &[Proposal]) {
        let reviewed = stored.iter().filter(|it| it.status != Status::Pending);
        let reviewed: Vec<_> = reviewed.map(|it| (it, self.request(it))).collect();
        if reviewed.is_empty() {
            return;
        }
        let least = self.pack.setting("memory.same_request") as f32;
        for proposal in fresh.iter_mut().filter(|it| it.retirement.is_none()) {
            let own = self.request(proposal);
            let is_repeated = |(earlier, request): &&(&Proposal, Option<Terms>)| {
                let is_reworded = own.as_ref().zip(request.as_ref()).is_some_and(|(a, b)| {
                    earlier.evidence.project == proposal.evidence.project
                        && a.conflict(b).is_none()
                        && a.similarity(b) >= least
                });
                is_reworded || continues(proposal, earlier) || continues(earlier, proposal)
            };
            if let Some((earlier, _)) = reviewed.iter().find(is_repeated) {
                let reason = (self.pack).message(
                    "memory.reviewed",
                    proposal.language(),
                    &[("id", &earlier.short_id())],
                );
                proposal.retirement = Some(Retirement {
                    cause: RetirementCause::Superseded,
                    reason,
                });
            }
        }
    }

    /// What a job's request is about.
    fn request(&self, proposal: &Proposal) -> Option<Terms> {
        let preview = proposal.automation_suggestion_preview.as_ref()?;
        Some(self.vocabulary.terms_of(&preview.original_prompt))
    }
}

/// The approved facts whose place another has taken, and the other proposals.
fn set_replaced_apart(mut stored: Vec<Proposal>) -> (Vec<Proposal>, Vec<Proposal>) {
    let is_replaced = |it: &&Proposal| {
        (&it.kind, it.status) == (&Kind::Profile, Status::Approved)
            && profile::standing(it, &stored).next().is_none()
    };
    let replaced = Vec::from_iter(stored.iter().filter(is_replaced).cloned());
    stored.retain(|it| replaced.iter().all(|gone| gone.id != it.id));
    (replaced, stored)
}

/// A fact that is stated again after it was replaced needs a review, and so an id, of its own.
fn renew(fresh: &mut Proposal, replaced: &[Proposal]) {
    while let Some(earlier) = replaced.iter().find(|it| it.id == fresh.id)
        && (&earlier.source_session_ids, &earlier.source_turn_ids)
            != (&fresh.source_session_ids, &fresh.source_turn_ids)
    {
        fresh.take_identity(&Proposal::new(
            Kind::Profile,
            &earlier.actor_id,
            &earlier.id,
        ));
    }
}

/// Gives each finding the id of the stored proposal that it continues. Of several, that is the
/// one which an operator has done most with, and else the one whose id it has already.
fn inherit(fresh: &mut [Proposal], stored: &[Proposal]) {
    let mut taken: HashSet<SmolStr> = fresh.iter().map(|it| it.id.clone()).collect();
    let mut by_wording: HashMap<&str, Vec<&Proposal>> = HashMap::default();
    for proposal in stored.iter().filter(|it| !taken.contains(&it.id)) {
        for wording in &proposal.evidence.wordings {
            by_wording.entry(&wording.text).or_default().push(proposal);
        }
    }
    let by_id: HashMap<_, _> = stored.iter().map(|it| (&it.id, it)).collect();
    for heir in fresh {
        let wordings = heir.evidence.wordings.iter();
        let forebears = (wordings
            .filter_map(|it| by_wording.get(it.text.as_str()))
            .flatten())
        .filter(|it| !taken.contains(&it.id) && (continues(heir, it) || continues(it, heir)));
        let claim = |it: &Proposal| {
            (
                it.status != Status::Pending,
                !it.edited_fields.is_empty(),
                it.id == heir.id,
                it.repeated_count,
            )
        };
        let forebear = forebears
            .chain(by_id.get(&heir.id))
            .max_by_key(|it| (claim(it), Reverse(&it.id)));
        if let Some(forebear) = forebear.filter(|it| it.id != heir.id) {
            taken.insert(forebear.id.clone());
            heir.take_identity(forebear);
        }
    }
}

/// Whether `later` proposes the same sort of thing, from most of the evidence of `earlier`.
fn continues(later: &Proposal, earlier: &Proposal) -> bool {
    let value = |it: &Proposal| Some(it.facts().first()?.value.clone());
    let is_alike = later.kind == earlier.kind
        && match later.kind {
            Kind::Automation => later.evidence.project == earlier.evidence.project,
            // The same words, such as "go on", can start any workflow.
            Kind::Skill => (earlier.source_turn_ids.last())
                .is_some_and(|it| later.source_turn_ids.contains(it)),
            // One turn can state several facts.
            _ => value(later) == value(earlier),
        };
    is_alike && earlier.is_mostly_quoted_by(later)
}

impl Batch<'_> {
    fn is_learned(&self, id: &str) -> Result<bool> {
        Ok((self
            .db
            .prepare_cached("SELECT 1 FROM learned WHERE proposal = ?")?)
        .exists([id])?)
    }

    /// An operator who has put a proposal back in the list has the last word on that.
    fn was_reopened(&self, id: &str) -> Result<bool> {
        let mut query =
            (self.db).prepare_cached("SELECT 1 FROM history WHERE proposal = ? AND action = ?")?;
        Ok(query.exists([id, Action::Reopened.name()])?)
    }
}
