//! What a later run does with the proposals that are there.

use super::*;

fn with_habit() -> (Scratch, String) {
    let scratch = Scratch::new();
    learn(&scratch, &daily("ana", 0..=4, WEATHER));
    let id = id(&only(waiting(&scratch))).to_owned();
    (scratch, id)
}

fn cause(scratch: &Scratch, id: &str) -> Value {
    scratch.json(&["show", id])["retirement"]["cause"].clone()
}

#[test]
fn new_evidence_joins_the_pending_proposal_even_if_it_is_older() {
    let (scratch, first) = with_habit();
    let summary = learn(
        &scratch,
        &daily("ana", -3..=-1, "weather in Lisbon today please"),
    );
    assert_eq!(
        [
            &summary["proposals"]["new"],
            &summary["proposals"]["updated"]
        ],
        [0, 1]
    );
    let proposal = only(all(&scratch));
    assert_eq!(
        (id(&proposal), &proposal["repeatedCount"]),
        (&*first, &json!(8))
    );
    assert_eq!(
        proposal["automationDraft"]["createdByLearningProposalId"],
        first
    );
}

#[test]
fn a_rejected_habit_stays_away_however_it_is_worded_until_it_is_reopened() {
    let (scratch, id) = with_habit();
    scratch.run(&["reject", &id]).ok();
    learn(&scratch, &daily("ana", 5..=9, "Lisbon weather today?"));
    assert_eq!(only(all(&scratch))["status"], "rejected");
    scratch.run(&["reopen", &id]).ok();
    learn(&scratch, &[]);
    assert_eq!(only(waiting(&scratch))["repeatedCount"], 10);
}

#[test]
fn a_rejection_outlives_its_turns_and_spares_other_habits_and_people() {
    let (scratch, rejected) = with_habit();
    scratch.run(&["reject", &rejected]).ok();
    let later = [
        daily("ana", 500..=504, "Check today's weather in Lisbon"),
        daily("ana", 500..=504, "What's the weather in Oslo today?"),
        daily("bo", 500..=504, WEATHER),
    ];
    assert_eq!(learn(&scratch, &later.concat())["leftOut"]["expired"], 5);
    assert_eq!(waiting(&scratch).len(), 2);
    let again = only(items(
        &scratch,
        &["list", "--all", "--search", "check ana lisbon"],
    ));
    assert_eq!(again["retirement"]["cause"], "superseded");
}

#[test]
fn a_proposal_keeps_its_id_and_its_review_when_the_word_lists_change() {
    let scratch = Scratch::new();
    let mut zorbs = daily("ana", 0..=3, "Count the zorbs");
    zorbs.iter_mut().for_each(|it| {
        it["timestamp"] = it["timestamp"]
            .as_str()
            .unwrap()
            .replace("T08", "T07")
            .into()
    });
    learn(
        &scratch,
        &[zorbs, daily("ana", 4..=8, "Count the quuxes")].concat(),
    );
    let [quuxes, _] = &all(&scratch)[..] else {
        panic!("expected two habits")
    };
    assert_eq!(quuxes["repeatedCount"], 5);
    scratch
        .run(&["edit", id(quuxes), "--set", "name=Mine"])
        .ok();
    overlay(
        &scratch,
        "words:\n  synonym.zorb: {en: [zorb, zorbs, quux, quuxes], zh: []}",
    );
    scratch
        .run(&["learn", "log.jsonl", "--rules", "rules"])
        .ok();
    let joined = only(all(&scratch));
    assert_eq!(
        json!([joined["id"], joined["repeatedCount"]]),
        json!([quuxes["id"], 9])
    );
}

