//! One proposal type for every kind, in OpenClaw.NET's wire format.
//!
//! Fields that refrain does not know are kept at any depth, so a proposal written by
//! another program comes back whole.

mod records;
mod terms;
mod wire;

use chrono::{DateTime, Utc};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};
use smol_str::{SmolStr, format_smolstr};

use super::automation::{
    AutomationDraft, AutomationIntent, AutomationQuality, Decision, Job, Preview, Verdict,
};
use super::harness::HarnessChange;
use super::profile::{ProfileFact, ProfileUpdate};
use super::skill::ToolObservation;
use crate::rules::TraceEntry;
use crate::text::Language;
pub use records::{Evidence, Feedback, Receipt, Retirement, Wording};
pub use terms::{FeedbackAction, Kind, RetirementCause, Risk, Status, Validation};
pub use wire::Original;

/// What every id that OpenClaw.NET or refrain makes starts with.
const ID_PREFIX: &str = "lp_";

/// Something that refrain suggests, with its evidence and what operators did about it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(remote = "Self", rename_all = "camelCase", default)]
#[schemars(rename = "Proposal")]
pub struct Proposal {
    /// Unique, and safe as a file name.
    pub id: SmolStr,
    /// What it would change.
    pub kind: Kind,
    /// Where it stands in review.
    pub status: Status,
    /// Whose requests it came from.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub actor_id: SmolStr,
    /// One line for a list.
    pub title: SmolStr,
    /// A sentence or two about it.
    pub summary: SmolStr,

    /// The disabled job, present only when the decision is a draft.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub automation_draft: Option<AutomationDraft>,
    /// What the request is for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub automation_intent: Option<AutomationIntent>,
    /// The gate's scores and decision.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub automation_quality: Option<AutomationQuality>,
    /// The request beside the job that it would become.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub automation_suggestion_preview: Option<Preview>,
    /// The id of the job that approval saved.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub applied_automation_id: Option<SmolStr>,

    /// The skill's name, which is also its folder's.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub skill_name: SmolStr,
    /// The text of its `SKILL.md`.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub draft_content: String,
    /// The SHA-256 of that text.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub draft_content_hash: SmolStr,
    /// The start of that text.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub draft_preview: String,
    /// Where approval installed it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub managed_skill_path: Option<SmolStr>,
    /// The tools of the workflow, each once.
    pub tool_names: Vec<SmolStr>,
    /// The tools of the workflow, in order.
    pub tool_sequence: Vec<SmolStr>,
    /// What each step of the workflow does.
    pub tool_observations: Vec<ToolObservation>,

    /// The facts to add to a person's profile.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile_update: Option<ProfileUpdate>,
    /// The change to make by hand to an agent's harness.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub harness_evolution: Option<HarnessChange>,

    /// Free-form notes of other programs.
    pub metadata: Map<String, Value>,
    /// The conversations behind it.
    pub source_session_ids: Vec<SmolStr>,
    /// Every user turn behind it, under its log's own id.
    pub source_turn_ids: Vec<SmolStr>,
    /// How many times it was seen.
    pub repeated_count: u32,
    /// Identifies what was observed.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub proposal_fingerprint: SmolStr,
    /// How much harm a wrong approval could do.
    pub risk_level: Risk,
    /// From 0 to 1.
    pub confidence: f64,
    /// What was observed, in a sentence.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub created_reason: SmolStr,
    /// What its gate found.
    pub validation_status: Validation,
    /// What to check before approving it.
    pub validation_warnings: Vec<SmolStr>,
    /// Why it cannot be approved.
    pub validation_errors: Vec<SmolStr>,
    /// What operators did, oldest first.
    pub feedback_events: Vec<Feedback>,
    /// When it was filed.
    pub created_at_utc: DateTime<Utc>,
    /// When it last changed.
    pub updated_at_utc: DateTime<Utc>,
    /// When it was approved or rejected.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reviewed_at_utc: Option<DateTime<Utc>>,
    /// The reviewer's reason.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub review_notes: Option<SmolStr>,
    /// Whether its approval was taken back.
    pub rolled_back: bool,
    /// When that was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rolled_back_at_utc: Option<DateTime<Utc>>,
    /// Why.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rollback_reason: Option<SmolStr>,

