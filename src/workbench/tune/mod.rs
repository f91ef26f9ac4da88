//! Fits the gate's weights and draft thresholds to what operators did, and proposes the result.
//!
//! It edits no pack. A block caps a decision whatever the score, so no result can weaken one.
//! The search never sees the held-out reviews, and the real gate judges those.

mod patch;
mod search;

use std::fmt::Display;

use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

use super::bench::Bench;
use super::case::Case;
use super::diff::{Flip, Replay};
use super::stats::Reception;
use crate::Result;
use crate::propose::automation::{Decision, Verdict, ceiling};
use crate::propose::harness::{self, HarnessChange};
use crate::propose::model::Proposal;
use crate::rules::{Pack, Tweaks};
use crate::text::{Language, fold};

/// One review in this many is held out.
const HELD_OUT: u64 = 3;

/// What tuning came to.
#[derive(Debug, Clone, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Tuning {
    /// Whether there is something to propose, or why not.
    pub conclusion: Conclusion,
    /// How many reviewed jobs operators kept, of those that no rule blocks.
    pub kept: usize,
    /// How many they turned down.
    pub turned_down: usize,
    /// The settings to change.
    pub adjustments: Vec<Adjustment>,
    /// On the reviews that the search saw.
    pub training: Agreement,
    /// On those that it did not.
    pub held_out: Agreement,
    /// The reviewed proposals whose decisions would change.
    pub flips: Vec<Flip>,
    /// The change as a diff against the pack's folder, if it is proposed.
    pub patch: String,
}

/// Whether tuning has something to propose.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Conclusion {
    /// There are too few reviews to learn from.
    #[default]
    TooThin,
    /// The search found nothing better than the pack as it is.
    NothingBetter,
    /// What it found is not clearly better on the held-out reviews.
    NotConfirmed,
    /// What it found is.
    Improved,
}

/// A new value for a setting.
#[derive(Debug, Clone, Serialize)]
pub struct Adjustment {
    /// The setting.
    pub name: String,
    /// Its value now.
    pub from: f64,
    /// Its tuned value.
    pub to: f64,
}

/// On how many reviews the gate drafts what was kept, and not what was turned down.
#[derive(Debug, Clone, Copy, Default, Serialize)]
pub struct Agreement {
    /// How many reviews there are.
    pub reviews: usize,
    /// With the pack as it is.
    pub before: usize,
    /// With the adjustments.
    pub after: usize,
}

/// A reviewed job whose decision depends on its score.
#[derive(Debug)]
struct Review {
    case: Case,
    reception: Reception,
    decision: Decision,
    scores: Vec<u8>,
    /// The best decision that its rules leave open.
    ceiling: Decision,
}

impl Review {
    fn new(case: Case, reception: Reception, verdict: &Verdict) -> Option<Self> {
        let strongest = verdict.trace.iter().filter_map(|it| it.outcome).max();
        let best = strongest.and_then(ceiling).unwrap_or(Decision::ReadyDraft);
        let dimensions = verdict.automation_quality.dimensions.iter();
        Some(Self {
            ceiling: best.is_draft().then_some(best)?,
            scores: dimensions.map(|it| it.score).collect(),
            decision: verdict.decision(),
            case,
            reception,
        })
    }

    /// By its words, so that two people's like requests are never on different sides.
    fn is_held_out(&self) -> bool {
        xxh3_64(fold(self.case.title()).as_bytes()).is_multiple_of(HELD_OUT)
    }

    fn agrees(&self, decision: Decision) -> bool {
        decision.is_draft() == (self.reception != Reception::Rejected)
    }

    /// How wrong `decision` is, from 0 to 1.
    fn fault(&self, decision: Decision, readiness_cost: f64) -> f64 {
        match (self.reception, decision) {
            _ if !self.agrees(decision) => 1.0,
            (Reception::Edited, Decision::ReadyDraft)
            | (Reception::Accepted, Decision::NeedsReviewDraft) => readiness_cost,
            _ => 0.0,
        }
    }
}

