//! Adds and removes one entry of a file, and leaves every other byte as it was.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use crate::{Error, Result, files};

const BOM: char = '\u{feff}';
/// How OpenClaw's line about the next bullet starts.
const BULLET_HEADER: &str = "<!-- observed:";

/// How a file holds its entries.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Layout {
    /// The file is the one entry.
    Whole,
    /// A JSON list `jobs`, found by `id`.
    Jobs,
    /// A JSON list `facts`, found by `value`.
    Facts,
    /// Lines of Markdown.
    Bullets,
    /// Text divided by lines that hold `§`.
    Sections,
}

/// A file's text, and where its entries are.
pub struct Outline<'t> {
    layout: Layout,
    text: &'t str,
    entries: Vec<Range<usize>>,
    /// What the entries are within: the inside of a list's brackets, or the text.
    body: Range<usize>,
    /// The list that a JSON object has yet to be given.
    missing_list: Option<&'static str>,
}

impl Layout {
    /// Finds the entries of `text`, the content of `path`.
    pub fn outline<'t>(self, path: &Path, text: &'t str) -> Result<Outline<'t>> {
        let start = text.len() - text.trim_start_matches(BOM).len();
        let mut outline = Outline {
            layout: self,
            text,
            entries: Vec::new(),
            body: start..text.trim_end_matches(['\r', '\n']).len().max(start),
            missing_list: None,
        };
        match self {
            Self::Whole => {
                outline.body = 0..text.len();
                outline
                    .entries
                    .extend((!text.is_empty()).then_some(0..text.len()));
            }
            Self::Jobs => outline.find_list(path, "jobs")?,
            Self::Facts => outline.find_list(path, "facts")?,
            Self::Bullets => outline.entries = outline.bullets(),
            Self::Sections => outline.entries = outline.sections(),
        }
        Ok(outline)
    }
}

impl<'t> Outline<'t> {
    /// The position of the last entry that `key` identifies.
    pub fn find(&self, key: &str) -> Option<usize> {
        let has = |entry: &str, field: &str| {
            serde_json::from_str::<Value>(entry).is_ok_and(|entry| entry[field] == key)
        };
        (0..self.entries.len()).rfind(|&index| {
            let entry = self.entry(index);
            match self.layout {
                Layout::Whole => true,
                Layout::Jobs => has(entry, "id"),
                Layout::Facts => has(entry, "value"),
                Layout::Sections => entry.trim() == key,
                Layout::Bullets => {
                    let line = entry.lines().last().unwrap_or_default().trim_end();
                    line.strip_prefix(['-', '*']).map(str::trim_start) == Some(key)
                }
            }
        })
    }

    pub fn entry(&self, index: usize) -> &'t str {
        &self.text[self.entries[index].clone()]
    }

    /// The text with `entry` after the last one.
    pub fn add(&self, entry: &str) -> String {
        let (separator, padding) = match self.layout {
            Layout::Jobs | Layout::Facts => (",\n    ", ("\n    ", "\n  ")),
            Layout::Sections => ("\n§\n", ("", "")),
            Layout::Whole | Layout::Bullets => ("\n", ("", "")),
        };
        let padded = format!("{}{entry}{}", padding.0, padding.1);
        match (self.entries.last(), self.missing_list) {
            (Some(last), _) => self.splice(last.end..last.end, &format!("{separator}{entry}")),
            (None, None) => self.splice(self.body.clone(), &padded),
            (None, Some(list)) => {
                let is_alone = self.text[self.body.end..].trim_start().starts_with('}');
                let comma = if is_alone { "\n" } else { "," };
                self.splice(
                    self.body.clone(),
                    &format!("\n  \"{list}\": [{padded}]{comma}"),
                )
            }
        }
    }

    pub fn replace(&self, index: usize, entry: &str) -> String {
        self.splice(self.entries[index].clone(), entry)
    }

    /// The text without an entry, and without the separator that [`Self::add`] gave it.
    pub fn remove(&self, index: usize) -> String {
        let entry = &self.entries[index];
        let span = match (self.entries[..index].last(), self.entries.get(index + 1)) {
            (Some(before), _) => before.end..entry.end,
            (None, Some(after)) => entry.start..after.start,
            (None, None) => self.body.clone(),
        };
        self.splice(span, "")
    }

    /// New lines end as the file's own do.
    fn splice(&self, span: Range<usize>, new: &str) -> String {
        let mut text = self.text.to_owned();
        if self.text.contains("\r\n") && !new.contains("\r\n") {
            text.replace_range(span, &new.replace('\n', "\r\n"));
        } else {
            text.replace_range(span, new);
        }
        text
    }

    fn span_of(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }

    fn find_list(&mut self, path: &Path, key: &'static str) -> Result<()> {
        let root = files::parse_json::<&RawValue>(path, self.text)?.get();
        let list = match serde_json::from_str::<BTreeMap<String, &RawValue>>(root) {
            Ok(fields) => fields.get(key).map(|list| list.get()),
            Err(_) => Some(root),
        };
        let Some(list) = list else {
            let inside = self.span_of(root).start + 1;
            (self.body, self.missing_list) = (inside..inside, Some(key));
            return Ok(());
        };
        let entries: Vec<&RawValue> = serde_json::from_str(list).map_err(|_| {
            let line = self.text[..self.span_of(list).start].matches('\n').count() + 1;
            Error::Invalid(format!(
                "{}:{line}: expected a list of {key}",
                path.display()
            ))
        })?;
        self.entries = (entries.iter().map(|entry| self.span_of(entry.get()))).collect();
        self.body = self.span_of(&list[1..list.len() - 1]);
        Ok(())
    }

    fn lines(&self) -> impl Iterator<Item = (&'t str, Range<usize>)> {
        let lines = self.text[self.body.clone()].lines();
        lines.map(|line| (line, self.span_of(line)))
    }

    fn bullets(&self) -> Vec<Range<usize>> {
        let (mut entries, mut after_header) = (Vec::<Range<usize>>::new(), false);
        for (line, span) in self.lines() {
            match entries.last_mut() {
                Some(header) if after_header && line.starts_with('-') => header.end = span.end,
                _ => entries.push(span),
            }
            after_header = line.starts_with(BULLET_HEADER);
        }
        entries
    }

    /// A `§` divides only where there is text on both sides of it.
    fn sections(&self) -> Vec<Range<usize>> {
        let (mut entries, mut is_open) = (Vec::<Range<usize>>::new(), false);
        let mut lines = self.lines().peekable();
        while let Some((line, span)) = lines.next() {
            let divides = is_open && line == "§" && lines.peek().is_some_and(|next| next.0 != "§");
            match entries.last_mut() {
                _ if divides => {}
                Some(section) if is_open => section.end = span.end,
                _ => entries.push(span),
            }
            is_open = !divides;
        }
        entries
    }
}
