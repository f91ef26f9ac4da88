//! Hermes Agent: jobs in one JSON file, and a profile of entries divided by `§`.
//!
//! Its own `cron create` cannot make a paused job, so refrain edits the file, under the
//! lock that Hermes takes.

use std::env;
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::json;

use super::config::Config;
use super::layout::Layout;
use super::receipt::{Document, Place};
use super::runtime::{Delivery, Entry, Order, Runtime, SILENCE, Scheduler, Site};
use super::runtime::{fingerprint, indented, is_under, quoted};
use super::{Fact, Owner};
use crate::schedule::Zone;
use crate::{Result, files};

const JOBS: &str = "cron/jobs.json";
const PROFILE_LIMIT: usize = 1375;

pub struct Hermes;

/// The keys of Hermes' `config.yaml` that matter here. The others are passed over unread.
#[derive(Default, Deserialize)]
struct Settings {
    timezone: Option<String>,
    memory: Option<Memory>,
}

#[derive(Deserialize)]
struct Memory {
    user_char_limit: Option<usize>,
}

impl Runtime for Hermes {
    fn folder_variable(&self) -> Option<&'static str> {
        Some("HERMES_HOME")
    }

    fn default_folder(&self, config: &Config) -> PathBuf {
        let folder = if cfg!(windows) {
            "AppData/Local/hermes"
        } else {
            ".hermes"
        };
        config.user.join(folder)
    }

    fn fact(&self, site: &Site<'_>, _: Owner<'_>, fact: &Fact) -> Result<Entry> {
        let limit = settings(site).memory.and_then(|it| it.user_char_limit);
        let document = Document {
            lock: Some("USER.md.lock".into()),
            limit: limit.or(Some(PROFILE_LIMIT)),
            ..Document::new(Layout::Sections, "")
        };
        let path = site.profile("memories/USER.md");
        Ok(Entry::in_text(path, document, fact, fact.value.clone()))
    }

    fn scheduler(&self) -> Option<&dyn Scheduler> {
        Some(self)
    }
}

impl Scheduler for Hermes {
    fn job(&self, site: &Site<'_>, order: &Order<'_>) -> Result<Entry> {
        let Order { draft, owner, .. } = order;
        let id = fingerprint(owner.proposal);
        let (schedule, note) = super::rezone::schedule_in(draft, &zone(site), owner.now)?;
        let deliver = site.delivery(order).map(Delivery::address);
        let job = json!({
            "id": id,
            "name": draft.name,
            "prompt": draft.prompt.replace(SILENCE, "[SILENT]"),
            "skills": [],
            "skill": null,
            "schedule": { "kind": "cron", "expr": schedule, "display": schedule },
            "schedule_display": schedule,
            "repeat": { "times": null, "completed": 0 },
            "enabled": false,
            "state": "paused",
            "paused_at": owner.timestamp(),
            "paused_reason": format!("Added by refrain from proposal {}", owner.proposal),
            "created_at": owner.timestamp(),
            "next_run_at": null,
            "last_run_at": null,
            "last_status": null,
            "last_error": null,
            "deliver": deliver.as_deref().unwrap_or("local"),
            "origin": null,
        });
        Ok(Entry {
            path: site.folder.join(JOBS),
            place: Place::Document(Document {
                lock: Some(".jobs.lock".into()),
                ..Document::new(Layout::Jobs, "{\n  \"jobs\": []\n}\n")
            }),
            key: id,
            text: indented(&job, 2),
            notes: Vec::from_iter(note),
        })
    }

    fn job_sources(&self, folder: &Path) -> Vec<PathBuf> {
        vec![folder.join(JOBS)]
    }

    fn is_option(&self, pointer: &str) -> bool {
        let drafted = ["/name", "/prompt", "/schedule", "/deliver", "/enabled"];
        let its_own = ["/state", "/paused_", "/last_", "/repeat/completed"];
        let is_its_own = is_under(pointer, &its_own)
            || ["_at", "_snapshot"].iter().any(|it| pointer.ends_with(it))
            || pointer.contains("_claim");
        pointer.starts_with("/enabled_") || !(is_under(pointer, &drafted) || is_its_own)
    }

    fn how_to_enable(&self, id: &str, _: &Path) -> String {
        format!("Run `{}`.", quoted(["hermes", "cron", "resume", id]))
    }

    fn how_to_disable(&self, id: &str, _: &Path) -> String {
        format!("Run `{}`.", quoted(["hermes", "cron", "pause", id]))
    }
}

/// The one zone that all its jobs run in, found as Hermes finds it.
fn zone(site: &Site<'_>) -> Zone {
    let own = || {
        let names = [env::var("HERMES_TIMEZONE").ok(), settings(site).timezone];
        let name = (names.into_iter().flatten()).find(|name| !name.trim().is_empty())?;
        name.trim().parse().ok()
    };
    let configured = site.config.settings(site.host).zone;
    configured.or_else(own).unwrap_or_else(Zone::system)
}

/// Hermes, too, runs on its defaults when the file is missing or broken.
fn settings(site: &Site<'_>) -> Settings {
    let path = site.folder.join("config.yaml");
    let read = files::read_text(&path, 4).and_then(|text| files::parse_yaml(&path, &text));
    read.unwrap_or_default()
}
