//! Finds the few rules of a stage that a subject could fire, so that the rest are never tested.
//!
//! Most conditions cannot hold without one of some words, texts or facts: their triggers. The
//! index may name a rule that then does not fire, but it never leaves out one that would.

use super::condition::{Condition, Position, Probe, Test};
use super::literals::Group;
use crate::text::{ListId, ListSet, ones};

/// A bit for each rule, by its position. Past 64 rules, several share a bit.
type Bits = u64;
const WIDTH: usize = Bits::BITS as usize;

/// For each trigger, the rules that wait for it.
#[derive(Debug, Default)]
pub(super) struct Index {
    rule_count: usize,
    untriggered: Bits,
    by_literal: Table,
    by_verb: Table,
    by_word: Table,
    by_fact: Table,
    /// The lists in `by_word`.
    lists: ListSet,
}

#[derive(Debug, Default)]
struct Table(Vec<Bits>);

/// Something in a subject, from the rarest sort to the commonest.
#[derive(Clone, Copy)]
enum Trigger {
    Literal(Group),
    Verb(ListId),
    Word(ListId),
    Fact(usize),
}

impl Index {
    /// Adds the stage's next rule, by its condition.
    pub fn add(&mut self, when: Option<&Condition>) {
        let rule = 1 << (self.rule_count % WIDTH);
        self.rule_count += 1;
        // A script that fails blocks, even where the rest of its condition does not hold.
        let Some(triggers) = when.filter(|it| !has_script(it)).and_then(triggers) else {
            self.untriggered |= rule;
            return;
        };
        for trigger in triggers {
            match trigger {
                Trigger::Literal(group) => self.by_literal.add(group.index(), rule),
                Trigger::Verb(list) => self.by_verb.add(list.index(), rule),
                Trigger::Fact(index) => self.by_fact.add(index, rule),
                Trigger::Word(list) => {
                    self.lists.insert(list);
                    self.by_word.add(list.index(), rule);
                }
            }
        }
    }

    /// The positions of the rules that are worth testing, in order.
    pub fn candidates(&self, probe: &Probe<'_>) -> impl Iterator<Item = usize> + use<> {
        let text = probe.focus.text;
        let mut rules = self.untriggered;
        for (group, _) in &probe.literals {
            rules |= self.by_literal.get(group.index());
        }
        if let Some(verb) = probe.focus.verb.and_then(|it| text.tokens().get(it)) {
            (verb.lists().iter()).for_each(|list| rules |= self.by_verb.get(list.index()));
        }
        if self.lists.meets(text.lists()) {
            let lists = self.lists.shared_with(text.lists());
            lists.for_each(|list| rules |= self.by_word.get(list.index()));
        }
        for (waiting, fact) in self.by_fact.0.iter().zip(probe.facts) {
            rules |= if fact.holds() { *waiting } else { 0 };
        }
        let count = self.rule_count;
        (0..count.div_ceil(WIDTH))
            .flat_map(move |round| ones(rules).map(move |bit| round * WIDTH + bit))
            .take_while(move |&position| position < count)
    }
}

impl Table {
    fn add(&mut self, row: usize, rule: Bits) {
        self.0.resize(self.0.len().max(row + 1), 0);
        self.0[row] |= rule;
    }

    fn get(&self, row: usize) -> Bits {
        self.0.get(row).copied().unwrap_or(0)
    }
}

impl Trigger {
    fn commonness(&self) -> u8 {
        match self {
            Self::Literal(_) => 0,
            Self::Verb(_) => 1,
            Self::Word(_) => 2,
            Self::Fact(_) => 3,
        }
    }
}

/// Triggers of which `condition` needs at least one. `None` if it may hold without any.
fn triggers(condition: &Condition) -> Option<Vec<Trigger>> {
    match condition {
        Condition::Literal(group) => Some(vec![Trigger::Literal(*group)]),
        Condition::Words(Position::Verb, lists) => Some(lists.iter().map(Trigger::Verb).collect()),
        Condition::Words(_, lists) => Some(lists.iter().map(Trigger::Word).collect()),
        Condition::Fact(index, Test::Holds) => Some(vec![Trigger::Fact(*index)]),
        Condition::Fact(index, Test::Is(word)) if !word.is_empty() => {
            Some(vec![Trigger::Fact(*index)])
        }
        Condition::All(tests) => (tests.iter().filter_map(triggers))
            .min_by_key(|it| it.iter().map(Trigger::commonness).max()),
        Condition::Any(tests) => {
            let each: Option<Vec<_>> = tests.iter().map(triggers).collect();
            each.map(|it| it.concat())
        }
        _ => None,
    }
}

fn has_script(condition: &Condition) -> bool {
    let mut found = false;
    condition.walk(&mut |it| found |= matches!(it, Condition::Script(_)));
    found
}
