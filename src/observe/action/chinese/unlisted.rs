//! Finds the verbs that no list holds, by the shape of their clause.

use std::ops::Range;

use super::Seen;
use crate::observe::action::scan::Scan;
use crate::text::{Kind, Parse, Role};

impl Scan<'_, '_> {
    /// Where the clause's shape says that a verb must be, although none was found there.
    pub(super) fn unlisted_verb(&self, index: usize, seen: &Seen) -> Option<usize> {
        let (parse, clause) = (self.parse, &self.parse.clauses[index]);
        let mut unlisted = clause.tokens.clone().filter(|&it| is_unlisted(parse, it));
        if let Some(fronting) = seen.fronted_object {
            return unlisted
                .rfind(|&it| it > fronting)
                .filter(|_| !self.object_runs_on(index));
        }
        // A ban covers its verb, listed or not.
        let is_ban = parse.is(clause.tokens.start, Role::NOT)
            && parse.is(clause.tokens.start + 1, Role::POLITE | Role::LEAD_IN)
            && !parse.any(clause.tokens.clone(), Role::RELATIVE);
        if is_ban || seen.is_question {
            return None;
        }
        let mut after_command = predicate(parse, clause.tokens.clone())
            .filter(|&it| self.actions.last().is_none_or(|last| it > last.verb + 1));
        let completed = after_command.find(|&it| has_complement(parse, it, clause.tokens.end));
        if completed.is_some() || self.has_command(index) {
            return completed;
        }
        if self.actions.is_empty()
            && let Some(verb) = unlisted.find(|&it| has_counted_object(parse, it))
        {
            return Some(verb);
        }
        let is_consequence =
            clause.link.is(Role::CONSEQUENCE) && !parse.any(clause.tokens.clone(), Role::RELATIVE);
        let is_led_in = |token: usize| {
            // After a command, "I want to go fishing" only gives the reason for it.
            let lead_in = if self.actions.is_empty() {
                Role::LEAD_IN
            } else {
                Role::POLITE
            };
            let before = parse.role(token.wrapping_sub(1));
            let is_urged = before.is(Role::LEAD_IN) && before.is(Role::ADVERB);
            token > clause.tokens.start
                && (before.is(lead_in) && !seen.any_verb || is_urged)
                && !before.is(Role::FILLER)
        };
        let could_be_verb = |&token: &usize| {
            parse.is_content(token) && !parse.is(token, Role::TOPIC | Role::REPORT_NOUN)
                || parse.is(token, Role::ACTS)
        };
        let mut candidates = clause.tokens.clone().filter(could_be_verb);
        candidates.find(|&it| {
            is_led_in(it)
                || is_consequence
                    && ((clause.tokens.start..it).all(|it| is_passed_over(parse, it))
                        || !seen.any_verb && parse.is(it - 1, Role::ADVERB | Role::STORE))
        })
    }

    /// A long object may run on over commas before its verb comes.
    fn object_runs_on(&self, index: usize) -> bool {
        let (parse, end) = (self.parse, self.parse.clauses[index].tokens.end);
        parse.continuation(index).is_some_and(|next| {
            !next.link.is(Role::THEN)
                && !parse.any(next.tokens.clone(), Role::FRONTS_OBJECT | Role::LEAD_IN)
                && !parse.any(end.saturating_sub(3)..end, Role::PARTICLE | Role::ASPECT)
        })
    }
}

fn is_unlisted(parse: &Parse<'_>, token: usize) -> bool {
    (!parse.is(token, Role::KNOWN)
        || parse.is(token, Role::ALSO_NOUN) && !parse.is(token, Role::VERB))
        && !parse.text.tokens()[token].quoted
        && matches!(parse.kind(token), Kind::Han | Kind::Word)
}

/// What follows the last attributive particle: the head noun, and then any verb.
fn predicate(parse: &Parse<'_>, clause: Range<usize>) -> Range<usize> {
    let particle = clause.clone().rfind(|&it| parse.is(it, Role::RELATIVE));
    particle.map_or(clause.start, |it| it + 1)..clause.end
}

/// Whether a result or a direction follows the token, as only follows a verb.
fn has_complement(parse: &Parse<'_>, token: usize, end: usize) -> bool {
    let could_be_verb = is_unlisted(parse, token) || parse.is(token, Role::ACTS);
    let ends_clause = (token + 2..end).all(|it| parse.is(it, Role::FILLER));
    let is_urged = parse.is(token.wrapping_sub(1), Role::ADVERB)
        || parse.is(token.wrapping_sub(2), Role::ADVERB);
    could_be_verb
        && token + 1 < end
        && (parse.is(token + 1, Role::COMPLEMENT)
            || is_urged && ends_clause && parse.is(token + 1, Role::PARTICLE | Role::ASPECT))
}

/// A lone character before "one" and its measure word is a verb, and that is its object.
fn has_counted_object(parse: &Parse<'_>, token: usize) -> bool {
    parse.is(token + 1, Role::OPENS_OBJECT)
        && parse.kind(token + 1) == Kind::Han
        && (token == 0 || !is_unlisted(parse, token - 1))
}

fn is_passed_over(parse: &Parse<'_>, token: usize) -> bool {
    parse.is(token, Role::FILLER | Role::COUNTS) || parse.kind(token) == Kind::Number
}
