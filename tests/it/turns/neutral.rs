//! The neutral format, as people really produce it.

use refrain::transcript::{Stamp, Turn};
use serde_json::{Value, json};

use super::{jsonl, read, tools, turns};
use crate::support::Scratch;

fn line(session: &str, minute: u32, role: &str, content: &str) -> Value {
    let mut line = json!({"sessionId": session, "role": role, "content": content, "timestamp": format!("2026-09-01T08:{minute:02}:00Z")});
    if role == "assistant" {
        line["toolCalls"] =
            json!([{"toolName": content, "arguments": "{}", "resultStatus": "completed"}]);
    }
    line
}

fn conversations() -> Vec<Value> {
    vec![
        line("a", 1, "user", "今天的 {构建} 怎么样？🍐"),
        line("b", 2, "user", "Any \"rain\"\\?"),
        line("a", 3, "assistant", "ci"),
        line("b", 4, "assistant", "weather"),
        line("a", 5, "user", "Thanks"),
    ]
}

#[test]
fn every_way_of_saving_a_file_gives_the_same_turns() {
    let clean = jsonl(&conversations());
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{clean}")
            .encode_utf16()
            .flat_map(bytes)
            .collect()
    };
    let indented = conversations()
        .into_iter()
        .map(|line| format!("{line:#}\n"));
    let variants: [Vec<u8>; 12] = [
        format!("\u{feff}{clean}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        clean.replace('\n', "\r\n").into(),
        format!("\n{}", clean.replace('\n', "\n \n")).into(),
        clean.trim_end().into(),
        json!(conversations()).to_string().into(),
        format!("{:#}", json!({"turns": conversations()})).into(),
        indented.collect::<String>().into(),
        clean
            .replace("\"user\"", "\"User\"")
            .replace("\"assistant\"", "\"ASSISTANT\"")
            .into(),
        clean
            .replace("sessionId", "session_id")
            .replace("\"role\"", "\"Role\"")
            .into(),
        zstd::encode_all(clean.as_bytes(), 1).unwrap(),
    ];
    let expected = turns(&clean);
    assert_eq!(
        expected.iter().map(tools).collect::<Vec<_>>(),
        [vec!["ci"], vec!["weather"], vec![]]
    );
    for (index, variant) in variants.iter().enumerate() {
        assert_eq!(turns(variant), expected, "variant {index}");
    }
}

#[test]
fn calls_find_their_prompt_when_the_newest_line_is_first() {
    let reversed: Vec<_> = conversations().into_iter().rev().collect();
    let found: Vec<Turn> = turns(jsonl(&reversed)).into_iter().rev().collect();
    assert_eq!(found, turns(jsonl(&conversations())));
}

#[test]
fn calls_find_their_prompt_all_through_a_long_file() {
    let pair = |n: u32| {
        let call =
            json!({"sessionId": n - 1, "role": "assistant", "toolCalls": [(n - 1).to_string()]});
        [
            json!({"sessionId": n, "role": "user", "content": n.to_string()}),
            call,
        ]
    };
    let turns = turns(jsonl(&(1..=10_000).flat_map(pair).collect::<Vec<_>>()));
    let answered = turns.iter().filter(|turn| tools(turn) == [&turn.text]);
    assert_eq!(answered.count(), 9999);
}

#[test]
fn times_are_read_in_every_unambiguous_spelling() {
    let instant = |text: &str| match Stamp::parse(text) {
        Some(Stamp::Exact(instant)) => instant.timestamp(),
        other => panic!("{text}: {other:?}"),
    };
    for text in [
        "2026-09-01 08:00:00Z",
        "2026-09-01 16:00:00 +0800",
        "2026-09-01T16:00+08:00",
        "2026-09-01 10:00:00+02",
        "2026-09-01 08:00:00 UTC",
        "2026/9/1 16:00 GMT+8",
        "20260901T080000Z",
        "Tue, 01 Sep 2026 08:00:00 GMT",
        "2026-09-01 08:00:00 +0000 UTC",
        "1788249600",
        "1788249600.25",
        "1788249600000",
        "1788249600000000",
    ] {
        assert_eq!(instant(text), 1_788_249_600, "{text}");
    }
    for text in [
        "2026-09-01 20:30",
        "2026-09-01T20:30:00.000",
        "Sep 1, 2026 8:30 PM",
        "1 September 2026 20:30",
    ] {
        assert_eq!(
            Stamp::parse(text).unwrap().to_string(),
            "2026-09-01T20:30:00",
            "{text}"
        );
    }
    for text in [
        "01/02/2026",
        "01-02-26",
        "yesterday",
        "46266.33",
        "2026-09-01 08:00 CST",
    ] {
        assert_eq!(Stamp::parse(text), None, "{text}");
    }
}

