//! Writes a workflow as a skill that an agent can follow, and proposes it.

use std::fmt::Display;

use foldhash::HashSet;
use smol_str::SmolStr;

use super::document::{code_span, front_matter};
use super::purpose::Purpose;
use super::{Gate, SkillDraft, ToolObservation};
use crate::observe::workflow::{Effect, Step, Steps, Usage, Word, Workflow, name_words};
use crate::propose::model::{Kind, Proposal};
use crate::propose::sources::{cite, distinct};
use crate::rules::Pack;
use crate::text::Language;

/// A longer command is no help as an example.
const LONGEST_EXAMPLE: usize = 120;

/// The pack's messages in one language.
#[derive(Clone, Copy)]
struct Writer<'p> {
    pack: &'p Pack,
    language: Language,
}

impl Gate<'_> {
    /// A gated proposal for each workflow. No two of one person's share a name.
    pub fn propose(&self, workflows: &[Workflow<'_>]) -> Vec<Proposal> {
        let mut names = HashSet::default();
        let propose = |workflow: &Workflow<'_>| {
            let actor = workflow.asks.first().map_or("", |ask| &ask.actor_id);
            let mut proposal = Proposal::new(Kind::Skill, actor, &workflow.key);
            let purpose = Purpose::of(
                &self.vocabulary,
                workflow,
                self.pack.setting("skill.typical"),
            );
            let mut name = purpose.name(Steps::new(self.pack), &workflow.steps);
            if name.is_empty()
                || self.has_skill_named(&name)
                || !names.insert((actor.to_owned(), name.clone()))
            {
                name = format!("{name}-{}", proposal.short_id())
                    .trim_start_matches('-')
                    .into();
            }
            self.draft(workflow, &purpose, name.into(), &mut proposal);
            proposal
        };
        workflows.iter().map(propose).collect()
    }

    fn draft(
        &self,
        workflow: &Workflow<'_>,
        purpose: &Purpose,
        name: SmolStr,
        proposal: &mut Proposal,
    ) {
        let writer = Writer {
            pack: self.pack,
            language: workflow.language,
        };
        cite(proposal, &workflow.asks);
        let calls: Vec<_> = workflow
            .steps
            .chunk_by(|_, next| next.shares_call)
            .collect();
        proposal.tool_sequence = calls.iter().map(|steps| steps[0].tool.clone()).collect();
        proposal.tool_names = distinct(proposal.tool_sequence.iter());
        let observations = calls
            .iter()
            .enumerate()
            .filter_map(|(index, steps)| writer.observation(index, steps));
        proposal.tool_observations = observations.collect();

        let outline = writer.outline(&workflow.steps);
        let title = capitalised(purpose.request.as_ref().unwrap_or(&outline));
        let sessions = proposal.source_session_ids.len();
        proposal.summary = writer.say(
            "skill.summary",
            &[
                ("steps", &outline),
                ("count", &workflow.asks.len()),
                ("sessions", &sessions),
            ],
        );
        proposal.created_reason = proposal.summary.clone();
        proposal.trace = workflow.trace.clone();

        let project = proposal.evidence.project.as_deref();
        let head = front_matter(&name, &writer.description(&title, purpose));
        let draft = SkillDraft {
            content: format!(
                "{head}\n# {title}\n\n{}",
                writer.body(&workflow.steps, project)
            ),
            tool_sequence: proposal.tool_sequence.clone(),
            name,
            sessions,
        };
        proposal.title = title.into();
        self.gate(&draft).record(proposal);
        draft.record(proposal);
    }
}

