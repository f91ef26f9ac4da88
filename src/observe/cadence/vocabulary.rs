//! Turns tokens into the terms that the grammar of schedules reads.
//!
//! A word in several lists can be several terms: "biweekly" is every, 2, week. That way one
//! grammar reads both languages, however their words were cut.

use smol_str::SmolStr;

use super::sense::*;
use crate::text::{Form, Kind, Lexicon, ListSet, Text, Token};

/// Words of time, and other words that matter only beside them.
const FAMILIES: [&str; 2] = ["schedule.", "cadence."];

/// A text with none of these, and no digits, says nothing about time.
const TRIGGERS: Sense = Sense::any(&[
    UNIT,
    DAY_PART,
    DAY_NAME,
    MONTH_NAME,
    AM,
    PM,
    OCLOCK,
    DATE,
    ROLLING,
    QUARTER_HOUR,
    ONE_TIME,
    ON_THE_HOUR,
]);
const LEADS: Sense = Sense::any(&[EVERY, NEXT, THIS, LAST]);
const COUNTS: Sense = Sense::any(&[NUMBER, HALF, OTHER]);
const HEADS: Sense = Sense::any(&[
    UNIT,
    DAY_PART,
    DAY_NAME,
    OCLOCK,
    TIMES,
    COUNTER,
    QUARTER_HOUR,
]);

/// A token, or a part of one.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Term {
    pub sense: Sense,
    /// Of a number, ordinal, weekday or month; for a zone, its place in the vocabulary.
    pub value: u32,
    pub token: u32,
}

/// The meanings of a lexicon's lists.
#[derive(Debug)]
pub(super) struct Vocabulary {
    meanings: Vec<(Sense, Option<u32>)>,
    triggers: ListSet,
    zones: Vec<SmolStr>,
}

impl Vocabulary {
    pub fn new(lexicon: &Lexicon) -> Self {
        let mut meanings = vec![(Sense::NONE, None); lexicon.list_count()];
        let (mut triggers, mut zones) = (ListSet::default(), Vec::new());
        for (list, name) in lexicon.lists_under("") {
            let Some((sense, argument)) = meaning_of_list(name) else {
                continue;
            };
            let mut value = argument.parse().ok();
            if sense == ZONE {
                value = Some(zones.len() as u32);
                zones.push(argument.into());
            }
            meanings[list.index()] = (sense, value);
            if sense.is(TRIGGERS) {
                triggers.insert(list);
            }
        }
        Self {
            meanings,
            triggers,
            zones,
        }
    }

    /// A quick test that most requests fail.
    pub fn may_tell_time(&self, text: &Text<'_>) -> bool {
        self.triggers.meets(text.lists())
            || text.tokens().iter().any(|token| token.kind == Kind::Number)
    }

    pub fn zone_name(&self, term: Term) -> Option<&str> {
        self.zones.get(term.value as usize).map(SmolStr::as_str)
    }

    pub fn terms(&self, text: &Text<'_>) -> Vec<Term> {
        let mut terms = Vec::with_capacity(text.tokens().len() + 4);
        let mut end = usize::MAX;
        for (index, token) in text.tokens().iter().enumerate() {
            let (mut sense, value) = self.meaning(text, token);
            let range = text.folded_range(index..index + 1);
            if std::mem::replace(&mut end, range.end) == range.start {
                sense = sense | JOINED;
            }
            let mut push = |sense| {
                terms.push(Term {
                    sense,
                    value,
                    token: index as u32,
                })
            };
            if !sense.is(HEADS) {
                push(sense);
                continue;
            }
            let shared = sense.only(HAN | WORD | ADVERB);
            let order = if sense.is(TIMES) {
                [COUNTS, TIMES | COUNTER, LEADS]
            } else {
                [LEADS, COUNTS, Sense::NONE]
            };
            let tail = sense.only(BEFORE | AFTER);
            for slot in order {
                if sense.is(slot) {
                    push(sense.only(slot) | shared);
                    sense = sense.without(slot);
                }
            }
            if sense.is(HEADS | PER) {
                push(sense.without(tail));
            }
            if tail != Sense::NONE {
                push(tail | shared);
            }
        }
        terms
    }

    fn meaning(&self, text: &Text<'_>, token: &Token) -> (Sense, u32) {
        if token.quoted || token.form == Form::Possessive {
            return (WORD, 0);
        }
        let (mut sense, mut value) = match token.kind {
            Kind::Word => (WORD, 0),
            Kind::Han => (HAN, 0),
            // In "./settle.sh daily" the next word is an argument.
            Kind::Name if takes_argument(text.word(token)) => (NAME | DETERMINER, 0),
            Kind::Name => (NAME, 0),
            Kind::Mark => (punctuation(text.word(token)), 0),
            Kind::Number => text
                .word(token)
                .parse()
                .map_or((DIGITS, 0), |it| (DIGITS | NUMBER, it)),
        };
        for list in token.lists() {
            let (listed, listed_value) = self.meanings[list.index()];
            (sense, value) = (sense | listed, listed_value.unwrap_or(value));
        }
        (sense, value)
    }
}

/// The sense of a list, and the rest of its name: the 3 of `schedule.weekday.3`.
pub(super) fn meaning_of_list(name: &str) -> Option<(Sense, &str)> {
    let name = FAMILIES
        .iter()
        .find_map(|family| name.strip_prefix(family))?;
    let (name, argument) = name.split_once('.').unwrap_or((name, ""));
    let (sense, _) = LISTS.iter().find(|(_, known)| *known == name)?;
    Some((*sense, argument))
}

fn takes_argument(name: &str) -> bool {
    ["--", "./"].iter().any(|it| name.starts_with(it))
        || [".sh", ".py"].iter().any(|it| name.ends_with(it))
}

fn punctuation(mark: &str) -> Sense {
    match mark {
        "," | "\u{3001}" => COMMA | BREAK,
        ":" => COLON | BREAK,
        "." => DOT | BREAK,
        "-" | "~" | "\u{2013}" | "\u{2014}" | "\u{301c}" => DASH | BREAK,
        "/" => SLASH,
        "+" => PLUS,
        "(" | "[" => OPEN | BREAK,
        ")" | "]" => CLOSE | BREAK,
        "%" | "$" | "\u{a3}" | "\u{a5}" | "\u{20ac}" | "\u{b0}" | "#" => AMOUNT,
        _ => BREAK,
    }
}
