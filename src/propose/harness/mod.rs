//! Harness changes: what an operator should change by hand in an agent's runtime, and why.

mod detect;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::Assessment;
use super::model::{Kind, Proposal, Risk};
use crate::rules::{Pack, facts};
use crate::text::{Language, fold};
pub(crate) use detect::detect;
#[cfg(feature = "server")]
pub(crate) use detect::examine;

/// The only way in which a change is ever applied.
pub(crate) const MANUAL_ONLY: &str = "manual_only";

/// A harness is nobody's own, so the wire format files its changes under this actor.
pub(crate) const ACTOR: &str = "operator:harness";

/// A change to an agent's harness: `harnessEvolution` in the wire format.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct HarnessChange {
    /// The part of the harness, such as `tools` or `memory`.
    pub component: SmolStr,
    /// What goes wrong.
    pub failure_mode: SmolStr,
    /// What to do about it.
    pub proposed_change: SmolStr,
    /// What should be better afterwards.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub predicted_improvement: SmolStr,
    /// What the change must not break.
    pub invariants_to_preserve: Vec<SmolStr>,
    /// Checks that would show the change to be wrong.
    pub falsification_tests: Vec<SmolStr>,
    /// How to measure its effect.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub evaluation_plan: SmolStr,
    /// How to try it on a small scale first.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub canary_plan: SmolStr,
    /// How to take it back.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub rollback_plan: SmolStr,
    /// The runtime events behind it.
    pub source_runtime_event_ids: Vec<SmolStr>,
    /// The conversations behind it.
    pub source_session_ids: Vec<SmolStr>,
    /// An author's rating can raise the risk that the rules give, but never lower it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub risk_level: Option<Risk>,
    /// From 0 to 1.
    pub confidence: f64,
    /// Anything but `manual_only` is an error.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub apply_mode: SmolStr,
    /// True is an error.
    pub is_auto_applicable: bool,
    /// Whether regression tests should be run after it is made.
    pub requires_regression: bool,
    /// Which ones.
    pub regression_categories: Vec<SmolStr>,
}

impl HarnessChange {
    /// The component as rules name it, however it was spelt.
    fn component_name(&self) -> String {
        crate::observe::workflow::name_words(&self.component).join("_")
    }
}

/// The proposal for a change that an operator wrote. The same change always gets the same id.
pub(crate) fn proposal(pack: &Pack, change: HarnessChange) -> Proposal {
    let texts = [&change.failure_mode, &change.proposed_change].map(|it| fold(it.trim()));
    let key = format!("{}\n{}", change.component_name(), texts.join("\n"));
    let mut proposal = Proposal::new(Kind::Harness, ACTOR, &key);
    let language = Language::of(&change.proposed_change);
    let gist = change
        .proposed_change
        .trim()
        .lines()
        .next()
        .unwrap_or_default();
    proposal.title = pack.message(
        "harness.title",
        language,
        &[("component", &change.component), ("change", &gist)],
    );
    proposal.created_reason = pack.message("harness.by-hand", language, &[]);
    proposal.repeated_count = 1;
    introduce(pack, change, &mut proposal);
    proposal
}

/// Makes `change` the content of a new proposal.
fn introduce(pack: &Pack, change: HarnessChange, proposal: &mut Proposal) {
    proposal.summary = change.failure_mode.clone();
    proposal.source_session_ids = change.source_session_ids.clone();
    record(pack, change, proposal);
}

/// The risk of a recorded change, if it is above what the rules give and so is its author's.
pub(crate) fn declared_risk(pack: &Pack, recorded: &HarnessChange) -> Option<Risk> {
    let unrated = HarnessChange {
        risk_level: None,
        ..recorded.clone()
    };
    (recorded.risk_level).filter(|&risk| risk > gate(pack, &unrated).risk)
}

/// Gates `change` and puts it into `proposal`, with the risk and confidence that the gate gives.
pub(crate) fn record(pack: &Pack, mut change: HarnessChange, proposal: &mut Proposal) {
    gate(pack, &change).record(proposal);
    change.component = change.component_name().into();
    change.risk_level = Some(proposal.risk_level);
    change.confidence = proposal.confidence;
    change.requires_regression |= !change.regression_categories.is_empty();
    if change.apply_mode.is_empty() {
        change.apply_mode = MANUAL_ONLY.into();
    }
    proposal.harness_evolution = Some(change);
}

/// Validates a change and rates its risk.
pub(crate) fn gate(pack: &Pack, change: &HarnessChange) -> Assessment {
    let count = |items: &[SmolStr]| items.iter().filter(|it| !it.trim().is_empty()).count();
    let mode = change.apply_mode.trim();
    let mut facts = facts::harness::Harness {
        component: &change.component_name(),
        failure_mode: change.failure_mode.trim(),
        change: change.proposed_change.trim(),
        rollback_plan: change.rollback_plan.trim(),
        auto_applies: change.is_auto_applicable
            || !(mode.is_empty() || mode.eq_ignore_ascii_case(MANUAL_ONLY)),
        invariants: count(&change.invariants_to_preserve),
        tests: count(&change.falsification_tests),
        regression_categories: count(&change.regression_categories),
        categories: &change.regression_categories.join(" ").to_lowercase(),
        declared_risk: change.risk_level.map_or("", Risk::name),
        risk: "",
    };
    let text = pack.lexicon().read(&change.proposed_change);
    // What a change must have depends on its risk, so the rules run once to find that.
    let rated = pack.evaluate(&text, &facts, &mut Vec::new());
    facts.risk = rated.label("risk").map_or("", SmolStr::as_str);
    let mut trace = Vec::new();
    let ruling = pack.evaluate(&text, &facts, &mut trace);
    let sightings = (change.source_session_ids.len()).max(change.source_runtime_event_ids.len());
    Assessment::new(pack, &ruling, trace, ("confidence.harness", sightings))
}
