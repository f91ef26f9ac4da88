//! `suggest` and `explain`.

mod batch;
mod draft;
mod why;

use std::path::PathBuf;

use serde::Serialize;

use super::{Context, Exit};
use crate::propose::automation::{Judge, Setting, Verdict};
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
    match command {
        Command::Suggest { text, batch } => {
            let pack = context.pack()?;
            let judge = Judge::new(&pack, Setting::here_and_now());
            match batch {
                Some(path) => batch::run(&judge, &path, context),
                None => suggest(&judge, &text.join(" "), context),
            }
        }
        Command::Explain { subject } => explain(&subject.join(" "), context),
    }
}

fn suggest(judge: &Judge<'_>, text: &str, context: &mut Context) -> Result<Exit> {
    let verdict = judge.suggest(&text.into());
    if context.json {
        context.print_json(&Answer {
            id: "1",
            verdict: &verdict,
        })?;
    } else {
        draft::print(&mut context.out, &verdict)?;
    }
    Ok(Exit::Done)
}

fn explain(subject: &str, context: &mut Context) -> Result<Exit> {
    let queue = Queue::open_existing(context.home()?)?;
    match queue.get(subject) {
        Ok(proposal) if context.json => context.print_json(&proposal)?,
        Ok(proposal) => why::print_proposal(&mut context.out, &proposal)?,
        Err(Error::NotFound(_)) if !looks_like_id(subject) => {
            let pack = context.pack()?;
            let verdict = Judge::new(&pack, Setting::here_and_now()).suggest(&subject.into());
            if context.json {
                context.print_json(&Answer {
                    id: "1",
                    verdict: &verdict,
                })?;
            } else {
                why::print_verdict(&mut context.out, &verdict)?;
            }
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
