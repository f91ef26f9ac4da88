//! The review routes.

use serde_json::{Value, json};

use super::{Served, TOKEN};
use crate::review::{NO_TASK, READY, SAFE_PROMPT, UNSAFE, fact, file, history, job, saved};
use crate::support::Scratch;

fn ids(page: &Value) -> Vec<&str> {
    let items = page["items"].as_array().unwrap().iter();
    items.map(|it| it["id"].as_str().unwrap()).collect()
}

#[test]
fn the_list_is_the_command_lines_and_takes_its_filters() {
    let scratch = Scratch::new();
    let [ready, risky, no_task] =
        [READY, UNSAFE, NO_TASK].map(|text| file(&scratch, job("cli:ada", text)));
    let units = file(&scratch, fact("units", "Use metric units"));
    let served = Served::start(&scratch);

    let all = served.get("proposals?status=&kind=&component=&risk=");
    assert_eq!(all, scratch.json(&["list", "--all"]));
    for (query, expected) in [
        ("kind=profile_update", &units),
        ("risk=HIGH", &risky),
        ("decision=suppressed", &no_task),
        ("hidden=true", &no_task),
        ("search=oslo", &ready),
    ] {
        let page = served.get(&format!("proposals?{query}"));
        assert_eq!(ids(&page), [expected], "{query}");
    }
    let second = served.get("proposals?offset=1&limit=2");
    assert_eq!(ids(&second), ids(&all)[1..3]);
    assert_eq!(second["total"], 4);
    assert_eq!(served.get("counts")["waiting"], 3);
}

#[test]
fn a_job_is_approved_as_previewed_then_rolled_back_and_reopened() {
    let scratch = Scratch::new();
    let id = file(&scratch, job("cli:ada", READY));
    let served = Served::start(&scratch);
    let act = |action: &str, body| served.post(&format!("proposals/{id}/{action}"), body);

    let shown = served.get(&format!("proposals/{id}"));
    assert_eq!(shown["canRollback"], false);
    assert_eq!(shown["provenance"]["actorId"], "cli:ada");
    assert_eq!(shown["timing"]["words"], "every day at 07:00");
    assert!(saved(&scratch, "automations").is_empty());

    let without_a_body = served.send(TOKEN, "POST", &format!("proposals/{id}/approve"), "");
    assert_eq!(without_a_body.ok()["automationDraft"]["enabled"], false);
    let previewed = shown["change"]["path"].as_str().unwrap();
    assert_eq!(
        saved(&scratch, "automations"),
        [previewed].map(std::path::Path::new)
    );
    let approved = served.get(&format!("proposals/{id}"));
    assert_eq!(approved["canRollback"], true);
    assert_eq!(approved["saved"], "as_saved");
    assert_eq!(approved["history"][1]["by"], "api");
    assert!(act("reject", json!({})).failed(409).contains("is approved"));

    let undone = act("rollback", json!({"reason": "too early"})).ok();
    assert_eq!(undone["rollbackReason"], "too early");
    assert!(saved(&scratch, "automations").is_empty());
    assert_eq!(act("reopen", json!({})).ok()["status"], "pending");
    let rejected = act("reject", json!({"reason": null})).ok();
    assert_eq!(rejected["status"], "rejected");
}

#[test]
fn an_edit_is_tried_without_being_stored_and_a_stale_approval_is_refused() {
    let scratch = Scratch::new();
    let id = file(&scratch, job("cli:ada", READY));
    let served = Served::start(&scratch);
    let act = |action: &str, body| served.post(&format!("proposals/{id}/{action}"), body);
    let shown = served.get(&format!("proposals/{id}"))["proposal"]["revision"].clone();

    let harmful = json!({"edits": {"prompt": UNSAFE}});
    let refusal = act("try", harmful.clone()).ok()["refusal"].to_string();
    assert!(refusal.contains("block.unconfirmed-effect"), "{refusal}");
    act("edit", harmful).failed(409);
    act("approve", json!({"edits": {"enabled": "true"}})).failed(409);
    assert_eq!(history(&scratch, &id), ["filed"]);

    let edited = act("edit", json!({"edits": {"prompt": SAFE_PROMPT}})).ok();
    let stale = act("approve", json!({"revision": shown})).failed(409);
    assert!(stale.contains("has changed since it was shown"), "{stale}");
    let approved = act("approve", json!({"revision": edited["revision"]})).ok();
    assert_eq!(
        approved["feedbackEvents"][0]["action"],
        "edited_then_accepted"
    );
}

