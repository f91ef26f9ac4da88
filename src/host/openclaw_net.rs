//! OpenClaw.NET: a JSON file for each job and each profile, named after its id.

use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::json;
use sha2::{Digest, Sha256};

use super::config::{Config, LOCAL_CHANNEL};
use super::layout::Layout;
use super::receipt::{Document, Place};
use super::runtime::{Entry, Order, Runtime, SILENCE, Scheduler, Site, indented};
use super::{Fact, Owner};
use crate::propose::profile::channel_and_sender;
use crate::text::Language;
use crate::{Error, Result};

pub const JOBS: &str = "automations";
const DATABASE: &str = "openclaw.db";
/// A longer id is hashed before it becomes a file name.
const LONGEST_ID: usize = 200;

pub struct OpenClawNet;

impl Runtime for OpenClawNet {
    fn default_folder(&self, config: &Config) -> PathBuf {
        config.user.join(".openclaw/config/memory")
    }

    fn skill_folders(&self, site: &Site<'_>) -> Vec<PathBuf> {
        vec![site.config.user.join(".openclaw/skills")]
    }

    fn has_keyed_profiles(&self) -> bool {
        true
    }

    fn fact(&self, site: &Site<'_>, owner: Owner<'_>, fact: &Fact) -> Result<Entry> {
        require_file_storage(&site.folder)?;
        Ok(fact_entry(site, owner, fact))
    }

    fn scheduler(&self) -> Option<&dyn Scheduler> {
        Some(self)
    }
}

impl Scheduler for OpenClawNet {
    fn job(&self, site: &Site<'_>, order: &Order<'_>) -> Result<Entry> {
        require_file_storage(&site.folder)?;
        let drafted = &order.draft.prompt;
        let no_news = (order.pack).message("host.no-news", Language::of(drafted), &[]);
        let mut entry = job_entry(site, order, &drafted.replace(SILENCE, &no_news));
        if drafted.contains(SILENCE) {
            entry.notes.push(format!(
                "OpenClaw.NET cannot keep a job silent, so a run with no news replies {no_news}."
            ));
        }
        Ok(entry)
    }

    fn job_sources(&self, folder: &Path) -> Vec<PathBuf> {
        vec![folder.join(JOBS), folder.join(DATABASE)]
    }

    fn is_option(&self, pointer: &str) -> bool {
        let drafted = [
            "/name",
            "/prompt",
            "/schedule",
            "/timezone",
            "/deliveryChannelId",
            "/deliveryRecipientId",
            "/enabled",
            "/isDraft",
        ];
        !drafted.contains(&pointer) && !pointer.ends_with("AtUtc")
    }

    fn how_to_enable(&self, _: &str, path: &Path) -> String {
        let path = path.display();
        format!(r#"Set "enabled": true and "isDraft": false in {path}, and restart the gateway."#)
    }

    fn how_to_disable(&self, _: &str, path: &Path) -> String {
        format!(r#"Set "enabled": false in {}."#, path.display())
    }
}

/// With its SQLite provider the gateway would never see a file.
fn require_file_storage(storage: &Path) -> Result<()> {
    let has = |name: &str| storage.join(name).exists();
    if has(DATABASE) && !has(JOBS) && !has("sessions") {
        return Err(Error::Refused(format!(
            "OpenClaw.NET keeps its data in {}, which refrain does not write to. Approve with \
             --to home, and give the saved file to the gateway's admin API.",
            storage.join(DATABASE).display()
        )));
    }
    Ok(())
}

pub fn job_entry(site: &Site<'_>, order: &Order<'_>, prompt: &str) -> Entry {
    let Order { draft, owner, .. } = order;
    let id = match draft.id.as_str() {
        "" => format!("refrain-{}", owner.proposal),
        id => id.to_owned(),
    };
    let delivery = site.delivery(order);
    let mut job = json!({
        "id": id,
        "name": draft.name,
        "enabled": false,
        "schedule": draft.schedule,
        "timezone": draft.timezone,
        "prompt": prompt,
        "responseMode": "default",
        "runOnStartup": false,
        "deliveryChannelId": delivery.as_ref().map_or(LOCAL_CHANNEL, |to| &to.channel),
        "deliveryRecipientId": delivery.as_ref().map(|to| &to.recipient),
        "tags": ["refrain"],
        "isDraft": true,
        "source": "refrain",
        "createdByLearningProposalId": owner.proposal,
        "retryPolicy": { "enabled": false, "maxRetries": 0 },
        "createdAtUtc": owner.timestamp(),
        "updatedAtUtc": owner.timestamp(),
    });
    if let Some(fields) = job.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    Entry {
        path: site.folder.join(JOBS).join(file_name(&id)),
        place: Place::Document(Document::new(Layout::Whole, "")),
        key: id,
        text: format!("{job:#}\n"),
        notes: Vec::new(),
    }
}

pub fn fact_entry(site: &Site<'_>, owner: Owner<'_>, fact: &Fact) -> Entry {
    let actor = fact.actor.as_str();
    let (channel, sender) = channel_and_sender(actor);
    let blank = json!({ "actorId": actor, "channelId": channel, "senderId": sender, "facts": [] });
    let entry = json!({
        "key": fact.key,
        "value": fact.value,
        "confidence": fact.confidence,
        "sourceSessionIds": fact.sessions,
        "updatedAtUtc": owner.timestamp(),
    });
    Entry {
        path: site.profile("profiles").join(file_name(actor)),
        place: Place::Document(Document::new(Layout::Facts, format!("{blank:#}\n"))),
        key: fact.value.clone(),
        text: indented(&entry, 2),
        notes: Vec::new(),
    }
}

/// The encoding also keeps every id inside its folder.
fn file_name(id: &str) -> String {
    let stem = match id.encode_utf16().count() {
        ..=LONGEST_ID => URL_SAFE_NO_PAD.encode(id),
        _ => URL_SAFE_NO_PAD.encode(Sha256::digest(id)),
    };
    stem + ".json"
}
