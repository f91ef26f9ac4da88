//! Judges a file of requests on every core, and prints the verdicts in the file's order.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;
use rayon::prelude::*;
use serde::Deserialize;
use serde_json::Value;

use super::{Answer, why};
use crate::cli::{Context, Exit, term};
use crate::propose::automation::Judge;
use crate::{Error, Result, files};

/// Lines that one thread judges at a time.
const LINES_A_TASK: usize = 64;
/// A task takes no more lines once it holds this much, so that long ones cannot fill the memory.
const BYTES_A_TASK: usize = 1 << 20;
/// Enough for the threads to finish a round together.
const TASKS_A_THREAD: usize = 8;
const LONGEST_LINE: usize = 16 << 20;

#[derive(Deserialize)]
struct Case<'a> {
    id: Option<Value>,
    #[serde(borrow)]
    text: Cow<'a, str>,
}

/// Some numbered lines, and what came of them. Reused from round to round.
#[derive(Default)]
struct Task {
    first_line: usize,
    input: Vec<u8>,
    output: Vec<u8>,
    mistakes: Vec<Error>,
}

pub(super) fn run(judge: &Judge<'_>, path: &Path, context: &mut Context) -> Result<Exit> {
    let source: Box<dyn Read> = match path == Path::new("-") {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(Error::at(path))?),
    };
    let mut lines = BufReader::new(DecodeReaderBytes::new(source));
    let round = || -> Vec<Task> {
        let tasks = TASKS_A_THREAD * rayon::current_num_threads();
        (0..tasks).map(|_| Task::default()).collect()
    };
    let (mut current, mut other) = (round(), round());
    let (mut lines_read, mut exit, json) = (0, Exit::Done, context.json);
    loop {
        // While one round is judged, the last one's verdicts go out and the next one's lines come in.
        let mut judged = Ok(());
        rayon::in_place_scope(|scope| -> Result<()> {
            scope.spawn(|_| {
                judged = (current.par_iter_mut()).try_for_each(|it| it.judge(judge, path, json));
            });
            for task in &mut other {
                context.out.write_all(&task.output)?;
                for mistake in task.mistakes.drain(..) {
                    term::warning(mistake);
                    exit = Exit::BadInput;
                }
                task.fill(&mut lines, &mut lines_read)
                    .map_err(Error::at(path))?;
            }
            Ok(())
        })?;
        judged?;
        if current[0].input.is_empty() && other[0].input.is_empty() {
            return Ok(exit);
        }
        std::mem::swap(&mut current, &mut other);
    }
}

impl Task {
    /// Takes the next lines, and counts them in `lines_read`.
    fn fill(&mut self, lines: &mut impl BufRead, lines_read: &mut usize) -> io::Result<()> {
        self.input.clear();
        self.first_line = *lines_read + 1;
        for _ in 0..LINES_A_TASK {
            match (lines.take(LONGEST_LINE as u64)).read_until(b'\n', &mut self.input)? {
                0 => break,
                LONGEST_LINE if !self.input.ends_with(b"\n") => {
                    lines.skip_until(b'\n')?;
                    self.input.push(b'\n');
                }
                _ => {}
            }
            *lines_read += 1;
            if self.input.len() >= BYTES_A_TASK {
                break;
            }
        }
        Ok(())
    }

    fn judge(&mut self, judge: &Judge<'_>, path: &Path, json: bool) -> io::Result<()> {
        self.output.clear();
        for (number, line) in (self.first_line..).zip(self.input.split(|&byte| byte == b'\n')) {
            if line.trim_ascii().is_empty() {
                continue;
            }
            let case: Case<'_> = match serde_json::from_slice(line) {
                Ok(case) => case,
                Err(_) if line.len() >= LONGEST_LINE => {
                    let cause = format!("the line is longer than {} MiB", LONGEST_LINE >> 20);
                    self.mistakes.push(files::malformed(path, number, &cause));
                    continue;
                }
                Err(error) => {
                    let cause = format!("each line must be {{\"id\": …, \"text\": …}}: {error}");
                    self.mistakes.push(files::malformed(path, number, &cause));
                    continue;
                }
            };
            let verdict = &judge.suggest(&(*case.text).into());
            let id = case.id.unwrap_or_else(|| number.to_string().into());
            if json {
                // The same bytes as from serde_json, which takes longer to write them than to decide.
                sonic_rs::to_writer(&mut self.output, &Answer { id, verdict })?;
                self.output.push(b'\n');
            } else {
                let id = id.as_str().map_or_else(|| id.to_string(), str::to_owned);
                let decision = why::badge(verdict.decision(), 18);
                let text = term::fit(&verdict.automation_suggestion_preview.original_prompt, 60);
                let score = verdict.automation_quality.score;
                writeln!(
                    self.output,
                    "{} {decision} {score:>3}  {text}",
                    term::cell(&id, 12)
                )?;
            }
        }
        Ok(())
    }
}
