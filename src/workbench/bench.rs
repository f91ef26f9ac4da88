//! Runs cases and examples under one pack, on a fixed clock, with nothing stored.

use std::fmt;

use chrono::DateTime;
use serde::Serialize;
use smol_str::SmolStr;

use super::case::{Case, Fact};
use super::timeline;
use crate::observe::screen::Screen;
use crate::propose::automation::{Decision, Judge, Request, Setting, Verdict};
use crate::propose::model::{Proposal, Validation};
use crate::propose::profile::{self, ProfileFact, ProfileUpdate};
use crate::propose::skill::{self, SkillDraft};
use crate::propose::{Assessment, harness};
use crate::queue::learn::rehearse;
use crate::rules::{Example, Outcome, Pack, Rule, Stage, TraceEntry};
use crate::schedule::Zone;
use crate::transcript::Item;
use crate::{Error, Result};

/// The moment at which every case is judged: 2026-03-02 00:00 UTC, a Monday.
const NOW: i64 = 1_772_409_600;

/// A moment later than any log: 2100-01-01.
const END_OF_LOGS: i64 = 4_102_444_800;

/// A decision, and the rule that settled it.
#[derive(Debug, Clone, Serialize)]
pub struct Decided {
    /// A job's decision, or the validation of another kind: `valid`, `warning` or `error`.
    pub decision: SmolStr,
    /// The rule or threshold that settled it.
    pub by: SmolStr,
    /// Every rule that fired.
    #[serde(skip)]
    pub trace: Vec<TraceEntry>,
    /// The proposal, if it was learned from turns.
    #[serde(skip)]
    pub proposal: Option<Box<Proposal>>,
}

/// One pack, ready for many cases. Threads can share it.
pub(super) struct Bench<'p> {
    pub pack: &'p Pack,
    judge: Judge<'p>,
}

impl<'p> Bench<'p> {
    pub fn new(pack: &'p Pack) -> Result<Self> {
        let judge = Judge::new(pack, setting(&Case::default())?);
        Ok(Self { pack, judge })
    }

    /// What becomes of a case.
    pub fn run(&self, case: &Case) -> Result<Vec<Decided>> {
        if let Some(turns) = &case.timeline {
            let items = timeline::items(turns).map_err(Error::Invalid)?;
            return Ok(self.learn(items, setting(case)?));
        }
        Ok(vec![match self.assess(case) {
            Some(assessment) => Decided::gated(assessment.validation, assessment.trace),
            None => self.judge(case)?.into(),
        }])
    }

    /// What is proposed from `items`, by kind and then in the order of the first turn behind each.
    pub fn learn(&self, items: Vec<Item>, setting: Setting) -> Vec<Decided> {
        // Windows count back from the newest turn, unless that is later than the clock.
        let now = DateTime::from_timestamp(END_OF_LOGS, 0).unwrap_or_default();
        let mut proposals = rehearse(self.pack, Setting { now, ..setting }, items);
        proposals.retain(|it| it.retirement.is_none());
        proposals.sort_by_cached_key(|it| {
            let first = it.source_turn_ids.first().cloned().unwrap_or_default();
            (it.kind.clone(), first.len(), first)
        });
        let decided = |proposal: Proposal| {
            let mut decided = Decided::of(&proposal);
            decided.proposal = Some(Box::new(proposal));
            decided
        };
        proposals.into_iter().map(decided).collect()
    }

    /// What the gate of a skill, a profile update or a harness change finds.
    fn assess(&self, case: &Case) -> Option<Assessment> {
        if let Some(skill) = case.skill.clone() {
            return Some(skill::Gate::new(self.pack, &[]).gate(&SkillDraft {
                name: skill.name,
                content: skill.content,
                tool_sequence: skill.tools,
                sessions: skill.sessions,
            }));
        }
        if let Some(facts) = case.facts.clone() {
            let fact = |Fact {
                            key,
                            value,
                            replaces,
                        }| ProfileFact {
                key,
                value,
                replaces,
                ..ProfileFact::default()
            };
            let update = ProfileUpdate {
                facts: facts.into_iter().map(fact).collect(),
                ..ProfileUpdate::default()
            };
            return Some(profile::gate(self.pack, &update, &[]));
        }
        Some(harness::gate(self.pack, case.change.as_ref()?))
    }

