//! A job in OpenClaw's gateway, reached by running `openclaw cron` with an argument list.
//!
//! The job is found by its declaration key. Declaring a key again would switch the job off,
//! so the gateway is always asked first.

use std::cell::OnceCell;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use super::config::Config;
use super::openclaw::{DATABASE, FOLDER_VARIABLE};
use super::runtime::quoted;
use super::store::{Preview, Store, archive_job, compare_job};
use super::{Host, Inspection, Receipt, records};
use crate::{Error, Result};

/// The store is locked meanwhile, and its other writers outwait two commands of this length.
const TIMEOUT_SECONDS: u32 = 45;

/// Where to learn what jobs there are.
#[derive(Clone, Copy, PartialEq)]
pub enum Ask {
    /// Its database: quick, and needs no gateway. For looking only.
    Database,
    /// The gateway itself, before anything is changed.
    Gateway,
}

pub struct Gateway<'a> {
    config: &'a Config,
    folder: PathBuf,
    receipt: &'a Receipt,
    ask: Ask,
    /// Each question takes seconds, so the answer is kept for the one step that this serves.
    job: OnceCell<Option<Value>>,
}

impl<'a> Gateway<'a> {
    pub fn new(config: &'a Config, folder: PathBuf, receipt: &'a Receipt, ask: Ask) -> Self {
        Self {
            config,
            folder,
            receipt,
            ask,
            job: OnceCell::new(),
        }
    }

    fn job(&self) -> Result<Option<&Value>> {
        if let Some(job) = self.job.get() {
            return Ok(job.as_ref());
        }
        let database = self.folder.join(DATABASE);
        let jobs = match self.ask {
            Ask::Database if database.exists() => {
                records::in_database(&database)?.unwrap_or_default()
            }
            Ask::Database if self.receipt.assigned_id.is_none() => Vec::new(),
            _ => self.list()?,
        };
        let is_ours = |job: &Value| {
            let has_our_id = (self.receipt.assigned_id.as_ref()).is_some_and(|id| job["id"] == *id);
            has_our_id || job["declarationKey"] == self.receipt.key
        };
        let job = self.job.get_or_init(|| jobs.into_iter().find(is_ours));
        Ok(job.as_ref())
    }

    fn list(&self) -> Result<Vec<Value>> {
        let answer = self.run(&["list", "--all", "--json"])?;
        if answer["hasMore"] == true {
            return Err(self.failure("`openclaw cron list` gave only some of the jobs"));
        }
        let jobs = answer.get("jobs").unwrap_or(&answer).as_array();
        jobs.cloned()
            .ok_or_else(|| self.failure("`openclaw cron list` gave no list of jobs"))
    }

    /// The arguments of `openclaw cron` that create the job, switched off from the start.
    fn declaration(&self) -> Vec<String> {
        const OPTIONS: [(&str, &str); 8] = [
            ("--name", "/name"),
            ("--cron", "/schedule/expr"),
            ("--tz", "/schedule/tz"),
            ("--session", "/sessionTarget"),
            ("--message", "/payload/message"),
            ("--channel", "/delivery/channel"),
            ("--to", "/delivery/to"),
            ("--declaration-key", "/declarationKey"),
        ];
        let job: Value = serde_json::from_str(&self.receipt.text).unwrap_or_default();
        let delivery = match job["delivery"]["mode"].as_str() {
            Some("announce") => "--announce",
            _ => "--no-deliver",
        };
        let mut arguments = vec!["add", "--disabled", delivery];
        for (option, pointer) in OPTIONS {
            let value = job.pointer(pointer).and_then(Value::as_str);
            arguments.extend(value.into_iter().flat_map(|value| [option, value]));
        }
        arguments.into_iter().map(str::to_owned).collect()
    }

    fn typed_declaration(&self) -> String {
        let arguments = self.declaration();
        let arguments = arguments.iter().map(String::as_str);
        quoted(["openclaw", "cron"].into_iter().chain(arguments))
    }

