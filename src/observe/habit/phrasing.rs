//! Reads one distinct text: its terms, and whether it looks, acts or asks for advice.

use std::collections::BTreeMap;

use super::Vocabulary;
use super::terms::{Terms, hash};
use crate::observe::action::{Effect, Reader, Reading};
use crate::rules::Pack;
use crate::text::{Kind, Lexicon, ListId, ListSet, Role, Text, Token};

/// How much of a text is read. What follows is pasted material, not the request.
const MOST_BYTES: usize = 2000;

/// The lists whose words make a request a question or a piece of work that comes up once.
const ADVICE: [&str; 5] = [
    "habit.advice",
    "cue.how_to",
    "cue.knowledge",
    "cue.general_truth",
    "cue.one_off_work",
];

/// What a request wants done with its subject.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Manner {
    /// It has no verb, or none that the pack knows.
    Unclear,
    /// It asks for something to be looked up or written in the reply.
    Looks,
    /// It asks how or why, which is a question about a subject and no errand.
    Advice,
    /// It changes something.
    Acts(Effect),
}

/// What grouping needs to know of a text.
#[derive(Debug, Clone)]
pub(super) struct Phrasing {
    pub terms: Terms,
    pub manner: Manner,
    /// A bit for each topic that it has a word of.
    pub topics: u32,
    /// Whether it speaks of a month, as a monthly request does.
    pub names_month: bool,
    /// For a text that is about nothing: a hash of its words, which is all that it is grouped by.
    pub chatter: Option<u32>,
    /// How many greetings, polite words and numbers it has.
    pub asides: u8,
    /// Whether a word of it was taken for a typo.
    pub has_typo: bool,
}

/// Reads texts with one pack's words.
#[derive(Debug)]
pub(super) struct Phraser<'p> {
    pub vocabulary: Vocabulary<'p>,
    lexicon: &'p Lexicon,
    reader: Reader<'p>,
    /// By list: whether it is one of `chat.*`.
    is_chat: Vec<bool>,
    /// The lists of each topic: `topic.mail` and `topic.mail.broad` are one.
    topics: Vec<ListSet>,
    advice: Vec<ListId>,
    how: Option<ListId>,
    month: Option<ListId>,
    generic_tools: Option<ListId>,
}

impl<'p> Phraser<'p> {
    pub fn new(pack: &'p Pack) -> Self {
        let lexicon = pack.lexicon();
        let mut is_chat = vec![false; lexicon.list_count()];
        for (list, _) in lexicon.lists_under("chat.") {
            is_chat[list.index()] = true;
        }
        let mut topics = BTreeMap::<_, ListSet>::new();
        for (list, name) in lexicon.lists_under("topic.") {
            topics
                .entry(name.split('.').next())
                .or_default()
                .insert(list);
        }
        Self {
            vocabulary: Vocabulary::new(pack),
            lexicon,
            reader: Reader::new(pack),
            is_chat,
            topics: topics.into_values().collect(),
            advice: ADVICE
                .iter()
                .filter_map(|name| lexicon.list(name))
                .collect(),
            how: lexicon.list("habit.how"),
            month: lexicon.list("synonym.period.month"),
            generic_tools: lexicon.list("habit.generic_tool"),
        }
    }

    /// `share` is shown the text as it was read, which is only the start of a long one.
    pub fn read(&self, typed: &str, share: impl FnOnce(&Text<'_>)) -> Phrasing {
        let text = (self.lexicon).read(&typed[..typed.floor_char_boundary(MOST_BYTES)]);
        share(&text);
        let reading = self.reader.read_verbs(&text, &[], &mut Vec::new());
        let mut terms = self.vocabulary.terms(&text);
        drop_forbidden(&reading, &mut terms);

        let words = || (text.tokens().iter()).filter(|token| token.kind != Kind::Mark);
        let is_chat = |lists: &[ListId]| lists.iter().any(|list| self.is_chat[list.index()]);
        let is_chatter = terms.is_empty() || words().all(|token| is_chat(token.lists()));
        let asides = (0..text.tokens().len()).filter(|&index| {
            reading.parse.kind(index) == Kind::Number
                || reading.parse.is(index, Role::LEAD_IN | Role::FILLER)
        });
        Phrasing {
            terms: if is_chatter { Terms::default() } else { terms },
            manner: self.manner(&reading),
            topics: (self.topics.iter()).fold(0, |bits: u32, lists| {
                bits.rotate_left(1) | u32::from(lists.meets(text.lists()))
            }),
            names_month: self.month.is_some_and(|list| text.has(list)),
            chatter: is_chatter.then(|| hash(words().flat_map(|it| text.word(it).bytes()))),
            asides: u8::try_from(asides.count()).unwrap_or(u8::MAX),
            has_typo: false,
        }
    }

    /// Whether a tool serves so many purposes that its use says nothing.
    pub fn is_generic_tool(&self, name: &str) -> bool {
        let name = self.lexicon.read(name);
        matches!((name.tokens(), self.generic_tools), ([token], Some(list)) if token.is_in(list))
    }

    fn manner(&self, reading: &Reading<'_>) -> Manner {
        let commanded = || reading.actions.iter().filter(|it| !it.is_forbidden());
        let effects = || commanded().filter_map(|action| action.effect);
        match effects().filter(|&it| it != Effect::Unknown).max() {
            Some(effect) => Manner::Acts(effect),
            None if self.asks_for_advice(reading) => Manner::Advice,
            None if effects().next().is_some() => Manner::Unclear,
            None if reading.question.is_some() || commanded().next().is_some() => Manner::Looks,
            None => Manner::Unclear,
        }
    }

    fn asks_for_advice(&self, reading: &Reading<'_>) -> bool {
        let parse = &reading.parse;
        let asks_how_to = |(index, token): (usize, &Token)| {
            self.how.is_some_and(|how| token.is_in(how))
                && parse.kind(index + 1) == Kind::Han
                && !parse.is(index + 1, Role::FILLER | Role::ASPECT)
        };
        self.advice.iter().any(|&list| parse.text.has(list))
            || parse.text.tokens().iter().enumerate().any(asks_how_to)
    }
}

/// "List them, but don't delete any" is not about deleting.
fn drop_forbidden(reading: &Reading<'_>, terms: &mut Terms) {
    for action in reading.actions.iter().filter(|it| it.is_forbidden()) {
        let end = reading.parse.clauses[action.clause].tokens.end;
        let span = reading.parse.text.span_of(action.verb..end);
        terms.0.retain(|term| !span.contains(&term.span().start));
    }
}
