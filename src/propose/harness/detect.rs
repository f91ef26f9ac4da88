//! Proposes harness changes for the warnings, errors and tool failures that keep coming.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use smol_str::SmolStr;

use super::{ACTOR, HarnessChange, introduce};
use crate::observe::Ask;
use crate::observe::workflow::{Failing, failing, name_words};
use crate::propose::model::{Kind, Proposal};
use crate::propose::sources::distinct;
use crate::rules::Pack;
use crate::rules::facts::harness::Failure;
use crate::text::Language;
use crate::transcript::RuntimeEvent;

/// The most characters of an event's summary that a proposal quotes.
const LONGEST_SUMMARY: usize = 160;

/// The most event ids that a proposal lists: the latest.
const MOST_EVENTS: usize = 50;

/// A proposal for each failure that the pack blames on the harness.
///
/// Summaries are quoted, so redact `events` first. Only the days before the newest event or
/// ask count, which lets a fault that was repaired lapse.
pub fn detect(pack: &Pack, events: &[RuntimeEvent], asks: &[Ask]) -> Vec<Proposal> {
    examine(pack, events, asks).into_iter().flatten().collect()
}

/// Like [`detect`], with `None` for each failure that gives no proposal.
pub fn examine(pack: &Pack, events: &[RuntimeEvent], asks: &[Ask]) -> Vec<Option<Proposal>> {
    let asked_at = |ask: &Ask| ask.at.map(|at| at.to_utc());
    let newest = (events
        .iter()
        .map(|it| it.at)
        .chain(asks.iter().map(asked_at)))
    .max()
    .flatten();
    let days = pack.setting("harness.look_back_days");
    let is_recent = |at: Option<DateTime<Utc>>| {
        (newest.zip(at)).is_none_or(|(newest, at)| (newest - at).num_days() as f64 <= days)
    };

    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for event in events
        .iter()
        .filter(|it| is_trouble(it) && is_recent(it.at))
    {
        let subject = name_words(&format!("{} {}", event.component, event.action));
        groups.entry(subject.join(" ")).or_default().push(event);
    }
    let failures = failing(pack, asks.iter().filter(|ask| is_recent(asked_at(ask))));
    let of_events = groups
        .into_iter()
        .map(|(subject, events)| for_events(pack, &subject, events));
    of_events
        .chain(failures.iter().map(|it| for_step(pack, it)))
        .collect()
}

fn is_trouble(event: &RuntimeEvent) -> bool {
    matches!(
        event.severity.as_str(),
        "warn" | "warning" | "error" | "critical" | "fatal"
    )
}

fn for_events(pack: &Pack, subject: &str, mut events: Vec<&RuntimeEvent>) -> Option<Proposal> {
    events.sort_by_key(|it| (it.at, &it.id, &it.session_id, &it.summary));
    events.dedup();
    let summary = commonest(events.iter().map(|it| it.summary.as_str()));
    let latest = &events[events.len().saturating_sub(MOST_EVENTS)..];
    let change = HarnessChange {
        source_runtime_event_ids: distinct(latest.iter().map(|it| &it.id)),
        source_session_ids: distinct(events.iter().map(|it| &it.session_id)),
        ..HarnessChange::default()
    };
    let facts = Failure {
        source: "event",
        subject,
        summary: &summary,
        count: events.len(),
        sessions: change.source_session_ids.len(),
        ..Failure::default()
    };
    propose(pack, &facts, Language::of(&summary), change)
}

fn for_step(pack: &Pack, failing: &Failing<'_>) -> Option<Proposal> {
    let Failing {
        action,
        asks,
        attempts,
        ..
    } = failing;
    let change = HarnessChange {
        source_session_ids: distinct(asks.iter().map(|ask| &ask.session_id)),
        ..HarnessChange::default()
    };
    let facts = Failure {
        source: if failing.is_blocked {
            "blocked"
        } else {
            "failed"
        },
        subject: &action.name,
        summary: &commonest(failing.messages.iter().copied()),
        role: action.role.name(),
        is_command: action.is_command,
        count: asks.len(),
        sessions: change.source_session_ids.len(),
        attempts: *attempts,
        failure_share: asks.len() as f64 / *attempts as f64,
    };
    let mut proposal = propose(pack, &facts, Language::of(&asks.last()?.text), change)?;
    proposal.source_turn_ids = asks.iter().map(|ask| ask.turn_id.clone()).collect();
    proposal.evidence.asked_at = asks.iter().filter_map(|ask| ask.at).collect();
    Some(proposal)
}

/// The start of the first line that most of `messages` have.
fn commonest<'a>(messages: impl Iterator<Item = &'a str>) -> String {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for line in messages.filter_map(|it| it.trim().lines().next()) {
        *counts.entry(line).or_default() += 1;
    }
    let line = counts.into_iter().max_by_key(|&(_, count)| count);
    line.map_or_else(String::new, |(line, _)| {
        line.chars().take(LONGEST_SUMMARY).collect()
    })
}

/// Fills in `change` as the failure rules say, unless they find the harness blameless.
fn propose(
    pack: &Pack,
    facts: &Failure<'_>,
    language: Language,
    change: HarnessChange,
) -> Option<Proposal> {
    let mut proposal = Proposal::new(
        Kind::Harness,
        ACTOR,
        &format!("{}\n{}", facts.source, facts.subject),
    );
    let text = format!("{}\n{}", facts.subject, facts.summary);
    let text = pack.lexicon().read(&text).in_language(language);
    let ruling = pack.evaluate(&text, facts, &mut proposal.trace);
    let one = |name| ruling.label(name).cloned().unwrap_or_default();
    let all = |name| -> Vec<SmolStr> { ruling.each(name).map(|(it, _)| it.clone()).collect() };
    let change = HarnessChange {
        component: ruling
            .label("component")
            .filter(|_| !ruling.is_blocked())?
            .clone(),
        failure_mode: all("failure_mode").join(" ").into(),
        proposed_change: one("change"),
        predicted_improvement: one("improvement"),
        invariants_to_preserve: all("invariant"),
        falsification_tests: all("test"),
        rollback_plan: one("rollback"),
        regression_categories: one("regression")
            .split_whitespace()
            .map(SmolStr::from)
            .collect(),
        ..change
    };
    proposal.title = one("title");
    proposal.created_reason = change.failure_mode.clone();
    proposal.repeated_count = facts.count as u32;
    introduce(pack, change, &mut proposal);
    Some(proposal)
}
