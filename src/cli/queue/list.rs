//! `refrain list`.

use std::io::Write;

use unicode_width::UnicodeWidthStr;

use super::sheet::{next_steps, on, standing};
use crate::Result;
use crate::cli::term::{self, BOLD, DIM, paint};
use crate::cli::{Context, Exit};
use crate::propose::automation::Decision;
use crate::propose::model::{Kind, Proposal, Risk, Status};
use crate::queue::{Counts, Page, Query, Queue};

/// How many proposals a page has for a person, and for a program.
const SCREENFUL: usize = 20;
const JSON_PAGE: usize = 200;
/// The most columns that an id, a kind or an actor takes.
const WIDEST_CELL: usize = 22;

#[derive(Debug, clap::Args)]
pub struct Filters {
    /// Hide nothing: every status, suppressed and retired ones too, on one page
    #[arg(long)]
    all: bool,
    /// Only this kind: job, skill, profile or harness, or its name in JSON
    #[arg(long)]
    kind: Option<Kind>,
    /// Only this status: pending, approved, rejected or rolled_back [default: pending]
    #[arg(long)]
    status: Option<Status>,
    /// Only this risk: low, medium, high or critical
    #[arg(long)]
    risk: Option<Risk>,
    /// Only this decision: ready_draft, needs_review_draft, learning_only or suppressed
    #[arg(long)]
    decision: Option<Decision>,
    /// Only harness changes to this component
    #[arg(long, value_name = "NAME")]
    component: Option<String>,
    /// Only those with these words in the title, a wording, a tool or the actor
    #[arg(long, value_name = "WORDS")]
    search: Option<String>,
    /// Only approved jobs that nobody has switched on
    #[arg(long)]
    never_enabled: bool,
    /// How many to list [default: 20; 200 with --json; no limit with --all]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// How many of the best to pass over
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    offset: usize,
}

impl Filters {
    fn query(self, page: usize) -> Query {
        let is_open = self.all || self.never_enabled;
        let wants_hidden = self.all || self.decision == Some(Decision::Suppressed);
        Query {
            status: self.status.or((!is_open).then_some(Status::Pending)),
            hidden: (!wants_hidden).then_some(false),
            limit: self.limit.or((!self.all).then_some(page)),
            kind: self.kind,
            risk: self.risk,
            decision: self.decision,
            component: self.component,
            search: self.search,
            never_enabled: self.never_enabled,
            offset: self.offset,
        }
    }
}

pub fn run(filters: Filters, context: &mut Context) -> Result<Exit> {
    let queue = Queue::open_existing(context.home()?)?;
    let query = filters.query(if context.json { JSON_PAGE } else { SCREENFUL });
    if query.never_enabled {
        look_at_hosts(&queue, context)?;
    }
    let counts = queue.counts(&Query::default())?;
    require_known(query.kind.as_ref(), &counts)?;
    let page = queue.list(&query)?;
    if context.json {
        context.print_json(&page)?;
    } else if counts.total == 0 {
        writeln!(context.out, "There are no proposals yet.")?;
        next_steps(context, &[("learn".into(), "read your agents' logs")])?;
    } else {
        print_table(&mut context.out, &page.items)?;
        print_footer(context, &query, &page, &counts)?;
    }
    Ok(Exit::Done)
}

fn look_at_hosts(queue: &Queue, context: &Context) -> Result<()> {
    let (pack, batch) = (context.pack()?, queue.batch("refrain")?);
    let noticed = queue.review(&pack, "refrain").notice_changes(&batch)?;
    noticed.problems.iter().for_each(term::warning);
    batch.commit()
}

/// A kind that is neither refrain's nor in the queue is a slip of the hand.
pub fn require_known(kind: Option<&Kind>, counts: &Counts) -> Result<()> {
    match kind {
        Some(Kind::Foreign(name)) if !counts.by_kind.contains_key(name.as_str()) => {
            let known = Kind::OWN
                .map(|kind| format!("{} ({kind})", kind.label()))
                .join(", ");
            Err(crate::Error::Invalid(format!(
                "unknown kind `{name}`; use {known}"
            )))
        }
        _ => Ok(()),
    }
}

