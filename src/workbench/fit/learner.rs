//! Logistic regression by FTRL-Proximal (McMahan et al., 2013), which leaves rare cues at 0.

use std::ops::RangeInclusive;

use fastrand::Rng;

/// How far a weight moves on its first error.
const RATE: f64 = 0.1;
/// A few lessons are gone through more often than many, until about so many have been taught.
const TAUGHT: usize = 2000;
const PASSES: RangeInclusive<usize> = 10..=200;
/// The share of a sample's cues that each lesson hides, so that no answer rests on one word.
const HIDDEN: f64 = 0.25;
/// In the first round, a cue gets a weight once the errors that it could mend add up to this.
const LEAST_PULL: f64 = 1.5;

/// A clause, or a request's approval, as the learner sees it.
#[derive(Debug, Default)]
pub struct Sample {
    /// The log-odds from cues that are not being fitted.
    pub given: f64,
    /// The cues that are, by number, as often as each occurs.
    pub cues: Vec<u32>,
}

/// Samples of which at least one is positive, or else one that is not.
#[derive(Debug)]
pub struct Lesson {
    pub samples: Vec<Sample>,
    pub is_positive: bool,
}

#[derive(Debug, Clone, Copy, Default)]
struct Slot {
    weight: f64,
    pull: f64,
    squared_gradients: f64,
}

/// The log-odds that each of so many `cues` adds. All but the `most` strongest add none.
pub fn learn(mut lessons: Vec<Lesson>, cues: usize, most: usize) -> Vec<f64> {
    let weights = regress(&lessons, cues, LEAST_PULL);
    let mut strengths: Vec<_> = weights.iter().map(|it| it.abs()).collect();
    strengths.sort_by(|a, b| b.total_cmp(a));
    let too_weak = strengths.get(most).copied().unwrap_or_default();
    // The cues that stay have to make up for those that go.
    for sample in lessons.iter_mut().flat_map(|it| &mut it.samples) {
        (sample.cues).retain(|&cue| weights[cue as usize].abs() > too_weak);
    }
    regress(&lessons, cues, 0.0)
}

/// The mean weights after each pass of the second half, which vary less than the last ones.
fn regress(lessons: &[Lesson], cues: usize, least_pull: f64) -> Vec<f64> {
    let (mut slots, mut means) = (vec![Slot::default(); cues], vec![0.0; cues]);
    let (mut dice, mut order) = (Rng::with_seed(0), Vec::from_iter(lessons));
    let passes = (TAUGHT / lessons.len().max(1)).clamp(*PASSES.start(), *PASSES.end());
    let unsettled = passes / 2;
    for pass in 0..passes {
        dice.shuffle(&mut order);
        for lesson in &order {
            lesson.teach(&mut slots, least_pull, &mut dice);
        }
        if pass >= unsettled {
            for (mean, slot) in means.iter_mut().zip(&slots) {
                *mean += slot.weight / (passes - unsettled) as f64;
            }
        }
    }
    means
}

impl Lesson {
    fn teach(&self, slots: &mut [Slot], least_pull: f64, dice: &mut Rng) {
        let sum = |cues: &[u32]| -> f64 { cues.iter().map(|&it| slots[it as usize].weight).sum() };
        // Only the likeliest clause of a marked stretch is taught to act.
        let scored = self.samples.iter().map(|it| (it.given + sum(&it.cues), it));
        let Some((_, sample)) = scored.max_by(|a, b| a.0.total_cmp(&b.0)) else {
            return;
        };
        let mut shown = sample.cues.clone();
        shown.retain(|_| dice.f64() >= HIDDEN);
        let odds = sample.given + sum(&shown) / (1.0 - HIDDEN);
        let error = 1.0 / (1.0 + (-odds).exp()) - f64::from(self.is_positive);
        for cue in shown {
            slots[cue as usize].correct(error, least_pull);
        }
    }
}

impl Slot {
    fn correct(&mut self, error: f64, least_pull: f64) {
        let before = self.squared_gradients.sqrt();
        self.squared_gradients += error * error;
        let after = self.squared_gradients.sqrt();
        self.pull += error - (after - before) / RATE * self.weight;
        let excess = (self.pull.abs() - least_pull).max(0.0);
        self.weight = -excess.copysign(self.pull) * RATE / (1.0 + after);
    }
}
