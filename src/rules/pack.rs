//! A compiled pack: rules, word lists, settings and messages.

use std::fmt::{Display, Write};
use std::path::Path;
use std::sync::{Arc, LazyLock};

use foldhash::HashMap;
use smol_str::SmolStr;

use super::condition::Focus;
use super::facts::{Facts, Value};
use super::ruling::StageRules;
use super::template::{Bilingual, Template};
use super::{Cues, Example, Origin, PackError, Rule, Ruling, Source, Stage, TraceEntry, Tweaks};
use crate::Result;
use crate::text::{Language, Lexicon, ListId, Text};

/// refrain's judgement, ready to run. It is compiled once and shared between threads.
#[derive(Debug)]
pub struct Pack {
    pub(super) source: Source,
    pub(super) digest: SmolStr,
    pub(super) lexicon: Lexicon,
    pub(super) lists: Vec<WordList>,
    pub(super) cues: Cues,
    pub(super) stages: [StageRules; Stage::ALL.len()],
    pub(super) disabled: Vec<Rule>,
    pub(super) settings: HashMap<SmolStr, Setting>,
    pub(super) messages: HashMap<SmolStr, Message>,
    /// What an overlay changed besides rules. Words count only where their list occurs.
    pub(super) overlay_edits: Vec<(Option<ListId>, TraceEntry)>,
}

/// A weight or threshold.
#[derive(Debug, Clone)]
pub struct Setting {
    /// Its name.
    pub name: SmolStr,
    /// Its value.
    pub value: f64,
    /// Where it is set.
    pub origin: Origin,
}

/// A sentence that refrain writes, in both languages.
#[derive(Debug, Clone)]
pub(super) struct Message(pub Bilingual<Template<SmolStr>>);

/// One place where words are added to a list.
#[derive(Debug, Clone)]
pub struct WordList {
    /// The list.
    pub id: ListId,
    /// Where.
    pub origin: Origin,
    /// How many English words and phrases are added there.
    pub english: usize,
    /// How many Chinese ones.
    pub chinese: usize,
}

impl Pack {
    /// The pack that is embedded in refrain.
    pub fn builtin() -> Result<Arc<Self>> {
        static BUILTIN: LazyLock<Result<Arc<Pack>, PackError>> =
            LazyLock::new(|| Source::builtin().compile(&Tweaks::default()).map(Arc::new));
        Ok(BUILTIN.clone()?)
    }

    /// The pack or overlay in `folder`. All of its mistakes are reported at once.
    pub fn load(folder: impl AsRef<Path>) -> Result<Self> {
        Ok(Source::read(folder.as_ref())?.compile(&Tweaks::default())?)
    }

    /// The files that it was compiled from.
    #[doc(hidden)]
    pub fn source(&self) -> &Source {
        &self.source
    }

    /// Changes whenever any of its files does.
    pub fn digest(&self) -> &SmolStr {
        &self.digest
    }

    /// Its word lists, as one automaton.
    #[doc(hidden)]
    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// Where its word lists are written.
    pub(crate) fn word_lists(&self) -> &[WordList] {
        &self.lists
    }

    /// What each cue in a clause's wording is worth.
    pub(crate) fn cues(&self) -> &Cues {
        &self.cues
    }

