//! `forget`.

use refrain::queue::Queue;

use super::*;

const PRIVATE: &str = "Remember that I am allergic to quinces";

#[test]
fn an_actor_is_erased_from_every_file_and_is_not_learned_again() {
    let scratch = Scratch::new();
    let ana = [daily("ana", 0..=4, WEATHER), vec![turn("ana", 2, PRIVATE)]].concat();
    learn(&scratch, &daily("lin", 0..=4, GOLD));
    // While anyone has the store open, its write-ahead log stays on disk.
    let _console = Queue::open(scratch.path("home")).unwrap();
    learn(&scratch, &ana);
    scratch
        .run(&[
            "reject",
            id(&only(items(&scratch, &["list", "--search", "Lisbon"]))),
        ])
        .ok();
    let forgotten = scratch.json(&["forget", "--actor", "ana"]);
    assert_eq!([&forgotten["turns"], &forgotten["proposals"]], [6, 2]);
    let is_gone = || {
        !["Lisbon", "lisbon", "quince", "ana-day"]
            .iter()
            .any(|it| home_holds(&scratch, it))
    };
    assert!(is_gone());
    assert_eq!(learn(&scratch, &[])["leftOut"]["forgotten"], 6);
    assert!(is_gone());
    assert_eq!(only(all(&scratch))["actorId"], "lin");

    scratch.run(&["forget", "--actor", "ana", "--undo"]).ok();
    assert_eq!(learn(&scratch, &[])["proposals"]["new"], 2);
}

#[test]
fn a_session_is_erased_and_the_rest_of_the_evidence_stands() {
    let scratch = Scratch::new();
    let odd = [
        turn("ana", 5, "What's the weather in Lisbon today, pal?"),
        turn("ana", 5, PRIVATE),
    ];
    learn(
        &scratch,
        &[daily("ana", 0..=4, WEATHER), odd.to_vec()].concat(),
    );
    assert!(home_holds(&scratch, "pal?"));
    scratch.run(&["forget", "--session", "ana-day5"]).ok();
    assert!(!home_holds(&scratch, "pal?") && !home_holds(&scratch, "quince"));
    learn(&scratch, &[]);
    assert_eq!(only(all(&scratch))["repeatedCount"], 5);
}

#[test]
fn a_review_stands_if_the_session_said_nothing_that_others_did_not() {
    let scratch = Scratch::new();
    learn(&scratch, &daily("ana", 0..=4, WEATHER));
    scratch.run(&["reject", id(&only(all(&scratch)))]).ok();
    scratch.run(&["forget", "--session", "ana-day2"]).ok();
    assert_eq!(only(all(&scratch))["status"], "rejected");
    assert!(!home_holds(&scratch, "ana-day2"));
}

#[test]
fn a_fork_does_not_bring_a_forgotten_session_back() {
    let scratch = Scratch::new();
    let mut said = turn("ana", 0, PRIVATE);
    said["turnId"] = "00000000-0000-4000-8000-000000000001".into();
    learn(&scratch, std::slice::from_ref(&said));
    scratch.run(&["forget", "--session", "ana-day0"]).ok();
    said["sessionId"] = "fork".into();
    assert_eq!(learn(&scratch, &[said])["leftOut"]["forgotten"], 2);
    assert!(!home_holds(&scratch, "quince"));
}

#[test]
fn the_events_of_an_actor_s_sessions_go_too_and_stay_away() {
    let scratch = Scratch::new();
    let failure = |day| {
        json!({"id": day, "component": "mail", "action": "send_failed", "severity": "error",
               "summary": "No mailbox for quince", "sessionId": format!("ana-day{day}")})
    };
    scratch.write("events.jsonl", jsonl(&[0, 1, 2].map(failure)));
    learn(&scratch, &daily("ana", 0..=2, "hello"));
    assert_eq!(
        scratch.json(&["learn", "events.jsonl"])["proposals"]["new"],
        1
    );
    assert_eq!(scratch.json(&["forget", "--actor", "ana"])["events"], 3);
    scratch.run(&["learn", "events.jsonl"]).ok();
    assert!(!home_holds(&scratch, "quince"));
}

