//! Finds what a request is about, in a few of its own words, for the job's name.

use std::ops::Range;

use super::task::Kept;
use crate::text::{Kind, Parse, Role};

/// The most bytes of a subject: about six English words, or fifteen Chinese characters.
const LONGEST_SUBJECT: usize = 46;

/// How many clauses at the start of a request may hold its subject.
const CLAUSES_SEARCHED: usize = 8;

/// The tokens of the subject: from the first word of content to the last that fits.
pub(super) fn subject(parse: &Parse<'_>, kept: &Kept, reminder: Option<usize>) -> Range<usize> {
    // What a reminder is about is a verb as often as not.
    let is_content = |token: usize| {
        let is_errand = reminder.is_some_and(|it| token > it) && parse.is(token, Role::VERB);
        kept.has(token) && (parse.is_content(token) || is_errand)
    };
    let clauses = || parse.clauses.iter().take(CLAUSES_SEARCHED);
    let names_topic = |token: usize| {
        kept.has(token) && (parse.is(token, Role::TOPIC) || parse.kind(token) == Kind::Name)
    };
    let clause = clauses()
        .find(|clause| reminder.is_none() && clause.tokens.clone().any(names_topic))
        .or_else(|| clauses().find(|clause| clause.tokens.clone().any(is_content)));
    let Some(clause) = clause else {
        return parse
            .clauses
            .first()
            .map_or(0..0, |it| it.tokens.start..it.tokens.start + 1);
    };

    let mut content = clause.tokens.clone().filter(|&it| is_content(it));
    let mut start = content.next().unwrap_or(clause.tokens.start);
    let mut end = start + 1;
    // "BTC and ETH": the noun before a bare "and" belongs too.
    let mut before = clauses().take_while(|it| it.tokens.end < clause.tokens.start);
    if clause.link.is(Role::AND)
        && start == clause.tokens.start
        && let Some(previous) = before.find(|it| it.tokens.end + 1 == start)
        && is_content(previous.tokens.end - 1)
    {
        start = previous.tokens.end - 1;
    }
    while start > clause.tokens.start && kept.has(start - 1) && goes_with_next(parse, start - 1) {
        start -= 1;
    }
    let mut whole_phrase = None;
    for token in content {
        if parse.text.span_of(start..token + 1).len() > LONGEST_SUBJECT {
            return start..whole_phrase.unwrap_or(end);
        }
        end = token + 1;
        if end > start + 1 && ends_phrase(parse, token) {
            whole_phrase = Some(end);
        }
    }
    start..end
}

/// Whether a word of no content of its own belongs to the subject that it comes before.
fn goes_with_next(parse: &Parse<'_>, token: usize) -> bool {
    let describes =
        parse.is(token, Role::MODIFIER) && !parse.is(token, Role::OPENS_OBJECT | Role::PREPOSITION);
    // The character for "day" or "month" also starts many a name that no list holds.
    let starts_name = parse.is_character(token)
        && parse.is(token, Role::TIME)
        && !parse.is(token, Role::PREPOSITION | Role::FILLER)
        && !parse.is(token + 1, Role::KNOWN);
    describes || starts_name || parse.kind(token) == Kind::Number
}

/// Whether a name can stop here: after "open PRs in api", but not after "open PRs in api waiting".
fn ends_phrase(parse: &Parse<'_>, token: usize) -> bool {
    let is_participle = |it: usize| {
        ["ing", "ed"]
            .iter()
            .any(|end| parse.word(it).ends_with(end))
    };
    let opens_next = parse.is(token + 1, Role::PREPOSITION | Role::RELATIVE | Role::AUX);
    !is_participle(token) && (opens_next || is_participle(token + 1))
}
