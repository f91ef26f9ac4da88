//! Import, export and harness changes filed by hand.

use serde_json::json;

use super::*;

/// A job as OpenClaw.NET writes one, with fields that no program knows at several depths.
fn foreign_job() -> Value {
    let at = "2026-05-04T07:08:09.1234560+00:00";
    common(json!({
        "id": "lp_00a1b2c3d4e5f6a7b", "kind": "automation_suggestion",
        "automationDraft": {
            "id": "suggested:77aa", "name": "Open pull requests", "enabled": false,
            "schedule": "@daily", "prompt": SAFE_PROMPT, "deliveryChannelId": "cron",
            "isDraft": true, "tags": ["x"], "retryPolicy": {"enabled": false, "maxRetries": 0},
            "createdAtUtc": at,
        },
        "automationQuality": {
            "score": 88, "decision": "ready_draft",
            "dimensions": [{"name": "safety", "score": 90, "reason": "r", "auditor": "z"}],
        },
        "automationSuggestionPreview": {"qualityDecision": "ready_draft", "originalPrompt": "PR?"},
        "feedbackEvents": [{"action": "rejected", "createdAtUtc": at, "via": "sms"}],
        "reviewNotes": null,
        "colour": {"deep": [1, 2.5, null, "三"]},
    }))
}

fn common(mut fields: Value) -> Value {
    let common = json!({
        "status": "pending", "actorId": "sms:7", "title": "T", "summary": "S", "metadata": {"a": "b"},
        "sourceSessionIds": ["s"], "sourceTurnIds": [], "toolNames": [], "toolSequence": [],
        "toolObservations": [], "feedbackEvents": [], "repeatedCount": 3, "riskLevel": "low",
        "confidence": 1, "validationStatus": "valid", "validationWarnings": [],
        "validationErrors": [], "rolledBack": false,
        "createdAtUtc": "2026-05-04T09:08:09.5+02:00", "updatedAtUtc": "2026-05-04T07:08:09.5+00:00",
    });
    for (name, value) in common.as_object().unwrap() {
        fields
            .as_object_mut()
            .unwrap()
            .entry(name)
            .or_insert(value.clone());
    }
    fields
}

fn deliver(scratch: &Scratch, documents: &[Value]) {
    for (index, document) in documents.iter().enumerate() {
        let name = format!("in/learning-proposals/{index}.json");
        scratch.write(&name, format!("\u{feff}{document:#}").replace('\n', "\r\n"));
    }
}

fn exported(scratch: &Scratch) -> Vec<Value> {
    scratch.json(&["export", "home/out"]);
    let mut all: Vec<_> = saved(scratch, "out")
        .iter()
        .map(|it| read_json(it))
        .collect();
    all.sort_by_key(|it| it["id"].to_string());
    all
}

#[test]
fn foreign_proposals_come_back_exactly() {
    let documents = [
        foreign_job(),
        common(json!({"id": "lp_1", "kind": "meta_run_plan", "plan": {"steps": [{"n": 1}]}})),
        common(
            json!({"id": "lp_2", "kind": "profile_update", "status": "approved",
            "profileUpdate": {"actorId": "sms:7", "tone": "dry", "preferences": ["tea"],
                              "facts": [{"key": "k", "value": "tea", "weight": 2}]}}),
        ),
        common(
            json!({"id": "lp_3", "kind": "skill_draft", "skillName": "a-b", "draftContent": "x",
            "toolObservations": [{"toolName": "t", "isSandboxCapable": true}]}),
        ),
        common(json!({"id": "lp_4", "kind": "harness_change",
            "harnessEvolution": {"component": "pulse", "relatedEvidenceBundleIds": ["e"]}})),
    ];
    let scratch = Scratch::new();
    deliver(&scratch, &documents);
    assert_eq!(scratch.json(&["import", "in"])["added"], 5);
    assert_eq!(
        scratch.json(&["import", "in/learning-proposals"])["unchanged"],
        5
    );
    assert_eq!(exported(&scratch), documents);
    assert!(
        scratch
            .path("home/out/learning-proposals/bHBfMQ.json")
            .exists()
    );
    assert!(saved(&scratch, "profiles").is_empty());
    assert!(refused(&scratch, &["approve", "lp_1"]).contains("meta_run_plan"));
}

