//! The pipeline from a request, or an existing job, to its verdict.

use std::sync::Arc;

use chrono::{DateTime, Utc};
use smol_str::SmolStr;

use super::analysis::{Analyser, Analysis, Source, words_of};
use super::duplicates::{Existing, task_of};
use super::gate::Scale;
use super::refine::{Refined, refine};
use super::wordings::Others;
use super::{AutomationDraft, AutomationIntent, Job, Preview, Timing, Verdict};
use crate::observe::habit::Vocabulary;
use crate::observe::screen::{self, Screen};
use crate::propose::timing::{Basis, Plan, Planner};
use crate::rules::{Pack, TraceEntry, facts};
use crate::schedule::{Cron, Days, Rhythm, TimeOfDay, Times, Zone};
use crate::text::Language;

/// How many wordings a verdict quotes as evidence.
const WORDINGS_QUOTED: usize = 5;

/// Room for the trace of an ordinary request.
const USUAL_TRACE: usize = 24;

/// What a decision depends on besides the pack and the request.
#[derive(Debug, Clone)]
pub struct Setting {
    /// The moment from which next runs are counted.
    pub now: DateTime<Utc>,
    /// The zone of a schedule, unless the request or the logs give another.
    pub zone: Zone,
    /// Where a job's results go.
    pub channel: SmolStr,
    /// The jobs that exist already.
    pub jobs: Vec<Job>,
}

/// Something that a person keeps asking for.
#[derive(Debug, Clone, Copy, Default)]
pub struct Request<'a> {
    /// Its clearest wording, which the job is made from.
    pub text: &'a str,
    /// Its other wordings. If any has a side effect that nobody approves, so has the request.
    pub wordings: &'a [&'a str],
    /// On how many days it was asked; 0 to judge it as if it had been asked often enough.
    pub days: usize,
    /// When it was asked.
    pub rhythm: Option<&'a Rhythm>,
    /// The folder that a coding agent was working in.
    pub project: Option<&'a str>,
}

/// Judges requests and jobs with one pack. Make it once: threads can share it.
#[derive(Debug)]
pub struct Judge<'p> {
    pack: &'p Pack,
    screen: Screen<'p>,
    analyser: Analyser<'p>,
    planner: Planner<'p>,
    existing: Existing<'p>,
    scale: Scale<'p>,
    channel: SmolStr,
    longest_text: usize,
}

/// A job on its way to the gate.
struct Candidate<'a> {
    job: Job,
    refined: Refined,
    /// Absent for a job that a person wrote.
    request: Option<&'a Request<'a>>,
    plan: Option<Plan>,
    is_cut: bool,
}

impl Setting {
    /// The present moment in the system's zone, with no jobs.
    pub fn here_and_now() -> Self {
        Self {
            now: Utc::now(),
            zone: Zone::system(),
            channel: "cli".into(),
            jobs: Vec::new(),
        }
    }
}

impl<'a> From<&'a str> for Request<'a> {
    fn from(text: &'a str) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }
}

impl<'p> Judge<'p> {
    /// A judge for `pack`.
    pub fn new(pack: &'p Pack, setting: Setting) -> Self {
        let mut existing = Existing::new(Vocabulary::new(pack), pack.setting("duplicate.near"));
        setting.jobs.iter().for_each(|job| existing.add(job));
        Self {
            pack,
            screen: Screen::new(pack),
            analyser: Analyser::new(pack),
            planner: Planner::new(pack, setting.zone, setting.now),
            existing,
            scale: Scale::new(pack),
            channel: setting.channel,
            longest_text: pack.setting("limit.request_bytes") as usize,
        }
    }

