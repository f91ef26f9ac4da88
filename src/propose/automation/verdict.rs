//! What the automation pipeline says about a request, in OpenClaw.NET's wire format.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::observe::action::Effect;
use crate::rules::{Dimension, TraceEntry};
use crate::schedule::Zone;
use crate::terms::terms;
use crate::text::Language;

/// A decision with everything behind it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Verdict {
    /// What the request is for.
    pub automation_intent: AutomationIntent,
    /// The job, present only when the decision is a draft.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub automation_draft: Option<AutomationDraft>,
    /// The scores and the decision.
    pub automation_quality: AutomationQuality,
    /// What an operator needs in order to review it.
    pub automation_suggestion_preview: Preview,
    /// Identifies the pack that decided.
    pub rules_digest: SmolStr,
    /// Every rule that fired, in order.
    pub trace: Vec<TraceEntry>,
}

terms! {
    /// What becomes of a request, from worst to best.
    Decision {
        /// No task at all.
        Suppressed = "suppressed",
        /// A real task that should not run unattended.
        LearningOnly = "learning_only",
        /// A disabled job with something to check first.
        NeedsReviewDraft = "needs_review_draft",
        /// A disabled job that could be enabled as it is.
        ReadyDraft = "ready_draft",
    }
}

/// What a request is for, and what is unclear in it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct AutomationIntent {
    /// The intent's name in the pack.
    pub intent: SmolStr,
    /// What it looks at.
    pub target_object: SmolStr,
    /// What it should produce.
    pub expected_outcome: SmolStr,
    /// Roughly how often it is wanted.
    pub cadence_hint: SmolStr,
    /// The wordings that were seen.
    pub trigger_evidence: Vec<SmolStr>,
    /// What the request leaves open.
    pub ambiguities: Vec<SmolStr>,
    /// What it would do outside the reply. One that nobody approves comes before any other.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side_effect: Option<SideEffect>,
}

/// Something that a request would do outside the reply.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct SideEffect {
    /// What kind of thing.
    pub class: Effect,
    /// The words that command it.
    pub words: SmolStr,
}

/// A scheduled job that is switched off.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct AutomationDraft {
    /// The job's id.
    pub id: SmolStr,
    /// A short name.
    pub name: SmolStr,
    /// Always false.
    #[schemars(with = "bool")]
    pub enabled: Always<false>,
    /// Five-field cron, in `timezone`.
    pub schedule: SmolStr,
    /// An IANA zone name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timezone: Option<SmolStr>,
    /// What the agent is told on each run.
    pub prompt: SmolStr,
    /// Where the result goes.
    pub delivery_channel_id: SmolStr,
    /// Always true.
    #[schemars(with = "bool")]
    pub is_draft: Always<true>,
    /// The proposal that it belongs to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub created_by_learning_proposal_id: Option<SmolStr>,
}

/// A JSON boolean with only one value, so that an enabled draft can be neither built nor read.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "bool", try_from = "bool")]
pub struct Always<const VALUE: bool>;

/// A job as a scheduler holds it. Any field may be empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct Job {
    /// Its name.
    pub name: SmolStr,
    /// What the agent is told on each run.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub prompt: SmolStr,
    /// A cron expression.
    pub schedule: SmolStr,
    /// An IANA zone name.
    pub timezone: SmolStr,
    /// Where the result goes.
    pub channel: SmolStr,
}

/// The gate's scores and decision.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct AutomationQuality {
    /// The weighted mean of the dimensions, 0 to 100.
    pub score: u8,
    /// What becomes of the request.
    pub decision: Decision,
    /// The id of the rule, or the name of the threshold, that settled the decision.
    #[serde(default, skip_serializing_if = "str::is_empty")]
    pub decided_by: SmolStr,
    /// The eight scores.
    #[serde(default)]
    pub dimensions: Vec<DimensionScore>,
    /// Why it cannot be a draft.
    #[serde(default)]
    pub blocking_issues: Vec<SmolStr>,
    /// What to check before enabling it.
    #[serde(default)]
    pub warnings: Vec<SmolStr>,
}

