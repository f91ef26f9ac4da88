//! `turns`: what refrain reads in a log, and what it leaves out.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use chrono::{DateTime, FixedOffset};
use serde::Serialize;
use smol_str::SmolStr;

use super::term::{self, BOLD, CAUTION, DIM, cell, count, fit, paint};
use super::{Context, Exit};
use crate::host::Config;
use crate::observe::Ask;
use crate::observe::screen::{Screen, Screened};
use crate::schedule::Zone;
use crate::transcript::{
    self, CallStatus, Format, Item, Key, LOCAL_ACTOR, Problem, ToolCall, Turn, limits,
};
use crate::{Error, Result};

const EXAMPLES: &str = "\
Examples:
  refrain turns ~/.claude/projects            What did I type, and what was left out?
  refrain turns state.db --json > turns.jsonl Convert any log to the neutral format
  gzip -dc old.jsonl.gz | refrain turns -     Read standard input";

pub(super) const STANDARD_INPUT: &str = "standard input";

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Show what is read from logs, without wrappers or secrets. Stores nothing
    #[command(after_help = EXAMPLES)]
    Turns {
        /// Files or folders; `-` is standard input [default: the logs that `learn` reads]
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Leave out machine text, and show only what a person typed
        #[arg(long)]
        typed: bool,
    },
}

/// A line of the neutral format.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
struct Line<'a> {
    session_id: &'a str,
    turn_id: &'a str,
    actor_id: &'a str,
    role: &'a str,
    content: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    timestamp: Option<DateTime<FixedOffset>>,
    tool_calls: &'a [ToolCall],
    #[serde(skip_serializing_if = "Option::is_none")]
    project: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<&'a str>,
    format: Format,
}

#[derive(Default)]
struct Totals {
    logs: usize,
    typed: usize,
    calls: usize,
    copies: usize,
    events: usize,
    unreadable: usize,
    machine: BTreeMap<SmolStr, usize>,
}

struct Printer<'a> {
    context: &'a mut Context,
    screen: Screen<'a>,
    zone: Zone,
    only_typed: bool,
    width: usize,
    /// How complete each turn was when it was printed.
    seen: HashMap<Key, (usize, usize)>,
    totals: Totals,
}

pub fn run(Command::Turns { paths, typed }: Command, context: &mut Context) -> Result<Exit> {
    let (config, pack) = (Config::load(context.home()?)?, context.pack()?);
    let paths = or_usual_logs(paths, &config)?;
    let mut printer = Printer {
        context,
        screen: Screen::new(&pack),
        zone: config.zone(),
        only_typed: typed,
        width: term::width(),
        seen: HashMap::new(),
        totals: Totals::default(),
    };
    let (streams, paths): (Vec<_>, Vec<_>) = paths.iter().partition(|path| *path == Path::new("-"));
    if !streams.is_empty() {
        let read =
            |sink: &mut dyn FnMut(Item)| transcript::read_stream(STANDARD_INPUT, io::stdin(), sink);
        printer.log(Path::new(STANDARD_INPUT), read)?;
    }
    let (logs, problems) = transcript::find(paths);
    problems
        .iter()
        .for_each(|problem| printer.unreadable(problem));
    for log in logs {
        printer.log(log.path(), |sink| Ok(log.read(None, sink)?.format()))?;
    }
    printer.finish()
}

/// `paths`, or if there are none the configured logs, or else every known agent's.
pub(super) fn or_usual_logs(paths: Vec<PathBuf>, config: &Config) -> Result<Vec<PathBuf>> {
    let mut choices = [paths, config.logs.clone(), config.agent_logs()].into_iter();
    choices.find(|paths| !paths.is_empty()).ok_or_else(|| {
        Error::Invalid(
            "found no agent's logs in their usual places: give a file or a folder".into(),
        )
    })
}

