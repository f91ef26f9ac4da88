//! The script sandbox, and the limits on a pack's size.

use refrain::propose::automation::Decision;
use refrain::rules::Pack;
use serde_json::json;

use super::{overlay, suggest};
use crate::support::Scratch;

fn with_rule(when: &str, score: &str) -> refrain::Result<Pack> {
    let then = json!({ "dimension": "safety", "adjust": score });
    let rule = json!({ "id": "mine", "when": { "script": when }, "then": then });
    overlay(
        &Scratch::new(),
        &json!({ "stage": "gate", "rules": [rule] }).to_string(),
    )
}

#[test]
fn a_script_has_no_files_modules_clock_or_eval() {
    for script in [
        r#"open_file("notes.txt"); true"#,
        r#"import "other" as other; true"#,
        "timestamp(); true",
        "sleep(0); true",
        r#"eval("true")"#,
        &format!("{}true{}", "(".repeat(200), ")".repeat(200)),
        &format!("true // {}", "x".repeat(16 << 10)),
    ] {
        let error = with_rule(script, "0").unwrap_err().to_string();
        assert!(error.contains("has a bad script"), "{script}: {error}");
    }
}

#[test]
fn a_script_that_fails_or_hits_a_limit_blocks_and_shows_in_the_trace() {
    let judge = |when, score| {
        suggest(
            &with_rule(when, score).unwrap(),
            "gold price every day at 9am",
        )
    };
    assert_eq!(
        judge("has_name", "days - 1.0").decision(),
        Decision::ReadyDraft
    );
    for (when, score, cause) in [
        ("loop {}", "0", "operations"),
        ("fn f(n) { f(n + 1) } f(0)", "0", "overflow"),
        (
            r#"let s = "x"; for i in 0..24 { s += s; } false"#,
            "0",
            "too large",
        ),
        (
            "let a = [0]; for i in 0..16 { a += a; } false",
            "0",
            "too large",
        ),
        ("try { loop {} } catch { } false", "0", "operations"),
        ("if has_name { timestamp(); } false", "0", "timestamp"),
        ("days", "0", "not true or false"),
        ("true", "1.0 / (days - days)", "finite"),
    ] {
        let verdict = judge(when, score);
        let block = verdict.blocks().next().unwrap_or_else(|| panic!("{when}"));
        assert_eq!(
            (verdict.decision(), &*block.source),
            (Decision::LearningOnly, "extra.yaml:1")
        );
        assert!(block.reason().contains(cause), "{when}: {}", block.reason());
    }
}

#[test]
fn a_pack_past_a_limit_is_refused_with_the_limit() {
    let lists: String = (0..1024)
        .map(|it| format!("  list{it}: {{ en: word }}\n"))
        .collect();
    for (yaml, limit) in [
        (format!("# {}", "x".repeat(4 << 20)), "larger than 4 MiB"),
        (format!("words:\n{lists}"), "limit of 1024 lists"),
        (
            "rules: [{ id: a, stage: gate, then: warn, when: { pattern: '(\\w{500}){500}' } }]"
                .into(),
            "size limit",
        ),
    ] {
        let error = overlay(&Scratch::new(), &yaml).unwrap_err().to_string();
        assert!(error.contains(limit), "{error}");
    }
    let scratch = Scratch::new();
    (0..2000).for_each(|number| _ = scratch.write(&format!("pack/{number}.yaml"), ""));
    assert!(
        overlay(&scratch, "")
            .unwrap_err()
            .to_string()
            .contains("more than 2000 rule files")
    );
}

#[test]
fn conditions_cannot_nest_or_multiply_without_end() {
    let nested = format!(
        "{}{{ fact: days }}{}",
        "{ not: ".repeat(3000),
        " }".repeat(3000)
    );
    let doubled = (1..40).map(|it| format!("&c{it} {{ all: [*c{0}, *c{0}] }}, ", it - 1));
    let doubled = format!(
        "{{ all: [&c0 {{ fact: days }}, {}] }}",
        doubled.collect::<String>()
    );
    for when in [nested, doubled] {
        let scratch = Scratch::new();
        let rule = format!(
            "extends: builtin\nrules: [{{ id: a, stage: gate, then: warn, when: {when} }}]"
        );
        scratch.write("pack/pack.yaml", rule);
        let run = scratch.run(&["rules", "check", "pack"]);
        assert!(
            run.code == 1 && run.stdout.contains("cannot be read"),
            "{}",
            run.stderr
        );
    }
}
