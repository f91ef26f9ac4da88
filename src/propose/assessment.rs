//! What the gates of skills, profile facts and harness changes all give.

use smol_str::SmolStr;

use super::model::{Proposal, Risk, Validation};
use crate::rules::{Outcome, Pack, Ruling, TraceEntry};

/// A gate's decision, with everything behind it.
#[derive(Debug, Clone, PartialEq)]
pub struct Assessment {
    /// An error forbids approval.
    pub validation: Validation,
    /// How much harm a wrong approval could do.
    pub risk: Risk,
    /// From 0 to 1. It grows with the evidence.
    pub confidence: f64,
    /// What to check before approving.
    pub warnings: Vec<SmolStr>,
    /// Why it cannot be approved. The trace has each remedy.
    pub errors: Vec<SmolStr>,
    /// Identifies the pack that decided.
    pub rules_digest: SmolStr,
    /// Every rule that fired, in order.
    pub trace: Vec<TraceEntry>,
}

impl Assessment {
    /// Sums up a ruling. Each of `sightings` removes the share of doubt that `setting` gives.
    pub(super) fn new(
        pack: &Pack,
        ruling: &Ruling<'_>,
        trace: Vec<TraceEntry>,
        (setting, sightings): (&str, usize),
    ) -> Self {
        let reasons = |outcomes: [Outcome; 2]| -> Vec<SmolStr> {
            let fits = |entry: &&TraceEntry| entry.outcome.is_some_and(|it| outcomes.contains(&it));
            let reasons = trace.iter().filter(fits).map(TraceEntry::reason);
            reasons.cloned().collect()
        };
        let warnings = reasons([Outcome::Warn, Outcome::Review]);
        let errors = reasons([Outcome::Block, Outcome::Suppress]);
        let doubt = (1.0 - pack.setting(setting)).powf(sightings.max(1) as f64);
        let confidence = (1.0 - doubt).min(pack.setting("confidence.most")).max(0.0);
        Self {
            validation: match (errors.is_empty(), warnings.is_empty()) {
                (false, _) => Validation::Error,
                (true, false) => Validation::Warning,
                (true, true) => Validation::Valid,
            },
            risk: ruling.choice("risk").unwrap_or_default(),
            confidence: (confidence * 100.0).round() / 100.0,
            warnings,
            errors,
            rules_digest: pack.digest().clone(),
            trace,
        }
    }

    /// Puts it in place of a proposal's earlier assessment. The trace of how the proposal
    /// was found stays, as no gate can make it again, and so do the blocks in that.
    pub fn record(self, proposal: &mut Proposal) {
        use crate::rules::Stage::{Harness, Profile, Skill, Step};
        proposal.trace.retain(|entry| match entry.stage {
            Skill | Profile | Harness => false,
            Step => !entry.blocks(),
            _ => true,
        });
        proposal.trace.extend(self.trace);
        proposal.validation_errors = proposal.blocks().map(|it| it.reason().clone()).collect();
        proposal.validation_status = match proposal.validation_errors.is_empty() {
            true => self.validation,
            false => Validation::Error,
        };
        proposal.risk_level = self.risk;
        proposal.confidence = self.confidence;
        proposal.validation_warnings = self.warnings;
        proposal.rules_digest = self.rules_digest;
    }
}
