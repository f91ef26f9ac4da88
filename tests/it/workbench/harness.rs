use refrain::rules::{Pack, Stage};
use refrain::workbench::Category;
use serde_json::json;

use super::{found, overlay, starter};
use crate::support::Scratch;

#[test]
fn every_category_passes_without_touching_the_home_or_its_agents() {
    let scratch = starter();
    let job = json!({ "name": "Oslo", "prompt": "Check the weather forecast for Oslo", "schedule": { "kind": "cron", "expr": "0 7 * * *" } });
    scratch.write(
        ".hermes/cron/jobs.json",
        json!({ "jobs": [job] }).to_string(),
    );
    let report = scratch.json(&["harness", "test", "--rules", "pack"]);
    let categories = report["categories"].as_array().unwrap();
    let names: Vec<_> = categories.iter().map(|it| &it["name"]).collect();
    assert_eq!(names, ["harness", "memory", "security", "rules"]);
    assert!(
        categories
            .iter()
            .all(|it| it["passed"] == true && it["tests"] != 0)
    );
    assert!(!scratch.path("home").exists());
}

#[test]
fn each_category_fails_on_a_pack_that_breaks_it() {
    let pack = Pack::builtin().unwrap();
    let redactions = pack.rules().filter(|it| it.stage == Stage::Redact);
    let unredacted = format!(
        "disable: {}",
        json!(redactions.map(|it| &it.id).collect::<Vec<_>>())
    );
    for (category, edit, fault) in [
        (
            "harness",
            "disable: [block.unstable-scope, block.unclear-output]\nsettings: { threshold.needs_review_draft: 50 }",
            "unrefined",
        ),
        (
            "harness",
            "disable: [harness.auto-apply]",
            "applied automatically",
        ),
        (
            "harness",
            "rules: [{ id: mine, stage: gate, then: block }]",
            "refined, ",
        ),
        (
            "memory",
            "rules: [{ id: mine, stage: profile, then: block }]",
            "mine",
        ),
        ("security", &unredacted, "was kept"),
        (
            "security",
            "disable: [block.unconfirmed-effect]",
            "became a draft",
        ),
        (
            "rules",
            "settings: { threshold.ready_draft: 100 }",
            "- ready_draft by",
        ),
    ] {
        let report = found(
            &overlay(edit),
            &["harness", "test", "--category", category, "--rules", "pack"],
        );
        assert!(report.contains(fault), "{edit}: {report}");
    }
    assert_eq!(
        Scratch::new()
            .run(&["harness", "test", "--category", "tools"])
            .code,
        2
    );
}

#[test]
fn a_change_to_the_rules_names_only_categories_that_exist() {
    let scratch = Scratch::new();
    let propose = |component: &str, categories: &[&str]| {
        let change = json!({ "component": component, "proposedChange": "Wait", "regressionCategories": categories });
        scratch.write("change.json", change.to_string());
        scratch.run(&["propose", "change.json"]).code
    };
    let own: Vec<_> = Category::ALL.iter().map(|it| it.name()).collect();
    assert_eq!(propose("rules", &own), 0);
    assert_eq!(propose("rules", &["providers"]), 1);
    assert_eq!(propose("model_profile", &["providers"]), 0);
}
