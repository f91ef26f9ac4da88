//! Finds the few groups worth comparing with one, at a cost that does not grow with their number.

use foldhash::HashMap;
use smallvec::SmallVec;

use super::profile::{Feature, Profile};
use super::terms::Class;

/// How many of a group's terms are looked up.
const TERMS: usize = 5;
/// How many entries of each term's list are looked at. Like wordings have neighbouring numbers,
/// so these are the ones around the group's own.
const WINDOW: usize = 32;
/// How many of those are returned.
const CANDIDATES: usize = 10;

/// A group's terms as bits, by which most pairs are ruled out without being read.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Sketch {
    terms: u64,
    names: u32,
    project: u32,
    /// One over the number of bits in `terms`.
    thinness: f32,
}

/// The wordings that have each term, in order.
#[derive(Debug)]
pub(super) struct Index(HashMap<u32, Vec<u32>>);

impl Sketch {
    pub fn new(profile: &Profile, project: u32, core_share: f32) -> Self {
        let mut sketch = Self {
            project,
            ..Self::default()
        };
        for feature in profile.features.iter().filter(|it| it.class.is_content()) {
            // The top bits of an id are its best mixed.
            let bit = feature.id.wrapping_mul(0x9e37_79b1) >> 26;
            sketch.terms |= 1 << bit;
            if feature.class == Class::Name && feature.share >= core_share {
                sketch.names |= 1 << (bit % 32);
            }
        }
        sketch.thinness = 1.0 / sketch.terms.count_ones().max(1) as f32;
        sketch
    }

    /// Roughly the square of their overlap, or 0 if the two cannot be one.
    fn likeness(self, other: Self) -> f32 {
        let lacks_name = |a: Self, b: Self| a.names & !b.folded_terms() != 0;
        if self.project != other.project || lacks_name(self, other) && lacks_name(other, self) {
            return 0.0;
        }
        let shared = (self.terms & other.terms).count_ones() as f32;
        shared * shared * self.thinness * other.thinness
    }

    fn folded_terms(self) -> u32 {
        self.terms as u32 | (self.terms >> 32) as u32
    }
}

impl Index {
    /// Indexes the terms for which `is_shared` holds.
    pub fn new(profiles: &[Profile], is_shared: impl Fn(u32) -> bool) -> Self {
        let mut lists: HashMap<u32, Vec<u32>> = HashMap::default();
        for (number, profile) in (0..).zip(profiles) {
            for feature in &profile.features {
                if feature.class.is_content() && is_shared(feature.id) {
                    lists.entry(feature.id).or_default().push(number);
                }
            }
        }
        Self(lists)
    }

    /// The groups most like `group`. `roots` gives each wording's group, and `least` the rough
    /// overlap below which one is not worth a look.
    pub fn candidates(
        &self,
        group: u32,
        profile: &Profile,
        roots: &[u32],
        sketches: &[Sketch],
        least: f32,
    ) -> impl Iterator<Item = u32> {
        let mut features: SmallVec<[&Feature; 16]> = profile.features.iter().collect();
        features.sort_by(|a, b| b.strength().total_cmp(&a.strength()));
        let lists = features.iter().filter_map(|it| self.0.get(&it.id));

        let sketch = sketches[group as usize];
        let mut best: SmallVec<[(f32, u32); CANDIDATES + 1]> = SmallVec::new();
        let mut to_beat = least * least;
        for list in lists.take(TERMS) {
            let middle = list.partition_point(|&number| number < group);
            let start = (middle.saturating_sub(WINDOW / 2)).min(list.len().saturating_sub(WINDOW));
            for &number in list[start..].iter().take(WINDOW) {
                let other = roots[number as usize];
                let likeness = sketch.likeness(sketches[other as usize]);
                if likeness > to_beat && other != group && best.iter().all(|it| it.1 != other) {
                    best.insert(
                        best.partition_point(|it| it.0 >= likeness),
                        (likeness, other),
                    );
                    best.truncate(CANDIDATES);
                    to_beat = best.get(CANDIDATES - 1).map_or(to_beat, |it| it.0);
                }
            }
        }
        best.into_iter().map(|(_, other)| other)
    }
}
