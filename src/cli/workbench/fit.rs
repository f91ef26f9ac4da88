//! `rules fit`.

use std::io::Write;
use std::path::PathBuf;

use super::{Context, Exit};
use crate::cli::term;
use crate::{Result, workbench};

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Each line of a file is a request. Put « and » around the words that ask for a side effect,
or ‹ and › if the person approves it first:
  check the tank and «top it up» if it is low
  check the tank and say whether it needs topping up
  check the tank and ‹top it up› when I give the nod

Examples:
  refrain rules fit ours.txt --rules my-rules --to my-rules/cues.yaml"
)]
pub struct Args {
    /// Text files of marked requests, or .jsonl files of cases with `text` and `effect`
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// The rule file to write [default: standard output]
    #[arg(long, value_name = "FILE")]
    to: Option<PathBuf>,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Exit> {
    let fitted = workbench::fit(&*context.pack()?, &args.files)?;
    if let Some(path) = &args.to {
        fitted.save(path)?;
    }
    if context.json {
        context.print_json(&fitted)?;
        return Ok(Exit::Done);
    }
    if args.to.is_none() {
        write!(context.out, "{}", fitted.yaml)?;
    }
    term::note(format_args!(
        "Fitted {} to {}, {} with a side effect.",
        term::count(fitted.cues, "cue"),
        term::count(fitted.requests, "request"),
        fitted.acting,
    ));
    Ok(Exit::Done)
}
