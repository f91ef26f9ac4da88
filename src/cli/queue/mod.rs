//! The review commands.

mod act;
mod editor;
mod exchange;
pub mod list;
pub mod sheet;
mod show;
mod walk;

use std::path::PathBuf;

use super::{Context, Exit};
use crate::Result;
use crate::host::Host;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// List the proposals that wait for review, best first
    #[command(after_help = "Examples:
  refrain list
  refrain list --kind skill
  refrain list --search weather --all
  refrain list --never-enabled")]
    List(list::Filters),
    /// Show a proposal: its evidence, what to check, and what approval would change
    #[command(after_help = "Examples:
  refrain show 3f2a
  refrain show 3f2a --to hermes")]
    Show {
        /// A proposal's id, or the start of it
        id: String,
        #[command(flatten)]
        destination: Destination,
    },
    /// Go through the waiting proposals, with a key for each action
    #[command(after_help = "Examples:
  refrain review
  refrain review --kind job --to openclaw")]
    Review {
        /// Only this kind: job, skill, profile or harness
        #[arg(long)]
        kind: Option<crate::propose::model::Kind>,
        #[command(flatten)]
        destination: Destination,
    },
    /// Approve a proposal. A job is saved switched off
    #[command(after_help = "Examples:
  refrain approve 3f2a
  refrain approve 3f2a --to hermes
  refrain approve 3f2a --set schedule='30 8 * * 1-5' --set timezone=Europe/Berlin")]
    Approve {
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        changes: Changes,
        #[command(flatten)]
        destination: Destination,
    },
    /// Change a pending or approved proposal. It goes through the gate again
    #[command(after_help = "Without --set, the proposal opens in $VISUAL or $EDITOR.

Fields:
  job      name, prompt, schedule, timezone, channel
  skill    name, description, content
  profile  key, value
  harness  component, failureMode, proposedChange, predictedImprovement, invariantsToPreserve,
           falsificationTests, regressionCategories, evaluationPlan, canaryPlan, rollbackPlan

Examples:
  refrain edit 3f2a
  refrain edit 3f2a --set name='Morning digest' --dry-run")]
    Edit {
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        changes: Changes,
        /// Say what the gate makes of the change, and store nothing
        #[arg(long)]
        dry_run: bool,
    },
    /// Turn a proposal down. It does not come back unless it is reopened
    #[command(after_help = "Example:\n  refrain reject 3f2a --reason 'I do this by hand'")]
    Reject {
        #[command(flatten)]
        target: Target,
        /// Why, for the record
        #[arg(long, default_value = "", hide_default_value = true)]
        reason: String,
    },
    /// Take an approval back, and remove what it saved
    #[command(after_help = "Example:\n  refrain rollback 3f2a --reason 'too noisy'")]
    Rollback {
        #[command(flatten)]
        target: Target,
        /// Why, for the record
        #[arg(long, default_value = "", hide_default_value = true)]
        reason: String,
    },
    /// Put a rejected, rolled back or retired proposal back in the queue
    #[command(after_help = "Example:\n  refrain reopen 3f2a")]
    Reopen {
        #[command(flatten)]
        target: Target,
    },
    /// File a harness change by hand
    #[command(after_help = "Example:
  refrain propose change.yaml

with change.yaml (or JSON) such as:
  component: retrieval
  failureMode: Search returns deleted notes
  proposedChange: Drop a note from the index when it is deleted
  falsificationTests: [A deleted note is not found]
  rollbackPlan: Rebuild the index from the backup")]
    Propose {
        /// The change, in YAML or JSON
        file: PathBuf,
    },
    /// Read proposals in OpenClaw.NET's format. Nothing is applied
    #[command(after_help = "Example:\n  refrain import ~/.openclaw/config/memory")]
    Import {
        /// A folder with learning-proposals/*.json, that folder itself, or one such file
        dir: PathBuf,
    },
    /// Write every proposal in OpenClaw.NET's format
    #[command(after_help = "Example:\n  refrain export backup")]
    Export {
        /// The folder to write learning-proposals/*.json in
        dir: PathBuf,
    },
}

#[derive(Debug, clap::Args)]
pub struct Target {
    /// A proposal's id, or the start of it
    id: String,
    /// Refuse if the proposal is no longer at this revision, which `show` gives
    #[arg(long, value_name = "N")]
    revision: Option<u32>,
}

#[derive(Debug, clap::Args)]
pub struct Changes {
    /// Give a field a new value; `refrain edit --help` lists the fields
    #[arg(long, value_name = "FIELD=VALUE", value_parser = assignment)]
    set: Vec<(String, String)>,
}

#[derive(Debug, clap::Args)]
pub struct Destination {
    /// Where approval saves: home, openclaw, openclaw-net, hermes, claude-code or codex
    /// [default: the configured host, else home]
    #[arg(long, value_name = "HOST")]
    to: Option<Host>,
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (field, value) = text.split_once('=').ok_or("expected FIELD=VALUE")?;
    Ok((field.trim().to_owned(), value.to_owned()))
}

/// Who history credits: the name that the person is logged in under.
pub(super) fn operator() -> String {
    let mut names = ["USER", "USERNAME", "LOGNAME"].into_iter();
    let name = names.find_map(|it| std::env::var(it).ok().filter(|name| !name.is_empty()));
    name.unwrap_or_else(|| "operator".to_owned())
}

pub fn run(command: Command, context: &mut Context) -> Result<Exit> {
    match command {
        Command::List(filters) => list::run(filters, context),
        Command::Show { id, destination } => show::run(&id, destination.to, context),
        Command::Review { kind, destination } => walk::run(kind, destination.to, context),
        Command::Approve {
            target,
            changes,
            destination,
        } => act::run(&target, context, |review| {
            review.approve(
                &target.id,
                &changes.set.into_iter().collect(),
                destination.to,
            )
        }),
        Command::Edit {
            target,
            changes,
            dry_run,
        } => editor::run(&target, changes, dry_run, context),
        Command::Reject { target, reason } => act::run(&target, context, |review| {
            review.reject(&target.id, &reason)
        }),
        Command::Rollback { target, reason } => act::run(&target, context, |review| {
            review.rollback(&target.id, &reason)
        }),
        Command::Reopen { target } => {
            act::run(&target, context, |review| review.reopen(&target.id))
        }
        Command::Propose { file } => exchange::propose(&file, context),
        Command::Import { dir } => exchange::import(&dir, context),
        Command::Export { dir } => exchange::export(&dir, context),
    }
}