#[test]
fn a_fact_shows_its_difference_and_then_the_profile() {
    let scratch = Scratch::new();
    let path = format!(
        "proposals/{}",
        file(&scratch, fact("units", "Use metric units"))
    );
    let served = Served::start(&scratch);
    let added =
        json!([{"path": "facts.units", "changeType": "added", "after": "Use metric units"}]);
    assert_eq!(served.get(&path)["profileDiff"], added);
    served.post(&format!("{path}/approve"), json!({})).ok();
    assert_eq!(
        served.get(&path)["currentProfile"]["facts"][0]["key"],
        "units"
    );
}

#[test]
fn a_harness_change_is_filed_unless_it_asks_to_apply_itself() {
    let scratch = Scratch::new();
    let served = Served::start(&scratch);
    let mut change = json!({"component": "security", "proposedChange": "Sign the hooks"});
    let filed = served.post("proposals/harness-change", change.clone()).ok();
    assert_eq!(filed["riskLevel"], "critical");
    assert_eq!(
        ids(&served.get("proposals?component=security")),
        [&filed["id"]]
    );
    change["applyMode"] = "auto".into();
    let refusal = served.post("proposals/harness-change", change).failed(400);
    assert!(refusal.contains("harness.auto-apply"), "{refusal}");
}

#[test]
fn suggest_judges_as_the_command_does_and_each_rule_can_be_read() {
    let scratch = Scratch::new();
    file(&scratch, job("cli:ada", UNSAFE));
    let served = Served::start(&scratch);
    let verdict = served.post("suggest", json!({"text": UNSAFE})).ok();
    assert_eq!(
        verdict["trace"],
        scratch.json(&["suggest", UNSAFE])["trace"]
    );
    assert_eq!(served.get("counts")["total"], 1);
    assert_eq!(
        served.get("rules")["stats"],
        scratch.json(&["rules", "stats"])
    );

    let entry = &verdict["trace"][0];
    let (file, line) = entry["source"].as_str().unwrap().split_once(':').unwrap();
    let source = served.get(&format!("rules/source?file={file}"));
    let mut lines = source["text"].as_str().unwrap().lines();
    let cited = lines.nth(line.parse::<usize>().unwrap() - 1).unwrap();
    assert!(cited.contains(entry["rule"].as_str().unwrap()), "{cited}");
}

#[test]
fn bad_input_is_named_and_changes_nothing() {
    let scratch = Scratch::new();
    let id = file(&scratch, job("cli:ada", READY));
    let served = Served::start(&scratch);
    let approve = &*format!("proposals/{id}/approve");
    for (method, path, body, status, cause) in [
        (
            "GET",
            "proposals?status=done",
            "",
            400,
            "not one of pending",
        ),
        ("GET", "proposals?limit=5000", "", 400, "at most 1000"),
        ("GET", "proposals/ffff", "", 404, "no proposal has the id"),
        (
            "GET",
            "rules/source?file=../home/refrain.db",
            "",
            404,
            "the pack has no",
        ),
        ("GET", "/../Cargo.toml", "", 404, "no such route"),
        ("GET", approve, "", 405, "does not take GET"),
        ("POST", approve, "{\n\"to\":", 400, "line 2"),
        (
            "POST",
            approve,
            r#"{"edit": {}}"#,
            400,
            "unknown field `edit`",
        ),
        ("POST", approve, r#"{"revision": "1"}"#, 400, "revision"),
        ("POST", "suggest", "", 400, "missing field `text`"),
    ] {
        let error = served.send(TOKEN, method, path, body).failed(status);
        assert!(error.contains(cause), "{path}: {error}");
    }
    assert_eq!(history(&scratch, &id), ["filed"]);
}
