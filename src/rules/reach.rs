//! Finds rules that can never fire. It proves what it reports, and so misses the subtler cases.

use super::condition::{Comparison, Condition, Test};
use super::{Pack, Rule, Stage};

impl Pack {
    /// Each active rule that can never fire, with the reason.
    pub fn unreachable_rules(&self) -> Vec<(&Rule, String)> {
        let mut found = Vec::new();
        for stage in &self.stages {
            for (index, rule) in stage.rules.iter().enumerate() {
                let impossible = || self.impossibility(rule.when.as_ref()?, rule.stage);
                let reason = shadow(rule, &stage.rules[..index]).or_else(impossible);
                found.extend(reason.map(|reason| (rule, reason)));
            }
        }
        found
    }

    fn impossibility(&self, condition: &Condition, stage: Stage) -> Option<String> {
        match condition {
            Condition::All(tests) => (tests.iter().find_map(|it| self.impossibility(it, stage)))
                .or_else(|| contradiction(tests, stage)),
            Condition::Any(tests) => {
                let reasons = tests.iter().map(|it| self.impossibility(it, stage));
                let reasons: Vec<_> = reasons.collect::<Option<_>>()?;
                Some(
                    reasons
                        .into_iter()
                        .next()
                        .unwrap_or("its `any` is empty".into()),
                )
            }
            Condition::Words(_, named) => {
                let mut lists = self.lists.iter().filter(|it| named.contains(it.id));
                (lists.all(|it| it.english + it.chinese == 0))
                    .then(|| "the word lists that it names are empty".to_owned())
            }
            Condition::Fact(index, Test::Is(word)) => {
                // A fact that is named after a label carries what an earlier stage gave that label.
                let name = stage.catalog().facts[*index].name;
                let labels = Stage::ALL.iter().flat_map(|it| it.catalog().labels);
                let namesakes = labels.filter(|label| label.name == name);
                let choices: Vec<_> = namesakes.flat_map(|it| it.choices).copied().collect();
                (!choices.is_empty() && !word.is_empty() && !choices.contains(&word.as_str()))
                    .then(|| format!("`{name}` is never `{word}`, only {}", choices.join(", ")))
            }
            _ => None,
        }
    }
}

/// Rules with no condition may have set, before `rule` runs, all that it could set.
fn shadow(rule: &Rule, earlier: &[Rule]) -> Option<String> {
    if rule.claims == 0 {
        return Some("its `then` does nothing".to_owned());
    }
    let mut left = rule.claims;
    let mut settlers = (earlier.iter()).filter(|it| it.is_unconditional() && it.claims != u64::MAX);
    let last = settlers.find(|settler| {
        left &= !settler.claims;
        left == 0
    })?;
    Some(format!(
        "`{}` at {} always fires before it, and sets the same",
        last.id, last.origin
    ))
}

/// Two tests of one fact that cannot both hold.
fn contradiction(tests: &[Condition], stage: Stage) -> Option<String> {
    let facts = tests.iter().filter_map(|test| match test {
        Condition::Fact(index, test) => Some((*index, test)),
        _ => None,
    });
    let excludes = |other: &Condition, index: usize, test: &Test| match other {
        Condition::Fact(same, other) if *same == index => are_disjoint(test, other),
        Condition::Not(denied) => {
            matches!(&**denied, Condition::Fact(same, other) if *same == index && other == test)
        }
        _ => false,
    };
    let (index, _) = (facts.clone())
        .find(|&(index, test)| tests.iter().any(|other| excludes(other, index, test)))?;
    let name = stage.catalog().facts[index].name;
    Some(format!("its tests of `{name}` contradict each other"))
}

fn are_disjoint(one: &Test, other: &Test) -> bool {
    let range = |comparison, bound: f64| match comparison {
        Comparison::Less => (f64::MIN, bound.next_down()),
        Comparison::AtMost => (f64::MIN, bound),
        Comparison::Equal => (bound, bound),
        Comparison::AtLeast => (bound, f64::MAX),
        Comparison::Greater => (bound.next_up(), f64::MAX),
    };
    match (one, other) {
        (Test::Is(one), Test::Is(other)) => one != other,
        (&Test::Compare(one, bound), &Test::Compare(other, other_bound)) => {
            range(one, bound).1 < range(other, other_bound).0
        }
        _ => false,
    }
}
