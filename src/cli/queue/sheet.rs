//! The pieces that the review commands' screens share.

use std::io::Write;

use anstyle::Style;

use crate::Result;
use crate::cli::Context;
use crate::cli::term::{self, ACCENT, BAD, BOLD, CAUTION, DIM, GOOD, paint};
use crate::propose::automation::Decision;
use crate::propose::model::{Proposal, Status, Validation};

/// The columns that labels take.
const GUTTER: usize = 13;

/// Text under labels in a left margin.
pub struct Sheet<'o> {
    out: &'o mut dyn Write,
    /// The label that the next line gets.
    label: Option<String>,
    /// The columns beside the margin.
    pub width: usize,
}

impl<'o> Sheet<'o> {
    pub fn new(out: &'o mut dyn Write) -> Self {
        Self {
            out,
            label: None,
            width: term::width() - GUTTER,
        }
    }

    /// Starts a section, after a blank line. One that gets no lines leaves no trace.
    pub fn section(&mut self, label: &str) {
        self.label = Some(format!("\n{}", paint(BOLD, term::cell(label, GUTTER))));
    }

    /// Starts a row within a section.
    pub fn row(&mut self, label: &str) {
        self.label = Some(format!("  {}", paint(DIM, term::cell(label, GUTTER - 2))));
    }

    /// A line that is safe to print already.
    pub fn line(&mut self, line: &str) -> Result<()> {
        let margin = self.label.take().unwrap_or_else(|| " ".repeat(GUTTER));
        Ok(writeln!(
            self.out,
            "{}",
            format!("{margin}{line}").trim_end()
        )?)
    }

    /// Any text, wrapped.
    pub fn text(&mut self, text: &str) -> Result<()> {
        self.styled(Style::new(), text)
    }

    pub fn styled(&mut self, style: Style, text: &str) -> Result<()> {
        let lines = term::wrap(text, self.width);
        (lines.iter()).try_for_each(|line| self.line(&paint(style, line)))
    }

    /// Any text, wrapped after a mark of one column.
    pub fn bullet(&mut self, mark: &str, text: &str) -> Result<()> {
        for (index, line) in term::wrap(text, self.width - 2).iter().enumerate() {
            self.line(&format!("{} {line}", if index == 0 { mark } else { " " }))?;
        }
        Ok(())
    }
}

/// Where a proposal stands, in a word or two.
pub fn standing(proposal: &Proposal) -> (Style, &'static str) {
    let enabled = proposal.receipt.as_ref().and_then(|it| it.enabled_at_utc);
    match (proposal.status, proposal.decision()) {
        (Status::Approved, _) if enabled.is_some() => (GOOD, "enabled"),
        (Status::Approved, _) => (GOOD, "approved"),
        (Status::Rejected, _) => (DIM, "rejected"),
        (Status::RolledBack, _) => (DIM, "rolled back"),
        _ if proposal.retirement.is_some() => (DIM, "retired"),
        (_, Some(Decision::ReadyDraft)) => (GOOD, "ready"),
        (_, Some(Decision::NeedsReviewDraft)) => (CAUTION, "needs review"),
        (_, Some(Decision::LearningOnly)) => (Style::new(), "learning only"),
        (_, Some(Decision::Suppressed)) => (DIM, "suppressed"),
        (_, None) => match proposal.validation_status {
            Validation::Valid => (GOOD, "ready"),
            Validation::Warning | Validation::NotRun => (CAUTION, "needs review"),
            Validation::Error => (BAD, "blocked"),
        },
    }
}

/// Prints commands to type next, each with what it is for.
pub fn next_steps(context: &mut Context, steps: &[(String, &str)]) -> Result<()> {
    let typed = |(command, _): &(String, &str)| term::clean(&context.command(command)).into_owned();
    let commands: Vec<_> = steps.iter().map(typed).collect();
    let widest = (commands.iter().map(|it| console::measure_text_width(it))).max();
    let mut sheet = Sheet::new(&mut context.out);
    sheet.section("Next");
    for (command, (_, purpose)) in commands.iter().zip(steps) {
        let fill = " ".repeat(widest.unwrap_or(0) - console::measure_text_width(command));
        sheet.line(&format!(
            "{}{fill}  {}",
            paint(ACCENT, command),
            paint(DIM, purpose)
        ))?;
    }
    Ok(())
}

/// A command on a proposal, for [`next_steps`]. An imported id may hold anything.
pub fn on(verb: &str, proposal: &Proposal) -> String {
    let id = shlex::try_quote(proposal.short_id()).unwrap_or_default();
    format!("{verb} {id}")
}
