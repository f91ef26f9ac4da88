//! Edits go through the gate again.

use refrain::queue::Filed;
use serde_json::json;

use super::*;
use crate::support::Run;

#[test]
fn approving_with_edits_records_the_fields_and_both_scores() {
    let scratch = Scratch::new();
    let proposal = job("cli:ada", READY);
    let (score, id) = (proposal.score(), file(&scratch, proposal));
    scratch.json(&["edit", &id, "--set", "Name=Oslo at dawn"]);
    let approved = scratch.json(&["approve", &id, "--set", "cron=30 6 * * 1-5"]);
    let event = &approved["feedbackEvents"][0];
    assert_eq!(feedback(&approved), ["edited_then_accepted"]);
    assert_eq!(event["changedFields"], json!(["name", "schedule"]));
    assert_eq!(event["beforeQualityScore"], json!(score));
    assert_eq!(
        event["afterQualityScore"],
        approved["automationQuality"]["score"]
    );
    assert_eq!(
        approved["automationSuggestionPreview"]["originalPrompt"],
        READY
    );
    assert_eq!(
        read_json(&saved(&scratch, "automations")[0])["schedule"],
        "30 6 * * 1-5"
    );
}

#[test]
fn an_edit_that_trips_a_block_is_refused_with_its_rule_and_remedy() {
    let scratch = Scratch::new();
    let id = file(&scratch, job("cli:ada", READY));
    let before = scratch.json(&["show", &id]);
    for (edit, rule) in [
        (&*format!("prompt={UNSAFE}"), "block.unconfirmed-effect"),
        ("name=", "block.missing-name"),
        ("schedule=61 25 * * *", "block.missing-schedule"),
    ] {
        for command in ["edit", "approve"] {
            let said = refused(&scratch, &[command, &id, "--set", edit]);
            assert!(said.contains(rule) && said.contains("remedy:"), "{said}");
        }
    }
    assert!(refused(&scratch, &["edit", &id, "--set", "enabled=true"]).contains("never enables"));
    assert_eq!(scratch.run(&["edit", &id, "--set", "colour=red"]).code, 2);
    assert_eq!(scratch.json(&["show", &id]), before);
}

#[test]
fn a_repair_makes_a_draft_of_a_lesson() {
    let scratch = Scratch::new();
    let repair = [
        "--set",
        &format!("prompt={SAFE_PROMPT}"),
        "--set",
        "name=New pull requests",
    ];
    let id = file(&scratch, job("cli:ada", UNSAFE));
    let repaired = scratch.json(&[&["edit", &id], &repair[..]].concat());
    let prompt = repaired["automationDraft"]["prompt"].as_str().unwrap();
    assert!(prompt.starts_with(SAFE_PROMPT) && !prompt.contains("Output"));

    // Accepting a lesson is no approval of the job that it later becomes.
    let id = file(&scratch, job("cli:bo", UNSAFE));
    scratch.json(&["approve", &id]);
    assert_eq!(
        scratch.json(&[&["edit", &id], &repair[..]].concat())["status"],
        "pending"
    );
    assert!(saved(&scratch, "automations").is_empty());
}

#[test]
fn a_repair_needs_only_the_task_and_is_shown_with_the_lines_that_it_was_given() {
    for (request, task, guard) in [
        (
            UNSAFE,
            "List the files in the drive that are over a year old",
            "Stay read-only",
        ),
        (
            "总结一下今天的客户工单并发给客户",
            "总结一下今天的客户工单",
            "保持只读",
        ),
        (
            "Run the tests",
            "Run the tests, but ask me first",
            "my approval",
        ),
    ] {
        let scratch = Scratch::new();
        let id = file(&scratch, job("cli:ada", request));
        let said = refused(
            &scratch,
            &["edit", &id, "--set", &format!("prompt={request}!")],
        );
        assert!(said.contains("unconfirmed-effect") && !said.contains("unclear-output"));

        let repair = ["edit", &id, "--set", &format!("prompt={task}")];
        let trial = scratch.run(&[&repair[..], &["--dry-run"]].concat()).ok();
        assert!(trial.contains(guard) && scratch.run(&repair).ok().contains(guard));
        assert!(scratch.run(&repair).ok().contains("Nothing to change"));

        let prompt = scratch.json(&["show", &id])["automationDraft"]["prompt"].take();
        let reworded = format!("prompt=Briefly: {}", prompt.as_str().unwrap());
        let approved = scratch.json(&["approve", &id, "--set", &reworded]);
        let prompt = approved["automationDraft"]["prompt"].as_str().unwrap();
        assert_eq!(prompt.matches(guard).count(), 1, "{prompt}");
    }
}

