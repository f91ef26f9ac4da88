//! `config.yaml` in refrain's home: the default host, the zone, and where things are.
//!
//! The file and every key in it are optional.

mod read;
pub(super) mod tree;

use std::collections::BTreeMap;
use std::env;
use std::path::{self, Path, PathBuf};

use chrono::Utc;
use smol_str::SmolStr;

use super::Host;
use crate::propose::automation::Setting;
use crate::schedule::Zone;
use crate::transcript::{Format, places_within};
use crate::{Error, Result, files};

const FILE_NAMES: [&str; 2] = ["config.yaml", "config.yml"];
const LIMIT_MIB: u64 = 1;
const DEFAULT_RETENTION_DAYS: u32 = 365;

/// The channel of a job whose result stays with its scheduler.
pub const LOCAL_CHANNEL: &str = "cron";

/// What the operator has set, with defaults filled in.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Config {
    /// refrain's own folder.
    pub home: PathBuf,
    /// The person's folder, under which agents keep theirs.
    pub user: PathBuf,
    /// Where approved things go.
    pub host: Host,
    /// The person's time zone, if it is not the system's.
    pub zone: Option<Zone>,
    /// Where the results of new jobs go, as `CHANNEL` or `CHANNEL:RECIPIENT`.
    pub channel: SmolStr,
    /// The logs to read when none are named. Empty for every agent's usual place.
    pub logs: Vec<PathBuf>,
    /// How many days stored turns are kept.
    pub retention_days: u32,
    /// What differs from each host's defaults.
    pub hosts: BTreeMap<Host, HostSettings>,
}

/// What differs from one host's defaults.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct HostSettings {
    /// Its state folder. For OpenClaw.NET, its storage path.
    pub path: Option<PathBuf>,
    /// The folder that skills are installed in.
    pub skills: Option<PathBuf>,
    /// Its profile file, or its folder of profiles.
    pub profile: Option<PathBuf>,
    /// Its program, where refrain has to run it.
    pub command: Option<PathBuf>,
    /// How long that program may take.
    pub timeout_seconds: Option<u32>,
    /// Where its jobs deliver when a draft names no channel of its own.
    pub channel: Option<SmolStr>,
    /// The zone that its scheduler runs in, where jobs cannot have their own.
    pub zone: Option<Zone>,
}

impl Config {
    /// The configuration in `home`. Agents are looked for as they would look for
    /// themselves: by their environment variables, then in the person's folder.
    pub fn load(home: impl AsRef<Path>) -> Result<Self> {
        let user = dirs::home_dir().unwrap_or_else(|| home.as_ref().to_owned());
        let mut config = Self::load_for(home, user)?;
        for host in Host::ALL {
            let named = host.folder_variable().and_then(env::var_os);
            if let Some(folder) = named.filter(|folder| !folder.is_empty()) {
                let folder = config.resolve(folder.as_ref(), Path::new(""));
                let settings = config.hosts.entry(host).or_default();
                settings.path.get_or_insert(absolute(&folder)?);
            }
        }
        Ok(config)
    }

    /// The configuration in `home`, with agents looked for under `user` and nowhere else.
    pub fn load_for(home: impl AsRef<Path>, user: impl AsRef<Path>) -> Result<Self> {
        let mut config = Self {
            home: absolute(home.as_ref())?,
            user: absolute(user.as_ref())?,
            host: Host::Home,
            zone: None,
            channel: LOCAL_CHANNEL.into(),
            logs: Vec::new(),
            retention_days: DEFAULT_RETENTION_DAYS,
            hosts: BTreeMap::new(),
        };
        let candidates = FILE_NAMES.map(|name| config.home.join(name));
        if let Some(file) = candidates.iter().find(|file| file.exists()) {
            read::apply(&mut config, file, &files::read_text(file, LIMIT_MIB)?)?;
        }
        Ok(config)
    }

    /// The person's time zone.
    pub fn zone(&self) -> Zone {
        self.zone.clone().unwrap_or_else(Zone::system)
    }

    /// What is set for `host`.
    pub fn settings(&self, host: Host) -> HostSettings {
        self.hosts.get(&host).cloned().unwrap_or_default()
    }

    /// The state folder of `host`, which may not exist.
    pub fn folder(&self, host: Host) -> PathBuf {
        (self.settings(host).path).unwrap_or_else(|| host.default_folder(self))
    }

    /// Where the agents on this machine keep their logs. Only places that exist.
    pub fn agent_logs(&self) -> Vec<PathBuf> {
        let agents = [
            (Host::ClaudeCode, Format::ClaudeCode),
            (Host::Codex, Format::Codex),
            (Host::OpenClaw, Format::Openclaw),
            (Host::OpenClawNet, Format::OpenclawNet),
            (Host::Hermes, Format::Hermes),
        ];
        let places = |(host, format)| places_within(&self.folder(host), format);
        agents.into_iter().flat_map(places).collect()
    }

    /// `path` with `~` as the person's folder, and from `base` if it is relative.
    fn resolve(&self, path: &Path, base: &Path) -> PathBuf {
        match path.strip_prefix("~") {
            Ok(rest) => self.user.join(rest),
            Err(_) => base.join(path),
        }
    }
}

impl Setting {
    /// The present moment in the system's zone, with the default channel and no jobs.
    pub fn here_and_now() -> Self {
        Self {
            now: Utc::now(),
            zone: Zone::system(),
            channel: LOCAL_CHANNEL.into(),
            jobs: Vec::new(),
        }
    }
}

fn absolute(path: &Path) -> Result<PathBuf> {
    path::absolute(path).map_err(Error::at(path))
}
