//! Peels a runtime's wrappers off a prompt, by the pack's `screen` rules.

use std::borrow::Cow;

use smallvec::SmallVec;
use smol_str::SmolStr;

use super::{Facts, Machine, Screen};
use crate::rules::{Rule, Ruling, TraceEntry};
use crate::text::{Language, Text};

/// How often the rules run on one text. It stops a rule that rewrites for ever.
const MOST_LAYERS: usize = 8;

/// The most messages that one prompt is split into.
const MOST_SECTIONS: usize = 1000;

/// The reason given when wrappers were all there was.
const NOTHING_TYPED: &str = "empty";

/// One message within a prompt.
#[derive(Debug, Default)]
pub(super) struct Part<'t> {
    pub text: Cow<'t, str>,
    pub sender: Option<SmolStr>,
    pub machine: Option<Machine>,
}

type Parts<'t> = SmallVec<[Part<'t>; 1]>;

impl<'t> Part<'t> {
    pub fn machine(text: Cow<'t, str>, reason: &str, rule: Option<SmolStr>) -> Self {
        let reason = reason.into();
        Self {
            text,
            sender: None,
            machine: Some(Machine { reason, rule }),
        }
    }
}

impl Screen<'_> {
    /// The messages in `text`: always one at least.
    pub(super) fn unwrap<'t>(
        &self,
        text: &'t str,
        facts: &Facts<'_>,
        trace: &mut Vec<TraceEntry>,
    ) -> Parts<'t> {
        let first_entry = trace.len();
        let parts = self.peel(text.trim().into(), facts, MOST_LAYERS, trace);
        for entry in &mut trace[first_entry..] {
            entry.matched = self.redact(&entry.matched, &mut Vec::new()).into();
        }
        parts
    }

    fn peel<'t>(
        &self,
        text: Cow<'t, str>,
        facts: &Facts<'_>,
        layers: usize,
        trace: &mut Vec<TraceEntry>,
    ) -> Parts<'t> {
        if text.is_empty() {
            return [Part::machine(text, NOTHING_TYPED, None)].into();
        }
        let first_entry = trace.len();
        let ruling = (self.pack).evaluate(&Text::unread(&text, Language::En), facts, trace);
        let bare = |text, sender| {
            Parts::from([Part {
                text,
                sender,
                machine: None,
            }])
        };
        let Some(fired) = trace[first_entry..].last() else {
            return bare(text, None);
        };
        if let Some((reason, rule)) = ruling.each("machine").next() {
            return [Part::machine(text, reason, Some(rule.id.clone()))].into();
        }
        if ruling.is_blocked() {
            let blocker = trace[first_entry..].iter().max_by_key(|it| it.outcome);
            let rule = blocker.unwrap_or(fired).rule.clone();
            return [Part::machine(text, "blocked", Some(rule))].into();
        }
        if layers == 0 {
            return bare(text, None);
        }
        let mut peel = |inner: &str| self.peel(inner.to_owned().into(), facts, layers - 1, trace);
        let sections = sections(&ruling, &text);
        if !sections.is_empty() {
            return sections.into_iter().flat_map(peel).collect();
        }
        let sender = sender(&ruling, &text);
        let (inner, last_rule) = rewrite(&ruling, &text);
        let mut parts = match (inner.trim(), last_rule) {
            (_, None) => return bare(text, sender),
            ("", Some(rule)) => [Part::machine(text, NOTHING_TYPED, Some(rule.id.clone()))].into(),
            (inner, _) => peel(inner),
        };
        for part in &mut parts {
            part.sender = sender.clone().or(part.sender.take());
        }
        parts
    }
}

fn sections<'t>(ruling: &Ruling<'_>, text: &'t str) -> Vec<&'t str> {
    let patterns = ruling.each("split").filter_map(|(_, rule)| rule.pattern());
    let sections = patterns.flat_map(|pattern| pattern.split(text));
    sections
        .map(str::trim)
        .filter(|it| !it.is_empty())
        .take(MOST_SECTIONS)
        .collect()
}

fn sender(ruling: &Ruling<'_>, text: &str) -> Option<SmolStr> {
    let (_, rule) = ruling.each("sender").next()?;
    let found = rule.pattern()?.captures(text)?;
    let name = found.iter().skip(1).flatten().next()?;
    Some(name.as_str().into())
}

/// `text` after every `replace` and `strip`, and the last rule that changed it.
fn rewrite<'p>(ruling: &Ruling<'p>, text: &str) -> (String, Option<&'p Rule>) {
    let replacements = ruling.each("replace").map(|(with, rule)| (&**with, rule));
    let cuts = ruling.each("strip").map(|(_, rule)| ("", rule));
    let (mut text, mut last_rule) = (text.to_owned(), None);
    for (with, rule) in replacements.chain(cuts) {
        if let Some(Cow::Owned(changed)) = rule.pattern().map(|it| it.replace_all(&text, with)) {
            (text, last_rule) = (changed, Some(rule));
        }
    }
    (text, last_rule)
}
