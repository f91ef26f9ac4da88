//! What a text is about, as a small set of weighted hashes.

use std::ops::Range;

use smallvec::SmallVec;

/// The sort of thing that a term stands for, from the least telling to the most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Class {
    /// A word that rewording adds and drops freely: "status", "latest".
    Minor,
    /// The stretch of time asked about: today, tomorrow, a week.
    Period,
    /// One character of a Chinese word that no list holds.
    Character,
    /// Any word of one `synonym.*` list.
    Concept,
    /// Any other word.
    Word,
    /// One thing among others of its kind: a city, a repository, a host.
    Name,
}

impl Class {
    /// Whether such a term says what a request is about.
    pub fn is_content(self) -> bool {
        self > Self::Period
    }
}

/// One word's meaning, as far as the pack knows it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Term {
    /// Equal for synonyms and for the forms of a word, on every run and machine.
    pub id: u32,
    /// What it stands for.
    pub class: Class,
    /// How much it counts.
    pub weight: f32,
    pub(super) start: u16,
    pub(super) length: u8,
}

impl Term {
    /// Where it first occurs in the text as typed.
    pub fn span(&self) -> Range<usize> {
        usize::from(self.start)..usize::from(self.start) + usize::from(self.length)
    }

    /// Whether `next` is another sense of the same word, or its next character.
    pub(super) fn is_one_word_with(&self, next: &Self) -> bool {
        let are_characters = self.class == Class::Character && next.class == Class::Character;
        self.start == next.start || are_characters && self.span().end == next.span().start
    }
}

/// The terms of one text, each once, in order of id. [`super::Vocabulary::terms`] makes them.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Terms(pub(super) SmallVec<[Term; 12]>);

impl Terms {
    /// Every term.
    pub fn all(&self) -> &[Term] {
        &self.0
    }

    /// The terms that say what the text is about: the ones to put in an inverted index.
    pub fn content(&self) -> impl Iterator<Item = &Term> {
        self.0.iter().filter(|term| term.class.is_content())
    }

    /// Whether the text is about nothing, like "thanks".
    pub fn is_empty(&self) -> bool {
        self.content().next().is_none()
    }

    /// Whether one of the terms has this id.
    pub fn contains(&self, id: u32) -> bool {
        self.0.binary_search_by_key(&id, |term| term.id).is_ok()
    }

    /// From 0 to 1: the cosine of the two sets, or 0 if their names [conflict](Self::conflict).
    pub fn similarity(&self, other: &Self) -> f32 {
        let shared = self.shared_weight(other);
        if shared == 0.0 || self.conflict(other).is_some() {
            return 0.0;
        }
        (shared / (self.total_weight() * other.total_weight()).sqrt()).min(1.0)
    }

    /// From 0 to 1: how much of this text `other` says too, whatever else it says, or 0 if their
    /// names conflict. It suits a short request against a long prompt.
    pub fn share_in(&self, other: &Self) -> f32 {
        let shared = self.0.iter().filter(|term| other.contains(term.id));
        let shared: f32 = shared.map(|term| term.weight).sum();
        if shared == 0.0 || self.conflict(other).is_some() {
            return 0.0;
        }
        shared / self.total_weight()
    }

    /// A name from each text that the other lacks, as in two forecasts for different cities.
    pub fn conflict<'a>(&'a self, other: &'a Self) -> Option<(&'a Term, &'a Term)> {
        self.name_outside(other).zip(other.name_outside(self))
    }

    fn name_outside(&self, other: &Self) -> Option<&Term> {
        (self.0.iter()).find(|term| term.class == Class::Name && !other.contains(term.id))
    }

    fn total_weight(&self) -> f32 {
        self.0.iter().map(|term| term.weight).sum()
    }

    fn shared_weight(&self, other: &Self) -> f32 {
        let weight = |term: &Term| {
            let at = other.0.binary_search_by_key(&term.id, |it| it.id).ok()?;
            Some(term.weight.min(other.0[at].weight))
        };
        self.0.iter().filter_map(weight).sum()
    }

    /// Puts the terms in order, keeping the most telling of those that share an id.
    pub(super) fn settle(&mut self) {
        (self.0).sort_unstable_by_key(|term| (term.id, std::cmp::Reverse(term.class), term.start));
        self.0.dedup_by_key(|term| term.id);
    }
}

/// FNV-1a. Unlike the hashers of maps, it gives the same value in every version.
pub(super) fn hash(bytes: impl IntoIterator<Item = u8>) -> u32 {
    let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    bytes.into_iter().fold(0x811c_9dc5, step)
}

/// The id of a word that no synonym list holds: the hash of its stem.
///
/// The stem need not be a word, so long as a word's forms share it. A full stemmer would
/// cost more than all the rest of reading a text.
pub(super) fn word_id(word: &str) -> u32 {
    const SHORTEST_STEM: usize = 3;
    fn without<'w>(word: &'w str, endings: &[&str]) -> &'w str {
        let stems = endings.iter().filter_map(|it| word.strip_suffix(it));
        let mut stems = stems.filter(|stem| stem.len() >= SHORTEST_STEM);
        stems.next().unwrap_or(word)
    }
    let word = without(word, &["'s", "s"]);
    let word = without(word, &["ing", "ed"]);
    let word = Some(without(
        word,
        &["ation", "ance", "ment", "ion", "er", "or", "al", "ly"],
    ))
    .filter(|stem| stem.len() > SHORTEST_STEM + 1)
    .unwrap_or(word);
    let stem = without(without(word, &["e"]), &["y", "i"]).as_bytes();
    let stem = match stem {
        [.., a, b] if a == b && a.is_ascii_alphabetic() => &stem[..stem.len() - 1],
        _ => stem,
    };
    hash(stem.iter().copied().filter(|byte| !b" -".contains(byte)))
}
