//! The queue and the review commands.

mod durability;
mod edits;
mod exchange;
mod lifecycle;
mod listing;
mod random;
mod screens;

use std::fs;
use std::path::{Path, PathBuf};

use refrain::propose::automation::{Judge, Request, Setting};
use refrain::propose::harness::HarnessChange;
use refrain::propose::model::{Kind, Proposal};
use refrain::propose::profile::{ProfileFact, ProfileUpdate};
use refrain::propose::skill::SkillDraft;
use refrain::queue::Queue;
use refrain::rules::Pack;
use refrain::schedule::Zone;
use serde_json::Value;

use crate::support::Scratch;

pub const READY: &str = "Check the weather forecast for Oslo every day at 7am";
pub const UNSAFE: &str = "Delete the old files in the shared drive";
pub const NO_TASK: &str = "thanks";
pub const SAFE_PROMPT: &str = "List the pull requests opened in the past 24 hours, as a bulleted \
                           list. If there are none, reply exactly NO_REPLY.";

pub fn job(actor: &str, text: &str) -> Proposal {
    let pack = Pack::builtin().unwrap();
    let setting = Setting {
        zone: Zone::UTC,
        ..Setting::here_and_now()
    };
    let request = Request {
        days: 5,
        ..text.into()
    };
    let mut proposal = Proposal::new(Kind::Automation, actor, text);
    proposal.set_verdict(Judge::new(&pack, setting).suggest(&request));
    proposal.repeated_count = 5;
    proposal
}

fn skill(name: &str) -> Proposal {
    let mut proposal = Proposal::new(Kind::Skill, "cli:ada", name);
    proposal.title = format!("Skill: {name}").into();
    proposal.source_session_ids = ["a", "b", "c", "d"].map(Into::into).into();
    let content = format!(
        "---\nname: {name}\ndescription: \"Collects tide tables. Use when planning a sail.\"\n\
         ---\n\n1. Look the harbour up.\n2. Read its table.\n"
    );
    let draft = SkillDraft {
        name: name.into(),
        content,
        ..SkillDraft::default()
    };
    draft.record(&mut proposal);
    proposal
}

pub fn fact(key: &str, value: &str) -> Proposal {
    let fact = ProfileFact {
        key: key.into(),
        value: value.into(),
        confidence: 0.7,
        ..ProfileFact::default()
    };
    let update = ProfileUpdate {
        actor_id: "cli:ada".into(),
        facts: vec![fact],
        ..ProfileUpdate::default()
    };
    Proposal {
        title: value.into(),
        profile_update: Some(update),
        ..Proposal::new(Kind::Profile, "cli:ada", value)
    }
}

fn harness(component: &str) -> Proposal {
    let change = HarnessChange {
        component: component.into(),
        failure_mode: "Calls time out".into(),
        proposed_change: "Wait longer".into(),
        ..HarnessChange::default()
    };
    Proposal {
        title: "Wait longer".into(),
        harness_evolution: Some(change),
        ..Proposal::new(Kind::Harness, "operator:harness", component)
    }
}

/// One proposal of each kind that saves something, with the folder that it goes to.
fn savers() -> [(Proposal, &'static str); 3] {
    [
        (job("cli:ada", READY), "automations"),
        (skill("tide-tables"), "skills"),
        (fact("units", "Use metric units"), "profiles"),
    ]
}

/// The scratch home's queue. A config file keeps the library away from real agents' folders.
pub fn open(scratch: &Scratch) -> Queue {
    let hosts = refrain::host::Host::ALL.into_iter().skip(1).map(|host| {
        let folder = scratch.path(&format!(".{host}"));
        format!(
            "  {host}:\n    path: {folder:?}\n    skills: {:?}\n",
            folder.join("skills")
        )
    });
    scratch.write(
        "home/config.yaml",
        format!("hosts:\n{}", hosts.collect::<String>()),
    );
    Queue::open(scratch.path("home")).unwrap()
}

/// Files a proposal in the scratch home, and gives its id.
pub fn file(scratch: &Scratch, proposal: Proposal) -> String {
    let queue = Queue::open(scratch.path("home")).unwrap();
    queue.file(proposal, "test").unwrap().0.id.into()
}

pub fn history(scratch: &Scratch, id: &str) -> Vec<&'static str> {
    let queue = Queue::open(scratch.path("home")).unwrap();
    let events = queue.history(&queue.get(id).unwrap()).unwrap();
    events.iter().map(|event| event.action.name()).collect()
}

fn feedback(proposal: &Value) -> Vec<&str> {
    let events = proposal["feedbackEvents"].as_array().unwrap();
    events
        .iter()
        .map(|it| it["action"].as_str().unwrap())
        .collect()
}

/// The files under a folder of the scratch home, but for hidden ones.
pub fn saved(scratch: &Scratch, folder: &str) -> Vec<PathBuf> {
    let walk = walkdir::WalkDir::new(scratch.path("home").join(folder)).into_iter();
    let visible = walk.filter_entry(|it| !it.file_name().to_string_lossy().starts_with('.'));
    let files = visible.flatten().filter(|it| it.file_type().is_file());
    files.map(|it| it.path().to_owned()).collect()
}

fn read_json(path: &Path) -> Value {
    let text = fs::read_to_string(path).unwrap();
    serde_json::from_str(text.trim_start_matches('\u{feff}')).unwrap()
}

/// What a command that must be refused says.
#[track_caller]
fn refused(scratch: &Scratch, args: &[&str]) -> String {
    let run = scratch.run(args);
    assert_eq!(run.code, 1, "{}{}", run.stdout, run.stderr);
    run.stderr
}
