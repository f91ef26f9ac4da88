//! An operator's changes to a proposal: which fields there are, and what a change would do.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::Review;
use super::refusals::require_own_kind;
use crate::files::same_key;
use crate::observe::screen::Screen;
use crate::propose::automation::Job;
use crate::propose::harness::HarnessChange;
use crate::propose::model::{Kind, Proposal};
use crate::propose::profile::ProfileUpdate;
use crate::propose::skill::SkillDraft;
use crate::rules::TraceEntry;
use crate::{Error, Result};

/// The most bytes in one field.
const LONGEST_VALUE: usize = 256 << 10;

/// Other names that people and the wire format have for a field.
const ALIASES: [(&str, &str); 6] = [
    ("channel", "deliveryChannelId"),
    ("cron", "schedule"),
    ("zone", "timezone"),
    ("tz", "timezone"),
    ("skillName", "name"),
    ("draftContent", "content"),
];

/// New values, by the names of their fields. In JSON it is an object of strings.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Edits(pub BTreeMap<String, String>);

/// Something in a proposal that an operator may change.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Field {
    /// Its name in [`Edits`].
    pub name: &'static str,
    /// What it holds. A list has an item on each line.
    pub value: String,
}

/// What an edit would come to.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Trial {
    /// The proposal with the changes, and its gate's verdict on them.
    pub proposal: Proposal,
    /// The fields that would differ.
    pub changed_fields: Vec<SmolStr>,
    /// Why the edit would be refused: each rule in its way, with the remedy.
    pub refusal: Option<String>,
}

/// The part of a proposal that an operator may change and a gate judges.
#[derive(Debug)]
pub(super) enum Content {
    Job(Job),
    Skill(SkillDraft),
    Profile(ProfileUpdate),
    Harness(Box<HarnessChange>),
}

enum Slot<'c> {
    Text(&'c mut SmolStr),
    List(&'c mut Vec<SmolStr>),
}

impl<N: Into<String>, V: Into<String>> FromIterator<(N, V)> for Edits {
    fn from_iter<I: IntoIterator<Item = (N, V)>>(edits: I) -> Self {
        let edits = edits.into_iter();
        Self(
            edits
                .map(|(name, value)| (name.into(), value.into()))
                .collect(),
        )
    }
}

impl Field {
    /// The fields of a proposal. A foreign kind has none.
    pub fn all(proposal: &Proposal) -> Vec<Self> {
        Content::of(proposal).map_or_else(|_| Vec::new(), |mut content| content.fields())
    }
}

impl Review<'_> {
    /// What editing `proposal` would come to. Nothing is stored.
    pub fn try_edit(&self, proposal: &Proposal, edits: &Edits) -> Result<Trial> {
        self.require_revision(proposal, proposal.revision)?;
        self.trial(proposal, edits)
    }

    pub(super) fn trial(&self, proposal: &Proposal, edits: &Edits) -> Result<Trial> {
        let mut content = Content::of(proposal)?;
        let before = content.fields();
        for (name, value) in &edits.0 {
            let name = field_named(name, &before)?;
            if value.len() > LONGEST_VALUE {
                let limit = LONGEST_VALUE >> 10;
                return Err(Error::Invalid(format!(
                    "`{name}` is longer than {limit} KiB"
                )));
            }
            // A form sends back every field, and one that it did not touch must not undo another.
            if !before
                .iter()
                .any(|it| it.name == name && it.value.trim() == value.trim())
            {
                content.set(name, &self.without_secrets(&value.replace("\r\n", "\n")));
            }
        }
        let (gates, mut supplied) = (self.queue.gates(self.pack)?, Vec::new());
        if let Content::Job(job) = &mut content
            && (proposal.automation_draft.is_none() || proposal.is_repaired())
            && proposal.job().is_none_or(|it| it.prompt != job.prompt)
        {
            supplied = gates.supply(proposal, job)?;
        }
        let after = content.fields();
        let changed = after.iter().filter(|field| !before.contains(field));
        let mut trial = Trial {
            proposal: proposal.clone(),
            changed_fields: changed.map(|field| field.name.into()).collect(),
            refusal: None,
        };
        if !trial.changed_fields.is_empty() {
            follow_in_title(&mut trial.proposal, &before, &after);
            gates.gate(&mut trial.proposal, content)?;
            credit(&mut trial.proposal, supplied);
            trial.refusal = refusal(proposal, &trial.proposal);
            mark_edited(&mut trial.proposal, proposal.score(), &trial.changed_fields);
        }
        Ok(trial)
    }

    /// What an operator typed, as it may be stored.
    pub(super) fn without_secrets(&self, typed: &str) -> String {
        (Screen::new(self.pack).redact(typed.trim(), &mut Vec::new())).into_owned()
    }
}

/// A title or summary that ends by quoting a field goes on quoting it.
fn follow_in_title(proposal: &mut Proposal, before: &[Field], after: &[Field]) {
    for (was, is) in before
        .iter()
        .zip(after)
        .filter(|(was, _)| !was.value.is_empty())
    {
        for text in [&mut proposal.title, &mut proposal.summary] {
            if let Some(start) = text.strip_suffix(&was.value) {
                *text = format!("{start}{}", is.value).into();
            }
        }
    }
}

/// Shows in the preview and the trace which lines of an edited prompt the rules `supplied`.
fn credit(proposal: &mut Proposal, supplied: Vec<TraceEntry>) {
    if let Some(preview) = &mut proposal.automation_suggestion_preview
        && !supplied.is_empty()
    {
        preview.changes = supplied
            .iter()
            .filter_map(|it| it.message.clone())
            .collect();
        proposal.trace.splice(..0, supplied);
    }
}

