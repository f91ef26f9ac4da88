//! `rules init`, `list`, `facts` and `schema`.

use serde_json::{Value, json};

use super::{PRICE, found, read, starter};
use crate::support::Scratch;

#[test]
fn the_starter_passes_everything_and_links_to_its_schemas() {
    let scratch = starter();
    scratch.run(&["rules", "check", "pack"]).ok();
    scratch
        .run(&["rules", "test", "pack", "--coverage", "100", "--mutate"])
        .ok();
    for (folder, file, kind) in [
        ("pack", "gate.yaml", "rules"),
        ("pack/tests", "cases.yaml", "tests"),
    ] {
        let text = read(&scratch, &format!("{folder}/{file}"));
        let link = text
            .lines()
            .next()
            .unwrap()
            .split_once("$schema=")
            .unwrap()
            .1;
        let linked: Value =
            serde_json::from_str(&read(&scratch, &format!("{folder}/{link}"))).unwrap();
        assert_eq!(linked, scratch.json(&["rules", "schema", kind]));
    }
    let stages =
        &scratch.json(&["rules", "schema"])["$defs"]["Rule"]["properties"]["stage"]["enum"];
    assert!(stages.as_array().unwrap().contains(&json!("gate")));
}

#[test]
fn the_schema_takes_a_number_for_a_score_or_a_fact() {
    let schema = Scratch::new().json(&["rules", "schema"]);
    for field in [
        "Then/properties/score",
        "Example/properties/facts/additionalProperties",
    ] {
        let types = schema.pointer(&format!("/$defs/{field}/type")).unwrap();
        assert_eq!(schema.pointer(&format!("/$defs/{field}/$ref")), None);
        assert_eq!(schema.pointer(&format!("/$defs/{field}/anyOf")), None);
        assert!(types.as_array().unwrap().contains(&json!("number")));
    }
}

#[test]
fn init_overwrites_nothing() {
    let scratch = Scratch::new();
    scratch.write("pack/gate.yaml", "mine");
    assert!(found(&scratch, &["rules", "init", "pack"]).contains("gate.yaml exists already"));
    assert_eq!(read(&scratch, "pack/gate.yaml"), "mine");
    assert!(!scratch.path("pack/pack.yaml").exists());
}

#[test]
fn a_full_copy_stands_alone_and_decides_alike() {
    let scratch = Scratch::new();
    scratch.run(&["rules", "init", "pack", "--full"]).ok();
    let quality = |pack: &[&str]| {
        scratch.json(&[&["suggest", PRICE], pack].concat())["automationQuality"].take()
    };
    assert_eq!(quality(&["--rules", "pack"]), quality(&[]));
    std::fs::remove_file(scratch.path("pack/gate/blocks.yaml")).unwrap();
    let listed = scratch.json(&["rules", "list", "block.one-date", "--rules", "pack"]);
    assert_eq!(listed["rules"], json!([]));
}

#[test]
fn list_says_what_an_overlay_replaces_and_disables() {
    let scratch = starter();
    scratch.write(
        "pack/pack.yaml",
        "extends: builtin\ndisable: [block.one-date]",
    );
    // What `list` prints of one rule can be pasted into an overlay.
    let shown = scratch.run(&["rules", "list", "block.duplicate"]).ok();
    let yaml = shown.split_once("\n\n").unwrap().1;
    scratch.write("pack/mine.yaml", format!("stage: gate\nrules:\n{yaml}"));

    let rule = |id| scratch.json(&["rules", "list", id, "--rules", "pack"])["rules"][0].take();
    let replaced = rule("block.duplicate");
    assert_eq!(
        (&replaced["source"], &replaced["overlay"]),
        (&json!("mine.yaml:4"), &json!(true))
    );
    assert!(
        replaced["replaces"]
            .as_str()
            .unwrap()
            .starts_with("gate/blocks.yaml:")
    );
    assert_eq!(rule("block.one-date")["disabled"], true);
    found(&scratch, &["rules", "list", "nothing-like-it"]);
}

#[test]
fn facts_lists_what_a_stage_offers() {
    let shown = Scratch::new().run(&["rules", "facts", "effect"]).ok();
    assert!(
        shown.contains("path") && shown.contains("(true, false)"),
        "{shown}"
    );
}
