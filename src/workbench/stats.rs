//! How each rule and intent has fared with operators.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::Serialize;
use smol_str::SmolStr;

use super::Decided;
use crate::propose::model::{FeedbackAction, Proposal, Status};
use crate::rules::Pack;
use crate::terms::terms;

terms! {
    /// What an operator's review came to.
    Reception {
        /// Approved as proposed.
        Accepted = "accepted",
        /// Approved, and changed before or after.
        Edited = "edited",
        /// Rejected, or approved and then rolled back.
        Rejected = "rejected",
    }
}

/// Counts over the recorded traces of some proposals.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Stats {
    /// How many proposals there are.
    pub proposals: usize,
    /// How many of them have been reviewed.
    pub reviewed: usize,
    /// Every active rule, and whatever else a trace names. The most fired come first.
    pub rules: Vec<Tally>,
    /// Every intent that a proposal has.
    pub intents: Vec<Tally>,
}

/// The proposals in which one rule fired, or which have one intent.
#[derive(Debug, Clone, Default, Serialize, JsonSchema)]
pub struct Tally {
    /// The rule's id or the intent's name.
    pub name: SmolStr,
    /// `file:line`, for a rule that is active.
    pub source: Option<String>,
    /// How many proposals.
    pub fired: usize,
    /// In how many the rule settled the decision. For an intent, how many became drafts.
    pub decided: usize,
    /// How many were reviewed: the size of the sample behind the next three.
    pub reviewed: usize,
    /// How many were approved as proposed.
    pub accepted: usize,
    /// How many were approved with edits.
    pub edited: usize,
    /// How many were rejected or rolled back.
    pub rejected: usize,
}

impl Reception {
    /// That of a proposal, unless it is still pending.
    pub fn of(proposal: &Proposal) -> Option<Self> {
        use FeedbackAction::{EditedAfterApproval, EditedThenAccepted};
        let last = proposal.feedback_events.last().map(|it| it.action);
        match (proposal.status, last) {
            (Status::Pending, _) => None,
            (Status::Rejected | Status::RolledBack, _) => Some(Self::Rejected),
            (_, Some(EditedThenAccepted | EditedAfterApproval)) => Some(Self::Edited),
            (Status::Approved, _) => Some(Self::Accepted),
        }
    }
}

impl Tally {
    fn count(&mut self, decided: bool, reception: Option<Reception>) {
        self.fired += 1;
        self.decided += usize::from(decided);
        self.reviewed += usize::from(reception.is_some());
        match reception {
            Some(Reception::Accepted) => self.accepted += 1,
            Some(Reception::Edited) => self.edited += 1,
            Some(Reception::Rejected) => self.rejected += 1,
            None => {}
        }
    }
}

/// Counts what `proposals` record. Nothing is judged again: `pack` only names the active rules.
pub fn stats(pack: &Pack, proposals: &[Proposal]) -> Stats {
    let (mut rules, mut intents) = (BTreeMap::<_, Tally>::new(), BTreeMap::<_, Tally>::new());
    for rule in pack.rules() {
        rules.entry(rule.id.clone()).or_default().source = Some(rule.origin.to_string());
    }
    for proposal in proposals {
        let (reception, decider) = (Reception::of(proposal), Decided::of(proposal).by);
        let fired: BTreeSet<_> = proposal.trace.iter().map(|entry| &entry.rule).collect();
        for id in fired {
            (rules.entry(id.clone()).or_default()).count(*id == decider, reception);
        }
        if let Some(intent) = &proposal.automation_intent {
            let is_draft = proposal.automation_draft.is_some();
            (intents.entry(intent.intent.clone()).or_default()).count(is_draft, reception);
        }
    }
    Stats {
        proposals: proposals.len(),
        reviewed: proposals.iter().filter_map(Reception::of).count(),
        rules: ranked(rules),
        intents: ranked(intents),
    }
}

fn ranked(tallies: BTreeMap<SmolStr, Tally>) -> Vec<Tally> {
    let named = tallies.into_iter().map(|(name, it)| Tally { name, ..it });
    let mut ranked: Vec<_> = named.collect();
    ranked.sort_by_key(|tally| Reverse(tally.fired));
    ranked
}
