use serde_json::Value;

use super::{found, overlay, starter};

const MUTATE: [&str; 4] = ["rules", "test", "pack", "--mutate"];

fn fates(report: &Value) -> Vec<&str> {
    let mutants = report["mutants"].as_array().unwrap().iter();
    mutants.map(|it| it["fate"].as_str().unwrap()).collect()
}

#[test]
fn a_golden_case_counts_for_more_than_a_rules_own_examples() {
    let scratch = starter();
    assert_eq!(fates(&scratch.json(&MUTATE)), ["caught"]);
    scratch.write("pack/tests/cases.yaml", "");
    assert_eq!(fates(&scratch.json(&MUTATE)), ["own_examples"]);
}

#[test]
fn an_untested_block_fails_the_run_and_an_untested_warning_does_not() {
    let scratch = starter();
    let rule = |then| {
        format!("rules: [{{ id: mine, stage: gate, when: {{ fact: is_cut }}, then: {then} }}]")
    };
    scratch.write("pack/more.yaml", rule("warn"));
    assert!(scratch.run(&MUTATE).ok().contains("survived mine disabled"));
    scratch.write("pack/more.yaml", rule("block"));
    assert!(found(&scratch, &MUTATE).contains("SURVIVED mine disabled"));
}

#[test]
fn a_threshold_needs_a_case_on_each_side() {
    let pack = |near_miss: usize| {
        overlay(&format!(
            "settings: {{ mine.days: 10 }}
rules:
  - {{ id: mine, stage: gate, when: {{ fact: days >= mine.days }}, then: block,
      examples: {{ match: [{{ facts: {{ days: 10 }} }}], no_match: [{{ facts: {{ days: {near_miss} }} }}] }} }}"
        ))
    };
    assert!(found(&pack(2), &MUTATE).contains("SURVIVED mine.days 10 → 9  pack.yaml:2"));
    pack(9).run(&MUTATE).ok();
}
