//! Turns a pack as written into one that is ready to run.
//!
//! Names, patterns, scripts and templates are all checked here, and checking goes on
//! past a mistake, so that one run reports them all before the first log is opened.

mod condition;
mod cues;
mod rule;
mod values;
mod words;

use foldhash::{HashMap, HashSet};
use sha2::Digest;
use smol_str::{SmolStr, format_smolstr};
pub use words::phrases;

use super::ruling::StageRules;
use super::source::MANIFEST;
use super::written::{self, At, Place};
use super::{Layer, Mistake, Pack, PackError, PackFile, Rule, Source, Stage};
use crate::text::Lexicon;

/// Changes to try on a pack without editing its files.
#[derive(Debug, Clone, Default)]
pub struct Tweaks {
    /// The ids of rules to switch off.
    pub disable: Vec<SmolStr>,
    /// New values for settings.
    pub settings: Vec<(SmolStr, f64)>,
}

/// The pack so far, and the file being compiled into it.
struct Compiler<'s> {
    pack: Pack,
    source: &'s Source,
    file: &'s PackFile,
    /// How mistakes name what is being compiled.
    subject: String,
    /// The settings that the current rule has read.
    settings_read: Vec<SmolStr>,
    mistakes: Vec<Mistake>,
}

impl Source {
    /// Checks and compiles these files.
    pub fn compile(&self, tweaks: &Tweaks) -> Result<Pack, PackError> {
        let Some(file) = self.with_defaults().next() else {
            return Err(PackError {
                mistakes: Vec::new(),
            });
        };
        let mut compiler = Compiler {
            pack: Pack {
                source: self.clone(),
                digest: digest(self, tweaks),
                lexicon: Lexicon::roomy(),
                lists: Vec::new(),
                cues: Default::default(),
                stages: Default::default(),
                disabled: Vec::new(),
                settings: HashMap::default(),
                messages: HashMap::default(),
                overlay_edits: Vec::new(),
            },
            source: self,
            file,
            subject: String::new(),
            settings_read: Vec::new(),
            mistakes: Vec::new(),
        };
        compiler.check_files();
        compiler.compile_settings(tweaks);
        compiler.compile_messages();
        compiler.compile_words();
        compiler.compile_cues();
        let rules = compiler.compile_rules();
        compiler.check_settings_are_read(&rules);
        compiler.arrange(rules, tweaks);

        let Compiler {
            pack, mut mistakes, ..
        } = compiler;
        if mistakes.is_empty() {
            return Ok(pack);
        }
        mistakes.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
        mistakes.dedup();
        Err(PackError { mistakes })
    }
}

fn digest(source: &Source, tweaks: &Tweaks) -> SmolStr {
    let mut hasher = source.hasher();
    tweaks.disable.iter().for_each(|id| hasher.update(id));
    for (name, value) in &tweaks.settings {
        hasher.update(format!("{name}={value}"));
    }
    let bytes = hasher.finalize();
    let head = bytes
        .iter()
        .take(8)
        .fold(0, |head, &byte| head << 8 | u64::from(byte));
    format_smolstr!("{head:016x}")
}

impl<'s> Compiler<'s> {
    /// Records a mistake in the current file. `problem` continues a sentence about the subject.
    fn mistake(&mut self, place: &Place, culprit: &str, problem: impl AsRef<str>) -> &mut Mistake {
        let message = format!("{} {}", self.subject, problem.as_ref());
        (self.mistakes).push_mut(Mistake::new(self.file, place, culprit, message))
    }

    fn enter(&mut self, file: &'s PackFile, subject: impl Into<String>) {
        (self.file, self.subject) = (file, subject.into());
    }

    fn refuse_keys<V>(&mut self, stray: &[(At<String>, V)], known: &[&str]) {
        for (key, _) in stray {
            self.mistake(
                &key.place,
                key,
                format!("has an unknown field `{}`", key.value),
            )
            .suggest(key, known.iter().copied());
        }
    }