#[test]
fn unknown_fields_survive_a_review_and_the_review_survives_another_import() {
    let (scratch, before) = (Scratch::new(), foreign_job());
    deliver(&scratch, std::slice::from_ref(&before));
    scratch.json(&["import", "in"]);
    scratch.json(&["approve", "00a1", "--set", "name=Fresh pull requests"]);
    assert_eq!(
        scratch.json(&["import", "in"])["kept"],
        json!([before["id"]])
    );
    let after = exported(&scratch).remove(0);
    assert_eq!(after["status"], "approved");
    assert_eq!(after["automationDraft"]["name"], "Fresh pull requests");
    for kept in [
        "/colour",
        "/createdAtUtc",
        "/automationDraft/retryPolicy",
        "/automationDraft/id",
        "/feedbackEvents/0",
    ] {
        assert_eq!(after.pointer(kept), before.pointer(kept), "{kept}");
    }
}

#[test]
fn every_kind_survives_export_and_import_and_brings_no_files_along() {
    let (from, to) = (Scratch::new(), Scratch::new());
    let mut ids = savers().map(|(proposal, _)| file(&from, proposal)).to_vec();
    ids.push(file(&from, harness("tools")));
    for id in &ids {
        from.json(&["approve", id]);
    }
    let documents = exported(&from);
    to.json(&["import", from.path("home/out").to_str().unwrap()]);
    assert_eq!(exported(&to), documents);
    assert_eq!(to.json(&["list", "--all"]), from.json(&["list", "--all"]));
    for id in &ids {
        to.json(&["rollback", id]);
    }
    for (_, folder) in savers() {
        assert_eq!(
            (saved(&from, folder).len(), saved(&to, folder).len()),
            (1, 0)
        );
    }
}

#[test]
fn unsafe_and_broken_files_are_named_and_the_rest_is_imported() {
    let with = |pointer: &str, value: Value| {
        let mut document = foreign_job();
        (document["id"], document["skillName"]) = ("lp_bad".into(), "fine".into());
        *document.pointer_mut(pointer).unwrap() = value;
        document
    };
    let documents = [
        with("/automationDraft/enabled", true.into()),
        with("/automationDraft/isDraft", false.into()),
        with("/automationDraft/id", "../job".into()),
        with("/id", "../../outside".into()),
        with("/id", "".into()),
        with("/skillName", "..\\up".into()),
        with("/skillName", "/abs".into()),
        foreign_job(),
    ];
    let scratch = Scratch::new();
    deliver(&scratch, &documents);
    let said = refused(&scratch, &["import", "in"]);
    assert!(
        (0..7).all(|index| said.contains(&format!("{index}.json: refused"))),
        "{said}"
    );
    assert_eq!(exported(&scratch), [foreign_job()]);

    scratch.write("in/learning-proposals/cut.json", "{\n\"id\":");
    scratch.write("in/learning-proposals/other.json", "{\"jobs\": []}");
    let run = scratch.run(&["import", "in"]);
    assert_eq!(run.code, 2);
    assert!(run.stderr.contains("cut.json:2") && run.stderr.contains("other.json: not a proposal"));
}

#[test]
fn a_harness_change_is_read_from_yaml_or_json_and_gated() {
    let scratch = Scratch::new();
    scratch.write(
        "a.yaml",
        "Component: security\nproposed_change: Rotate keys\nfalsification_tests: Old keys fail\n",
    );
    let change = json!({"component": "security", "proposedChange": "Rotate keys", "falsificationTests": ["Old keys fail"]});
    scratch.write("b.json", json!({"harnessEvolution": change}).to_string());
    let filed = scratch.json(&["propose", "a.yaml"]);
    assert_eq!(
        (&filed["kind"], &filed["riskLevel"]),
        (&"harness_change".into(), &"critical".into())
    );
    assert_eq!(filed["validationStatus"], "warning");
    assert_eq!(filed["harnessEvolution"]["applyMode"], "manual_only");
    assert_eq!(scratch.json(&["propose", "b.json"]), filed);

    scratch.write(
        "c.yaml",
        "component: tools\nproposedChange: Retry\napplyMode: auto\n",
    );
    assert!(refused(&scratch, &["propose", "c.yaml"]).contains("remedy"));
    scratch.write(
        "d.yaml",
        "component: tools\nproposedChange: Retry\nrolbackPlan: Stop\n",
    );
    assert!(
        scratch
            .run(&["propose", "d.yaml"])
            .stderr
            .contains("did you mean `rollbackPlan`")
    );
    assert_eq!(scratch.json(&["list", "--all"])["total"], 1);
}
