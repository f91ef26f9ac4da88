//! Reads the config file's keys, and reports all of its mistakes at once.

use std::path::{Path, PathBuf};

use smol_str::SmolStr;

use super::tree::{Branch, Node};
use super::{Config, HostSettings};
use crate::host::Host;
use crate::rules::nearest;
use crate::rules::written::{At, TextOr};
use crate::schedule::Zone;
use crate::{Error, Result, files};

const KEYS: [&str; 6] = ["host", "zone", "channel", "logs", "retention_days", "hosts"];
const HOST_KEYS: [&str; 7] = [
    "path",
    "skills",
    "profile",
    "command",
    "timeout_seconds",
    "channel",
    "zone",
];
/// What people write for a key before they have read the manual.
const OTHER_SPELLINGS: [(&str, &str); 5] = [
    ("default_host", "host"),
    ("timezone", "zone"),
    ("time_zone", "zone"),
    ("delivery_channel", "channel"),
    ("storage", "path"),
];

/// Sets in `config` what `text`, the content of `file`, says.
pub fn apply(config: &mut Config, file: &Path, text: &str) -> Result<()> {
    let Some(root) = files::parse_yaml::<Option<Node>>(file, text)? else {
        return Ok(());
    };
    let mut reader = Reader {
        config,
        mistakes: Vec::new(),
    };
    reader.read(&root);
    if reader.mistakes.is_empty() {
        return Ok(());
    }
    reader.mistakes.sort();
    let located = |(line, cause): &(usize, String)| format!("{}:{line}: {cause}", file.display());
    let report: Vec<_> = reader.mistakes.iter().map(located).collect();
    Err(Error::Invalid(report.join("\n")))
}

struct Reader<'c> {
    config: &'c mut Config,
    mistakes: Vec<(usize, String)>,
}

impl Reader<'_> {
    fn read(&mut self, root: &Node) {
        for (key, node) in self.known_entries(root, &KEYS) {
            match key {
                "host" => self.config.host = self.value(node, host).unwrap_or_default(),
                "zone" => self.config.zone = self.value(node, zone),
                "channel" => {
                    let channel = self.value(node, channel);
                    self.config.channel = channel.unwrap_or(self.config.channel.clone());
                }
                "logs" => self.config.logs = self.paths(node),
                "retention_days" => {
                    let days = self.value(node, count("days"));
                    self.config.retention_days = days.unwrap_or(self.config.retention_days);
                }
                _ => self.hosts(node),
            }
        }
    }

    fn hosts(&mut self, node: &Node) {
        for (name, node) in self.entries(node) {
            let settings = self.host_settings(node);
            let cause = match host(name) {
                Ok(host) if self.config.hosts.insert(host, settings).is_none() => continue,
                Ok(host) => format!("`{host}` is given twice"),
                Err(cause) => cause,
            };
            self.mistakes.push((name.place.line, cause));
        }
    }

    fn host_settings(&mut self, node: &Node) -> HostSettings {
        let mut settings = HostSettings::default();
        if let Some(TextOr::Text(_)) = node.value {
            settings.path = self.path(node);
            return settings;
        }
        for (key, node) in self.known_entries(node, &HOST_KEYS) {
            match key {
                "path" => settings.path = self.path(node),
                "skills" => settings.skills = self.path(node),
                "profile" => settings.profile = self.path(node),
                "command" => settings.command = self.command(node),
                "timeout_seconds" => settings.timeout_seconds = self.value(node, count("seconds")),
                "channel" => settings.channel = self.value(node, channel),
                _ => settings.zone = self.value(node, zone),
            }
        }
        settings
    }

    fn entries<'n>(&mut self, node: &'n Node) -> &'n [(At<String>, Node)] {
        match &node.value {
            Some(TextOr::Long(Branch::Map(entries))) => return &entries.0,
            Some(_) => (self.mistakes).push((node.place.line, "expected `key: value`".into())),
            None => {}
        }
        &[]
    }

    /// The entries of a map under their proper keys. Any other key is a mistake.
    fn known_entries<'n>(
        &mut self,
        node: &'n Node,
        keys: &[&'static str],
    ) -> Vec<(&'static str, &'n Node)> {
        let mut found: Vec<(&str, &Node)> = Vec::new();
        for (written, node) in self.entries(node) {
            let cause = match proper_key(written, keys) {
                Some(key) if found.iter().all(|(seen, _)| *seen != key) => {
                    found.push((key, node));
                    continue;
                }
                Some(key) => format!("`{key}` is given twice"),
                None => unknown("key", written, keys),
            };
            self.mistakes.push((written.place.line, cause));
        }
        found
    }

    fn value<T>(&mut self, node: &Node, parse: impl Fn(&str) -> Result<T, String>) -> Option<T> {
        let parsed = match node.value.as_ref()? {
            TextOr::Text(text) if text.trim().is_empty() => return None,
            TextOr::Text(text) => parse(text.trim()),
            TextOr::Long(_) => Err("expected one value here, not a list or a map".into()),
        };
        let line = node.place.line;
        (parsed.map_err(|cause| self.mistakes.push((line, cause)))).ok()
    }

    fn path(&mut self, node: &Node) -> Option<PathBuf> {
        let path = self.value(node, |text| Ok(PathBuf::from(text)))?;
        Some(self.config.resolve(&path, &self.config.home))
    }

    fn paths(&mut self, node: &Node) -> Vec<PathBuf> {
        match &node.value {
            Some(TextOr::Long(Branch::List(list))) => {
                list.iter().filter_map(|node| self.path(node)).collect()
            }
            _ => self.path(node).into_iter().collect(),
        }
    }

    /// A bare name is left for the system to find.
    fn command(&mut self, node: &Node) -> Option<PathBuf> {
        let program = self.value(node, |text| Ok(PathBuf::from(text)))?;
        match program.components().count() {
            1 => Some(program),
            _ => self.path(node),
        }
    }
}

fn proper_key(written: &str, keys: &[&'static str]) -> Option<&'static str> {
    let same = |key: &str| files::same_key(written, key);
    let respelled = OTHER_SPELLINGS.iter().find(|(other, _)| same(other));
    let is_meant = |key: &&str| same(key) || respelled.is_some_and(|(_, proper)| proper == key);
    keys.iter().copied().find(is_meant)
}

fn unknown(what: &str, written: &str, known: &[&str]) -> String {
    match nearest(written, known.iter().copied()) {
        Some(near) => format!("unknown {what} `{written}`; did you mean `{near}`?"),
        None => format!("unknown {what} `{written}`; use {}", known.join(", ")),
    }
}

fn host(text: &str) -> Result<Host, String> {
    text.parse()
        .map_err(|_| unknown("host", text, &Host::ALL.map(Host::name)))
}

fn zone(text: &str) -> Result<Zone, String> {
    Zone::named(text).map_err(|unknown| unknown.to_string())
}

/// Channel names are lower case on every host. Recipients are not.
fn channel(text: &str) -> Result<SmolStr, String> {
    let (name, recipient) = text.split_at(text.find(':').unwrap_or(text.len()));
    if name.is_empty() || name.contains([' ', ',']) || text.contains(char::is_control) {
        return Err(format!(
            "`{text}` is not one channel; write it like `telegram` or `telegram:1001`"
        ));
    }
    Ok((name.to_lowercase() + recipient).into())
}

fn count(unit: &str) -> impl Fn(&str) -> Result<u32, String> {
    move |text| {
        let count = text.parse().ok().filter(|it| (1..=36_500).contains(it));
        count.ok_or_else(|| format!("`{text}` is not a whole number of {unit} from 1 to 36500"))
    }
}
