//! `refrain show`: what was observed, what is proposed, what to check, and what would change.

use std::io::Write;

use anstyle::{AnsiColor, Style};
use chrono::{DateTime, FixedOffset};
use serde_json::json;

use super::sheet::{Sheet, next_steps, on, standing};
use crate::cli::term::{self, BAD, BOLD, CAUTION, DIM, paint};
use crate::cli::{Context, Exit};
use crate::host::{Host, State};
use crate::propose::automation::{Decision, Job, Timing};
use crate::propose::harness::HarnessChange;
use crate::propose::model::{Kind, Proposal, Status};
use crate::queue::{Change, Queue};
use crate::rules::Pack;
use crate::schedule::Zone;
use crate::{Error, Result};

const MOST_WORDINGS: usize = 5;
const MOST_EVENTS: usize = 8;
const DAY_AND_TIME: &str = "%Y-%m-%d %H:%M";

/// A proposal, with what it takes to describe it.
pub struct Page<'a> {
    pub queue: &'a Queue,
    pub pack: &'a Pack,
    pub proposal: &'a Proposal,
    pub to: Option<Host>,
}

pub fn run(id: &str, to: Option<Host>, context: &mut Context) -> Result<Exit> {
    let queue = &Queue::open_existing(context.home()?)?;
    let proposal = &queue.get(id)?;
    if context.json {
        let mut document = json!(proposal);
        if document.get("history").is_none() {
            document["history"] = json!(queue.history(proposal)?);
        }
        context.print_json(&document)?;
        return Ok(Exit::Done);
    }
    let pack = &context.pack()?;
    Page {
        queue,
        pack,
        proposal,
        to,
    }
    .print(&mut context.out)?;
    next_steps(context, &steps(proposal, to))?;
    Ok(Exit::Done)
}

/// What an operator is likely to do with a proposal.
pub fn steps(proposal: &Proposal, to: Option<Host>) -> Vec<(String, &'static str)> {
    let step = |verb, purpose| (on(verb, proposal), purpose);
    let approve = on("approve", proposal)
        + to.map_or(String::new(), |to| format!(" --to {to}"))
            .as_str();
    let reject = step("reject", "turn it down");
    let explain = step("explain", "see why it was decided so");
    match (proposal.status, &proposal.kind) {
        (Status::Pending, Kind::Foreign(_)) => vec![reject],
        (Status::Approved, Kind::Foreign(_)) => Vec::new(),
        (Status::Pending, _) if proposal.decision() == Some(Decision::LearningOnly) => vec![
            step("edit", "repair it into a job"),
            step("approve", "accept it, with no job"),
            reject,
            explain,
        ],
        (Status::Pending, _) if proposal.blocks().next().is_some() => {
            vec![step("edit", "repair it"), reject, explain]
        }
        (Status::Pending, _) => vec![
            (approve, "accept it"),
            step("edit", "change it first"),
            reject,
            explain,
        ],
        (Status::Approved, _) => vec![step("edit", "change it"), step("rollback", "take it back")],
        _ => vec![step("reopen", "put it back in the queue")],
    }
}