    /// Goes up with every change. Absent, and so 0, in an import that has not changed.
    #[serde(skip_serializing_if = "is_default")]
    pub revision: u32,
    /// The wordings, when they were asked and why they were grouped.
    #[serde(skip_serializing_if = "is_default")]
    pub evidence: Evidence,
    /// The fields that an operator has changed. Learning leaves an edited proposal's content alone.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub edited_fields: Vec<SmolStr>,
    /// The gate's score before the first of those changes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score_before_edits: Option<u8>,
    /// Why it has left the default list while still pending.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retirement: Option<Retirement>,
    /// What approval wrote, and where.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub receipt: Option<Receipt>,
    /// Identifies the pack that judged it.
    #[serde(skip_serializing_if = "str::is_empty")]
    pub rules_digest: SmolStr,
    /// Every rule that fired, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub trace: Vec<TraceEntry>,
    /// The document as another program wrote it, where the fields above do not hold all of it.
    #[serde(skip)]
    pub original: Original,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// The SHA-256 of `text` in upper-case hexadecimal, as the wire format writes digests.
pub(crate) fn digest(text: &str) -> SmolStr {
    let pairs = Sha256::digest(text).into_iter();
    let nibbles = pairs.flat_map(|byte| [byte >> 4, byte & 15]);
    (nibbles.map(|nibble| char::from(b"0123456789ABCDEF"[usize::from(nibble)]))).collect()
}

/// An id as people type it: in lower case, without the prefix that all ids share.
pub(crate) fn handle(id: &str) -> String {
    let id = id.trim().to_lowercase();
    id.strip_prefix(ID_PREFIX).unwrap_or(&id).to_owned()
}

impl Proposal {
    /// An empty, pending proposal. The same kind, actor and `key` always give the same id.
    pub fn new(kind: Kind, actor: &str, key: &str) -> Self {
        let fingerprint = digest(&format!("{kind}\n{actor}\n{key}"));
        Self {
            id: format_smolstr!("{ID_PREFIX}{}", fingerprint[..17].to_ascii_lowercase()),
            kind,
            actor_id: actor.into(),
            proposal_fingerprint: fingerprint,
            ..Self::default()
        }
    }

    /// Enough of its id to type: eight characters of one that refrain made, else all of it.
    pub fn short_id(&self) -> &str {
        match self.id.strip_prefix(ID_PREFIX) {
            Some(rest) if rest.bytes().all(|byte| byte.is_ascii_hexdigit()) => {
                rest.get(..8).unwrap_or(&self.id)
            }
            _ => &self.id,
        }
    }

    /// The gate's decision, for an automation suggestion.
    pub fn decision(&self) -> Option<Decision> {
        Some(self.automation_quality.as_ref()?.decision)
    }

    /// The gate's score, for an automation suggestion.
    pub fn score(&self) -> Option<u8> {
        Some(self.automation_quality.as_ref()?.score)
    }

    /// The part of the harness that a harness change is about.
    pub fn component(&self) -> Option<&str> {
        Some(&self.harness_evolution.as_ref()?.component)
    }

    /// The facts of a profile update.
    pub fn facts(&self) -> &[ProfileFact] {
        self.profile_update.as_ref().map_or(&[], |it| &it.facts)
    }

    /// Whether the default list leaves it out: it is retired, or no task at all.
    pub fn is_hidden(&self) -> bool {
        let set_aside = self.retirement.is_some() || self.decision() == Some(Decision::Suppressed);
        self.status == Status::Pending && set_aside
    }

    /// Whether approval saved a job that nobody has been seen to switch on.
    pub fn is_never_enabled(&self) -> bool {
        let idle = |receipt: &Receipt| receipt.enabled_at_utc.is_none();
        self.kind == Kind::Automation && self.receipt.as_ref().is_some_and(idle)
    }

