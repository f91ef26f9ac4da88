//! `rules` and `harness`.

mod check;
mod test;

use std::path::PathBuf;

use super::{Context, Exit};
use crate::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Check, test, replay and tune a rule pack
    #[command(subcommand)]
    Rules(Rules),
}

#[derive(Debug, clap::Subcommand)]
pub enum Rules {
    /// Find mistakes, rules that can never fire, unused words and missing examples
    Check(check::Args),
    /// Run each rule's examples and the golden cases
    Test(test::Args),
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
    match command {
        Command::Rules(Rules::Check(args)) => check::run(args, context),
        Command::Rules(Rules::Test(args)) => test::run(args, context),
    }
}

fn exit(passed: bool) -> Exit {
    if passed { Exit::Done } else { Exit::Found }
}