impl Page<'_> {
    pub fn print(&self, out: &mut dyn Write) -> Result<()> {
        heading(out, self.proposal)?;
        let zone = self.queue.hosts()?.config().zone();
        let sheet = &mut Sheet::new(out);
        observed(sheet, self.proposal)?;
        self.content(sheet)?;
        findings(sheet, self.proposal)?;
        match self.proposal.status {
            Status::Pending => self.approval(sheet)?,
            _ => self.saved(sheet)?,
        }
        self.history(sheet, &zone)
    }

    fn content(&self, sheet: &mut Sheet<'_>) -> Result<()> {
        let proposal = self.proposal;
        if let Some(job) = proposal.job() {
            self.job(sheet, &job)?;
        }
        if proposal.kind == Kind::Skill {
            sheet.section("Skill");
            sheet.text(&proposal.skill_name)?;
            sheet.row("steps");
            sheet.text(&proposal.tool_sequence.join(" → "))?;
        }
        for fact in proposal.profile_update.iter().flat_map(|it| &it.facts) {
            sheet.section("Fact");
            sheet.text(&fact.value)?;
            sheet.row("about");
            sheet.text(&fact.key)?;
            sheet.row("replaces");
            sheet.text(fact.replaces.as_deref().unwrap_or_default())?;
        }
        (proposal.harness_evolution.iter()).try_for_each(|change| harness(sheet, change))
    }

    fn job(&self, sheet: &mut Sheet<'_>, job: &Job) -> Result<()> {
        let is_draft = self.proposal.automation_draft.is_some();
        sheet.section(if is_draft { "Job" } else { "Candidate" });
        sheet.text(&job.prompt)?;
        if !is_draft {
            return Ok(());
        }
        sheet.row("runs");
        // Worked out afresh: the stored runs were next when it was judged.
        let (now, language) = (chrono::Utc::now(), self.proposal.language());
        if let Some(timing) = Timing::of(self.pack, job, now, language) {
            let (words, monthly) = (&timing.words, timing.runs_per_month.round());
            sheet.text(&format!(
                "{words} · {} · {} · {monthly} runs a month",
                timing.timezone, job.schedule
            ))?;
            let runs = timing
                .next_runs
                .iter()
                .flat_map(|run| run.parse::<DateTime<FixedOffset>>());
            let runs: Vec<_> = runs
                .map(|run| run.format("%a %-d %b %H:%M").to_string())
                .collect();
            sheet.row("next");
            sheet.text(&runs.join(", "))?;
        } else {
            sheet.text(&job.schedule)?;
        }
        sheet.row("channel");
        sheet.text(&job.channel)?;
        refinements(sheet, self.proposal)
    }

    fn approval(&self, sheet: &mut Sheet<'_>) -> Result<()> {
        sheet.section("On approval");
        let proposal = self.proposal;
        match self.queue.review(self.pack, "").preview(proposal, self.to) {
            Ok(Some(change)) => diff(sheet, &change),
            Ok(None) if proposal.kind == Kind::Harness => sheet.text(
                "The decision is recorded, for you to apply by hand. No configuration is changed \
                 and no test is run.",
            ),
            Ok(None) => sheet.text("Your acceptance is recorded. No job is created."),
            Err(cause @ Error::Store(_)) => Err(cause),
            Err(cause) => {
                sheet.styled(CAUTION, &cause.to_string())?;
                skill_text(sheet, proposal)
            }
        }
    }

    fn saved(&self, sheet: &mut Sheet<'_>) -> Result<()> {
        skill_text(sheet, self.proposal)?;
        let state = self.queue.inspect(self.proposal);
        let (Some(receipt), Some(state)) = (&self.proposal.receipt, state.transpose()) else {
            return Ok(());
        };
        sheet.section("Saved");
        sheet.text(&format!("{} ({})", receipt.location, receipt.host))?;
        match (state, &receipt.how_to_enable) {
            (Ok(State::Enabled), _) => sheet.text("It is switched on."),
            (Ok(State::Absent), _) => sheet.styled(CAUTION, "It is no longer there."),
            (Ok(State::Edited), _) => sheet.styled(CAUTION, "It has been changed there since."),
            (Ok(State::AsSaved), Some(how)) => sheet.text(&format!("It is switched off. {how}")),
            (Ok(State::AsSaved), None) => Ok(()),
            (Err(cause), _) => sheet.styled(CAUTION, &cause.to_string()),
        }
    }

    fn history(&self, sheet: &mut Sheet<'_>, zone: &Zone) -> Result<()> {
        sheet.section("History");
        let events = self.queue.history(self.proposal)?;
        let earlier = events.len().saturating_sub(MOST_EVENTS);
        if earlier > 0 {
            sheet.styled(DIM, &format!("({earlier} earlier)"))?;
        }
        for event in &events[earlier..] {
            let at = zone.at(event.at).format(DAY_AND_TIME);
            let action = event.action.name().replace('_', " ");
            let colon = if event.note.is_empty() { "" } else { ": " };
            sheet.text(&format!(
                "{at}  {action} by {}{colon}{}",
                event.by, event.note
            ))?;
        }
        Ok(())
    }
}

pub fn heading(out: &mut dyn Write, proposal: &Proposal) -> Result<()> {
    let (style, state) = standing(proposal);
    let score = match proposal.score() {
        Some(score) => format!("score {score}"),
        None => format!("confidence {:.2}", proposal.confidence),
    };
    let (kind, risk) = (proposal.kind.label(), proposal.risk_level);
    let rest = format!(
        "· {kind} · {score} · {risk} risk · {} · revision {}",
        proposal.id, proposal.revision
    );
    writeln!(
        out,
        "{}",
        paint(BOLD, term::fit(&proposal.title, term::width()))
    )?;
    Ok(writeln!(
        out,
        "{} {}",
        paint(style, state),
        paint(DIM, term::clean(&rest))
    )?)
}

