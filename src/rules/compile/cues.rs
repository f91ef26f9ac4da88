//! Compiles each file's `cues`: a line each, of points and one to three terms.

use smallvec::SmallVec;

use super::Compiler;
use crate::rules::cues::{Cue, Term};
use crate::rules::{Layer, PackFile};
use crate::text::fold;

const USUAL_LINE_BYTES: usize = 20;

impl Compiler<'_> {
    pub(super) fn compile_cues(&mut self) {
        for file in self.source.files() {
            let Some(lines) = &file.written.cues else {
                continue;
            };
            // A block's place is that of its first line with anything on it.
            let (first, lines) = (lines.place.line, lines.trim_start());
            let origin = self.source.origin(file, first);
            (self.pack.cues).start_block(origin, lines.len() / USUAL_LINE_BYTES);
            match file.layer {
                // The built-in cues are many, and in good order.
                Layer::Builtin => self.add_cues(file, first, lines),
                Layer::Own if is_as_written(file, first, lines) => {
                    let folded = Vec::from_iter(lines.lines().map(fold));
                    self.add_cues(file, first, &folded.join("\n"));
                }
                Layer::Own => self.refuse_cue(file, first),
            }
        }
    }

    fn add_cues(&mut self, file: &PackFile, first: usize, lines: &str) {
        for (index, line) in lines.lines().enumerate() {
            match parse(line) {
                Some((points, terms)) => self.pack.cues.set(Cue(&terms), points, index),
                None if line.trim().is_empty() || line.trim().starts_with('#') => {}
                None => self.refuse_cue(file, first + index),
            }
        }
    }

    fn refuse_cue(&mut self, file: &PackFile, line: usize) {
        let mistake = file.finding(line, "", "this cue cannot be read".into());
        self.mistakes.push_mut(mistake).hint(
            "under `cues: |`, each line is a whole number up to 32767 and one to three terms, \
             as in `+150 top_up the`",
        );
    }
}

/// Whether YAML has kept the lines apart, as it does only after `|`.
fn is_as_written(file: &PackFile, first: usize, lines: &str) -> bool {
    let written = file.text.lines().skip(first.saturating_sub(1));
    (lines.lines().zip(written)).all(|(read, written)| read.trim() == written.trim())
}

fn parse(line: &str) -> Option<(i16, SmallVec<[Term<'_>; Cue::MOST_TERMS]>)> {
    let mut fields = line.split_ascii_whitespace();
    let points = fields.next()?.parse().ok()?;
    let terms: SmallVec<_> = fields.map(Term::new).collect();
    ((1..=Cue::MOST_TERMS).contains(&terms.len())).then_some((points, terms))
}
