//! Machine text, wrappers and secrets.

use std::borrow::Cow;

use refrain::observe::screen::{MASK, Screen};
use refrain::rules::{Pack, Stage};
use serde_json::{Value, json};

use super::{jsonl, screened, turns, typed};
use crate::support::Scratch;

#[test]
fn each_rule_does_what_its_examples_say() {
    let pack = Pack::builtin().unwrap();
    let mut wrong = Vec::new();
    for rule in pack
        .rules()
        .filter(|rule| matches!(rule.stage, Stage::Screen | Stage::Redact))
    {
        assert!(rule.examples.len() >= 2, "{} needs examples", rule.id);
        for example in &rule.examples {
            let mut trace = Vec::new();
            Screen::new(&pack).text(&example.text, &mut trace);
            let fires = match example.facts {
                Some(_) => pack.holds_for(rule, example).unwrap(),
                None => trace.iter().any(|entry| entry.rule == rule.id),
            };
            if fires != example.fires {
                wrong.push((&rule.id, &example.text));
            }
        }
    }
    assert_eq!(wrong, []);
}

#[test]
fn an_ordinary_request_is_borrowed_and_leaves_no_trace() {
    let (pack, mut trace) = (Pack::builtin().unwrap(), Vec::new());
    let screened = Screen::new(&pack).text(" How many tokens did we use? ", &mut trace);
    assert!(matches!(
        screened.text,
        Cow::Borrowed("How many tokens did we use?")
    ));
    assert_eq!((screened.machine, trace), (None, vec![]));
}

#[test]
fn a_marker_is_found_under_a_wrapper() {
    let pack = Pack::builtin().unwrap();
    let text =
        "System: [2026-03-16 07:02] Exec done\n\n[Mon 2026-03-16 07:01 UTC] Read HEARTBEAT.md now";
    let machine = Screen::new(&pack)
        .text(text, &mut Vec::new())
        .machine
        .unwrap();
    assert_eq!(
        (&*machine.reason, machine.rule.as_deref()),
        ("heartbeat", Some("machine.heartbeat"))
    );
}

#[test]
fn members_of_a_group_stay_apart() {
    let from = |id, text| {
        format!(
            "Conversation info (untrusted metadata):\n```json\n{{\"sender_id\": \"{id}\"}}\n```\n\n{text}"
        )
    };
    let batch = format!(
        "[Queued messages while agent was busy]\n\n---\nQueued #1\n{}\n\n---\nQueued #2\n{}",
        from(1, "pears"),
        from(2, "核桃")
    );
    let envelope = "[Telegram Garden id:-2001 2026-03-16 07:00 UTC] Robin (3): plums".to_owned();
    let found = screened(turns(jsonl(
        &[batch, envelope].map(|text| json!({"role": "user", "content": text})),
    )));
    let said: Vec<_> = found
        .iter()
        .map(|it| (&*it.ask.actor_id, &*it.ask.text))
        .collect();
    assert_eq!(said, [("1", "pears"), ("2", "核桃"), ("3", "plums")]);
    assert_ne!(found[0].key, found[1].key);
}

#[test]
fn secrets_are_masked_once_and_stay_out_of_the_trace() {
    let pack = Pack::builtin().unwrap();
    for (text, masked) in [
        (
            "my password is Zq7hunter, check mail",
            "my password is [REDACTED:password], check mail",
        ),
        (
            "邮箱密码是Zq7hunter，每天帮我看邮件",
            "邮箱密码是[REDACTED:password]，每天帮我看邮件",
        ),
        (
            "用sk-Zq7hunter0example0example查余额",
            "用[REDACTED:token]查余额",
        ),
        (
            "API_KEY=sk-Zq7hunter0example0example",
            "API_KEY=[REDACTED:token]",
        ),
        (
            "密钥：sk-Zq7hunter0example0example",
            "密钥：[REDACTED:token]",
        ),
        (
            "[Mon 2026-03-16 07:01 UTC] redis://:Zq7hunter@cache/0",
            "redis://:[REDACTED:credential]@cache/0",
        ),
        ("Sender pwd=Zq7hunter (untrusted):\nname\n\nhello", "hello"),
    ] {
        let mut trace = Vec::new();
        assert_eq!(Screen::new(&pack).text(text, &mut trace).text, masked);
        assert!(
            !trace.is_empty() && !format!("{trace:?}").contains("Zq7hunter"),
            "{trace:?}"
        );
        assert_eq!(Screen::new(&pack).redact(masked, &mut trace), masked);
    }
}

#[test]
fn secrets_in_calls_are_masked_and_the_arguments_stay_json() {
    let arguments = [
        json!({"user": "sam", "password": "Zq7hunter two words"}).to_string(),
        json!({"command": "cd app\nexport DB_PASSWORD=\"Zq7hunter\"; make"}).to_string(),
        json!({"argv": ["login", "--password", "Zq7hunter"], "pin": 1}).to_string(),
        json!({"headers": {"Authorization": "Basic Zq7hunter=="}}).to_string(),
        json!({"body": json!({"client_secret": "Zq7hunter"}).to_string()}).to_string(),
        r#"{"note": "\u5bc6\u7801\u662fZq7hunter"}"#.to_owned(),
    ];
    let calls = arguments.map(|it| json!({"toolName": "t", "arguments": it, "resultStatus": "failed", "result": "bad token Zq7hunter"}));
    let found = screened(turns(jsonl(&[
        json!({"role": "user", "content": "Log in", "toolCalls": calls}),
    ])));
    assert_eq!(found[0].ask.calls.len(), calls.len());
    for call in &found[0].ask.calls {
        assert!(
            call.arguments.contains(MASK) && call.failure_message.contains(MASK),
            "{call:?}"
        );
        assert!(
            !call.arguments.contains("Zq7hunter") && !call.arguments.contains("words"),
            "{call:?}"
        );
        assert!(
            serde_json::from_str::<Value>(&call.arguments).is_ok(),
            "{call:?}"
        );
    }
}

#[test]
fn an_overlay_adds_markers_and_secrets_and_a_failing_script_hides_the_text() {
    let scratch = Scratch::new();
    scratch.write("mine/pack.yaml", "
extends: builtin
rules:
  - {id: machine.pager, description: Ours., stage: screen, when: {prefix: '[pager]'}, then: {machine: pager}}
  - {id: secret.badge, description: Ours., stage: redact, when: {pattern: 'B-[0-9]+'}, then: {redact: badge}}
  - {id: secret.broken, description: Ours., stage: redact, when: {contains: vault, script: 'loop {}'}, then: {redact: vault}}
");
    let lines = ["[pager] disk full", "Renew B-4821", "Open the vault"]
        .map(|text| json!({"role": "user", "content": text}));
    scratch.write("log.jsonl", jsonl(&lines));
    let lines = scratch
        .run(&["turns", "log.jsonl", "--rules", "mine", "--json"])
        .json_lines();
    assert_eq!(
        typed(&lines),
        ["Renew [REDACTED:badge]", "[REDACTED:unchecked]"]
    );
    assert_eq!(
        (&lines[0]["reason"], &lines[0]["rule"]),
        (&json!("pager"), &json!("machine.pager"))
    );
}
