//! The command line: a thin front on the library.

mod audit;
mod context;
mod learn;
mod queue;
#[cfg(feature = "server")]
mod serve;
mod suggest;
mod term;
mod turns;
mod workbench;

use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::{Error, Result};
use context::{Context, Options};

const EXAMPLES: &str = "\
Examples:
  refrain learn                        Read your agents' logs and update the queue
  refrain list                         See the proposals, best first
  refrain explain 3f2a                 Why was this one decided so?
  refrain explain \"any new PRs?\"       What would become of this request?
  refrain approve 3f2a --to hermes     Save it there as a disabled job

Exit status: 0 done; 1 refused, or a check found something; 2 bad usage or unreadable input.";

/// Notices what you keep asking your AI agents for, and proposes jobs, skills and
/// profile facts. Nothing changes until you approve.
#[derive(Debug, Parser)]
#[command(name = "refrain", version, after_help = EXAMPLES)]
struct Cli {
    #[command(flatten)]
    options: Options,
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    #[command(flatten)]
    Learn(learn::Command),
    #[command(flatten)]
    Suggest(suggest::Command),
    #[command(flatten)]
    Queue(queue::Command),
    #[command(flatten)]
    Turns(turns::Command),
    #[command(flatten)]
    Audit(audit::Command),
    #[command(flatten)]
    Workbench(workbench::Command),
    #[cfg(feature = "server")]
    #[command(flatten)]
    Serve(serve::Command),
    /// Print a shell completion script
    #[command(after_help = "Example:\n  source <(refrain completions bash)")]
    Completions {
        /// The shell to complete for
        shell: clap_complete::Shell,
    },
}

/// How a command that ran to its end went.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Exit {
    /// It did what was asked.
    Done = 0,
    /// It refused, or a check found something.
    Found = 1,
    /// Some input could not be read.
    BadInput = 2,
}

/// Runs the `refrain` program on the process's arguments.
pub fn main() -> ExitCode {
    let cli = Cli::parse();
    let mut context = Context::new(cli.options);
    let result = run(cli.command, &mut context);
    let flushed = context.out.flush();
    let exit = result
        .and_then(|exit| Ok(flushed.map(|()| exit)?))
        .unwrap_or_else(|error| report(&error));
    ExitCode::from(exit as u8)
}

fn run(command: Command, context: &mut Context) -> Result<Exit> {
    match command {
        Command::Learn(command) => learn::run(command, context),
        Command::Suggest(command) => suggest::run(command, context),
        Command::Queue(command) => queue::run(command, context),
        Command::Turns(command) => turns::run(command, context),
        Command::Audit(command) => audit::run(command, context),
        Command::Workbench(command) => workbench::run(command, context),
        #[cfg(feature = "server")]
        Command::Serve(command) => serve::run(command, context),
        Command::Completions { shell } => {
            // Buffered, because the generator panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "refrain", &mut script);
            context.out.write_all(&script)?;
            Ok(Exit::Done)
        }
    }
}

fn report(error: &Error) -> Exit {
    match error {
        Error::Output(cause) if cause.kind() == ErrorKind::BrokenPipe => return Exit::Done,
        Error::Pack(mistakes) => term::note(term::clean(&mistakes.to_string())),
        _ => term::error(error),
    }
    match error {
        Error::Refused(_) | Error::NotFound(_) => Exit::Found,
        _ => Exit::BadInput,
    }
}
