//! Compiles settings, messages and the wordings in rules.

use foldhash::HashMap;
use smol_str::SmolStr;

use super::{Compiler, Tweaks};
use crate::rules::pack::Message;
use crate::rules::template::{Bilingual, Filling, Template, TemplateError};
use crate::rules::written::{self, At, Place, TextOr};
use crate::rules::{Layer, Origin, Rule, Setting, Stage};

/// Where each name has been defined in each layer.
type Defined<'s> = HashMap<(&'s str, bool), Origin>;

impl<'s> Compiler<'s> {
    pub(super) fn compile_settings(&mut self, tweaks: &Tweaks) {
        let mut defined = Defined::default();
        for file in self.source.with_defaults() {
            for (name, value) in file.written.settings.iter().flat_map(|it| &it.0) {
                self.enter(file, format!("setting `{}`", name.value));
                let origin = self.define(name, &mut defined);
                if !value.is_finite() || (name.starts_with("weight.") && value.value < 0.0) {
                    self.mistake(&value.place, "", "is out of range")
                        .hint("a setting is a finite number, and a weight is not negative");
                }
                let (name, value) = (SmolStr::new(&name.value), value.value);
                let setting = Setting {
                    name: name.clone(),
                    value,
                    origin,
                };
                if setting.origin.overlay {
                    self.pack
                        .overlay_edits
                        .push((None, setting.entry(Stage::Gate)));
                }
                self.pack.settings.insert(name, setting);
            }
        }
        for (name, value) in &tweaks.settings {
            if let Some(setting) = self.pack.settings.get_mut(name) {
                setting.value = *value;
            }
        }
    }

    /// A setting that neither refrain nor any rule reads is a slip of the pen.
    pub(super) fn check_settings_are_read(&mut self, rules: &[Rule]) {
        let in_layer = |layer| {
            let files = self
                .source
                .with_defaults()
                .filter(move |file| file.layer == layer);
            files.flat_map(|file| {
                let settings = file.written.settings.iter().flat_map(|it| &it.0);
                settings.map(move |(name, _)| (file, name))
            })
        };
        let builtin: Vec<&str> = in_layer(Layer::Builtin).map(|it| it.1.as_str()).collect();
        for (file, name) in in_layer(Layer::Own).collect::<Vec<_>>() {
            let is_read = |rule: &Rule| rule.settings.iter().any(|read| *read == name.value);
            if !builtin.contains(&name.as_str()) && !rules.iter().any(is_read) {
                self.enter(file, format!("setting `{}`", name.value));
                self.mistake(&name.place, name, "is not built in, and no rule reads it")
                    .suggest(name, builtin.iter().copied());
            }
        }
    }

    /// A setting's value, noting that the current rule reads it.
    pub(super) fn read_setting(&mut self, name: &str) -> Option<f64> {
        let setting = self.pack.settings.get(name)?;
        if !self.settings_read.contains(&setting.name) {
            self.settings_read.push(setting.name.clone());
        }
        Some(setting.value)
    }

    pub(super) fn compile_messages(&mut self) {
        let mut defined = Defined::default();
        for file in self.source.with_defaults() {
            for (name, wording) in file.written.messages.iter().flat_map(|it| &it.0) {
                self.enter(file, format!("message `{}`", name.value));
                self.define(name, &mut defined);
                // refrain fills the slots that the built-in wording has, and no others.
                let builtin = self.pack.messages.get(name.as_str()).map(|Message(it)| {
                    (it.en.slots().chain(it.zh.slots()).cloned()).collect::<Vec<_>>()
                });
                if file.layer == Layer::Own && builtin.is_none() {
                    let known: Vec<_> = self.pack.messages.keys().cloned().collect();
                    self.mistake(&name.place, name, "is not one that refrain writes")
                        .suggest(name, known.iter().map(SmolStr::as_str));
                }
                let slots: Vec<&str> = builtin.iter().flatten().map(SmolStr::as_str).collect();
                let compiled = self.compile_wording(wording, &slots, |_, slot| {
                    let is_known = builtin.is_none() || slots.contains(&slot);
                    is_known.then(|| Filling::Later(SmolStr::new(slot)))
                });
                (self.pack.messages).extend(compiled.map(|it| (name.as_str().into(), Message(it))));
            }
        }
    }

    fn define(&mut self, name: &'s At<String>, defined: &mut Defined<'s>) -> Origin {
        let origin = self.source.origin(self.file, name.place.line);
        let key = (name.as_str(), self.file.layer == Layer::Own);
        if let Some(first) = defined.insert(key, origin.clone()) {
            self.mistake(&name.place, name, "is defined twice")
                .hint(format!("the first is at {first}"));
        }
        origin
    }

    /// `known` is what a hint offers in place of a slot that `resolve` does not know.
    pub(super) fn compile_wording<S: Clone>(
        &mut self,
        wording: &written::Wording,
        known: &[&str],
        resolve: impl Fn(&mut Self, &str) -> Option<Filling<S>>,
    ) -> Option<Bilingual<Template<S>>> {
        let parse = |compiler: &mut Self, text: &str, place: &Place| {
            // A block scalar ends in a line break that its author does not mean.
            let text = text
                .strip_suffix('\n')
                .filter(|it| !it.is_empty())
                .unwrap_or(text);
            let error = match Template::parse(text, |slot| resolve(compiler, slot)) {
                Ok(template) => return Some(template),
                Err(error) => error,
            };
            match error {
                TemplateError::Unclosed => compiler
                    .mistake(place, "", "has a brace with no partner")
                    .hint("a slot is written {name}; for a brace itself write {{ or }}"),
                TemplateError::UnknownSlot(slot) => compiler
                    .mistake(place, slot, format!("uses an unknown slot `{{{slot}}}`"))
                    .suggest(slot, known.iter().copied()),
            }
            None
        };
        let (en, zh) = match &wording.value {
            TextOr::Text(text) => (parse(self, text, &wording.place), None),
            TextOr::Long(texts) => {
                self.refuse_keys(&texts.rest, written::Translations::KEYS);
                if texts.en.is_none() && texts.zh.is_none() && texts.rest.is_empty() {
                    self.mistake(&wording.place, "", "has an empty text")
                        .hint("give `en` or `zh`");
                }
                let mut one = |text: &At<String>| parse(self, text, &text.place);
                (
                    texts.en.as_ref().and_then(&mut one),
                    texts.zh.as_ref().and_then(one),
                )
            }
        };
        let en = en.or_else(|| zh.clone())?;
        let zh = zh.unwrap_or_else(|| en.clone());
        Some(Bilingual { en, zh })
    }
}
