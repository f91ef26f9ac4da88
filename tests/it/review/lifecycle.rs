//! Approve, reject, roll back and reopen, for each kind.

use super::*;

#[test]
fn approval_saves_a_disabled_job_and_rollback_withdraws_it() {
    let scratch = Scratch::new();
    let id = file(&scratch, job("cli:ada", READY));
    let approved = scratch.json(&["approve", &id[3..7]]);
    assert_eq!(approved["status"], "approved");
    assert_eq!(feedback(&approved), ["accepted_without_edits"]);
    let job = read_json(&saved(&scratch, "automations")[0]);
    assert_eq!(
        (&job["enabled"], &job["isDraft"]),
        (&false.into(), &true.into())
    );
    assert_eq!(job["prompt"], approved["automationDraft"]["prompt"]);
    assert_eq!(job["id"], approved["appliedAutomationId"]);
    assert_eq!(scratch.json(&["approve", &id]), approved);

    let undone = scratch.json(&["rollback", &id, "--reason", "too early"]);
    assert_eq!(undone["status"], "rolled_back");
    assert_eq!(undone["rollbackReason"], "too early");
    assert!(saved(&scratch, "automations").is_empty());
    assert_eq!(history(&scratch, &id), ["filed", "approved", "rolled_back"]);
    assert_eq!(scratch.json(&["show", &id])["history"][1]["by"], "operator");
}

#[test]
fn a_lesson_and_a_harness_change_are_only_recorded() {
    let scratch = Scratch::new();
    for proposal in [job("cli:ada", UNSAFE), harness("tools")] {
        let id = file(&scratch, proposal);
        let approved = scratch.json(&["approve", &id]);
        assert_eq!(feedback(&approved), ["accepted_without_edits"]);
        assert!(approved.get("receipt").is_none());
        assert_eq!(scratch.json(&["rollback", &id])["rolledBack"], true);
    }
    let files = saved(&scratch, "");
    assert!(
        files
            .iter()
            .all(|it| it.to_string_lossy().contains("home/refrain.")),
        "{files:?}"
    );
}

#[test]
fn a_wrong_step_is_refused_with_the_way_on() {
    let scratch = Scratch::new();
    let id = file(&scratch, job("cli:ada", READY));
    assert!(refused(&scratch, &["rollback", &id]).contains("is pending"));
    let rejected = scratch.json(&["reject", &id, "--reason", "我自己查"]);
    assert_eq!(rejected["feedbackEvents"][0]["summary"], "我自己查");
    assert!(refused(&scratch, &["approve", &id]).contains("refrain reopen"));
    assert_eq!(scratch.json(&["reopen", &id])["status"], "pending");
    assert_eq!(
        feedback(&scratch.json(&["approve", &id])),
        ["rejected", "accepted_without_edits"]
    );
    assert!(refused(&scratch, &["reject", &id]).contains("refrain rollback"));
    assert!(refused(&scratch, &["approve", &id, "--to", "hermes"]).contains("saved in home"));

    let id = file(&scratch, job("cli:ada", NO_TASK));
    assert!(refused(&scratch, &["approve", &id]).contains("suppressed"));
}

#[test]
fn a_proposal_that_changed_since_it_was_shown_is_refused() {
    let scratch = Scratch::new();
    let id = file(&scratch, job("cli:ada", READY));
    scratch.json(&["edit", &id, "--set", "name=Oslo"]);
    assert!(refused(&scratch, &["approve", &id, "--revision", "1"]).contains("has changed"));
    assert!(saved(&scratch, "automations").is_empty());
    assert_eq!(
        scratch.json(&["approve", &id, "--revision", "2"])["status"],
        "approved"
    );
}

#[test]
fn a_skill_never_replaces_a_persons_own() {
    let scratch = Scratch::new();
    let own = scratch.write("home/skills/tide-tables/SKILL.md", "mine");
    let id = file(&scratch, skill("tide-tables"));
    refused(&scratch, &["approve", &id]);
    let approved = scratch.json(&["approve", &id, "--set", "name=tides"]);
    assert_eq!(fs::read_to_string(own).unwrap(), "mine");
    let installed = fs::read_to_string(scratch.path("home/skills/tides/SKILL.md")).unwrap();
    assert_eq!(installed, approved["draftContent"]);
    assert_eq!(approved["title"], "Skill: tides");
}

