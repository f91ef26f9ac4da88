//! What `learn` tells a person: what it read, what it left out, and what is worth a look.

use std::io::Write;

use crate::Result;
use crate::cli::Context;
use crate::cli::queue::list::print_table;
use crate::cli::queue::sheet::{next_steps, on};
use crate::cli::term::{self, BOLD, DIM, count, paint};
use crate::propose::automation::Decision;
use crate::propose::model::{Proposal, Status, handle};
use crate::queue::learn::{LeftOut, Proposals, Summary};
use crate::queue::{Query, Queue};
use crate::rules::Pack;

/// How many of the best proposals are shown.
const SHOWN: usize = 12;
const SUPPRESSED_SHOWN: usize = 3;

pub fn print(context: &mut Context, queue: &Queue, pack: &Pack, summary: &Summary) -> Result<()> {
    if summary.logs.is_empty() && summary.unchanged_logs == 0 && !summary.unreadable.is_empty() {
        return Ok(());
    }
    let lines = [reading(summary)]
        .into_iter()
        .chain(left_out(&summary.left_out));
    for sentence in lines.chain(changes(&summary.proposals)) {
        say(context, &sentence)?;
    }
    let best = queue.list(&Query {
        limit: Some(SHOWN),
        ..Query::waiting()
    })?;
    let counts = queue.counts(&Query::default())?;
    let hidden = format!("also the {} suppressed or retired", counts.hidden);
    let mut steps = Vec::new();
    writeln!(context.out)?;
    match best.items.first() {
        Some(first) => {
            print_best(context, &best.items, best.total)?;
            print_suppressed(context, queue)?;
            steps.push((on("explain", first), "why the first was decided so"));
            steps.push(("review".into(), "approve or reject them, one by one"));
        }
        None => print_why_none(context, pack, summary, counts.total)?,
    }
    if counts.hidden > 0 {
        steps.push(("list --all".into(), &hidden));
    } else if best.total > SHOWN {
        steps.push(("list".into(), "see more of them"));
    } else if best.total == 0 {
        steps.push(("turns PATH".into(), "see what is read from a log"));
    }
    next_steps(context, &steps)
}

fn say(context: &mut Context, sentence: &str) -> Result<()> {
    Ok(writeln!(
        context.out,
        "{}",
        term::wrap(sentence, term::width()).join("\n")
    )?)
}

fn print_best(context: &mut Context, best: &[Proposal], total: usize) -> Result<()> {
    print_table(&mut context.out, best)?;
    if total > best.len() {
        writeln!(
            context.out,
            "{}",
            paint(DIM, format_args!("and {} more", total - best.len()))
        )?;
    }
    Ok(())
}

/// Names the first few repeated texts that hold no task, so that their absence is no mystery.
fn print_suppressed(context: &mut Context, queue: &Queue) -> Result<()> {
    let suppressed = queue.list(&Query {
        status: Some(Status::Pending),
        decision: Some(Decision::Suppressed),
        limit: Some(SUPPRESSED_SHOWN),
        ..Query::default()
    })?;
    let quote = |it: &Proposal| format!("“{}”", term::fit(&it.title, 24));
    let mut titles = Vec::from_iter(suppressed.items.iter().map(quote)).join(", ");
    if suppressed.total > SUPPRESSED_SHOWN {
        titles += &format!(" and {} more", suppressed.total - SUPPRESSED_SHOWN);
    }
    if suppressed.total > 0 {
        say(context, &format!("Repeated, but suppressed: {titles}"))?;
    }
    Ok(())
}

fn print_why_none(
    context: &mut Context,
    pack: &Pack,
    summary: &Summary,
    known: usize,
) -> Result<()> {
    let days = pack.setting("habit.min_days");
    let why = match summary.turns.stored {
        0 => "Nothing to propose: there is no turn that a person typed.".to_owned(),
        _ if known > 0 => {
            "Nothing waits for review: all that was found is reviewed, suppressed or retired."
                .to_owned()
        }
        _ => format!(
            "Nothing to propose yet: no request was made on {days} days, no workflow or failure \
             recurred, and no lasting preference was stated."
        ),
    };
    say(context, &why)?;
    if !summary.closest.is_empty() {
        writeln!(context.out, "\n{}", paint(BOLD, "What came closest"))?;
    }
    for miss in &summary.closest {
        let shortfall = term::fit(miss.shortfall.as_deref().unwrap_or_default(), 50);
        writeln!(
            context.out,
            "  “{}”  {}",
            term::fit(&miss.text, term::width() - 40),
            paint(DIM, shortfall)
        )?;
    }
    Ok(())
}

fn reading(summary: &Summary) -> String {
    let (turns, unchanged) = (&summary.turns, summary.unchanged_logs);
    let people = if turns.actors == 1 {
        "1 person".to_owned()
    } else {
        format!("{} people", turns.actors)
    };
    let stored = format!("{} from {people}", count(turns.stored, "typed turn"));
    let formats = Vec::from_iter(summary.logs.keys().copied()).join(", ");
    let logs = format!("{} ({formats})", count(summary.logs.values().sum(), "log"));
    let events = match turns.events {
        0 => String::new(),
        events => format!(", and {}", count(events, "runtime event")),
    };
    match (summary.logs.is_empty(), unchanged) {
        (true, 0) if turns.stored > 0 => format!("Found no log to read. Stored: {stored}."),
        (true, 0) => "Found nothing to read: the files are empty, or none is a log.".to_owned(),
        (true, _) => format!(
            "Nothing is new in {}. Stored: {stored}.",
            count(unchanged, "log")
        ),
        _ if turns.new == turns.stored => format!("Read {logs}: {stored}{events}."),
        _ => format!(
            "Read {logs}: {}{events}. Stored: {stored}.",
            count(turns.new, "new turn")
        ),
    }
}

/// "3 new, 1 updated", leaving out what there is none of.
fn tally<'a>(counts: impl IntoIterator<Item = (usize, &'a str)>) -> Option<String> {
    let some = counts.into_iter().filter(|&(number, _)| number > 0);
    let parts: Vec<_> = some
        .map(|(number, what)| format!("{number} {what}"))
        .collect();
    (!parts.is_empty()).then(|| parts.join(", "))
}

fn left_out(left_out: &LeftOut) -> Option<String> {
    let reasons = tally(
        left_out
            .machine
            .iter()
            .map(|(reason, &turns)| (turns, reason.as_str())),
    );
    let machine = format!("that no person typed ({})", reasons.unwrap_or_default());
    let turns = tally([
        (left_out.machine.values().sum(), machine.as_str()),
        (left_out.copies, "read before"),
        (left_out.forgotten, "forgotten"),
        (left_out.expired, "older than the retention period"),
    ])?;
    Some(format!("Turns left out: {turns}."))
}

fn changes(proposals: &Proposals) -> Vec<String> {
    let changed = tally([
        (proposals.new, "new"),
        (proposals.updated - proposals.retired, "updated"),
        (proposals.retired, "retired"),
        (proposals.withdrawn, "withdrawn"),
    ]);
    let mut sentences = Vec::from_iter(changed.map(|it| format!("Proposals: {it}.")));
    for (ids, what) in [
        (&proposals.enabled, "Switched on"),
        (&proposals.edited_after_approval, "Edited"),
    ] {
        let ids: Vec<_> = ids.iter().map(|id| format!("{:.8}", handle(id))).collect();
        sentences.extend(
            (!ids.is_empty()).then(|| format!("{what} since approval: {}.", ids.join(", "))),
        );
    }
    sentences
}
