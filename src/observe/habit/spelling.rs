//! Reads typos and abbreviations as the words that the same person writes more often.

use foldhash::HashMap;
use smol_str::{SmolStr, StrExt};

use super::phrasing::Phrasing;
use super::settings::Settings;
use super::terms::{Class, Term, hash};

/// Shorter words are one slip away from too many others.
const SHORTEST_TYPO: usize = 4;
/// Below this length, another letter in one place makes another word.
const SHORTEST_MISTYPED: usize = 7;
const LONGEST_WORD: usize = 24;
const ABBREVIATION: std::ops::RangeInclusive<usize> = 3..=5;
/// Each abbreviation is compared with each of this many names, the most used.
const MOST_NAMES: usize = 200;

/// A word as the person spells it.
#[derive(Debug)]
struct Word {
    spelling: SmolStr,
    term: Term,
    uses: usize,
    is_in_capitals: bool,
}

/// One person's words.
#[derive(Debug, Default)]
pub(super) struct Spelling {
    /// The most used first.
    words: Vec<Word>,
    uses: HashMap<u32, usize>,
    /// The most used word that each hash of [`variants`] belongs to.
    near: HashMap<u32, usize>,
    abbreviations: HashMap<u32, u32>,
    typo_ratio: f32,
    min_days: f32,
}

impl Spelling {
    /// Learns from texts, each with its reading and the number of times that it was typed.
    pub fn new<'t>(
        texts: impl Iterator<Item = (&'t str, &'t Phrasing, usize)>,
        settings: &Settings,
    ) -> Self {
        let mut spelling = Self {
            words: count_words(texts),
            typo_ratio: settings.typo_ratio,
            min_days: settings.min_days,
            ..Self::default()
        };
        for (index, word) in spelling.words.iter().enumerate() {
            *spelling.uses.entry(word.term.id).or_default() += word.uses;
            if word.uses as f32 >= settings.typo_ratio {
                for variant in variants(&word.spelling) {
                    spelling.near.entry(variant).or_insert(index);
                }
            }
        }
        spelling.abbreviations = abbreviations(&spelling.words);
        spelling
    }

    /// Replaces the terms of `text` that are typos or abbreviations.
    pub fn repair(&self, text: &str, phrasing: &mut Phrasing) {
        let mut changed = false;
        for term in phrasing
            .terms
            .0
            .iter_mut()
            .filter(|it| it.class >= Class::Word)
        {
            if let Some(&id) = self.abbreviations.get(&term.id) {
                (term.id, term.class, changed) = (id, Class::Name, true);
            } else if let Some(meant) = self.meant(text, term) {
                (term.id, term.class, term.weight) = (meant.id, meant.class, meant.weight);
                changed = true;
                phrasing.has_typo = true;
            }
        }
        if changed {
            phrasing.terms.settle();
        }
    }

    fn meant(&self, text: &str, term: &Term) -> Option<&Term> {
        let typed = letters(text, term).filter(|it| it.len() >= SHORTEST_TYPO)?;
        let uses = self.uses.get(&term.id).map_or(1.0, |&uses| uses as f32);
        // A name that keeps coming back is another person or place, however alike.
        if term.class == Class::Name && uses >= self.min_days {
            return None;
        }
        let typed = typed.to_ascii_lowercase_smolstr();
        let near = variants(&typed).filter_map(|variant| self.near.get(&variant));
        let is_meant = |&&index: &&usize| {
            let word = &self.words[index];
            word.uses as f32 >= uses * self.typo_ratio && is_slip(&typed, &word.spelling)
        };
        let meant = &self.words[*near.filter(is_meant).min()?].term;
        (meant.id != term.id).then_some(meant)
    }
}

fn letters<'t>(text: &'t str, term: &Term) -> Option<&'t str> {
    let is_word =
        |it: &&str| it.len() <= LONGEST_WORD && it.bytes().all(|b| b.is_ascii_alphabetic());
    text.get(term.span()).filter(is_word)
}

fn count_words<'t>(texts: impl Iterator<Item = (&'t str, &'t Phrasing, usize)>) -> Vec<Word> {
    let mut words: HashMap<(SmolStr, u32), Word> = HashMap::default();
    for (text, phrasing, uses) in texts {
        for &term in phrasing.terms.all() {
            let Some(typed) = letters(text, &term) else {
                continue;
            };
            let spelling = typed.to_ascii_lowercase_smolstr();
            let word = words.entry((spelling.clone(), term.id)).or_insert(Word {
                spelling,
                term,
                uses: 0,
                is_in_capitals: false,
            });
            word.uses += uses;
            if term.class > word.term.class {
                word.term = term;
            }
            word.is_in_capitals |= typed.bytes().all(|it| it.is_ascii_uppercase());
        }
    }
    let mut words: Vec<Word> = words.into_values().collect();
    words.sort_unstable_by(|a, b| {
        (b.uses, &a.spelling, a.term.id).cmp(&(a.uses, &b.spelling, b.term.id))
    });
    words
}

/// Hashes of a word, whole and less each letter but the first. Words one slip apart share one.
fn variants(word: &str) -> impl Iterator<Item = u32> {
    (1..=word.len()).map(move |skipped| {
        let kept = word.bytes().enumerate().filter(|&(at, _)| at != skipped);
        hash(kept.map(|(_, byte)| byte))
    })
}

/// Whether a letter was dropped, added, swapped with the next or, in a long word, mistyped.
fn is_slip(typed: &str, meant: &str) -> bool {
    let is_one_mistyped = strsim::hamming(typed, meant) == Ok(1);
    strsim::osa_distance(typed, meant) == 1
        && (!is_one_mistyped || typed.len() >= SHORTEST_MISTYPED)
}

/// Names in capitals whose letters run through exactly one longer name: NVDA and Nvidia.
fn abbreviations(words: &[Word]) -> HashMap<u32, u32> {
    let names = words.iter().filter(|word| word.term.class == Class::Name);
    let names: Vec<&Word> = names.take(MOST_NAMES).collect();
    let expand = |short: &&Word| {
        let mut longer = names.iter().filter(|long| {
            let mut letters = long.spelling.bytes();
            !long.is_in_capitals
                && long.spelling.len() > short.spelling.len()
                && long.spelling.bytes().next() == short.spelling.bytes().next()
                && (short.spelling.bytes()).all(|letter| letters.any(|it| it == letter))
        });
        let long = longer.next().filter(|_| longer.next().is_none())?;
        Some((short.term.id, long.term.id))
    };
    let is_short = |it: &&&Word| it.is_in_capitals && ABBREVIATION.contains(&it.spelling.len());
    names.iter().filter(is_short).filter_map(expand).collect()
}