#[test]
fn a_skill_that_breaks_the_specification_is_not_installed() {
    let scratch = Scratch::new();
    let draft_content = "No front matter.".into();
    let id = file(
        &scratch,
        Proposal {
            draft_content,
            ..skill("tide-tables")
        },
    );
    assert!(refused(&scratch, &["approve", &id]).contains("remedy"));
    assert!(saved(&scratch, "skills").is_empty());
}

#[test]
fn rollback_archives_a_skill_that_was_edited_by_hand() {
    let scratch = Scratch::new();
    let id = file(&scratch, skill("tide-tables"));
    scratch.json(&["approve", &id]);
    scratch.write("home/skills/tide-tables/SKILL.md", "improved");
    assert!(scratch.run(&["rollback", &id]).ok().contains("archive"));
    assert!(saved(&scratch, "skills").is_empty());
    assert_eq!(
        fs::read_to_string(&saved(&scratch, "archive")[0]).unwrap(),
        "improved"
    );
}

#[test]
fn rollback_takes_out_one_fact_only() {
    let scratch = Scratch::new();
    let ids = [("units", "Use metric units"), ("name", "Call me Ada")]
        .map(|(key, value)| file(&scratch, fact(key, value)));
    for id in &ids {
        scratch.json(&["approve", id]);
    }
    scratch.json(&["rollback", &ids[0]]);
    let profile = read_json(&saved(&scratch, "profiles")[0]);
    assert_eq!(profile["facts"].as_array().unwrap().len(), 1);
    assert_eq!(profile["facts"][0]["value"], "Call me Ada");
}

#[test]
fn a_replaced_fact_comes_back_and_is_rolled_back_last() {
    let scratch = Scratch::new();
    let old = file(&scratch, fact("units", "Use miles"));
    let mut correction = fact("units", "Use kilometres");
    correction.profile_update.as_mut().unwrap().facts[0].replaces = Some("Use miles".into());
    let new = file(&scratch, correction);
    let facts = || read_json(&saved(&scratch, "profiles")[0])["facts"].to_string();
    scratch.json(&["approve", &old]);
    scratch.json(&["approve", &new]);
    assert!(!facts().contains("miles"));
    assert!(refused(&scratch, &["rollback", &old]).contains(&new));
    scratch.json(&["rollback", &new]);
    assert!(facts().contains("miles") && !facts().contains("kilometres"));
}

#[test]
fn changes_made_in_the_host_are_recorded_once() {
    let scratch = Scratch::new();
    let id = file(&scratch, job("cli:ada", READY));
    scratch.json(&["approve", &id]);
    assert_eq!(scratch.json(&["list", "--never-enabled"])["total"], 1);

    let path = &saved(&scratch, "automations")[0];
    let mut job = read_json(path);
    (job["enabled"], job["isDraft"]) = (true.into(), false.into());
    job["schedule"] = "15 6 * * *".into();
    fs::write(path, job.to_string()).unwrap();
    for _ in 0..2 {
        assert_eq!(scratch.json(&["list", "--never-enabled"])["total"], 0);
    }
    let proposal = scratch.json(&["show", &id]);
    assert_eq!(
        feedback(&proposal),
        ["accepted_without_edits", "edited_after_approval"]
    );
    assert_eq!(
        proposal["feedbackEvents"][1]["changedFields"][0],
        "schedule"
    );
    assert_eq!(proposal["automationDraft"]["enabled"], false);
}

#[test]
fn an_approved_job_is_a_duplicate_for_the_same_person_only() {
    let scratch = Scratch::new();
    let id = file(&scratch, job("cli:ada", READY));
    scratch.json(&["approve", &id]);
    let (queue, pack) = (open(&scratch), Pack::builtin().unwrap());
    let gates = queue.gates(&pack).unwrap();
    let is_duplicate = |actor| {
        let verdict = gates.judge_for(actor).unwrap().suggest(&READY.into());
        verdict
            .blocks()
            .any(|entry| entry.rule == "block.duplicate")
    };
    assert!(is_duplicate("cli:ada"));
    assert!(!is_duplicate("cli:bo"));
}