#[test]
fn slips_are_answered_in_the_words_of_the_docs() {
    let scratch = Scratch::new();
    let id = file(&scratch, job("cli:ada", READY));
    let said = scratch.run(&["edit", &id, "--set", "promt=x"]).stderr;
    assert!(said.contains("timezone, channel"), "{said}");
    assert_ne!(scratch.run(&["explain", "0955x"]).code, 0);
    scratch.run(&["explain", "top10"]).ok();
}

#[test]
fn an_edit_after_approval_changes_what_was_saved() {
    let edits = [
        "name=Fjord weather",
        "description=Fjord tides. Use before sailing.",
        "value=Use Fjord units",
    ];
    for ((proposal, folder), edit) in savers().into_iter().zip(edits) {
        let scratch = Scratch::new();
        let id = file(&scratch, proposal);
        scratch.json(&["approve", &id]);
        let edited = scratch.json(&["edit", &id, "--set", edit]);
        assert_eq!(
            feedback(&edited),
            ["accepted_without_edits", "edited_after_approval"]
        );
        let files = saved(&scratch, folder);
        assert_eq!(files.len(), 1);
        assert!(fs::read_to_string(&files[0]).unwrap().contains("Fjord"));
        scratch.json(&["rollback", &id]);
        assert!(saved(&scratch, folder).is_empty());
    }
}

#[test]
fn a_dry_run_stores_nothing() {
    let scratch = Scratch::new();
    let id = file(&scratch, job("cli:ada", READY));
    assert_eq!(
        scratch.json(&["edit", &id, "--dry-run", "--set", "name=Oslo"])["title"],
        "Oslo"
    );
    assert_eq!(
        scratch
            .run(&["edit", &id, "--dry-run", "--set", "name="])
            .code,
        1
    );
    assert_eq!(history(&scratch, &id), ["filed"]);
}

#[test]
fn learning_adds_evidence_but_keeps_edits_and_reviews() {
    let scratch = Scratch::new();
    let queue = open(&scratch);
    let seen = |times| {
        let proposal = Proposal {
            repeated_count: times,
            ..job("cli:ada", READY)
        };
        queue.file(proposal, "learn").unwrap()
    };
    let id = seen(3).0.id;
    assert_eq!((seen(3).1, seen(4).1), (Filed::Unchanged, Filed::Updated));
    scratch.json(&["edit", &id, "--set", "name=Oslo"]);
    let (proposal, _) = seen(9);
    assert_eq!(
        (proposal.repeated_count, proposal.job().unwrap().name),
        (9, "Oslo".into())
    );
    scratch.json(&["reject", &id]);
    assert_eq!(seen(12).1, Filed::Reviewed);
}

#[test]
fn secrets_in_edits_and_reasons_are_not_stored() {
    let scratch = Scratch::new();
    let id = file(&scratch, harness("tools"));
    let secret = "password: Zx9!kq27Lmw";
    scratch.json(&[
        "edit",
        &id,
        "--set",
        &format!("rollbackPlan=Log in with {secret}"),
    ]);
    let rejected = scratch.json(&["reject", &id, "--reason", secret]);
    assert!(!rejected.to_string().contains("Zx9!kq27Lmw"));
}

#[cfg(unix)]
#[test]
fn the_editor_gets_a_form_and_a_refused_one_is_kept() {
    let scratch = Scratch::new();
    let id = file(&scratch, job("cli:ada", READY));
    let edit = |form: &str| {
        let form = scratch.write("typed by hand.yaml", form);
        let mut command = scratch.command(&["edit", &id]);
        command.env("EDITOR", format!("/bin/cp '{}'", form.display()));
        Run::of(command.env("TMPDIR", scratch.path("")))
    };
    assert!(edit("\u{feff}name: 2027\r\n").ok().contains("Edited"));
    assert_eq!(
        scratch.json(&["show", &id])["automationDraft"]["name"],
        "2027"
    );
    assert!(edit("# nothing\n").ok().contains("Nothing to change"));

    let run = edit("name: [broken\n");
    assert_eq!(run.code, 2);
    let kept = run
        .stderr
        .lines()
        .find_map(|it| it.strip_prefix("What you typed is kept in "));
    assert_eq!(
        fs::read_to_string(kept.unwrap()).unwrap(),
        "name: [broken\n"
    );
}

