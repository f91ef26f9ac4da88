//! What approval writes for each of several people, through the binary.

use std::fs;

use crate::learn::{daily, id, items, learn, only, turn};
use crate::support::Scratch;

const HERMES: &str = ".hermes/memories/USER.md";
const CLAUDE: &str = ".claude/CLAUDE.md";

/// Approves the one waiting proposal that has `words`. Gives its id, and the screen on one line.
fn approve(scratch: &Scratch, words: &str, host: &str) -> (String, String) {
    let proposal = only(items(scratch, &["list", "--search", words]));
    let screen = scratch.run(&["approve", id(&proposal), "--to", host]).ok();
    let screen = screen.split_whitespace().collect::<Vec<_>>().join(" ");
    (id(&proposal).to_owned(), screen)
}

fn read(scratch: &Scratch, file: &str) -> String {
    fs::read_to_string(scratch.path(file)).unwrap_or_default()
}

#[test]
fn an_entry_says_what_it_is_and_whose() {
    let scratch = Scratch::new();
    let said = [
        ("local", "I live in Lisbon", "Lisbon"),
        ("local", "Always use metric units", "metric"),
        ("telegram:1", "I'm allergic to peanuts", "peanuts"),
        ("telegram:2", "我住在上海", "上海"),
    ];
    learn(&scratch, &said.map(|(who, text, _)| turn(who, 0, text)));
    for (.., words) in said {
        approve(&scratch, words, "claude-code");
    }
    assert_eq!(
        read(&scratch, CLAUDE),
        "- The user's home: Lisbon\n\
         - units: Always use metric units\n\
         - For user telegram:1 only — I'm allergic to peanuts\n\
         - 仅适用于用户 telegram:2——用户的居住地：上海\n"
    );
}

#[test]
fn a_replacement_takes_out_that_person_s_fact_in_any_host_until_it_is_rolled_back() {
    for host in ["hermes", "claude-code", "home"] {
        let scratch = Scratch::new();
        let people = ["ana", "bo"];
        learn(
            &scratch,
            &people.map(|who| turn(who, 0, "I live in Lisbon")),
        );
        let [lisbon, _] = people.map(|who| approve(&scratch, who, "hermes").0);
        let before = read(&scratch, HERMES);

        learn(&scratch, &[turn("ana", 1, "I moved to Porto")]);
        let (porto, screen) = approve(&scratch, "Porto", host);
        assert_eq!(screen.contains("Lisbon” out of"), host != "hermes");
        let after = read(&scratch, HERMES);
        assert_eq!(after.matches("Lisbon").count(), 1, "{after}");
        assert!(after.contains("bo only — The user's home: Lisbon"));
        assert_eq!(scratch.run(&["rollback", &lisbon]).code, 1);

        scratch.json(&["edit", &porto, "--set", "value=Porto, Portugal"]);
        scratch.json(&["rollback", &porto]);
        let restored = read(&scratch, HERMES);
        assert!(before.lines().all(|line| restored.contains(line)));
        assert!(!(restored + read(&scratch, CLAUDE).as_str()).contains("Porto"));
    }
}

#[test]
fn a_job_answers_the_person_who_asked_or_says_that_it_answers_nobody() {
    for (actor, config, deliver, note) in [
        ("telegram:7", "", "telegram:7", "go to telegram:7"),
        (
            "telegram:7",
            "channel: slack:C1",
            "slack:C1",
            "go to slack:C1",
        ),
        ("telegram:7", "channel: none", "local", "sent to nobody"),
        ("local", "", "local", "sent to nobody"),
    ] {
        let scratch = Scratch::new();
        scratch.write("home/config.yaml", config);
        learn(&scratch, &daily(actor, 0..=4, "Remind me to take my pills"));
        assert!(approve(&scratch, "pills", "hermes").1.contains(note));
        let jobs = read(&scratch, ".hermes/cron/jobs.json");
        assert!(
            jobs.contains(&format!(r#""deliver": "{deliver}""#)),
            "{jobs}"
        );
    }
}

#[test]
fn approval_and_audit_both_say_that_a_job_has_lost_its_secret() {
    let scratch = Scratch::new();
    let request = "check the orders feed with password=hunter2secret";
    learn(&scratch, &daily("local", 0..=4, request));
    assert!(
        approve(&scratch, "orders", "hermes")
            .1
            .contains("was masked")
    );
    assert_eq!(scratch.run(&["audit", "--fail-on", "medium"]).code, 1);
}
