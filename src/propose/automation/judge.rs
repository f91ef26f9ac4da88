//! The pipeline from a request, or an existing job, to its verdict.

use smol_str::SmolStr;

use super::analysis::{Analyser, Analysis, Source};
use super::candidate::Candidate;
use super::duplicates::Existing;
use super::gate::Scale;
use super::refine::{Refined, refine, supply};
use super::wordings::{Others, most_change};
use super::{Job, Request, Setting, Verdict};
use crate::observe::habit::Vocabulary;
use crate::observe::screen::Screen;
use crate::propose::timing::{Basis, Plan, Planner};
use crate::rules::{Pack, TraceEntry};
use crate::schedule::{Cron, Days, TimeOfDay, Times, Zone};

/// Room for the trace of an ordinary request.
const USUAL_TRACE: usize = 24;

/// Judges requests and jobs with one pack. Make it once: threads can share it.
#[derive(Debug)]
pub struct Judge<'p> {
    pub(super) pack: &'p Pack,
    screen: Screen<'p>,
    analyser: Analyser<'p>,
    pub(super) planner: Planner<'p>,
    pub(super) existing: Existing<'p>,
    pub(super) scale: Scale<'p>,
    channel: SmolStr,
    longest_text: usize,
}

impl<'p> Judge<'p> {
    /// A judge for `pack`.
    pub fn new(pack: &'p Pack, setting: Setting) -> Self {
        let mut existing = Existing::new(Vocabulary::new(pack), pack.setting("duplicate.near"));
        let screen = Screen::new(pack);
        (setting.jobs.iter()).for_each(|job| existing.add(job, screen));
        Self {
            pack,
            screen,
            analyser: Analyser::new(pack),
            planner: Planner::new(pack, setting.zone, setting.now),
            existing,
            scale: Scale::new(pack),
            channel: setting.channel,
            longest_text: pack.setting("limit.request_bytes") as usize,
        }
    }

    /// Its pack.
    pub(crate) fn pack(&self) -> &'p Pack {
        self.pack
    }

    /// Finds rhythms and spells out schedules, in its zone and as of its moment.
    pub(crate) fn planner(&self) -> &Planner<'p> {
        &self.planner
    }

    /// Counts one more job as existing.
    pub fn add_job(&mut self, job: &Job) {
        self.existing.add(job, self.screen);
    }

    /// Refines a request into a candidate job, and gates that.
    pub fn suggest(&self, request: &Request<'_>) -> Verdict {
        self.suggest_from(request, true)
    }

    /// If it `may_swap`, a doubtful main wording gives way to one that plainly only looks.
    fn suggest_from(&self, request: &Request<'_>, may_swap: bool) -> Verdict {
        let mut trace = Vec::with_capacity(USUAL_TRACE);
        let screened = self
            .screen
            .text(self.bounded(request.text, 2).0, &mut trace);
        let (typed, is_cut) = self.bounded(&screened.text, 1);
        let text = self.pack.lexicon().read_request(typed);
        let mut source = Source {
            machine: screened.machine.as_ref().map_or("", |it| &it.reason),
            has_rhythm: request.rhythm.is_some_and(|it| it.days.is_some()),
            others_change: false,
        };
        let texts = (request.wordings.iter())
            .filter(|&&it| it != request.text)
            .map(|it| self.bounded(it, 1).0);
        let screening = trace.len();
        let mut analysis = self.analyser.analyse(&text, source, &mut trace);
        if analysis.request.text("nature") == "static" && most_change(&self.analyser, texts.clone())
        {
            source.others_change = true;
            trace.truncate(screening);
            analysis = self.analyser.analyse(&text, source, &mut trace);
        }
        let others = Others::read(&self.analyser, texts, request.rhythm);
        if let Some(safer) = others.safer_than(self.pack, &analysis).filter(|_| may_swap) {
            let mut wordings = request.wordings.to_vec();
            wordings.extend((!wordings.contains(&request.text)).then_some(request.text));
            let request = Request {
                text: safer,
                wordings: &wordings,
                ..*request
            };
            return self.suggest_from(&request, false);
        }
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
        let candidate = Candidate {
            job: Job {
                name: self.screen.redact(&job.name, &mut trace).into(),
                prompt: prompt.into(),
                ..job.clone()
            },
            refined: Refined::default(),
            request: None,
            plan: self.plan_of(job),
            is_cut,
        };
        self.conclude(&analysis, candidate, trace)
    }

    /// Adds to `job`'s prompt the lines that refining would, and rewords nothing. Gives the
    /// rules that added one.
    pub(crate) fn supply(&self, job: &mut Job, project: &str) -> Vec<TraceEntry> {
        let written = job.prompt.clone();
        let (typed, is_cut) = self.bounded(&written, 1);
        let text = self.pack.lexicon().read_request(typed);
        let analysis = (self.analyser).analyse(&text, Source::default(), &mut Vec::new());
        let is_task = !is_cut && !typed.is_empty() && analysis.request.text("nature") != "no_task";
        let Some(plan) = self.plan_of(job).filter(|_| is_task) else {
            return Vec::new();
        };
        let (prompt, trace) = supply(self.pack, &analysis, &plan, project);
        job.prompt = prompt.into();
        trace
    }

    fn plan_of(&self, job: &Job) -> Option<Plan> {
        let zone = match job.timezone.as_str() {
            "" => self.planner.zone().clone(),
            name => Zone::named(name).ok()?,
        };
        Some(Plan::new(job.schedule.parse().ok()?, zone, Basis::Stated))
    }

    /// The start of `text`, up to so many times the limit, and whether it reaches that.
    /// Secrets are looked for beyond the limit, so that the cut cannot leave half of one.
    fn bounded<'t>(&self, text: &'t str, times: usize) -> (&'t str, bool) {
        let (text, limit) = (text.trim(), self.longest_text.saturating_mul(times));
        // A text that a log's reader has cut ends within a character of the limit.
        let is_cut = text.len() + char::MAX.len_utf8() > limit;
        (&text[..text.floor_char_boundary(limit)], is_cut)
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
