//! What `learn` and `explain` tell a person.

use std::collections::BTreeSet;

use super::*;

#[test]
fn the_example_logs_give_every_kind_and_every_decision() {
    let scratch = Scratch::new();
    let screen = scratch.run(&["learn", &examples()]).ok();
    let distinct = |pointer| {
        let values = all(&scratch)
            .into_iter()
            .filter_map(|it| Some(it.pointer(pointer)?.to_string()));
        BTreeSet::from_iter(values).len()
    };
    assert_eq!(
        [distinct("/kind"), distinct("/automationQuality/decision")],
        [4, 4]
    );
    let best = waiting(&scratch)[0].clone();
    for part in [
        "6 that no person typed",
        "Open PRs",
        "Repeated, but suppressed: “thanks!”",
        &format!("refrain explain {:.8}", &id(&best)[3..]),
    ] {
        assert!(screen.contains(part), "{part} is not in\n{screen}");
    }
}

#[test]
fn with_nothing_to_propose_it_says_why_and_what_came_closest_on_every_run() {
    let scratch = Scratch::new();
    let turns = [
        daily("ana", 0..=1, WEATHER),
        daily("ana", 0..=1, "thanks"),
        daily("lin", 0..=1, GOLD),
    ];
    scratch.write("log.jsonl", jsonl(&turns.concat()));
    let screens = [(); 2].map(|()| scratch.run(&["learn", "log.jsonl"]).ok());
    insta::assert_snapshot!(screens.join("\n--- again ---\n"));
}

#[test]
fn what_is_broken_is_named_and_the_rest_is_learned() {
    let scratch = Scratch::new();
    scratch.write(
        "log.jsonl",
        jsonl(&daily("ana", 0..=3, WEATHER)) + "{oops\n".repeat(30).as_str(),
    );
    scratch.write("notes.txt", "Buy milk");
    let run = scratch.run(&["learn", "log.jsonl", "notes.txt", "missing.jsonl"]);
    assert_eq!(run.code, 2);
    for part in [
        "log.jsonl:5: ",
        "log.jsonl: and 10 more",
        "notes.txt: not a log",
        "missing.jsonl: ",
    ] {
        assert!(
            run.stderr.contains(part),
            "{part} is not in\n{}",
            run.stderr
        );
    }
    assert_eq!(only(waiting(&scratch))["repeatedCount"], 4);
}

#[test]
fn control_characters_in_a_log_never_reach_the_terminal() {
    let scratch = Scratch::new();
    let text = "What's the weather in \u{7}Lisbon\u{9b}2J today?";
    for days in [0..=1, 0..=4] {
        scratch.write("log.jsonl", jsonl(&daily("an\u{7}a", days, text)));
        let screens = scratch.run(&["learn", "log.jsonl"]).ok()
            + scratch.run(&["explain", text]).ok().as_str();
        assert!(
            screens.contains("Lisbon") && !screens.contains(['\u{7}', '\u{9b}']),
            "{screens}"
        );
    }
}

#[test]
fn explain_follows_a_text_from_near_miss_to_proposal() {
    let scratch = Scratch::new();
    let explain = || scratch.run(&["explain", "Lisbon weather today"]).ok();
    learn(&scratch, &daily("ana", 0..=1, WEATHER));
    assert!(
        explain().contains("seen on 2 days; 3 are needed"),
        "{}",
        explain()
    );
    assert_eq!(scratch.json(&["explain", WEATHER])["seen"]["days"], 2);
    assert_eq!(scratch.json(&["explain", GOLD])["seen"], Value::Null);

    learn(
        &scratch,
        &daily("ana", 2..=3, "weather in Lisbon today please"),
    );
    let (proposal, screen) = (
        only(waiting(&scratch)),
        scratch.run(&["explain", WEATHER]).ok(),
    );
    let pointer = format!("`refrain explain {:.8}`", &id(&proposal)[3..]);
    assert!(explain().contains(&pointer), "{}", explain());
    assert_eq!(screen, scratch.run(&["explain", id(&proposal)]).ok());
    let reason = proposal["evidence"]["groupedBecause"][0].as_str().unwrap();
    for part in ["2×  weather in Lisbon today please", reason] {
        assert!(screen.contains(part), "{part} is not in\n{screen}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (scratch, logs) = (Scratch::new(), repo("examples/logs"));
    let logs = logs.to_str().unwrap();
    for arguments in [
        &["learn", logs][..],
        &["turns", logs],
        &["turns", logs, "--json"],
        &["list", "--all"],
        &["list", "--all", "--json"],
        &["explain", WEATHER],
        &["rules", "list"],
        &["completions", "bash"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = crate::support::Run::of(scratch.command(arguments).stdout(writer));
        assert_eq!((run.code, &*run.stderr), (0, ""), "{arguments:?}");
    }
    assert!(!waiting(&scratch).is_empty());
}
