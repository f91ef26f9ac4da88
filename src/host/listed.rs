//! A job as any scheduler or person wrote it down, read into one shape.
//!
//! The hosts' formats and the lists that people write differ mostly in what the keys are
//! called, so one reader takes them all.

use std::path::PathBuf;

use chrono::NaiveDate;
use serde_json::Value;
use smol_str::{SmolStr, format_smolstr};

use super::Host;
use crate::files::same_key;
use crate::propose::automation::Job;

const NAME: &[&str] = &["name", "title"];
const PROMPT: &[&str] = &["prompt", "message", "text", "task", "instructions"];
const INTERVAL: &[&str] = &["every", "interval"];
const MOMENT: &[&str] = &["at", "atMs", "run_at"];
const SCHEDULE: &[&str] = &[
    "schedule",
    "cron",
    "cronExpression",
    "expr",
    "expression",
    "when",
];
const ZONE: &[&str] = &["timezone", "tz", "zone"];
const CHANNEL: &[&str] = &[
    "deliveryChannelId",
    "deliveryChannel",
    "channel",
    "channelId",
    "deliver",
    "deliverTo",
    "delivery",
];
const RECIPIENT: &[&str] = &["deliveryRecipientId", "recipientId", "recipient", "to"];
const PROGRAM: &[&str] = &["script", "command"];
const DAY: f64 = 24.0 * 60.0;

/// A job that exists.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct ListedJob {
    /// Its id, if it has one.
    pub id: SmolStr,
    /// Its fields. An interval is given as the nearest cron expression.
    pub job: Job,
    /// What starts it.
    pub trigger: Trigger,
    /// Whether it is switched on.
    pub enabled: bool,
    /// The script or command that it runs besides its prompt, or in place of one.
    pub program: SmolStr,
    /// Whether the host made it for itself, as OpenClaw does its heartbeat.
    pub built_in: bool,
    /// The host whose format it is in.
    pub host: Option<Host>,
    /// The file that it was read from.
    pub path: PathBuf,
    /// The line that it starts on. A database has none.
    pub line: Option<usize>,
}

/// What starts a job.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub enum Trigger {
    /// The clock, by the job's `schedule`.
    #[default]
    Clock,
    /// The passing of so many minutes, whatever the time of day.
    Every(f64),
    /// One moment.
    Once,
}

impl Trigger {
    /// Its name in rules.
    pub fn name(self) -> &'static str {
        match self {
            Self::Clock => "clock",
            Self::Every(_) => "interval",
            Self::Once => "once",
        }
    }
}

impl ListedJob {
    /// Where it is written, as `file:line` or `file`.
    pub fn source(&self) -> String {
        let line = self.line.map(|line| format!(":{line}"));
        format!("{}{}", self.path.display(), line.unwrap_or_default())
    }

    /// Whether `record` has any of the fields that make a job.
    pub(super) fn is_job(record: &Value) -> bool {
        let has = |keys| field(record, keys).is_some();
        has(PROMPT) || has(SCHEDULE) || has(&["payload"])
    }

    pub(super) fn read(record: &Value) -> Self {
        let payload = field(record, &["payload"]).unwrap_or(record);
        let timing = field(record, SCHEDULE).unwrap_or(record);
        let (trigger, schedule) = schedule(timing);
        let declaration = text(record, &["declarationKey"]);
        let job = Job {
            name: text(record, NAME),
            prompt: first_of(text(payload, PROMPT), text(record, PROMPT)),
            schedule,
            timezone: first_of(text(timing, ZONE), text(record, ZONE)),
            channel: channel(record),
        };
        Self {
            id: text(record, &["id", "jobId"]),
            trigger,
            enabled: is_enabled(record),
            program: first_of(text(payload, PROGRAM), text(record, PROGRAM)),
            built_in: !declaration.is_empty() && is_built_in(&declaration, payload),
            host: format_of(record),
            job,
            ..Self::default()
        }
    }
}

/// The value under the first of `keys` that `record` has, however it is spelled.
pub(super) fn field<'r>(record: &'r Value, keys: &[&str]) -> Option<&'r Value> {
    let fields = record.as_object()?;
    let under = |key: &&str| (fields.iter()).find(|it| same_key(it.0, key) && !it.1.is_null());
    keys.iter().find_map(under).map(|(_, value)| value)
}

fn text(record: &Value, keys: &[&str]) -> SmolStr {
    field(record, keys).map(as_text).unwrap_or_default()
}

