//! Finds the tools and commands that keep failing, whoever asks.

use std::collections::BTreeMap;

use foldhash::HashMap;

use super::run::Catalog;
use super::step::{Action, Steps};
use super::with_calls;
use crate::observe::Ask;
use crate::rules::Pack;
use crate::transcript::{CallStatus, ToolCall};

/// A step that failed, and did not work later in the same request.
#[derive(Debug, Clone, PartialEq)]
pub struct Failing<'a> {
    /// The step.
    pub action: Action,
    /// Whether a person or a policy refused it.
    pub is_blocked: bool,
    /// The requests in which it failed so, oldest first.
    pub asks: Vec<&'a Ask>,
    /// What the log says of each failure, which may be nothing.
    pub messages: Vec<&'a str>,
    /// How many requests tried it.
    pub attempts: usize,
}

/// Every step that was the first to fail for good in one of `asks`.
pub fn failing<'a>(pack: &Pack, asks: impl IntoIterator<Item = &'a Ask>) -> Vec<Failing<'a>> {
    let mut catalog = Catalog::new(Steps::new(pack));
    let mut attempts: HashMap<_, usize> = HashMap::default();
    let mut failures: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for ask in with_calls(asks) {
        let run = catalog.run(ask);
        let mut tried = run.steps();
        if let Some(failure) = run.failure {
            let is_blocked = failure.call.result_status == CallStatus::Blocked;
            failures
                .entry((failure.step, is_blocked))
                .or_default()
                .push((ask, failure.call));
            tried.extend((!tried.contains(&failure.step)).then_some(failure.step));
        }
        tried
            .into_iter()
            .for_each(|it| *attempts.entry(it).or_default() += 1);
    }
    let describe = |((step, is_blocked), calls): ((usize, _), Vec<(_, &'a ToolCall)>)| Failing {
        action: catalog.actions[step].clone(),
        is_blocked,
        asks: calls.iter().map(|&(ask, _)| ask).collect(),
        messages: calls
            .iter()
            .map(|(_, call)| call.failure_message.as_str())
            .collect(),
        attempts: attempts[&step],
    };
    failures.into_iter().map(describe).collect()
}
