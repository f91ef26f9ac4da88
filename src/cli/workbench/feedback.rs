//! `rules stats`, `tune` and `save`: what operators' reviews say about the rules.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;

use super::{Context, Exit};
use crate::Result;
use crate::cli::queue::operator;
use crate::cli::term::{self, ACCENT, BOLD, DIM, cell, paint};
use crate::propose::automation::Decision;
use crate::propose::model::{Status, Validation};
use crate::queue::Queue;
use crate::rules::Pack;
use crate::workbench::{self, Conclusion, Tally, Tuning};

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  refrain rules save 3f2a --rules my-rules
  refrain rules save 3f2a --rules my-rules --expect learning_only")]
pub struct SaveArgs {
    /// A proposal's id, or the start of one
    id: String,
    /// The decision that it should get [default: the one that it gets now]
    #[arg(long, value_name = "DECISION", value_parser = decision)]
    expect: Option<&'static str>,
    /// The golden file to add it to [default: tests/reviewed.yaml in the pack]
    #[arg(long, value_name = "FILE")]
    to: Option<PathBuf>,
}

fn decision(name: &str) -> Result<&'static str, String> {
    let validation = || name.parse().map(Validation::name);
    (name.parse().map(Decision::name)).or_else(|error| validation().map_err(|_| error))
}

pub fn save(args: &SaveArgs, context: &mut Context) -> Result<Exit> {
    let proposal = Queue::open_existing(context.home()?)?.get(&args.id)?;
    let saved = workbench::save(
        &*context.pack()?,
        &proposal,
        args.expect,
        args.to.as_deref(),
    )?;
    if context.json {
        context.print_json(&saved)?;
        return Ok(Exit::Done);
    }
    let (file, yaml) = (saved.file.display(), term::clean(&saved.yaml));
    writeln!(context.out, "Added to {file}:\n\n{yaml}")?;
    writeln!(
        context.out,
        "Secrets are masked, but names are not: read it before you commit it."
    )?;
    if saved.contradicts_review {
        writeln!(
            context.out,
            "It expects what the operator turned down. To hold the rules to the review, change `expect`."
        )?;
    }
    Ok(Exit::Done)
}

pub fn stats(all: bool, context: &mut Context) -> Result<Exit> {
    let stats = workbench::stats(&*context.pack()?, &super::stored(context)?);
    if context.json {
        context.print_json(&stats)?;
        return Ok(Exit::Done);
    }
    if stats.proposals == 0 {
        let learn = paint(ACCENT, context.command("learn"));
        writeln!(
            context.out,
            "There are no proposals to count. Start with: {learn}"
        )?;
        return Ok(Exit::Done);
    }
    let out = &mut context.out;
    let (shown, idle): (Vec<_>, Vec<_>) =
        stats.rules.into_iter().partition(|it| all || it.fired > 0);
    print_tallies(out, ["rule", "fired", "decided"], &shown)?;
    print_tallies(out, ["intent", "seen", "drafts"], &stats.intents)?;
    write!(
        out,
        "{}, {} reviewed.",
        term::count(stats.proposals, "proposal"),
        stats.reviewed
    )?;
    match idle.len() {
        0 => writeln!(out)?,
        idle => writeln!(
            out,
            " {} in no proposal's trace: --all lists them.",
            term::count(idle, "rule")
        )?,
    }
    Ok(Exit::Done)
}

fn print_tallies(
    out: &mut impl Write,
    [name, fired, decided]: [&str; 3],
    tallies: &[Tally],
) -> io::Result<()> {
    let columns = [fired, decided, "reviewed", "accepted", "edited", "rejected"];
    let columns = columns.map(|it| format!("{it:>9}")).concat();
    writeln!(out, "{}", paint(BOLD, format!("{name:34}{columns}  kept")))?;
    for it in tallies {
        let counts = [
            it.fired,
            it.decided,
            it.reviewed,
            it.accepted,
            it.edited,
            it.rejected,
        ];
        let counts = counts.map(|count| format!("{count:>9}")).concat();
        let kept = (100 * (it.accepted + it.edited)).checked_div(it.reviewed);
        let kept =
            kept.map(|share| format!("  {share}% {}", paint(DIM, format!("of {}", it.reviewed))));
        writeln!(
            out,
            "{}{counts}{}",
            cell(&it.name, 34),
            kept.unwrap_or_default()
        )?;
    }
    writeln!(out)
}

pub fn tune(dry_run: bool, context: &mut Context) -> Result<Exit> {
    let pack = context.pack()?;
    let tuning = workbench::tune(&pack, &super::stored(context)?)?;
    let filed = match tuning.proposal(&pack).filter(|_| !dry_run) {
        Some(proposal) => Some(Queue::open(context.home()?)?.file(proposal, &operator())?.0),
        None => None,
    };
    let exit = super::exit(tuning.conclusion != Conclusion::TooThin);
    if context.json {
        let mut report = json!(tuning);
        report["proposal"] = json!(filed);
        context.print_json(&report)?;
        return Ok(exit);
    }
    print_tuning(&mut context.out, &tuning, &pack)?;
    if let Some(proposal) = filed {
        let show = paint(
            ACCENT,
            context.command(&format!("show {}", proposal.short_id())),
        );
        match proposal.status {
            Status::Pending => {
                writeln!(context.out, "Filed for review; no pack was changed: {show}")?
            }
            status => writeln!(
                context.out,
                "This was filed before, and is {status}: {show}"
            )?,
        }
    }
    Ok(exit)
}

fn print_tuning(out: &mut impl Write, tuning: &Tuning, pack: &Pack) -> io::Result<()> {
    let Tuning {
        kept, turned_down, ..
    } = tuning;
    let reviews = term::count(kept + turned_down, "reviewed job");
    writeln!(
        out,
        "{reviews} that no rule blocks: {kept} kept, {turned_down} turned down."
    )?;
    if tuning.conclusion == Conclusion::TooThin {
        let [all, each] = ["tune.least_reviews", "tune.least_of_each"].map(|it| pack.setting(it));
        return writeln!(
            out,
            "That is too thin to tune on: it takes {all}, with {each} of each."
        );
    }
    for adjustment in &tuning.adjustments {
        writeln!(out, "  {}", paint(BOLD, adjustment))?;
    }
    for (name, it) in [
        ("searched on", tuning.training),
        ("held out", tuning.held_out),
    ] {
        let (before, after, reviews) = (it.before, it.after, it.reviews);
        writeln!(out, "Agreement on the {reviews} {name}: {before} → {after}")?;
    }
    match tuning.conclusion {
        Conclusion::Improved => {
            let flips = term::count(tuning.flips.len(), "reviewed decision");
            writeln!(out, "{flips} would flip.\n\n{}", term::clean(&tuning.patch))
        }
        Conclusion::NotConfirmed => writeln!(
            out,
            "On the held-out reviews that could be chance, so nothing is proposed."
        ),
        _ => writeln!(out, "No weights or thresholds do better than the pack's."),
    }
}
