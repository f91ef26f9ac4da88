//! `suggest` and `explain`, as people run them.

use crate::support::Scratch;

/// Line numbers move whenever the pack is tuned, so they are checked apart from the layout.
fn without_line_numbers(screen: &str) -> String {
    regex::Regex::new(r"\.yaml:\d+")
        .unwrap()
        .replace_all(screen, ".yaml:N")
        .into_owned()
}

#[test]
fn explain_fits_one_screen_for_each_decision() {
    let scratch = Scratch::new();
    for (name, text) in [
        ("ready", "比较当前对话并给出总体评估。"),
        ("needs_review", "any new PRs in acme/web?"),
        (
            "learning_only",
            "confirm the build is green, then deploy to production",
        ),
        ("suppressed", "thanks!"),
    ] {
        let screen = scratch.run(&["explain", text]).ok();
        assert!(screen.lines().count() <= 42, "{screen}");
        insta::assert_snapshot!(format!("explain_{name}"), without_line_numbers(&screen));
    }
    assert!(!scratch.path("home").exists());
}

#[test]
fn each_trace_entry_points_at_its_rule() {
    let verdict = Scratch::new().json(&["suggest", "every day at 9 pay the open invoices"]);
    for entry in verdict["trace"].as_array().unwrap() {
        let (file, line) = entry["source"].as_str().unwrap().split_once(':').unwrap();
        let text = std::fs::read_to_string(crate::support::repo("rules").join(file)).unwrap();
        let line = text
            .lines()
            .nth(line.parse::<usize>().unwrap() - 1)
            .unwrap();
        assert!(
            line.contains(entry["rule"].as_str().unwrap()),
            "{entry}: {line}"
        );
    }
}

#[test]
fn a_batch_keeps_its_order_and_names_a_bad_line() {
    let scratch = Scratch::new();
    let line = |id: usize| format!("{{\"id\": {id}, \"text\": \"price of item {id}\"}}\r\n");
    let lines: String = (0..1500).map(line).collect();
    scratch.write(
        "cases.jsonl",
        format!("\u{feff}{lines}\r\nnot json\r\n{}", line(1500)),
    );

    let run = scratch.run(&["suggest", "--batch", "cases.jsonl", "--json"]);
    let ids: Vec<_> = run
        .json_lines()
        .iter()
        .map(|it| it["id"].as_u64().unwrap())
        .collect();
    assert_eq!(ids, (0..=1500).collect::<Vec<_>>());
    assert_eq!(run.code, 2);
    assert!(
        run.stderr.contains("cases.jsonl:1502: each line must be"),
        "{}",
        run.stderr
    );
}

#[test]
fn an_unknown_id_is_an_error_and_not_a_request() {
    let run = Scratch::new().run(&["explain", "3f2a9c"]);
    assert_eq!((run.code, run.stdout.as_str()), (1, ""));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    for command in ["suggest", "explain"] {
        let screen = Scratch::new()
            .run(&[command, "gold \u{7}price \u{9b}31m today"])
            .ok();
        assert!(!screen.contains(['\u{7}', '\u{9b}']), "{screen:?}");
    }
}

#[test]
fn the_readme_shows_what_explain_prints() {
    let readme = std::fs::read_to_string(crate::support::repo("README.md")).unwrap();
    let (_, example) = readme.split_once("$ refrain explain \"").unwrap();
    let (request, rest) = example.split_once("\"\n").unwrap();
    let (shown, _) = rest.split_once("\n…\n").unwrap();
    let printed = Scratch::new().run(&["explain", request]).ok();
    let printed = without_line_numbers(&printed);
    assert!(
        printed.starts_with(&without_line_numbers(shown)),
        "{printed}"
    );
}
