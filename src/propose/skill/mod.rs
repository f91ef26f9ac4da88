//! Skill drafts: a workflow written as a `SKILL.md`, and the gate that it must pass.

mod document;
mod gate;
mod purpose;
mod write;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::model::{Proposal, digest};
pub(crate) use document::{LONGEST_NAME, is_valid_name};
pub(crate) use gate::Gate;

/// How many characters of a draft its preview holds.
const PREVIEW_LENGTH: usize = 600;

/// The parts of a proposal that the skill gate judges.
#[derive(Debug, Clone, Default, PartialEq)]
#[doc(hidden)]
pub struct SkillDraft {
    /// Its name, which is also its folder's.
    pub name: SmolStr,
    /// The text of its `SKILL.md`.
    pub content: String,
    /// The tools that it calls, in order.
    pub tool_sequence: Vec<SmolStr>,
    /// In how many conversations its workflow succeeded.
    pub sessions: usize,
}

/// A skill that an agent has already.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct InstalledSkill {
    /// Its folder's name.
    pub name: SmolStr,
    /// The text of its `SKILL.md`.
    pub content: String,
}

/// What one step of a workflow does.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default)]
pub struct ToolObservation {
    /// The tool.
    pub tool_name: SmolStr,
    /// Its place in the workflow, from 0.
    pub sequence_index: usize,
    /// Whether it only looks or computes.
    pub is_read_only: bool,
    /// Whether it is known to change something.
    pub is_mutating: bool,
    /// Whether it reaches other people.
    pub is_interactive: bool,
    /// The step and its effect, in a sentence.
    pub classification_reason: SmolStr,
}

impl SkillDraft {
    /// The draft that `proposal` holds.
    pub fn of(proposal: &Proposal) -> Self {
        Self {
            name: proposal.skill_name.clone(),
            content: proposal.draft_content.clone(),
            tool_sequence: proposal.tool_sequence.clone(),
            sessions: proposal.source_session_ids.len(),
        }
    }

    /// Gives it another name, in its front matter too.
    pub fn rename(&mut self, name: &str) {
        self.content = document::with_field(&self.content, "name", name);
        self.name = name.into();
    }

    /// The description in its front matter.
    pub fn description(&self) -> String {
        (document::Document::new(&self.content).description()).unwrap_or_default()
    }

    /// Gives it another text, and the name that the text gives if that can be read.
    pub fn rewrite(&mut self, content: String) {
        if let Ok(front) = document::Document::new(&content).front_matter() {
            self.name = front.name.into();
        }
        self.content = content;
    }

    /// Gives it another description.
    pub fn describe(&mut self, description: &str) {
        self.content = document::with_field(&self.content, "description", description);
    }

    /// Puts its name and text into `proposal`, with the text's hash and preview.
    pub fn record(self, proposal: &mut Proposal) {
        proposal.skill_name = self.name;
        proposal.draft_content_hash = digest(&self.content);
        proposal.draft_preview = self.content.chars().take(PREVIEW_LENGTH).collect();
        proposal.draft_content = self.content;
    }
}
