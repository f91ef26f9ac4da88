//! The pieces that most formats share: content blocks, calls and their results.

use std::borrow::Cow;

use regex::bytes::{Regex, RegexBuilder};
use serde_json::Value;

use super::json::{self, Field, fields, mend_surrogates};
use super::{CallStatus, ToolCall, limits};

fields! {
    struct Block: Exact {
        kind: "type",
        text: "text",
    }
}

fields! {
    /// A tool's result, where it is a JSON object.
    struct Report: Exact {
        error: "error",
        message: "message",
        output: "output",
        success: "success",
        exit_code: "exit_code",
        nested_exit_code: "metadata"/"exit_code",
    }
}

/// Knows the long output of a call that went well. That is most of a coding agent's log, and
/// not worth parsing. Quotes within strings are escaped, so a pattern with a bare quote meets
/// only a record's structure.
pub struct LongSuccess {
    output: Regex,
    failure: Regex,
}

impl LongSuccess {
    /// A record's own fields come first, within this many bytes.
    const HEAD: usize = 1024;

    /// `output` matches near the start of a call's output, and `failure` within any that failed.
    pub fn new(output: &str, failure: &str) -> Self {
        let [output, failure] = [output, failure].map(|pattern| {
            (RegexBuilder::new(pattern).unicode(false).build()).expect("the pattern is valid")
        });
        Self { output, failure }
    }

    pub fn is(&self, record: &str) -> bool {
        let record = record.as_bytes();
        record.len() > Self::HEAD
            && record.ends_with(b"}")
            && self.output.is_match(&record[..Self::HEAD])
            && !self.failure.is_match(record)
    }
}

/// The text of one content block, unless it is an image or the like.
pub fn block_text(block: Field<'_>) -> Option<Cow<'_, str>> {
    if !block.is_object() {
        return block.exists().then(|| block.text());
    }
    let Block { kind, text } = Block::of(block);
    let is_text = matches!(kind.word(), "" | "text" | "input_text" | "output_text");
    (is_text && text.exists()).then(|| text.text())
}

/// The text of a message's content, which is a string or an array of blocks.
pub fn content_text(content: Field<'_>) -> String {
    if !content.is_array() {
        return block_text(content).unwrap_or_default().into_owned();
    }
    let texts: Vec<_> = content.items().filter_map(block_text).collect();
    texts.join("\n")
}

/// The error in a result such as `{"output": "…", "exit_code": 1}`, if it reports one.
pub fn reported_failure(result: &str) -> Option<Cow<'_, str>> {
    let report = Report::parse(result).ok()?;
    let error = Some(report.error).filter(|it| !matches!(it.raw(), "" | "\"\"" | "false"));
    let exit_code = report.exit_code.or(report.nested_exit_code);
    let failed = error.is_some() || exit_code.is_nonzero() || report.success.is_false();
    failed.then(|| error.unwrap_or(report.output.or(report.message)).text())
}

impl ToolCall {
    /// `arguments` is an object, or a string that holds one.
    pub(super) fn new(name: &str, arguments: Field<'_>) -> Self {
        Self {
            tool_name: json::name(name),
            arguments: shorten(arguments.text()),
            ..Self::default()
        }
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.result_status != CallStatus::Completed
    }

    /// Calls and their results only ever add up, so a turn's latest copy has the greatest.
    pub(crate) fn completeness(calls: &[Self]) -> (usize, usize) {
        (
            calls.len(),
            calls.iter().filter(|it| it.has_failed()).count(),
        )
    }

    pub(super) fn end(&mut self, status: CallStatus, message: &str) {
        self.result_status = status;
        if status != CallStatus::Completed && self.failure_message.is_empty() {
            self.failure_message = head(message.trim(), limits::FAILURE_MESSAGE).to_owned();
        }
    }
}

impl CallStatus {
    /// Reads the status that a log gives in words.
    pub(super) fn named(name: &str) -> Option<Self> {
        let is_among = |names: &[&str]| names.iter().any(|it| it.eq_ignore_ascii_case(name.trim()));
        if is_among(&["", "completed", "ok", "success", "succeeded", "done"]) {
            Some(Self::Completed)
        } else if is_among(&["failed", "failure", "error", "timeout"]) {
            Some(Self::Failed)
        } else {
            is_among(&["blocked", "denied", "declined", "rejected", "cancelled"])
                .then_some(Self::Blocked)
        }
    }
}

/// At most `limit` bytes of `text`. The cut falls between words where it can, because half
/// of a key no longer looks like a secret.
fn head(text: &str, limit: usize) -> &str {
    if text.len() <= limit {
        return text;
    }
    let text = &text[..text.floor_char_boundary(limit)];
    text.trim_end_matches(|c: char| c.is_ascii_graphic())
}

/// Long arguments keep their keys and stay JSON, so that a path beside a file's content survives.
fn shorten(arguments: Cow<'_, str>) -> String {
    if arguments.len() <= limits::ARGUMENTS {
        return arguments.into_owned();
    }
    if arguments.len() > limits::PARSED_ARGUMENTS {
        return head(&arguments, limits::ARGUMENTS).to_owned();
    }
    let parse = |json: &str| serde_json::from_str::<Value>(json);
    let value = parse(&arguments).or_else(|_| parse(&mend_surrogates(&arguments)));
    match value {
        Ok(mut value) => {
            fit(&mut value, limits::ARGUMENTS);
            value.to_string()
        }
        Err(_) => head(&arguments, limits::ARGUMENTS).to_owned(),
    }
}

/// Cuts long texts, and drops the entries for which there is no `room`. Gives the size of the
/// JSON that is left, if that fits.
fn fit(value: &mut Value, room: usize) -> Option<usize> {
    let mut size = "[]".len();
    let mut admit = |label: usize, entry: &mut Value| {
        let needed = (room.checked_sub(size + label)).and_then(|room| fit(entry, room));
        needed.map(|needed| size += label + needed).is_some()
    };
    match value {
        Value::Array(items) => {
            let fitting = items.iter_mut().position(|item| !admit(",".len(), item));
            items.truncate(fitting.unwrap_or(usize::MAX));
        }
        Value::Object(fields) => fields.retain(|key, value| {
            admit(
                Value::from(key.as_str()).to_string().len() + ":,".len(),
                value,
            )
        }),
        _ => {
            if let Some(text) = value
                .as_str()
                .filter(|it| it.len() > limits::ARGUMENT_VALUE)
            {
                *value = format!("{}…", head(text, limits::ARGUMENT_VALUE)).into();
            }
            size = value.to_string().len();
        }
    }
    (size <= room).then_some(size)
}
