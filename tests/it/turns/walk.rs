//! Which files are read.

use serde_json::json;

use super::{jsonl, sample, typed};
use crate::support::{Run, Scratch};

fn turn(text: &str) -> String {
    jsonl(&[json!({"role": "user", "content": text})])
}

#[test]
fn a_folder_gives_its_logs_and_passes_quietly_over_the_rest() {
    let scratch = Scratch::new();
    for name in [
        "auth-refactor.jsonl",
        "b/chat.json",
        "b/s.jsonl",
        "b/t.jsonl.reset.2026-03-17",
        ".credentials.json",
        "auth.json",
        "agent/auth-profiles.json",
        "openclaw.json",
        "credentials/x.jsonl",
        "b/s.checkpoint.1.jsonl",
        "b/s.trajectory.jsonl",
        "b/s.jsonl.bak",
        "b/s.jsonl.zst",
        "b/tool-results/1.txt",
        "notes.md",
    ] {
        scratch.write(&format!("logs/{name}"), turn(name));
    }
    scratch.write("logs/package.json", r#"{"name": "orchard"}"#);
    scratch.write("logs/blob", [0, 159, 146, 150]);
    scratch.write("logs/empty.jsonl", "");
    let run = scratch.run(&["turns", "logs", "--json"]);
    assert_eq!((run.code, &*run.stderr), (0, ""));
    let expected = [
        "auth-refactor.jsonl",
        "b/chat.json",
        "b/s.jsonl",
        "b/t.jsonl.reset.2026-03-17",
    ];
    assert_eq!(typed(&run.json_lines()), expected);
}

#[test]
fn a_named_file_that_is_no_log_is_reported_and_the_others_are_read() {
    let scratch = Scratch::new();
    scratch.write("chat.csv", "role,content\nuser,hello\n");
    scratch.write("export.zip", b"PK\x03\x04");
    scratch.write("good.jsonl", turn("hello"));
    let run = scratch.run(&[
        "turns",
        "chat.csv",
        "missing.jsonl",
        "export.zip",
        "good.jsonl",
        "--json",
    ]);
    assert_eq!((run.code, typed(&run.json_lines())), (2, vec!["hello"]));
    insta::assert_snapshot!(run.stderr);
}

#[test]
fn with_no_path_each_agent_is_found_where_it_keeps_its_logs() {
    let scratch = Scratch::new();
    assert_eq!(scratch.run(&["turns"]).code, 2);
    for name in [
        ".claude/projects/p/a.jsonl",
        "elsewhere/archived_sessions/b.jsonl",
        ".openclaw/agents/main/sessions/c.jsonl",
    ] {
        scratch.write(name, turn(&name[name.len() - 7..]));
    }
    scratch.write(".claude/history.jsonl", turn("not a session"));
    scratch.write(".codex/sessions/d.jsonl", turn("overridden"));
    scratch.write(
        ".hermes/state.db",
        std::fs::read(sample(&scratch, "hermes/state.sql")).unwrap(),
    );
    let run = Run::of(
        scratch
            .command(&["turns", "--json"])
            .env("CODEX_HOME", scratch.path("elsewhere")),
    );
    assert_eq!(
        typed(&run.json_lines())[..4],
        [
            "a.jsonl",
            "b.jsonl",
            "c.jsonl",
            "Which builds failed overnight?"
        ]
    );
}

#[test]
fn openclaws_index_tells_a_webhooks_session_from_a_persons() {
    let scratch = Scratch::new();
    for id in ["hooked", "mine"] {
        let message =
            json!({"type": "message", "id": id, "message": {"role": "user", "content": id}});
        scratch.write(
            &format!("sessions/{id}.jsonl"),
            jsonl(&[json!({"type": "session", "id": id}), message]),
        );
    }
    let index = json!({"agent:main:hook:mail": {"sessionId": "hooked"}, "agent:main:main": {"sessionId": "mine"}});
    scratch.write("sessions/sessions.json", index.to_string());
    assert_eq!(
        typed(&scratch.run(&["turns", "sessions", "--json"]).json_lines()),
        ["mine"]
    );
}