    /// Its pack.
    pub fn pack(&self) -> &'p Pack {
        self.pack
    }

    /// Finds rhythms and spells out schedules, in its zone and as of its moment.
    pub fn planner(&self) -> &Planner<'p> {
        &self.planner
    }

    /// Counts one more job as existing.
    pub fn add_job(&mut self, job: &Job) {
        self.existing.add(job);
    }

    /// Refines a request into a candidate job, and gates that.
    pub fn suggest(&self, request: &Request<'_>) -> Verdict {
        let mut trace = Vec::with_capacity(USUAL_TRACE);
        let screened = self
            .screen
            .text(self.bounded(request.text, 2).0, &mut trace);
        let (typed, is_cut) = self.bounded(&screened.text, 1);
        let text = self.pack.lexicon().read_request(typed);
        let source = Source {
            machine: screened.machine.as_ref().map_or("", |it| &it.reason),
            has_rhythm: request.rhythm.is_some_and(|it| it.days.is_some()),
        };
        let mut analysis = self.analyser.analyse(&text, source, &mut trace);
        let texts = (request.wordings.iter())
            .filter(|&&it| it != request.text)
            .map(|it| self.bounded(it, 1).0);
        let others = Others::read(&self.analyser, texts, request.rhythm);
        let stated = match others.add_to(self.pack, &mut analysis, &mut trace) {
            Some(stated) if !analysis.stated.recurs() => stated,
            _ => analysis.stated.clone(),
        };
        let plan = self
            .planner
            .plan(&stated, request.rhythm, fallback(&analysis));
        let refined = match analysis.request.text("nature") {
            "no_task" => Refined {
                name: typed[..typed.floor_char_boundary(40)].into(),
                prompt: typed.into(),
                ..Refined::default()
            },
            _ => refine(
                self.pack,
                &analysis,
                &plan,
                request.project.unwrap_or_default(),
                &mut trace,
            ),
        };
        let job = Job {
            name: refined.name.clone(),
            prompt: refined.prompt.clone(),
            schedule: smol_str::format_smolstr!("{}", plan.cron),
            timezone: plan.zone.name().clone(),
            channel: self.channel.clone(),
        };
        let candidate = Candidate {
            job,
            refined,
            request: Some(request),
            plan: Some(plan),
            is_cut,
        };
        self.conclude(&analysis, candidate, trace)
    }

    /// Gates a job as it stands, unrefined.
    pub fn gate(&self, job: &Job) -> Verdict {
        let mut trace = Vec::with_capacity(USUAL_TRACE);
        let redacted = self
            .screen
            .redact(self.bounded(&job.prompt, 2).0, &mut trace);
        let (prompt, is_cut) = self.bounded(&redacted, 1);
        let text = self.pack.lexicon().read_request(prompt);
        let analysis = self.analyser.analyse(&text, Source::default(), &mut trace);
        let zone = match job.timezone.as_str() {
            "" => Some(self.planner.zone().clone()),
            name => Zone::named(name).ok(),
        };
        let plan = job.schedule.parse().ok().zip(zone);
        let candidate = Candidate {
            job: Job {
                name: self.screen.redact(&job.name, &mut trace).into(),
                prompt: prompt.into(),
                ..job.clone()
            },
            refined: Refined::default(),
            request: None,
            plan: plan.map(|(cron, zone)| Plan::new(cron, zone, Basis::Stated)),
            is_cut,
        };
        self.conclude(&analysis, candidate, trace)
    }

    /// The start of `text`, up to so many times the limit, and whether it reaches that.
    /// Secrets are looked for beyond the limit, so that the cut cannot leave half of one.
    fn bounded<'t>(&self, text: &'t str, times: usize) -> (&'t str, bool) {
        let (text, limit) = (text.trim(), self.longest_text.saturating_mul(times));
        // A text that a log's reader has cut ends within a character of the limit.
        let is_cut = text.len() + char::MAX.len_utf8() > limit;
        (&text[..text.floor_char_boundary(limit)], is_cut)
    }

    /// Runs the gate, and writes up the verdict.
    fn conclude(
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

    fn run_gate(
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
        self.existing.likest(match is_own_task {
            true => analysis.text.original(),
            false => task_of(&candidate.job.prompt),
        })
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

/// The schedule to guess: the intent's, or a daily one if a pack gives none that can be read.
fn fallback(analysis: &Analysis<'_>) -> Cron {
    analysis
        .intent
        .text("schedule")
        .parse()
        .unwrap_or_else(|_| Cron {
            times: Times::at(TimeOfDay::new(9, 0)),
            days: Days::ALL,
        })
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
