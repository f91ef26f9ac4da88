//! `rules diff`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use super::{Context, Exit};
use crate::cli::term::{self, ACCENT, BAD, BOLD, DIM, GOOD, paint};
use crate::host::Config;
use crate::rules::Pack;
use crate::workbench::{Diff, Flip, Reception, Replay};
use crate::{Error, Result};

/// The most rows in Markdown. A comment on a pull request has a limited size.
const MOST_ROWS: usize = 200;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  refrain rules diff --rules my-rules                    The store, against the built-in pack
  refrain rules diff --rules my-rules ~/.claude/projects
  refrain rules diff --base old --rules new new --markdown    The golden cases of new")]
pub struct Args {
    /// Logs, golden files, a pack (for its golden files) or `suggest --batch` files [default: the store]
    paths: Vec<PathBuf>,
    /// The pack to compare with [default: the built-in pack]
    #[arg(long, value_name = "DIR")]
    base: Option<PathBuf>,
    /// Print Markdown, for a pull request
    #[arg(long)]
    markdown: bool,
    /// Exit with 1 if any decision flips
    #[arg(long)]
    check: bool,
}

pub fn run(args: &Args, context: &mut Context) -> Result<Exit> {
    let base = match (&args.base, &context.rules) {
        (Some(folder), _) => Arc::new(Pack::load(folder)?),
        (None, Some(_)) => Pack::builtin()?,
        (None, None) => return Err(Error::Invalid("name the changed pack with --rules".into())),
    };
    let (new, mut replay) = (context.pack()?, Replay::default());
    if args.paths.is_empty() {
        replay.add_proposals(&super::stored(context)?);
    }
    let (mut logs, mut problems) = (Vec::new(), Vec::new());
    for path in &args.paths {
        std::fs::metadata(path).map_err(Error::at(path))?;
        if !replay.add_cases(path)? {
            logs.push(path);
        }
    }
    if !logs.is_empty() {
        let zone = Config::load(context.home()?)?.zone();
        problems = replay.add_logs(&logs, zone, &super::stored(context)?);
        problems.iter().for_each(term::warning);
    }
    let diff = replay.diff(&base, &new)?;
    if diff.replayed == 0 {
        return Err(Error::Refused(
            "there is nothing to replay: run `refrain learn`, or name logs or a case file".into(),
        ));
    }
    match (context.json, args.markdown) {
        (true, _) => context.print_json(&diff)?,
        (_, true) => print_markdown(&mut context.out, &diff)?,
        _ => {
            diff.flips
                .iter()
                .try_for_each(|it| print_flip(&mut context.out, it))?;
            writeln!(context.out, "{}", summary(&diff))?;
        }
    }
    if problems.iter().any(|it| it.line.is_none()) {
        return Ok(Exit::BadInput);
    }
    Ok(super::exit(!args.check || diff.flips.is_empty()))
}

fn summary(diff: &Diff) -> String {
    let mut summary = format!(
        "{} of {} flipped.",
        diff.flips.len(),
        term::count(diff.replayed, "decision")
    );
    let suiting = |side| {
        diff.flips
            .iter()
            .filter(|it| it.suits_operator() == Some(side))
            .count()
    };
    if let (towards, against) = (suiting(true), suiting(false))
        && towards + against > 0
    {
        summary += &format!(
            " Of those reviewed, {towards} moved towards the operator and {against} away."
        );
    }
    summary
}

fn print_flip(out: &mut impl Write, flip: &Flip) -> io::Result<()> {
    let (text, place) = (
        term::fit(&flip.text, term::width() - 12),
        term::clean(&flip.place),
    );
    writeln!(out, "{}  {}", paint(BOLD, text), paint(DIM, place))?;
    let style = flip
        .suits_operator()
        .map_or(DIM, |suits| if suits { GOOD } else { BAD });
    let operator = flip
        .operator
        .map(|it| paint(style, format!("  operator: {it}")));
    writeln!(out, "  {}{}", flip.change(), operator.unwrap_or_default())?;
    if let Some(cause) = &flip.cause {
        let [rule, source, effect] =
            [&cause.rule, &cause.source, &cause.effect].map(|it| term::clean(it));
        writeln!(
            out,
            "  by {} ({effect})  {}",
            paint(ACCENT, rule),
            paint(DIM, source)
        )?;
    }
    writeln!(out)
}

fn print_markdown(out: &mut impl Write, diff: &Diff) -> io::Result<()> {
    writeln!(out, "### Rule changes\n\n{}", summary(diff))?;
    if !diff.flips.is_empty() {
        writeln!(
            out,
            "\n| Subject | Decision | Flipped by | Operator |\n|---|---|---|---|"
        )?;
    }
    for flip in diff.flips.iter().take(MOST_ROWS) {
        let cause = flip
            .cause
            .as_ref()
            .map(|it| format!("{} at {}", code(&it.rule), code(&it.source)));
        let (text, operator) = (code(&flip.text), flip.operator.map_or("", Reception::name));
        writeln!(
            out,
            "| {text} | {} | {} | {operator} |",
            flip.change(),
            cause.unwrap_or_default()
        )?;
    }
    match diff.flips.len().saturating_sub(MOST_ROWS) {
        0 => Ok(()),
        more => writeln!(out, "\nAnd {more} more."),
    }
}

/// `text` as a code span in a table, where it can make no link, mention, markup or cell.
fn code(text: &str) -> String {
    let text = term::fit(text, 120)
        .replace('`', "'")
        .replace('\\', "\\\\")
        .replace('|', "\\|");
    if text.is_empty() {
        text
    } else {
        format!("`{text}`")
    }
}
