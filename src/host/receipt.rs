//! What goes to a host, and the record of it that every later step works from.

use std::path::PathBuf;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::Host;
use super::layout::Layout;
use crate::propose::automation::{AutomationDraft, Job};

/// Something approved.
#[derive(Debug, Clone, PartialEq)]
pub enum Item {
    /// A disabled job.
    Job(AutomationDraft),
    /// A skill.
    Skill {
        /// Its name, which is also its folder's.
        name: String,
        /// The whole of its `SKILL.md`.
        text: String,
    },
    /// A line in a profile.
    Fact(Fact),
}

/// One thing that is true of a person.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Fact {
    /// Whom it is about, as `channel:sender`.
    pub actor: String,
    /// Its topic.
    pub key: String,
    /// The statement.
    pub value: String,
    /// From 0 to 1.
    pub confidence: f64,
    /// The conversations that it came from.
    pub sessions: Vec<String>,
    /// An earlier statement that it takes the place of, if the profile holds it.
    pub replaces: Option<String>,
}

/// The proposal that an item belongs to.
#[derive(Debug, Clone, Copy)]
pub struct Owner<'a> {
    /// Its id.
    pub proposal: &'a str,
    /// The person whom it was learnt from.
    pub actor: &'a str,
    /// The time to write into the item. A stored one makes a preview and a later approval agree.
    pub at: DateTime<Utc>,
    /// The present, whose clocks a schedule is converted by.
    pub now: DateTime<Utc>,
}

/// Exactly what applying would change.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    /// What to store, and then to apply.
    #[serde(skip)]
    pub receipt: Receipt,
    /// The file. For a job that goes in by a command, the host's folder.
    pub path: PathBuf,
    /// Its content now, if it exists.
    pub before: Option<String>,
    /// Its content afterwards.
    pub after: String,
    /// The command that will be run, quoted for a shell.
    pub command: Option<String>,
    /// What the operator should know first.
    pub notes: Vec<String>,
}

/// What was written where. It is complete in itself, so it outlives changes of configuration.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Receipt {
    /// The host.
    pub host: Host,
    /// The id of the proposal that owns the item.
    pub proposal: String,
    /// The file or folder, relative to refrain's home if it lies within. See `Hosts::path`.
    pub(super) path: PathBuf,
    pub(super) place: Place,
    /// What the item is found by: a job's id, a skill's name or a fact's statement.
    pub(super) key: String,
    /// The bytes written.
    pub(super) text: String,
    /// The draft's own fields, before they were put into the host's terms.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) job: Option<Job>,
    /// The id that the host gave the job, where it chooses ids itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) assigned_id: Option<String>,
    /// The earlier fact that this one took the place of, to put back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) displaced: Option<Displaced>,
    /// The earlier facts that this one took out of other places, to put back.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) evicted: Vec<Receipt>,
    /// The profile said this already, so it is not refrain's to take out.
    #[serde(default)]
    pub(super) theirs: bool,
    /// There was no such file before.
    #[serde(default)]
    pub(super) made_file: bool,
    /// The version that is being replaced, until an update has been applied.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) previous: Option<Box<Receipt>>,
}

/// What kind of place holds an item.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Place {
    /// A folder of its own.
    #[default]
    SkillFolder,
    /// OpenClaw's gateway, reached through its command line.
    Gateway,
    /// An entry in a file.
    Document(Document),
}

/// A file that holds entries.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Document {
    pub layout: Layout,
    /// What a new file starts as. One of refrain's that is back to this is removed.
    pub blank: String,
    /// The file beside it that the host locks while it writes.
    pub lock: Option<String>,
    /// The most characters that the host will read.
    pub limit: Option<usize>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Displaced {
    pub key: String,
    pub text: String,
}

/// What has become of an item.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum State {
    /// It is not there. A fact that was reworded counts as the person's own, and so as absent.
    #[default]
    Absent,
    /// It is as refrain wrote it.
    AsSaved,
    /// Someone changed it. A job is still off.
    Edited,
    /// The job has been switched on, and perhaps changed too.
    Enabled,
}

/// An item as the host has it now.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Inspection {
    /// What has become of it.
    pub state: State,
    /// What was changed. For a job: `name`, `prompt`, `schedule`, `timezone`,
    /// `deliveryChannelId`, or `settings` for the host's other options. For a skill: `content`.
    pub changed: Vec<&'static str>,
    /// The approved job with those changes.
    pub job: Option<Job>,
}

/// What a rollback did.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Undone {
    /// The item was taken out.
    Removed,
    /// The fact was taken out, and this earlier one put back.
    Restored(String),
    /// The item had been edited, so it was moved here.
    Archived(PathBuf),
    /// There was nothing of refrain's to take out.
    Nothing,
}

impl Receipt {
    /// Whether this fact took the place of `earlier`, and would bring it back when undone.
    pub fn supersedes(&self, earlier: &Self) -> bool {
        let displaced = self.displaced.as_ref();
        self.path == earlier.path && displaced.is_some_and(|fact| fact.key == earlier.key)
            || self.evicted.iter().any(|it| it.is_at_the_place_of(earlier))
    }

    /// The id that the host knows the job by, if the item is a job.
    pub fn job_id(&self) -> Option<&str> {
        self.job.as_ref()?;
        Some(self.label())
    }

    /// What a person finds the item by in its host: a job's id, a skill's name or a fact's words.
    pub(crate) fn label(&self) -> &str {
        self.assigned_id.as_ref().unwrap_or(&self.key)
    }

    pub(super) fn is_at_the_place_of(&self, other: &Self) -> bool {
        self.path == other.path && self.key == other.key
    }
}

impl Document {
    pub fn new(layout: Layout, blank: impl Into<String>) -> Self {
        Self {
            layout,
            blank: blank.into(),
            lock: None,
            limit: None,
        }
    }
}
