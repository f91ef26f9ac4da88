//! Finds the lasting preferences, personal facts and project context that people state.
//!
//! [`Listener::read`] reads one turn. [`settle`] then makes of all the statements what each
//! person holds now, whatever the order in which the turns were read.

mod clause;
mod listen;
mod subject;

use std::collections::BTreeMap;

use super::Ask;
pub use listen::{Listener, Statement};

/// What one person holds on one subject.
#[derive(Debug, Clone, PartialEq)]
pub struct Preference<'a> {
    /// The latest statement of it.
    pub statement: Statement,
    /// The turns that state it, oldest first. There is at least one.
    pub asks: Vec<&'a Ask>,
    /// The last statement that it contradicts, and its turn.
    pub replaces: Option<(Statement, &'a Ask)>,
}

/// Merges restatements, and lets a later statement replace one that it contradicts.
pub fn settle<'a>(stated: impl IntoIterator<Item = (Statement, &'a Ask)>) -> Vec<Preference<'a>> {
    let mut by_subject: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (statement, ask) in stated {
        let subject = (&ask.actor_id, statement.key.clone());
        by_subject
            .entry(subject)
            .or_default()
            .push((statement, ask));
    }
    by_subject.into_values().filter_map(latest).collect()
}

fn latest(mut stated: Vec<(Statement, &Ask)>) -> Option<Preference<'_>> {
    stated.sort_by_key(|&(_, ask)| ask.order());
    let (statement, last) = stated.pop()?;
    let contrary = stated
        .iter()
        .rposition(|(it, _)| it.stance != statement.stance);
    let agreeing = stated.split_off(contrary.map_or(0, |index| index + 1));
    let mut asks: Vec<_> = agreeing
        .into_iter()
        .map(|(_, ask)| ask)
        .chain([last])
        .collect();
    asks.dedup_by_key(|ask| ask.order());
    Some(Preference {
        statement,
        asks,
        replaces: stated.pop(),
    })
}