impl Writer<'_> {
    fn say(self, name: &str, slots: &[(&str, &dyn Display)]) -> SmolStr {
        self.pack.message(name, self.language, slots)
    }

    fn list(self, items: impl Iterator<Item = String>) -> String {
        items
            .collect::<Vec<_>>()
            .join(&self.say("skill.comma", &[]))
    }

    /// The steps in a few words each. Reading files goes without saying.
    fn outline(self, steps: &[Step]) -> String {
        let is_notable = |it: &&Step| {
            it.action.role.is_telling() || it.action.effect > Effect::Reads && !it.action.is_command
        };
        let phrase = |step: &Step| match &step.action.purpose {
            Some(purpose) => purpose.to_lowercase().into(),
            None if step.action.is_command => step.action.name.clone(),
            None => name_words(&step.action.name)
                .join(" ")
                .trim_start_matches("mcp ")
                .into(),
        };
        let phrases: Vec<SmolStr> = steps.iter().filter(is_notable).map(phrase).collect();
        distinct(phrases.iter()).join(&self.say("skill.then", &[]))
    }

    fn description(self, title: &str, purpose: &Purpose) -> SmolStr {
        let quote = |text: &String| self.say("skill.quote", &[("text", text)]).into();
        let examples = purpose.examples.iter().chain(
            purpose
                .request
                .iter()
                .filter(|_| purpose.examples.is_empty()),
        );
        let title = title.trim_end_matches(['?', '\u{ff1f}']);
        self.say(
            match purpose.request {
                Some(_) => "skill.description",
                None => "skill.description.by-example",
            },
            &[
                ("purpose", &title),
                ("examples", &self.list(examples.map(quote))),
            ],
        )
    }

    fn body(self, steps: &[Step], project: Option<&str>) -> String {
        let mut body = String::new();
        if let Some(project) = project {
            body += &format!(
                "{}\n\n",
                self.say(
                    "skill.project",
                    &[("folder", &project.replace(['`', '\n'], " "))]
                )
            );
        }
        let alike = steps.chunk_by(|a, b| a.action.name == b.action.name && a.usage == b.usage);
        for (number, alike) in (1..).zip(alike) {
            body += &format!(
                "{number}. {}\n",
                self.step(&alike[0], alike[0].repeats || alike.len() > 1)
            );
        }
        let varies = |step: &Step| match &step.usage {
            Usage::Command { words, .. } => words.iter().any(is_variable),
            Usage::Arguments(arguments) => arguments.iter().any(|(_, value)| value.is_none()),
        };
        let notes = [
            ("skill.placeholders", steps.iter().any(varies)),
            ("skill.on-failure", true),
        ];
        for (note, _) in notes.into_iter().filter(|&(_, applies)| applies) {
            body += &format!("\n{}\n", self.say(note, &[]));
        }
        body
    }

    fn step(self, step: &Step, repeats: bool) -> String {
        let tool = code_span(&step.tool);
        let mut sentences = match &step.usage {
            Usage::Command { words, example } => self.command(step, words, example),
            Usage::Arguments(arguments) if arguments.is_empty() => {
                vec![self.say("skill.step.call", &[("tool", &tool)])]
            }
            Usage::Arguments(arguments) => {
                let arguments = arguments.iter().map(|(name, value)| match value {
                    Some(value) => format!("{name:?}: {value}"),
                    None => format!("{name:?}: <{name}>"),
                });
                let arguments =
                    code_span(&format!("{{{}}}", arguments.collect::<Vec<_>>().join(", ")));
                vec![self.say(
                    "skill.step.call-with",
                    &[("tool", &tool), ("arguments", &arguments)],
                )]
            }
        };
        sentences.extend(repeats.then(|| self.say("skill.step.repeats", &[])));
        sentences.extend(
            (step.action.effect >= Effect::Changes).then(|| self.say("skill.step.careful", &[])),
        );
        sentences.join(&self.say("skill.space", &[]))
    }

    fn command(self, step: &Step, words: &[Word], example: &str) -> Vec<SmolStr> {
        let befores = [None].into_iter().chain(words.iter().map(Some));
        let mut written: Vec<_> = words
            .iter()
            .zip(befores)
            .map(|(word, before)| self.word(word, before))
            .collect();
        written.dedup_by(|a, b| a == b && a.starts_with('<'));
        let command = code_span(&written.join(" "));
        let mut sentences = vec![match &step.action.purpose {
            Some(purpose) => self.say(
                "skill.step.purpose",
                &[("purpose", purpose), ("command", &command)],
            ),
            None => self.say("skill.step.run", &[("command", &command)]),
        }];
        // An example with other options than the usual ones would teach those too.
        let is_plain = example.matches(" -").count() == command.matches(" -").count();
        if words.iter().any(is_variable)
            && is_plain
            && example.len() <= LONGEST_EXAMPLE
            && !example.contains('\n')
        {
            sentences.push(self.say("skill.step.example", &[("command", &code_span(example))]));
        }
        sentences
    }

    /// A placeholder is named after its option, or else after the look of its values.
    fn word(self, word: &Word, before: Option<&Word>) -> String {
        let (prefix, sample) = match word {
            Word::Constant(word) => return word.to_string(),
            Word::Variable { prefix, sample } => (prefix, sample),
        };
        let option = match before {
            _ if !prefix.is_empty() => Some(prefix.trim_matches(['-', '='])),
            Some(Word::Constant(before)) => before.strip_prefix("--").filter(|it| !it.is_empty()),
            _ => None,
        };
        let numbers = sample.strip_prefix('v').unwrap_or(sample);
        if option.is_none()
            && numbers.contains('.')
            && numbers.split('.').count() < 4
            && numbers.split('.').all(|it| it.parse::<u32>().is_ok())
        {
            let letter = &sample[..sample.len() - numbers.len()];
            return format!("{letter}<{}>", self.say("skill.placeholder.version", &[]));
        }
        let look = match sample {
            _ if sample.contains("://") => "skill.placeholder.url",
            _ if sample.contains(char::is_whitespace) => "skill.placeholder.text",
            _ if sample.parse::<u64>().is_ok() => "skill.placeholder.number",
            _ if sample
                .rsplit_once('.')
                .is_some_and(|(_, it)| it.starts_with(char::is_alphabetic)) =>
            {
                "skill.placeholder.path"
            }
            _ => "skill.placeholder.name",
        };
        format!(
            "{prefix}<{}>",
            option.map_or_else(|| self.say(look, &[]), SmolStr::from)
        )
    }

    /// What the gravest of one call's steps does.
    fn observation(self, sequence_index: usize, steps: &[Step]) -> Option<ToolObservation> {
        let Step { tool, action, .. } = steps.iter().max_by_key(|step| step.action.effect)?;
        let reason = format!("skill.effect.{}", action.effect.name());
        Some(ToolObservation {
            tool_name: tool.clone(),
            sequence_index,
            is_read_only: action.effect == Effect::Reads,
            is_mutating: !matches!(action.effect, Effect::Reads | Effect::Runs),
            is_interactive: action.effect == Effect::Sends,
            classification_reason: self.say(&reason, &[("step", &action.name)]),
        })
    }
}

fn is_variable(word: &Word) -> bool {
    matches!(word, Word::Variable { .. })
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).collect()
}
