//! Records in a proposal the turns that it came from.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use smol_str::SmolStr;

use super::model::{Evidence, Proposal, Wording};
use crate::observe::Ask;

/// How many wordings a proposal quotes.
const MOST_WORDINGS: usize = 8;

/// A longer turn is quoted only this far, in bytes.
pub(super) const LONGEST_WORDING: usize = 400;

/// Makes `asks`, which are oldest first, the evidence of `proposal`.
pub fn cite(proposal: &mut Proposal, asks: &[&Ask]) {
    let mut counts: BTreeMap<&str, u32> = BTreeMap::new();
    for text in asks.iter().map(|ask| &ask.text) {
        *counts
            .entry(&text[..text.floor_char_boundary(LONGEST_WORDING)])
            .or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let wording = |(text, count): (&str, u32)| Wording {
        text: text.into(),
        count,
    };
    let asked_at: Vec<_> = asks.iter().filter_map(|ask| ask.at).collect();
    let days: BTreeSet<_> = asked_at.iter().map(|at| at.date_naive()).collect();
    let project = asks.first().and_then(|ask| ask.project.clone());

    proposal.source_session_ids = distinct(asks.iter().map(|ask| &ask.session_id));
    proposal.source_turn_ids = asks.iter().map(|ask| ask.turn_id.clone()).collect();
    proposal.repeated_count = asks.len() as u32;
    proposal.evidence = Evidence {
        wordings: counts
            .into_iter()
            .take(MOST_WORDINGS)
            .map(wording)
            .collect(),
        days: if days.is_empty() {
            proposal.source_session_ids.len()
        } else {
            days.len()
        } as u32,
        asked_at,
        project: project.filter(|it| asks.iter().all(|ask| ask.project.as_ref() == Some(it))),
        ..Evidence::default()
    };
}

/// The ids that are not empty, each once, in the order in which they first come.
pub fn distinct<'a>(ids: impl Iterator<Item = &'a SmolStr>) -> Vec<SmolStr> {
    let mut seen = BTreeSet::new();
    ids.filter(|&id| !id.is_empty() && seen.insert(id))
        .cloned()
        .collect()
}
