//! `refrain review`: the waiting proposals one at a time, with a key for each action.

use std::io::{self, IsTerminal, Write};

use console::{Key, Term};

use super::{act, editor, list, operator, show};
use crate::cli::term::{self, ACCENT, DIM, paint};
use crate::cli::{Context, Exit};
use crate::host::Host;
use crate::propose::model::{Kind, Proposal, Status};
use crate::queue::{Edits, Query, Queue, Review};
use crate::rules::Pack;
use crate::{Error, Result};

#[derive(Debug, Clone, Copy)]
enum Choice {
    Approve,
    Edit,
    Reject,
    Skip,
    Quit,
}

/// Each is chosen by its first letter.
const CHOICES: [(&str, Choice); 5] = [
    ("approve", Choice::Approve),
    ("edit", Choice::Edit),
    ("reject", Choice::Reject),
    ("skip", Choice::Skip),
    ("quit", Choice::Quit),
];

struct Walk<'a> {
    queue: &'a Queue,
    pack: &'a Pack,
    review: Review<'a>,
    to: Option<Host>,
    out: &'a mut dyn Write,
    approved: usize,
    rejected: usize,
    skipped: usize,
}

pub fn run(kind: Option<Kind>, to: Option<Host>, context: &mut Context) -> Result<Exit> {
    if context.json {
        return Err(Error::Invalid(
            "`review` is for people; a program can use `list`, `approve` and `reject`".into(),
        ));
    }
    let (queue, pack, by) = (
        Queue::open_existing(context.home()?)?,
        context.pack()?,
        operator(),
    );
    list::require_known(kind.as_ref(), &queue.counts(&Query::default())?)?;
    let mut walk = Walk {
        queue: &queue,
        pack: &pack,
        review: queue.review(&pack, &by),
        to,
        out: &mut context.out,
        approved: 0,
        rejected: 0,
        skipped: 0,
    };
    let waiting = walk.through(Query {
        kind,
        ..Query::waiting()
    })?;
    match (walk.approved, walk.rejected, waiting) {
        (0, 0, 0) => writeln!(context.out, "Nothing is waiting for review.")?,
        (approved, rejected, waiting) => writeln!(
            context.out,
            "\n{approved} approved, {rejected} rejected, {waiting} still waiting."
        )?,
    }
    Ok(Exit::Done)
}

impl Walk<'_> {
    /// Offers each proposal once, and gives how many are left waiting.
    fn through(&mut self, mut query: Query) -> Result<usize> {
        let mut offered = Vec::new();
        loop {
            // Edits and other operators move proposals about, so the place is found again.
            query.limit = Some(self.skipped + 1);
            let page = self.queue.list(&query)?;
            let Some(next) = page.items.into_iter().find(|it| !offered.contains(&it.id)) else {
                return Ok(page.total);
            };
            offered.push(next.id.clone());
            let total = page.total + self.approved + self.rejected;
            let place = format!("── {} of {total} ", offered.len());
            writeln!(
                self.out,
                "\n{}",
                paint(DIM, format!("{place:─<0$}", term::width()))
            )?;
            if !self.offer(next)? {
                return Ok(self.queue.counts(&query)?.total);
            }
        }
    }

    /// Asks until the proposal is dealt with. Says whether to go on.
    fn offer(&mut self, mut proposal: Proposal) -> Result<bool> {
        self.show(&proposal)?;
        loop {
            let review = self.review.expecting(Some(proposal.revision));
            let result = match self.choose()? {
                Choice::Quit => return Ok(false),
                Choice::Skip => {
                    self.skipped += 1;
                    return Ok(true);
                }
                Choice::Approve => review.approve(&proposal.id, &Edits::default(), self.to),
                Choice::Edit => editor::edit(review, &proposal),
                Choice::Reject => review.reject(&proposal.id, &self.ask_reason()?),
            };
            match result {
                Ok(reviewed) => act::report(self.out, &reviewed)?,
                Err(cause) => term::error(cause),
            }
            let now = self.queue.get(&proposal.id)?;
            match now.status {
                Status::Pending if now.revision == proposal.revision => continue,
                Status::Pending => {
                    proposal = now;
                    writeln!(self.out)?;
                    self.show(&proposal)?;
                    continue;
                }
                Status::Approved | Status::RolledBack => self.approved += 1,
                Status::Rejected => self.rejected += 1,
            }
            return Ok(true);
        }
    }

    fn show(&mut self, proposal: &Proposal) -> Result<()> {
        let (queue, pack, to) = (self.queue, self.pack, self.to);
        show::Page {
            queue,
            pack,
            proposal,
            to,
        }
        .print(self.out)
    }

    fn choose(&mut self) -> Result<Choice> {
        let keys =
            CHOICES.map(|(word, _)| format!("[{}]{}", paint(ACCENT, &word[..1]), &word[1..]));
        loop {
            self.prompt(&format!("\n{}  ", keys.join("  ")))?;
            let answer = read_answer()?.trim().to_lowercase();
            let chosen = CHOICES
                .iter()
                .find(|(word, _)| answer == word[..1] || answer == *word);
            writeln!(self.out, "{}", chosen.map_or("", |(word, _)| word))?;
            self.out.flush()?;
            if let Some(&(_, choice)) = chosen {
                return Ok(choice);
            }
        }
    }

    fn ask_reason(&mut self) -> Result<String> {
        self.prompt("Why? (Enter for no reason) ")?;
        let reason = read_line()?.unwrap_or_default();
        if !io::stdin().is_terminal() {
            writeln!(self.out)?;
        }
        Ok(reason)
    }

    fn prompt(&mut self, prompt: &str) -> Result<()> {
        write!(self.out, "{prompt}")?;
        Ok(self.out.flush()?)
    }
}

/// One key on a terminal, else one line. The end of the input means "quit".
fn read_answer() -> Result<String> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Ok(read_line()?.unwrap_or_else(|| "quit".into()));
    }
    Ok(
        match Term::stdout()
            .read_key_raw()
            .map_err(Error::at("the terminal"))?
        {
            Key::Escape | Key::CtrlC | Key::Char('\u{4}') => "quit".into(),
            Key::ArrowRight | Key::ArrowDown | Key::Char(' ') => "skip".into(),
            Key::Char(key) => key.into(),
            _ => String::new(),
        },
    )
}

fn read_line() -> Result<Option<String>> {
    let line = io::stdin().lines().next().transpose();
    line.map_err(Error::at("standard input"))
}