    /// Whether an operator wrote its prompt, and the rules added the lines that a job needs.
    pub(crate) fn is_repaired(&self) -> bool {
        let preview = self.automation_suggestion_preview.as_ref();
        self.edited_fields.iter().any(|field| field == "prompt")
            && preview.is_some_and(|it| !it.changes.is_empty())
    }

    /// The language in which to write about it.
    pub fn language(&self) -> Language {
        match &self.automation_suggestion_preview {
            Some(preview) => Language::of(&preview.original_prompt),
            None => Language::of(&self.title),
        }
    }

    /// The rules that stand in its way.
    pub fn blocks(&self) -> impl Iterator<Item = &TraceEntry> {
        self.trace.iter().filter(|entry| entry.blocks())
    }

    /// The job that the gate judged, whether or not it became a draft.
    pub fn job(&self) -> Option<Job> {
        let candidate = || Some(self.automation_suggestion_preview.as_ref()?.job());
        (self.automation_draft.as_ref().map(Job::from)).or_else(candidate)
    }

    /// The automation pipeline's verdict, as it was recorded.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(Verdict {
            automation_intent: self.automation_intent.clone().unwrap_or_default(),
            automation_draft: self.automation_draft.clone(),
            automation_quality: self.automation_quality.clone()?,
            automation_suggestion_preview: self.automation_suggestion_preview.clone()?,
            rules_digest: self.rules_digest.clone(),
            trace: self.trace.clone(),
        })
    }

    /// Records a verdict, and the title, risk, confidence and validation that follow from it.
    #[doc(hidden)]
    pub fn set_verdict(&mut self, verdict: Verdict) {
        let (quality, preview) = (
            verdict.automation_quality,
            verdict.automation_suggestion_preview,
        );
        self.title = match &verdict.automation_draft {
            Some(draft) => draft.name.clone(),
            None => preview.original_prompt.clone(),
        };
        self.summary = preview.why_suggested.clone();
        self.created_reason = preview.why_suggested.clone();
        self.risk_level = Risk::of(&quality);
        self.confidence = f64::from(quality.score) / 100.0;
        // A blocked request can still be accepted as a lesson, so its blocks are no errors.
        self.validation_warnings = [&quality.blocking_issues[..], &quality.warnings].concat();
        self.validation_errors.clear();
        self.validation_status = match quality.decision {
            Decision::ReadyDraft => Validation::Valid,
            _ => Validation::Warning,
        };
        self.automation_draft = verdict.automation_draft.map(|draft| AutomationDraft {
            id: self.job_id(),
            created_by_learning_proposal_id: Some(self.id.clone()),
            ..draft
        });
        self.automation_intent = Some(verdict.automation_intent);
        self.automation_quality = Some(quality);
        self.automation_suggestion_preview = Some(preview);
        self.rules_digest = verdict.rules_digest;
        self.trace = verdict.trace;
    }

    /// Whether most of what was asked for this is in words that `other` quotes too.
    pub(crate) fn is_mostly_quoted_by(&self, other: &Self) -> bool {
        let vote = |wording: &Wording| {
            let is_quoted = (other.evidence.wordings.iter()).any(|it| it.text == wording.text);
            i64::from(wording.count) * if is_quoted { 1 } else { -1 }
        };
        self.evidence.wordings.iter().map(vote).sum::<i64>() > 0
    }

    /// Takes the ids of an `earlier` proposal for the same thing.
    pub(crate) fn take_identity(&mut self, earlier: &Self) {
        self.id = earlier.id.clone();
        self.proposal_fingerprint = earlier.proposal_fingerprint.clone();
        if let Some(draft) = &mut self.automation_draft {
            draft.id = earlier.job_id();
            draft.created_by_learning_proposal_id = Some(earlier.id.clone());
        }
    }

    /// A job keeps its id through edits, and two people's like requests get two jobs.
    fn job_id(&self) -> SmolStr {
        match &self.automation_draft {
            Some(draft) if !draft.id.is_empty() => draft.id.clone(),
            _ => format_smolstr!("suggested:{}", handle(&self.id)),
        }
    }
}