    /// The one of `choices` that is called `name`, in any letter case.
    fn choose<T: Copy>(
        &mut self,
        what: &str,
        name: &str,
        place: &Place,
        choices: &[T],
        name_of: impl Fn(T) -> &'static str,
    ) -> Option<T> {
        let mut choices = choices.iter().copied();
        let found = (choices.clone()).find(|&choice| name_of(choice).eq_ignore_ascii_case(name));
        if found.is_none() {
            self.mistake(place, name, format!("has an unknown {what} `{name}`"))
                .suggest(name, choices.by_ref().map(name_of));
        }
        found
    }

    fn check_files(&mut self) {
        for file in self.source.files() {
            self.enter(file, "this file");
            if let Some((line, cause)) = &file.syntax_error {
                let mistake = file.finding(*line, "", format!("this file cannot be read: {cause}"));
                self.mistakes
                    .push_mut(mistake)
                    .hint("check the indentation, and quote text that holds `: `, ` #` or braces");
            }
            let written = &file.written;
            self.refuse_keys(&written.rest, written::File::KEYS);
            if let Some(base) = &written.extends {
                self.choose("base", base, &base.place, &["builtin"], |name| name);
            }
            let extends = written.extends.iter().map(|it| ("extends", &it.place));
            let disable = written.disable.iter().map(|it| ("disable", &it.place));
            for (key, place) in extends.chain(disable).filter(|_| file.path != MANIFEST) {
                self.mistake(place, "", format!("cannot say `{key}`"))
                    .hint(format!("move it to {MANIFEST}"));
            }
        }
    }

    /// Every rule, with an overlay's in the places of those that they replace.
    fn compile_rules(&mut self) -> Vec<Rule> {
        let mut rules: Vec<Rule> = Vec::new();
        let mut seen: HashMap<SmolStr, (usize, Layer)> = HashMap::default();
        for file in self.source.files() {
            for written in file.written.rules.iter().flatten() {
                self.file = file;
                let Some(mut rule) = self.compile_rule(written) else {
                    continue;
                };
                match seen.get_mut(&rule.id) {
                    None => {
                        seen.insert(rule.id.clone(), (rules.len(), file.layer));
                        rules.push(rule);
                    }
                    Some((index, layer)) if *layer != file.layer => {
                        let replaced = &rules[*index];
                        rule.priority = written.priority.unwrap_or(replaced.priority);
                        rule.replaces = Some(replaced.origin.clone());
                        (rules[*index], *layer) = (rule, file.layer);
                    }
                    Some((index, _)) => {
                        let place = written.id.as_ref().map_or(&written.place, |id| &id.place);
                        let first = &rules[*index].origin;
                        self.mistake(place, &rule.id, "is defined twice")
                            .hint(format!("the first is at {first}; give this one another id"));
                    }
                }
            }
        }
        rules
    }

    /// Sets the disabled rules aside, and puts the others in running order.
    fn arrange(&mut self, mut rules: Vec<Rule>, tweaks: &Tweaks) {
        let mut disabled: HashSet<&str> = tweaks.disable.iter().map(SmolStr::as_str).collect();
        // A rule that failed to compile is not in `rules`, but its id is no mistake.
        let written = self
            .source
            .files()
            .flat_map(|file| file.written.rules.iter().flatten());
        let ids: Vec<&str> = written
            .filter_map(|rule| Some(rule.id.as_ref()?.as_str()))
            .collect();
        for file in self.source.files() {
            self.enter(file, "`disable`");
            for (id, place) in file.written.disable.iter().flat_map(|ids| ids.each()) {
                if !ids.contains(&id) {
                    self.mistake(place, id, format!("names an unknown rule `{id}`"))
                        .suggest(id, ids.iter().copied());
                }
                disabled.insert(id);
            }
        }
        let is_added = |rule: &Rule| rule.origin.overlay && rule.replaces.is_none();
        rules.sort_by_cached_key(|rule| std::cmp::Reverse((rule.priority, is_added(rule))));
        for rule in rules {
            if disabled.contains(rule.id.as_str()) {
                self.pack.disabled.push(rule);
            } else {
                self.stage(rule.stage).add(rule);
            }
        }
    }

    fn stage(&mut self, stage: Stage) -> &mut StageRules {
        &mut self.pack.stages[stage as usize]
    }
}
