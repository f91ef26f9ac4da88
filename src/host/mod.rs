//! The agent runtimes: writing what was approved where they look for it, taking it out again,
//! and reading the jobs and skills that they already have. The [`Config`] says where they are.
//!
//! `Hosts::plan` works out a `Receipt` without changing anything. Every later step takes
//! that receipt and can be repeated, so a caller that stores it first can finish after a crash.

pub(crate) mod audit;
mod claude_code;
mod codex;
mod config;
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
mod statement;
mod store;

use std::path::PathBuf;

use crate::terms::terms;
pub use config::{Config, HostSettings};
pub(crate) use existing::{Existing, read_jobs};
#[doc(hidden)]
pub use hosts::Hosts;
pub(crate) use listed::{ListedJob, Trigger};
pub(crate) use receipt::Inspection;
pub use receipt::State;
#[doc(hidden)]
pub use receipt::{Fact, Item, Owner, Plan, Receipt, Undone};
use runtime::Runtime;

terms! {
    /// A place that approved things can go to.
    #[derive(Default)]
    Host {
        /// refrain's own folder. No agent reads it.
        #[default]
        Home = "home",
        /// OpenClaw.
        OpenClaw = "openclaw",
        /// OpenClaw.NET.
        OpenClawNet = "openclaw-net",
        /// Hermes Agent.
        Hermes = "hermes",
        /// Claude Code, which takes skills and facts but no jobs.
        ClaudeCode = "claude-code",
        /// Codex, which takes skills and facts but no jobs.
        Codex = "codex",
    }
}

impl Host {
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
