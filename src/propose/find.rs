//! Finds the jobs, skills and profile facts in one person's asks.

use std::sync::{Mutex, PoisonError};

use chrono::TimeDelta;
use foldhash::HashMap;
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::automation::{Decision, Judge, Request};
use super::model::{Kind, Proposal, Retirement, RetirementCause};
use super::profile::{self, ProfileFact};
use super::skill;
use super::sources::{LONGEST_WORDING, cite};
use crate::observe::habit::{Group, Grouper, Grouping};
use crate::observe::preference::{Listener, Statement, settle};
use crate::observe::{Ask, workflow};
use crate::rules::{Outcome, Pack};
use crate::schedule::Zone;
use crate::text::{Language, Text};

/// The rule that finds a job to be there already.
const DUPLICATE_JOB: &str = "block.duplicate";

/// What can be shared between people and threads.
#[derive(Debug)]
pub struct Finder<'p> {
    pack: &'p Pack,
    grouper: Grouper<'p>,
    listener: Listener<'p>,
    skills: skill::Gate<'p>,
    /// The time that counts as the present, in seconds.
    newest: i64,
}

/// What one person's asks come to.
#[derive(Debug, Default)]
pub struct Findings {
    pub proposals: Vec<Proposal>,
    /// When the first of their habits would count as stopped.
    pub due: Option<i64>,
    /// If no proposal is worth a look, the request that came nearest to being a habit.
    pub closest: Option<Sighting>,
}

/// A request as the stored turns have it, whether or not it is a habit.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Sighting {
    /// Who asked.
    pub actor_id: SmolStr,
    /// Its clearest wording.
    pub text: SmolStr,
    /// How many times it was asked.
    pub count: usize,
    /// On how many days, or in how many conversations if the log has no times.
    pub days: usize,
    /// Why it is no habit yet: "seen on 2 days; 3 are needed".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shortfall: Option<SmolStr>,
    /// The proposal that it became.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub proposal_id: Option<SmolStr>,
}

impl Sighting {
    pub(crate) fn of(actor: &str, group: &Group<'_>) -> Self {
        let text = group.clearest;
        Self {
            actor_id: actor.into(),
            text: text[..text.floor_char_boundary(LONGEST_WORDING)].into(),
            count: group.members.len(),
            days: group.occasions,
            shortfall: group.shortfall(Language::of(text)),
            proposal_id: None,
        }
    }
}

/// The zone that a person's own timestamps show, or else the configured one.
pub fn zone_of(asks: &[Ask], configured: &Zone) -> Zone {
    configured.of_person(&Vec::from_iter(asks.iter().filter_map(|ask| ask.at)))
}

impl<'p> Finder<'p> {
    pub fn new(pack: &'p Pack, skills: skill::Gate<'p>, newest: i64) -> Self {
        Self {
            pack,
            grouper: Grouper::new(pack),
            listener: Listener::new(pack),
            skills,
            newest,
        }
    }

