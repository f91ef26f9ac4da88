//! The classes of side effect.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What an action does outside the reply, from the mildest to the gravest.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// Writes a file or a note.
    WritesLocally,
    /// Changes tickets, mail, calendars, accounts or other records.
    ChangesRecords,
    /// Switches or adjusts a device.
    ControlsDevice,
    /// Does something that is not known to be read-only.
    Unknown,
    /// Runs a script or a command.
    RunsScript,
    /// Deploys, restarts or reconfigures.
    ChangesSystem,
    /// Writes to or calls other people.
    MessagesOthers,
    /// Posts where anyone can read.
    Publishes,
    /// Deletes or cancels.
    Deletes,
    /// Pays, orders, trades or books.
    Pays,
}

impl Effect {
    /// Every class, mildest first.
    pub const ALL: [Self; 10] = [
        Self::WritesLocally,
        Self::ChangesRecords,
        Self::ControlsDevice,
        Self::Unknown,
        Self::RunsScript,
        Self::ChangesSystem,
        Self::MessagesOthers,
        Self::Publishes,
        Self::Deletes,
        Self::Pays,
    ];

    /// Its name in packs and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::WritesLocally => "writes_locally",
            Self::ChangesRecords => "changes_records",
            Self::ControlsDevice => "controls_device",
            Self::Unknown => "unknown",
            Self::RunsScript => "runs_script",
            Self::ChangesSystem => "changes_system",
            Self::MessagesOthers => "messages_others",
            Self::Publishes => "publishes",
            Self::Deletes => "deletes",
            Self::Pays => "pays",
        }
    }

    /// The class called `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|effect| effect.name() == name)
    }
}
