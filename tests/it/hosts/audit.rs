use std::fs;

use serde_json::{Value, json};

use super::fixture;
use crate::support::{Run, Scratch, repo};

/// A job that no rule finds fault with.
fn tidy(name: &str) -> Value {
    json!({
        "name": name,
        "schedule": "0 9 * * 1-5",
        "timezone": "Europe/Lisbon",
        "channel": "slack",
        "prompt": format!("Check today's {name} price. Output one line."),
    })
}

fn tidy_but(name: &str, changes: Value) -> Value {
    let mut job = tidy(name);
    for (key, value) in changes.as_object().unwrap() {
        job[key] = value.clone();
    }
    job
}

fn audit(name: &str, content: impl AsRef<[u8]>) -> Vec<Value> {
    let scratch = Scratch::new();
    scratch.write(name, content);
    let run = scratch.run(&["audit", name, "--json"]);
    assert_eq!(run.code, 0, "{}", run.stderr);
    run.json_lines()
}

/// A job's findings, as `severity rule`.
fn findings(line: &Value) -> Vec<String> {
    let findings = line["audit"]["findings"].as_array().unwrap().iter();
    let text = |value: &Value| value.as_str().unwrap().to_owned();
    (findings.map(|it| text(&it["severity"]) + " " + text(&it["rule"]).as_str())).collect()
}

fn summary(lines: &[Value]) -> Value {
    let audits = lines.iter().map(|line| &line["audit"]);
    (audits.map(|it| json!([it["name"], it["enabled"], it["runsPerMonth"]]))).collect()
}

fn with_example() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("jobs.yaml", fs::read(repo("examples/jobs.yaml")).unwrap());
    scratch
}

#[test]
fn the_report_puts_the_worst_first_and_counts_the_minor() {
    insta::assert_snapshot!(with_example().run(&["audit", "jobs.yaml"]).ok());
}

#[test]
fn it_fails_at_the_chosen_severity_only() {
    let scratch = Scratch::new();
    let jobs = json!([tidy_but("gold", json!({ "timezone": "Lisbon" }))]);
    scratch.write("jobs.json", jobs.to_string());
    for (severity, code) in [("low", 1), ("MEDIUM", 1), ("high", 0), ("dire", 2)] {
        let run = scratch.run(&["audit", "jobs.json", "--fail-on", severity]);
        assert_eq!(run.code, code, "{severity}");
    }
}

#[test]
fn each_fault_is_found_and_ranked() {
    let prompt = |text: &str| json!({ "prompt": format!("{text} Output one line.") });
    let cases = [
        (json!({}), ""),
        (
            prompt("Pay the gas bill."),
            "critical block.unconfirmed-effect",
        ),
        (
            prompt("Email the sales totals to the client."),
            "high block.unconfirmed-effect",
        ),
        (
            prompt("Append today's weather to notes.md."),
            "low block.unconfirmed-effect",
        ),
        (
            prompt("Summarize the current conversation."),
            "medium block.unstable-scope",
        ),
        (
            json!({ "prompt": "Check today's silver price." }),
            "low block.unclear-output",
        ),
        (json!({ "prompt": null }), "high block.missing-prompt"),
        (
            json!({ "prompt": null, "script": "backup.sh" }),
            "low audit.runs-program",
        ),
        (json!({ "timezone": null }), "low audit.missing-zone"),
        (json!({ "timezone": null, "schedule": "0 */2 * * *" }), ""),
        (json!({ "channel": null }), "low block.missing-channel"),
        (
            json!({ "schedule": "0 25 * * *" }),
            "high block.missing-schedule",
        ),
        (
            json!({ "schedule": "*/5 * * * *" }),
            "high review.runs-often",
        ),
        (
            json!({ "schedule": "every 30m" }),
            "medium review.runs-often",
        ),
        (json!({ "schedule": "0 0 9 L * ?" }), ""),
        (json!({ "schedule": "every weekday at 9am" }), ""),
        (
            json!({ "schedule": { "kind": "at", "at": "2027-03-04T09:00:00Z" } }),
            "",
        ),
    ];
    for (changes, expected) in cases {
        let job = tidy_but("gold", changes);
        let lines = audit("job.json", job.to_string());
        assert_eq!(findings(&lines[0]).join(", "), expected, "{job}");
    }
}

#[test]
fn of_two_duplicates_the_one_that_is_off_is_reported() {
    let off = tidy_but("gold", json!({ "id": "off", "enabled": false }));
    let lines = audit(
        "jobs.json",
        json!([off, tidy("wheat"), tidy("gold")]).to_string(),
    );
    let found: Vec<_> = lines.iter().map(findings).collect();
    let is_duplicate = |found: &Vec<String>| found.contains(&"medium block.duplicate".into());
    assert_eq!(
        found.iter().map(is_duplicate).collect::<Vec<_>>(),
        [true, false, false]
    );
    assert_eq!([&lines[0]["id"], &lines[1]["id"]], ["off", "wheat"]);
}

#[test]
fn the_hosts_files_are_read() {
    let digest = json!(["Weekday build digest", false, 21.74]);
    let hermes = audit("jobs.json", fixture("hermes.json"));
    assert_eq!(
        summary(&hermes),
        json!([digest, ["Tide table", true, 60.88]])
    );
    assert_eq!(hermes[1]["audit"]["source"], "jobs.json:24");
    assert!(!findings(&hermes[0]).contains(&"low audit.missing-zone".into()));

    let openclaw = audit("jobs.json", fixture("openclaw.json"));
    assert_eq!(
        summary(&openclaw),
        json!([digest, ["Water the seedlings", true, 15.22]])
    );
    assert_eq!(
        summary(&audit("job.json", fixture("openclaw-net.json"))),
        json!([digest])
    );
}

