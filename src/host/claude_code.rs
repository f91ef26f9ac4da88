//! Claude Code: skills, and facts in the person's `CLAUDE.md`.

use std::path::PathBuf;

use super::config::Config;
use super::runtime::{Entry, Runtime, Site};
use super::{Fact, Owner};
use crate::Result;

pub struct ClaudeCode;

impl Runtime for ClaudeCode {
    fn folder_variable(&self) -> Option<&'static str> {
        Some("CLAUDE_CONFIG_DIR")
    }

    fn default_folder(&self, config: &Config) -> PathBuf {
        config.user.join(".claude")
    }

    fn fact(&self, site: &Site<'_>, _: Owner<'_>, fact: &Fact) -> Result<Entry> {
        Ok(Entry::bullet(site.profile("CLAUDE.md"), fact))
    }
}
