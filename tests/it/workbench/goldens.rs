use super::{PAYROLL, PRICE, found, overlay, read, starter};
use crate::support::{Scratch, repo};

const TEST: [&str; 3] = ["rules", "test", "pack"];
const UPDATE: [&str; 4] = ["rules", "test", "pack", "--update"];
const CASES: &str = "pack/tests/cases.yaml";

#[test]
fn the_shipped_packs_pass_with_every_rule_covered() {
    let scratch = Scratch::new();
    scratch.run(&["rules", "test", "--coverage", "100"]).ok();
    let example = repo("examples/overlay");
    scratch
        .run(&[
            "rules",
            "test",
            example.to_str().unwrap(),
            "--coverage",
            "100",
            "--mutate",
        ])
        .ok();
}

#[test]
fn a_failure_is_a_diff_that_points_at_the_rule() {
    let scratch = starter();
    let rule =
        read(&scratch, "pack/gate.yaml").replace("salary, payroll, payslip", "invoice, price");
    scratch.write("pack/gate.yaml", rule);
    insta::assert_snapshot!(found(&scratch, &TEST));
}

#[test]
fn no_tests_is_a_failure() {
    assert!(found(&overlay(""), &TEST).starts_with("No tests."));
    found(
        &starter(),
        &["rules", "test", "pack", "--filter", "no such test"],
    );
}

#[test]
fn an_overlay_can_be_held_to_the_built_in_tests_too() {
    let scratch = overlay("disable: [block.unconfirmed-effect]");
    let report = found(&scratch, &["rules", "test", "pack", "--builtin"]);
    assert!(report.contains("- learning_only by block.unconfirmed-effect"));
}

#[test]
fn fires_and_silent_are_held_and_must_name_real_rules() {
    let scratch = starter();
    for (claim, complaint) in [
        ("fires: [block.one-date]", "+ block.one-date stays silent"),
        ("silent: [block.pay-data]", "+ block.pay-data fires"),
        ("silent: [block.pay-date]", "did you mean `block.pay-data`?"),
    ] {
        scratch.write(
            CASES,
            format!("cases: [{{ request: {PAYROLL}, expect: learning_only, {claim} }}]"),
        );
        assert!(found(&scratch, &TEST).contains(complaint), "{claim}");
    }
}

#[test]
fn part_of_a_name_does_not_pass_for_the_whole() {
    let scratch = starter();
    for expect in ["learning", "learning_only by block.pay", "\"\"", "[]"] {
        scratch.write(
            CASES,
            format!("cases: [{{ request: {PAYROLL}, expect: {expect} }}]"),
        );
        found(&scratch, &TEST);
    }
}

#[test]
fn a_script_that_fails_does_not_pass_for_a_match() {
    let rule = "rules: [{ id: mine, stage: gate, when: { script: 'loop {}' }, then: block, examples: { match: [gold price] } }]";
    assert!(found(&overlay(rule), &TEST).contains("The script of mine failed"));
}

#[test]
fn a_malformed_case_is_named_by_its_line() {
    let scratch = starter();
    for (case, cause) in [
        ("reqest: gold", "reqest"),
        ("expect: ready_draft", "exactly one of"),
        ("{ request: gold, zone: Mars/Base }", "Mars/Base"),
        ("timeline: [gold price]", "does not start with a time"),
    ] {
        scratch.write(CASES, format!("cases:\n  - request: gold\n  - {case}\n"));
        let run = scratch.run(&TEST);
        let is_named = run.stderr.contains("cases.yaml:3: ") && run.stderr.contains(cause);
        assert!(run.code == 2 && is_named, "{}", run.stderr);
    }
}

#[test]
fn update_rewrites_wrong_and_missing_expectations_and_nothing_else() {
    let file = |[first, second, third]: [&str; 3]| {
        format!(
            "# Kept.\ncases:\n- {first}  # Why.\n  request: {PRICE}\n\n# Also kept.\n- request: |\n    {PAYROLL}\n{second}\n\
             - request: thanks\n  expect: suppressed\n- timeline:\n  - 2026-03-02 09:00 {PRICE}\n  - 2026-03-03 09:00 {PRICE}\n  \
             - 2026-03-04 09:00 {PRICE}\n  expect:\n{third}\n  silent: [block.pay-data]\n"
        )
    };
    let stale = file([
        "expect: suppressed",
        "",
        "  - job suppressed\n  - skill valid",
    ]);
    let fresh = file([
        "expect: ready_draft by threshold.ready_draft",
        "  expect: learning_only by block.pay-data\n",
        "    - job ready_draft by threshold.ready_draft",
    ]);
    let scratch = starter();
    for line_end in ["\n", "\r\n"] {
        scratch.write(CASES, stale.replace('\n', line_end));
        assert!(found(&scratch, &TEST).contains("3 failed"));
        scratch.run(&UPDATE).ok();
        assert_eq!(read(&scratch, CASES), fresh.replace('\n', line_end));
    }
}

#[test]
fn update_leaves_a_file_alone_if_it_cannot_rewrite_a_case() {
    let scratch = starter();
    for cases in [
        "cases:\n  - { request: thanks }\n",
        "cases: [{ request: thanks }]\n",
    ] {
        scratch.write(CASES, cases);
        assert!(scratch.run(&UPDATE).stderr.contains("one key on each line"));
        assert_eq!(read(&scratch, CASES), cases);
    }
}

#[test]
fn coverage_below_the_threshold_fails_and_names_the_rule() {
    let scratch = starter();
    scratch.write(
        "pack/more.yaml",
        "rules: [{ id: mine.idle, stage: gate, when: { fact: is_cut }, then: warn }]",
    );
    scratch
        .run(&["rules", "test", "pack", "--coverage", "50"])
        .ok();
    let report = found(&scratch, &["rules", "test", "pack", "--coverage", "51"]);
    assert!(report.contains("Not covered: mine.idle"));
}

#[test]
fn junit_counts_failures_and_keeps_text_as_text() {
    let scratch = starter();
    scratch.write(
        CASES,
        "cases: [{ name: <b>&, request: thanks, expect: ready_draft }]",
    );
    found(
        &scratch,
        &["rules", "test", "pack", "--junit", "out/junit.xml"],
    );
    let xml = read(&scratch, "out/junit.xml");
    assert!(
        xml.contains(r#"tests="5""#) && xml.contains(r#"failures="1""#),
        "{xml}"
    );
    assert!(
        xml.contains("&lt;b&gt;&amp;") && xml.contains("+ suppressed by "),
        "{xml}"
    );
}
