//! `suggest` and `explain`.

mod batch;
mod draft;
mod why;

use std::io::{self, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::{Context, Exit, term};
use crate::propose::automation::{Judge, Verdict};
use crate::queue::Queue;
use crate::{Error, Result};

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Judge a request as if it had been repeated; stores nothing
    #[command(after_help = "Examples:
  refrain suggest \"check the Oslo forecast every weekday at 7am\"
  refrain suggest --batch requests.jsonl --json")]
    Suggest {
        /// The request
        #[arg(required_unless_present = "batch", conflicts_with = "batch")]
        text: Vec<String>,
        /// A file with a {"id", "text"} object on each line, or - for standard input
        #[arg(long, value_name = "FILE")]
        batch: Option<PathBuf>,
    },
    /// Say why a proposal or a request was decided as it was
    #[command(after_help = "Examples:
  refrain explain 3f2a
  refrain explain \"email the report to the client\"")]
    Explain {
        /// A proposal's id, or the start of one, or a request
        #[arg(required = true, value_name = "ID|TEXT")]
        subject: Vec<String>,
    },
}

/// A verdict as `--json` prints it.
#[derive(Serialize)]
struct Answer<'a, Id> {
    id: Id,
    #[serde(flatten)]
    verdict: &'a Verdict,
}

pub fn run(command: Command, context: &mut Context) -> Result<Exit> {
    let queue = Queue::open_existing(context.home()?)?;
    match command {
        Command::Suggest {
            batch: Some(path), ..
        } => with_judge(&queue, context, |judge, context| {
            batch::run(judge, &path, context)
        }),
        Command::Suggest { text, .. } => judge_one(&queue, &text.join(" "), draft::print, context),
        Command::Explain { subject } => explain(&queue, &subject.join(" "), context),
    }
}

/// Runs `work` with the judge of this home, which knows its zone and its jobs.
fn with_judge(
    queue: &Queue,
    context: &mut Context,
    work: impl FnOnce(&Judge<'_>, &mut Context) -> Result<Exit>,
) -> Result<Exit> {
    let pack = context.pack()?;
    let gates = queue.gates(&pack)?;
    let judge = gates.judge()?;
    gates.problems().iter().for_each(term::warning);
    work(&judge, context)
}

fn judge_one(
    queue: &Queue,
    text: &str,
    print: fn(&mut dyn Write, &Verdict) -> io::Result<()>,
    context: &mut Context,
) -> Result<Exit> {
    with_judge(queue, context, |judge, context| {
        let verdict = &judge.suggest(&text.into());
        match context.json {
            true => context.print_json(&Answer { id: "1", verdict })?,
            false => print(&mut context.out, verdict)?,
        }
        Ok(Exit::Done)
    })
}

fn explain(queue: &Queue, subject: &str, context: &mut Context) -> Result<Exit> {
    match queue.get(subject) {
        Ok(proposal) if context.json => context.print_json(&proposal)?,
        Ok(proposal) => why::print_proposal(&mut context.out, &proposal)?,
        Err(Error::NotFound(_)) if !looks_like_id(subject) => {
            return judge_one(queue, subject, why::print_verdict, context);
        }
        Err(error) => return Err(error),
    }
    Ok(Exit::Done)
}

/// A mistyped id should be an error, not be judged as a request.
fn looks_like_id(subject: &str) -> bool {
    let is_hex = subject.bytes().all(|byte| byte.is_ascii_hexdigit());
    subject.starts_with("lp_")
        || is_hex && subject.len() >= 4 && subject.bytes().any(|byte| byte.is_ascii_digit())
}
