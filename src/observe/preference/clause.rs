//! Cuts a turn into the clauses that are the person's own words.
//!
//! This is coarser than the grammar of requests, which would also cut at words that here
//! are cues. A long quotation belongs to no clause, so no rule can find a statement in it.

use std::ops::Range;

use smallvec::SmallVec;

use crate::rules::Pack;
use crate::text::{Kind, ListSet, Text, Token};

/// A quotation of more tokens than this is someone's speech, not a name or a term.
const LONGEST_TERM: usize = 3;

/// What a list's words do in a statement.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u16)]
pub enum Part {
    Speaker = 1,
    Cue = 2,
    Standing = 4,
    Opener = 8,
    Link = 16,
    Stop = 32,
    Verb = 64,
    Directive = 128,
    Other = 256,
    Trouble = 512,
}

/// Each part with the start of the names of its lists.
const LISTS: [(Part, &str); 11] = [
    (Part::Speaker, "statement.speaker"),
    (Part::Cue, "statement.cue"),
    (Part::Standing, "statement.standing"),
    (Part::Opener, "statement.opener"),
    (Part::Opener, "chat.greeting"),
    (Part::Link, "statement.link"),
    (Part::Stop, "statement.stop"),
    (Part::Verb, "verb."),
    (Part::Directive, "statement.directive"),
    (Part::Other, "statement.other"),
    (Part::Trouble, "statement.trouble"),
];

/// A set of parts.
#[derive(Debug, Clone, Copy, Default)]
pub struct Parts(u16);

impl Parts {
    pub fn has(self, part: Part) -> bool {
        self.0 & part as u16 != 0
    }
}

/// A run of the person's own words.
#[derive(Debug, Clone)]
pub struct Clause {
    /// Its tokens after its openers. Empty if it has only those.
    pub tokens: Range<usize>,
    /// The parts of the first of them.
    pub first: Parts,
    /// The parts of all its words, openers too.
    pub all: Parts,
    /// Whether a colon or a line break follows it, and then more text.
    pub introduces: bool,
}

impl Clause {
    /// Whether it tells or asks about something else, or says what goes wrong.
    pub fn is_report(&self) -> bool {
        self.first.has(Part::Other) || self.all.has(Part::Trouble)
    }
}

/// A sentence or a line.
#[derive(Debug, Clone, Default)]
pub struct Sentence {
    /// Its tokens, without the mark that ends it.
    pub tokens: Range<usize>,
    pub clauses: SmallVec<[Clause; 4]>,
    pub is_question: bool,
}

/// The parts of a pack's lists.
#[derive(Debug)]
pub struct Splitter {
    parts: Vec<u16>,
    /// The lists whose phrases may span several tokens.
    spanning: [(Part, ListSet); 2],
}

/// A text with the parts of each of its tokens.
#[derive(Debug)]
pub struct Marked<'a> {
    pub text: &'a Text<'a>,
    parts: SmallVec<[Parts; 64]>,
}

impl Splitter {
    pub fn new(pack: &Pack) -> Self {
        let mut parts = vec![0; pack.lexicon().list_count()];
        let mut spanning = [Part::Standing, Part::Opener].map(|part| (part, ListSet::default()));
        for (part, prefix) in LISTS {
            for (list, _) in pack.lexicon().lists_under(prefix) {
                parts[list.index()] |= part as u16;
                let lists = spanning.iter_mut().filter(|(it, _)| *it == part);
                lists.for_each(|(_, lists)| lists.insert(list));
            }
        }
        Self { parts, spanning }
    }

    pub fn mark<'a>(&self, text: &'a Text<'a>) -> Marked<'a> {
        let of = |token: &Token| {
            (token.lists().iter()).fold(0, |parts, it| parts | self.parts[it.index()])
        };
        let mut parts: SmallVec<[Parts; 64]> =
            text.tokens().iter().map(|it| Parts(of(it))).collect();
        // A cue counts inside another list's phrase too.
        for (index, list) in text.occurrences() {
            parts[index].0 |= self.parts[list.index()] & (Part::Cue as u16 | Part::Speaker as u16);
        }
        for (part, lists) in &self.spanning {
            text.phrases(lists)
                .flatten()
                .for_each(|index| parts[index].0 |= *part as u16);
        }
        Marked { text, parts }
    }
}

