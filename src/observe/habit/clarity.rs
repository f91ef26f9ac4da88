//! Picks the wording of a group that a job is best made from.

use super::Grouping;
use super::phrasing::Manner;
use super::profile::Profile;
use super::terms::hash;
use super::usage::Distinct;

/// Only the start of a long text is compared letter by letter.
const MOST_BYTES: usize = 120;

/// A text's runs of three bytes, as a set of bits.
struct Trigrams([u64; 8]);

/// The text nearest to what all have in common, preferring a plain, whole, well-used sentence.
/// `texts` come the most used first.
pub(super) fn clearest<'g>(
    texts: &[&'g Distinct<'g>],
    profile: &Profile,
    grouping: &Grouping<'_>,
) -> &'g str {
    if let [only] = texts {
        return only.text;
    }
    let settings = &grouping.grouper.settings;
    let trigrams: Vec<Trigrams> = texts.iter().map(|it| Trigrams::of(it.text)).collect();
    let uses = texts.iter().map(|it| it.uses as f32);
    let clarity = |text: &Distinct<'_>, own: &Trigrams| {
        // Terms do not show which synonym or which amount is the usual one.
        let likeness =
            (trigrams.iter().zip(uses.clone())).map(|(it, uses)| own.likeness(it) * uses);
        let typical = likeness.sum::<f32>() / uses.clone().sum::<f32>();
        let phrasing = &text.phrasing;
        grouping.profile_of(phrasing, 1).overlap(profile, settings)
            + settings.clear_use * text.uses as f32 / texts[0].uses as f32
            + settings.clear_typical * typical
            + settings.clear_sentence * f32::from(phrasing.manner != Manner::Unclear)
            - settings.clear_typo * f32::from(phrasing.has_typo)
            - settings.clear_aside * f32::from(phrasing.asides)
    };
    let rated = (texts.iter().zip(&trigrams)).map(|(text, own)| (clarity(text, own), text.text));
    let best = rated.rev().max_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or("", |(_, text)| text)
}

impl Trigrams {
    fn of(text: &str) -> Self {
        let mut bits = [0; 8];
        for run in text.as_bytes().windows(3).take(MOST_BYTES) {
            let bit = hash(run.iter().map(u8::to_ascii_lowercase)) as usize % (bits.len() * 64);
            bits[bit / 64] |= 1 << (bit % 64);
        }
        Self(bits)
    }

    fn likeness(&self, other: &Self) -> f32 {
        let count = |join: fn(u64, u64) -> u64| {
            let words = self.0.iter().zip(other.0);
            words.map(|(&a, b)| join(a, b).count_ones()).sum::<u32>() as f32
        };
        count(|a, b| a & b) / count(|a, b| a | b).max(1.0)
    }
}
