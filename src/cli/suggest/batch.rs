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
/// Tasks between two writes. Their output stays in the processor's cache.
const TASKS_A_ROUND: usize = 8;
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
    let mut tasks: Vec<_> = (0..TASKS_A_ROUND).map(|_| Task::default()).collect();
    let (mut lines_read, mut exit, json) = (0, Exit::Done, context.json);
    loop {
        for task in &mut tasks {
            task.first_line = lines_read + 1;
            lines_read += task.fill(&mut lines).map_err(Error::at(path))?;
        }
        if tasks[0].input.is_empty() {
            return Ok(exit);
        }
        tasks
            .par_iter_mut()
            .try_for_each(|task| task.judge(judge, path, json))?;
        for task in &mut tasks {
            context.out.write_all(&task.output)?;
            for mistake in task.mistakes.drain(..) {
                term::warning(mistake);
                exit = Exit::BadInput;
            }
        }
    }
}

impl Task {
    /// Reads its next lines, and returns how many.
    fn fill(&mut self, lines: &mut impl BufRead) -> io::Result<usize> {
        self.input.clear();
        for count in 0..LINES_A_TASK {
            match (lines.take(LONGEST_LINE as u64)).read_until(b'\n', &mut self.input)? {
                0 => return Ok(count),
                LONGEST_LINE if !self.input.ends_with(b"\n") => {
                    lines.skip_until(b'\n')?;
                    self.input.push(b'\n');
                }
                _ => {}
            }
        }
        Ok(LINES_A_TASK)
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
                serde_json::to_writer(&mut self.output, &Answer { id, verdict })?;
                self.output.push(b'\n');
            } else {
                let id = id.as_str().map_or_else(|| id.to_string(), str::to_owned);
                let decision = why::badge(verdict.decision(), 18);
                let (score, text) = (verdict.automation_quality.score, term::fit(&case.text, 60));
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
