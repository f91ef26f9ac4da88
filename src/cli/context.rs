//! The options that every command takes, turned into values that are ready to use.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;

use crate::rules::Pack;
use crate::{Error, Result};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Global options")]
pub struct Options {
    /// Folder of the store, the config file and approved files [default: the platform's data folder]
    #[arg(long, global = true, env = "REFRAIN_HOME", value_name = "DIR")]
    home: Option<PathBuf>,
    /// A rule pack, or an overlay on the built-in one
    #[arg(long, global = true, env = "REFRAIN_RULES", value_name = "DIR")]
    rules: Option<PathBuf>,
    /// Print JSON for programs
    #[arg(long, global = true)]
    json: bool,
}

/// What a command works with.
pub struct Context {
    home: Option<PathBuf>,
    /// The folder given with `--rules`.
    pub rules: Option<PathBuf>,
    /// Whether `--json` was given.
    pub json: bool,
    /// Standard output. Styles are dropped when it is not a terminal.
    pub out: BufWriter<Box<dyn Write>>,
}

impl Context {
    pub(super) fn new(options: Options) -> Self {
        // JSON has no styles to strip, and scanning it for them is slow.
        let out: Box<dyn Write> = if options.json {
            Box::new(io::stdout())
        } else {
            Box::new(anstream::stdout())
        };
        Self {
            home: options.home,
            rules: options.rules,
            json: options.json,
            out: BufWriter::with_capacity(1 << 16, out),
        }
    }

    /// The home folder, which may not exist yet.
    pub fn home(&self) -> Result<PathBuf> {
        let default = || dirs::data_dir().map(|folder| folder.join("refrain"));
        self.home.clone().or_else(default).ok_or_else(|| {
            Error::Invalid("this system has no data folder: give one with --home".into())
        })
    }

    /// A command to suggest, with the `--home` and `--rules` that were typed for this one.
    pub fn command(&self, arguments: &str) -> String {
        let mut command = format!("refrain {arguments}");
        for (flag, variable, folder) in [
            ("--home", "REFRAIN_HOME", &self.home),
            ("--rules", "REFRAIN_RULES", &self.rules),
        ] {
            let inherited = std::env::var_os(variable).map(PathBuf::from);
            if let Some(folder) = folder.as_ref().filter(|_| *folder != inherited) {
                let folder = folder.to_string_lossy();
                let quoted = shlex::try_quote(&folder).unwrap_or_default();
                command.extend([" ", flag, " ", &quoted]);
            }
        }
        command
    }

    /// The active pack. Each call with `--rules` compiles it again.
    pub fn pack(&self) -> Result<Arc<Pack>> {
        match &self.rules {
            Some(folder) => Ok(Arc::new(Pack::load(folder)?)),
            None => Pack::builtin(),
        }
    }

    /// Prints one JSON document, indented on a terminal.
    pub fn print_json(&mut self, value: &impl Serialize) -> Result<()> {
        if !io::stdout().is_terminal() {
            return self.print_json_line(value);
        }
        serde_json::to_writer_pretty(&mut self.out, value).map_err(io::Error::from)?;
        Ok(writeln!(self.out)?)
    }

    /// Prints one line of a JSON stream.
    pub fn print_json_line(&mut self, value: &impl Serialize) -> Result<()> {
        serde_json::to_writer(&mut self.out, value).map_err(io::Error::from)?;
        Ok(writeln!(self.out)?)
    }
}
