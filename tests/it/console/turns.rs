//! Posting turns.

use refrain::queue::learn::Source;
use refrain::rules::Pack;
use serde_json::{Value, json};

use super::{Answer, INGEST_TOKEN, Served, eventually};
use crate::support::Scratch;

pub fn turn(actor: &str, day: usize, text: &str) -> Value {
    json!({
        "sessionId": format!("{actor}-{day}"),
        "actorId": actor,
        "role": "user",
        "content": text,
        "timestamp": format!("2026-03-{day:02}T07:05:00Z"),
    })
}

impl Served {
    pub fn ingest(&self, body: &str) -> Answer {
        self.send(INGEST_TOKEN, "POST", "turns", body)
    }
}

#[test]
fn turns_in_every_form_become_one_proposal_and_count_once() {
    let scratch = Scratch::new();
    let served = Served::start(&scratch);
    let on = |day| turn("chat:ada", day, "Check the weather forecast for Oslo");
    for (body, typed) in [
        (format!("{:#}", on(2)), 1),
        (format!("\u{feff}{}\r\n\r\n{}\r\n", on(3), on(4)), 2),
        (format!("{:#}", json!([on(2), on(5)])), 2),
        (json!([on(5), on(6)]).to_string(), 2),
    ] {
        let stored = served.ingest(&body).ok();
        assert_eq!(stored["typed"], typed, "{stored}");
        assert_eq!(stored["problems"], json!([]));
        assert!(!stored.to_string().contains("Oslo"));
    }
    let repeats = || served.get("proposals")["items"][0]["repeatedCount"].as_u64();
    assert_eq!(eventually(|| repeats().filter(|&it| it >= 5)), 5);
}

#[test]
fn a_bad_line_is_named_and_a_body_that_is_no_log_is_refused() {
    let scratch = Scratch::new();
    let served = Served::start(&scratch);
    let good = turn("chat:ada", 2, "Any new PRs?");
    let stored = served.ingest(&format!("{good}\n{{oops\n")).ok();
    assert_eq!(stored["typed"], 1);
    assert!(
        stored["problems"][0]
            .as_str()
            .unwrap()
            .starts_with("body:2: ")
    );
    for body in ["", "hello", r#"{"text": "hello"}"#] {
        served.ingest(body).failed(400);
    }
}

#[test]
fn turns_that_a_killed_server_had_only_stored_are_learned_from_at_the_next_start() {
    let scratch = Scratch::new();
    let (queue, pack) = (crate::review::open(&scratch), Pack::builtin().unwrap());
    let log = json!([2, 3, 4].map(|day| turn("chat:ada", day, "Any new PRs?"))).to_string();
    let learner = queue.learner(&pack);
    learner
        .store(vec![Source::stream("body", log.as_bytes())])
        .unwrap();

    let served = Served::start(&scratch);
    eventually(|| (served.get("counts")["total"] == 1).then_some(()));
    assert!(!learner.is_behind().unwrap());
}

#[test]
fn detection_takes_a_threshold_a_window_and_a_limit() {
    let scratch = Scratch::new();
    let served = Served::start(&scratch);
    let event = |component: &str, day: u32| {
        json!({
            "id": format!("{component}-{day}"),
            "timestampUtc": format!("2026-03-{day:02}T07:00:00Z"),
            "component": component,
            "action": "timeout",
            "severity": "error",
            "summary": "It timed out",
        })
    };
    let events = [("memory", 2), ("memory", 9), ("sandbox", 9)];
    let lines = events.map(|(component, day)| format!("{}\n", event(component, day)));
    assert_eq!(served.ingest(&lines.concat()).ok()["events"], 3);
    for (search, expected) in [
        (json!({}), [2, 0, 0]),
        (json!({"threshold": 2, "lookbackHours": 24}), [2, 0, 0]),
        (json!({"threshold": 2}), [2, 1, 1]),
        (json!({"threshold": 1, "limit": 1}), [2, 2, 1]),
    ] {
        let found = served.post("proposals/harness-change/detect", search).ok();
        let filed = found["proposals"].as_array().unwrap().len();
        let counts = json!([
            found["groupsEvaluated"],
            found["groupsMeetingThreshold"],
            filed
        ]);
        assert_eq!(counts, json!(expected));
    }
    assert_eq!(served.get("proposals?component=memory")["total"], 1);
}

#[test]
fn a_turn_may_break_across_lines_anywhere_and_a_cut_line_spoils_no_other() {
    let scratch = Scratch::new();
    let served = Served::start(&scratch);
    let good = turn("chat:ada", 2, "Any new PRs?").to_string();
    let long = turn("chat:ada", 3, &"word ".repeat(2000)).to_string();
    for (body, typed, problems) in [
        (good.replace(r#","role""#, ",\n   \"role\""), 1, 0),
        (long.replace(r#","role""#, "\r\n,\"role\"") + &*good, 2, 0),
        (format!("{{\"role\": \"user\",\n\n{good}\n{good}\n"), 2, 1),
    ] {
        let stored = served.ingest(&body).ok();
        assert_eq!(stored["typed"], typed, "{stored}");
        assert_eq!(stored["problems"].as_array().unwrap().len(), problems);
    }
}

#[test]
fn what_would_come_to_nothing_is_named() {
    let scratch = Scratch::new();
    let served = Served::start(&scratch);
    let new = turn("chat:ada", 2, "I live in Rome").to_string();
    assert_eq!(served.ingest(&new).ok()["expired"], 0);
    assert_eq!(
        served.ingest(&new.replace("2026", "2024")).ok()["expired"],
        1
    );
    let misspelt = served.ingest(&new.replace("content", "contnt"));
    assert!(
        misspelt
            .failed(400)
            .contains("needs a `role` and a `content`")
    );
    let filtered = served.send(super::TOKEN, "GET", "proposals?staus=approved", "");
    assert!(filtered.failed(400).contains("`staus`"));
}
