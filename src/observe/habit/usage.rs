//! One person's distinct texts, and what they show of how that person uses words.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use foldhash::{HashMap, HashSet};
use rayon::prelude::*;

use super::merge::BATCH;
use super::phrasing::{Phraser, Phrasing};
use super::profile::Feature;
use super::settings::Settings;
use super::spelling::Spelling;
use super::terms::{Class, Term};
use super::{Vocabulary, rivals};
use crate::observe::Ask;
use crate::text::Text;

/// Spelling and rivals are learnt from about this many texts, however many there are.
const SAMPLE: u64 = 20_000;

/// A text as typed in one project, however often.
#[derive(Debug)]
pub(super) struct Distinct<'a> {
    pub text: &'a str,
    pub project: Option<&'a str>,
    pub phrasing: Phrasing,
    pub uses: usize,
}

/// How one person uses words.
#[derive(Debug)]
pub(super) struct Usage {
    spelling: Spelling,
    terms: HashMap<u32, Spread>,
}

/// How one person uses a term.
#[derive(Debug, Clone, Copy)]
struct Spread {
    /// The number of distinct texts that have it.
    texts: u32,
    /// The most telling class that it has anywhere: a name once is a name in lower case too.
    class: Class,
}

/// Reads each distinct text once. Also gives the number of each ask's text.
pub(super) fn read<'a>(
    asks: &'a [Ask],
    phraser: &Phraser<'_>,
    share: impl Fn(&'a str, &Text<'_>) + Sync,
) -> (Vec<Distinct<'a>>, Vec<u32>) {
    let mut numbers: HashMap<(&str, Option<&str>), u32> = HashMap::default();
    let mut counted: Vec<(&Ask, usize)> = Vec::new();
    let number_of = |ask: &'a Ask| {
        let number = *(numbers.entry((&ask.text, ask.project.as_deref()))).or_insert_with(|| {
            counted.push((ask, 0));
            counted.len() as u32 - 1
        });
        counted[number as usize].1 += 1;
        number
    };
    let text_of_ask = asks.iter().map(number_of).collect();
    drop(numbers);
    let read = |(ask, uses): (&'a Ask, usize)| Distinct {
        text: &ask.text,
        project: ask.project.as_deref(),
        phrasing: phraser.read(&ask.text, |text| share(&ask.text, text)),
        uses,
    };
    let texts = counted.into_par_iter().with_min_len(BATCH).map(read);
    (texts.collect(), text_of_ask)
}

impl Usage {
    /// Learns from `texts`, and repairs their spelling.
    pub fn learn(texts: &mut [Distinct<'_>], settings: &Settings) -> Self {
        let stride = texts.len() as u64 / SAMPLE + 1;
        let is_sampled = |&number: &usize| {
            (FixedState::default().hash_one(texts[number].text)).is_multiple_of(stride)
        };
        let sample: Vec<usize> = (0..texts.len()).filter(is_sampled).collect();

        let sampled = sample.iter().map(|&number| &texts[number]);
        let spelling = Spelling::new(sampled.map(|it| (it.text, &it.phrasing, it.uses)), settings);
        (texts.par_iter_mut().with_min_len(BATCH))
            .for_each(|it| spelling.repair(it.text, &mut it.phrasing));

        let sampled = sample.iter().map(|&number| &texts[number]);
        let is_habit = |text: &Distinct<'_>| text.uses as f32 >= settings.min_days;
        let rivals = rivals::find(sampled.map(|it| (it.text, &it.phrasing, is_habit(it))));
        Self {
            spelling,
            terms: spreads(texts, &rivals),
        }
    }

    pub fn repair(&self, text: &str, phrasing: &mut Phrasing) {
        self.spelling.repair(text, phrasing);
    }

    /// The number of distinct texts that have a term.
    pub fn spread(&self, id: u32) -> u32 {
        self.terms.get(&id).map_or(0, |spread| spread.texts)
    }

    /// A term of one text, weighed for this person.
    pub fn feature(
        &self,
        &Term {
            id, class, weight, ..
        }: &Term,
        vocabulary: &Vocabulary<'_>,
        settings: &Settings,
    ) -> Feature {
        let spread = (self.terms.get(&id).copied()).unwrap_or(Spread { texts: 1, class });

        let commonness = settings.rarity * (spread.texts as f32).ln();
        // A rival that is one character still weighs as one character.
        let weight = if class == spread.class || class == Class::Character {
            weight
        } else {
            vocabulary.weight(spread.class)
        };
        Feature {
            id,
            class: spread.class,
            weight: weight / (1.0 + commonness),
            share: 1.0,
        }
    }
}

fn spreads(texts: &[Distinct<'_>], rivals: &HashSet<u32>) -> HashMap<u32, Spread> {
    let mut spreads: HashMap<u32, Spread> = HashMap::default();
    for term in texts.iter().flat_map(|text| text.phrasing.terms.all()) {
        let class = term.class;
        let spread = spreads.entry(term.id).or_insert(Spread { texts: 0, class });
        spread.texts += 1;
        spread.class = spread.class.max(class);
    }
    for &id in rivals {
        spreads.entry(id).and_modify(|it| it.class = Class::Name);
    }
    spreads
}