impl Marked<'_> {
    /// The parts of a token. A quoted one has none.
    pub fn parts(&self, index: usize) -> Parts {
        let token = self.text.tokens().get(index).filter(|it| !it.quoted);
        token.map(|_| self.parts[index]).unwrap_or_default()
    }

    pub fn sentences(&self) -> Vec<Sentence> {
        let text = self.text;
        let tokens = text.tokens();
        let mut sentences = Vec::new();
        let mut sentence = Sentence::default();
        let (mut start, mut index) = (0, 0);
        while index <= tokens.len() {
            let mark = tokens.get(index).filter(|it| it.kind == Kind::Mark);
            let mark = mark.map_or("", |it| text.word(it));
            let parts = self.parts(index);
            let quoted = quotation(text, index);
            let is_speech = quoted.len() > LONGEST_TERM;
            let is_stop = index == tokens.len() || mark == "\n" || parts.has(Part::Stop);
            // The marks around a quotation go with it.
            let next = if quoted.is_empty() {
                index + 1
            } else {
                (quoted.end + 1).min(tokens.len())
            };
            if is_stop || is_speech || parts.has(Part::Link) && !joins(text, index) {
                let introduces = matches!(mark, ":" | "\n") && next < tokens.len();
                sentence
                    .clauses
                    .extend(self.clause(start..index, introduces));
                start = next;
            }
            if is_stop {
                sentence.tokens.end = index;
                sentence.is_question = mark == "?";
                sentences.push(std::mem::take(&mut sentence));
                sentence.tokens = next..next;
            }
            index = next;
        }
        sentences.retain(|sentence| !sentence.clauses.is_empty());
        sentences
    }

    fn clause(&self, range: Range<usize>, introduces: bool) -> Option<Clause> {
        let mut clause = Clause {
            tokens: range.end..range.end,
            first: Parts::default(),
            all: Parts::default(),
            introduces,
        };
        for (index, token) in range.clone().zip(self.text.tokens().get(range.clone())?) {
            let parts = self.parts(index);
            let is_opener = parts.has(Part::Opener) || parts.has(Part::Standing);
            if clause.tokens.is_empty() && !is_opener && token.kind != Kind::Mark {
                (clause.tokens.start, clause.first) = (index, parts);
            }
            clause.all.0 |= parts.0;
        }
        (!range.is_empty()).then_some(clause)
    }
}

/// The tokens within the quotation that the mark at `index` opens. Empty if it opens none.
fn quotation(text: &Text<'_>, index: usize) -> Range<usize> {
    let tokens = text.tokens();
    let Some(mark) = tokens.get(index).filter(|it| it.kind == Kind::Mark) else {
        return 0..0;
    };
    let after = &tokens[index + 1..];
    // An apostrophe that no letter comes before opens a quotation too.
    let is_single = text.word(mark) == "'"
        && !text.original()[..text.span(mark).start].ends_with(|c: char| c.is_ascii_alphanumeric());
    let length = match is_single {
        true => after
            .iter()
            .position(|it| text.word(it) == "'")
            .unwrap_or(0),
        false => after.iter().take_while(|it| it.quoted).count(),
    };
    index + 1..index + 1 + length
}

/// Whether a mark stands within a figure or a word: `8:30`, `9-5`.
fn joins(text: &Text<'_>, index: usize) -> bool {
    let span = text.span(&text.tokens()[index]);
    let is_tight = |c: char| c.is_ascii_alphanumeric();
    let (before, after) = (&text.original()[..span.start], &text.original()[span.end..]);
    match &text.original()[span] {
        "-" => before.ends_with(is_tight) && after.starts_with(is_tight),
        ":" => before.ends_with(is_tight) && after.starts_with(|c: char| c.is_ascii_digit()),
        _ => false,
    }
}
