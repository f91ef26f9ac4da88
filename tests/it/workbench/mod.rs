//! The maintainers' commands.

mod check;
mod cues;
mod goldens;
mod harness;
mod mutants;
mod packs;
mod replay;
mod tune;

use refrain::propose::automation::{Judge, Request, Setting};
use refrain::propose::model::{Kind, Proposal, Status};
use refrain::rules::Pack;
use refrain::schedule::Zone;

use crate::support::Scratch;

const PRICE: &str = "check the gold price every day at 9am";
const PAYROLL: &str = "summarize the payroll changes every Monday at 9am";

/// A scratch folder with the starter overlay in `pack`.
fn starter() -> Scratch {
    let scratch = Scratch::new();
    scratch.run(&["rules", "init", "pack"]).ok();
    scratch
}

/// A scratch folder with an overlay of one file in `pack`.
fn overlay(yaml: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("pack/pack.yaml", format!("extends: builtin\n{yaml}"));
    scratch
}

/// What a command that must find something prints.
#[track_caller]
fn found(scratch: &Scratch, args: &[&str]) -> String {
    let run = scratch.run(args);
    assert_eq!(run.code, 1, "{}{}", run.stdout, run.stderr);
    run.stdout + run.stderr.as_str()
}

fn read(scratch: &Scratch, name: &str) -> String {
    std::fs::read_to_string(scratch.path(name)).unwrap()
}

/// Requests as the built-in pack judges them, each with what an operator did.
fn reviewed<T: AsRef<str>>(requests: impl IntoIterator<Item = (T, Status)>) -> Vec<Proposal> {
    let pack = Pack::builtin().unwrap();
    let setting = Setting {
        zone: Zone::UTC,
        ..Setting::here_and_now()
    };
    let judge = Judge::new(&pack, setting);
    let proposal = |(text, status): (T, Status)| {
        let mut proposal = Proposal::new(Kind::Automation, "cli:ada", text.as_ref());
        proposal.set_verdict(judge.suggest(&Request {
            days: 5,
            ..text.as_ref().into()
        }));
        proposal.evidence.days = 5;
        Proposal { status, ..proposal }
    };
    requests.into_iter().map(proposal).collect()
}

/// Puts proposals into the scratch home's store as they are.
fn import(scratch: &Scratch, proposals: &[Proposal]) {
    for proposal in proposals {
        let name = format!("shipment/learning-proposals/{}.json", proposal.id);
        scratch.write(&name, serde_json::to_string(proposal).unwrap());
    }
    scratch.run(&["import", "shipment"]).ok();
}