    /// Runs `openclaw cron` and reads its JSON answer, if it gives one.
    fn run(&self, arguments: &[&str]) -> Result<Value> {
        let settings = self.config.settings(Host::OpenClaw);
        let program = settings.command.as_deref().unwrap_or(Path::new("openclaw"));
        let (step, seconds) = (
            arguments.first().unwrap_or(&""),
            settings.timeout_seconds.unwrap_or(TIMEOUT_SECONDS),
        );
        let mut command = Command::new(program);
        command
            .arg("cron")
            .args(arguments)
            .env(FOLDER_VARIABLE, &self.folder);
        let output = match output_within(command, Duration::from_secs(seconds.into())) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                return Err(self.failure(&format!("`{}` was not found", program.display())));
            }
            Err(error) if error.kind() == ErrorKind::TimedOut => {
                let cause = format!("`openclaw cron {step}` gave no answer in {seconds} s");
                return Err(self.failure(&cause));
            }
            ran => ran.map_err(Error::at(program))?,
        };
        let [stdout, stderr] =
            [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
        if !output.status.success() {
            let said = if stderr.trim().is_empty() {
                stdout
            } else {
                stderr
            };
            return Err(self.failure(&format!("`openclaw cron {step}` failed: {}", said.trim())));
        }
        Ok(first_json(&stdout).unwrap_or_default())
    }

    fn failure(&self, cause: &str) -> Error {
        Error::Refused(match &self.receipt.assigned_id {
            Some(id) => format!("{cause}\nThe job {id} in OpenClaw was not changed."),
            None => format!(
                "{cause}\nThe job is not installed. To add it yourself, disabled, run this where \
                 OpenClaw's gateway is running:\n\n{}",
                self.typed_declaration()
            ),
        })
    }
}

impl Store for Gateway<'_> {
    fn inspect(&self) -> Result<Inspection> {
        let compared = self.job()?.map(|job| compare_job(self.receipt, job));
        Ok(compared.unwrap_or_default())
    }

    fn assigned_id(&self) -> Result<Option<String>> {
        Ok(self.job()?.and_then(id_of))
    }

    fn preview(&self) -> Result<Preview> {
        Ok(Preview {
            path: self.folder.clone(),
            before: self.receipt.previous.as_ref().map(|it| it.text.clone()),
            after: self.receipt.text.clone(),
            command: Some(self.typed_declaration()),
        })
    }

    fn put(&self) -> Result<Option<String>> {
        let declaration = self.declaration();
        let arguments: Vec<_> = declaration
            .iter()
            .map(String::as_str)
            .chain(["--json"])
            .collect();
        let answer = self.run(&arguments)?;
        Ok(id_of(answer.get("job").unwrap_or(&answer)))
    }

    /// An option that refrain does not know cannot be told from a default, so a copy is kept.
    fn remove(&self) -> Result<()> {
        self.archive().map(drop)
    }

    fn archive(&self) -> Result<PathBuf> {
        let job = self.job()?.map(|job| format!("{job:#}\n"));
        let kept = archive_job(&self.config.home, self.receipt, &job.unwrap_or_default())?;
        if let Some(id) = self.assigned_id()? {
            self.run(&["rm", &id, "--json"])?;
        }
        Ok(kept)
    }
}

/// Runs `command`, and kills it once `patience` has run out.
fn output_within(mut command: Command, patience: Duration) -> io::Result<Output> {
    // Files, since a pipe can fill up, or be held open by a process that it started.
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?);
    let (mut child, started) = (command.stdin(Stdio::null()).spawn()?, Instant::now());
    while child.try_wait()?.is_none() {
        if started.elapsed() > patience {
            child.kill().and_then(|()| child.wait())?;
            return Err(ErrorKind::TimedOut.into());
        }
        thread::sleep(Duration::from_millis(10));
    }
    let read = |mut file: File| {
        let mut bytes = Vec::new();
        file.rewind()?;
        file.read_to_end(&mut bytes).map(|_| bytes)
    };
    Ok(Output {
        status: child.wait()?,
        stdout: read(stdout)?,
        stderr: read(stderr)?,
    })
}

fn id_of(job: &Value) -> Option<String> {
    job["id"].as_str().map(str::to_owned)
}

/// The first JSON document that starts a line. Plugins may print before it.
fn first_json(output: &str) -> Option<Value> {
    let starts = output.match_indices('\n').map(|(at, _)| at + 1);
    let rests = [0].into_iter().chain(starts).map(|at| &output[at..]);
    rests
        .filter(|rest| rest.starts_with(['{', '[']))
        .find_map(|rest| {
            serde_json::Deserializer::from_str(rest)
                .into_iter()
                .next()?
                .ok()
        })
}
