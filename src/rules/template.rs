//! Text with `{slots}`. Values are only ever inserted, never parsed, so a user's words stay words.

use std::cell::RefCell;
use std::sync::{LazyLock, Mutex, PoisonError};

use foldhash::HashSet;
use smol_str::SmolStr;

use crate::text::Language;

/// A template whose slots have been resolved to `S`.
#[derive(Debug, Clone)]
pub(super) struct Template<S> {
    /// Each slot, after the text that leads up to it.
    slots: Vec<(SmolStr, S)>,
    tail: SmolStr,
}

/// What a slot's name stands for.
pub(super) enum Filling<S> {
    /// A value that is known when the pack is compiled.
    Fixed(String),
    /// One that is known only when it is rendered.
    Later(S),
}

/// Why a template was refused.
pub(super) enum TemplateError<'t> {
    Unclosed,
    UnknownSlot(&'t str),
}

/// A template for each language.
#[derive(Debug, Clone)]
pub(super) struct Bilingual<T> {
    pub en: T,
    pub zh: T,
}

impl<T> Bilingual<T> {
    pub fn get(&self, language: Language) -> &T {
        match language {
            Language::En => &self.en,
            Language::Zh => &self.zh,
        }
    }
}

impl<S> Template<S> {
    pub fn parse<'t>(
        mut text: &'t str,
        mut resolve: impl FnMut(&'t str) -> Option<Filling<S>>,
    ) -> Result<Self, TemplateError<'t>> {
        let (mut slots, mut lead) = (Vec::new(), String::new());
        while let Some(brace) = text.find(['{', '}']) {
            lead.push_str(&text[..brace]);
            let rest = &text[brace..];
            if rest.starts_with("{{") || rest.starts_with("}}") {
                lead.push_str(&rest[..1]);
                text = &rest[2..];
                continue;
            }
            let slot = rest.strip_prefix('{').and_then(|rest| rest.split_once('}'));
            let (name, after) = slot.ok_or(TemplateError::Unclosed)?;
            match resolve(name.trim()).ok_or(TemplateError::UnknownSlot(name))? {
                Filling::Fixed(value) => lead.push_str(&value),
                Filling::Later(slot) => slots.push((intern(&std::mem::take(&mut lead)), slot)),
            }
            text = after;
        }
        let tail = intern(&(lead + text));
        Ok(Self { slots, tail })
    }

    /// The whole text, if it has no slots.
    pub fn fixed(&self) -> Option<&SmolStr> {
        self.slots.is_empty().then_some(&self.tail)
    }

    pub fn slots(&self) -> impl Iterator<Item = &S> {
        self.slots.iter().map(|(_, slot)| slot)
    }

    pub fn render(&self, mut fill: impl FnMut(&S, &mut String)) -> SmolStr {
        thread_local!(static BUFFER: RefCell<String> = RefCell::default());
        if let Some(text) = self.fixed() {
            return text.clone();
        }
        // Taken, not borrowed: filling a slot may render another template.
        let mut text = BUFFER.take();
        text.clear();
        for (lead, slot) in &self.slots {
            text.push_str(lead);
            fill(slot, &mut text);
        }
        text.push_str(&self.tail);
        let rendered = SmolStr::new(&text);
        BUFFER.set(text);
        rendered
    }
}

/// Keeps a pack's text for the life of the process, once per distinct text.
///
/// A trace copies dozens of these per decision. As static strings they cost no
/// allocation and no reference count that threads would fight over.
pub(super) fn intern(text: &str) -> SmolStr {
    static KEPT: LazyLock<Mutex<HashSet<&'static str>>> = LazyLock::new(Mutex::default);
    const INLINE_BYTES: usize = 23;
    if text.len() <= INLINE_BYTES {
        return SmolStr::new(text);
    }
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let text = kept.get(text).copied().unwrap_or_else(|| {
        let text: &'static str = text.to_owned().leak();
        kept.insert(text);
        text
    });
    SmolStr::new_static(text)
}
