//! Mistakes in a pack, each with its place and what to try.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::Serialize;

use super::PackFile;
use super::written::Place;

/// Everything that is wrong with a pack.
#[derive(Debug, Clone, thiserror::Error)]
pub struct PackError {
    /// In file and line order.
    pub mistakes: Vec<Mistake>,
}

/// One thing that is wrong with a pack.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Mistake {
    /// What is wrong.
    pub message: String,
    /// The file, as a path that can be opened.
    pub file: String,
    /// The line, from 1.
    pub line: usize,
    /// That line's text.
    pub snippet: String,
    /// The bytes of `snippet` that are at fault.
    pub underline: Range<usize>,
    /// What to try.
    pub hint: Option<String>,
}

impl Mistake {
    /// Underlines `culprit` where it next occurs from `place` on, or else the place itself.
    pub(crate) fn new(file: &PackFile, place: &Place, culprit: &str, message: String) -> Self {
        let text = &*file.text;
        let from = text.floor_char_boundary(place.bytes.start);
        let near = &text[from..text.floor_char_boundary(place.bytes.end + 2 * culprit.len() + 2)];
        let bytes = match near.find(culprit).filter(|_| !culprit.is_empty()) {
            Some(at) => from + at..from + at + culprit.len(),
            None => from..text.floor_char_boundary(place.bytes.end).max(from),
        };
        let line_start = text[..bytes.start].rfind('\n').map_or(0, |at| at + 1);
        let snippet = text[line_start..].lines().next().unwrap_or_default();
        let within = |at: usize| (at - line_start).min(snippet.len());
        Self {
            message,
            file: file.shown_path(),
            line: text[..line_start].matches('\n').count() + 1,
            snippet: snippet.to_owned(),
            underline: within(bytes.start)..within(bytes.end),
            hint: None,
        }
    }

    /// Adds what to try.
    pub(crate) fn hint(&mut self, hint: impl Into<String>) {
        self.hint = Some(hint.into());
    }

    /// Hints at the nearest of the `known` names, or lists them when they are few.
    pub(crate) fn suggest<'k>(&mut self, name: &str, known: impl IntoIterator<Item = &'k str>) {
        const FEW: usize = 40;
        let known: Vec<_> = known.into_iter().collect();
        self.hint = match nearest(name, known.iter().copied()) {
            Some(near) => Some(format!("did you mean `{near}`?")),
            None if (1..=FEW).contains(&known.len()) => {
                Some(format!("the choices are: {}", known.join(", ")))
            }
            None => None,
        };
    }

    /// The mistake as a compiler would show it, at the given level.
    pub(crate) fn render(&self, level: Level<'_>) -> String {
        let snippet = Snippet::source(&self.snippet)
            .line_start(self.line)
            .path(&self.file)
            .annotation(AnnotationKind::Primary.span(self.underline.clone()));
        let hint = self.hint.as_ref().map(|hint| Level::HELP.message(hint));
        let title = level.primary_title(&self.message);
        Renderer::plain().render(&[title.element(snippet).elements(hint)])
    }
}

/// The known name that `name` is most likely a slip for.
pub(crate) fn nearest<'k>(name: &str, known: impl IntoIterator<Item = &'k str>) -> Option<&'k str> {
    let name = name.to_lowercase();
    (known.into_iter())
        .map(|known| (strsim::damerau_levenshtein(&name, known), known))
        .filter(|&(distance, _)| distance <= name.chars().count().div_ceil(3))
        .min()
        .map(|(_, known)| known)
}

impl fmt::Display for PackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for mistake in &self.mistakes {
            writeln!(f, "{}\n", mistake.render(Level::ERROR))?;
        }
        match self.mistakes.len() {
            1 => write!(f, "The pack has 1 mistake."),
            count => write!(f, "The pack has {count} mistakes."),
        }
    }
}
