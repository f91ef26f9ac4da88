//! The points at which rules run.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::facts::{self, Catalog, Facts};

/// Where a rule runs. Each stage has its own facts and labels.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// On each logged turn: is it machine text, and which parts are wrappers?
    Screen,
    /// On each logged text: which parts are secrets?
    Redact,
    /// On each action that a request names: what is its effect?
    Action,
    /// On each side effect that nobody approves: may it happen all the same?
    Effect,
    /// On a request as typed: is it a task, and what is unclear in it?
    Request,
    /// On a request as typed: what is it for?
    Intent,
    /// On a request: what does it need to become a job?
    Refine,
    /// On a candidate job: its scores and hard blocks.
    Gate,
    /// On an existing job: how serious is each finding?
    Audit,
    /// On each tool call of a workflow: what does it do?
    Step,
    /// On steps that several requests share: are they a workflow?
    Workflow,
    /// On a candidate skill.
    Skill,
    /// On each clause that has a cue: does it have the form of a lasting statement?
    Statement,
    /// On each sentence with such a clause: does it really last, and what is it about?
    Claim,
    /// On a candidate profile fact.
    Profile,
    /// On a repeated failure: is it the harness's, and what should change?
    Failure,
    /// On a candidate harness change.
    Harness,
}

impl Stage {
    /// Every stage, in the order in which data meets them.
    pub const ALL: [Self; 17] = [
        Self::Screen,
        Self::Redact,
        Self::Action,
        Self::Effect,
        Self::Request,
        Self::Intent,
        Self::Refine,
        Self::Gate,
        Self::Audit,
        Self::Step,
        Self::Workflow,
        Self::Skill,
        Self::Statement,
        Self::Claim,
        Self::Profile,
        Self::Failure,
        Self::Harness,
    ];

    /// Its name in packs and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Screen => "screen",
            Self::Redact => "redact",
            Self::Action => "action",
            Self::Effect => "effect",
            Self::Request => "request",
            Self::Intent => "intent",
            Self::Refine => "refine",
            Self::Gate => "gate",
            Self::Audit => "audit",
            Self::Step => "step",
            Self::Workflow => "workflow",
            Self::Skill => "skill",
            Self::Statement => "statement",
            Self::Claim => "claim",
            Self::Profile => "profile",
            Self::Failure => "failure",
            Self::Harness => "harness",
        }
    }

    /// The facts that its rules can read, and the labels that they can set.
    pub fn catalog(self) -> &'static Catalog {
        match self {
            Self::Screen => facts::turn::Screen::CATALOG,
            Self::Redact => facts::turn::Redact::CATALOG,
            Self::Action => facts::action::Action::CATALOG,
            Self::Effect => facts::action::Effect::CATALOG,
            Self::Request => facts::request::Request::CATALOG,
            Self::Intent => facts::request::Intent::CATALOG,
            Self::Refine => facts::refine::Refine::CATALOG,
            Self::Gate => facts::gate::Gate::CATALOG,
            Self::Audit => facts::audit::Audit::CATALOG,
            Self::Step => facts::step::Step::CATALOG,
            Self::Workflow => facts::step::Workflow::CATALOG,
            Self::Skill => facts::skill::Skill::CATALOG,
            Self::Statement => facts::statement::Statement::CATALOG,
            Self::Claim => facts::statement::Claim::CATALOG,
            Self::Profile => facts::profile::Profile::CATALOG,
            Self::Failure => facts::harness::Failure::CATALOG,
            Self::Harness => facts::harness::Harness::CATALOG,
        }
    }

    /// Whether its text has been read against the word lists. Logs are screened as typed, for speed.
    pub fn has_words(self) -> bool {
        !matches!(self, Self::Screen | Self::Redact)
    }
}
