//! Puts the steps that runs share into the order that most of those runs followed.

use std::collections::BTreeMap;

use super::run::{Catalog, Run, StepId, Use};

/// A workflow may come back to a step this often. More is trial and error.
const MOST_RETURNS: usize = 2;

/// `steps` in their usual order. One that most runs come back to appears again.
pub fn usual_order(catalog: &Catalog<'_>, runs: &[&Run<'_>], steps: &[StepId]) -> Vec<StepId> {
    let taken = |run: &&Run<'_>| {
        let all = run.uses.iter().map(|it| it.step);
        let mut taken: Vec<_> = all.filter(|it| steps.contains(it)).collect();
        taken.dedup_by(|a, b| a == b && !catalog.actions[*a].role.is_telling());
        taken
    };
    let taken: Vec<_> = runs.iter().map(taken).collect();
    let followers = |order: &Vec<StepId>| runs.iter().filter(|run| follows(run, order)).count();
    let usual = runs.len() as f64 * catalog.rules.pack.setting("workflow.usual");

    let whole = commonest(taken.iter().cloned(), steps.len());
    if whole.len() <= steps.len() + MOST_RETURNS
        && followers(&whole) as f64 >= usual
        && !whole.is_empty()
    {
        return whole;
    }
    let by_first_use = taken.iter().map(|it| firsts(it.iter()));
    let by_last_use = taken
        .iter()
        .map(|it| firsts(it.iter().rev()).into_iter().rev().collect());
    // In "test, edit, test" it is the last test that counts, so the later order wins a tie.
    let orders = [
        commonest(by_first_use, steps.len()),
        commonest(by_last_use, steps.len()),
    ];
    orders.into_iter().max_by_key(followers).unwrap_or_default()
}

/// Whether `run` took the steps of `order` in that order, whatever came between.
pub fn follows(run: &Run<'_>, order: &[StepId]) -> bool {
    let mut uses = run.uses.iter();
    order.iter().all(|&step| uses.any(|it| it.step == step))
}

/// The use that stands for each step of `order`: the latest that keeps to the order.
pub fn align<'r, 'a>(run: &'r Run<'a>, order: &[StepId]) -> Vec<Option<&'r Use<'a>>> {
    let mut before = &run.uses[..];
    let latest = |&step: &StepId| {
        let index = before.iter().rposition(|it| it.step == step)?;
        let found = &before[index];
        before = &before[..index];
        Some(found)
    };
    let mut aligned: Vec<_> = order.iter().rev().map(latest).collect();
    aligned.reverse();
    aligned
}

/// The commonest of the orders that have all `count` steps, and of those the shortest.
fn commonest(orders: impl Iterator<Item = Vec<StepId>>, count: usize) -> Vec<StepId> {
    let mut tally: BTreeMap<_, usize> = BTreeMap::new();
    orders.for_each(|order| *tally.entry(order).or_default() += 1);
    let rank = |(order, times): &(Vec<StepId>, usize)| {
        (
            firsts(order.iter()).len() == count,
            *times,
            std::cmp::Reverse(order.len()),
        )
    };
    tally.into_iter().max_by_key(rank).unwrap_or_default().0
}

fn firsts<'s>(steps: impl Iterator<Item = &'s StepId>) -> Vec<StepId> {
    let mut seen = Vec::new();
    for step in steps {
        if !seen.contains(step) {
            seen.push(*step);
        }
    }
    seen
}