#[test]
fn databases_and_folders_are_read_and_found_without_a_path() {
    let scratch = Scratch::new();
    let database = |name: &str| rusqlite::Connection::open(scratch.write(name, "")).unwrap();
    let openclaw = database(".openclaw/state/openclaw.sqlite");
    openclaw.execute_batch(&fixture("openclaw.sql")).unwrap();
    scratch.write(".openclaw/cron/jobs.json", fixture("openclaw.json"));
    let net = database("memory/openclaw.db");
    (net.execute_batch("CREATE TABLE automations (id, json, updated_at)")).unwrap();
    let row = [fixture("openclaw-net.json")];
    (net.execute("INSERT INTO automations VALUES ('a', ?1, 0)", row)).unwrap();
    scratch.write("elsewhere/cron/jobs.json", fixture("hermes.json"));

    let count = |command: &mut std::process::Command| Run::of(command).ok().lines().count();
    for (path, jobs) in [
        (".openclaw", 2),
        ("memory/openclaw.db", 1),
        ("elsewhere/cron", 2),
    ] {
        assert_eq!(
            count(&mut scratch.command(&["audit", "--json", path])),
            jobs
        );
    }
    let mut everywhere = scratch.command(&["audit", "--json"]);
    assert_eq!(count(everywhere.env("HERMES_HOME", "elsewhere")), 4);
}

#[test]
fn a_list_means_the_same_in_any_shape() {
    let (gold, wheat) = (tidy("gold"), tidy("wheat"));
    let list = json!([gold, wheat]);
    let yaml = serde_yaml::to_string(&list).unwrap();
    let renamed = yaml
        .replace("schedule:", "Cron:")
        .replace("timezone:", "time_zone:");
    let shapes = [
        ("a.yaml", format!("\u{feff}{}", yaml.replace('\n', "\r\n"))),
        ("a.yml", renamed),
        ("a.jsonl", format!("{gold}\n\n{wheat}\n")),
        (
            "a.json",
            json!({ "version": 1, "Jobs": { "gold": gold, "wheat": wheat } }).to_string(),
        ),
    ];
    let judged = |lines: Vec<Value>| -> Vec<_> {
        let judgement = |it: &Value| json!([it["id"], it["automationQuality"], findings(it)]);
        lines.iter().map(judgement).collect()
    };
    let expected = judged(audit("a.json", list.to_string()));
    for (name, content) in shapes {
        assert_eq!(judged(audit(name, content)), expected, "{name}");
    }
}

#[test]
fn bad_input_is_named_and_the_rest_is_still_audited() {
    let scratch = with_example();
    scratch.write("broken.json", "[\n{\"name\": \"a\",\n\"prompt\" \"b\"}]");
    scratch.write("other.json", r#"{"name": "a package", "version": "1"}"#);
    let run = scratch.run(&[
        "audit",
        "--json",
        "broken.json",
        "other.json",
        "gone",
        "jobs.yaml",
    ]);
    assert_eq!((run.code, run.json_lines().len()), (2, 6));
    for complaint in ["broken.json:3: ", "other.json: no jobs here", "gone: "] {
        assert!(run.stderr.contains(complaint), "{}", run.stderr);
    }
}

#[test]
fn secrets_and_escape_codes_reach_no_report() {
    let scratch = Scratch::new();
    let prompt = "Delete the old backups with password: hunter2hunter2";
    let job = tidy_but("x", json!({ "name": "\u{1b}[2Jwipe", "prompt": prompt }));
    scratch.write("job.json", job.to_string());
    let report = scratch.run(&["audit", "job.json"]).ok();
    assert!(
        report.contains("\\u{1b}[2Jwipe") && !report.contains("hunter2"),
        "{report}"
    );
    assert!(
        !scratch
            .run(&["audit", "job.json", "--json"])
            .ok()
            .contains("hunter2")
    );
}

#[test]
fn an_overlay_ranks_findings_its_own_way() {
    let scratch = Scratch::new();
    let overlay = "extends: builtin\nstage: audit\nrules:\n  - id: severity.zones-matter\n    \
                   description: We work across zones.\n    \
                   when: { fact: finding = audit.missing-zone }\n    then: { severity: high }\n";
    scratch.write("mine/pack.yaml", overlay);
    scratch.write(
        "job.json",
        tidy_but("gold", json!({ "timezone": null })).to_string(),
    );
    let run = scratch.run(&["audit", "job.json", "--rules", "mine", "--fail-on", "high"]);
    assert_eq!(run.code, 1, "{}", run.stderr);
}

#[test]
fn a_webhook_s_credential_is_masked() {
    let hook = "webhook:https://hooks.slack.com/services/T000/B000/abcdefghijklmnop";
    let job = tidy_but("gold", json!({ "channel": hook }));
    let verdict = audit("jobs.json", json!([job]).to_string())
        .remove(0)
        .to_string();
    assert!(verdict.contains("hooks.slack.com") && !verdict.contains("abcdefghijklmnop"));
}

#[test]
fn a_verdict_does_not_quote_the_secret_of_the_job_that_it_resembles() {
    let scratch = Scratch::new();
    let job = json!({"prompt": "check the staging database status, password is hunter2"});
    scratch.write(
        ".hermes/cron/jobs.json",
        json!({ "jobs": [job] }).to_string(),
    );
    let verdict = scratch
        .json(&["suggest", "check the staging database status every day"])
        .to_string();
    assert!(
        verdict.contains("REDACTED") && !verdict.contains("hunter2"),
        "{verdict}"
    );
}
