//! OpenClaw's jobs, against a script that stands in for its command line.

use std::fs;
use std::os::unix::fs::symlink;

use refrain::host::{Host, Receipt, State, Undone};
use serde_json::{Value, json};

use super::{Machine, job, job_with, refusal};
use crate::support::repo;

fn with_stand_in() -> Machine {
    let machine = Machine::with("hosts: { openclaw: { command: ~/openclaw } }");
    let script = repo("tests/fixtures/jobs/openclaw.sh");
    symlink(script, machine.scratch.path("openclaw")).unwrap();
    set_jobs(&machine, json!([]));
    machine
}

fn set_jobs(machine: &Machine, jobs: Value) {
    let listing = format!("[plugins] ready\n{:#}\n", json!({ "jobs": jobs }));
    machine.scratch.write(".openclaw/listing", listing);
}

/// The arguments of the last call of a subcommand, if there was one.
fn call(machine: &Machine, subcommand: &str) -> Option<Vec<String>> {
    let log = fs::read_to_string(machine.scratch.path(".openclaw").join(subcommand)).ok()?;
    Some(log.split_terminator('\0').map(Into::into).collect())
}

/// A machine whose gateway has the job, changed by `change`.
fn with_job(change: impl FnOnce(&mut Value)) -> (Machine, Receipt) {
    let machine = with_stand_in();
    let plan = machine.plan(Host::OpenClaw, "lp_1", &job()).unwrap();
    let mut saved: Value = serde_json::from_str(&plan.after).unwrap();
    saved["id"] = "job-1".into();
    change(&mut saved);
    set_jobs(&machine, json!([saved]));
    let receipt = machine.apply(plan);
    assert_eq!(call(&machine, "add"), None, "it was declared again");
    (machine, receipt)
}

#[test]
fn the_job_is_added_disabled_by_the_command_that_was_shown() {
    let machine = with_stand_in();
    let prompt = "--enabled; $(touch x) 'a' \"b\"\n`c`";
    let item = job_with(|draft| {
        (draft.prompt, draft.delivery_channel_id) = (prompt.into(), "telegram:-100".into());
    });
    let plan = machine.plan(Host::OpenClaw, "lp_1", &item).unwrap();
    let shown = shlex::split(plan.command.as_ref().unwrap()).unwrap();
    let receipt = machine.apply(plan);

    let ran = call(&machine, "add").unwrap();
    assert_eq!(ran[..ran.len() - 1], shown[1..]);
    assert_eq!(ran[..4], ["cron", "add", "--disabled", "--announce"]);
    for pair in [
        ["--message", prompt],
        ["--to", "-100"],
        ["--tz", "Europe/Lisbon"],
    ] {
        assert!(ran.windows(2).any(|it| it == pair), "{ran:?}");
    }
    let how = machine.hosts.how_to_enable(&receipt).unwrap();
    assert_eq!(how, "Run `openclaw cron enable job-1`.");
}

#[test]
fn without_the_program_the_command_is_given_and_nothing_is_installed() {
    let machine = Machine::with("hosts: { openclaw: { command: ~/missing } }");
    let plan = machine.plan(Host::OpenClaw, "lp_1", &job()).unwrap();
    let why = refusal(machine.hosts.apply(&plan.receipt));
    assert!(why.contains("not installed") && why.ends_with(&plan.command.unwrap()));
    assert_eq!(machine.state(&plan.receipt), State::Absent);
}

#[test]
fn nothing_is_added_while_the_gateway_cannot_say_what_it_has() {
    let machine = with_stand_in();
    machine.scratch.write(".openclaw/listing", "starting up");
    let plan = machine.plan(Host::OpenClaw, "lp_1", &job()).unwrap();
    refusal(machine.hosts.apply(&plan.receipt));
    assert_eq!(call(&machine, "add"), None);
}

#[test]
fn an_enabled_job_is_neither_declared_again_nor_removed() {
    let (machine, receipt) = with_job(|job| job["enabled"] = true.into());
    assert_eq!(machine.state(&receipt), State::Enabled);
    assert!(refusal(machine.hosts.undo(&receipt)).contains("openclaw cron disable job-1"));
    assert_eq!(call(&machine, "rm"), None);
}

#[test]
fn rollback_removes_the_job_and_keeps_an_edited_one() {
    let (machine, receipt) = with_job(|_| {});
    assert_eq!(machine.hosts.undo(&receipt).unwrap(), Undone::Removed);
    assert_eq!(
        call(&machine, "rm").unwrap(),
        ["cron", "rm", "job-1", "--json"]
    );
    assert_eq!(crate::review::saved(&machine.scratch, "archive").len(), 1);

    let (machine, receipt) = with_job(|job| job["name"] = "Mine now".into());
    let Undone::Archived(kept) = machine.hosts.undo(&receipt).unwrap() else {
        panic!("the edit was lost");
    };
    assert!(fs::read_to_string(kept).unwrap().contains("Mine now"));
}

#[test]
fn a_program_that_hangs_is_given_up_and_the_proposal_stays_pending() {
    use crate::review::{READY, file, job};
    let scratch = with_stand_in().scratch;
    let config = "hosts: { openclaw: { command: ~/openclaw, timeout_seconds: 1 } }";
    scratch.write("home/config.yaml", config);
    scratch.write(".openclaw/hang", "");
    let id = file(&scratch, job("cli:ada", READY));
    let run = scratch.run(&["approve", &id, "--to", "openclaw"]);
    assert!(
        run.code == 1 && run.stderr.contains("no answer"),
        "{}",
        run.stderr
    );
    assert_eq!(scratch.json(&["show", &id])["status"], "pending");
}