/// One dimension's score.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct DimensionScore {
    /// Which dimension.
    pub name: Dimension,
    /// 0 to 100; higher is better.
    pub score: u8,
    /// Its weight in the overall score.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weight: Option<f64>,
    /// Why.
    #[serde(default)]
    pub reason: SmolStr,
}

/// The request beside the job that it would become.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    /// What was observed.
    #[serde(default)]
    pub why_suggested: SmolStr,
    /// The request as typed, without secrets.
    #[serde(default)]
    pub original_prompt: SmolStr,
    /// The candidate's prompt.
    #[serde(default)]
    pub refined_prompt: SmolStr,
    /// The overall score.
    #[serde(default)]
    pub quality_score: u8,
    /// What becomes of the request.
    pub quality_decision: Decision,
    /// What to check before enabling it.
    #[serde(default)]
    pub warnings: Vec<SmolStr>,
    /// The sections that the prompt asks for.
    #[serde(default)]
    pub expected_output_sections: Vec<SmolStr>,
    /// Each change that refinement made, with its reason.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<SmolStr>,
    /// The language of the request, and of these messages. An import may not say.
    #[serde(default)]
    #[schemars(skip_serializing_if = "crate::propose::model::is_default")]
    pub language: Language,
    /// The candidate's other fields. They are kept for a blocked one too, so an edit can repair it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub candidate: Option<Job>,
    /// When it would run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub timing: Option<std::sync::Arc<Timing>>,
}

/// A schedule, spelled out.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Timing {
    /// The schedule in words.
    pub words: SmolStr,
    /// The zone that its times are in.
    pub timezone: SmolStr,
    /// The next three runs, in RFC 3339 with that zone's offset.
    pub next_runs: Vec<SmolStr>,
    /// How often it runs in an average month.
    pub runs_per_month: f64,
}

impl Decision {
    /// Whether a job comes with it.
    pub fn is_draft(self) -> bool {
        self >= Self::NeedsReviewDraft
    }
}

impl Verdict {
    /// What becomes of the request.
    pub fn decision(&self) -> Decision {
        self.automation_quality.decision
    }

    /// The rules that keep it from being a draft.
    pub fn blocks(&self) -> impl Iterator<Item = &TraceEntry> {
        self.trace.iter().filter(|entry| entry.blocks())
    }
}

impl AutomationDraft {
    /// Its zone. An imported draft may have none, which in the wire format means UTC.
    pub(crate) fn zone_name(&self) -> SmolStr {
        (self.timezone.clone()).unwrap_or_else(|| Zone::UTC.name().clone())
    }
}

impl Preview {
    /// The job that the gate judged, whether or not it became a draft.
    pub fn job(&self) -> Job {
        Job {
            prompt: self.refined_prompt.clone(),
            ..self.candidate.clone().unwrap_or_default()
        }
    }
}

impl From<&Job> for AutomationDraft {
    fn from(job: &Job) -> Self {
        Self {
            name: job.name.clone(),
            schedule: job.schedule.clone(),
            timezone: Some(job.timezone.clone()).filter(|zone| !zone.is_empty()),
            prompt: job.prompt.clone(),
            delivery_channel_id: job.channel.clone(),
            ..Self::default()
        }
    }
}

impl From<&AutomationDraft> for Job {
    fn from(draft: &AutomationDraft) -> Self {
        Self {
            name: draft.name.clone(),
            prompt: draft.prompt.clone(),
            schedule: draft.schedule.clone(),
            timezone: draft.timezone.clone().unwrap_or_default(),
            channel: draft.delivery_channel_id.clone(),
        }
    }
}

impl<const VALUE: bool> From<Always<VALUE>> for bool {
    fn from(_: Always<VALUE>) -> Self {
        VALUE
    }
}

impl<const VALUE: bool> TryFrom<bool> for Always<VALUE> {
    type Error = &'static str;

    fn try_from(value: bool) -> Result<Self, Self::Error> {
        (value == VALUE)
            .then_some(Self)
            .ok_or("a draft must have `enabled: false` and `isDraft: true`")
    }
}
