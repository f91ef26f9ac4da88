//! `rules diff`, `stats` and `save`.

use refrain::propose::model::{Feedback, FeedbackAction, Kind, Proposal, Status};
use refrain::propose::profile::{ProfileFact, ProfileUpdate};
use serde_json::{Value, json};

use super::{PAYROLL, PRICE, found, import, overlay, read, reviewed, starter};
use crate::support::Scratch;

const DIFF: [&str; 4] = ["rules", "diff", "--rules", "pack"];

fn flips(scratch: &Scratch, paths: &[&str]) -> Vec<Value> {
    let mut diff = scratch.json(&[&DIFF, paths].concat());
    serde_json::from_value(diff["flips"].take()).unwrap()
}

fn with_reviews() -> Scratch {
    let scratch = starter();
    let mut proposals = reviewed([
        (PAYROLL, Status::Rejected),
        (
            "list the new payslips every Friday at 9am",
            Status::Approved,
        ),
        (PRICE, Status::Approved),
        ("check the silver price every day at 9am", Status::Pending),
    ]);
    proposals[2].feedback_events.push(Feedback {
        action: FeedbackAction::EditedThenAccepted,
        changed_fields: vec!["schedule".into()],
        before_quality_score: None,
        after_quality_score: None,
        summary: "".into(),
        created_at_utc: Default::default(),
    });
    import(&scratch, &proposals);
    scratch
}

#[test]
fn the_store_is_replayed_with_what_operators_did() {
    let scratch = with_reviews();
    let before = scratch.json(&["list", "--all"]);
    let flips = flips(&scratch, &[]);
    let operator = |text| &flips.iter().find(|it| it["text"] == text).unwrap()["operator"];
    assert_eq!((flips.len(), operator(PAYROLL)), (2, &json!("rejected")));
    let shown = found(&scratch, &[&DIFF[..], &["--check"]].concat());
    assert!(shown.contains(
        "2 of 4 decisions flipped. Of those reviewed, 1 moved towards the operator and 1 away."
    ));
    assert_eq!(scratch.json(&["list", "--all"]), before);
}

#[test]
fn a_flip_names_the_edit_and_not_what_followed_from_it() {
    for (edit, request, cause) in [
        (
            "settings: { threshold.ready_draft: 100 }",
            PRICE,
            "threshold.ready_draft",
        ),
        (
            "settings: { weight.user_value: 900, weight.safety: 20 }",
            PRICE,
            "weight.user_value",
        ),
        (
            "settings: { gate.costly_runs: 2, weight.safety: 21 }",
            PRICE,
            "gate.costly_runs",
        ),
        (
            "words: { topic.news: { en: zorbles } }",
            "zorbles",
            "words.topic.news",
        ),
        (
            "disable: [review.guessed-schedule]",
            "gold price",
            "review.guessed-schedule",
        ),
        (
            "rules: [{ id: mine, stage: request, then: { nature: static } }]",
            PRICE,
            "mine",
        ),
    ] {
        let scratch = overlay(edit);
        scratch.write(
            "requests.jsonl",
            json!({ "id": 1, "text": request }).to_string(),
        );
        let flips = flips(&scratch, &["requests.jsonl"]);
        assert_eq!(
            flips.first().map(|it| &it["cause"]["rule"]),
            Some(&json!(cause)),
            "{edit}"
        );
    }
}

#[test]
fn logs_are_learned_from_under_both_packs_and_nothing_is_stored() {
    let scratch = starter();
    let turns = (2..5)
        .flat_map(|day| [(day, PAYROLL), (day, PRICE)])
        .map(|(day, text)| {
            let at = format!("2026-03-0{day}T09:00:00Z");
            format!(
                "{}\n",
                json!({ "sessionId": at, "role": "user", "content": text, "timestamp": at })
            )
        });
    scratch.write("log.jsonl", turns.collect::<String>());
    let [flip] = &flips(&scratch, &["log.jsonl"])[..] else {
        panic!()
    };
    assert_eq!(
        (&flip["text"], &flip["cause"]["rule"]),
        (&json!(PAYROLL), &json!("block.pay-data"))
    );

    scratch.write("pack/gate.yaml", "settings: { habit.min_days: 4 }");
    let flips = flips(&scratch, &["log.jsonl"]);
    assert_eq!(flips.len(), 2);
    assert!(
        flips
            .iter()
            .all(|it| it["after"].is_null() && it["cause"]["rule"] == "habit.min_days")
    );
    assert!(!scratch.path("home").exists());
}

