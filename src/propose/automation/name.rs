//! Finds what a request is about, in a few of its own words, for the job's name.

use std::ops::Range;

use super::task::Kept;
use crate::text::{Kind, Language, Parse, Role};

/// The most bytes of a subject: about six English words, or fifteen Chinese characters.
const LONGEST_SUBJECT: usize = 46;
const LONGEST_WHOLE_CLAUSE: usize = 66;

/// How many clauses at the start of the gist may hold its subject.
const CLAUSES_SEARCHED: usize = 8;

/// The tokens of the subject, from the `gist` on: from the first word of content to the last that fits.
pub(super) fn subject(
    parse: &Parse<'_>,
    kept: &Kept,
    gist: Range<usize>,
    reminder: Option<usize>,
) -> Range<usize> {
    // What a reminder is about is a verb as often as not.
    let is_content = |token: usize| {
        let is_errand = reminder.is_some_and(|it| token > it) && parse.is(token, Role::VERB);
        kept.has(token) && (parse.is_content(token) || is_errand)
    };
    let names_topic = |token: usize| kept.has(token) && names_topic(parse, token);
    let clauses = || {
        let all = parse.clauses.iter().map(|it| it.tokens.clone());
        all.skip_while(|it| it.start < gist.start)
            .take(CLAUSES_SEARCHED)
    };
    // "Morning sheet for the bakery": a long request may open with its own title.
    let is_title = |tokens: &Range<usize>| {
        let content = tokens.clone().filter(|&it| is_content(it));
        tokens.start == 0 && gist.end < parse.text.tokens().len() && content.count() > 1
    };
    let clause = clauses()
        .find(|it| reminder.is_none() && (is_title(it) || it.clone().any(names_topic)))
        .or_else(|| clauses().find(|tokens| tokens.clone().any(is_content)));
    let Some(mut clause) = clause else {
        // Every word may be a verb in some use, and the request still needs a name.
        let mut clauses = clauses().filter(|it| it.clone().any(|token| kept.has(token)));
        return clauses.next().unwrap_or_default();
    };

    // "BTC and ETH": nouns on both sides of a bare "and" make one subject.
    let joins_nouns = |link: usize| {
        let is_noun = |it: usize| {
            is_content(it) && !parse.is(it, Role::ACTS | Role::READS | Role::ASKS_FIRST)
        };
        parse.is(link, Role::AND) && is_noun(link.wrapping_sub(1)) && is_noun(link + 1)
    };
    if joins_nouns(clause.start.wrapping_sub(1)) {
        clause.start -= 2;
    }
    if joins_nouns(clause.end) {
        let next = clauses().find(|it| it.start > clause.end);
        clause.end = next.map_or(clause.end, |it| it.end);
    }

    let mut content = clause.clone().filter(|&it| is_content(it));
    let mut start = content.next().unwrap_or(clause.start);
    let mut end = start + 1;
    while start > clause.start && kept.has(start - 1) && goes_with_next(parse, start - 1) {
        start -= 1;
    }
    // Chinese has no spaces to cut at, so a clause that nearly fits is kept whole.
    let trails = Role::AUX | Role::SELF | Role::TOWARD | Role::ADDRESSES | Role::READS;
    let is_word = |&it: &usize| {
        kept.has(it) && !parse.is(it, Role::FILLER | Role::ASPECT | Role::RELATIVE | trails)
    };
    if let Some(last) = clause.clone().rfind(is_word).filter(|&it| it >= start)
        && parse.text.language() == Language::Zh
        && parse.text.span_of(start..last + 1).len() <= LONGEST_WHOLE_CLAUSE
    {
        return start..last + 1;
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
    // "put the bins out".
    let has_particle = end + 1 == clause.end && kept.has(end) && parse.is(end, Role::PARTICLE);
    start..end + usize::from(has_particle && parse.kind(end) == Kind::Word)
}

/// A topic of the pack, an identifier, or a word with a capital in mid-sentence.
fn names_topic(parse: &Parse<'_>, token: usize) -> bool {
    let is_proper = || {
        let typed = parse.text.quote_of(token..token + 1);
        parse.kind(token.wrapping_sub(1)) == Kind::Word
            && typed.starts_with(char::is_uppercase)
            && parse.is_content(token)
    };
    parse.is(token, Role::TOPIC) || parse.kind(token) == Kind::Name || is_proper()
}

/// Whether a word of no content of its own belongs to the subject that it comes before.
fn goes_with_next(parse: &Parse<'_>, token: usize) -> bool {
    let describes = parse.is(token, Role::MODIFIER)
        && !parse.is(token, Role::OPENS_OBJECT | Role::PREPOSITION)
        && !parse.is(token.wrapping_sub(1), Role::WH);
    // The character for "day" or "month" also starts many a name that no list holds.
    let starts_name = parse.is_character(token)
        && parse.is(token, Role::TIME)
        && !parse.is(token, Role::PREPOSITION | Role::FILLER)
        && !parse.is(token + 1, Role::KNOWN);
    // Without its "not", a name would say the opposite.
    let denies =
        parse.is(token, Role::NOT) || parse.is_character(token) && parse.is(token, Role::AUX);
    describes || denies || starts_name || parse.kind(token) == Kind::Number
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