fn mark_edited(proposal: &mut Proposal, score_before: Option<u8>, changed: &[SmolStr]) {
    proposal.score_before_edits = proposal.score_before_edits.or(score_before);
    for name in changed {
        if !proposal.edited_fields.contains(name) {
            proposal.edited_fields.push(name.clone());
        }
    }
}

fn refusal(before: &Proposal, after: &Proposal) -> Option<String> {
    let lost_its_job = before.automation_draft.is_some() && after.automation_draft.is_none();
    let too_low = || {
        let score = after.score().filter(|_| lost_its_job)?;
        Some(format!(
            "  it would score {score}, which is too low for a draft"
        ))
    };
    let why = super::gates::objections(&after.trace).or_else(too_low)?;
    Some(format!(
        "the edit is refused, and {} is unchanged:\n{why}",
        before.short_id()
    ))
}

/// The field that `typed` means, in any case and with or without the wire format's path.
fn field_named(typed: &str, fields: &[Field]) -> Result<&'static str> {
    let last = typed.rsplit('.').next().unwrap_or(typed);
    if same_key(last, "enabled") || same_key(last, "isDraft") {
        return Err(Error::Refused(
            "refrain never enables a job. Approve it, then switch it on in its host".into(),
        ));
    }
    let alias = ALIASES.iter().find(|(alias, _)| same_key(alias, last));
    let wanted = alias.map_or(last, |(_, name)| name);
    let names = || fields.iter().map(|field| field.name);
    names().find(|name| same_key(name, wanted)).ok_or_else(|| {
        // The docs and the screens call the channel by its short name.
        let (short, long) = ALIASES[0];
        let known = names().collect::<Vec<_>>().join(", ").replace(long, short);
        Error::Invalid(format!(
            "`{typed}` is not a field that can be edited here; use {known}"
        ))
    })
}

impl Content {
    pub fn of(proposal: &Proposal) -> Result<Self> {
        require_own_kind(proposal)?;
        Ok(match proposal.kind {
            Kind::Skill => Self::Skill(SkillDraft::of(proposal)),
            Kind::Profile => Self::Profile(proposal.profile_update.clone().unwrap_or_default()),
            Kind::Harness => Self::Harness(
                proposal
                    .harness_evolution
                    .clone()
                    .unwrap_or_default()
                    .into(),
            ),
            Kind::Automation | Kind::Foreign(_) => Self::Job(proposal.job().unwrap_or_default()),
        })
    }

    fn fields(&mut self) -> Vec<Field> {
        let field = |name, value| Field { name, value };
        if let Self::Skill(draft) = self {
            return vec![
                field("name", draft.name.to_string()),
                field("description", draft.description()),
                field("content", draft.content.clone()),
            ];
        }
        let read = |(name, slot)| match slot {
            Slot::Text(text) => field(name, text.to_string()),
            Slot::List(items) => field(name, items.join("\n")),
        };
        self.slots().into_iter().map(read).collect()
    }

    fn set(&mut self, name: &str, value: &str) {
        let value = value.trim();
        match (&mut *self, name) {
            (Self::Skill(draft), "name") => draft.rename(value),
            (Self::Skill(draft), "description") => draft.describe(value),
            (Self::Skill(draft), _) => draft.rewrite(format!("{value}\n")),
            _ => match self.slots().into_iter().find(|slot| slot.0 == name) {
                Some((_, Slot::Text(text))) => *text = value.into(),
                Some((_, Slot::List(items))) => *items = list(value),
                None => {}
            },
        }
    }

    /// The fields that stand alone. A skill's are all parts of one text.
    fn slots(&mut self) -> Vec<(&'static str, Slot<'_>)> {
        use Slot::{List, Text};
        match self {
            Self::Skill(_) => Vec::new(),
            Self::Job(job) => vec![
                ("name", Text(&mut job.name)),
                ("prompt", Text(&mut job.prompt)),
                ("schedule", Text(&mut job.schedule)),
                ("timezone", Text(&mut job.timezone)),
                ("deliveryChannelId", Text(&mut job.channel)),
            ],
            Self::Profile(update) => (update.facts.iter_mut().take(1))
                .flat_map(|fact| {
                    [
                        ("key", Text(&mut fact.key)),
                        ("value", Text(&mut fact.value)),
                    ]
                })
                .collect(),
            Self::Harness(change) => vec![
                ("component", Text(&mut change.component)),
                ("failureMode", Text(&mut change.failure_mode)),
                ("proposedChange", Text(&mut change.proposed_change)),
                (
                    "predictedImprovement",
                    Text(&mut change.predicted_improvement),
                ),
                (
                    "invariantsToPreserve",
                    List(&mut change.invariants_to_preserve),
                ),
                ("falsificationTests", List(&mut change.falsification_tests)),
                (
                    "regressionCategories",
                    List(&mut change.regression_categories),
                ),
                ("evaluationPlan", Text(&mut change.evaluation_plan)),
                ("canaryPlan", Text(&mut change.canary_plan)),
                ("rollbackPlan", Text(&mut change.rollback_plan)),
            ],
        }
    }
}

/// A JSON array of strings, or else an item on each line.
fn list(value: &str) -> Vec<SmolStr> {
    let lines = value.lines().map(str::trim).filter(|line| !line.is_empty());
    serde_json::from_str(value).unwrap_or_else(|_| lines.map(Into::into).collect())
}
