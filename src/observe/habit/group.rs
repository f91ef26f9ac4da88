//! One group as its users see it: its asks, wordings and days, and why they belong together.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::{self, Display};

use chrono::NaiveDate;
use smol_str::SmolStr;

use super::Grouping;
use super::clarity::clearest;
use super::profile::Profile;
use super::terms::{Class, Term, hash};
use super::usage::Distinct;
use crate::text::{Language, fold};

/// The clearest wording and the reasons are sought among this many, the most used.
const MOST_WORDINGS: usize = 24;
/// A reason names at most this many words or tools.
const MOST_NAMED: usize = 6;

/// Asks that make the same request.
#[derive(Clone)]
pub struct Group<'g> {
    /// Indexes into the asks, oldest first.
    pub members: Vec<usize>,
    /// The distinct texts, the most used first.
    pub wordings: Vec<Wording<'g>>,
    /// The text that says it best.
    pub clearest: &'g str,
    /// The local days on which it was asked, in order.
    pub days: Vec<NaiveDate>,
    /// Those days, plus the conversations that have no times.
    pub occasions: usize,
    /// The folder that it was asked in.
    pub project: Option<&'g str>,
    texts: Vec<&'g Distinct<'g>>,
    profile: &'g Profile,
    grouping: &'g Grouping<'g>,
}

/// One way in which a request was put.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Wording<'g> {
    /// As typed.
    pub text: &'g str,
    /// How often.
    pub count: usize,
}

impl<'g> Group<'g> {
    pub(super) fn new(grouping: &'g Grouping<'g>, number: usize) -> Self {
        let (asks, profile) = (grouping.asks, &grouping.profiles[number]);
        let numbers = grouping.members.get(number);
        let mut members: Vec<usize> = numbers.iter().map(|&ask| ask as usize).collect();
        members.sort_by_key(|&it| (asks[it].at, &asks[it].session_id, &asks[it].turn_id));

        let mut texts: Vec<_> = numbers.iter().map(|&ask| grouping.text_of(ask)).collect();
        texts.sort_unstable_by_key(|it| (Reverse(it.uses), it.text));
        texts.dedup_by_key(|it| it.text);
        let wordings = texts.iter().map(|it| Wording {
            text: it.text,
            count: it.uses,
        });
        let wordings = wordings.collect();
        texts.truncate(MOST_WORDINGS);

        let days = members.iter().filter_map(|&it| grouping.times[it]);
        let days = distinct(days.map(|time| time.date()));
        let untimed = members
            .iter()
            .map(|&it| &asks[it])
            .filter(|it| it.at.is_none());
        Self {
            clearest: clearest(&texts, profile, grouping),
            occasions: days.len() + distinct(untimed.map(|ask| &ask.session_id)).len(),
            project: texts[0].project,
            members,
            wordings,
            days,
            texts,
            profile,
            grouping,
        }
    }

    /// Whether it was asked for on enough days.
    pub fn is_habit(&self) -> bool {
        self.occasions as f32 >= self.grouping.grouper.settings.min_days
    }

    /// Whether it is about nothing, like "thanks".
    pub fn is_chatter(&self) -> bool {
        self.texts[0].phrasing.chatter.is_some()
    }

    /// Why it is no habit yet: "seen on 2 days; 3 are needed".
    pub fn shortfall(&self, language: Language) -> Option<SmolStr> {
        let name = match (self.days.is_empty(), self.occasions) {
            (true, 1) => "habit.short.one_conversation",
            (true, _) => "habit.short.conversations",
            (false, 1) => "habit.short.one_day",
            (false, _) => "habit.short.days",
        };
        let grouper = self.grouping.grouper;
        let needed = grouper.settings.min_days;
        let slots: [(_, &dyn Display); 2] = [("seen", &self.occasions), ("needed", &needed)];
        (!self.is_habit()).then(|| grouper.pack.message(name, language, &slots))
    }

    /// Why its asks were put together, a sentence for each kind of evidence.
    pub fn reasons(&self, language: Language) -> Vec<SmolStr> {
        let pack = self.grouping.grouper.pack;
        let comma = pack.message("habit.why.comma", language, &[]);
        let say = |name, items: Vec<String>| {
            let items = items[..items.len().min(MOST_NAMED)].join(&comma);
            (!items.is_empty()).then(|| pack.message(name, language, &[("items", &items)]))
        };
        let words = self.shared_words();
        let synonyms = words.iter().filter(|spellings| spellings.len() > 1);
        let wording = if self.wordings.len() == 1 || self.is_chatter() {
            Some(pack.message("habit.why.same_text", language, &[]))
        } else {
            let words = words.iter().map(|it| it[0].to_owned());
            say("habit.why.words", words.collect())
        };
        let reasons = [
            wording,
            say(
                "habit.why.synonyms",
                synonyms.map(|it| it.join(" = ")).collect(),
            ),
            (self
                .profile
                .moments
                .keeps_time(&self.grouping.grouper.settings))
            .then(|| pack.message("habit.why.time", language, &[])),
            say("habit.why.tools", self.shared_tools()),
            say(
                "habit.why.project",
                self.project.map(Into::into).into_iter().collect(),
            ),
        ];
        reasons.into_iter().flatten().collect()
    }

    /// The terms that most wordings have, each in all of its spellings.
    fn shared_words(&self) -> Vec<Vec<&'g str>> {
        let core_share = self.grouping.grouper.settings.core_share;
        let is_shared = |term: &&Term| {
            (self.profile.features.iter()).any(|it| it.id == term.id && it.share >= core_share)
        };
        let mut words: Vec<(u32, Vec<&str>)> = Vec::new();
        for text in &self.texts {
            let mut terms: Vec<_> = text.phrasing.terms.content().filter(is_shared).collect();
            terms.sort_by_key(|term| term.start);
            for word in terms.chunk_by(|a, b| a.is_one_word_with(b)) {
                let typed = &text.text[word[0].span().start..word[word.len() - 1].span().end];
                let is_new = |known: &[&str]| known.iter().all(|it| fold(it) != fold(typed));
                match words.iter_mut().find(|(id, _)| *id == word[0].id) {
                    None => words.push((word[0].id, vec![typed])),
                    Some((_, known)) if word[0].class != Class::Character && is_new(known) => {
                        known.extend((known.len() < MOST_NAMED).then_some(typed));
                    }
                    Some(_) => {}
                }
            }
        }
        words.into_iter().map(|(_, spellings)| spellings).collect()
    }

    /// The telling tools that answered most of its asks.
    fn shared_tools(&self) -> Vec<String> {
        let mut uses: BTreeMap<&str, usize> = BTreeMap::new();
        for ask in self.members.iter().map(|&it| &self.grouping.asks[it]) {
            for name in distinct(ask.calls.iter().map(|call| call.tool_name.as_str())) {
                *uses.entry(name).or_default() += 1;
            }
        }
        let is_shared = |&(name, uses): &(&str, usize)| {
            uses * 2 > self.members.len() && self.profile.tools.contains(&hash(name.bytes()))
        };
        let shared = uses.into_iter().filter(is_shared);
        shared.map(|(name, _)| name.to_owned()).collect()
    }
}

// By hand, since a group points to the whole grouping.
impl fmt::Debug for Group<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Group")
            .field("wordings", &self.wordings)
            .field("occasions", &self.occasions)
            .field("project", &self.project)
            .finish_non_exhaustive()
    }
}

fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items.dedup();
    items
}
