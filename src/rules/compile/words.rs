//! Compiles word lists into the pack's lexicon.

use foldhash::HashSet;

use super::Compiler;
use crate::rules::written::{self, Place, Texts};
use crate::rules::{Stage, WordList};
use crate::text::{ListId, MAX_LISTS, fold};

/// The phrases in `texts`. A comma that is a list item by itself is a word, not a separator.
pub fn phrases(texts: Option<&Texts>, at_spaces: bool) -> impl Iterator<Item = &str> {
    let separates = move |c: char| {
        matches!(c, ',' | '\n' | '\u{3001}' | '\u{ff0c}') || (at_spaces && c.is_whitespace())
    };
    let texts = texts.into_iter().flat_map(Texts::each);
    let phrases = texts.flat_map(move |(text, _)| {
        let is_mark = text.chars().nth(1).is_none();
        text.split(move |c| !is_mark && separates(c)).map(str::trim)
    });
    phrases.filter(|phrase| !phrase.is_empty())
}

/// An English word with one inner letter left out, or swapped with the next.
fn typos(word: &str) -> Vec<String> {
    if !word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return Vec::new();
    }
    let slips = (1..word.len() - 1).flat_map(|at| {
        let (start, letter) = (&word[..at], &word[at..=at]);
        let (next, end) = word[at + 1..].split_at(1);
        [
            [start, next, end].concat(),
            [start, next, letter, end].concat(),
        ]
    });
    slips.collect()
}

impl Compiler<'_> {
    pub(super) fn compile_words(&mut self) {
        let lists = || {
            self.source.files().flat_map(|file| {
                let lists = file.written.words.iter().flat_map(|it| &it.0);
                lists.map(move |(name, list)| (file, name, list))
            })
        };
        let mut removed = HashSet::default();
        let (mut inflected, mut loose) = (HashSet::default(), HashSet::default());
        for (_, name, list) in lists() {
            let phrases = phrases(list.remove.as_ref(), false);
            removed.extend(phrases.map(|phrase| (name.as_str(), fold(phrase))));
            inflected.extend((list.inflect == Some(true)).then_some(name.as_str()));
            loose.extend((list.loose == Some(true)).then_some(name.as_str()));
        }

        for (file, name, list) in lists().collect::<Vec<_>>() {
            self.enter(file, format!("word list `{}`", name.value));
            self.refuse_keys(&list.rest, written::WordList::KEYS);
            let Some(id) = self.declare(name, &name.place) else {
                return;
            };
            let inflects = inflected.contains(name.as_str());
            let is_loose = loose.contains(name.as_str());
            let mut add = |texts: Option<&Texts>, at_spaces| {
                let marker = texts.and_then(|texts| self.mark_overlay_words(name, &texts.place));
                let is_kept = |phrase: &&str| {
                    removed.is_empty() || !removed.contains(&(name.as_str(), fold(phrase)))
                };
                for list in [id].into_iter().chain(marker).filter(|_| is_loose) {
                    self.pack.lexicon.loosen(list);
                }
                let mut count = 0;
                for phrase in phrases(texts, at_spaces).filter(is_kept) {
                    count += 1;
                    let slips = (list.typos == Some(true)).then(|| typos(phrase));
                    let slips = slips.unwrap_or_default();
                    for list in [id].into_iter().chain(marker) {
                        self.pack.lexicon.add(list, phrase, inflects);
                        for slip in &slips {
                            self.pack.lexicon.add(list, slip, false);
                        }
                    }
                }
                count
            };
            let (english, chinese) = (add(list.en.as_ref(), false), add(list.zh.as_ref(), true));
            let origin = self.source.origin(file, name.place.line);
            self.pack.lists.push(WordList {
                id,
                origin,
                english,
                chinese,
            });
        }
    }

    /// An overlay's words also go into a list of their own, by which a trace can cite them.
    fn mark_overlay_words(&mut self, name: &str, place: &Place) -> Option<ListId> {
        let origin = Some(self.source.origin(self.file, place.line)).filter(|it| it.overlay)?;
        let marker = self.declare(&format!("{origin}:{}", place.bytes.start), place)?;
        let effect = format!("counts as {name}");
        let entry = origin.entry(&format!("words.{name}"), Stage::Request, &effect);
        self.pack.overlay_edits.push((Some(marker), entry));
        Some(marker)
    }

    fn declare(&mut self, name: &str, place: &Place) -> Option<ListId> {
        let list = self.pack.lexicon.declare(name);
        if list.is_none() {
            self.mistake(place, "", format!("is past the limit of {MAX_LISTS} lists"))
                .hint("merge some lists");
        }
        list
    }

    /// The lists that a condition names.
    pub(super) fn named_lists(&mut self, names: &Texts) -> Vec<ListId> {
        let mut lists = Vec::new();
        for (name, place) in names.each() {
            let lexicon = &self.pack.lexicon;
            let before = lists.len();
            match name.strip_suffix('*') {
                Some(prefix) => lists.extend(lexicon.lists_under(prefix).map(|(list, _)| list)),
                None => lists.extend(lexicon.list(name)),
            }
            // A file that cannot be read may well define the list.
            let all_were_read = || self.source.files().all(|file| file.syntax_error.is_none());
            if lists.len() > before || !all_were_read() {
                continue;
            }
            let known = self.pack.lists.iter().map(|list| lexicon.name(list.id));
            let near = crate::rules::nearest(name, known).and_then(|near| {
                let list = self
                    .pack
                    .lists
                    .iter()
                    .find(|list| lexicon.name(list.id) == near)?;
                Some(format!(
                    "did you mean `{near}`, defined at {}?",
                    list.origin
                ))
            });
            self.mistake(place, name, format!("uses an unknown word list `{name}`"))
                .hint(near.unwrap_or_else(|| {
                    "define it under `words:`, or use `contains` for a literal text".to_owned()
                }));
        }
        lists
    }
}
