//! Masks secrets in text and in tool calls, by the pack's `redact` rules.

use std::borrow::Cow;

use regex::Regex;
use serde_json::Value;

use super::Screen;
use crate::rules::TraceEntry;
use crate::rules::facts::turn::Redact;
use crate::text::{Language, Text};
use crate::transcript::ToolCall;

/// How every mask starts. The kind of secret and `]` follow.
pub const MASK: &str = "[REDACTED:";

impl Screen<'_> {
    /// `text` with each secret masked. It is borrowed if it holds none.
    pub fn redact<'t>(&self, text: &'t str, trace: &mut Vec<TraceEntry>) -> Cow<'t, str> {
        self.mask(text, false, trace)
    }

    pub(super) fn redact_call(&self, call: &mut ToolCall, trace: &mut Vec<TraceEntry>) {
        self.mask_in_place(&mut call.failure_message, trace);
        // Escapes hide secrets from the rules, and a mask could break the JSON around it.
        // So does a list that parts an option from its value.
        let is_plain = !call.arguments.contains('\\') && !call.arguments.contains("\"-");
        if is_plain && self.mask(&call.arguments, true, &mut Vec::new()) == call.arguments {
            return;
        }
        match serde_json::from_str(&call.arguments) {
            Ok(mut arguments) => {
                if self.mask_json(&mut arguments, "", trace) {
                    call.arguments = arguments.to_string();
                }
            }
            Err(_) => self.mask_in_place(&mut call.arguments, trace),
        }
    }

    /// A value is judged with its label: its key, or the option before it in a list.
    fn mask_json(&self, value: &mut Value, label: &str, trace: &mut Vec<TraceEntry>) -> bool {
        let mut changed = false;
        match value {
            Value::Object(fields) => {
                for (key, value) in fields {
                    changed |= self.mask_json(value, &format!("{key}: "), trace);
                }
            }
            Value::Array(items) => {
                let mut option = None;
                for item in items {
                    changed |= self.mask_json(item, option.as_deref().unwrap_or(label), trace);
                    let name = item.as_str().filter(|text| text.starts_with('-'));
                    option = name.map(|name| format!("{name} "));
                }
            }
            Value::String(_) | Value::Number(_) => {
                let labelled = match value.as_str() {
                    Some(text) if text.contains(['"', '\n']) => format!("{label}{text}"),
                    Some(text) => format!("{label}\"{text}\""),
                    None => format!("{label}\"{value}\""),
                };
                if let Cow::Owned(masked) = self.mask(&labelled, true, trace) {
                    let bare = masked.strip_prefix(label).unwrap_or(&masked);
                    let had_quotes = value.as_str().is_some_and(|text| text.contains('"'));
                    *value = if had_quotes {
                        bare
                    } else {
                        bare.trim_matches('"')
                    }
                    .into();
                    changed = true;
                }
            }
            Value::Null | Value::Bool(_) => {}
        }
        changed
    }

    fn mask_in_place(&self, text: &mut String, trace: &mut Vec<TraceEntry>) {
        if let Cow::Owned(masked) = self.mask(text, true, trace) {
            *text = masked;
        }
    }

    fn mask<'t>(
        &self,
        text: &'t str,
        in_tool_call: bool,
        trace: &mut Vec<TraceEntry>,
    ) -> Cow<'t, str> {
        let mut masked = Cow::Borrowed(text);
        if text.is_empty() {
            return masked;
        }
        let mut fired = Vec::new();
        let subject = Text::unread(text, Language::En);
        let ruling = (self.pack).evaluate(&subject, &Redact { in_tool_call }, &mut fired);
        if ruling.is_blocked() {
            // A script failed, so nothing is known to be safe.
            trace.append(&mut fired);
            return format!("{MASK}unchecked]").into();
        }
        for (kind, rule) in ruling.each("redact") {
            let changed = match rule.pattern() {
                Some(pattern) => mask_matches(pattern, &masked, kind),
                None => Some(format!("{MASK}{kind}]")),
            };
            match changed {
                Some(changed) => masked = changed.into(),
                None => fired.retain(|entry| entry.rule != rule.id),
            }
        }
        trace.append(&mut fired);
        masked
    }
}

/// Masks each group that `pattern` captures, or each match if it has no groups.
fn mask_matches(pattern: &Regex, text: &str, kind: &str) -> Option<String> {
    let first_group = usize::from(pattern.captures_len() > 1);
    let (mut masked, mut copied) = (String::new(), 0);
    for found in pattern.captures_iter(text) {
        for secret in found.iter().skip(first_group).flatten() {
            let is_mask =
                text[secret.start()..].starts_with(MASK) || text[..secret.start()].ends_with(MASK);
            if secret.start() >= copied && !secret.is_empty() && !is_mask {
                masked.extend([&text[copied..secret.start()], MASK, kind, "]"]);
                copied = secret.end();
            }
        }
    }
    (copied > 0).then(|| masked + &text[copied..])
}
