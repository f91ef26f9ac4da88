//! Searches weights and thresholds. Each review's scores are fixed, so a trial is arithmetic.

use super::Review;
use crate::propose::automation::Decision;
use crate::rules::{Dimension, Pack};

/// The most settings that one search changes.
const MOST_MOVES: usize = 4;
/// What a weight is multiplied by in a trial.
const FACTORS: [f64; 6] = [0.5, 0.75, 1.25, 1.5, 2.0, 3.0];

/// The gate's weights, and the least scores of the two kinds of draft.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Knobs {
    weights: [f64; Dimension::ALL.len()],
    review: f64,
    ready: f64,
}

impl Knobs {
    pub fn of(pack: &Pack) -> Self {
        Self {
            weights: Dimension::ALL.map(|it| pack.setting(&weight(it))),
            review: pack.setting("threshold.needs_review_draft"),
            ready: pack.setting("threshold.ready_draft"),
        }
    }

    /// Each setting that is not as in `start`: its name, its value there and its value here.
    pub fn changes_from(&self, start: &Self) -> Vec<(String, f64, f64)> {
        let weights = Dimension::ALL.map(|it| {
            (weight(it), start.weights[it as usize], self.weights[it as usize])
        });
        let thresholds = [
            ("threshold.needs_review_draft".into(), start.review, self.review),
            ("threshold.ready_draft".into(), start.ready, self.ready),
        ];
        (weights.into_iter().chain(thresholds)).filter(|it| it.1 != it.2).collect()
    }

    fn score(&self, review: &Review) -> f64 {
        let total: f64 = review.scores.iter().zip(self.weights).map(|(a, b)| a * b).sum();
        (total / self.weights.iter().sum::<f64>()).round()
    }

    fn decide(&self, score: f64, review: &Review) -> Decision {
        let by_score = match score {
            _ if score >= self.ready => Decision::ReadyDraft,
            _ if score >= self.review => Decision::NeedsReviewDraft,
            _ => Decision::LearningOnly,
        };
        by_score.min(review.ceiling)
    }

    fn safety_share(&self) -> f64 {
        self.weights[Dimension::Safety as usize] / self.weights.iter().sum::<f64>()
    }

    /// These weights, and those with one of them changed. Safety's share never falls.
    fn neighbours(self, least_safety: f64) -> impl Iterator<Item = Self> {
        let moves = Dimension::ALL.into_iter().flat_map(|it| FACTORS.map(|factor| (it, factor)));
        let moved = moves.map(move |(dimension, factor)| {
            let mut knobs = self;
            let weight = &mut knobs.weights[dimension as usize];
            *weight = (*weight * factor).round().max(1.0);
            while knobs.safety_share() < least_safety && least_safety < 1.0 {
                knobs.weights[Dimension::Safety as usize] += 1.0;
            }
            knobs
        });
        std::iter::once(self).chain(moved)
    }
}

fn weight(dimension: Dimension) -> String {
    format!("weight.{}", dimension.name())
}

/// The knobs that suit `reviews` best, at a price for each setting that they change.
pub(super) fn search(pack: &Pack, reviews: &[&Review]) -> Knobs {
    let start = Knobs::of(pack);
    let (readiness, price) = (pack.setting("tune.readiness_cost"), pack.setting("tune.change_cost"));
    let floor = pack.setting("threshold.learning_only").clamp(0.0, 100.0).ceil() as u8;
    // A block that reads one of these settings would move with it.
    let is_locked = |name: &str| {
        let mut blocks = pack.rules().filter(|rule| rule.blocks());
        blocks.any(|rule| rule.settings.iter().any(|it| it == name))
    };
    let all_moved = Knobs { weights: [f64::NAN; 8], review: f64::NAN, ready: f64::NAN };
    let mut locked = all_moved.changes_from(&start);
    locked.retain(|it| is_locked(&it.0));

    let cost = |knobs: &Knobs, scores: &[f64]| {
        let changes = knobs.changes_from(&start);
        if changes.iter().any(|it| locked.iter().any(|lock| lock.0 == it.0)) {
            return f64::INFINITY;
        }
        let each = reviews.iter().zip(scores);
        let faults: f64 = each.map(|(it, &score)| it.fault(knobs.decide(score, it), readiness)).sum();
        // Among equals, the smallest change.
        let distance: f64 = changes.iter().map(|it| (it.1 - it.2).abs()).sum();
        faults + price * changes.len() as f64 + distance * 1e-3
    };
    let refit = |mut knobs: Knobs| {
        let scores: Vec<_> = reviews.iter().map(|it| knobs.score(it)).collect();
        let best = |trials: &mut dyn Iterator<Item = Knobs>, held: Knobs| {
            let trials = trials.chain([held]).map(|it| (cost(&it, &scores), it));
            trials.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((f64::INFINITY, held))
        };
        let levels = || (floor..=100).map(f64::from);
        let with_review = |review: f64| Knobs { review, ready: start.ready.max(review), ..knobs };
        knobs = best(&mut levels().map(with_review), knobs).1;
        let above = levels().filter(|&ready| ready >= knobs.review);
        best(&mut above.map(|ready| Knobs { ready, ..knobs }), knobs)
    };
    let mut best = refit(start);
    for _ in 0..MOST_MOVES {
        let trials = best.1.neighbours(start.safety_share()).map(refit);
        match trials.min_by(|a, b| a.0.total_cmp(&b.0)) {
            Some(better) if better.0 < best.0 => best = better,
            _ => break,
        }
    }
    best.1
}
