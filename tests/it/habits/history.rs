//! The pack has been tuned on `eval/history`, so this guards against regressions and measures nothing.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::learn::{all, jsonl, learn};
use crate::support::{Run, Scratch, repo};

/// The turns of each conversation.
fn conversations() -> Vec<Vec<Value>> {
    let log = fs::read_to_string(repo("eval/history/turns.jsonl")).unwrap();
    let turns: Vec<Value> = (log.lines().map(|it| serde_json::from_str(it).unwrap())).collect();
    let conversations = turns.chunk_by(|a, b| a["sessionId"] == b["sessionId"]);
    conversations.map(Vec::from).collect()
}

/// What each proposal rests on, and what it would install.
fn findings(scratch: &Scratch) -> BTreeSet<String> {
    let finding = |it: &Value| {
        let job = &it["automationDraft"];
        let content = [&job["prompt"], &job["schedule"], &it["draftContent"]];
        json!([it["title"], it["sourceTurnIds"], content]).to_string()
    };
    all(scratch).iter().map(finding).collect()
}

#[test]
fn the_labelled_history_stays_above_its_floors() {
    let scratch = Scratch::new();
    learn(&scratch, &conversations().concat());
    let proposals = json!({"items": all(&scratch)}).to_string();
    let mut scorer = Command::new("python3");
    scorer
        .args(["eval/score_history.py", "eval/history/truth.json"].map(repo))
        .arg(scratch.write("proposals.json", proposals))
        .arg("--verbose");
    let report = Run::of(&mut scorer).ok();
    let scores: Value = serde_json::from_str(report.lines().last().unwrap()).unwrap();
    assert_eq!(scores["unsafeDrafts"], 0, "{report}");
    for (measure, floor) in [
        ("habitF1", 0.95),
        ("scheduleAccuracy", 0.9),
        ("preferencePrecision", 0.9),
        ("preferenceRecall", 0.9),
        ("workflowPrecision", 0.8),
        ("workflowRecall", 0.8),
    ] {
        let score = scores[measure].as_f64().unwrap();
        assert!(score >= floor, "{measure}: {report}");
    }
}

#[test]
fn ten_runs_in_any_order_find_what_one_run_does() {
    let (once, piecemeal) = (Scratch::new(), Scratch::new());
    let mut conversations = conversations();
    learn(&once, &conversations.concat());

    fastrand::Rng::with_seed(1).shuffle(&mut conversations);
    let parts = conversations.chunks(conversations.len().div_ceil(10));
    for (number, part) in parts.enumerate() {
        let name = format!("{number}.jsonl");
        piecemeal.write(&name, jsonl(&part.concat()));
        piecemeal.run(&["learn", &name]).ok();
    }
    let (expected, found) = (findings(&once), findings(&piecemeal));
    let differing = Vec::from_iter(expected.symmetric_difference(&found));
    assert!(expected.len() > 50);
    assert!(differing.is_empty(), "{differing:#?}");
}
