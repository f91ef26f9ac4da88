//! What one agent runtime has to say about itself. All the rest is shared.

use std::path::{Path, PathBuf};

use chrono::SecondsFormat;
use serde_json::Value;

use super::config::{Config, LOCAL_CHANNEL};
use super::layout::Layout;
use super::receipt::{Document, Place};
use super::{Fact, Host, Owner};
use crate::Result;
use crate::propose::automation::AutomationDraft;
use crate::propose::model::digest;
use crate::rules::Pack;

/// What a draft's prompt tells the agent to reply when there is nothing to say.
pub const SILENCE: &str = "NO_REPLY";

/// The channels on which a sender's id is also the address of a private chat with them.
const DIRECT_CHANNELS: [&str; 5] = ["telegram", "whatsapp", "signal", "imessage", "sms"];

/// Where a runtime keeps things.
pub trait Runtime {
    /// The environment variable that moves its folder.
    fn folder_variable(&self) -> Option<&'static str> {
        None
    }

    fn default_folder(&self, config: &Config) -> PathBuf;

    /// The folders that it loads skills from. New ones go into the first.
    fn skill_folders(&self, site: &Site<'_>) -> Vec<PathBuf> {
        vec![site.folder.join("skills")]
    }

    /// Whether each person has a profile of their own, with a field for each fact's key.
    fn has_keyed_profiles(&self) -> bool {
        false
    }

    /// `fact` as an entry of its profile.
    fn fact(&self, site: &Site<'_>, owner: Owner<'_>, fact: &Fact) -> Result<Entry>;

    fn scheduler(&self) -> Option<&dyn Scheduler> {
        None
    }
}

/// The part of a runtime that runs jobs.
pub trait Scheduler {
    /// `draft` as a disabled job in its terms.
    fn job(&self, site: &Site<'_>, order: &Order<'_>) -> Result<Entry>;

    /// The files and folders that its jobs are in.
    fn job_sources(&self, folder: &Path) -> Vec<PathBuf>;

    /// Whether a JSON pointer into a job is to something that a person sets and a draft does
    /// not have.
    fn is_option(&self, pointer: &str) -> bool;

    /// How to switch on the job with this id, which is in `path`.
    fn how_to_enable(&self, id: &str, path: &Path) -> String;

    /// How to switch it off again.
    fn how_to_disable(&self, id: &str, path: &Path) -> String;
}

/// One host on this machine.
pub struct Site<'a> {
    pub host: Host,
    pub config: &'a Config,
    pub folder: PathBuf,
}

/// A job to be put into a host's terms.
pub struct Order<'a> {
    pub pack: &'a Pack,
    pub owner: Owner<'a>,
    pub draft: &'a AutomationDraft,
}

/// An item in a host's terms.
pub struct Entry {
    pub path: PathBuf,
    pub place: Place,
    pub key: String,
    pub text: String,
    pub notes: Vec<String>,
}

/// Where a job's result is sent.
pub struct Delivery {
    pub channel: String,
    pub recipient: Option<String>,
}

impl<'a> Site<'a> {
    pub fn new(config: &'a Config, host: Host) -> Self {
        Self {
            host,
            config,
            folder: config.folder(host),
        }
    }

    /// The folders that skills are loaded from. New ones go into the first.
    pub fn skill_folders(&self) -> Vec<PathBuf> {
        let chosen = self.config.settings(self.host).skills;
        let usual = self.host.runtime().skill_folders(self);
        chosen.into_iter().chain(usual).collect()
    }

    /// The configured profile, or `usual` within the host's folder.
    pub fn profile(&self, usual: &str) -> PathBuf {
        let chosen = self.config.settings(self.host).profile;
        chosen.unwrap_or_else(|| self.folder.join(usual))
    }

    /// Where the draft's result goes. `None` keeps it with the scheduler.
    pub fn delivery(&self, Order { draft, owner, .. }: &Order<'_>) -> Option<Delivery> {
        let is_local = |channel: &str| ["", LOCAL_CHANNEL, "local", "none"].contains(&channel);
        let drafted = &draft.delivery_channel_id;
        let is_default = is_local(drafted) || *drafted == self.config.channel;
        let own = self.config.settings(self.host).channel;
        let address = own.as_ref().filter(|_| is_default).unwrap_or(drafted);
        let reaches_asker = (owner.actor.split_once(':'))
            .is_some_and(|(channel, _)| DIRECT_CHANNELS.contains(&channel));
        // With no channel chosen, the answer belongs to the person who asked.
        let address = match address.as_str() {
            LOCAL_CHANNEL if reaches_asker && self.host != Host::Home => owner.actor,
            chosen => chosen,
        };
        let mut parts = address.splitn(2, ':').map(str::to_owned);
        Some(Delivery {
            channel: parts.next().filter(|channel| !is_local(channel))?,
            recipient: parts.next(),
        })
    }
}

impl Delivery {
    /// As `CHANNEL` or `CHANNEL:RECIPIENT`.
    pub fn address(self) -> String {
        match self.recipient {
            Some(recipient) => format!("{}:{recipient}", self.channel),
            None => self.channel,
        }
    }

    /// Tells the operator who will hear from a job.
    pub fn note(delivery: Option<Self>) -> String {
        match delivery {
            Some(to) => format!("Its results go to {}.", to.address()),
            None => "Its results are sent to nobody. To have them sent, edit its `channel`, as in \
                     `--set channel=telegram:1001`."
                .to_owned(),
        }
    }
}

impl Entry {
    /// `fact` in a text profile, which all who use the agent share.
    pub fn in_text(path: PathBuf, document: Document, fact: &Fact, text: String) -> Self {
        let note = format!(
            "The agent reads this file whoever it talks to. The fact was learnt from {}.",
            fact.actor
        );
        Self {
            path,
            place: Place::Document(document),
            key: fact.value.clone(),
            text,
            notes: Vec::from_iter((!fact.actor.is_empty()).then_some(note)),
        }
    }

    /// `fact` as a bullet at the end of a Markdown file.
    pub fn bullet(path: PathBuf, fact: &Fact) -> Self {
        let document = Document::new(Layout::Bullets, "\n");
        Self::in_text(path, document, fact, format!("- {}", fact.value))
    }
}

impl Owner<'_> {
    pub(super) fn timestamp(&self) -> String {
        self.at.to_rfc3339_opts(SecondsFormat::Secs, false)
    }
}

/// Whether a JSON pointer starts with any of `starts`.
pub fn is_under(pointer: &str, starts: &[&str]) -> bool {
    starts.iter().any(|start| pointer.starts_with(start))
}

/// `value` as indented JSON, for a place that is `depth` levels deep in its file.
pub fn indented(value: &Value, depth: usize) -> String {
    format!("{value:#}").replace('\n', &format!("\n{}", "  ".repeat(depth)))
}

/// A command as it would be typed into a POSIX shell.
pub fn quoted<'w>(words: impl IntoIterator<Item = &'w str>) -> String {
    let quoter = shlex::Quoter::new().allow_nul(true);
    quoter.join(words).unwrap_or_default()
}

/// Twelve hex digits that stand for `text`.
pub fn fingerprint(text: &str) -> String {
    digest(text)[..12].to_ascii_lowercase()
}
