//! refrain's own folder, the default host. It is laid out like OpenClaw.NET's storage.

use std::path::{Path, PathBuf};

use super::config::Config;
use super::openclaw_net::{self, OpenClawNet};
use super::runtime::{Entry, Order, Runtime, Scheduler, Site};
use super::{Fact, Owner};
use crate::Result;

pub struct Home;

impl Runtime for Home {
    fn default_folder(&self, config: &Config) -> PathBuf {
        config.home.clone()
    }

    fn has_keyed_profiles(&self) -> bool {
        true
    }

    fn fact(&self, site: &Site<'_>, owner: Owner<'_>, fact: &Fact) -> Result<Entry> {
        Ok(openclaw_net::fact_entry(site, owner, fact))
    }

    fn scheduler(&self) -> Option<&dyn Scheduler> {
        Some(self)
    }
}

impl Scheduler for Home {
    fn job(&self, site: &Site<'_>, order: &Order<'_>) -> Result<Entry> {
        Ok(openclaw_net::job_entry(site, order, &order.draft.prompt))
    }

    fn job_sources(&self, folder: &Path) -> Vec<PathBuf> {
        vec![folder.join(openclaw_net::JOBS)]
    }

    fn is_option(&self, pointer: &str) -> bool {
        OpenClawNet.is_option(pointer)
    }

    fn how_to_enable(&self, _: &str, path: &Path) -> String {
        format!(
            "refrain runs no jobs. Give your scheduler the schedule and prompt in {}, or have \
             refrain put the job there: roll back, reopen, and approve with --to hermes, \
             openclaw or openclaw-net.",
            path.display()
        )
    }

    fn how_to_disable(&self, id: &str, path: &Path) -> String {
        OpenClawNet.how_to_disable(id, path)
    }
}
