//! A golden file as written. The doc comments are the help that editors show.

use chrono::{DateTime, FixedOffset};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::timeline;
use crate::propose::automation::Job;
use crate::propose::harness::HarnessChange;
use crate::propose::model::{Kind, Proposal};
use crate::propose::profile::ProfileFact;
use crate::propose::skill::SkillDraft;
use crate::rules::written::{At, Texts};
use crate::schedule::Zone;

/// A file of golden cases, in the `tests` folder of a pack.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CaseFile {
    /// The cases.
    #[serde(default)]
    pub cases: Vec<At<Case>>,
}

/// One subject, such as a `request`, a `job` or a `timeline`, and what must become of it.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Case {
    /// What the case shows. Without it, the case goes by its text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// A request, which is refined and then gated.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub request: Option<SmolStr>,
    /// The request's other wordings.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub wordings: Vec<SmolStr>,
    /// On how many days the request was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub days: Option<usize>,
    /// When the request was made, in RFC 3339. Its rhythm is found from these.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub asked: Vec<DateTime<FixedOffset>>,
    /// The folder that a coding agent was working in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub project: Option<SmolStr>,
    /// A job, which is gated as it stands.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub job: Option<Job>,
    /// Turns, which are learned from as a log would be.
    #[serde(skip_serializing)]
    pub timeline: Option<Vec<timeline::Entry>>,
    /// A skill, which goes through the skill gate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<Skill>,
    /// A profile update, which goes through the profile gate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub facts: Option<Vec<Fact>>,
    /// A harness change, with the fields that `refrain propose` takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub change: Option<HarnessChange>,
    /// The jobs that exist already.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub existing: Vec<Job>,
    /// The time zone; UTC unless given.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub zone: Option<SmolStr>,
    /// `DECISION by RULE`, or the decision alone. A timeline has a line for each proposal,
    /// after its kind: `job ready_draft`, `skill valid`. `rules test --update` writes it.
    #[serde(skip_serializing)]
    pub expect: Option<Texts>,
    /// Other rules that must fire.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub fires: Vec<SmolStr>,
    /// Rules that must not fire.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub silent: Vec<SmolStr>,
}

/// A skill.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Skill {
    /// The name of its folder.
    pub name: SmolStr,
    /// In how many conversations its workflow succeeded.
    pub sessions: usize,
    /// The tools that it calls.
    pub tools: Vec<SmolStr>,
    /// Its `SKILL.md`.
    pub content: String,
}

/// A fact about a person.
#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
pub struct Fact {
    /// What it is about.
    pub key: SmolStr,
    /// What it says.
    pub value: SmolStr,
    /// The value that the key had before.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replaces: Option<SmolStr>,
}

impl Case {
    /// What a proposal was made from, without who asked or where. A job goes back to its
    /// request, as it was before any edit. A kind of another program's gives nothing.
    pub fn of(proposal: &Proposal) -> Option<Self> {
        let mut case = Self::default();
        match proposal.kind {
            Kind::Automation => case.take_request(proposal),
            Kind::Skill => {
                let draft = SkillDraft::of(proposal);
                case.skill = Some(Skill {
                    name: draft.name,
                    sessions: draft.sessions,
                    tools: draft.tool_sequence,
                    content: draft.content,
                });
            }
            Kind::Profile => {
                let facts = proposal.profile_update.as_ref()?.facts.iter().cloned();
                let fact = |ProfileFact {
                                key,
                                value,
                                replaces,
                                ..
                            }| Fact {
                    key,
                    value,
                    replaces,
                };
                case.facts = Some(facts.map(fact).collect());
            }
            Kind::Harness => {
                case.change = Some(HarnessChange {
                    source_runtime_event_ids: Vec::new(),
                    source_session_ids: Vec::new(),
                    ..proposal.harness_evolution.clone()?
                });
            }
            Kind::Foreign(_) => {}
        }
        case.fault().is_none().then_some(case)
    }

    fn take_request(&mut self, proposal: &Proposal) {
        let preview = proposal.automation_suggestion_preview.as_ref();
        let Some(preview) = preview.filter(|it| !it.original_prompt.is_empty()) else {
            return self.job = proposal.job();
        };
        let (request, evidence) = (&preview.original_prompt, &proposal.evidence);
        let wordings = evidence.wordings.iter().map(|it| it.text.clone());
        self.wordings = wordings.filter(|it| it != request).collect();
        self.request = Some(request.clone());
        self.days = Some(evidence.days as usize).filter(|&days| days > 0);
        self.asked = evidence.asked_at.clone();
        self.zone = (preview.timing.as_ref().map(|it| it.timezone.clone()))
            .filter(|zone| !self.asked.is_empty() && Zone::named(zone).is_ok());
    }

    /// The text of each subject that it gives.
    fn subjects(&self) -> impl Iterator<Item = &str> {
        let facts = self.facts.as_deref();
        let subjects = [
            self.request.as_deref(),
            self.job.as_ref().map(|job| job.prompt.as_str()),
            (self.timeline.as_ref()).map(|turns| turns.first().map_or("", timeline::line)),
            self.skill.as_ref().map(|skill| skill.name.as_str()),
            facts.map(|facts| facts.first().map_or("", |fact| &fact.value)),
            self.change.as_ref().map(|it| it.proposed_change.as_str()),
        ];
        subjects.into_iter().flatten()
    }

    /// What reports call it.
    pub fn title(&self) -> &str {
        (self.name.as_deref().or(self.subjects().next())).unwrap_or_default()
    }

    /// The lines of `expect`, if it has that.
    pub fn expected(&self) -> Option<Vec<&str>> {
        let lines = self.expect.as_ref()?.each();
        Some(lines.into_iter().map(|line| line.0.trim()).collect())
    }

    /// Why it cannot be run.
    pub fn fault(&self) -> Option<String> {
        if self.subjects().count() != 1 {
            let subjects = "`request`, `job`, `timeline`, `skill`, `facts` and `change`";
            return Some(format!("a case needs exactly one of {subjects}"));
        }
        if let Some(Err(fault)) = self.timeline.as_deref().map(timeline::items) {
            return Some(fault);
        }
        let zone = Zone::named(self.zone.as_ref()?);
        zone.err().map(|error| error.to_string())
    }
}
