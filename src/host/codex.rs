//! Codex: skills in the folder that agents share, and facts in the person's `AGENTS.md`.

use std::path::PathBuf;

use super::config::Config;
use super::runtime::{Entry, Runtime, Site};
use super::{Fact, Owner};
use crate::Result;

pub struct Codex;

impl Runtime for Codex {
    fn folder_variable(&self) -> Option<&'static str> {
        Some("CODEX_HOME")
    }

    fn default_folder(&self, config: &Config) -> PathBuf {
        config.user.join(".codex")
    }

    fn skill_folders(&self, site: &Site<'_>) -> Vec<PathBuf> {
        let shared = site.config.user.join(".agents/skills");
        vec![shared, site.folder.join("skills")]
    }

    fn fact(&self, site: &Site<'_>, _: Owner<'_>, fact: &Fact) -> Result<Entry> {
        Ok(Entry::bullet(site.profile("AGENTS.md"), fact))
    }
}