    /// `asks` are one person's, oldest first, and `facts` what their profile holds.
    pub fn find(&self, asks: &[Ask], judge: &Judge<'_>, facts: &[ProfileFact]) -> Findings {
        let zone = zone_of(asks, judge.planner().zone());
        let stated = Mutex::new(HashMap::default());
        let listen = |typed, text: &Text<'_>| {
            let statements = self.statements(typed, text);
            if !statements.is_empty() {
                (stated.lock().unwrap_or_else(PoisonError::into_inner)).insert(typed, statements);
            }
        };
        let (grouping, skills) = rayon::join(
            || self.grouper.group_sharing(asks, &zone, listen),
            || self.skills.propose(&workflow::find(self.pack, asks)),
        );
        let habits: Vec<_> = grouping.habits().collect();
        let jobs = habits
            .par_iter()
            .map(|habit| job(habit, asks, judge, &zone));
        let mut findings = Findings {
            proposals: jobs.collect(),
            ..Findings::default()
        };
        let stated = stated.lock().unwrap_or_else(PoisonError::into_inner);
        findings.proposals.extend(skills);
        (findings.proposals).extend(self.profile_updates(asks, &stated, facts));
        for proposal in &mut findings.proposals {
            let stops = self.stops(proposal);
            proposal.retirement = redundancy(proposal).or_else(|| self.lapse(proposal, stops?));
            let ahead = stops.filter(|&at| at > self.newest);
            findings.due = findings.due.into_iter().chain(ahead).min();
        }
        self.prefer_skills(&mut findings.proposals);
        if findings.proposals.iter().all(Proposal::is_hidden) {
            findings.closest = nearest_miss(&grouping, asks);
        }
        findings
    }

    /// A request that is unfit for a schedule needs no review of its own if a skill answers it.
    fn prefer_skills(&self, proposals: &mut [Proposal]) {
        let (skills, others): (Vec<_>, Vec<_>) =
            proposals.iter_mut().partition(|it| it.kind == Kind::Skill);
        let is_lesson =
            |it: &&mut Proposal| it.decision() == Some(Decision::LearningOnly) && !it.is_hidden();
        for job in others.into_iter().filter(is_lesson) {
            if let Some(skill) = skills.iter().find(|skill| job.is_mostly_quoted_by(skill)) {
                let name = &skill.skill_name;
                job.retirement = Some(Retirement {
                    cause: RetirementCause::Superseded,
                    reason: (self.pack).message(
                        "memory.skill_instead",
                        job.language(),
                        &[("skill", name)],
                    ),
                });
            }
        }
    }

    /// `text` is `typed` as the grouper read it.
    fn statements(&self, typed: &str, text: &Text<'_>) -> Vec<Statement> {
        let is_cut = text.original().len() < typed.len();
        let whole = is_cut.then(|| self.pack.lexicon().read(typed));
        (self.listener).read(whole.as_ref().unwrap_or(text), &mut Vec::new())
    }

    fn profile_updates(
        &self,
        asks: &[Ask],
        stated: &HashMap<&str, Vec<Statement>>,
        facts: &[ProfileFact],
    ) -> Vec<Proposal> {
        let statements = asks.iter().flat_map(|ask| {
            let statements = stated.get(ask.text.as_str()).into_iter().flatten();
            statements.map(move |it| (it.clone(), ask))
        });
        let preferences = settle(statements).into_iter();
        preferences
            .map(|it| profile::proposal(self.pack, &it, facts))
            .collect()
    }

    /// When a habit or workflow counts as stopped, if it is not seen again.
    fn stops(&self, proposal: &Proposal) -> Option<i64> {
        let least_days = self.pack.setting(match proposal.kind {
            Kind::Automation => "memory.job_stops_after_days",
            Kind::Skill => "memory.skill_stops_after_days",
            _ => return None,
        });
        let asked_at = &proposal.evidence.asked_at;
        let gaps = asked_at
            .windows(2)
            .map(|it| (it[1].date_naive() - it[0].date_naive()).num_days());
        let mut gaps: Vec<_> = gaps.filter(|&days| days > 0).collect();
        gaps.sort_unstable();
        let usual_gap = gaps.get(gaps.len() / 2).copied().unwrap_or_default();
        let days = least_days.max(usual_gap as f64 * self.pack.setting("memory.stops_after_gaps"));
        Some(
            (asked_at.last()?.timestamp())
                .saturating_add((days * TimeDelta::days(1).as_seconds_f64()) as i64),
        )
    }

    fn lapse(&self, proposal: &Proposal, stops: i64) -> Option<Retirement> {
        let date = proposal.evidence.asked_at.last()?.date_naive();
        (stops <= self.newest).then(|| Retirement {
            cause: RetirementCause::HabitStopped,
            reason: (self.pack).message("memory.stopped", proposal.language(), &[("date", &date)]),
        })
    }
}

/// Judges a habit. Its id follows from the words that it began with.
fn job(habit: &Group<'_>, asks: &[Ask], judge: &Judge<'_>, zone: &Zone) -> Proposal {
    let members: Vec<_> = habit.members.iter().map(|&it| &asks[it]).collect();
    let key = format!("{}\n{}", habit.project.unwrap_or_default(), members[0].text);
    let mut proposal = Proposal::new(Kind::Automation, &members[0].actor_id, &key);
    cite(&mut proposal, &members);
    let rhythm = judge.planner().rhythm_in(zone, &proposal.evidence.asked_at);
    let wordings: Vec<_> = habit.wordings.iter().map(|it| it.text).collect();
    proposal.set_verdict(judge.suggest(&Request {
        text: habit.clearest,
        wordings: &wordings,
        days: habit.occasions,
        rhythm: rhythm.as_ref(),
        project: habit.project,
    }));
    proposal.evidence.grouped_because = habit.reasons(proposal.language());
    proposal.evidence.days = habit.occasions as u32;
    // A log that is kept in UTC says nothing of the person's clock.
    let in_utc =
        (proposal.evidence.asked_at.iter_mut()).filter(|at| at.offset().local_minus_utc() == 0);
    in_utc.for_each(|at| *at = zone.at(at.to_utc()));
    proposal
}

/// Why a proposal is not needed, if its gate found that it is there already.
fn redundancy(proposal: &Proposal) -> Option<Retirement> {
    let entry = proposal.blocks().find(|entry| match proposal.kind {
        Kind::Automation => entry.rule == DUPLICATE_JOB,
        _ => entry.outcome == Some(Outcome::Suppress),
    })?;
    Some(Retirement {
        cause: RetirementCause::AlreadyExists,
        reason: entry.reason().clone(),
    })
}

fn nearest_miss(grouping: &Grouping<'_>, asks: &[Ask]) -> Option<Sighting> {
    let misses = grouping.near_misses().filter(|it| !it.is_chatter());
    let nearest = misses.max_by_key(|it| (it.occasions, it.members.len(), it.clearest))?;
    Some(Sighting::of(&asks.first()?.actor_id, &nearest))
}
