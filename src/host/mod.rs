//! The agent runtimes: writing what was approved where they look for it, taking it out
//! again, and reading the jobs and skills that they already have.
//!
//! [`Hosts::plan`] works out a [`Receipt`] without changing anything. Every later step takes
//! that receipt and can be repeated, so a caller that stores it first can finish after a crash.

pub mod audit;
mod claude_code;
mod codex;
mod document;
mod existing;
mod gateway;
mod hermes;
mod home;
mod hosts;
mod layout;
mod listed;
mod openclaw;
mod openclaw_net;
mod receipt;
mod records;
mod rezone;
mod runtime;
mod skill;
mod store;

use std::fmt;
use std::path::PathBuf;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::config::Config;
use crate::{Error, Result, files};
pub use existing::{Existing, InstalledSkill, read_jobs};
pub use hosts::Hosts;
pub use listed::{ListedJob, Trigger};
pub use receipt::{Fact, Inspection, Item, Owner, Plan, Receipt, State, Undone};
use runtime::Runtime;

/// A place that approved things can go to.
#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Host {
    /// refrain's own folder. No agent reads it.
    #[default]
    Home,
    /// OpenClaw.
    #[serde(rename = "openclaw")]
    OpenClaw,
    /// OpenClaw.NET.
    #[serde(rename = "openclaw-net")]
    OpenClawNet,
    /// Hermes Agent.
    Hermes,
    /// Claude Code, which takes skills and facts but no jobs.
    ClaudeCode,
    /// Codex, which takes skills and facts but no jobs.
    Codex,
}

impl Host {
    /// Every host.
    pub const ALL: [Self; 6] = [
        Self::Home,
        Self::OpenClaw,
        Self::OpenClawNet,
        Self::Hermes,
        Self::ClaudeCode,
        Self::Codex,
    ];

    /// Its name in the config file, in JSON and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Home => "home",
            Self::OpenClaw => "openclaw",
            Self::OpenClawNet => "openclaw-net",
            Self::Hermes => "hermes",
            Self::ClaudeCode => "claude-code",
            Self::Codex => "codex",
        }
    }

    /// The host called `name`, however it is capitalised and punctuated.
    pub fn named(name: &str) -> Option<Self> {
        (Self::ALL.into_iter()).find(|host| files::same_key(host.name(), name))
    }

    /// Whether approved jobs can go there.
    pub fn takes_jobs(self) -> bool {
        self.runtime().scheduler().is_some()
    }

    pub(crate) fn folder_variable(self) -> Option<&'static str> {
        self.runtime().folder_variable()
    }

    pub(crate) fn default_folder(self, config: &Config) -> PathBuf {
        self.runtime().default_folder(config)
    }

    fn runtime(self) -> &'static dyn Runtime {
        match self {
            Self::Home => &home::Home,
            Self::OpenClaw => &openclaw::OpenClaw,
            Self::OpenClawNet => &openclaw_net::OpenClawNet,
            Self::Hermes => &hermes::Hermes,
            Self::ClaudeCode => &claude_code::ClaudeCode,
            Self::Codex => &codex::Codex,
        }
    }
}

impl fmt::Display for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Host {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        Self::named(name).ok_or_else(|| {
            let known = Self::ALL.map(Self::name).join(", ");
            Error::Invalid(format!("unknown host `{name}`; use {known}"))
        })
    }
}
