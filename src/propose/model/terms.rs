//! The closed vocabularies of the wire format.

use std::fmt;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::propose::automation::{AutomationQuality, Decision};
use crate::rules::Dimension;
use crate::terms::terms;

terms! {
    /// Where a proposal stands in review.
    #[derive(Default)]
    Status {
        /// Waiting for an operator.
        #[default]
        Pending = "pending",
        /// Accepted, and applied if there was anything to apply.
        Approved = "approved",
        /// Turned down.
        Rejected = "rejected",
        /// Approved once, then taken back.
        RolledBack = "rolled_back",
    }
}

terms! {
    /// How much harm a wrong approval could do.
    #[derive(Default)]
    Risk {
        /// Little or none.
        Low = "low",
        /// Some.
        #[default]
        Medium = "medium",
        /// Much.
        High = "high",
        /// It could weaken security.
        Critical = "critical",
    }
}

terms! {
    /// What a proposal's gate found.
    #[derive(Default)]
    Validation {
        /// It has not been through a gate.
        #[default]
        NotRun = "not_run",
        /// Nothing.
        Valid = "valid",
        /// Something to check.
        Warning = "warning",
        /// Something that forbids approval.
        Error = "error",
    }
}

terms! {
    /// What an operator did with a proposal.
    FeedbackAction {
        /// Approved it as proposed.
        AcceptedWithoutEdits = "accepted_without_edits",
        /// Changed it, then approved it.
        EditedThenAccepted = "edited_then_accepted",
        /// Turned it down.
        Rejected = "rejected",
        /// Changed it after approval, through refrain or in the host.
        EditedAfterApproval = "edited_after_approval",
    }
}

terms! {
    /// Why a pending proposal no longer needs attention.
    RetirementCause {
        /// The person has stopped asking.
        HabitStopped = "habit_stopped",
        /// A job or skill that does this exists now.
        AlreadyExists = "already_exists",
        /// Another proposal holds its evidence now.
        Superseded = "superseded",
        /// The evidence no longer supports it.
        Unsupported = "unsupported",
    }
}

/// What a proposal would change.
#[derive(
    Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(from = "SmolStr", into = "SmolStr")]
#[schemars(with = "String")]
pub enum Kind {
    /// A scheduled job: `automation_suggestion`.
    #[default]
    Automation,
    /// A skill: `skill_draft`.
    Skill,
    /// A fact about a person: `profile_update`.
    Profile,
    /// The agent's harness: `harness_change`.
    Harness,
    /// A kind of another program's, which is kept but never applied.
    Foreign(SmolStr),
}

impl Kind {
    /// The kinds that refrain proposes.
    pub const OWN: [Self; 4] = [Self::Automation, Self::Skill, Self::Profile, Self::Harness];

    /// Its name in JSON.
    pub fn name(&self) -> &str {
        match self {
            Self::Automation => "automation_suggestion",
            Self::Skill => "skill_draft",
            Self::Profile => "profile_update",
            Self::Harness => "harness_change",
            Self::Foreign(name) => name,
        }
    }

    /// One word for it.
    pub fn label(&self) -> &str {
        match self {
            Self::Automation => "job",
            Self::Skill => "skill",
            Self::Profile => "profile",
            Self::Harness => "harness",
            Self::Foreign(name) => name,
        }
    }
}

impl From<SmolStr> for Kind {
    fn from(name: SmolStr) -> Self {
        let own = Self::OWN.into_iter().find(|kind| kind.name() == name);
        own.unwrap_or(Self::Foreign(name))
    }
}

impl From<Kind> for SmolStr {
    fn from(kind: Kind) -> Self {
        kind.name().into()
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Kind {
    type Err = std::convert::Infallible;

    /// Takes a kind's name, the first word of its name, or its label.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let wanted = text.trim().to_lowercase().replace('-', "_");
        let is_wanted = |kind: &Self| {
            let first_word = kind.name().split('_').next().unwrap_or_default();
            [kind.name(), first_word, kind.label()].contains(&wanted.as_str())
        };
        let own = Self::OWN.into_iter().find(is_wanted);
        Ok(own.unwrap_or_else(|| Self::Foreign(text.into())))
    }
}

impl Risk {
    /// The risk of a judged request: high when it is kept from being a job and safety is its
    /// weakest side, low when it is ready.
    pub(super) fn of(quality: &AutomationQuality) -> Self {
        let weakest = quality.dimensions.iter().map(|it| it.score).min();
        let least_safe = (quality.dimensions.iter())
            .any(|it| it.name == Dimension::Safety && Some(it.score) == weakest);
        match quality.decision {
            Decision::ReadyDraft => Self::Low,
            Decision::LearningOnly if least_safe => Self::High,
            _ => Self::Medium,
        }
    }
}
