//! Runs cases and examples under one pack, on a fixed clock, with nothing stored.

use std::fmt;

use chrono::DateTime;
use serde::Serialize;
use smol_str::SmolStr;

use super::case::Case;
use crate::observe::screen::Screen;
use crate::propose::automation::{Judge, Request, Setting, Verdict};
use crate::rules::{Example, Pack, Rule, Stage, TraceEntry};
use crate::schedule::Zone;
use crate::{Error, Result};

/// The moment at which every case is judged: 2026-03-02 00:00 UTC, a Monday.
const NOW: i64 = 1_772_409_600;

/// A decision, and the rule that settled it.
#[derive(Debug, Clone, Serialize)]
pub struct Decided {
    /// The decision's name.
    pub decision: SmolStr,
    /// The rule or threshold that settled it.
    pub by: SmolStr,
    /// Every rule that fired.
    #[serde(skip)]
    pub trace: Vec<TraceEntry>,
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
        Ok(vec![self.judge(case)?.into()])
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

fn setting(case: &Case) -> Result<Setting> {
    let zone = Zone::named(case.zone.as_deref().unwrap_or("UTC"));
    Ok(Setting {
        now: DateTime::from_timestamp(NOW, 0).unwrap_or_default(),
        zone: zone.map_err(|error| Error::Invalid(error.to_string()))?,
        channel: "cli".into(),
        jobs: case.existing.clone(),
    })
}

impl Decided {
    /// Whether it is what a line of `expect` says. The line may leave the rule out.
    pub(super) fn is(&self, line: &str) -> bool {
        let whole = self.to_string();
        let rest = whole.strip_prefix(line);
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(" by "))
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
        }
    }
}

impl fmt::Display for Decided {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.by.as_str() {
            "" => write!(f, "{}", self.decision),
            by => write!(f, "{} by {by}", self.decision),
        }
    }
}
