//! Finds the edit that flipped a decision, from its two traces and the two packs.

use foldhash::HashSet;
use serde::Serialize;
use smol_str::SmolStr;

use super::bench::Decided;
use super::list::written;
use crate::rules::{Pack, Setting, TraceEntry};

/// The rule, word list or setting that flipped a decision.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Cause {
    /// Its id or name.
    pub rule: SmolStr,
    /// `file:line` in the new pack, or in the base pack for a rule that no longer fires.
    pub source: SmolStr,
    /// What it does now.
    pub effect: SmolStr,
}

/// What differs between two packs.
pub(super) struct Changes<'p> {
    new: &'p Pack,
    /// The ids of the rules that were added, removed or rewritten.
    rules: HashSet<&'p str>,
    /// The settings with another value, as the new pack has them.
    settings: Vec<&'p Setting>,
}

impl<'p> Changes<'p> {
    pub fn new(base: &'p Pack, new: &'p Pack) -> Self {
        let yaml = |pack, id| written(pack, id).into_iter().map(|it| it.1);
        let ids = base.rules().chain(new.rules()).map(|rule| rule.id.as_str());
        let (was, mut settings) = (base.settings(), new.settings());
        settings.retain(|is| {
            !was.iter()
                .any(|was| was.name == is.name && was.value == is.value)
        });
        Self {
            new,
            rules: ids.filter(|id| yaml(base, id).ne(yaml(new, id))).collect(),
            settings,
        }
    }

    /// An edit that shows in the traces comes before what merely followed from it.
    pub fn blame(&self, before: Option<&Decided>, after: Option<&Decided>) -> Option<Cause> {
        let [was, is] = [before, after].map(|it| it.map_or(&[][..], |it| &it.trace));
        let appeared = only_in(is, was).map(|entry| Cause::of(entry, entry.effect.clone()));
        let vanished = only_in(was, is).filter(|old| is.iter().all(|it| it.rule != old.rule));
        let vanished = vanished.map(|entry| Cause::of(entry, "no longer fires".into()));
        let settings = self.new.settings();
        let is_setting = |it: &Cause| settings.iter().any(|set| set.name == it.rule);
        let mut moved: Vec<_> = appeared
            .chain(vanished)
            .filter(|it| !is_setting(it))
            .collect();
        let decided = |name: &SmolStr| before.iter().chain(&after).any(|it| it.by == *name);
        moved.sort_by_key(|cause| !decided(&cause.rule));

        let rewritten = moved.iter().find(|it| self.rules.contains(&*it.rule));
        let words = || moved.iter().find(|it| it.rule.starts_with("words."));
        let setting = |counts: &dyn Fn(&SmolStr) -> bool| {
            let setting = self.settings.iter().find(|it| counts(&it.name));
            setting.copied().map(Cause::of_setting)
        };
        let is_read = |name: &SmolStr| {
            let mut readers = self.new.rules().filter(|rule| rule.settings.contains(name));
            readers.any(|rule| moved.iter().any(|it| it.rule == rule.id))
        };
        (rewritten.or_else(words).cloned())
            .or_else(|| setting(&|name| is_read(name) || decided(name)))
            .or_else(|| {
                moved
                    .first()
                    .filter(|_| before.is_some() && after.is_some())
                    .cloned()
            })
            .or_else(|| setting(&|name| name.starts_with("weight.") && after.is_some()))
            .or_else(|| self.only_change())
    }

    /// What keeps turns from ever becoming a proposal leaves no trace. It can still be named
    /// if nothing else was changed.
    fn only_change(&self) -> Option<Cause> {
        match (&self.settings[..], &Vec::from_iter(&self.rules)[..]) {
            ([setting], []) => Some(Cause::of_setting(setting)),
            ([], [id]) => {
                let mut rules = self.new.rules().chain(self.new.disabled_rules());
                rules.find(|rule| rule.id == **id).map(|rule| Cause {
                    rule: rule.id.clone(),
                    source: rule.origin.to_string().into(),
                    effect: "the only rule that was changed".into(),
                })
            }
            _ => None,
        }
    }
}

impl Cause {
    fn of_setting(setting: &Setting) -> Self {
        Self {
            rule: setting.name.clone(),
            source: setting.origin.to_string().into(),
            effect: format!("set to {}", setting.value).into(),
        }
    }

    fn of(entry: &TraceEntry, effect: SmolStr) -> Self {
        Self {
            rule: entry.rule.clone(),
            source: entry.source.clone(),
            effect,
        }
    }
}

fn only_in<'t>(
    one: &'t [TraceEntry],
    other: &[TraceEntry],
) -> impl Iterator<Item = &'t TraceEntry> {
    let is_alike = |one: &TraceEntry, other: &TraceEntry| {
        (&one.rule, &one.effect) == (&other.rule, &other.effect)
    };
    one.iter()
        .filter(move |entry| !other.iter().any(|it| is_alike(entry, it)))
}
