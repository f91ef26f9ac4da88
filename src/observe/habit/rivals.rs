//! Finds the names that no list or capital gives away, by how the person uses them.
//!
//! Someone who rewords a request changes much. Someone who types the same sentence with one
//! word changed, again and again, is asking about another thing.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::fast::FixedState;
use foldhash::{HashMap, HashSet};
use smallvec::SmallVec;

use super::phrasing::Phrasing;
use super::terms::{Class, Term};

/// Longer texts are not typed twice.
const LONGEST_SENTENCE: usize = 240;
/// In how many sentences a word must have a rival. One that is a habit by itself counts twice.
const CONTESTS: usize = 2;

/// A word in its sentence.
struct Slot<'t> {
    /// A hash of the rest of the sentence.
    frame: u64,
    ids: SmallVec<[u32; 4]>,
    typed: &'t str,
    class: Class,
    is_habit: bool,
}

/// The ids of the terms that take each other's place. Each text comes with its reading and
/// whether it is a habit by itself.
pub(super) fn find<'t>(texts: impl Iterator<Item = (&'t str, &'t Phrasing, bool)>) -> HashSet<u32> {
    let mut slots = Vec::new();
    for (text, phrasing, is_habit) in texts.filter(|it| it.0.len() <= LONGEST_SENTENCE) {
        add_slots(text, phrasing, is_habit, &mut slots);
    }
    slots.sort_unstable_by(|a, b| {
        (a.frame.cmp(&b.frame))
            .then_with(|| (&a.ids, b.is_habit, a.typed).cmp(&(&b.ids, a.is_habit, b.typed)))
    });
    slots.dedup_by(|a, b| a.frame == b.frame && a.ids == b.ids);
    let contested = || {
        let frames = slots.chunk_by(|a, b| a.frame == b.frame);
        frames.filter(|slots| slots.len() > 1 && !is_typo(slots))
    };

    let mut contests: HashMap<&[u32], usize> = HashMap::default();
    for slot in contested().flatten() {
        *contests.entry(&slot.ids).or_default() += if slot.is_habit { CONTESTS } else { 1 };
    }
    let mut rivals = HashSet::default();
    for slots in contested() {
        let proven = (slots.iter()).filter(|slot| contests[&slot.ids[..]] >= CONTESTS);
        if proven.clone().count() > 1 {
            rivals.extend(proven.flat_map(|slot| &slot.ids));
        }
    }
    rivals
}

fn add_slots<'t>(text: &'t str, phrasing: &Phrasing, is_habit: bool, slots: &mut Vec<Slot<'t>>) {
    let mut terms: SmallVec<[&Term; 12]> = phrasing.terms.content().collect();
    terms.sort_unstable_by_key(|term| (term.start, term.id));
    let sentence = (text.trim_end_matches(|c: char| !c.is_alphanumeric())).to_ascii_lowercase();
    // A word that is the whole text has no sentence to share.
    for word in terms
        .chunk_by(|a, b| a.is_one_word_with(b))
        .filter(|it| it.len() < terms.len())
    {
        let span: Range<usize> = word[0].span().start..word[word.len() - 1].span().end;
        slots.push(Slot {
            frame: FixedState::default()
                .hash_one((sentence.get(..span.start), sentence.get(span.end..))),
            ids: word.iter().map(|term| term.id).collect(),
            typed: &text[span],
            class: word[0].class,
            is_habit,
        });
    }
}

/// Whether the only rival of a listed Chinese word is that word with one wrong character.
fn is_typo(slots: &[Slot<'_>]) -> bool {
    matches!(slots, [a, b] if (a.class == Class::Character) != (b.class == Class::Character)
        && strsim::hamming(a.typed, b.typed) == Ok(1))
}