/// Tunes `pack` to the reviewed jobs among `proposals`.
pub fn tune(pack: &Pack, proposals: &[Proposal]) -> Result<Tuning> {
    let reviews = reviews(pack, proposals)?;
    let kept = reviews
        .iter()
        .filter(|it| it.reception != Reception::Rejected);
    let mut tuning = Tuning::default();
    tuning.kept = kept.count();
    tuning.turned_down = reviews.len() - tuning.kept;
    if (reviews.len() as f64) < pack.setting("tune.least_reviews")
        || (tuning.kept.min(tuning.turned_down) as f64) < pack.setting("tune.least_of_each")
    {
        return Ok(tuning);
    }
    let (held_out, training): (Vec<_>, Vec<_>) = reviews.iter().partition(|it| it.is_held_out());
    tuning.adjustments = search::search(pack, &training);
    let tuned = pack.source().compile(&Tweaks {
        settings: tuning
            .adjustments
            .iter()
            .map(|it| (it.name.as_str().into(), it.to))
            .collect(),
        ..Tweaks::default()
    })?;
    let z;
    (tuning.training, _) = compare(&tuned, &training)?;
    (tuning.held_out, z) = compare(&tuned, &held_out)?;
    let is_no_worse = tuning.held_out.after >= tuning.held_out.before;
    tuning.conclusion = match z >= pack.setting("tune.least_z") && is_no_worse {
        _ if tuning.adjustments.is_empty() => Conclusion::NothingBetter,
        false => Conclusion::NotConfirmed,
        true => Conclusion::Improved,
    };
    if tuning.conclusion == Conclusion::Improved {
        let mut replay = Replay::default();
        replay.add_proposals(proposals.iter().filter(|it| Reception::of(it).is_some()));
        tuning.flips = replay.diff(pack, &tuned)?.flips;
        tuning.patch = patch::patch(pack, &tuning.adjustments);
    }
    Ok(tuning)
}

/// Approving what was no draft only accepts it as a lesson, and says nothing about the gate.
fn reviews(pack: &Pack, proposals: &[Proposal]) -> Result<Vec<Review>> {
    let (bench, mut reviews) = (Bench::new(pack)?, Vec::new());
    for proposal in proposals
        .iter()
        .filter(|it| it.automation_quality.is_some())
    {
        let tells =
            |it: &Reception| *it == Reception::Rejected || proposal.automation_draft.is_some();
        if let Some((reception, case)) = Reception::of(proposal)
            .filter(tells)
            .zip(Case::of(proposal))
        {
            let verdict = bench.judge(&case)?;
            reviews.extend(Review::new(case, reception, &verdict));
        }
    }
    Ok(reviews)
}

/// Judges `reviews` with the real gate. Also gives the z of a sign test on those that change.
fn compare(tuned: &Pack, reviews: &[&Review]) -> Result<(Agreement, f64)> {
    let (bench, readiness) = (Bench::new(tuned)?, tuned.setting("tune.readiness_cost"));
    let (mut agreement, mut better, mut worse) = (Agreement::default(), 0.0, 0.0);
    for review in reviews {
        let after = bench.judge(&review.case)?.decision();
        agreement.reviews += 1;
        agreement.before += usize::from(review.agrees(review.decision));
        agreement.after += usize::from(review.agrees(after));
        let gain = review.fault(review.decision, readiness) - review.fault(after, readiness);
        better += f64::from(gain > 0.0);
        worse += f64::from(gain < 0.0);
    }
    Ok((
        agreement,
        (better - worse) / f64::max(better + worse, 1.0).sqrt(),
    ))
}

impl Display for Adjustment {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{} {} → {}", self.name, self.from, self.to)
    }
}

impl Tuning {
    /// The harness change for an operator to review, if there is something to propose. It cites
    /// proposals by id and quotes nobody, so it outlives no one's erased data.
    pub fn proposal(&self, pack: &Pack) -> Option<Proposal> {
        let say = |name, slots: &[(&str, &dyn Display)]| pack.message(name, Language::En, slots);
        let changes: Vec<_> = self.adjustments.iter().map(ToString::to_string).collect();
        let title = say("tune.title", &[("changes", &changes.join(", "))]);
        let flips = self.flips.iter().map(|flip| {
            let operator = flip.operator.map_or("", Reception::name);
            format!("{}: {} ({operator})", flip.place, flip.change())
        });
        let (seen, unseen) = (self.training, self.held_out);
        let change = HarnessChange {
            component: "rules".into(),
            failure_mode: say(
                "tune.failure",
                &[
                    ("agreed", &(seen.before + unseen.before)),
                    ("reviews", &(seen.reviews + unseen.reviews)),
                ],
            ),
            proposed_change: format!("{title}\n\n{}", self.patch).into(),
            predicted_improvement: say(
                "tune.improvement",
                &[
                    ("reviews", &unseen.reviews),
                    ("before", &unseen.before),
                    ("after", &unseen.after),
                    ("flips", &flips.collect::<Vec<_>>().join("\n")),
                ],
            ),
            invariants_to_preserve: vec![say("tune.invariant", &[])],
            falsification_tests: vec![say("tune.test", &[])],
            evaluation_plan: say("tune.evaluation", &[]),
            rollback_plan: say("tune.rollback", &[]),
            regression_categories: vec!["rules".into(), "harness".into()],
            ..HarnessChange::default()
        };
        (self.conclusion == Conclusion::Improved).then(|| Proposal {
            title,
            created_reason: change.failure_mode.clone(),
            ..harness::proposal(pack, change)
        })
    }
}