fn observed(sheet: &mut Sheet<'_>, proposal: &Proposal) -> Result<()> {
    let evidence = &proposal.evidence;
    sheet.section("Observed");
    sheet.text(match proposal.created_reason.as_str() {
        "" => &proposal.summary,
        reason => reason,
    })?;
    for wording in evidence.wordings.iter().take(MOST_WORDINGS) {
        let count = paint(DIM, format!("{:>3}×", wording.count));
        sheet.line(&format!(
            "{count} {}",
            term::fit(&wording.text, sheet.width - 5)
        ))?;
    }
    if let Some(more @ 1..) = evidence.wordings.len().checked_sub(MOST_WORDINGS) {
        sheet.styled(
            DIM,
            &format!("     and {}", term::count(more, "other wording")),
        )?;
    }
    if let (Some(preview), []) = (
        &proposal.automation_suggestion_preview,
        &evidence.wordings[..],
    ) {
        sheet.text(&format!("“{}”", preview.original_prompt))?;
    }
    sheet.row("from");
    let project = evidence
        .project
        .as_ref()
        .map_or(String::new(), |it| format!(", in {it}"));
    sheet.text(&format!("{}{project}", proposal.actor_id))?;
    if let (Some(first), Some(last)) = (evidence.asked_at.first(), evidence.asked_at.last()) {
        sheet.row("when");
        let [first, last] = [first, last].map(|at| at.format(DAY_AND_TIME).to_string());
        sheet.text(&if first == last {
            first
        } else {
            format!("{first} to {last}")
        })?;
    }
    sheet.row("grouped");
    (evidence.grouped_because.iter()).try_for_each(|why| sheet.text(why))?;
    sheet.row("retired");
    (proposal.retirement.iter()).try_for_each(|it| sheet.styled(CAUTION, &it.reason))
}

fn harness(sheet: &mut Sheet<'_>, change: &HarnessChange) -> Result<()> {
    use std::slice::from_ref as one;
    sheet.section("Change");
    sheet.text(&change.proposed_change)?;
    for (label, items) in [
        ("component", one(&change.component)),
        ("failure", one(&change.failure_mode)),
        ("expect", one(&change.predicted_improvement)),
        ("preserve", &change.invariants_to_preserve),
        ("test", &change.falsification_tests),
        ("regression", &change.regression_categories),
        ("evaluate", one(&change.evaluation_plan)),
        ("canary", one(&change.canary_plan)),
        ("roll back", one(&change.rollback_plan)),
    ] {
        sheet.row(label);
        match items {
            [only] => sheet.text(only)?,
            _ => items.iter().try_for_each(|item| sheet.bullet("·", item))?,
        }
    }
    Ok(())
}

/// A repaired prompt, which holds more than the operator typed.
pub fn repair(sheet: &mut Sheet<'_>, proposal: &Proposal) -> Result<()> {
    let Some(job) = proposal.job().filter(|_| proposal.is_repaired()) else {
        return Ok(());
    };
    sheet.section("Prompt");
    sheet.text(&job.prompt)?;
    refinements(sheet, proposal)
}

fn refinements(sheet: &mut Sheet<'_>, proposal: &Proposal) -> Result<()> {
    sheet.row("refined");
    let previews = proposal.automation_suggestion_preview.iter();
    (previews.flat_map(|it| &it.changes)).try_for_each(|change| sheet.bullet("·", change))
}

/// What blocks a proposal, and what to check in it.
pub fn findings(sheet: &mut Sheet<'_>, proposal: &Proposal) -> Result<()> {
    let issues = proposal
        .automation_quality
        .iter()
        .flat_map(|it| &it.blocking_issues);
    let blocks: Vec<_> = issues.chain(&proposal.validation_errors).collect();
    sheet.section("Blocked");
    for &reason in &blocks {
        sheet.bullet(&paint(BAD, "✗"), reason)?;
        if let Some(entry) = proposal.blocks().find(|entry| entry.reason() == reason) {
            let remedy = entry.remedy.as_deref().unwrap_or_default();
            sheet.bullet(" ", format!("{remedy} ({})", entry.rule).trim_start())?;
        }
    }
    sheet.section("Check first");
    let mut warnings = proposal
        .validation_warnings
        .iter()
        .filter(|it| !blocks.contains(it));
    warnings.try_for_each(|warning| sheet.bullet(&paint(CAUTION, "!"), warning))
}

/// A skill's text, for when no diff shows it.
fn skill_text(sheet: &mut Sheet<'_>, proposal: &Proposal) -> Result<()> {
    sheet.section("SKILL.md");
    sheet.text(&proposal.draft_content)
}

fn diff(sheet: &mut Sheet<'_>, change: &Change) -> Result<()> {
    let (host, path) = (change.host, change.path.display());
    sheet.text(&match &change.command {
        Some(command) => format!("Runs {command}"),
        None if change.is_new => format!("Creates {path} ({host})"),
        None => format!("Changes {path} ({host})"),
    })?;
    change
        .notes
        .iter()
        .try_for_each(|note| sheet.bullet(&paint(CAUTION, "!"), note))?;
    for line in change.diff.lines() {
        let (mark, text) = line.split_at_checked(1).unwrap_or_default();
        let style = match mark {
            "@" if change.is_new => continue,
            "@" => {
                sheet.styled(DIM, line)?;
                continue;
            }
            "+" => AnsiColor::Green.on_default(),
            "-" => AnsiColor::Red.on_default(),
            _ => Style::new(),
        };
        let mut pieces = term::wrap(text, sheet.width - 2).into_iter();
        sheet.line(&paint(
            style,
            format!("{mark} {}", pieces.next().unwrap_or_default()),
        ))?;
        pieces.try_for_each(|piece| sheet.line(&paint(style, format!("  {piece}"))))?;
    }
    Ok(())
}
