//! The config file, writing to each host, and auditing the jobs that are there.

mod audit;
mod config;
mod facts;
#[cfg(unix)]
mod gateway;
mod jobs;
mod people;
#[cfg(unix)]
mod real;
mod skills;

use std::fs;

use refrain::host::Config;
use refrain::host::{Fact, Host, Hosts, Item, Owner, Plan, Receipt, State};
use refrain::propose::automation::AutomationDraft;
use refrain::rules::Pack;
use refrain::{Error, Result};
use serde_json::Value;

use crate::support::{Scratch, repo};

const SKILL: &str = "---\nname: build-digest\ndescription: \"List failed builds. Use when asked \
                     what broke.\"\n---\n\n1. Read the build log.\n";

/// The hosts of a scratch machine.
struct Machine {
    scratch: Scratch,
    hosts: Hosts,
}

impl Machine {
    fn new() -> Self {
        Self::with("hosts:\n  hermes: { zone: Europe/Lisbon }")
    }

    fn with(config: &str) -> Self {
        let scratch = Scratch::new();
        scratch.write("home/config.yaml", config);
        let config = Config::load_for(scratch.path("home"), scratch.path("")).unwrap();
        let hosts = Hosts::new(config);
        Self { scratch, hosts }
    }

    fn plan(&self, host: Host, proposal: &str, item: &Item) -> Result<Plan> {
        self.hosts
            .plan(&*Pack::builtin()?, host, owner(proposal), item)
    }

    #[track_caller]
    fn approve(&self, host: Host, proposal: &str, item: &Item) -> Receipt {
        self.apply(self.plan(host, proposal, item).unwrap())
    }

    fn update(&self, applied: &Receipt, item: &Item) -> Result<Receipt> {
        let pack = Pack::builtin()?;
        Ok(self.apply(
            self.hosts
                .plan_update(&pack, applied, owner(&applied.proposal), item)?,
        ))
    }

    /// Applies as a recovery would: from stored JSON, and twice. The preview must come true.
    #[track_caller]
    fn apply(&self, plan: Plan) -> Receipt {
        let stored = serde_json::to_string(&plan.receipt).unwrap();
        let stored: Receipt = serde_json::from_str(&stored).unwrap();
        let receipt = self.hosts.apply(&stored).unwrap();
        assert_eq!(self.hosts.apply(&stored).unwrap(), receipt);
        if plan.command.is_none() {
            assert_eq!(fs::read_to_string(&plan.path).unwrap(), plan.after);
        }
        receipt
    }

    fn state(&self, receipt: &Receipt) -> State {
        self.hosts.inspect(receipt).unwrap().state
    }

    fn text(&self, receipt: &Receipt) -> String {
        fs::read_to_string(self.hosts.path(receipt)).unwrap()
    }

    fn json(&self, receipt: &Receipt) -> Value {
        serde_json::from_str(self.text(receipt).trim_start_matches('\u{feff}')).unwrap()
    }

    /// Changes the item's file as a person would.
    #[track_caller]
    fn edit(&self, receipt: &Receipt, from: &str, to: &str) {
        let text = self.text(receipt);
        assert!(text.contains(from), "{text}");
        fs::write(self.hosts.path(receipt), text.replace(from, to)).unwrap();
    }
}

fn at() -> chrono::DateTime<chrono::Utc> {
    "2026-09-01T10:00:00Z".parse().unwrap()
}

fn owner(proposal: &str) -> Owner<'_> {
    Owner {
        proposal,
        actor: "local",
        at: at(),
        now: at(),
    }
}

fn draft() -> AutomationDraft {
    AutomationDraft {
        id: "suggested:ae96".into(),
        name: "Gold price".into(),
        schedule: "0 9 * * 1-5".into(),
        timezone: Some("Europe/Lisbon".into()),
        prompt: "Give the gold price (金价). If it is unchanged, reply exactly NO_REPLY.".into(),
        delivery_channel_id: "cron".into(),
        ..AutomationDraft::default()
    }
}

fn job() -> Item {
    Item::Job(draft())
}

fn job_with(change: impl FnOnce(&mut AutomationDraft)) -> Item {
    let mut draft = draft();
    change(&mut draft);
    Item::Job(draft)
}

fn skill(name: &str) -> Item {
    Item::Skill {
        name: name.into(),
        text: SKILL.replace("build-digest", name),
    }
}

fn fact(value: &str, replaces: Option<&str>) -> Item {
    Item::Fact(Fact {
        actor: "local".into(),
        key: "preference".into(),
        value: value.into(),
        confidence: 0.8,
        sessions: vec!["s1".into()],
        replaces: replaces.map(Into::into),
    })
}

fn fixture(name: &str) -> String {
    fs::read_to_string(repo("tests/fixtures/jobs").join(name)).unwrap()
}

#[track_caller]
fn refusal<T: std::fmt::Debug>(result: Result<T>) -> String {
    match result {
        Err(Error::Refused(why)) => why,
        other => panic!("expected a refusal, got {other:?}"),
    }
}
