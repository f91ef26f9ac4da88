//! Finds the verbs that no list holds, by the shape of their clause.
//!
//! No vocabulary has every verb, so a clause is taken for a noun phrase only if it looks like one.

use std::ops::Range;

use super::Seen;
use crate::observe::action::Action;
use crate::observe::action::scan::Scan;
use crate::text::{Kind, Parse, Role};

/// The most tokens of an unlisted noun at the end of a phrase.
const LONGEST_NOUN: usize = 3;
/// The most tokens of a request that is typed in one breath.
const SHORT_REQUEST: usize = 48;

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
        if is_ban {
            return None;
        } else if let Some(verb) = self.passed_over_verb(index) {
            return Some(verb);
        } else if seen.is_question {
            return None;
        }
        let mut after_command = predicate(parse, clause.tokens.clone())
            .filter(|&it| self.actions.last().is_none_or(|last| it > last.verb + 1));
        let completed = after_command.find(|&it| has_complement(parse, it, clause.tokens.end));
        if completed.is_some() || self.has_command(index) {
            return completed;
        }
        let mut words = clause.tokens.clone();
        if self.actions.is_empty()
            && let Some(verb) = unlisted.find(|&it| has_counted_object(parse, it))
        {
            return Some(verb);
        } else if let Some(verb) = words.find(|&it| self.is_later_step(index, it)) {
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
        let found = candidates.find(|&it| {
            is_led_in(it)
                || is_consequence
                    && ((clause.tokens.start..it).all(|it| is_passed_over(parse, it))
                        || !seen.any_verb && parse.is(it - 1, Role::ADVERB | Role::STORE))
        });
        found.or_else(|| self.afterthought(index))
    }

    /// A listed verb that was taken for a noun, although a result, an amount or a direction follows it.
    fn passed_over_verb(&self, index: usize) -> Option<usize> {
        if self.actions.is_empty() {
            return None;
        }
        let (parse, tokens) = (self.parse, self.parse.clauses[index].tokens.clone());
        let is_urged = |it: usize| parse.any(tokens.start..it, Role::ADVERB | Role::FRONTS_OBJECT);
        let mut tail = predicate(parse, tokens.clone());
        tail.find(|&it| {
            let is_completed = parse.is(it + 1, Role::COMPLEMENT | Role::PARTICLE)
                || parse.is(it + 1, Role::ASPECT) && is_urged(it)
                || parse.is(it.wrapping_sub(1), Role::RELATIVE)
                    && parse.is(it + 1, Role::TIME | Role::COUNTS);
            parse.is(it, Role::ACTS)
                && parse.kind(it) == Kind::Han
                && is_completed
                && it + 1 < tokens.end
                && !parse.any(it..tokens.end, Role::WH | Role::REPORT_NOUN)
                && !parse.any(tokens.start..it, Role::AUX | Role::SUBJECT | Role::NOT)
                && !self.actions.iter().any(|action| action.verb == it)
        })
    }

    /// Once a request has looked or asked, a clause with an adverb, a place or a hearer has a verb,
    /// and so has whatever follows a condition.
    fn afterthought(&self, index: usize) -> Option<usize> {
        let (parse, clause) = (self.parse, &self.parse.clauses[index]);
        let tokens = clause.tokens.clone();
        let follows_look = self.has_looked_before(tokens.start);
        let is_remark = parse.any(
            tokens.clone(),
            Role::SELF | Role::MINE | Role::SUBJECT | Role::NOT | Role::CHAT,
        );
        // A long prompt describes its subject at length, with the same small words.
        let is_short = parse.text.tokens().len() <= SHORT_REQUEST;
        let tail = predicate(parse, tokens.clone());
        let is_marker = |it: usize| {
            parse.is(it, Role::ADVERB | Role::WITHIN | Role::INTO)
                && !parse.is(it + 1, Role::TIME | Role::COUNTS)
                && parse.kind(it + 1) != Kind::Number
                || parse.is(it, Role::TOWARD) && parse.is(it + 1, Role::OTHERS)
                // "redeem half of those that are up".
                || parse.is(it, Role::ACTS) && parse.is(it + 1, Role::COUNTS | Role::OPENS_OBJECT)
        };
        let has_verb = clause.link.is(Role::CONSEQUENCE)
            && !tokens.clone().all(|it| is_passed_over(parse, it))
            || follows_look && is_short && (tail.clone().any(is_marker) || is_marker(tokens.start));
        // "for the delivered orders, ..." has its verb still to come.
        let names_hearer = parse.is(tokens.start, Role::TOWARD)
            && !parse.is(
                tokens.start + 1,
                Role::COUNTS | Role::OPENS_OBJECT | Role::ANSWER,
            )
            && parse.any(tail.clone(), Role::ACTS);
        let has_verb = has_verb || names_hearer;
        let ends_in_noun = parse.is(tokens.end - 1, Role::STATE | Role::ANSWER | Role::RELATIVE)
            || parse.is(tokens.end - 1, Role::LOCATIVE) && !parse.any(tokens.clone(), Role::INTO);
        (has_verb && !is_remark && !ends_in_noun).then(|| {
            tail.clone()
                .rfind(|&it| is_unlisted(parse, it))
                .unwrap_or(tokens.end - 1)
        })
    }

    /// Whether a token of a clause with no known verb stands where only a verb could.
    fn is_later_step(&self, index: usize, token: usize) -> bool {
        let (parse, tokens) = (self.parse, &self.parse.clauses[index].tokens);
        let could_be_verb = is_unlisted(parse, token) || parse.is(token, Role::ACTS);
        let is_urged = token > tokens.start && parse.is(token - 1, Role::ADVERB);
        let has_object = parse.is(token + 1, Role::OPENS_OBJECT)
            && (token + 2 < tokens.end || parse.is(token.wrapping_sub(1), Role::SELF))
            || parse.is(token + 1, Role::BRIEFLY);
        let has_goal = parse.is(token + 1, Role::INTO)
            && token <= tokens.start + 1
            && !self.actions.is_empty()
            || parse.is(token + 1, Role::TOWARD) && parse.is(token + 2, Role::OTHERS);
        could_be_verb
            && parse.kind(token) == Kind::Han
            && !parse.is(tokens.start, Role::MINE)
            && !parse.any(tokens.start..token, Role::SUBJECT)
            && (parse.is(token + 1, Role::BRIEFLY) || !parse.any(token..tokens.end, Role::RELATIVE))
            && (is_urged && token + 2 >= tokens.end || has_object || has_goal)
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

    /// A request with no verb and no question is a read only if it is made of noun phrases.
    pub(in crate::observe::action) fn unlisted_chinese_command(&mut self) {
        let parse = self.parse;
        if !self.actions.iter().all(Action::is_forbidden)
            || parse.any(0..parse.text.tokens().len(), Role::WH)
        {
            return;
        }
        let is_handed_over = is_for_self(parse, 0..parse.text.tokens().len());
        let mut clauses = parse.clauses.iter().enumerate().rev();
        let found = clauses.find_map(|(index, clause)| {
            let is_request = clause.is_chinese
                && !parse.any(clause.tokens.clone(), Role::CHAT)
                && !self.actions.iter().any(|it| it.clause == index);
            let verb =
                is_request.then(|| misfit(parse, clause.tokens.clone(), is_handed_over))??;
            Some((index, verb))
        });
        if let Some((index, verb)) = found {
            self.scope = Default::default();
            self.command(index, verb);
        }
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

/// "Give me one…": what follows is a thing, and further clauses only describe it.
fn is_for_self(parse: &Parse<'_>, mut tokens: Range<usize>) -> bool {
    tokens.any(|it| {
        parse.is(it, Role::TOWARD)
            && parse.is(it + 1, Role::SELF)
            && parse.is(it + 2, Role::COUNTS | Role::OPENS_OBJECT)
    })
}

/// The token that keeps a clause from being a noun phrase.
fn misfit(parse: &Parse<'_>, clause: Range<usize>, is_handed_over: bool) -> Option<usize> {
    let tail = predicate(parse, clause.clone());
    let is_word = |&it: &usize| parse.kind(it) != Kind::Mark && !parse.is(it, Role::FILLER);
    let last = tail.clone().rfind(is_word)?;
    let marker = (tail.start..last).find(|&it| {
        parse.is(it, Role::ADVERB | Role::WITHIN | Role::NOT)
            || parse.is(it, Role::TOWARD) && !parse.is(it + 1, Role::SELF)
    });
    let ends_in_noun = parse.is(
        last,
        Role::TOPIC | Role::REPORT_NOUN | Role::TIME | Role::ANSWER | Role::NOUN_ENDING,
    ) || parse.kind(last) != Kind::Han;
    let is_counted = is_handed_over
        || parse.any(tail.clone(), Role::COUNTS | Role::OPENS_OBJECT) && tail.start == clause.start;
    let is_short_noun = tail.start > clause.start && tail.len() <= LONGEST_NOUN;
    let has_goal = !parse.is(last, Role::TOPIC) && parse.any(tail.clone(), Role::INTO);
    let is_errand = parse.any(clause.clone(), Role::POLITE) && !ends_in_noun;
    let is_noun_phrase = !is_errand
        && (ends_in_noun || is_counted || is_short_noun)
        && !has_goal
        && !parse.is(last, Role::ASPECT);
    (marker.is_some() || !is_noun_phrase).then(|| {
        tail.clone()
            .rfind(|&it| is_unlisted(parse, it) || parse.is(it, Role::ACTS))
            .unwrap_or(last)
    })
}
