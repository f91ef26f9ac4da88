//! Works out the score and the decision from the trace alone, so that anyone can do the same.

use smol_str::SmolStr;

use super::{AutomationQuality, Decision, DimensionScore};
use crate::rules::{Dimension, Outcome, Pack, PointsKind, Stage, TraceEntry};
use crate::text::Language;

/// A pack's weights and thresholds.
#[derive(Debug)]
pub(super) struct Scale<'p> {
    pack: &'p Pack,
    weights: [f64; Dimension::ALL.len()],
    unscored: i32,
    /// Each decision's least score and its place in the pack, best first.
    thresholds: [(Decision, f64, TraceEntry); 3],
}

impl<'p> Scale<'p> {
    pub fn new(pack: &'p Pack) -> Self {
        let threshold = |decision: Decision| {
            let name = format!("threshold.{}", decision.name());
            (
                decision,
                pack.setting(&name),
                pack.cite_setting(&name, Stage::Gate),
            )
        };
        Self {
            pack,
            weights: Dimension::ALL.map(|it| pack.setting(&format!("weight.{}", it.name()))),
            unscored: pack.setting("score.unscored") as i32,
            thresholds: [
                Decision::ReadyDraft,
                Decision::NeedsReviewDraft,
                Decision::LearningOnly,
            ]
            .map(threshold),
        }
    }

    /// Decides from `trace`, and adds to it the threshold that the score was held against.
    pub fn decide(&self, trace: &mut Vec<TraceEntry>, language: Language) -> AutomationQuality {
        let dimensions = self.dimensions(trace, language);
        let score = weighted_score(dimensions.iter().map(|it| it.score), &self.weights);

        let reached = self.thresholds.iter().find(|it| f64::from(score) >= it.1);
        let by_score = reached.map_or(Decision::Suppressed, |it| it.0);
        let threshold = &reached.unwrap_or(&self.thresholds[2]).2;
        let strongest = trace.iter().rev().max_by_key(|entry| entry.outcome);
        let (decision, decider) = match strongest.and_then(|it| Some((ceiling(it.outcome?)?, it))) {
            Some((ceiling, rule)) if ceiling <= by_score => (ceiling, rule),
            _ => (by_score, threshold),
        };
        let said = |outcomes: &[Outcome]| {
            let entries = trace
                .iter()
                .filter(|it| it.outcome.is_some_and(|it| outcomes.contains(&it)));
            entries.map(|entry| entry.reason().clone()).collect()
        };
        let quality = AutomationQuality {
            score,
            decision,
            decided_by: decider.rule.clone(),
            dimensions,
            blocking_issues: said(&[Outcome::Block, Outcome::Suppress]),
            warnings: said(&[Outcome::Warn, Outcome::Review]),
        };
        trace.push(TraceEntry {
            matched: smol_str::format_smolstr!("score = {score}"),
            ..threshold.clone()
        });
        quality
    }

    fn dimensions(&self, trace: &[TraceEntry], language: Language) -> Vec<DimensionScore> {
        let mut starts: [Option<(i32, &SmolStr)>; Dimension::ALL.len()] = Default::default();
        let mut adjustments = [0; Dimension::ALL.len()];
        for (entry, points) in trace.iter().filter_map(|it| Some((it, it.points?))) {
            let index = points.dimension as usize;
            match points.kind {
                PointsKind::Score => starts[index] = Some((points.value, entry.reason())),
                PointsKind::Adjust => adjustments[index] += points.value,
            }
        }
        let score = |name: Dimension| {
            let (start, reason) = match starts[name as usize] {
                Some((start, reason)) => (start, reason.clone()),
                None => (
                    self.unscored,
                    self.pack.message("dimension.unscored", language, &[]),
                ),
            };
            DimensionScore {
                name,
                score: (start + adjustments[name as usize]).clamp(0, 100) as u8,
                weight: Some(self.weights[name as usize]),
                reason,
            }
        };
        Dimension::ALL.into_iter().map(score).collect()
    }
}

/// The overall score, from those of the dimensions.
pub(crate) fn weighted_score(scores: impl Iterator<Item = u8>, weights: &[f64]) -> u8 {
    let total: f64 = (scores.zip(weights))
        .map(|(score, weight)| f64::from(score) * weight)
        .sum();
    (total / weights.iter().sum::<f64>()).round() as u8
}

/// The best decision that a rule with this outcome leaves open.
pub(crate) fn ceiling(outcome: Outcome) -> Option<Decision> {
    match outcome {
        Outcome::Note | Outcome::Warn => None,
        Outcome::Review => Some(Decision::NeedsReviewDraft),
        Outcome::Block => Some(Decision::LearningOnly),
        Outcome::Suppress => Some(Decision::Suppressed),
    }
}