#[test]
fn other_rules_judge_a_pending_proposal_again_and_keep_an_operator_s_edits() {
    let (scratch, edited) = with_habit();
    scratch
        .run(&[
            "edit",
            &edited,
            "--set",
            "name=Umbrella?",
            "--set",
            "schedule=0 7 * * *",
        ])
        .ok();
    learn(
        &scratch,
        &[daily("ana", 5..=6, WEATHER), daily("lin", 0..=6, GOLD)].concat(),
    );
    let decisions = || {
        all(&scratch)
            .iter()
            .map(|it| it["automationQuality"]["decision"].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(decisions(), ["ready_draft"; 2]);
    overlay(&scratch, "settings: {threshold.ready_draft: 100}");
    scratch
        .run(&["learn", "log.jsonl", "--rules", "rules"])
        .ok();
    assert_eq!(decisions(), ["needs_review_draft"; 2]);
    let proposal = scratch.json(&["show", &edited]);
    let draft = &proposal["automationDraft"];
    assert_eq!(
        json!([draft["name"], draft["schedule"], proposal["repeatedCount"]]),
        json!(["Umbrella?", "0 7 * * *", 7])
    );
}

#[test]
fn a_habit_that_has_stopped_leaves_the_list_until_it_resumes() {
    let (scratch, id) = with_habit();
    let monthly = [-120, -90, -60, -30, 0].map(|day| turn("bo", day, GOLD));
    learn(&scratch, &monthly);
    learn(&scratch, &[turn("cy", 24, "hello")]);
    assert_eq!(waiting(&scratch).len(), 2);
    assert_eq!(
        learn(&scratch, &[turn("cy", 26, "hello")])["proposals"]["retired"],
        1
    );
    assert_eq!(cause(&scratch, &id), "habit_stopped");
    assert_eq!(only(waiting(&scratch))["actorId"], "bo");
    learn(&scratch, &[turn("ana", 27, WEATHER)]);
    assert_eq!(cause(&scratch, &id), Value::Null);
}

#[test]
fn a_retired_proposal_that_is_reopened_stays_in_the_list() {
    let (scratch, id) = with_habit();
    learn(&scratch, &[turn("cy", 60, "hello")]);
    scratch.run(&["reopen", &id]).ok();
    learn(&scratch, &[]);
    assert_eq!(only(waiting(&scratch))["id"], id);
}

#[test]
fn a_habit_leaves_the_list_while_a_host_has_its_job() {
    let (scratch, id) = with_habit();
    let job = json!({"id": "a1", "name": "Weather", "prompt": "Give today's weather in Lisbon.",
                     "schedule": {"kind": "cron", "expr": "0 8 * * *"}, "enabled": true});
    let jobs = scratch.write(".hermes/cron/jobs.json", json!({"jobs": [job]}).to_string());
    learn(&scratch, &[]);
    assert_eq!(cause(&scratch, &id), "already_exists");
    std::fs::remove_file(jobs).unwrap();
    learn(&scratch, &[]);
    assert_eq!(only(waiting(&scratch))["id"], id);
}

#[test]
fn a_skill_that_is_installed_under_another_name_is_not_proposed() {
    let scratch = Scratch::new();
    let steps = ["cargo test", "git push origin main", "gh release create"];
    learn(
        &scratch,
        &answered(daily("ana", 0..=3, "Cut a release"), &steps, "completed"),
    );
    let skill = only(waiting(&scratch));
    let installed = format!(
        "---\nname: ship\ndescription: Cut a release.\n---\nRun `{}`.",
        steps.join("`, `")
    );
    scratch.write(".claude/skills/ship/SKILL.md", installed);
    learn(&scratch, &[]);
    assert_eq!(cause(&scratch, id(&skill)), "already_exists");
}

#[test]
fn a_later_run_records_once_that_an_approved_job_was_changed() {
    let (scratch, id) = with_habit();
    let approved = scratch.json(&["approve", &id]);
    let file = approved["receipt"]["location"].as_str().unwrap();
    let job = std::fs::read_to_string(file).unwrap();
    std::fs::write(file, job.replace("Lisbon", "Lisbon and Porto")).unwrap();
    assert_eq!(
        learn(&scratch, &[])["proposals"]["editedAfterApproval"],
        json!([id])
    );
    assert_eq!(
        learn(&scratch, &[])["proposals"]["editedAfterApproval"],
        json!([])
    );
    assert_eq!(
        only(all(&scratch))["feedbackEvents"][1]["action"],
        "edited_after_approval"
    );
}

#[test]
fn a_change_of_mind_takes_the_place_of_the_pending_fact() {
    let scratch = Scratch::new();
    learn(
        &scratch,
        &[turn("ana", 0, "From now on, always use metric units.")],
    );
    learn(
        &scratch,
        &[turn("ana", 1, "From now on, always use imperial units.")],
    );
    let fact = only(all(&scratch))["profileUpdate"]["facts"][0].clone();
    assert!(
        fact["value"].to_string().contains("imperial")
            && fact["replaces"].to_string().contains("metric")
    );
}

#[test]
fn old_turns_are_erased_with_the_proposals_that_nobody_touched() {
    let scratch = Scratch::new();
    scratch.write("home/config.yaml", "retention_days: 30");
    learn(
        &scratch,
        &[daily("ana", 0..=4, WEATHER), daily("lin", 0..=4, GOLD)].concat(),
    );
    let edited = only(items(&scratch, &["list", "--search", "金价"]));
    scratch
        .run(&["edit", id(&edited), "--set", "name=Mine"])
        .ok();
    scratch.write("later.jsonl", jsonl(&[turn("cy", 40, "hello")]));
    let summary = scratch.json(&["learn", "later.jsonl"]);
    assert_eq!(
        [&summary["leftOut"]["expired"], &summary["turns"]["stored"]],
        [10, 1]
    );
    assert_eq!(only(all(&scratch))["retirement"]["cause"], "unsupported");
    assert!(!home_holds(&scratch, "Lisbon"));
}

#[test]
fn runtime_errors_become_one_harness_change_which_lapses_and_spares_those_filed_by_hand() {
    let scratch = Scratch::new();
    scratch.write(
        "change.yaml",
        "{component: retrieval, failureMode: Stale notes, proposedChange: Reindex notes,
        falsificationTests: [A deleted note is not found], rollbackPlan: Restore the index}",
    );
    let by_hand = scratch.json(&["propose", "change.yaml"]);
    let events = repo("examples/logs/runtime-events.jsonl");
    std::fs::copy(&events, scratch.path("copy.jsonl")).unwrap();
    scratch
        .run(&["learn", "copy.jsonl", events.to_str().unwrap()])
        .ok();
    assert_eq!(
        only(items(&scratch, &["list", "--search", "llm"]))["repeatedCount"],
        5
    );
    learn(&scratch, &[turn("cy", 430, "hello")]);
    assert_eq!(only(all(&scratch))["id"], by_hand["id"]);
}

/// Learns where ana has moved to, and gives the id of the one fact that waits.
fn move_to(scratch: &Scratch, day: i64, town: &str) -> String {
    learn(scratch, &[turn("ana", day, &format!("I live in {town}."))]);
    id(&only(items(scratch, &["list", "--kind", "profile"]))).to_owned()
}

/// The one fact in the one profile.
fn profile(scratch: &Scratch) -> Value {
    let file = std::fs::read(&crate::review::saved(scratch, "profiles")[0]).unwrap();
    let profile: Value = serde_json::from_slice(&file).unwrap();
    only(profile["facts"].as_array().unwrap().clone())
}

#[test]
fn a_fact_replaces_the_approved_one_and_not_the_last_one_stated() {
    let scratch = Scratch::new();
    scratch.json(&["approve", &move_to(&scratch, 0, "Leeds")]);
    move_to(&scratch, 1, "York");
    scratch.json(&["approve", &move_to(&scratch, 2, "Bath")]);
    assert_eq!(profile(&scratch)["value"], "Bath");
}

#[test]
fn going_back_to_an_earlier_fact_is_proposed_and_can_be_rolled_back() {
    let (scratch, mut approved) = (Scratch::new(), Vec::new());
    for (day, town) in (0..).zip(["Leeds", "York", "Leeds", "York", "Leeds"]) {
        let id = move_to(&scratch, day, town);
        scratch.json(&["approve", &id]);
        assert_eq!(learn(&scratch, &[])["proposals"]["new"], 0);
        approved.push((id, town));
    }
    assert_eq!(scratch.run(&["rollback", &approved[2].0]).code, 1);
    for (id, town) in approved.iter().rev() {
        assert_eq!(profile(&scratch)["value"], *town);
        scratch.json(&["rollback", id]);
    }
}

#[test]
fn a_new_key_for_an_approved_fact_reaches_the_profile() {
    let scratch = Scratch::new();
    let id = move_to(&scratch, 0, "Leeds");
    scratch.json(&["approve", &id]);
    scratch.json(&["edit", &id, "--set", "key=town"]);
    assert_eq!(profile(&scratch)["key"], "town");
}

#[test]
fn a_script_that_fails_before_the_gate_blocks_a_fact_or_a_skill() {
    let release = daily("ana", 0..=4, "Cut a release of the shop");
    let steps = ["git tag v1", "cargo publish", "gh release create v1"];
    let mut turns = answered(release, &steps, "completed");
    turns.push(turn("ana", 0, "I live in Leeds."));
    for (stage, then, kind) in [("statement", "note", "profile"), ("step", "note", "skill")] {
        let scratch = Scratch::new();
        scratch.write("log.jsonl", jsonl(&turns));
        let rule = format!(
            "{{id: broken, description: Ours., stage: {stage}, when: {{script: '1'}}, then: {then}}}"
        );
        overlay(&scratch, &format!("rules: [{rule}]"));
        scratch.json(&["learn", "log.jsonl", "--rules", "rules"]);
        let proposal = only(items(&scratch, &["list", "--all", "--kind", kind]));
        assert_eq!(proposal["validationStatus"], "error");
        assert_eq!(proposal["validationErrors"].as_array().unwrap().len(), 1);
    }
}
