//! Finds where a request says what it is about: after any story, and before the fine print.

use std::ops::Range;

use crate::observe::action::Reading;
use crate::observe::cadence::Stated;
use crate::text::{Parse, Role};

/// A request of up to so many tokens has no room for a story.
const SHORT_REQUEST: usize = 48;

/// The tokens of the gist: all of a short request, and one sentence of a long one.
pub(super) fn of(reading: &Reading<'_>, stated: &Stated) -> Range<usize> {
    let parse = &reading.parse;
    let all = 0..parse.text.tokens().len();
    if all.len() <= SHORT_REQUEST {
        return all;
    }
    let holding = |token: usize| {
        let clause = parse.clauses.iter().position(|it| it.tokens.end > token)?;
        Some(parse.sentence_of(clause))
    };
    let polite = parse.find(all.clone(), Role::POLITE);
    let timed = stated.phrases.first().map(|it| it.start);
    // A story has verbs and times too, and Chinese does not mark them as the teller's own.
    let asks = if parse.clauses.iter().any(|it| it.is_chinese) {
        polite.or(timed)
    } else {
        let mut verbs = reading.actions.iter().map(|it| it.verb);
        let look = verbs.find(|&it| parse.is(it, Role::READS | Role::ADDRESSES));
        [polite, timed, look].into_iter().flatten().min()
    };
    let opening = holding(0).filter(|it| !is_story(parse, it.clone()));
    (opening.or_else(|| holding(asks?))).unwrap_or(all)
}

/// Whether the person speaks of themselves, or says nothing yet.
fn is_story(parse: &Parse<'_>, mut sentence: Range<usize>) -> bool {
    parse.any(sentence.clone(), Role::MINE | Role::SUBJECT | Role::AUX)
        || !sentence.any(|it| parse.is_content(it))
}
