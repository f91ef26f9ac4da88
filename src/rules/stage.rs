//! The points at which rules run.

use super::facts::{self, Catalog, Facts};
use crate::terms::terms;

terms! {
    /// Where a rule runs, in the order in which data meets them. Each stage has its own facts and labels.
    Stage {
        /// On each logged turn: is it machine text, and which parts are wrappers?
        Screen = "screen",
        /// On each logged text: which parts are secrets?
        Redact = "redact",
        /// On each action that a request names: what is its effect?
        Action = "action",
        /// On each clause of a request: does its wording outweigh what its verbs showed?
        Clause = "clause",
        /// On a request with a side effect: does its wording outweigh what was found of an approval?
        Approval = "approval",
        /// On each side effect that nobody approves: may it happen all the same?
        Effect = "effect",
        /// On a request as typed: is it a task, and what is unclear in it?
        Request = "request",
        /// On a request as typed: what is it for?
        Intent = "intent",
        /// On a request: what does it need to become a job?
        Refine = "refine",
        /// On a candidate job: its scores and hard blocks.
        Gate = "gate",
        /// On an existing job: how serious is each finding?
        Audit = "audit",
        /// On each tool call of a workflow: what does it do?
        Step = "step",
        /// On steps that several requests share: are they a workflow?
        Workflow = "workflow",
        /// On a candidate skill.
        Skill = "skill",
        /// On each clause that has a cue: does it have the form of a lasting statement?
        Statement = "statement",
        /// On each sentence with such a clause: does it really last, and what is it about?
        Claim = "claim",
        /// On a candidate profile fact.
        Profile = "profile",
        /// On a repeated failure: is it the harness's, and what should change?
        Failure = "failure",
        /// On a candidate harness change.
        Harness = "harness",
    }
}

impl Stage {
    /// The facts that its rules can read, and the labels that they can set.
    pub(crate) fn catalog(self) -> &'static Catalog {
        match self {
            Self::Screen => facts::turn::Screen::CATALOG,
            Self::Redact => facts::turn::Redact::CATALOG,
            Self::Action => facts::action::Action::CATALOG,
            Self::Clause => facts::action::Clause::CATALOG,
            Self::Approval => facts::action::Approval::CATALOG,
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
    pub(crate) fn has_words(self) -> bool {
        !matches!(self, Self::Screen | Self::Redact)
    }
}
