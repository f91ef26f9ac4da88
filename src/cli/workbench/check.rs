//! `rules check`.

use std::io::Write;

use serde_json::json;

use super::{Context, Exit, Folder};
use crate::Result;
use crate::cli::term;
use crate::rules::Source;
use crate::workbench::{self, Flaw};

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  refrain rules check my-rules
  refrain rules check my-rules --allow missing_language")]
pub struct Args {
    #[command(flatten)]
    folder: Folder,
    /// Let these pass: never_fires, unused_words, likely_slip, no_examples, no_remedy, missing_language
    #[arg(long, value_name = "FLAW", value_delimiter = ',')]
    allow: Vec<Flaw>,
}

pub fn run(args: Args, context: &mut Context) -> Result<Exit> {
    args.folder.activate(context);
    let source = match &context.rules {
        Some(folder) => Source::read(folder)?,
        None => Source::builtin(),
    };
    let mut findings = workbench::check(&source);
    findings.retain(|it| it.flaw == Flaw::Error || !args.allow.contains(&it.flaw));
    if context.json {
        context.print_json(&json!({ "passed": findings.is_empty(), "findings": findings }))?;
        return Ok(super::exit(findings.is_empty()));
    }
    for finding in &findings {
        writeln!(context.out, "{}\n", term::clean(&finding.render()))?;
    }
    let verdict = match findings.len() {
        0 => term::paint(term::GOOD, "nothing wrong"),
        count => term::paint(term::BAD, term::count(count, "finding")),
    };
    let files = term::count(source.own_files().count(), "file");
    writeln!(context.out, "Checked {files}: {verdict}.")?;
    Ok(super::exit(findings.is_empty()))
}
