//! Runs one review action, and says what came of it.

use std::io::Write;

use super::sheet::{Sheet, next_steps, on, standing};
use super::{Target, operator, show};
use crate::Result;
use crate::cli::term::{self, BOLD, CAUTION, DIM, GOOD, paint};
use crate::cli::{Context, Exit};
use crate::propose::model::{Kind, Proposal, Status};
use crate::queue::{Action, Event, Queue, Review, Reviewed};

pub fn run(
    target: &Target,
    context: &mut Context,
    action: impl FnOnce(Review<'_>) -> Result<Reviewed>,
) -> Result<Exit> {
    let (queue, pack) = (Queue::open_existing(context.home()?)?, context.pack()?);
    let reviewed = action(queue.review(&pack, &operator()).expecting(target.revision))?;
    conclude(context, &reviewed)
}

/// Ends a command with the proposal as JSON, or with what happened and what to type next.
pub fn conclude(context: &mut Context, reviewed: &Reviewed) -> Result<Exit> {
    let proposal = &reviewed.proposal;
    if context.json {
        context.print_json(proposal)?;
        return Ok(Exit::Done);
    }
    report(&mut context.out, reviewed)?;
    let steps = match proposal.status {
        Status::Pending => vec![
            (on("show", proposal), "see what approval would change"),
            (on("approve", proposal), "accept it"),
        ],
        Status::Approved => vec![(on("rollback", proposal), "take it back")],
        Status::Rejected | Status::RolledBack => show::steps(proposal, None),
    };
    next_steps(context, &steps)?;
    Ok(Exit::Done)
}

pub fn report(out: &mut dyn Write, reviewed: &Reviewed) -> Result<()> {
    let proposal = &reviewed.proposal;
    let id = paint(BOLD, term::clean(proposal.short_id()));
    let Some(last) = reviewed.events.last() else {
        let status = proposal.status.name().replace('_', " ");
        return Ok(writeln!(
            out,
            "Nothing to change: {id} is {status}, and as you asked."
        )?);
    };
    let done = paint(GOOD, verb(last));
    let title = term::fit(&proposal.title, term::width() - 24);
    writeln!(out, "{done} {id}  {title}")?;
    let sheet = &mut Sheet::new(out);
    for event in &reviewed.events {
        sheet.row(if event.action == Action::Edited {
            "changed"
        } else {
            ""
        });
        sheet.text(&event.note)?;
    }
    sheet.row("");
    (reviewed.notes.iter()).try_for_each(|note| sheet.bullet(&paint(CAUTION, "!"), note))?;
    match last.action {
        Action::Approved => after_approval(sheet, proposal),
        // The note names what was removed, and so is more than the reason if anything was.
        Action::RolledBack
            if last.note == proposal.rollback_reason.as_deref().unwrap_or_default() =>
        {
            sheet.row("");
            sheet.text("Recorded. refrain had saved nothing for it here, so no file was touched.")
        }
        Action::Edited => verdict(sheet, proposal),
        _ => Ok(()),
    }
}

fn verb(event: &Event) -> String {
    let name = event.action.name().replace('_', " ");
    name[..1].to_uppercase() + &name[1..]
}

fn after_approval(sheet: &mut Sheet<'_>, proposal: &Proposal) -> Result<()> {
    sheet.row("");
    match (&proposal.receipt, &proposal.kind) {
        (Some(receipt), _) => receipt.how_to_enable.iter().try_for_each(|how| {
            sheet.text(&format!("The job is switched off. {how}"))?;
            show::repair(sheet, proposal)?;
            // An operator may approve straight from the list, and is about to switch it on.
            show::findings(sheet, proposal)
        }),
        (None, Kind::Harness) => sheet.text("Recorded. The change is yours to make by hand."),
        (None, _) => sheet.text("Recorded. No job was created: this request is learning only."),
    }
}

/// What the gate makes of an edited proposal.
fn verdict(sheet: &mut Sheet<'_>, proposal: &Proposal) -> Result<()> {
    let (style, state) = standing(proposal);
    let score = match (proposal.score(), proposal.score_before_edits) {
        (Some(score), Some(before)) => format!(" · score {score}, {before} before any edit"),
        _ => format!(" · {} risk", proposal.risk_level),
    };
    sheet.row("now");
    sheet.line(&(paint(style, state) + paint(DIM, score).as_str()))?;
    show::repair(sheet, proposal)?;
    show::findings(sheet, proposal)
}
