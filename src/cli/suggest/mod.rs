//! `suggest` and `explain`.

mod batch;
mod draft;
mod why;

use std::path::PathBuf;

use serde::Serialize;

use super::{Context, Exit, term};
use crate::propose::automation::{Judge, Verdict};
use crate::queue::Queue;
use crate::queue::learn::Sighting;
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

/// A verdict on a text, and how often the stored turns have it.
#[derive(Serialize)]
struct Explanation<'a> {
    #[serde(flatten)]
    answer: Answer<'a, &'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seen: Option<&'a Sighting>,
}

pub fn run(command: Command, context: &mut Context) -> Result<Exit> {
    let queue = Queue::open_existing(context.home()?)?;
    match command {
        Command::Suggest {
            batch: Some(path), ..
        } => with_judge(&queue, context, |judge, context| {
            batch::run(judge, &path, context)
        }),
        Command::Suggest { text, .. } => suggest(&queue, &text.join(" "), context),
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

fn suggest(queue: &Queue, text: &str, context: &mut Context) -> Result<Exit> {
    with_judge(queue, context, |judge, context| {
        let verdict = &judge.suggest(&text.into());
        match context.json {
            true => context.print_json(&Answer { id: "1", verdict })?,
            false => draft::print(&mut context.out, verdict)?,
        }
        Ok(Exit::Done)
    })
}

fn explain(queue: &Queue, subject: &str, context: &mut Context) -> Result<Exit> {
    match queue.get(subject) {
        Ok(proposal) if context.json => context.print_json(&proposal)?,
        Ok(proposal) => why::print_proposal(&mut context.out, &proposal)?,
        Err(Error::NotFound(_)) if !looks_like_id(subject) => {
            return explain_text(queue, subject, context);
        }
        Err(error) => return Err(error),
    }
    Ok(Exit::Done)
}

/// Explains the proposal that `text` became. Failing that, says how often it was seen, and
/// what would become of it.
fn explain_text(queue: &Queue, text: &str, context: &mut Context) -> Result<Exit> {
    with_judge(queue, context, |judge, context| {
        let seen = queue.learner(judge.pack()).recall(text)?;
        if let Some(id) = seen.as_ref().and_then(|it| it.proposal_id.as_ref()) {
            let proposal = queue.get(id)?;
            let is_quoted = (proposal.evidence.wordings.iter()).any(|it| it.text == text.trim());
            // Other words, or other rules, could be decided otherwise.
            if is_quoted && proposal.rules_digest == *judge.pack().digest() {
                return explain(queue, id, context);
            }
        }
        let (verdict, seen) = (&judge.suggest(&text.into()), seen.as_ref());
        if context.json {
            let answer = Answer { id: "1", verdict };
            context.print_json(&Explanation { answer, seen })?;
        } else {
            why::print_verdict(&mut context.out, verdict)?;
            why::print_sighting(&mut context.out, seen)?;
        }
        Ok(Exit::Done)
    })
}

/// A mistyped id should be an error, not be judged as a request.
fn looks_like_id(subject: &str) -> bool {
    let hex = subject.bytes().filter(u8::is_ascii_hexdigit).count();
    // One wrong key is allowed for.
    let is_hex = hex >= 4 && subject.len() - hex <= 1 && !subject.contains(' ');
    subject.starts_with("lp_") || is_hex && subject.bytes().any(|byte| byte.is_ascii_digit())
}
