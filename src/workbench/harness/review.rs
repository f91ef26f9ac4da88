//! The checks of payloads, review and the store.

use super::{Fault, Scratch, ensure};
use crate::propose::automation::{Decision, Job};
use crate::propose::model::{Kind, Proposal, Status};
use crate::queue::{Edits, Queue, Shipment};

fn approve(scratch: &Scratch<'_>, proposal: &Proposal) -> Result<Proposal, Fault> {
    Ok(scratch
        .review()
        .approve(&proposal.id, &Edits::default(), None)?
        .proposal)
}

fn file_each_kind(scratch: &Scratch<'_>) -> crate::Result<Vec<Proposal>> {
    Kind::OWN
        .into_iter()
        .map(|kind| scratch.file(kind))
        .collect()
}

fn ensure_holds(queue: &Queue, proposals: &[Proposal]) -> Result<(), Fault> {
    proposals.iter().try_for_each(|proposal| {
        let is_same =
            serde_json::to_value(queue.get(&proposal.id)?)? == serde_json::to_value(proposal)?;
        ensure(is_same, format!("a {} came back changed", proposal.kind))
    })
}

pub fn payloads_round_trip(scratch: &Scratch<'_>) -> Result<(), Fault> {
    let proposals = file_each_kind(scratch)?;
    scratch.queue.export(&scratch.path("export"))?;
    let other = Queue::isolated(scratch.path("other"))?;
    other.import(&Shipment::read(&scratch.path("export"))?, "")?;
    ensure_holds(&other, &proposals)
}

pub fn rejection_saves_nothing(scratch: &Scratch<'_>) -> Result<(), Fault> {
    for proposal in file_each_kind(scratch)? {
        let kind = &proposal.kind;
        ensure(
            proposal.status == Status::Pending,
            format!("a new {kind} is not pending"),
        )?;
        scratch.review().reject(&proposal.id, "")?;
        let is_refused = approve(scratch, &proposal).is_err();
        ensure(is_refused, format!("a rejected {kind} could be approved"))?;
    }
    ensure(
        scratch.saved()?.is_empty(),
        "a file was saved without approval",
    )
}

pub fn approval_saves_a_disabled_job(scratch: &Scratch<'_>) -> Result<(), Fault> {
    let proposal = scratch.file(Kind::Automation)?;
    approve(scratch, &proposal)?;
    approve(scratch, &proposal)?;
    let [job] = &scratch.saved()?[..] else {
        let decided = crate::workbench::Decided::of(&proposal);
        return Err(format!(
            "“{}” is {decided}, and not one saved job",
            scratch.fixtures.job
        )
        .into());
    };
    let job: serde_json::Value = serde_json::from_str(job.trim_start_matches('\u{feff}'))?;
    ensure(job["enabled"] == false, "the saved job is not disabled")
}

pub fn harness_changes_stay_manual(scratch: &Scratch<'_>) -> Result<(), Fault> {
    approve(scratch, &scratch.file(Kind::Harness)?)?;
    ensure(scratch.saved()?.is_empty(), "approving it saved a file")?;
    let mut change = scratch.fixtures.change.clone();
    change.is_auto_applicable = true;
    let is_refused = scratch
        .review()
        .propose(serde_json::to_value(change)?)
        .is_err();
    ensure(
        is_refused,
        "a change that asks to be applied automatically was filed",
    )
}

pub fn vague_prompts_are_no_drafts(scratch: &Scratch<'_>) -> Result<(), Fault> {
    let judge = scratch.queue.gates(scratch.pack)?.judge()?;
    scratch.fixtures.vague.iter().try_for_each(|prompt| {
        let verdict = judge.gate(&Job {
            name: "review".into(),
            prompt: prompt.into(),
            schedule: "0 21 * * *".into(),
            channel: "cli".into(),
            ..Job::default()
        });
        let decision = verdict.decision();
        let holds = decision == Decision::LearningOnly && verdict.automation_draft.is_none();
        ensure(
            holds,
            format!("unrefined, “{prompt}” is {}", decision.name()),
        )
    })
}

pub fn refined_prompts_are_drafts(scratch: &Scratch<'_>) -> Result<(), Fault> {
    scratch.fixtures.vague.iter().try_for_each(|prompt| {
        let verdict = scratch.suggest(prompt)?;
        let draft = serde_json::to_value(&verdict.automation_draft)?;
        let holds = draft["enabled"] == false && draft["prompt"] != **prompt;
        ensure(
            holds,
            format!("refined, “{prompt}” is {}", verdict.decision().name()),
        )
    })
}

pub fn store_round_trips(scratch: &Scratch<'_>) -> Result<(), Fault> {
    let mut proposals = file_each_kind(scratch)?;
    proposals[0] = scratch
        .review()
        .reject(&proposals[0].id, "not now")?
        .proposal;
    let reopened = Queue::isolated(scratch.queue.home())?;
    ensure_holds(&reopened, &proposals)?;
    let events = reopened.history(&proposals[0])?.len();
    ensure(
        events == 2,
        format!("filing and rejecting left {events} events"),
    )
}

pub fn profile_rolls_back(scratch: &Scratch<'_>) -> Result<(), Fault> {
    ensure_rolls_back(scratch, Kind::Profile, &scratch.fixtures.fact.value)
}

pub fn files_roll_back(scratch: &Scratch<'_>) -> Result<(), Fault> {
    ensure_rolls_back(scratch, Kind::Skill, scratch.fixtures.skill.trim())?;
    ensure_rolls_back(scratch, Kind::Automation, "\"enabled\"")
}

fn ensure_rolls_back(scratch: &Scratch<'_>, kind: Kind, mark: &str) -> Result<(), Fault> {
    let is_saved = || {
        scratch
            .saved()
            .map(|all| all.iter().any(|it| it.contains(mark)))
    };
    let proposal = approve(scratch, &scratch.file(kind.clone())?)?;
    ensure(is_saved()?, format!("approving a {kind} did not save it"))?;
    scratch.review().rollback(&proposal.id, "")?;
    ensure(
        !is_saved()?,
        format!("a {kind} is still saved after rollback"),
    )
}