#[test]
fn what_was_approved_stays_and_is_named() {
    let scratch = Scratch::new();
    learn(&scratch, &daily("ana", 0..=4, WEATHER));
    let job = scratch.json(&["approve", id(&only(all(&scratch))), "--to", "hermes"]);
    let facts = [
        "I live in Oslo",
        "I moved to Rome",
        "I'm allergic to peanuts",
    ];
    for (day, fact) in (5..).zip(facts) {
        learn(&scratch, &[turn("ana", day, fact)]);
        scratch.json(&["approve", id(&only(waiting(&scratch))), "--to", "hermes"]);
    }
    let said = scratch.run(&["forget", "--actor", "ana"]).ok();
    let file = job["receipt"]["location"].as_str().unwrap();
    let job_id = job["appliedAutomationId"].as_str().unwrap();
    for part in [file, job_id, "USER.md", "Rome", "peanuts"] {
        assert_eq!(said.matches(part).count(), 1, "{part}: {said}");
    }
    assert!(!said.contains("Oslo"), "{said}");
    assert!(std::fs::read_to_string(file).unwrap().contains(job_id));
}

#[test]
fn neither_an_import_nor_the_next_export_keeps_what_was_forgotten() {
    for whom in [["--actor", "ana"], ["--session", "ana-day0"]] {
        let scratch = Scratch::new();
        let said = [("ana", "I'm allergic to peanuts"), ("bo", "I live in Rome")];
        learn(&scratch, &said.map(|(who, text)| turn(who, 0, text)));
        scratch.json(&["export", "backup"]);
        scratch.json(&["export", "out"]);
        let foreign = scratch.write("out/learning-proposals/theirs.json", "{}");
        let forget = [&["forget"], &whom[..]].concat();
        scratch.json(&forget);

        assert_eq!(scratch.json(&["import", "backup"])["forgotten"], 1);
        assert!(!home_holds(&scratch, "peanuts"));
        assert_eq!(scratch.json(&["export", "out"])["removed"], 1);
        let left = std::fs::read_dir(foreign.parent().unwrap()).unwrap();
        assert!(left.count() == 2 && foreign.exists());

        scratch.json(&[&forget[..], &["--undo"]].concat());
        assert_eq!(scratch.json(&["import", "backup"])["added"], 1);
    }
}

#[test]
fn a_mistyped_id_is_refused_and_not_remembered() {
    let scratch = Scratch::new();
    learn(&scratch, &daily("ana", 0..=4, WEATHER));
    for args in [
        &["--actor", "bo"][..],
        &["--session", "ana"],
        &["--actor", "ana", "--undo"],
    ] {
        assert_eq!(
            scratch.run(&[&["forget"], args].concat()).code,
            1,
            "{args:?}"
        );
    }
    assert_eq!(scratch.run(&["forget"]).code, 2);
    assert_eq!(
        learn(&scratch, &daily("bo", 0..=4, GOLD))["proposals"]["waiting"],
        2
    );
}

#[test]
fn a_failure_after_the_erasing_is_a_warning_beside_the_report() {
    let scratch = Scratch::new();
    learn(
        &scratch,
        &[daily("ana", 0..=4, WEATHER), vec![turn("lin", 0, "hello")]].concat(),
    );
    scratch.json(&["approve", id(&only(all(&scratch)))]);
    let _console = Queue::open(scratch.path("home")).unwrap();
    overlay(
        &scratch,
        "rules: [{id: broken, description: Ours., stage: screen, when: {script: agent.len()}, then: note}]",
    );
    let run = scratch.run(&["forget", "--actor", "ana", "--rules", "rules"]);
    assert!(
        run.code == 1 && run.stderr.contains("broken"),
        "{}",
        run.stderr
    );
    assert!(run.stdout.contains("still in") && !home_holds(&scratch, "ana-day"));
}

#[test]
fn a_replaced_fact_of_several_sentences_goes_with_its_session() {
    let scratch = Scratch::new();
    let said = [
        turn(
            "ana",
            0,
            "From now on, always use metric units. Always give quince weights in metric units.",
        ),
        turn("ana", 1, "From now on, always use imperial units."),
    ];
    learn(&scratch, &said);
    let fact = only(all(&scratch));
    assert!(
        fact["profileUpdate"]["facts"][0]["replaces"]
            .to_string()
            .contains("; ")
    );
    scratch.json(&["reject", id(&fact)]);
    scratch.json(&["forget", "--session", "ana-day0"]);
    assert!(!home_holds(&scratch, "quince"));
}