#[test]
fn markdown_keeps_a_request_inside_its_cell() {
    let scratch = starter();
    let text = "list the payroll changes | `total` <b> @ops\nevery day at 9am";
    scratch.write(
        "cases.yaml",
        json!({ "cases": [{ "name": text, "request": PAYROLL }] }).to_string(),
    );
    let markdown = scratch
        .run(&[&DIFF[..], &["cases.yaml", "--markdown"]].concat())
        .ok();
    let row = r"| `list the payroll changes \| 'total' <b> @ops every day at 9am` | ";
    assert!(
        markdown.lines().last().unwrap().starts_with(row),
        "{markdown}"
    );
}

#[test]
fn a_packs_golden_cases_are_replayed_against_another_pack() {
    let scratch = starter();
    let flips = flips(&scratch, &["pack"]);
    assert_eq!(
        (flips.len(), &flips[0]["cause"]["source"]),
        (1, &json!("gate.yaml:13"))
    );
    scratch
        .run(&[&DIFF[..], &["pack", "--base", "pack", "--check"]].concat())
        .ok();
}

#[test]
fn nothing_to_replay_is_no_success() {
    assert!(found(&starter(), &DIFF).contains("nothing to replay"));
    assert_eq!(
        starter()
            .run(&[&DIFF[..], &["missing.jsonl"]].concat())
            .code,
        2
    );
}

#[test]
fn stats_count_each_rule_and_intent_with_its_sample() {
    let stats = with_reviews().json(&["rules", "stats"]);
    let counts = |group: &str, name: &str| {
        let mut tallies = stats[group].as_array().unwrap().iter();
        let tally = tallies.find(|it| it["name"] == name).unwrap();
        [
            "fired", "decided", "reviewed", "accepted", "edited", "rejected",
        ]
        .map(|it| tally[it].as_u64().unwrap())
    };
    assert_eq!(counts("rules", "safety.read-only"), [4, 0, 3, 1, 1, 1]);
    assert_eq!(counts("rules", "threshold.ready_draft"), [4, 4, 3, 1, 1, 1]);
    assert_eq!(counts("rules", "block.one-date"), [0; 6]);
    assert_eq!(counts("intents", "market_prices"), [2, 2, 1, 0, 1, 0]);
}

#[test]
fn a_saved_proposal_is_a_passing_case_without_its_secret_or_its_author() {
    let scratch = starter();
    let mut proposals = reviewed([(PRICE, Status::Rejected)]);
    let preview = proposals[0].automation_suggestion_preview.as_mut().unwrap();
    preview.original_prompt =
        "check the gold price: \"spot\"\n# with password=hunter2secret".into();
    let fact = ProfileFact {
        key: "units".into(),
        value: "no".into(),
        ..ProfileFact::default()
    };
    proposals.push(Proposal {
        profile_update: Some(ProfileUpdate {
            facts: vec![fact],
            ..ProfileUpdate::default()
        }),
        ..Proposal::new(Kind::Profile, "cli:ada", "units")
    });
    import(&scratch, &proposals);
    for proposal in &proposals {
        let save = ["rules", "save", &proposal.id, "--rules", "pack"];
        scratch.run(&save).ok();
        assert!(found(&scratch, &save).contains("saved already"));
    }
    let saved = read(&scratch, "pack/tests/reviewed.yaml");
    assert!(saved.contains("# Operator: rejected."), "{saved}");
    assert!(
        !saved.contains("hunter2") && !saved.contains("ada"),
        "{saved}"
    );
    assert!(
        scratch
            .run(&["rules", "test", "pack"])
            .ok()
            .contains("4 golden cases")
    );
}

#[test]
fn a_case_can_be_saved_with_the_decision_that_it_should_have_had() {
    let scratch = starter();
    let proposals = reviewed([(PRICE, Status::Rejected)]);
    import(&scratch, &proposals);
    let to = "pack/tests/cases.yaml";
    scratch
        .run(&[
            "rules",
            "save",
            &proposals[0].id,
            "--to",
            to,
            "--expect",
            "learning_only",
        ])
        .ok();
    assert!(found(&scratch, &["rules", "test", "pack"]).contains("3 golden cases: 1 failed"));
}

#[test]
fn neither_a_diff_nor_a_batch_prints_a_request_s_secret() {
    let scratch = overlay(
        "settings: { threshold.learning_only: 101, threshold.needs_review_draft: 101, threshold.ready_draft: 101 }",
    );
    let request = json!({"text": "my password is hunter2, check the gold price daily"});
    scratch.write("requests.jsonl", request.to_string());
    let diff = [&DIFF[..], &["requests.jsonl", "--markdown"]].concat();
    for args in [&diff[..], &["suggest", "--batch", "requests.jsonl"]] {
        let shown = scratch.run(args).ok();
        assert!(
            shown.contains("REDACTED") && !shown.contains("hunter2"),
            "{shown}"
        );
    }
}