#[test]
fn a_time_without_an_offset_is_in_the_configured_zone() {
    let scratch = Scratch::new();
    scratch.write("home/config.yaml", "zone: Asia/Shanghai");
    scratch.write(
        "log.jsonl",
        r#"{"role":"user","content":"早","timestamp":"2026-09-01 08:30:15"}"#,
    );
    assert_eq!(
        scratch.json(&["turns", "log.jsonl"])["timestamp"],
        "2026-09-01T08:30:15+08:00"
    );
}

#[test]
fn a_cut_emoji_loses_only_itself() {
    let turns = turns(r#"{"role":"user","content":"\ud83c\udf50 \\ud83d pears \ud83d"}"#);
    assert_eq!(turns[0].text, "🍐 \\ud83d pears \u{fffd}");
}

#[test]
fn repetition_is_kept_and_copies_are_not() {
    let same = json!({"role": "user", "content": "Any rain?"});
    let untimed = turns(jsonl(&[same.clone(), same]));
    assert_ne!(untimed[0].key, untimed[1].key);
    let timed = turns(jsonl(
        &[1, 2, 1].map(|minute| line("a", minute, "user", "Any rain?")),
    ));
    assert_ne!(timed[0].key, timed[1].key);
    assert_eq!(timed[0].key, timed[2].key);
}

#[test]
fn broken_lines_are_named_and_the_rest_is_read() {
    let lines: [&[u8]; 8] = [
        b"exported on Monday",
        br#"{"role":"user","content":"one"}"#,
        br#"{"role":"user" "content":"two"}"#,
        b"",
        br#"{"role":"customer","content":"three"}"#,
        b"{\"role\":\"user\",\"content\":\"caf\xe9\"}",
        br#"{"role":"user","content":"five","timestamp":"01/02/2026"}"#,
        br#"{"role":"user","content":"si"#,
    ];
    let (turns, problems) = read(lines.join(&b'\n'));
    assert_eq!(
        turns.iter().map(|turn| &*turn.text).collect::<Vec<_>>(),
        ["one", "five"]
    );
    let problems: Vec<_> = problems.iter().map(ToString::to_string).collect();
    insta::assert_snapshot!(problems.join("\n"));
}

#[test]
fn the_content_may_be_called_text_or_message() {
    let log = [
        json!({"role": "user", "message": "one"}),
        json!({"role": "user", "text": "two"}),
        json!({"role": "user", "content": "three", "text": "a caption"}),
    ];
    let texts: Vec<_> = turns(jsonl(&log)).into_iter().map(|it| it.text).collect();
    assert_eq!(texts, ["one", "two", "three"]);
}

#[test]
fn long_arguments_stay_json() {
    let long = "word ".repeat(100);
    let wide =
        json!({"a": long, "b": long, "c": long, "d": long, "e": long, "f": long, "path": "x"});
    let deep = json!({"path": "x", "lines": Vec::from_iter(0..2000)});
    let calls = [wide, deep].map(|it| json!({"toolName": "edit", "arguments": it}));
    let scratch = Scratch::new();
    let turn = json!({"role": "user", "content": "tidy up", "toolCalls": calls});
    scratch.write("log.jsonl", turn.to_string());
    let lines = scratch.run(&["turns", "log.jsonl", "--json"]).json_lines();
    for call in lines[1]["toolCalls"].as_array().unwrap() {
        let arguments = call["arguments"].as_str().unwrap();
        assert!(arguments.len() <= 2048);
        assert_eq!(
            serde_json::from_str::<serde_json::Value>(arguments).unwrap()["path"],
            "x"
        );
    }
}

#[test]
fn a_converted_log_keeps_the_calls_of_a_turn_s_fullest_copy() {
    use crate::learn::{answered, daily};
    let scratch = Scratch::new();
    let asked = daily("ana", 0..=4, "Cut a release of the shop");
    let steps = ["git tag v1", "cargo publish", "gh release create v1"];
    scratch.write("logs/a.jsonl", jsonl(&asked));
    scratch.write("logs/b.jsonl", jsonl(&answered(asked, &steps, "completed")));
    scratch.write("all.jsonl", scratch.run(&["turns", "logs", "--json"]).ok());
    assert_eq!(scratch.json(&["learn", "all.jsonl"])["turns"]["stored"], 5);
    assert_eq!(scratch.json(&["list", "--kind", "skill"])["total"], 1);
}