/// Imports a job for 09:00 in `zone`, filed at `filed`, and gives the schedule that Hermes gets.
fn in_hermes(zone: Option<&str>, filed: &str, its_zone: &str) -> Value {
    let scratch = Scratch::new();
    let config = format!("zone: Asia/Kolkata\nhosts: {{ hermes: {{ zone: {its_zone} }} }}");
    scratch.write("home/config.yaml", config);
    let mut proposal = job("cli:ada", READY);
    let draft = proposal.automation_draft.as_mut().unwrap();
    (draft.schedule, draft.timezone) = ("0 9 * * *".into(), zone.map(Into::into));
    proposal.created_at_utc = filed.parse().unwrap();
    scratch.write("in/learning-proposals/a.json", json!(proposal).to_string());
    scratch.json(&["import", "in"]);
    scratch.json(&["approve", &proposal.id, "--to", "hermes"]);
    read_json(&scratch.path(".hermes/cron/jobs.json"))["jobs"][0]["schedule"]["expr"].take()
}

#[test]
fn an_import_without_a_zone_runs_in_utc_as_it_is_shown() {
    assert_eq!(
        in_hermes(None, "2026-01-15T00:00:00Z", "Asia/Tokyo"),
        "0 18 * * *"
    );
}

#[test]
fn a_schedule_is_converted_by_today_s_clocks_whenever_it_was_filed() {
    let filed = ["2026-01-15T00:00:00Z", "2026-07-15T00:00:00Z"];
    let [winter, summer] = filed.map(|at| in_hermes(Some("Europe/Lisbon"), at, "UTC"));
    assert_eq!(winter, summer);
}

#[test]
fn an_emptied_zone_becomes_the_configured_one() {
    let scratch = Scratch::new();
    scratch.write("home/config.yaml", "zone: Asia/Kolkata");
    let id = file(&scratch, job("cli:ada", READY));
    let edited = scratch.json(&["edit", &id, "--set", "timezone="]);
    assert_eq!(edited["automationDraft"]["timezone"], "Asia/Kolkata");
}

#[test]
fn a_harness_change_s_risk_follows_its_component_unless_its_author_raised_it() {
    for (fields, after) in [
        ("component: Security", "medium"),
        ("component: memory, riskLevel: high", "high"),
    ] {
        let scratch = Scratch::new();
        let change = format!("{{{fields}, proposedChange: Keep less}}");
        scratch.write("change.yaml", &change);
        let id = scratch.json(&["propose", "change.yaml"])["id"].take();
        scratch.write("change.yaml", change.replace("Keep", "keep"));
        assert_eq!(scratch.json(&["propose", "change.yaml"])["id"], id);
        let edited = scratch.json(&["edit", id.as_str().unwrap(), "--set", "component=retrieval"]);
        assert_eq!(edited["riskLevel"], after);
    }
}

#[test]
fn a_trial_of_another_revision_is_refused() {
    let scratch = Scratch::new();
    let id = file(&scratch, job("cli:ada", READY));
    let trial = ["edit", &id, "--set", "name=Mine", "--dry-run", "--revision"];
    scratch.run(&[&trial[..], &["1"]].concat()).ok();
    assert!(refused(&scratch, &[&trial[..], &["7"]].concat()).contains("has changed"));
}

#[test]
fn an_installed_skill_is_compared_even_if_its_front_matter_is_not_quite_yaml() {
    let warnings = |description: &str| {
        let scratch = Scratch::new();
        let installed = format!("---\nname: tides\ndescription: {description}\n---\nLook.\n");
        scratch.write("home/skills/tides/SKILL.md", installed);
        let id = file(&scratch, skill("tide-tables"));
        let run = scratch.run(&["edit", &id, "--set", "name=tide-times", "--dry-run"]);
        (run.stdout + run.stderr.as_str()).contains("tides")
    };
    assert!(warnings("Collects tide tables. Use when: planning a sail."));
    assert!(!warnings("Orders lunch: soup."));
}

#[test]
fn the_lines_that_refrain_adds_do_not_block_an_edit() {
    for request in [
        "每个工作日早上8点看看我的日程",
        "每个工作日早上8点看看财经要闻",
    ] {
        let scratch = Scratch::new();
        let id = file(&scratch, job("cli:ada", request));
        scratch.json(&["edit", &id, "--set", "name=早报"]);
    }
}