    /// Its active rules, by stage and then in the order in which they run.
    #[doc(hidden)]
    pub fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.stages.iter().flat_map(|stage| &stage.rules)
    }

    /// The rules that `disable` switched off.
    pub(crate) fn disabled_rules(&self) -> &[Rule] {
        &self.disabled
    }

    /// Its weights and thresholds, by name.
    pub(crate) fn settings(&self) -> Vec<&Setting> {
        let mut settings: Vec<_> = self.settings.values().collect();
        settings.sort_by_key(|setting| &setting.name);
        settings
    }

    /// A weight or threshold.
    ///
    /// # Panics
    /// If the built-in pack has no such setting. Every pack inherits all of those.
    pub(crate) fn setting(&self, name: &str) -> f64 {
        self.defined_setting(name).value
    }

    /// A trace entry that cites where a setting is written. Panics like [`Self::setting`].
    pub(crate) fn cite_setting(&self, name: &str, stage: Stage) -> TraceEntry {
        self.defined_setting(name).entry(stage)
    }

    fn defined_setting(&self, name: &str) -> &Setting {
        let setting = self.settings.get(name);
        setting.unwrap_or_else(|| panic!("the built-in pack has no setting `{name}`"))
    }

    /// Whether there is a message of this name.
    pub(crate) fn has_message(&self, name: &str) -> bool {
        self.messages.contains_key(name)
    }

    /// A message with its slots filled.
    ///
    /// # Panics
    /// If the built-in pack has no such message. Every pack inherits all of those.
    pub(crate) fn message(
        &self,
        name: &str,
        language: Language,
        slots: &[(&str, &dyn Display)],
    ) -> SmolStr {
        let message = self.messages.get(name);
        let message =
            message.unwrap_or_else(|| panic!("the built-in pack has no message `{name}`"));
        message.render(language, slots)
    }

    /// Runs the stage that `facts` belong to, and adds each rule that fires to `trace`.
    /// Messages are in the text's language.
    pub(crate) fn evaluate<'a, F: Facts>(
        &self,
        focus: impl Into<Focus<'a>>,
        facts: &F,
        trace: &mut Vec<TraceEntry>,
    ) -> Ruling<'_> {
        let (stage, focus) = (&self.stages[F::STAGE as usize], focus.into());
        facts.lend(|values| stage.evaluate(F::CATALOG, focus, values, trace))
    }

    /// Adds to `trace` the settings that an overlay changed, and its words that occur in `text`.
    pub(crate) fn cite_overlay(&self, text: &Text<'_>, trace: &mut Vec<TraceEntry>) {
        for (list, entry) in &self.overlay_edits {
            let matched = match list {
                Some(list) => text.find(&(*list).into(), 0..text.tokens().len()),
                None => Some(0..0),
            };
            trace.extend(matched.map(|span| TraceEntry {
                matched: text.original()[span].into(),
                ..entry.clone()
            }));
        }
    }

    /// Whether a rule's condition holds for an example's text and the facts that it gives.
    /// The first word is taken as the verb. A script's failure is the error.
    #[doc(hidden)]
    pub fn holds_for(&self, rule: &Rule, example: &Example) -> Result<bool, String> {
        let given = example.facts.as_deref().unwrap_or_default();
        let value = |fact: &'static super::facts::Fact| {
            let given = given.iter().find(|(name, _)| name == fact.name);
            (given.and_then(|(_, text)| fact.blank.parse_like(text))).unwrap_or(fact.blank)
        };
        let facts: Vec<Value<'_>> = rule.stage.catalog().facts.iter().map(value).collect();
        let text = self.lexicon.read(&example.text);
        let focus = Focus {
            verb: Some(0),
            ..Focus::from(&text)
        };
        let mut probe = self.stages[rule.stage as usize].probe(focus, &facts);
        let holds = rule.when.as_ref().is_none_or(|when| when.holds(&mut probe));
        probe.failure.map_or(Ok(holds), Err)
    }
}

impl Setting {
    pub(super) fn entry(&self, stage: Stage) -> TraceEntry {
        (self.origin).entry(&self.name, stage, &format!("set to {}", self.value))
    }
}

impl Message {
    /// The message with its slots filled. A slot that is not given stays empty.
    fn render(&self, language: Language, slots: &[(&str, &dyn Display)]) -> SmolStr {
        self.0.get(language).render(|slot, text| {
            if let Some((_, value)) = slots.iter().find(|(name, _)| name == slot) {
                _ = write!(text, "{value}");
            }
        })
    }
}
