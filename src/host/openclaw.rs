//! OpenClaw: jobs through its gateway, and dated bullets in the workspace's `USER.md`.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::config::Config;
use super::layout::Layout;
use super::receipt::{Document, Place};
use super::runtime::{Entry, Order, Runtime, Scheduler, Site, is_under, quoted};
use super::{Fact, Owner};
use crate::Result;

pub const DATABASE: &str = "state/openclaw.sqlite";
pub const FOLDER_VARIABLE: &str = "OPENCLAW_STATE_DIR";
const PROFILE_LIMIT: usize = 4000;

pub struct OpenClaw;

impl Runtime for OpenClaw {
    fn folder_variable(&self) -> Option<&'static str> {
        Some(FOLDER_VARIABLE)
    }

    fn default_folder(&self, config: &Config) -> PathBuf {
        config.user.join(".openclaw")
    }

    fn skill_folders(&self, site: &Site<'_>) -> Vec<PathBuf> {
        let own = ["skills", "workspace/skills", "workspace/.agents/skills"];
        own.map(|folder| site.folder.join(folder)).into()
    }

    fn fact(&self, site: &Site<'_>, owner: Owner<'_>, fact: &Fact) -> Result<Entry> {
        let document = Document {
            limit: Some(PROFILE_LIMIT),
            ..Document::new(Layout::Bullets, "\n")
        };
        let (date, value) = (owner.at.date_naive(), &fact.value);
        let text = format!("<!-- observed: {date} | status: active -->\n- {value}");
        let path = site.profile("workspace/USER.md");
        Ok(Entry::in_text(path, document, fact, text))
    }

    fn scheduler(&self) -> Option<&dyn Scheduler> {
        Some(self)
    }
}

impl Scheduler for OpenClaw {
    fn job(&self, site: &Site<'_>, order: &Order<'_>) -> Result<Entry> {
        let Order { draft, owner, .. } = order;
        let key = format!("refrain:{}", owner.proposal);
        let delivery = match site.delivery(order) {
            Some(to) => json!({ "mode": "announce", "channel": to.channel, "to": to.recipient }),
            None => json!({ "mode": "none" }),
        };
        let job = json!({
            "declarationKey": key,
            "name": draft.name,
            "enabled": false,
            "schedule": { "kind": "cron", "expr": draft.schedule, "tz": draft.timezone },
            "sessionTarget": "isolated",
            "payload": { "kind": "agentTurn", "message": draft.prompt },
            "delivery": delivery,
        });
        Ok(Entry {
            path: site.folder.clone(),
            place: Place::Gateway,
            key,
            text: format!("{job:#}\n"),
            notes: vec!["OpenClaw's gateway has to be running.".into()],
        })
    }

    /// Once there is a database, the gateway ignores the older file.
    fn job_sources(&self, folder: &Path) -> Vec<PathBuf> {
        let database = Some(folder.join(DATABASE)).filter(|database| database.exists());
        vec![database.unwrap_or_else(|| folder.join("cron/jobs.json"))]
    }

    /// The gateway fills in defaults of its own, so only what is known to be an option counts.
    fn is_option(&self, pointer: &str) -> bool {
        is_under(
            pointer,
            &[
                "/description",
                "/sessionTarget",
                "/payload/model",
                "/payload/thinking",
                "/payload/timeoutSeconds",
            ],
        )
    }

    fn how_to_enable(&self, id: &str, _: &Path) -> String {
        format!("Run `{}`.", quoted(["openclaw", "cron", "enable", id]))
    }

    fn how_to_disable(&self, id: &str, _: &Path) -> String {
        format!("Run `{}`.", quoted(["openclaw", "cron", "disable", id]))
    }
}
