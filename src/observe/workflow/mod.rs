//! Finds the sequences of tool calls that keep working for one person, and those that keep failing.
//!
//! Asks are put in order first, so the order in which they were read changes nothing.

mod command;
mod failure;
mod mine;
mod order;
mod run;
mod step;
mod usage;

use std::collections::BTreeMap;

use smol_str::SmolStr;

use super::Ask;
use crate::rules::{Pack, TraceEntry};
use crate::text::Language;
pub use failure::{Failing, failing};
use mine::{Group, Miner};
use run::{Catalog, StepId, Use};
pub use step::{Action, Effect, Steps, name_words};
pub use usage::{Usage, Word};

/// Steps that answered one person's requests in several conversations.
#[derive(Debug, Clone, PartialEq)]
pub struct Workflow<'a> {
    /// Names its telling steps, so more evidence, another order or a passing extra step leave it the same.
    pub key: String,
    /// The steps, in their usual order.
    pub steps: Vec<Step>,
    /// The requests that they answered, oldest first. All are one actor's.
    pub asks: Vec<&'a Ask>,
    /// The language of most of those.
    pub language: Language,
    /// The rules that found it.
    pub trace: Vec<TraceEntry>,
}

/// One step of a workflow.
#[derive(Debug, Clone, PartialEq)]
pub struct Step {
    /// The tool that takes it.
    pub tool: SmolStr,
    /// What it is and does.
    pub action: Action,
    /// How it is called.
    pub usage: Usage,
    /// Whether it is usually part of the same shell call as the step before.
    pub shares_call: bool,
    /// Whether it usually takes more calls than the workflow lists.
    pub repeats: bool,
}

/// The workflows of each person in `asks`.
pub fn find<'a>(pack: &Pack, asks: impl IntoIterator<Item = &'a Ask>) -> Vec<Workflow<'a>> {
    let mut by_actor: BTreeMap<_, Vec<_>> = BTreeMap::new();
    let mut catalog = Catalog::new(Steps::new(pack));
    for ask in with_calls(asks) {
        by_actor
            .entry(&ask.actor_id)
            .or_default()
            .push(catalog.run(ask));
    }
    let groups = by_actor
        .values()
        .flat_map(|runs| Miner::new(&catalog, runs).groups());
    groups
        .filter_map(|group| describe(&catalog, group))
        .collect()
}

/// The asks that tools answered: oldest first, and each once.
fn with_calls<'a>(asks: impl IntoIterator<Item = &'a Ask>) -> Vec<&'a Ask> {
    let mut asks: Vec<_> = asks
        .into_iter()
        .filter(|ask| !ask.calls.is_empty())
        .collect();
    asks.sort_by_key(|&ask| ask.order());
    asks.dedup();
    asks
}

fn describe<'a>(catalog: &Catalog<'_>, group: Group<'_, 'a>) -> Option<Workflow<'a>> {
    let asks: Vec<_> = group.runs.iter().map(|run| run.ask).collect();
    let chinese = asks
        .iter()
        .filter(|it| Language::of(&it.text) == Language::Zh);
    let language = if chinese.count() * 2 > asks.len() {
        Language::Zh
    } else {
        Language::En
    };
    let aligned: Vec<_> = (group.runs.iter())
        .map(|run| order::align(run, &group.order))
        .collect();
    let step = |(index, &id): (usize, &StepId)| {
        let uses: Vec<_> = aligned.iter().filter_map(|run| run[index]).collect();
        let usage = Usage::of(catalog.rules, &uses);
        let shares_call = |run: &&Vec<Option<&Use<'_>>>| match run[index.saturating_sub(1)..=index]
        {
            [Some(before), Some(this)] => std::ptr::eq(before.call, this.call),
            _ => false,
        };
        let listed = group.order.iter().filter(|&&it| it == id).count();
        let repeating = (group.runs.iter())
            .filter(|run| run.uses.iter().filter(|it| it.step == id).count() > listed);
        Some(Step {
            tool: uses.last()?.call.tool_name.clone(),
            action: action(catalog, id, &usage, language),
            shares_call: aligned.iter().filter(shares_call).count() * 2 > asks.len(),
            repeats: repeating.count() * 2 > asks.len(),
            usage,
        })
    };
    let steps: Vec<_> = group
        .order
        .iter()
        .enumerate()
        .map(step)
        .collect::<Option<_>>()?;
    let telling = steps.iter().filter(|step| step.action.role.is_telling());
    let names: std::collections::BTreeSet<_> = telling.map(|it| it.action.name.as_str()).collect();
    Some(Workflow {
        key: Vec::from_iter(names).join("\n"),
        trace: (steps.iter().flat_map(|it| it.action.trace.clone()))
            .chain(group.trace)
            .collect(),
        steps,
        asks,
        language,
    })
}

/// What a step does as it is usually called, which one run's `--force` does not change.
fn action(catalog: &Catalog<'_>, step: StepId, usage: &Usage, language: Language) -> Action {
    let seen = &catalog.actions[step];
    let Usage::Command { words, .. } = usage else {
        return catalog.rules.tool(&seen.name, language);
    };
    let words = words.iter().map(|word| match word {
        Word::Constant(word) => word.to_string(),
        Word::Variable { prefix, sample } => format!("{prefix}{sample}"),
    });
    let words: Vec<_> = words.collect();
    let words: Vec<_> = words.iter().map(String::as_str).collect();
    Action {
        name: seen.name.clone(),
        role: seen.role,
        ..catalog.rules.pipeline(&words, language)
    }
}