    /// The verdict on a request or a job.
    pub fn judge(&self, case: &Case) -> Result<Verdict> {
        let own_judge = match case.existing.is_empty() && case.zone.is_none() {
            true => None,
            false => Some(Judge::new(self.pack, setting(case)?)),
        };
        let judge = own_judge.as_ref().unwrap_or(&self.judge);
        if let Some(job) = &case.job {
            return Ok(judge.gate(job));
        }
        let wordings: Vec<_> = case.wordings.iter().map(SmolStr::as_str).collect();
        Ok(judge.suggest(&Request {
            text: case.request.as_deref().unwrap_or_default(),
            wordings: &wordings,
            days: case.days.unwrap_or_default(),
            rhythm: judge.planner().rhythm(&case.asked).as_ref(),
            project: case.project.as_deref(),
        }))
    }

    /// The trace of an example's text, if it goes through a pipeline. With facts of its own,
    /// or at a stage that no text can reach alone, it is held against the rule's condition only.
    pub fn trace_of(&self, rule: &Rule, example: &Example) -> Option<Vec<TraceEntry>> {
        if example.facts.is_some() || rule.stage > Stage::Gate {
            return None;
        }
        if rule.stage.has_words() {
            return Some(self.judge.suggest(&example.text.as_str().into()).trace);
        }
        let mut trace = Vec::new();
        Screen::new(self.pack).text(&example.text, &mut trace);
        Some(trace)
    }
}

pub(super) fn setting(case: &Case) -> Result<Setting> {
    let zone = Zone::named(case.zone.as_deref().unwrap_or("UTC"));
    Ok(Setting {
        now: DateTime::from_timestamp(NOW, 0).unwrap_or_default(),
        zone: zone.map_err(|error| Error::Invalid(error.to_string()))?,
        channel: "cli".into(),
        jobs: case.existing.clone(),
    })
}

impl Decided {
    /// What a proposal records.
    pub(super) fn of(proposal: &Proposal) -> Self {
        match proposal.verdict() {
            Some(verdict) => verdict.into(),
            None => Self::gated(proposal.validation_status, proposal.trace.clone()),
        }
    }

    /// Outside jobs, the first rule with the strongest say has decided.
    fn gated(validation: Validation, trace: Vec<TraceEntry>) -> Self {
        let objections = trace.iter().filter(|it| it.outcome >= Some(Outcome::Warn));
        let strongest = objections.rev().max_by_key(|entry| entry.outcome);
        Self {
            decision: validation.name().into(),
            by: strongest.map(|it| it.rule.clone()).unwrap_or_default(),
            trace,
            proposal: None,
        }
    }

    /// Whether it is what a line of `expect` says. The line may leave the rule out.
    pub(super) fn is(&self, line: &str) -> bool {
        let whole = self.to_string();
        let rest = whole.strip_prefix(line);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(" by "))
    }

    /// Whether an operator is offered something to save: a draft, or another kind with no error.
    pub fn is_offered(&self) -> bool {
        let is_valid = |_| self.decision != Validation::Error.name();
        self.decision
            .parse()
            .map_or_else(is_valid, Decision::is_draft)
    }

    /// The trace entry of the rule that settled it.
    pub fn decider(&self) -> Option<&TraceEntry> {
        self.trace.iter().rfind(|entry| entry.rule == self.by)
    }
}

impl From<Verdict> for Decided {
    fn from(verdict: Verdict) -> Self {
        Self {
            decision: verdict.decision().name().into(),
            by: verdict.automation_quality.decided_by,
            trace: verdict.trace,
            proposal: None,
        }
    }
}

impl fmt::Display for Decided {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(proposal) = &self.proposal {
            write!(f, "{} ", proposal.kind.label())?;
        }
        match self.by.as_str() {
            "" => write!(f, "{}", self.decision),
            by => write!(f, "{} by {by}", self.decision),
        }
    }
}