fn as_text(value: &Value) -> SmolStr {
    match value {
        Value::String(text) => text.trim().into(),
        Value::Number(_) | Value::Bool(_) => value.to_string().into(),
        Value::Array(lines) => lines
            .iter()
            .map(as_text)
            .collect::<Vec<_>>()
            .join("\n")
            .into(),
        Value::Null | Value::Object(_) => SmolStr::default(),
    }
}

fn first_of(one: SmolStr, other: SmolStr) -> SmolStr {
    if one.is_empty() { other } else { one }
}

fn format_of(record: &Value) -> Option<Host> {
    let has = |keys| field(record, keys).is_some();
    if has(&["payload", "sessionTarget"]) {
        Some(Host::OpenClaw)
    } else if has(&["schedule_display", "repeat"]) || record["schedule"].get("display").is_some() {
        Some(Host::Hermes)
    } else {
        has(&["isDraft", "deliveryChannelId", "cronExpression"]).then_some(Host::OpenClawNet)
    }
}

fn is_built_in(declaration: &str, payload: &Value) -> bool {
    let owner = declaration.split(':').next().unwrap_or_default();
    let has_task = field(payload, PROMPT).or(field(payload, PROGRAM)).is_some();
    !has_task || ["heartbeat", "memory-core", "skill-collection-review"].contains(&owner)
}

/// A job that does not say otherwise is on, as Hermes has it.
fn is_enabled(record: &Value) -> bool {
    let says = |keys: &[&str], words: &[&str]| {
        let value = text(record, keys);
        words.iter().any(|word| value.eq_ignore_ascii_case(word))
    };
    !says(&["enabled"], &["false", "no", "off", "0"])
        && !says(&["disabled", "paused"], &["true", "yes", "on", "1"])
}

fn channel(record: &Value) -> SmolStr {
    let (name, recipient) = match field(record, CHANNEL) {
        Some(delivery @ Value::Object(_)) => match text(delivery, &["mode"]) {
            mode if mode == "none" => return mode,
            mode => (
                first_of(text(delivery, CHANNEL), mode),
                text(delivery, RECIPIENT),
            ),
        },
        Some(name) => (as_text(name), text(record, RECIPIENT)),
        // Such a job of OpenClaw's speaks up in the person's main conversation.
        None if text(record, &["sessionTarget"]) == "main" => return "main".into(),
        None => field(record, &["payload"]).map_or_else(Default::default, |payload| {
            (text(payload, &["channel"]), text(payload, RECIPIENT))
        }),
    };
    match recipient.as_str() {
        "" => name,
        _ => format_smolstr!("{name}:{recipient}"),
    }
}

fn schedule(timing: &Value) -> (Trigger, SmolStr) {
    let number = |key| text(timing, &[key]).parse::<f64>().ok();
    let written = first_of(as_text(timing), text(timing, SCHEDULE));
    let minutes = (number("minutes").or(number("everyMs").map(|ms| ms / 60_000.0)))
        .or_else(|| duration(&first_of(text(timing, INTERVAL), written.clone())));
    if let Some(minutes) = minutes.filter(|minutes| minutes.is_finite() && *minutes > 0.0) {
        return (Trigger::Every(minutes), nearest_cron(minutes));
    }
    let is_date = (written.get(..10)).is_some_and(|start| start.parse::<NaiveDate>().is_ok());
    let is_moment = field(timing, MOMENT).is_some() && field(timing, INTERVAL).is_none();
    if is_date || (is_moment && written.is_empty()) {
        return (Trigger::Once, SmolStr::default());
    }
    (Trigger::Clock, written)
}

/// The minutes in an interval as the hosts' command lines take it: `30m`, `every 2h`.
fn duration(written: &str) -> Option<f64> {
    const UNITS: [(char, f64); 4] = [('s', 1.0 / 60.0), ('m', 1.0), ('h', 60.0), ('d', DAY)];
    let written = written.to_lowercase();
    let length = written
        .trim_start_matches('@')
        .trim_start_matches("every")
        .trim();
    let in_unit = |(unit, minutes)| Some(length.strip_suffix(unit)?.parse::<f64>().ok()? * minutes);
    UNITS.into_iter().find_map(in_unit)
}

fn nearest_cron(minutes: f64) -> SmolStr {
    let every = |unit: f64| (minutes / unit).round().max(1.0);
    if every(1.0) < 60.0 {
        format_smolstr!("*/{} * * * *", every(1.0))
    } else if every(60.0) < 24.0 {
        format_smolstr!("0 */{} * * *", every(60.0))
    } else if every(DAY) < 6.0 {
        format_smolstr!("0 0 */{} * *", every(DAY))
    } else if every(DAY) < 21.0 {
        "0 0 * * 1".into()
    } else {
        "0 0 1 * *".into()
    }
}
