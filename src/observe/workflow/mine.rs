//! Finds the sets of steps that one person's successful requests share.
//!
//! Each pair of neighbouring steps is an anchor, and the steps that most of its runs have
//! are a candidate. The rarest anchors go first, so two workflows that start alike stay
//! apart. A run has a bounded number of anchors, which keeps the whole linear.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};

use super::order::{follows, usual_order};
use super::run::{Catalog, Run, StepId};
use super::step::Role;
use crate::rules::{Pack, TraceEntry, facts};
use crate::text::{Language, Text};

/// A request that took more different steps than this followed no recipe.
const MOST_STEPS: usize = 40;

/// Two steps are neighbours with one extra step between them too.
const REACH: usize = 2;

/// Runs that went the same way.
#[derive(Debug)]
pub struct Group<'r, 'a> {
    pub order: Vec<StepId>,
    pub runs: Vec<&'r Run<'a>>,
    pub trace: Vec<TraceEntry>,
}

/// A successful run of several steps.
#[derive(Debug)]
struct Entry<'r, 'a> {
    run: &'r Run<'a>,
    steps: Vec<StepId>,
    telling: Vec<StepId>,
    is_claimed: bool,
}

/// How one step has fared, in requests.
#[derive(Debug, Clone, Copy, Default)]
struct Record {
    worked: usize,
    failed: usize,
    in_entries: usize,
}

#[derive(Debug)]
pub struct Miner<'r, 'a> {
    pack: &'r Pack,
    catalog: &'r Catalog<'r>,
    entries: Vec<Entry<'r, 'a>>,
    records: HashMap<StepId, Record>,
    /// How many runs have exactly these telling steps.
    exact: HashMap<Vec<StepId>, usize>,
    /// The telling steps of each workflow so far, with each left out in turn.
    shortened: HashSet<Vec<StepId>>,
    requests: usize,
}

