//! A golden file as written. The doc comments are the help that editors show.

use chrono::{DateTime, FixedOffset};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::propose::automation::Job;
use crate::rules::written::{At, Texts};
use crate::schedule::Zone;

/// A file of golden cases, in the `tests` folder of a pack.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CaseFile {
    /// The cases.
    #[serde(default)]
    pub cases: Vec<At<Case>>,
}

/// One `request`, `job` or `timeline`, and what must become of it.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Case {
    /// What the case shows. Without it, the case goes by its text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// A request, which is refined and then gated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub request: Option<SmolStr>,
    /// The request's other wordings.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wordings: Vec<SmolStr>,
    /// On how many days the request was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub days: Option<usize>,
    /// When the request was made, in RFC 3339. Its rhythm is found from these.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub asked: Vec<DateTime<FixedOffset>>,
    /// The folder that a coding agent was working in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub project: Option<SmolStr>,
    /// A job, which is gated as it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub job: Option<Job>,
    /// The jobs that exist already.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub existing: Vec<Job>,
    /// The time zone; UTC unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zone: Option<SmolStr>,
    /// `DECISION by RULE`, or the decision alone. `rules test --update` writes it.
    #[serde(skip_serializing)]
    pub expect: Option<Texts>,
    /// Other rules that must fire.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fires: Vec<SmolStr>,
    /// Rules that must not fire.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub silent: Vec<SmolStr>,
}

impl Case {
    /// What reports call it.
    pub fn title(&self) -> &str {
        let job = self.job.as_ref().map(|job| job.prompt.as_str());
        (self.name.as_deref().or(self.request.as_deref()).or(job)).unwrap_or_default()
    }

    /// The lines of `expect`, if it has that.
    pub fn expected(&self) -> Option<Vec<&str>> {
        let lines = self.expect.as_ref()?.each();
        Some(lines.into_iter().map(|line| line.0.trim()).collect())
    }

    /// Why it cannot be run.
    pub fn fault(&self) -> Option<String> {
        if self.request.is_some() == self.job.is_some() {
            return Some("a case needs one of `request`, `job` and `timeline`".to_owned());
        }
        let zone = Zone::named(self.zone.as_ref()?);
        zone.err().map(|error| error.to_string())
    }
}