/// Prints proposals, one on each line, under a heading. Prints nothing for none.
pub fn print_table(out: &mut impl Write, proposals: &[Proposal]) -> Result<()> {
    let Some(first) = proposals.first() else {
        return Ok(());
    };
    let widest = |heading: &str, cell: fn(&Proposal) -> &str| {
        let widths = proposals.iter().map(|proposal| cell(proposal).width());
        widths.fold(heading.len(), usize::max).min(WIDEST_CELL)
    };
    let has_many_actors = proposals.iter().any(|it| it.actor_id != first.actor_id);
    let id = widest("ID", Proposal::short_id);
    let kind = widest("KIND", |it| it.kind.label());
    let state = widest("STATE", |it| standing(it).1);
    let who = (has_many_actors && term::width() >= 100).then(|| widest("WHO", |it| &it.actor_id));
    let who_cell = |text: &str| who.map_or(String::new(), |who| term::cell(text, who) + "  ");
    let heading = format!(
        "{:id$}  {:kind$}  {:state$}  SCORE  SEEN  {}",
        "ID",
        "KIND",
        "STATE",
        who_cell("WHO")
    );
    let room = term::width().saturating_sub(heading.len()).max(WIDEST_CELL);
    writeln!(out, "{}", paint(DIM, heading + "PROPOSAL"))?;
    for proposal in proposals {
        let (style, word) = standing(proposal);
        writeln!(
            out,
            "{}  {}  {}  {:>5}  {:>4}  {}{}",
            paint(BOLD, term::cell(proposal.short_id(), id)),
            term::cell(proposal.kind.label(), kind),
            paint(style, term::cell(word, state)),
            proposal.score().map_or("-".into(), |it| it.to_string()),
            proposal.repeated_count,
            paint(DIM, who_cell(&proposal.actor_id)),
            headline(proposal, room),
        )?;
    }
    Ok(())
}

/// The title, and a job's schedule if there is room for all of it.
fn headline(proposal: &Proposal, room: usize) -> String {
    let title = term::fit(&proposal.title, room);
    let preview = proposal.automation_suggestion_preview.as_ref();
    let timing = preview.and_then(|preview| preview.timing.as_ref());
    let when = timing.map(|timing| format!(" · {}", term::fit(&timing.words, room)));
    match when {
        Some(when)
            if proposal.automation_draft.is_some() && title.width() + when.width() <= room =>
        {
            title + paint(DIM, when).as_str()
        }
        _ => title,
    }
}

fn print_footer(context: &mut Context, query: &Query, page: &Page, counts: &Counts) -> Result<()> {
    let last = query.offset.saturating_add(page.items.len());
    let shown = match page.items.len() {
        0 if counts.waiting == 0 && query.status == Some(Status::Pending) => {
            "Nothing is waiting for review.".to_owned()
        }
        0 => "No proposal matches.".to_owned(),
        all if all == page.total => format!("\n{}.", term::count(all, "proposal")),
        _ => format!("\n{} to {last} of {}.", query.offset + 1, page.total),
    };
    write!(context.out, "{shown}")?;
    if page.total < counts.total {
        let reviewed = counts.total - counts.waiting - counts.hidden;
        let parts = [
            (counts.waiting, "waiting"),
            (counts.hidden, "suppressed or retired"),
            (reviewed, "reviewed"),
        ];
        let parts = parts.iter().filter(|(number, _)| *number > 0);
        let parts: Vec<_> = parts
            .map(|(number, what)| format!("{number} {what}"))
            .collect();
        write!(
            context.out,
            " {}",
            paint(DIM, format!("In all: {}.", parts.join(", ")))
        )?;
    }
    writeln!(context.out)?;

    let idle = format!(
        "{} approved, never switched on",
        term::count(counts.never_enabled, "job")
    );
    let more = format!("hide nothing; or add --offset {last} for the next page");
    let mut steps = Vec::new();
    steps.extend(
        page.items
            .first()
            .map(|best| (on("show", best), "see the first in full")),
    );
    if counts.waiting > 0 {
        steps.push(("review".into(), "go through those that wait"));
    }
    if !page.items.is_empty() && last < page.total {
        steps.push(("list --all".into(), &more));
    } else if page.total < counts.total {
        steps.push(("list --all".into(), "hide nothing"));
    }
    if counts.never_enabled > 0 && !query.never_enabled {
        steps.push(("list --never-enabled".into(), &idle));
    }
    next_steps(context, &steps)
}
