//! A text that has been read: its tokens, and where each word list occurs in it.

use std::ops::Range;

use smallvec::SmallVec;

use super::fold::Folded;
use super::reading::Piece;
use super::{Form, Language, ListId, ListSet};

/// A range of bytes in the text as typed.
pub type Span = Range<usize>;

/// What a token is made of. A phrase has the kind of its first piece.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Letters, perhaps with an apostrophe.
    Word,
    /// Chinese: a listed word, or else one character.
    Han,
    /// Digits, perhaps with a decimal point. `8:30pm` is number, mark, number, word.
    Number,
    /// A URL, path, handle or identifier: `acme/web`, `db-02`, `#ops`, `p95`.
    Name,
    /// One punctuation mark or symbol, or a line break.
    Mark,
}

/// The longest listed phrase at one place in a text, or else a single piece.
#[derive(Debug, Clone)]
pub struct Token {
    /// What it is made of.
    pub kind: Kind,
    /// How it differs from its entry in the lists.
    pub form: Form,
    /// Whether it stands between quotation marks or backticks.
    pub quoted: bool,
    pub(super) folded: Range<u32>,
    pub(super) lists: SmallVec<[ListId; 8]>,
}

impl Token {
    /// The word lists that hold this whole token.
    pub fn lists(&self) -> &[ListId] {
        &self.lists
    }

    /// Whether `list` holds this whole token.
    pub fn is_in(&self, list: ListId) -> bool {
        self.lists.contains(&list)
    }
}

/// A listed word, which is a token or lies inside one ("price" in "share price").
#[derive(Debug, Clone)]
pub(super) struct Hit {
    pub list: ListId,
    pub token: u32,
    pub folded: Range<u32>,
}

/// A text and what the word lists found in it.
#[derive(Debug, Clone)]
pub struct Text<'t> {
    pub(super) original: &'t str,
    pub(super) folded: Folded,
    pub(super) language: Language,
    pub(super) pieces: Vec<Piece>,
    pub(super) tokens: Vec<Token>,
    /// In token order.
    pub(super) hits: Vec<Hit>,
    pub(super) present: ListSet,
}

impl<'t> Text<'t> {
    /// A text with no tokens, for rules that look only at what was typed, or only at facts.
    pub fn unread(original: &'t str, language: Language) -> Self {
        Self {
            original,
            folded: Folded::default(),
            language,
            pieces: Vec::new(),
            tokens: Vec::new(),
            hits: Vec::new(),
            present: ListSet::default(),
        }
    }

    /// The same text, about which rules write in `language`.
    pub fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// The text as typed.
    pub fn original(&self) -> &'t str {
        self.original
    }

    /// The text as word lists and `matches` patterns see it.
    pub fn folded(&self) -> &str {
        &self.folded.text
    }

    /// Its main language.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Its tokens, in order. Only white space lies between them.
    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    /// A token's folded text.
    pub fn word(&self, token: &Token) -> &str {
        &self.folded.text[token.folded.start as usize..token.folded.end as usize]
    }

    /// A token as typed.
    pub fn quote(&self, token: &Token) -> &'t str {
        &self.original[self.span(token)]
    }

    /// Where a token lies in the text as typed.
    pub fn span(&self, token: &Token) -> Span {
        self.unfold(token.folded.start as usize..token.folded.end as usize)
    }

    /// Where a range of tokens lies in the text as typed.
    pub fn span_of(&self, tokens: Range<usize>) -> Span {
        self.unfold(self.folded_range(tokens))
    }

    /// A range of tokens as typed.
    pub fn quote_of(&self, tokens: Range<usize>) -> &'t str {
        &self.original[self.span_of(tokens)]
    }

    /// Where a range of tokens lies in the folded text.
    pub fn folded_range(&self, tokens: Range<usize>) -> Range<usize> {
        let tokens = self.tokens.get(tokens).unwrap_or_default();
        match (tokens.first(), tokens.last()) {
            (Some(first), Some(last)) => first.folded.start as usize..last.folded.end as usize,
            _ => 0..0,
        }
    }

    /// Where a range of the folded text lies in the text as typed.
    pub fn unfold(&self, folded: Range<usize>) -> Span {
        self.folded.origin(folded.start)..self.folded.origin(folded.end)
    }

    /// Whether a word of `list` occurs anywhere, even inside a longer phrase.
    pub fn has(&self, list: ListId) -> bool {
        self.present.contains(list)
    }

    /// Every list that it [has](Self::has).
    pub fn lists(&self) -> &ListSet {
        &self.present
    }

    /// The first word of any of `lists` among `tokens`, even inside a longer phrase.
    pub fn find(&self, lists: &ListSet, tokens: Range<usize>) -> Option<Span> {
        if !lists.meets(&self.present) {
            return None;
        }
        let first = (self.hits).partition_point(|hit| (hit.token as usize) < tokens.start);
        let hit = self.hits[first..]
            .iter()
            .take_while(|hit| (hit.token as usize) < tokens.end)
            .find(|hit| lists.contains(hit.list))?;
        Some(self.unfold(hit.folded.start as usize..hit.folded.end as usize))
    }

    /// The ranges of tokens that the phrases of `lists` fill from end to end, in order of their starts.
    pub fn phrases(&self, lists: &ListSet) -> impl Iterator<Item = Range<usize>> {
        let hits = if lists.meets(&self.present) {
            &self.hits[..]
        } else {
            &[]
        };
        hits.iter()
            .filter(|hit| lists.contains(hit.list))
            .filter_map(|hit| {
                let first = hit.token as usize;
                let within = self.tokens[first..]
                    .iter()
                    .take_while(|it| it.folded.end <= hit.folded.end);
                let end = first + within.count();
                (end > first && self.tokens[first].folded.start == hit.folded.start)
                    .then_some(first..end)
            })
    }

    /// Every list that occurs, with the index of the token that it is or lies inside.
    pub fn occurrences(&self) -> impl Iterator<Item = (usize, ListId)> {
        self.hits.iter().map(|hit| (hit.token as usize, hit.list))
    }
}
