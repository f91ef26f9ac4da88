//! Reads requests whose side effects are marked: a line each, with `«…»` around each effect,
//! or `‹…›` if the person approves it first. A `.jsonl` file holds labelled cases instead.

use std::path::Path;

use serde::Deserialize;

use super::MAX_FILE_MIB;
use crate::{Result, files};

/// A request without its marks.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Marked {
    pub text: String,
    /// Where the words that ask for each side effect start and end.
    pub effects: Vec<(usize, usize)>,
    /// Whether nobody approves one of them.
    pub is_unapproved: bool,
}

/// A labelled case, whose effect is somewhere in its text.
#[derive(Deserialize)]
struct Case {
    text: String,
    effect: Option<Label>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Label {
    None,
    Confirmed,
    Unconfirmed,
}

/// The requests in a file. Blank lines are passed over, and so are cases with no `effect`.
pub fn read(path: &Path, longest: usize) -> Result<Vec<Marked>> {
    let has_cases = (path.extension()).is_some_and(|it| it.eq_ignore_ascii_case("jsonl"));
    let (text, mut requests) = (files::read_text(path, MAX_FILE_MIB)?, Vec::new());
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if line.len() > longest {
            let cause = format!("longer than {longest} bytes, the limit for a request");
            return Err(files::malformed(path, number, &cause));
        } else if line.is_empty() {
            continue;
        }
        requests.extend(match has_cases {
            true => (serde_json::from_str(line).map(Case::marked))
                .map_err(|error| files::bad_json(path, number, &error))?,
            false => Some(parse(line).map_err(|cause| files::malformed(path, number, cause))?),
        });
    }
    Ok(requests)
}

impl Case {
    fn marked(self) -> Option<Marked> {
        let label = self.effect?;
        Some(Marked {
            effects: Vec::from_iter((label != Label::None).then_some((0, self.text.len()))),
            is_unapproved: label == Label::Unconfirmed,
            text: self.text,
        })
    }
}

/// `\n` stands for a line break.
fn parse(line: &str) -> Result<Marked, &'static str> {
    let (mut text, mut effects, mut open) = (String::new(), Vec::new(), None);
    for character in line.replace("\\n", "\n").chars() {
        match (character, open) {
            ('«' | '‹', None) => open = Some((character, text.len())),
            ('«' | '‹', Some(_)) => return Err("a mark opens inside another: close the first"),
            ('»', Some(('«', start))) | ('›', Some(('‹', start))) => {
                if text[start..].trim().is_empty() {
                    return Err("there are no words between two marks");
                }
                effects.push((start, text.len()));
                open = None;
            }
            ('»' | '›', _) => return Err("a » has no « before it, or a › no ‹"),
            _ => text.push(character),
        }
    }
    match open {
        Some(_) => Err("a mark is never closed"),
        None => Ok(Marked {
            text,
            effects,
            is_unapproved: line.contains('«'),
        }),
    }
}
