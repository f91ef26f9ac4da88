use serde_json::Value;

use super::{found, overlay};
use crate::support::{Scratch, repo};

/// The flaw and message of each finding.
fn findings(yaml: &str, allow: &str) -> Vec<String> {
    let run = overlay(yaml).run(&["rules", "check", "pack", "--json", "--allow", allow]);
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(run.code == 0, report["passed"] == true);
    let text = |it: &Value| format!("{} {}", it["flaw"], it["message"]).replace('"', "");
    report["findings"]
        .as_array()
        .unwrap()
        .iter()
        .map(text)
        .collect()
}

#[test]
fn the_shipped_packs_have_nothing_wrong() {
    for pack in ["rules", "examples/overlay"] {
        Scratch::new()
            .run(&["rules", "check", repo(pack).to_str().unwrap()])
            .ok();
    }
}

#[test]
fn each_sort_of_flaw_is_shown_at_its_line() {
    let scratch = overlay(
        "stage: gate
words:
  pets: { en: cat }
  plants: { en: fern, zh: 蕨 }
rules:
  - id: mine.pets
    when: { words: pets, fact: [days > 5, days <= 5] }
    then: block
    message: { zh: 不行 }
",
    );
    insta::assert_snapshot!(found(&scratch, &["rules", "check", "pack"]));
}

#[test]
fn a_rule_is_called_dead_only_when_it_is() {
    for (when, is_dead) in [
        ("{ fact: nature = chnging }", true),
        ("{ fact: [language = en, language = zh] }", true),
        ("{ fact: has_name, not: { fact: has_name } }", true),
        ("{ fact: [days = 2, days >= 3] }", true),
        (
            "{ any: [{ words: empty }, { fact: [days < 1, days > 1] }] }",
            true,
        ),
        ("{ any: [{ words: empty }, { fact: has_name }] }", false),
        ("{ fact: [days >= 3, days <= 3] }", false),
        ("{ fact: nature != chnging }", false),
        ("{ not: { words: empty } }", false),
    ] {
        let yaml = format!(
            "words: {{ empty: {{}} }}\nrules: [{{ id: mine, stage: gate, when: {when}, then: warn }}]"
        );
        let found = findings(&yaml, "no_examples,unused_words");
        assert_eq!(found.len(), usize::from(is_dead), "{when}: {found:?}");
    }
}

#[test]
fn an_overlay_that_shuts_out_built_in_rules_is_told_so() {
    let rule = "rules: [{ id: mine, stage: gate, then: { dimension: safety, score: 100 } }]";
    let shut_out = "never_fires rule `safety.unconfirmed` can never fire: `mine` at pack.yaml:2";
    assert!(
        findings(rule, "no_examples")
            .iter()
            .any(|it| it.starts_with(shut_out))
    );
}

#[test]
fn a_load_error_cannot_be_allowed_and_stops_every_other_command() {
    let broken = "rules: [{ id: mine, stage: gate, then: blok }]";
    assert_eq!(
        findings(broken, "error"),
        ["error rule `mine` has an unknown outcome `blok`"]
    );
    let scratch = overlay(broken);
    for command in [
        "rules list",
        "rules test",
        "rules diff",
        "rules stats",
        "rules tune",
        "harness test",
    ] {
        let args: Vec<_> = command.split(' ').chain(["--rules", "pack"]).collect();
        let run = scratch.run(&args);
        assert!(
            run.code == 2 && run.stderr.contains("pack.yaml:2"),
            "{command}: {}",
            run.stderr
        );
    }
}

#[test]
fn slips_that_load_are_found() {
    for (yaml, slips) in [
        ("words: { verb.effect.delete: { en: frob, zh: 干掉 } }", 1),
        ("words: { verb.effect.deletes: { en: frob, zh: 干掉 } }", 0),
        ("words: { chat.greeting: { remove: good mornin } }", 1),
        (
            "words: { chat.greeting: { remove: 'Good morning, 你好' } }",
            0,
        ),
        ("settings: { habit.threshold: 50, habit.min_days: -1 }", 2),
        ("settings: { habit.threshold: 0.5, habit.min_days: 9 }", 0),
        ("rules: [{ id: mine, stage: gate, when: , then: block }]", 1),
    ] {
        let found = findings(yaml, "no_examples,no_remedy");
        assert_eq!(found.len(), slips, "{yaml}: {found:?}");
        assert!(found.iter().all(|it| it.starts_with("likely_slip")));
    }
}