impl<'r, 'a> Miner<'r, 'a> {
    /// `runs` are one person's, oldest first.
    pub fn new(catalog: &'r Catalog<'r>, runs: &'r [Run<'a>]) -> Self {
        let mut miner = Self {
            pack: catalog.rules.pack,
            catalog,
            entries: Vec::new(),
            records: HashMap::default(),
            exact: HashMap::default(),
            shortened: HashSet::default(),
            requests: runs.len(),
        };
        runs.iter().for_each(|run| miner.add(run));
        miner
    }

    fn add(&mut self, run: &'r Run<'a>) {
        let steps = run.steps();
        let is_entry = run.failure.is_none() && (2..=MOST_STEPS).contains(&steps.len());
        for &step in &steps {
            let record = self.records.entry(step).or_default();
            record.worked += 1;
            record.in_entries += usize::from(is_entry);
        }
        if let Some(failure) = &run.failure {
            self.records.entry(failure.step).or_default().failed += 1;
        }
        if is_entry {
            let telling = self.telling(&steps);
            *self.exact.entry(telling.clone()).or_default() += 1;
            self.entries.push(Entry {
                run,
                steps,
                telling,
                is_claimed: false,
            });
        }
    }

    pub fn groups(mut self) -> Vec<Group<'r, 'a>> {
        let least = self.pack.setting("skill.least_sessions");
        let mut groups = Vec::new();
        for mut members in self.anchors() {
            members.retain(|&index| !self.entries[index].is_claimed);
            if (members.len() as f64) >= least {
                groups.extend(self.group(members));
            }
        }
        groups
    }

    /// The entries of each anchor: pairs before single steps, and the rarest first.
    fn anchors(&self) -> Vec<Vec<usize>> {
        let mut anchors: BTreeMap<(StepId, StepId), Vec<usize>> = BTreeMap::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let mut taken: Vec<_> = entry.run.uses.iter().map(|it| it.step).collect();
            taken = self.telling(&taken);
            taken.dedup();
            for (at, &step) in taken.iter().enumerate() {
                for &other in taken[at..].iter().take(REACH + 1) {
                    let members = anchors
                        .entry((step.min(other), step.max(other)))
                        .or_default();
                    if members.last() != Some(&index) {
                        members.push(index);
                    }
                }
            }
        }
        let mut anchors: Vec<_> = anchors.into_iter().collect();
        anchors.sort_by_key(|((a, b), members)| (a == b, members.len()));
        anchors.into_iter().map(|(_, members)| members).collect()
    }

    /// Claims those of `members` that share a workflow, if the rules agree that it is one.
    fn group(&mut self, mut members: Vec<usize>) -> Option<Group<'r, 'a>> {
        let telling = self.telling(&self.shared_steps(&members));
        let extra = (telling.len() as f64 * self.pack.setting("workflow.extra_steps")).ceil();
        members.retain(|&index| {
            let own = &self.entries[index].telling;
            own.len() <= telling.len() + extra as usize && telling.iter().all(|it| own.contains(it))
        });
        let steps = self.shared_steps(&members);
        let runs: Vec<_> = members.iter().map(|&it| self.entries[it].run).collect();
        let order = usual_order(self.catalog, &runs, &steps);
        let mut trace = Vec::new();
        let facts = self.facts(&steps, &order, &runs);
        let ruling = (self.pack).evaluate(&Text::unread("", Language::En), &facts, &mut trace);
        if ruling.is_blocked() || order.is_empty() {
            return None;
        }
        members
            .iter()
            .for_each(|&it| self.entries[it].is_claimed = true);
        self.shortened
            .extend(each_without_one(&self.telling(&steps)));
        Some(Group { order, runs, trace })
    }

    /// The steps that most of `members` took, by id.
    fn shared_steps(&self, members: &[usize]) -> Vec<StepId> {
        let mut counts: BTreeMap<StepId, usize> = BTreeMap::new();
        for &step in members.iter().flat_map(|&it| &self.entries[it].steps) {
            *counts.entry(step).or_default() += 1;
        }
        let least = members.len() as f64 * self.pack.setting("workflow.usual");
        counts.retain(|_, count| *count as f64 >= least);
        counts.into_keys().collect()
    }

    fn facts(
        &self,
        steps: &[StepId],
        order: &[StepId],
        runs: &[&Run<'_>],
    ) -> facts::step::Workflow {
        let (telling, telling_order) = (self.telling(steps), self.telling(order));
        let with_role = |role| {
            steps
                .iter()
                .filter(move |&&it| self.catalog.actions[it].role == role)
        };
        let in_order = runs.iter().filter(|run| follows(run, &telling_order));
        let sessions: HashSet<_> = in_order.map(|run| &run.ask.session_id).collect();
        let rarest = telling.iter().map(|it| self.records[it].in_entries).min();
        let failure_share = |step| {
            let Record { worked, failed, .. } = self.records[step];
            failed as f64 / (worked + failed) as f64
        };
        let is_commoner =
            |shorter: Vec<_>| shorter.len() > 1 && self.exact.get(&shorter) >= Some(&runs.len());
        facts::step::Workflow {
            steps: steps.len(),
            tasks: with_role(Role::Task).count(),
            checks: with_role(Role::Check).count(),
            sessions: sessions.len(),
            cohesion: rarest.map_or(0.0, |count| runs.len() as f64 / count as f64),
            prevalence: runs.len() as f64 / self.requests as f64,
            failure_share: with_role(Role::Task).map(failure_share).fold(0.0, f64::max),
            is_variant: self.shortened.contains(&telling)
                || each_without_one(&telling).any(is_commoner),
        }
    }

    fn telling(&self, steps: &[StepId]) -> Vec<StepId> {
        let is_telling = |&step: &StepId| self.catalog.actions[step].role.is_telling();
        steps.iter().copied().filter(is_telling).collect()
    }
}

fn each_without_one(steps: &[StepId]) -> impl Iterator<Item = Vec<StepId>> {
    (0..steps.len()).map(|index| [&steps[..index], &steps[index + 1..]].concat())
}
