//! `rules` and `harness`.

mod check;
mod diff;
mod feedback;
mod fit;
mod harness;
mod pack;
mod test;

use std::io::Write;
use std::path::PathBuf;

use super::{Context, Exit};
use crate::Result;
use crate::propose::model::Proposal;
use crate::queue::{Query, Queue};
use crate::rules::Stage;
use crate::workbench::{self, FileKind};

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Start, check, test, replay and tune a rule pack
    #[command(subcommand)]
    Rules(Rules),
    /// Test this installation
    #[command(subcommand)]
    Harness(harness::Command),
}

#[derive(Debug, clap::Subcommand)]
pub enum Rules {
    /// Start an overlay with one rule, its tests and editor schemas
    Init {
        /// The folder to write it to
        dir: PathBuf,
        /// Copy the whole built-in pack instead, to stand alone
        #[arg(long)]
        full: bool,
    },
    /// Show the active rules, where they are written and what overrides them
    List(pack::ListArgs),
    /// Show what the rules of a stage can test and set
    Facts {
        /// A stage, such as gate, request or action
        stage: Stage,
    },
    /// Find mistakes, rules that can never fire, unused words and missing examples
    Check(check::Args),
    /// Run each rule's examples and the golden cases
    Test(test::Args),
    /// Keep a proposal as a golden case, with its secrets masked
    Save(feedback::SaveArgs),
    /// Replay the store, logs or cases under two packs, and show the decisions that flip
    Diff(diff::Args),
    /// Count how often each rule fired and decided, and what operators then did
    Stats {
        /// Also list the rules that are in no proposal's trace
        #[arg(long)]
        all: bool,
    },
    /// Fit weights and thresholds to operators' reviews, and file the result for review
    Tune {
        /// Show the result, and file nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Fit cues to requests whose side effects are marked, and print them as a rule file
    Fit(fit::Args),
    /// Print the JSON Schema of a pack's files
    Schema {
        /// `rules` for rule files, or `tests` for golden files
        #[arg(default_value = "rules")]
        kind: FileKind,
    },
}

/// A pack's folder, given without `--rules`.
#[derive(Debug, clap::Args)]
struct Folder {
    /// The pack or overlay [default: that of --rules, else the built-in pack]
    #[arg(value_name = "DIR")]
    dir: Option<PathBuf>,
}

impl Folder {
    fn activate(self, context: &mut Context) {
        context.rules = self.dir.or(context.rules.take());
    }
}

pub fn run(command: Command, context: &mut Context) -> Result<Exit> {
    let rules = match command {
        Command::Harness(command) => return harness::run(command, context),
        Command::Rules(rules) => rules,
    };
    match rules {
        Rules::Init { dir, full } => pack::init(&dir, full, context),
        Rules::List(args) => pack::list(&args, context),
        Rules::Facts { stage } => pack::facts(stage, context),
        Rules::Check(args) => check::run(args, context),
        Rules::Test(args) => test::run(args, context),
        Rules::Save(args) => feedback::save(&args, context),
        Rules::Diff(args) => diff::run(&args, context),
        Rules::Stats { all } => feedback::stats(all, context),
        Rules::Tune { dry_run } => feedback::tune(dry_run, context),
        Rules::Fit(args) => fit::run(&args, context),
        Rules::Schema { kind } => {
            writeln!(context.out, "{:#}", workbench::schema(kind))?;
            Ok(Exit::Done)
        }
    }
}

/// Every proposal in the store.
fn stored(context: &Context) -> Result<Vec<Proposal>> {
    let queue = Queue::open_existing(context.home()?)?;
    Ok(queue.list(&Query::default())?.items)
}

fn exit(passed: bool) -> Exit {
    if passed { Exit::Done } else { Exit::Found }
}
