//! Golden files: finding them, reading them, and rewriting what they expect.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::bench::{Bench, Decided};
use super::case::{Case, CaseFile};
use super::suite::agrees;
use crate::rules::written::At;
use crate::rules::{Pack, Source, TESTS};
use crate::{Error, Result, files};

pub(super) const LIMIT_MIB: u64 = 16;

/// A file of cases.
#[derive(Debug)]
pub(super) struct Golden {
    pub path: PathBuf,
    pub text: String,
    pub cases: Vec<At<Case>>,
}

impl Golden {
    pub fn parse(path: PathBuf, text: String) -> Result<Self> {
        let file: Option<CaseFile> = files::parse_yaml(&path, &text)?;
        let cases = file.unwrap_or_default().cases;
        match cases
            .iter()
            .find_map(|it| Some((it.place.line, it.fault()?)))
        {
            Some((line, fault)) => Err(files::malformed(&path, line, &fault)),
            None => Ok(Self { path, text, cases }),
        }
    }

    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(path.to_owned(), files::read_text(path, LIMIT_MIB)?)
    }

    pub fn builtin() -> Result<Vec<Self>> {
        let files = Source::embedded_files().into_iter();
        let goldens = files.filter(|(path, _)| Path::new(path).starts_with(TESTS));
        (goldens.map(|(path, text)| Self::parse(Path::new("builtin").join(path), text.into())))
            .collect()
    }

    /// Those of the pack in `folder`.
    pub fn of_pack(folder: &Path) -> Result<Vec<Self>> {
        let tests = folder.join(TESTS);
        let mut goldens = Vec::new();
        if tests.is_dir() {
            for entry in WalkDir::new(tests).follow_links(true).sort_by_file_name() {
                let entry = entry.map_err(|error| Error::Invalid(error.to_string()))?;
                let is_hidden = entry.file_name().to_string_lossy().starts_with('.');
                if files::is_yaml(entry.path()) && !is_hidden {
                    goldens.push(Self::read(entry.path())?);
                }
            }
        }
        Ok(goldens)
    }
}

/// Rewrites each `expect` of a pack's golden files that is wrong or missing, and nothing
/// else in them. Gives each changed file, and how many of its cases changed.
pub fn update(pack: &Pack) -> Result<Vec<(PathBuf, usize)>> {
    let folder = pack.source().folder().ok_or_else(|| {
        Error::Invalid("the built-in pack cannot be changed: name a pack's folder".into())
    })?;
    let bench = Bench::new(pack)?;
    let mut changed = Vec::new();
    for golden in Golden::of_pack(folder)? {
        let mut lines: Vec<String> = golden.text.lines().map(str::to_owned).collect();
        let mut count = 0;
        // From the end, so that the lines of the cases before stay where they are.
        for case in golden.cases.iter().rev() {
            let actual = bench.run(case)?;
            if !case.expected().is_some_and(|it| agrees(&it, &actual)) {
                rewrite(&mut lines, case.place.line - 1, &expectation(&actual)).ok_or_else(
                    || files::malformed(&golden.path, case.place.line, ONE_KEY_A_LINE),
                )?;
                count += 1;
            }
        }
        if count > 0 {
            let text = Golden::parse(golden.path.clone(), lines.join("\n") + "\n")?.text;
            write_like(&golden.path, &text)?;
            changed.push((golden.path, count));
        }
    }
    Ok(changed)
}

const ONE_KEY_A_LINE: &str = "this case cannot be updated: write it with one key on each line";

/// Replaces a file's text, keeping its line ends.
pub(super) fn write_like(path: &Path, text: &str) -> Result<()> {
    match std::fs::read(path).is_ok_and(|bytes| bytes.contains(&b'\r')) {
        true => files::write(path, text.replace('\n', "\r\n")),
        false => files::write(path, text),
    }
}

/// The lines of `expect`, without indentation.
pub(super) fn expectation(actual: &[Decided]) -> Vec<String> {
    let scalar = |it: &Decided| {
        let quoted = serde_yaml::to_string(&it.to_string()).unwrap_or_default();
        quoted.trim_end().to_owned()
    };
    match actual {
        [] => vec!["expect: []".to_owned()],
        [one] if one.proposal.is_none() => {
            vec![format!("expect: {}", scalar(one))]
        }
        _ => (std::iter::once("expect:".to_owned()))
            .chain(actual.iter().map(|it| format!("  - {}", scalar(it))))
            .collect(),
    }
}

/// Puts `expect` into the case that starts at line `start`. `None` if that is written in braces.
fn rewrite(lines: &mut Vec<String>, start: usize, expect: &[String]) -> Option<()> {
    let margin = |line: &str| line.len() - line.trim_start().len();
    let column = lines[start].find(|c: char| c != ' ' && c != '-')?;
    if column == 0 || !lines[start][column..].starts_with(char::is_alphabetic) {
        return None;
    }
    // Where the value of the key on line `key` ends, or the case itself at a lesser `depth`.
    let end = |key: usize, depth: usize| {
        let content = (key + 1..lines.len())
            .filter(|&at| !lines[at].trim().is_empty() && !lines[at].trim().starts_with('#'));
        let within = |&at: &usize| {
            let margin = margin(&lines[at]);
            margin >= depth || margin == column && lines[at][column..].starts_with('-')
        };
        content.take_while(within).last().unwrap_or(key) + 1
    };
    let case_end = end(start, column);
    let is_key = |&at: &usize| {
        (at == start || margin(&lines[at]) == column)
            && (lines[at].get(column..)).is_some_and(|rest| rest.starts_with("expect:"))
    };
    let old = (start..case_end).find(is_key);
    let range = old.map_or(case_end..case_end, |key| key..end(key, column + 1));
    let mut new: Vec<_> = (expect.iter().map(|line| format!("{:column$}{line}", ""))).collect();
    if let Some(old) = old.map(|key| &lines[key]) {
        new[0].replace_range(..column, &old[..column]);
        let value = old.split(" #").next().unwrap_or_default().trim_end();
        new[0].push_str(old[value.len()..].trim_end());
    }
    lines.splice(range, new);
    Some(())
}
