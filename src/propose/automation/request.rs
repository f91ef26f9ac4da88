//! What a [`Judge`](super::Judge) is given.

use chrono::{DateTime, Utc};
use smol_str::SmolStr;

use super::Job;
use crate::schedule::{Rhythm, Zone};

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

impl<'a> From<&'a str> for Request<'a> {
    fn from(text: &'a str) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }
}
