//! Skills, profile facts and harness changes.

mod profiles;
mod workflows;

use refrain::rules::{Pack, Stage};

/// The working copy of the built-in pack, whose patterns are all compiled on loading.
fn pack() -> &'static Pack {
    static PACK: std::sync::LazyLock<Pack> =
        std::sync::LazyLock::new(|| Pack::load(crate::support::repo("rules")).unwrap());
    &PACK
}

#[test]
fn each_rule_agrees_with_its_examples() {
    let mut wrong = Vec::new();
    for rule in pack().rules().filter(|rule| rule.stage >= Stage::Step) {
        assert!(!rule.examples.is_empty(), "{} has no examples", rule.id);
        for example in &rule.examples {
            if pack().holds_for(rule, example) != Ok(example.fires) {
                wrong.push(format!("{}: {example:?}", rule.id));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
