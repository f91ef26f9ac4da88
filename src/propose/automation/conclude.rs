//! Writes up the verdict on a candidate job.

use smol_str::SmolStr;

use super::analysis::Analysis;
use super::candidate::Candidate;
use super::{AutomationDraft, AutomationIntent, Judge, Preview, Request, Verdict};
use crate::rules::TraceEntry;
use crate::text::Language;

/// How many wordings a verdict quotes as evidence.
const WORDINGS_QUOTED: usize = 5;

impl Judge<'_> {
    /// Runs the gate, and writes up the verdict.
    pub(super) fn conclude(
        &self,
        analysis: &Analysis<'_>,
        candidate: Candidate<'_>,
        mut trace: Vec<TraceEntry>,
    ) -> Verdict {
        let language = analysis.text.language();
        let timing =
            (candidate.plan.as_ref()).map(|it| self.planner.describe(it.cron, &it.zone, language));
        self.run_gate(analysis, &candidate, timing.as_ref(), &mut trace);
        let quality = self.scale.decide(&mut trace, language);

        let original = SmolStr::new(analysis.text.original());
        let intent = intent(analysis, &candidate, &original);
        let asks_for_sections = candidate.refined.supplies_format;
        let sections = analysis
            .intent
            .text("sections")
            .split(',')
            .filter(|_| asks_for_sections);
        let why_suggested = self.why(candidate.request, language);
        let Candidate {
            mut job, refined, ..
        } = candidate;
        let draft = quality
            .decision
            .is_draft()
            .then(|| AutomationDraft::from(&job));
        Verdict {
            automation_intent: intent,
            automation_draft: draft,
            automation_suggestion_preview: Preview {
                why_suggested,
                original_prompt: original,
                refined_prompt: std::mem::take(&mut job.prompt),
                quality_score: quality.score,
                quality_decision: quality.decision,
                warnings: quality.warnings.clone(),
                expected_output_sections: sections.map(|it| it.trim().into()).collect(),
                changes: refined.changes,
                language,
                candidate: Some(job),
                timing,
            },
            automation_quality: quality,
            rules_digest: self.pack.digest().clone(),
            trace,
        }
    }

    fn why(&self, request: Option<&Request<'_>>, language: Language) -> SmolStr {
        let Some(Request { days, rhythm, .. }) = request else {
            return self.pack.message("why.existing", language, &[]);
        };
        match (days, rhythm) {
            (0, _) => self.pack.message("why.supposed", language, &[]),
            (_, None) => self
                .pack
                .message("why.repeated", language, &[("days", days)]),
            (_, Some(rhythm)) => {
                let evidence = self.planner.evidence(rhythm, language);
                self.pack
                    .message("why.rhythm", language, &[("evidence", &evidence)])
            }
        }
    }
}

fn intent(
    analysis: &Analysis<'_>,
    candidate: &Candidate<'_>,
    original: &SmolStr,
) -> AutomationIntent {
    let label = |name| analysis.intent.label(name).cloned().unwrap_or_default();
    let others = candidate.request.into_iter().flat_map(|request| {
        request
            .wordings
            .iter()
            .filter(|&&it| it != request.text)
            .map(SmolStr::new)
    });
    let ambiguities = analysis.request.each("ambiguity");
    AutomationIntent {
        intent: label("intent"),
        target_object: label("target"),
        expected_outcome: label("result"),
        cadence_hint: SmolStr::new_static(
            candidate.plan.as_ref().map_or("", |it| it.period.name()),
        ),
        trigger_evidence: [original.clone()]
            .into_iter()
            .chain(others)
            .take(WORDINGS_QUOTED)
            .collect(),
        ambiguities: ambiguities.map(|(name, _)| name.clone()).collect(),
        side_effect: analysis.effects.foremost().cloned(),
    }
}
