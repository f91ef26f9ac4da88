//! Groups asks that have the same terms.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{DateTime, FixedOffset, NaiveDate, NaiveDateTime};
use smol_str::SmolStr;

use super::Vocabulary;
use crate::observe::Ask;
use crate::rules::Pack;

/// Groups asks with one pack's words and settings.
#[derive(Debug)]
pub struct Grouper<'p> {
    vocabulary: Vocabulary<'p>,
    min_days: usize,
}

/// One person's asks, grouped.
#[derive(Debug)]
pub struct Grouping<'a> {
    groups: Vec<Group<'a>>,
    min_days: usize,
}

/// Asks that make the same request.
#[derive(Debug, Clone)]
pub struct Group<'a> {
    /// Indexes into the asks, oldest first.
    pub members: Vec<usize>,
    /// The distinct texts, the most used first.
    pub wordings: Vec<Wording<'a>>,
    /// The text that says it best.
    pub clearest: &'a str,
    /// The local days on which it was asked, in order.
    pub days: Vec<NaiveDate>,
    /// Those days, plus the conversations that have no times.
    pub occasions: usize,
    /// The folder that it was asked in.
    pub project: Option<&'a SmolStr>,
}

/// One way in which a request was put.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Wording<'a> {
    /// As typed.
    pub text: &'a str,
    /// How often.
    pub count: usize,
}

impl<'p> Grouper<'p> {
    /// A grouper for `pack`.
    pub fn new(pack: &'p Pack) -> Self {
        Self {
            vocabulary: Vocabulary::new(pack),
            min_days: pack.setting("habit.min_days") as usize,
        }
    }

    /// Groups one person's asks. `local` gives the time on their clock.
    pub fn group<'a>(
        &'a self,
        asks: &'a [Ask],
        local: impl Fn(DateTime<FixedOffset>) -> NaiveDateTime + Sync,
    ) -> Grouping<'a> {
        let mut same: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for (index, ask) in asks.iter().enumerate() {
            let terms = self.vocabulary.terms_of(&ask.text);
            let ids: Vec<u32> = terms.content().map(|term| term.id).collect();
            let literal = ids.is_empty().then_some(&ask.text);
            (same.entry((&ask.project, ids, literal)).or_default()).push(index);
        }
        let group = |mut members: Vec<usize>| {
            members.sort_by_key(|&it| (asks[it].at, &asks[it].turn_id));
            let (mut counts, mut days, mut sessions) =
                (BTreeMap::new(), BTreeSet::new(), BTreeSet::new());
            for ask in members.iter().map(|&it| &asks[it]) {
                *counts.entry(ask.text.as_str()).or_default() += 1;
                match ask.at {
                    Some(at) => days.insert(local(at).date()),
                    None => sessions.insert(&ask.session_id),
                };
            }
            let wordings = counts
                .into_iter()
                .map(|(text, count)| Wording { text, count });
            let mut wordings: Vec<_> = wordings.collect();
            wordings.sort_by_key(|it| std::cmp::Reverse(it.count));
            Group {
                clearest: wordings[0].text,
                occasions: days.len() + sessions.len(),
                days: days.into_iter().collect(),
                project: asks[members[0]].project.as_ref(),
                wordings,
                members,
            }
        };
        Grouping {
            groups: same.into_values().map(group).collect(),
            min_days: self.min_days,
        }
    }
}

impl<'a> Grouping<'a> {
    /// The groups that were asked for on enough days.
    pub fn habits(&self) -> impl Iterator<Item = Group<'a>> {
        let groups = self.groups.iter();
        groups.filter(|it| it.occasions >= self.min_days).cloned()
    }
}
