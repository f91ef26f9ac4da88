//! The `explain` screen. It prints a decision's own record, and judges nothing again.

use std::io::{self, Write};

use crate::cli::term::{self, ACCENT, BAD, BOLD, CAUTION, DIM, GOOD, paint};
use crate::propose::automation::{Decision, Verdict};
use crate::propose::model::{Proposal, handle};
use crate::queue::learn::Sighting;
use crate::rules::{Outcome, PointsKind, TraceEntry};

const BAR_CELLS: usize = 10;
const WORDINGS_SHOWN: usize = 5;

/// A decision's name in its colour, filled to `columns`.
pub(super) fn badge(decision: Decision, columns: usize) -> String {
    let style = match decision {
        Decision::ReadyDraft => GOOD,
        Decision::NeedsReviewDraft => CAUTION,
        Decision::LearningOnly | Decision::Suppressed => BAD,
    };
    paint(style, format_args!("{:columns$}", decision.name()))
}

/// `text` wrapped to the screen, after `lead` and indented under it.
pub(super) fn hanging(out: &mut dyn Write, lead: &str, text: &str) -> io::Result<()> {
    for (number, line) in term::wrap(text, term::width() - lead.len())
        .iter()
        .enumerate()
    {
        let line = format!(
            "{:1$}{line}",
            if number == 0 { lead } else { "" },
            lead.len()
        );
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
}

pub(super) fn headline(out: &mut dyn Write, verdict: &Verdict) -> io::Result<()> {
    let request = term::fit(
        &verdict.automation_suggestion_preview.original_prompt,
        term::width() * 3,
    );
    let (decision, score) = (verdict.decision(), verdict.automation_quality.score);
    let meaning = match decision {
        Decision::ReadyDraft => "a disabled job that could be enabled as it is",
        Decision::NeedsReviewDraft => "a disabled job, with something to check first",
        Decision::LearningOnly => "a real task, but not one to run unattended",
        Decision::Suppressed => "nothing to automate",
    };
    hanging(out, "", &format!("“{request}”"))?;
    writeln!(
        out,
        "{}  score {score}  {}",
        badge(decision, 0),
        paint(DIM, meaning)
    )
}

pub(super) fn print_proposal(out: &mut dyn Write, proposal: &Proposal) -> io::Result<()> {
    let (id, kind, status) = (
        term::fit(proposal.short_id(), 40),
        &proposal.kind,
        proposal.status,
    );
    writeln!(
        out,
        "{}  {}",
        paint(BOLD, id),
        term::clean(&format!("{kind}, {status}"))
    )?;
    match proposal.verdict() {
        Some(verdict) => print_verdict(out, &verdict)?,
        None => {
            hanging(out, "", &format!("“{}”", proposal.title))?;
            let (validation, risk) = (proposal.validation_status, proposal.risk_level);
            writeln!(
                out,
                "validation {validation}, risk {risk}, confidence {:.2}",
                proposal.confidence
            )?;
            remedies(out, &proposal.trace, None)?;
            other_rules(out, &proposal.trace)?;
        }
    }
    writeln!(out, "\n{}", paint(BOLD, "What was observed"))?;
    hanging(out, "  ", &proposal.created_reason)?;
    let wordings = &proposal.evidence.wordings;
    for wording in wordings.iter().take(WORDINGS_SHOWN) {
        writeln!(
            out,
            "  {:>4}×  {}",
            wording.count,
            term::fit(&wording.text, term::width() - 9)
        )?;
    }
    if wordings.len() > WORDINGS_SHOWN {
        writeln!(
            out,
            "         and {}",
            term::count(wordings.len() - WORDINGS_SHOWN, "more wording")
        )?;
    }
    let retirement = proposal.retirement.iter().map(|it| &it.reason);
    for sentence in proposal.evidence.grouped_because.iter().chain(retirement) {
        hanging(out, "  ", sentence)?;
    }
    Ok(())
}

/// What the stored turns hold of a request.
pub(super) fn print_sighting(out: &mut dyn Write, seen: Option<&Sighting>) -> io::Result<()> {
    let Some(seen) = seen else { return Ok(()) };
    writeln!(out, "\n{}", paint(BOLD, "What was observed"))?;
    let standing = match (&seen.shortfall, &seen.proposal_id) {
        (_, Some(id)) => format!(
            "It counts towards a proposal: `refrain explain {:.8}`.",
            handle(id)
        ),
        (Some(shortfall), None) => format!("No proposal yet: {shortfall}."),
        (None, None) => "It is a habit, which the next `refrain learn` will file.".to_owned(),
    };
    hanging(out, "  ", &standing)?;
    let wording = term::fit(&seen.text, term::width() - 9);
    writeln!(out, "  {:>4}×  {wording}", seen.count)
}

pub(super) fn print_verdict(out: &mut dyn Write, verdict: &Verdict) -> io::Result<()> {
    headline(out, verdict)?;
    let decided_by = &verdict.automation_quality.decided_by;
    if let Some(decider) = verdict
        .trace
        .iter()
        .rfind(|entry| entry.rule == *decided_by)
    {
        writeln!(out, "\n{} {}", paint(BOLD, "Decided by"), citation(decider))?;
        if !decider.matched.is_empty() {
            writeln!(
                out,
                "  matched  {}",
                paint(CAUTION, term::fit(&decider.matched, term::width() - 11))
            )?;
        }
        let by_score = format!(
            "nothing blocks it, and this threshold is {}",
            decider.effect
        );
        hanging(
            out,
            "  because  ",
            decider.message.as_deref().unwrap_or(&by_score),
        )?;
    }
    remedies(out, &verdict.trace, Some(decided_by))?;
    scores(out, verdict)?;
    other_rules(out, &verdict.trace)
}

/// Each rule that holds the candidate back, with what would change its mind.
/// The reason of the rule that has been `explained` is not given again.
pub(super) fn remedies(
    out: &mut dyn Write,
    trace: &[TraceEntry],
    explained: Option<&str>,
) -> io::Result<()> {
    let strongest = trace.iter().filter_map(|entry| entry.outcome).max();
    // Until a block is lifted, lesser remarks would only distract.
    let least = strongest
        .filter(|&it| it >= Outcome::Block)
        .unwrap_or(Outcome::Warn);
    let mut objections = trace
        .iter()
        .filter(|entry| entry.outcome >= Some(least))
        .peekable();
    if objections.peek().is_some() {
        writeln!(out, "\n{}", paint(BOLD, "What would change the outcome"))?;
    }
    for entry in objections {
        let remedy = entry.remedy.as_deref().unwrap_or_default();
        match explained == Some(&entry.rule) && !remedy.is_empty() {
            true => hanging(out, "  - ", remedy)?,
            false => hanging(out, "  - ", &format!("{} {remedy}", entry.reason()))?,
        }
    }
    Ok(())
}

fn scores(out: &mut dyn Write, verdict: &Verdict) -> io::Result<()> {
    writeln!(out, "\n{}", paint(BOLD, "Scores, and their weights"))?;
    for dimension in &verdict.automation_quality.dimensions {
        let entries = || {
            let counts = |entry: &&TraceEntry| {
                entry
                    .points
                    .is_some_and(|it| it.dimension == dimension.name)
            };
            verdict.trace.iter().filter(counts)
        };
        let is_start =
            |entry: &&TraceEntry| entry.points.is_some_and(|it| it.kind == PointsKind::Score);
        let filled = (usize::from(dimension.score.min(100)) * BAR_CELLS + 50) / 100;
        let bar = [
            "█".repeat(filled),
            paint(DIM, "░".repeat(BAR_CELLS - filled)),
        ]
        .concat();
        let weight = dimension
            .weight
            .map(|it| format!("×{it}"))
            .unwrap_or_default();
        let source = entries().find(is_start).map(place).unwrap_or_default();
        let reason = term::cell(
            &dimension.reason,
            term::width().saturating_sub(60).clamp(20, 44),
        );
        let (name, score) = (dimension.name.name(), dimension.score);
        writeln!(
            out,
            "  {name:14} {bar} {score:>3} {weight:3} {reason} {source}"
        )?;
        for entry in entries().filter(|entry| !is_start(entry)) {
            let (effect, reason) = (term::fit(&entry.effect, 30), term::fit(entry.reason(), 50));
            writeln!(out, "    {effect}: {reason} {}", citation(entry))?;
        }
    }
    Ok(())
}

/// The rules that fired, besides those that only gave a score.
fn other_rules(out: &mut dyn Write, trace: &[TraceEntry]) -> io::Result<()> {
    let others = || {
        trace
            .iter()
            .filter(|entry| entry.points.is_none() || entry.outcome.is_some())
    };
    let Some(columns) = others().map(|entry| entry.rule.len().min(40)).max() else {
        return writeln!(
            out,
            "\nIt was not judged by refrain's rules, so it has no trace."
        );
    };
    writeln!(out, "\n{}", paint(BOLD, "Rules that fired"))?;
    for entry in others() {
        let rule = paint(ACCENT, term::cell(&entry.rule, columns));
        let matched = match entry.matched.as_str() {
            "" => String::new(),
            matched => format!("“{}” ", term::fit(matched, 24)),
        };
        let did = term::cell(
            &format!("{matched}→ {}", entry.effect),
            term::width().saturating_sub(columns + 32).max(20),
        );
        writeln!(out, "  {rule} {did} {}", place(entry))?;
    }
    Ok(())
}

fn citation(entry: &TraceEntry) -> String {
    format!(
        "{}  {}",
        paint(ACCENT, term::fit(&entry.rule, 60)),
        place(entry)
    )
}

fn place(entry: &TraceEntry) -> String {
    let layer = if entry.overlay { " (overlay)" } else { "" };
    paint(DIM, format_args!("{}{layer}", term::fit(&entry.source, 60)))
}
