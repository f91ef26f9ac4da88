//! What an audit says about a job.

use std::cmp::Reverse;

use serde::Serialize;
use smol_str::SmolStr;

use crate::observe::action::Effect;
use crate::propose::automation::Verdict;
use crate::rules::TraceEntry;
use crate::terms::terms;

/// The gate's verdict on an existing job, and what the audit makes of it.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Audited {
    /// The job's id, or else its name, or else its position from 1.
    pub id: SmolStr,
    /// The verdict. Its trace includes the audit's rules.
    #[serde(flatten)]
    pub verdict: Verdict,
    /// The findings.
    pub audit: Audit,
}

/// The findings on one job.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Audit {
    /// The job's name.
    pub name: SmolStr,
    /// Its file, and its line if it has one.
    pub source: String,
    /// Whether it is switched on.
    pub enabled: bool,
    /// That of its worst finding.
    pub severity: Option<Severity>,
    /// The class of its gravest side effect, among those that nobody approves if there are any.
    pub effect: Option<Effect>,
    /// How often it runs in an average month, if it recurs.
    pub runs_per_month: Option<f64>,
    /// Worst first.
    pub findings: Vec<Finding>,
}

/// One thing that is wrong with a job.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Finding {
    /// How serious it is.
    pub severity: Severity,
    /// The id of the rule that found it.
    pub rule: SmolStr,
    /// What is wrong, in the job's language.
    pub message: SmolStr,
    /// What would put it right.
    pub remedy: Option<SmolStr>,
}

terms! {
    /// How serious a finding is, from least to most.
    Severity {
        /// Worth knowing.
        Info = "info",
        /// The job works, and could be tidier.
        Low = "low",
        /// Runs are wasted, or a bad one takes work to undo.
        Medium = "medium",
        /// Others would see a bad run, or the job is broken or ruinous.
        High = "high",
        /// A bad run cannot be undone.
        Critical = "critical",
    }
}

impl Audit {
    /// Sorts the worst job first: by severity, then by effect class, running before switched off.
    pub fn rank(&self) -> impl Ord + use<> {
        Reverse((self.severity, self.effect, self.enabled))
    }
}

impl Finding {
    pub(super) fn new(severity: Severity, entry: &TraceEntry) -> Self {
        Self {
            severity,
            rule: entry.rule.clone(),
            message: entry.reason().clone(),
            remedy: entry.remedy.clone(),
        }
    }
}
