//! All word lists as one automaton, which reads a text in one pass.
//!
//! The automaton steps by word or Chinese character, not by byte, so a list can
//! never match part of an English word: "postgres" holds no "post".

use std::collections::BTreeMap;
use std::ops::Bound;

use foldhash::HashMap;
use smallvec::SmallVec;
use smol_str::SmolStr;

use super::atom::{self, Atom};
use super::{ListId, MAX_LISTS, fold};

/// Words that open a compound without making it a name: `mon-fri`, `auto-reply`.
const COMPOUND_OPENERS: &str = "grammar.compound_opener";

/// The starts of the names of the lists by which a request is cut into tokens.
const REQUEST_GRAMMAR: [&str; 11] = [
    "verb.",
    "grammar.",
    "noun.",
    "topic.",
    "party.",
    "place.",
    "approval.",
    "chat.",
    "time.",
    "schedule.",
    "cadence.",
];

pub(super) type StateId = u32;

/// The words read so far. A single word's state is also its label on later steps.
#[derive(Debug, Default)]
pub(super) struct State {
    /// The lists whose phrase ends here, and whether each takes English endings.
    pub lists: SmallVec<[(ListId, bool); 4]>,
    pub continues: bool,
}

/// The word lists of a pack.
#[derive(Debug, Default)]
pub struct Lexicon {
    names: Vec<SmolStr>,
    ids: BTreeMap<SmolStr, ListId>,
    pub(super) words: HashMap<SmolStr, StateId>,
    pub(super) steps: HashMap<(StateId, StateId), StateId>,
    pub(super) states: Vec<State>,
    pub(super) compound_openers: Option<ListId>,
    /// For each list, in which readings its phrases become single tokens.
    pub(super) joins: Vec<Joins>,
}

/// A phrase that is one token hides its words from the grammar.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Joins {
    Never,
    OutsideRequests,
    Always,
}

impl Lexicon {
    /// An empty one with room for a pack like the built-in one, since growing is slower than filling.
    pub(crate) fn roomy() -> Self {
        const WORDS: usize = 14_000;
        let mut lexicon = Self::default();
        lexicon.words.reserve(WORDS);
        lexicon.steps.reserve(WORDS);
        lexicon.states.reserve(2 * WORDS);
        lexicon
    }

    /// The list called `name`, created if need be. `None` past [`MAX_LISTS`].
    pub(crate) fn declare(&mut self, name: &str) -> Option<ListId> {
        if let Some(list) = self.list(name) {
            return Some(list);
        }
        let list = (self.names.len() < MAX_LISTS).then_some(ListId(self.names.len() as u16))?;
        self.names.push(name.into());
        self.ids.insert(name.into(), list);
        let is_grammar = REQUEST_GRAMMAR.iter().any(|it| name.starts_with(it));
        self.joins.push(if is_grammar {
            Joins::Always
        } else {
            Joins::OutsideRequests
        });
        if name == COMPOUND_OPENERS {
            self.compound_openers = Some(list);
        }
        Some(list)
    }

    /// Has the phrases of `list` found without joining their words into one token, so that
    /// "ship it" can be a nudge and still hold a verb.
    pub(crate) fn loosen(&mut self, list: ListId) {
        self.joins[list.index()] = Joins::Never;
    }

    /// Adds a word or phrase to `list`.
    pub(crate) fn add(&mut self, list: ListId, phrase: &str, inflects: bool) {
        let phrase = fold(phrase);
        let mut last: Option<StateId> = None;
        let step = |atom: Atom| {
            let states = &mut self.states;
            let mut new_state = || {
                states.push(State::default());
                states.len() as StateId - 1
            };
            let word = phrase[atom.start..atom.end].into();
            let word = *self.words.entry(word).or_insert_with(&mut new_state);
            let Some(from) = last.replace(word) else {
                return;
            };
            last = Some(*self.steps.entry((from, word)).or_insert_with(new_state));
            self.states[from as usize].continues = true;
        };
        atom::split(&phrase, |_| false, step);
        if let Some(last) = last {
            let lists = &mut self.states[last as usize].lists;
            match lists.iter_mut().find(|(known, _)| *known == list) {
                Some((_, known_inflects)) => *known_inflects |= inflects,
                None => lists.push((list, inflects)),
            }
        }
    }

    /// The list called `name`.
    pub fn list(&self, name: &str) -> Option<ListId> {
        self.ids.get(name).copied()
    }

    /// A list's name.
    pub fn name(&self, list: ListId) -> &str {
        &self.names[list.index()]
    }

    /// Every list's name, by its index.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.names.iter().map(SmolStr::as_str)
    }

    /// How many lists there are.
    pub fn list_count(&self) -> usize {
        self.names.len()
    }

    /// The lists whose names start with `prefix`, each with the rest of its name.
    pub fn lists_under(&self, prefix: &str) -> impl Iterator<Item = (ListId, &str)> {
        let from_prefix = (self.ids).range::<str, _>((Bound::Included(prefix), Bound::Unbounded));
        let mut lists: Vec<_> = from_prefix
            .map_while(|(name, &list)| Some((list, name.strip_prefix(prefix)?)))
            .collect();
        lists.sort_unstable();
        lists.into_iter()
    }
}
