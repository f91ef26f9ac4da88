//! `learn` and `forget`.

mod report;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;

use indicatif::ProgressBar;

use super::term::{self, count};
use super::turns::{STANDARD_INPUT, or_usual_logs};
use super::{Context, Exit};
use crate::Result;
use crate::host::Config;
use crate::queue::Queue;
use crate::queue::learn::{Progress, Remnant, Source, Subject};

const TICK: Duration = Duration::from_millis(120);

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Read logs, and bring the queue of proposals up to date
    #[command(after_help = "Examples:
  refrain learn                             Every agent that this machine has
  refrain learn ~/.claude/projects chat.jsonl
  gzip -dc old.jsonl.gz | refrain learn -")]
    Learn {
        /// Files or folders; `-` is standard input [default: the configured logs, else every
        /// known agent's]
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Erase what a person or a conversation said, and leave it out from now on
    #[command(after_help = "Examples:
  refrain forget --actor telegram:4711
  refrain forget --session 0198c2f1-5b1e-7c10-9d3a-4f6a8e2b7c55
  refrain forget --actor telegram:4711 --undo")]
    Forget {
        #[command(flatten)]
        whom: Whom,
        /// Let `learn` read it again
        #[arg(long)]
        undo: bool,
    },
}

#[derive(Debug, clap::Args)]
#[group(required = true, multiple = false)]
pub struct Whom {
    /// A person's actor id; `local` in logs that name nobody
    #[arg(long, value_name = "ID")]
    actor: Option<String>,
    /// A conversation's session id
    #[arg(long, value_name = "ID")]
    session: Option<String>,
}

pub fn run(command: Command, context: &mut Context) -> Result<Exit> {
    match command {
        Command::Learn { paths } => learn(paths, context),
        Command::Forget { whom, undo } => {
            let session = || Subject::Session(whom.session.unwrap_or_default());
            forget(
                &whom.actor.map_or_else(session, Subject::Actor),
                undo,
                context,
            )
        }
    }
}

fn learn(paths: Vec<PathBuf>, context: &mut Context) -> Result<Exit> {
    let (home, pack) = (context.home()?, context.pack()?);
    let source = |path: PathBuf| match path == Path::new("-") {
        true => Source::stream(STANDARD_INPUT, io::stdin()),
        false => Source::Path(path),
    };
    let mut paths = match or_usual_logs(paths, &Config::load(&home)?) {
        // Turns that were posted or piped in have no log to go back to.
        Err(_) if Queue::open_existing(&home)?.learner(&pack).has_turns()? => Vec::new(),
        paths => paths?,
    };
    paths.sort();
    paths.dedup();
    let queue = Queue::open(home)?;
    let (spinner, started) = (ProgressBar::new_spinner(), Once::new());
    let watcher = |progress| {
        started.call_once(|| spinner.enable_steady_tick(TICK));
        spinner.set_message(describe(progress));
    };
    let summary =
        (queue.learner(&pack).watched_by(&watcher)).learn(paths.into_iter().map(source).collect());
    spinner.finish_and_clear();
    let summary = summary?;
    summary.problems.iter().for_each(term::warning);
    summary.warnings.iter().for_each(term::warning);
    summary.unreadable.iter().for_each(term::error);
    match context.json {
        true => context.print_json(&summary)?,
        false => report::print(context, &queue, &pack, &summary)?,
    }
    Ok(if summary.unreadable.is_empty() {
        Exit::Done
    } else {
        Exit::BadInput
    })
}

fn describe(progress: Progress) -> String {
    match progress {
        Progress::Reading { done, logs, turns } => {
            format!(
                "Reading: {done} of {}, {}",
                count(logs, "log"),
                count(turns, "turn")
            )
        }
        Progress::Learning { actors: 1, .. } => "Looking for habits".to_owned(),
        Progress::Learning { done, actors } => {
            format!("Looking for habits: {done} of {actors} people")
        }
    }
}

fn forget(subject: &Subject, undo: bool, context: &mut Context) -> Result<Exit> {
    let (queue, pack) = (Queue::open(context.home()?)?, context.pack()?);
    let name = term::fit(&subject.to_string(), 200);
    if undo {
        queue.learner(&pack).stop_forgetting(subject)?;
        match context.json {
            true => context.print_json(subject)?,
            false => writeln!(context.out, "`learn` will read {name} again.")?,
        }
        return Ok(Exit::Done);
    }
    let forgotten = queue.learner(&pack).forget(subject)?;
    forgotten.warnings.iter().for_each(term::warning);
    let exit = match forgotten.warnings.is_empty() {
        true => Exit::Done,
        false => Exit::Found,
    };
    if context.json {
        return context.print_json(&forgotten).map(|()| exit);
    }
    writeln!(
        context.out,
        "Erased {}, {} and {} of {name}.",
        count(forgotten.turns, "turn"),
        count(forgotten.events, "runtime event"),
        count(forgotten.proposals, "proposal"),
    )?;
    let mut places = BTreeMap::<_, Vec<_>>::new();
    for remnant in &forgotten.left_in_place {
        places.entry(&remnant.location).or_default().push(remnant);
    }
    for (place, remnants) in places {
        let place = term::clean(place);
        writeln!(context.out, "What was approved is still in {place}:")?;
        for Remnant { kind, name, .. } in remnants {
            let line = format!("{}: {name}", kind.label());
            writeln!(context.out, "  {}", term::clean(&line))?;
        }
    }
    writeln!(
        context.out,
        "Logs and exports are untouched. `learn` and `import` leave it out until you run this with --undo."
    )?;
    Ok(exit)
}
