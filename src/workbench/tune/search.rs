//! Searches weights and thresholds. Each review's scores are fixed, so a trial is arithmetic.

use super::{Adjustment, Review};
use crate::propose::automation::{Decision, weighted_score};
use crate::rules::{Dimension, Pack};

/// The most times that one search moves a weight.
const MOST_MOVES: usize = 4;
/// What a weight is multiplied by in a trial.
const FACTORS: [f64; 6] = [0.5, 0.75, 1.25, 1.5, 2.0, 3.0];
/// Among equally good trials, the smallest change wins.
const DISTANCE_COST: f64 = 1e-3;

const WEIGHTS: usize = Dimension::ALL.len();
const SAFETY: usize = Dimension::Safety as usize;
const REVIEW: usize = WEIGHTS;
const READY: usize = WEIGHTS + 1;

/// The gate's weights, then the least scores of the two kinds of draft.
type Knobs = [f64; READY + 1];

struct Search<'r> {
    reviews: &'r [&'r Review],
    start: Knobs,
    /// What it costs to change each knob.
    prices: Knobs,
    readiness_cost: f64,
    lowest_threshold: u8,
}

/// The changes that suit `reviews` best, at a price for each.
pub(super) fn search(pack: &Pack, reviews: &[&Review]) -> Vec<Adjustment> {
    let names: [String; READY + 1] = std::array::from_fn(|knob| match knob {
        REVIEW => "threshold.needs_review_draft".to_owned(),
        READY => "threshold.ready_draft".to_owned(),
        _ => format!("weight.{}", Dimension::ALL[knob].name()),
    });
    // A block that reads one of these settings would move with it.
    let price = |name: &String| {
        let mut blocks = pack.rules().filter(|rule| rule.blocks());
        match blocks.any(|rule| rule.settings.iter().any(|it| it == name)) {
            true => f64::INFINITY,
            false => pack.setting("tune.change_cost"),
        }
    };
    let search = Search {
        reviews,
        start: names.each_ref().map(|name| pack.setting(name)),
        prices: names.each_ref().map(price),
        readiness_cost: pack.setting("tune.readiness_cost"),
        lowest_threshold: pack.setting("threshold.learning_only").ceil() as u8,
    };
    let mut best = search.with_best_thresholds(search.start);
    for _ in 0..MOST_MOVES {
        let trials = search.neighbours(best.1);
        best = cheapest(best, trials.map(|it| search.with_best_thresholds(it)));
    }
    let values = names.into_iter().zip(search.start).zip(best.1);
    let adjustments = values.map(|((name, from), to)| Adjustment { name, from, to });
    adjustments.filter(|it| it.from != it.to).collect()
}

impl Search<'_> {
    /// `knobs` with each weight changed in turn. Safety's share of the score never falls.
    fn neighbours(&self, knobs: Knobs) -> impl Iterator<Item = Knobs> {
        let others = |knobs: &Knobs| knobs[..WEIGHTS].iter().sum::<f64>() - knobs[SAFETY];
        let safety_odds = self.start[SAFETY] / others(&self.start);
        let moves = (0..WEIGHTS).flat_map(|knob| FACTORS.map(|factor| (knob, factor)));
        let moved = moves.map(move |(knob, factor)| {
            let mut knobs = knobs;
            knobs[knob] = (knobs[knob] * factor).round().max(1.0);
            let least = (safety_odds * others(&knobs) - 1e-9).ceil();
            knobs[SAFETY] = knobs[SAFETY].max(least);
            knobs
        });
        moved.filter(|knobs| knobs[SAFETY].is_finite())
    }

    fn with_best_thresholds(&self, knobs: Knobs) -> (f64, Knobs) {
        let weights = &knobs[..WEIGHTS];
        let score = |it: &&Review| f64::from(weighted_score(it.scores.iter().copied(), weights));
        let scores: Vec<_> = self.reviews.iter().map(score).collect();
        let trial = |review: f64, ready: f64| {
            let mut knobs = knobs;
            (knobs[REVIEW], knobs[READY]) = (review, ready.max(review));
            (self.cost(&knobs, &scores), knobs)
        };
        let levels = || (self.lowest_threshold..=100).map(f64::from);
        let best = (self.cost(&knobs, &scores), knobs);
        let best = cheapest(best, levels().map(|it| trial(it, self.start[READY])));
        cheapest(best, levels().map(|it| trial(best.1[REVIEW], it)))
    }

    fn cost(&self, knobs: &Knobs, scores: &[f64]) -> f64 {
        let fault = |(review, &score): (&&Review, &f64)| {
            let by_score = match score {
                _ if score >= knobs[READY] => Decision::ReadyDraft,
                _ if score >= knobs[REVIEW] => Decision::NeedsReviewDraft,
                _ => Decision::LearningOnly,
            };
            review.fault(by_score.min(review.ceiling), self.readiness_cost)
        };
        let changed = (0..knobs.len()).filter(|&knob| knobs[knob] != self.start[knob]);
        let price = |knob: usize| {
            self.prices[knob] + DISTANCE_COST * (knobs[knob] - self.start[knob]).abs()
        };
        (self.reviews.iter().zip(scores).map(fault))
            .chain(changed.map(price))
            .sum()
    }
}

fn cheapest(held: (f64, Knobs), trials: impl Iterator<Item = (f64, Knobs)>) -> (f64, Knobs) {
    trials.fold(
        held,
        |best, trial| if trial.0 < best.0 { trial } else { best },
    )
}