impl Printer<'_> {
    fn log(
        &mut self,
        path: &Path,
        read: impl FnOnce(&mut dyn FnMut(Item)) -> Result<Option<Format>, Problem>,
    ) -> Result<()> {
        let (mut heading, mut problems, mut written) = (Some(path), 0, Ok(()));
        let outcome = read(&mut |item| match item {
            _ if written.is_err() => {}
            Item::Turn(turn) => written = self.turn(turn, &mut heading),
            Item::Event(_) => self.totals.events += 1,
            Item::Problem(problem) => {
                problems += 1;
                if problems <= limits::PROBLEMS {
                    written = self.context.out.flush().map_err(Error::from);
                    term::warning(problem);
                }
            }
        });
        written?;
        self.context.out.flush()?;
        if problems > limits::PROBLEMS {
            let more = count(problems - limits::PROBLEMS, "more problem");
            term::warning(format_args!("{}: {more}", path.display()));
        }
        match outcome {
            Ok(format) => self.totals.logs += usize::from(format.is_some()),
            Err(problem) => self.unreadable(&problem),
        }
        Ok(())
    }

    fn unreadable(&mut self, problem: &Problem) {
        self.totals.unreadable += 1;
        term::error(problem);
    }

    fn turn(&mut self, turn: Turn, heading: &mut Option<&Path>) -> Result<()> {
        let completeness = ToolCall::completeness(&turn.calls);
        if let Some(&printed) = self.seen.get(&turn.key) {
            self.totals.copies += 1;
            // `learn` takes the fullest copy, so a converted log must hold it.
            if !self.context.json || completeness <= printed {
                return Ok(());
            }
        }
        self.seen.insert(turn.key, completeness);
        let format = turn.format;
        for screened in self.screen.turn(turn, &self.zone, &mut Vec::new()) {
            self.totals.calls += screened.ask.calls.len();
            match &screened.machine {
                Some(machine) => {
                    *self
                        .totals
                        .machine
                        .entry(machine.reason.clone())
                        .or_default() += 1
                }
                None => self.totals.typed += 1,
            }
            if self.only_typed && screened.machine.is_some() {
                continue;
            }
            if self.context.json {
                self.print_json(&screened, format)?;
                continue;
            }
            if let Some(path) = heading.take() {
                let path = paint(BOLD, term::clean(&path.to_string_lossy()));
                writeln!(self.context.out, "\n{path}  {}", paint(DIM, format))?;
            }
            self.print_row(&screened)?;
        }
        Ok(())
    }

    /// The prompt's line, and then one of the assistant's if it made calls.
    fn print_json(
        &mut self,
        Screened { ask, machine, .. }: &Screened,
        format: Format,
    ) -> Result<()> {
        let prompt = Line {
            session_id: &ask.session_id,
            turn_id: &ask.turn_id,
            actor_id: &ask.actor_id,
            role: if machine.is_some() { "machine" } else { "user" },
            content: &ask.text,
            timestamp: ask.at,
            tool_calls: &[],
            project: ask.project.as_deref(),
            reason: machine.as_ref().map(|it| it.reason.as_str()),
            rule: machine.as_ref().and_then(|it| it.rule.as_deref()),
            format,
        };
        self.context.print_json_line(&prompt)?;
        if ask.calls.is_empty() {
            return Ok(());
        }
        self.context.print_json_line(&Line {
            turn_id: &format!("{}:calls", ask.turn_id),
            role: "assistant",
            content: "",
            tool_calls: &ask.calls,
            reason: None,
            rule: None,
            ..prompt
        })
    }

    fn print_row(&mut self, Screened { ask, machine, .. }: &Screened) -> Result<()> {
        const TIME: usize = 16;
        const WHO: usize = 15;
        const INDENT: usize = 2 + TIME + 2 + WHO + 2;
        let time = ask.at.map(|at| {
            self.zone
                .local_time(at)
                .format("%Y-%m-%d %H:%M")
                .to_string()
        });
        let time = paint(DIM, cell(time.as_deref().unwrap_or("-"), TIME));
        let room = self.width - INDENT;
        let text = fit(&ask.text, room);
        let row = match machine {
            Some(it) => paint(
                DIM,
                format!("{}  {text}", cell(&format!("({})", it.reason), WHO)),
            ),
            None if ask.actor_id == LOCAL_ACTOR => format!("{}  {text}", cell("you", WHO)),
            None => format!("{}  {text}", cell(&ask.actor_id, WHO)),
        };
        writeln!(self.context.out, "  {time}  {}", row.trim_end())?;
        if !ask.calls.is_empty() {
            let calls = paint(DIM, fit(&format!("→ {}", describe_calls(ask)), room));
            writeln!(self.context.out, "{:INDENT$}{calls}", "")?;
        }
        Ok(())
    }

    fn finish(self) -> Result<Exit> {
        let (totals, out) = (&self.totals, &mut self.context.out);
        if totals.logs == 0 && totals.unreadable == 0 {
            term::warning("found nothing to read: the files are empty, or none is a log");
        } else if totals.logs > 0 && !self.context.json {
            writeln!(out, "\n{}", term::clean(&totals.summary()))?;
        }
        if totals.unreadable > 0 && totals.logs > 0 {
            out.flush()?;
            let paths = count(totals.unreadable, "path");
            term::note(paint(CAUTION, format_args!("{paths} could not be read.")));
        }
        Ok(if totals.unreadable > 0 {
            Exit::BadInput
        } else {
            Exit::Done
        })
    }
}

fn describe_calls(ask: &Ask) -> String {
    let describe = |call: &ToolCall| match call.result_status {
        CallStatus::Completed => call.tool_name.to_string(),
        CallStatus::Failed => format!("{} (failed)", call.tool_name),
        CallStatus::Blocked => format!("{} (blocked)", call.tool_name),
    };
    ask.calls
        .iter()
        .map(describe)
        .collect::<Vec<_>>()
        .join(", ")
}

impl Totals {
    fn summary(&self) -> String {
        let (typed, calls) = (
            count(self.typed, "typed turn"),
            count(self.calls, "tool call"),
        );
        let mut lines = vec![format!(
            "{typed} and {calls} in {}.",
            count(self.logs, "log")
        )];
        if !self.machine.is_empty() {
            let total = count(self.machine.values().sum(), "machine turn");
            let reasons = self
                .machine
                .iter()
                .map(|(reason, turns)| format!("{reason} {turns}"));
            lines.push(format!(
                "Left out {total}: {}.",
                reasons.collect::<Vec<_>>().join(", ")
            ));
        }
        if self.copies > 0 {
            lines.push(format!("Skipped {}.", count(self.copies, "copied turn")));
        }
        if self.events > 0 {
            lines.push(format!(
                "Also read {}.",
                count(self.events, "runtime event")
            ));
        }
        lines.join("\n")
    }
}
