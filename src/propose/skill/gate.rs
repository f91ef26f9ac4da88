//! Judges a skill as it is written, so an edited or imported draft gets the same scrutiny.

use smol_str::SmolStr;

use super::document::{Document, is_valid_name};
use super::{InstalledSkill, SkillDraft};
use crate::observe::habit::{Terms, Vocabulary};
use crate::observe::workflow::{Action, Steps};
use crate::propose::Assessment;
use crate::rules::{Pack, facts};
use crate::text::{Language, Text};

/// The skill rules of a pack, and the skills that a draft must not repeat.
#[derive(Debug)]
pub(crate) struct Gate<'p> {
    pub(super) pack: &'p Pack,
    pub(super) vocabulary: Vocabulary<'p>,
    installed: Vec<Known>,
}

/// An installed skill, read once.
#[derive(Debug)]
struct Known {
    name: SmolStr,
    lowercase: String,
    purpose: Terms,
}

/// How much a draft has in common with an installed skill.
#[derive(Debug, Default)]
struct Likeness<'a> {
    name: &'a str,
    steps: f64,
    purpose: f64,
}

impl<'p> Gate<'p> {
    /// When judging an approved skill again, leave it out of `installed`.
    pub fn new(pack: &'p Pack, installed: &[InstalledSkill]) -> Self {
        let vocabulary = Vocabulary::new(pack);
        let read = |skill: &InstalledSkill| Known {
            name: skill.name.clone(),
            lowercase: skill.content.to_lowercase(),
            purpose: vocabulary.terms_of(
                &Document::new(&skill.content)
                    .description()
                    .unwrap_or_default(),
            ),
        };
        let mut installed: Vec<_> = installed.iter().map(read).collect();
        installed.sort_by(|a, b| a.name.cmp(&b.name));
        Self {
            pack,
            vocabulary,
            installed,
        }
    }

    /// Checks a draft against the Agent Skills rules and the installed skills, and rates its risk.
    pub fn gate(&self, draft: &SkillDraft) -> Assessment {
        let document = Document::new(&draft.content);
        let (front, fault) = match document.front_matter() {
            Ok(front) => (front, String::new()),
            Err(fault) => (Default::default(), fault),
        };
        let language = Language::of(&front.description);
        let actions = self.actions(draft, &document, language);
        let gravest = actions.iter().max_by_key(|action| action.effect);
        let closest = self.closest(&actions, &front.description);
        let facts = facts::skill::Skill {
            name: &draft.name,
            name_is_valid: is_valid_name(&draft.name),
            front_matter_fault: &fault,
            name_differs: front.name != draft.name,
            description_length: front.description.trim().chars().count(),
            description_is_one_line: document.description_is_one_line(),
            compatibility_length: front.compatibility.chars().count(),
            has_body: !document.body.trim().is_empty(),
            length: draft.content.chars().count(),
            sessions: draft.sessions,
            effect: gravest.map_or("", |it| it.effect.name()),
            gravest_step: gravest.map_or("", |it| &it.name),
            name_is_taken: self.has_skill_named(&draft.name),
            closest: closest.name,
            shared_steps: closest.steps,
            shared_purpose: closest.purpose,
        };
        let blocks = actions.iter().flat_map(|it| &it.trace);
        let mut trace = Vec::from_iter(blocks.filter(|it| it.blocks()).cloned());
        trace.sort_by(|a, b| a.rule.cmp(&b.rule));
        trace.dedup_by(|a, b| a.rule == b.rule);
        let text: Text<'_> = self
            .pack
            .lexicon()
            .read(&draft.content)
            .in_language(language);
        let ruling = self.pack.evaluate(&text, &facts, &mut trace);
        Assessment::new(
            self.pack,
            &ruling,
            trace,
            ("confidence.skill", draft.sessions),
        )
    }

    pub(super) fn has_skill_named(&self, name: &str) -> bool {
        self.installed.iter().any(|skill| skill.name == name)
    }

    /// What the draft's tools do, and the commands that its text gives.
    fn actions(
        &self,
        draft: &SkillDraft,
        document: &Document<'_>,
        language: Language,
    ) -> Vec<Action> {
        let steps = Steps::new(self.pack);
        let is_command = |code: &&str| {
            let is_tool = draft.tool_sequence.iter().any(|tool| tool == code);
            !is_tool && !code.starts_with(['{', '<'])
        };
        let lines = document.code().into_iter().filter(is_command);
        let commands: Vec<_> = lines.flat_map(|line| steps.line(line, language)).collect();
        // A shell does what its commands do.
        let tools = (draft.tool_sequence.iter())
            .filter(|tool| commands.is_empty() || !steps.is_shell(tool));
        let mut actions: Vec<_> = tools.map(|tool| steps.tool(tool, language)).collect();
        actions.extend(commands);
        actions
    }

    fn closest(&self, actions: &[Action], description: &str) -> Likeness<'_> {
        let telling = actions.iter().filter(|action| action.role.is_telling());
        let mut names: Vec<_> = telling.map(|action| action.name.to_lowercase()).collect();
        names.sort();
        names.dedup();
        let purpose = self.vocabulary.terms_of(description);
        let likenesses = self.installed.iter().map(|skill| {
            let shared = names.iter().filter(|name| mentions(&skill.lowercase, name));
            Likeness {
                name: &skill.name,
                steps: match names.len() {
                    0 | 1 => 0.0,
                    count => shared.count() as f64 / count as f64,
                },
                purpose: f64::from(purpose.similarity(&skill.purpose)),
            }
        });
        let strength = |it: &Likeness<'_>| it.steps.max(it.purpose);
        let likenesses = likenesses.filter(|it| strength(it) > 0.0);
        (likenesses.max_by(|a, b| strength(a).total_cmp(&strength(b)))).unwrap_or_default()
    }
}

/// Whether `name` stands in `text` as whole words.
fn mentions(text: &str, name: &str) -> bool {
    let joins = |c: char| c.is_ascii_alphanumeric() || c == '_';
    (text.match_indices(name))
        .any(|(at, _)| !text[..at].ends_with(joins) && !text[at + name.len()..].starts_with(joins))
}
