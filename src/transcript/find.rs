//! Finds the files that may be logs, and stays out of those that hold credentials.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::{Format, Log, Problem};

/// Folders of dependencies, keys, and tool output that may quote a log.
const SKIPPED_FOLDERS: [&str; 8] = [
    ".git",
    "node_modules",
    ".ssh",
    "credentials",
    "secrets",
    "identity",
    "tool-results",
    "file-history",
];

/// A name with a dot must have one of these after it: archives add their own endings.
const KINDS: [&str; 9] = [
    "jsonl", "ndjson", "json", "db", "sqlite", "sqlite3", "zst", "log", "txt",
];

/// Parts of a name that mark a copy of another log, or a file of SQLite's own.
const COPIES: [&str; 4] = ["checkpoint", "trajectory", "bak", "lock"];

/// Words in the names of files that hold keys. A `.jsonl` file is a log whatever it is about.
const SENSITIVE: [&str; 15] = [
    "auth",
    "oauth",
    "credential",
    "credentials",
    "creds",
    "secret",
    "secrets",
    "token",
    "tokens",
    "key",
    "keys",
    "env",
    "config",
    "settings",
    "appsettings",
];

/// Agents' own config files, which hold API keys.
const CONFIGS: [&str; 3] = ["openclaw.json", "models.json", ".claude.json"];

/// Every file that is named in `paths` or may be a log under them, each once and in a stable
/// order, and the paths that could not be read. Links to folders are not followed.
pub fn find(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> (Vec<Log>, Vec<Problem>) {
    let (mut logs, mut problems) = (Vec::new(), Vec::new());
    for path in paths {
        let path = path.as_ref();
        match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => walk(path, &mut logs, &mut problems),
            Ok(metadata) => logs.push(Log::new(path.to_owned(), &metadata, true, logs.last())),
            Err(cause) => problems.push(Problem::new(path, cause)),
        }
    }
    let mut seen = HashSet::new();
    logs.retain(|log| seen.insert(log.path().to_owned()));
    // While Codex compresses a rollout both files exist, and the plain one is complete.
    logs.retain(|log| {
        let is_compressed = log.path().extension().is_some_and(|it| it == "zst");
        log.is_named() || !is_compressed || !seen.contains(&log.path().with_extension(""))
    });
    (logs, problems)
}

fn walk(folder: &Path, logs: &mut Vec<Log>, problems: &mut Vec<Problem>) {
    let is_wanted = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy().to_ascii_lowercase();
        match entry.file_type().is_dir() {
            _ if entry.depth() == 0 => true,
            true => !SKIPPED_FOLDERS.contains(&name.as_str()),
            false => may_be_log(&name),
        }
    };
    for entry in WalkDir::new(folder)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_wanted)
    {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            // A file that has just gone, or a link to nothing, is no loss.
            Ok(entry) => {
                let metadata = fs::metadata(entry.path())
                    .ok()
                    .filter(fs::Metadata::is_file);
                logs.extend(
                    metadata.map(|it| Log::new(entry.into_path(), &it, false, logs.last())),
                );
            }
            Err(error) => {
                let cause = error
                    .io_error()
                    .map_or(error.to_string(), ToString::to_string);
                problems.push(Problem::new(error.path().unwrap_or(folder), cause));
            }
        }
    }
}

fn may_be_log(name: &str) -> bool {
    let has_ending = |endings: &[&str]| name.split('.').skip(1).any(|it| endings.contains(&it));
    let mut words = name.split(|c: char| !c.is_ascii_alphabetic());
    let is_sensitive = words.any(|word| SENSITIVE.contains(&word))
        || CONFIGS.iter().any(|config| name.starts_with(config));
    (has_ending(&KINDS) || !name.contains('.'))
        && !has_ending(&COPIES)
        && (has_ending(&["jsonl", "ndjson"]) || !is_sensitive)
}

/// The logs of the agent that writes `format`, in its state folder. Only those that exist.
pub fn places_within(folder: &Path, format: Format) -> Vec<PathBuf> {
    let under = |folder: &Path, names: &[&str]| -> Vec<PathBuf> {
        let paths = names.iter().map(|name| folder.join(name));
        paths.filter(|path| path.exists()).collect()
    };
    let under_each = |parent: &str, names: &[&str]| -> Vec<PathBuf> {
        let children = WalkDir::new(folder.join(parent)).min_depth(1).max_depth(1);
        let children = children.sort_by_file_name().into_iter().flatten();
        children
            .flat_map(|child| under(child.path(), names))
            .collect()
    };
    match format {
        Format::ClaudeCode => under(folder, &["projects"]),
        Format::Codex => under(folder, &["sessions", "archived_sessions"]),
        Format::Openclaw | Format::OpenclawSqlite => {
            under_each("agents", &["agent/openclaw-agent.sqlite", "sessions"])
        }
        Format::OpenclawNet | Format::OpenclawNetSqlite | Format::OpenclawNetEvents => under(
            folder,
            &["sessions", "openclaw.db", "admin/runtime-events.jsonl"],
        ),
        Format::Hermes => [
            under(folder, &["state.db"]),
            under_each("profiles", &["state.db"]),
        ]
        .concat(),
        Format::Turns | Format::OpenaiMessages | Format::Chatgpt => Vec::new(),
    }
}
