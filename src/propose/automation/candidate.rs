//! Puts a candidate job before the gate's rules, with all that is known about it.

use std::sync::Arc;

use super::analysis::{Analysis, words_of};
use super::duplicates::task_of;
use super::refine::Refined;
use super::{Job, Judge, Request, Timing};
use crate::observe::screen;
use crate::propose::timing::{Basis, Plan};
use crate::rules::{TraceEntry, facts};

/// A job on its way to the gate.
pub(super) struct Candidate<'a> {
    pub job: Job,
    pub refined: Refined,
    /// Absent for a job that a person wrote.
    pub request: Option<&'a Request<'a>>,
    pub plan: Option<Plan>,
    pub is_cut: bool,
}

impl Judge<'_> {
    pub(super) fn run_gate(
        &self,
        analysis: &Analysis<'_>,
        candidate: &Candidate<'_>,
        timing: Option<&Arc<Timing>>,
        trace: &mut Vec<TraceEntry>,
    ) {
        let Analysis {
            text,
            request,
            intent,
            effects,
            ..
        } = analysis;
        let Candidate { job, refined, .. } = candidate;
        let language = text.language();
        let is_suggestion = candidate.request.is_some();
        let basis = match candidate.plan.as_ref().map(|plan| plan.basis) {
            None => "none",
            Some(Basis::Guessed) if intent.is_set("schedule_is_implied") => "implied",
            Some(basis) => basis.name(),
        };
        let effect = effects.foremost().map(|effect| effect.class);
        let effect_does = effect.map(|it| {
            self.pack
                .message(&format!("effect.{}", it.name()), language, &[])
        });
        let (duplicate, similarity) = self.likest_job(analysis, candidate).unwrap_or_default();
        let has_scope = refined.supplies_scope || request.is_set("window");
        let facts = facts::gate::Gate {
            language: language.code(),
            is_suggestion,
            days: candidate.request.map_or(0, |request| request.days),
            intent: intent.text("intent"),
            nature: request.text("nature"),
            cue: if analysis.cue.is_empty() {
                &job.name
            } else {
                &analysis.cue
            },
            session: if refined.supplies_scope {
                ""
            } else {
                request.text("session")
            },
            is_cut: candidate.is_cut,
            has_masked_secret: text.original().contains(screen::MASK),
            has_name: !job.name.trim().is_empty(),
            has_prompt: !job.prompt.trim().is_empty(),
            has_channel: !job.channel.trim().is_empty(),
            name_is_prompt: job.name.trim().eq_ignore_ascii_case(job.prompt.trim()),
            lacks_window: !has_scope && intent.text("looks") == "back",
            has_format: refined.supplies_format || request.is_set("format"),
            can_stay_silent: refined.supplies_silence || request.is_set("empty_case"),
            basis,
            schedule_words: timing.map_or("", |timing| &timing.words),
            inexact: (analysis.stated.inexact.clone().filter(|_| is_suggestion))
                .map_or("", |tokens| text.quote_of(tokens)),
            cadence_in_prompt: if is_suggestion {
                ""
            } else {
                analysis.recurrence()
            },
            runs_per_month: timing.map_or(0.0, |timing| timing.runs_per_month),
            unconfirmed: words_of(&effects.unconfirmed),
            confirmed: words_of(&effects.confirmed),
            allowed: words_of(&effects.allowed),
            unread: words_of(&effects.unread),
            effect: effect.map_or("", |effect| effect.name()),
            effect_does: effect_does.as_deref().unwrap_or_default(),
            duplicate,
            similarity,
        };
        self.pack.evaluate(*text, &facts, trace);
    }

    fn likest_job(
        &self,
        analysis: &Analysis<'_>,
        candidate: &Candidate<'_>,
    ) -> Option<(&str, f64)> {
        if self.existing.is_empty() {
            return None;
        }
        // Existing jobs are compared by their tasks, and most requests are their own task.
        let is_own_task = candidate.request.is_some_and(|it| it.project.is_none())
            && analysis.request.label("session").is_none();
        let lexicon = self.pack.lexicon();
        self.existing.likest(&match is_own_task {
            true => lexicon.reread(analysis.text),
            false => lexicon.read(task_of(&candidate.job.prompt)),
        })
    }
}
