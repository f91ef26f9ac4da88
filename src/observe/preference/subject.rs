//! Gives a statement its key and value, and the stance by which it agrees with another or not.

use std::ops::Range;

use smol_str::{SmolStr, format_smolstr};

use crate::rules::{Pack, Ruling};
use crate::text::{Kind, ListId, Text, Token, fold, is_han};

/// How many words of its own the key of a topic's fact has at most.
const KEY_WORDS: usize = 4;

/// A run of Chinese is cut into words of about this many bytes.
const LONGEST_WORD: usize = 12;

/// The topic of a statement that no claim rule places.
pub const NO_TOPIC: &str = "preference";

/// What a statement is about, and what it says about that.
#[derive(Debug)]
pub struct Subject {
    pub key: SmolStr,
    pub value: SmolStr,
    pub stance: SmolStr,
    /// Whether the value is a name or a place, and not the person's sentence.
    pub is_named: bool,
}

/// The lists that tell a statement's subject from the words around it.
#[derive(Debug)]
pub struct Subjects<'p> {
    pack: &'p Pack,
    /// Words that have no place in a key.
    small: Vec<ListId>,
    denials: Vec<ListId>,
}

impl<'p> Subjects<'p> {
    pub fn new(pack: &'p Pack) -> Self {
        let under = |prefixes: &[&str]| {
            let lists = prefixes
                .iter()
                .flat_map(|it| pack.lexicon().lists_under(it));
            lists.map(|(list, _)| list).collect()
        };
        Self {
            pack,
            small: under(&[
                "statement.small",
                "statement.speaker",
                "statement.opener",
                "statement.link",
                "statement.denial",
            ]),
            denials: under(&["statement.denial"]),
        }
    }

    /// The subject of the statement made of `words`, whose form came from the clause `core`.
    pub fn of(
        &self,
        text: &Text<'_>,
        ruling: &Ruling<'_>,
        core: Range<usize>,
        words: Range<usize>,
    ) -> Subject {
        let sentence = &trimmed(text.quote_of(words.clone()), ruling);
        let Some((key, rule)) = ruling.each("key").next() else {
            let topic = ruling.label("topic").map_or(NO_TOPIC, SmolStr::as_str);
            // One clause says what a diet or an allergy is. An instruction needs them all.
            let about = if topic == NO_TOPIC {
                words.clone()
            } else {
                core
            };
            let own = [about.clone(), words].map(|it| self.telling_words(text, it));
            let own = own.into_iter().find(|it| !it.is_empty());
            let own = own.unwrap_or_else(|| vec![fold(sentence)]);
            let is_denied = text.tokens()[about].iter().any(|it| self.denies(it));
            return Subject {
                key: format_smolstr!("{topic}.{}", own[..own.len().min(KEY_WORDS)].join("_")),
                value: sentence.clone(),
                stance: format_smolstr!("{}{}", if is_denied { "!" } else { "" }, own.join(" ")),
                is_named: false,
            };
        };
        let captures = rule.pattern().and_then(|it| it.captures(sentence));
        let named = captures.and_then(|it| it.iter().skip(1).flatten().next());
        let value = named.map_or(sentence.as_str(), |it| it.as_str().trim());
        let choice = self.choice(text, key, words).filter(|_| named.is_none());
        Subject {
            key: key.clone(),
            value: value.into(),
            stance: choice.unwrap_or_else(|| fold(value).into()),
            is_named: named.is_some(),
        }
    }

    /// The first of a key's choices that is not denied: `pnpm` in "never npm, always pnpm".
    fn choice(&self, text: &Text<'_>, key: &str, words: Range<usize>) -> Option<SmolStr> {
        let choices = self.pack.lexicon().list(&format!("choice.{key}"))?;
        let (mut is_denied, mut denied) = (false, None);
        for index in words {
            let token = &text.tokens()[index];
            is_denied = self.denies(token) || is_denied && token.kind != Kind::Mark;
            match text
                .find(&choices.into(), index..index + 1)
                .map(|it| fold(&text.original()[it]))
            {
                Some(choice) if !is_denied => return Some(choice.into()),
                choice => denied = denied.or(choice),
            }
        }
        denied.map(|choice| format_smolstr!("!{choice}"))
    }

    fn denies(&self, token: &Token) -> bool {
        self.denials.iter().any(|&list| token.is_in(list))
    }

    /// The words among `tokens` that are not small. Chinese has a word between each two small ones.
    fn telling_words(&self, text: &Text<'_>, tokens: Range<usize>) -> Vec<String> {
        let mut words: Vec<String> = Vec::new();
        let mut follows_chinese = false;
        // Other lists join words into phrases, and a key should not change when they do.
        for piece in text.tokens()[tokens]
            .iter()
            .flat_map(|it| text.word(it).split(' '))
        {
            let read = self.pack.lexicon().read(piece);
            let is_small =
                |it: &Token| it.kind == Kind::Mark || self.small.iter().any(|&list| it.is_in(list));
            let is_telling = !read.tokens().iter().all(is_small);
            let is_chinese = is_telling && piece.starts_with(is_han);
            match words.last_mut() {
                Some(last) if is_chinese && follows_chinese && last.len() < LONGEST_WORD => {
                    last.push_str(piece)
                }
                _ if is_telling => words.push(piece.trim_end_matches("'s").into()),
                _ => {}
            }
            follows_chinese = is_chinese;
        }
        words
    }
}

/// `sentence` without the words that only ask for it to be kept.
fn trimmed(sentence: &str, ruling: &Ruling<'_>) -> SmolStr {
    let frame = ruling.each("trim").find_map(|(_, rule)| rule.pattern());
    let rest = frame.map(|it| it.replace_all(sentence, ""));
    let rest = rest.as_deref().map(str::trim).filter(|it| !it.is_empty());
    rest.unwrap_or(sentence).into()
}
