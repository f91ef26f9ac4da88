//! What the real programs make of refrain's exports. These tests need `hermes`, `openclaw` and
//! `agentskills` on the PATH: `cargo test --test it hosts::real -- --ignored`.
//!
//! Each program runs offline in a scratch home, and the gateway on a free loopback port.

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use refrain::host::{Host, State, Undone};
use serde_json::{Value, json};

use super::{Machine, job, job_with, refusal, skill};
use crate::support::Run;

const HERMES_CONFIG: &str = "\
timezone: Europe/Lisbon
security: { tirith_enabled: false, allow_lazy_installs: false }
model_catalog: { enabled: false }
";

/// Keeps `openclaw` to the scratch home, also when refrain runs it.
const OPENCLAW: &str = r#"#!/bin/sh
exec env -i PATH="$PATH" HOME="$(dirname "$0")" OPENCLAW_NO_AUTO_UPDATE=1 OPENCLAW_OFFLINE=1 \
  OPENCLAW_DISABLE_BONJOUR=1 OPENCLAW_SKIP_CHANNELS=1 openclaw "$@"
"#;

fn command(machine: &Machine, program: impl AsRef<Path>, args: &[&str]) -> Command {
    let mut command = Command::new(program.as_ref());
    (command.args(args).stdin(Stdio::null()).env_clear())
        .current_dir(machine.scratch.path(""))
        .env("PATH", std::env::var_os("PATH").unwrap())
        .env("HOME", machine.scratch.path(""));
    command
}

/// A running gateway, which stops when this is dropped.
struct Gateway(Child);

impl Gateway {
    fn start(machine: &Machine) -> Self {
        let address = TcpListener::bind("127.0.0.1:0")
            .unwrap()
            .local_addr()
            .unwrap();
        let auth = json!({ "mode": "token", "token": format!("{:032x}", fastrand::u128(..)) });
        let config = json!({
            "gateway": { "mode": "local", "bind": "loopback", "port": address.port(), "auth": auth },
            "update": { "checkOnStart": false },
            "models": { "catalogRefresh": { "enabled": false } },
        });
        machine
            .scratch
            .write(".openclaw/openclaw.json", config.to_string());
        let program = machine.scratch.write("run-openclaw", OPENCLAW);
        fs::set_permissions(&program, fs::Permissions::from_mode(0o755)).unwrap();
        let mut run = command(machine, &program, &["gateway", "run"]);
        let gateway = Self(run.stdout(Stdio::null()).process_group(0).spawn().unwrap());
        let answers = || {
            std::thread::sleep(Duration::from_secs(1));
            let mut status = command(machine, &program, &["cron", "status"]);
            TcpStream::connect(address).is_ok() && Run::of(&mut status).code == 0
        };
        assert!((0..240).any(|_| answers()), "the gateway did not start");
        gateway
    }
}

impl Drop for Gateway {
    fn drop(&mut self) {
        // It starts processes of its own, all in its group.
        let stop = format!("kill -TERM -{}", self.0.id());
        let _ = Command::new("sh").args(["-c", &stop]).status();
        let _ = self.0.wait();
    }
}

#[test]
#[ignore = "needs agentskills"]
fn an_installed_skill_is_valid() {
    let machine = Machine::new();
    let receipt = machine.approve(Host::Home, "lp_1", &skill("build-digest"));
    let mut validate = command(&machine, "agentskills", &["validate"]);
    let said = Run::of(validate.arg(machine.hosts.path(&receipt))).ok();
    assert!(said.contains("Valid skill"), "{said}");
}

#[test]
#[ignore = "needs hermes"]
fn hermes_lists_the_job_as_paused_and_loads_the_skill() {
    let machine = Machine::with("");
    machine.scratch.write(".hermes/config.yaml", HERMES_CONFIG);
    let hermes = |args: &[&str]| Run::of(&mut command(&machine, "hermes", args)).ok();
    let receipt = machine.approve(Host::Hermes, "lp_1", &job());
    let id = receipt.job_id().unwrap();
    let listing = hermes(&["cron", "list", "--all"]);
    assert!(listing.contains(&format!("{id} [paused]")), "{listing}");
    assert!(listing.contains("0 9 * * 1-5"), "{listing}");

    hermes(&["cron", "resume", id]);
    assert_eq!(machine.state(&receipt), State::Enabled);
    refusal(machine.hosts.undo(&receipt));
    hermes(&["cron", "pause", id]);
    assert_eq!(machine.hosts.undo(&receipt).unwrap(), Undone::Removed);
    assert!(!hermes(&["cron", "list", "--all"]).contains(id));

    machine.approve(Host::Hermes, "lp_2", &skill("build-digest"));
    assert!(hermes(&["skills", "list"]).contains("build-digest"));
}

#[test]
#[ignore = "needs openclaw"]
fn openclaw_lists_the_job_as_disabled_and_loads_the_skill() {
    let machine = Machine::with("hosts: { openclaw: { command: ~/run-openclaw } }");
    let _gateway = Gateway::start(&machine);
    let program = machine.scratch.path("run-openclaw");
    let openclaw = |args: &[&str]| Run::of(&mut command(&machine, &program, args)).ok();
    let listed = |args: &[&str], name: &str| {
        let listing: Value = serde_json::from_str(&openclaw(args)).unwrap();
        let list = listing.get("jobs").unwrap_or(&listing["skills"]);
        let mut entries = list.as_array().unwrap().iter();
        entries.find(|entry| entry["name"] == name).cloned()
    };
    let listed_job = || listed(&["cron", "list", "--all", "--json"], "Gold price");

    let first = machine.approve(Host::OpenClaw, "lp_1", &job());
    assert_eq!(listed_job().unwrap()["enabled"], false);
    let later = job_with(|draft| draft.schedule = "30 7 * * *".into());
    let receipt = machine.update(&first, &later).unwrap();
    assert_eq!(listed_job().unwrap()["schedule"]["expr"], "30 7 * * *");
    assert_eq!(machine.state(&receipt), State::AsSaved);

    let id = receipt.job_id().unwrap();
    openclaw(&["cron", "enable", id]);
    machine.hosts.apply(&receipt).unwrap();
    assert_eq!(machine.state(&receipt), State::Enabled);
    openclaw(&["cron", "disable", id]);
    assert_eq!(machine.hosts.undo(&receipt).unwrap(), Undone::Removed);
    assert_eq!(listed_job(), None);

    machine.approve(Host::OpenClaw, "lp_2", &skill("build-digest"));
    let loaded = listed(&["skills", "list", "--json"], "build-digest");
    assert_eq!(loaded.unwrap()["eligible"], true);
}
