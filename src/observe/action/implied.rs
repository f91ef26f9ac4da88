//! Finds what a request commands without a commanding verb.

use std::ops::Range;

use super::scan::{Scan, Scope};
use super::{Action, parties};
use crate::text::{Form, Kind, Parse, Role};

impl Scan<'_, '_> {
    /// A clause with no verb still commands when it names a hearer, a place or a device's state:
    /// "weekly numbers to the client", "the totals go in the sheet", "lights off".
    pub(super) fn implied_command(&mut self, index: usize) {
        let parse = self.parse;
        let tokens = parse.clauses[index].tokens.clone();
        if self.has_command(index) {
            return;
        }
        if let Some(verb) = self.becomes_of(index) {
            return self.add(index, verb, None);
        }
        if parse.any(tokens.clone(), Role::WH) {
            return self.standing_order(index);
        }
        let mut main = tokens
            .clone()
            .take_while(|&it| !parse.is(it, Role::RELATIVE | Role::SUBJECT | Role::NOT));
        let goes = main.find(|&it| {
            parse.is(it, Role::GOES)
                && !parse.any(it + 1..tokens.end.min(it + 3), Role::ANSWER | Role::SELF)
        });
        if let Some(token) = goes.filter(|_| {
            !parse.clauses[index]
                .link
                .is(Role::IF | Role::BEFORE | Role::AFTER)
        }) {
            return self.add(index, token, None);
        }
        if let Some(token) = self.owed_to_others(index) {
            return self.add(index, token, None);
        }
        if self.scope != Scope::Command {
            return;
        }
        let is_described =
            |token: usize| matches!(parse.form(token.wrapping_sub(1)), Form::Ed | Form::Ing);
        let names_hearer = |token: usize| {
            let is_arrow = token == tokens.start
                && matches!(parse.word(token.wrapping_sub(1)), ">" | "\u{2192}");
            let is_toward =
                parse.is(token, Role::TOWARD) && !is_described(token) && self.actions.is_empty();
            let noun = token + usize::from(!is_arrow)..tokens.end.min(token + 4);
            let is_kept = is_arrow
                && self.actions.is_empty()
                && parse.is(token, Role::STORE | Role::OPENS_OBJECT);
            self.question.is_none()
                && (is_kept || (is_arrow || is_toward) && parties::person(parse, noun).is_some())
        };
        let names_place = |token: usize| {
            let is_into = parse.is(token, Role::INTO)
                && parse.kind(token) == Kind::Word
                && !is_described(token);
            let is_output = token == tokens.start
                && parse.is(token.wrapping_sub(2), Role::OUTPUT)
                && parse.is(token - 1, Role::COLON)
                && parties::is_path(parse, token);
            let is_named = parse.is(token + 1, Role::STORE)
                || parse.is(token + 2, Role::STORE)
                || parties::is_path(parse, token + 1);
            is_output || is_into && (is_named || !self.has_looked())
        };
        let names_state = |token: usize| {
            let is_toward = parse.is(token + 1, Role::TOWARD | Role::INTO);
            let state = token + 1 + usize::from(is_toward);
            let is_switched = parse.is(state, Role::PARTICLE) && !parse.is_content(state + 1);
            let is_set = is_toward || is_switched || parse.kind(state) == Kind::Number;
            // "irrigator on at ten".
            let is_timed = token == tokens.start
                && parse.is(state, Role::SWITCH)
                && parse.is(state + 1, Role::PREPOSITION | Role::TIME)
                && !parse.is(state + 1, Role::MODIFIER)
                && (parse.is(state + 1, Role::PREPOSITION)
                    || parse.kind(state + 2) == Kind::Number);
            state < tokens.end
                && self.question.is_none()
                && (parse.is(token, Role::DEVICE) && is_set || is_timed)
        };
        // "late payers get a reminder".
        let names_gift = |token: usize| {
            token > tokens.start + 1
                && self.question.is_none()
                && parse.is(token - 1, Role::RECEIVES)
                && parse.is(token, Role::OPENS_OBJECT)
        };
        if let Some(token) = tokens
            .clone()
            .find(|&it| names_hearer(it) || names_place(it) || names_state(it) || names_gift(it))
        {
            self.add(index, token, None);
        }
    }

    /// "Anyone who is late gets a warning" opens like a question, and lays down a rule.
    fn standing_order(&mut self, index: usize) {
        let parse = self.parse;
        let tokens = parse.clauses[index].tokens.clone();
        let opens_with_any =
            parse.is(tokens.start, Role::WH) && parse.is(tokens.start, Role::OPENS_OBJECT);
        let is_main_verb = |&it: &usize| {
            let is_given = parse.is(it, Role::RECEIVES)
                && parse.word(it).ends_with('s')
                && parse.is(it + 1, Role::OPENS_OBJECT);
            (is_given || parse.is(it, Role::GOES | Role::SHOULD))
                && !parse.is(it - 1, Role::RELATIVE | Role::WH | Role::SUBJECT)
                && !parse.any(it + 1..tokens.end.min(it + 3), Role::ANSWER | Role::SELF)
        };
        if opens_with_any
            && !parse.clauses[index].link.is(Role::IF)
            && parse.word(tokens.end) != "?"
            && let Some(verb) = (tokens.start + 1..tokens.end).find(is_main_verb)
        {
            self.add(index, verb, None);
        }
    }

    /// A request that opens with a condition goes on to command something, even if no verb was found.
    pub(super) fn unlisted_consequence(&mut self) {
        let parse = self.parse;
        let (Some(first), Some(last)) = (parse.clauses.first(), parse.clauses.last()) else {
            return;
        };
        let opens_with_when = parse.is(first.tokens.start, Role::WHEN)
            && !parse.is(first.tokens.start + 1, Role::AUX);
        let asks = parse.any(first.tokens.start + 1..last.tokens.end, Role::WH)
            || parse.word(last.tokens.end) == "?";
        let heads_with_verb = parse.is(first.tokens.start, Role::ACTS) && last.link.is(Role::IF);
        if self.actions.is_empty()
            && !asks
            && (opens_with_when || first.link.is(Role::IF) || heads_with_verb)
        {
            let verb = last.tokens.clone().rfind(|&it| parse.is(it, Role::ACTS));
            self.scope = Scope::Command;
            self.add(
                parse.clauses.len() - 1,
                verb.unwrap_or(last.tokens.end - 1),
                None,
            );
        }
    }

    /// "she should get the times by text".
    fn owed_to_others(&self, index: usize) -> Option<usize> {
        let parse = self.parse;
        let tokens = parse.clauses[index].tokens.clone();
        let should = parse.find(tokens.clone(), Role::SHOULD)?;
        let is_given = parse.is(should, Role::ACTS) || parse.is(should + 1, Role::RECEIVES);
        let is_reply = parse.any(
            tokens.start..should,
            Role::MINE | Role::ANSWER | Role::TEMPLATE,
        );
        Some(should).filter(|_| is_given && !is_reply)
    }

    /// A clause that says what becomes of things: "the others get released", "it rolls over to May".
    fn becomes_of(&self, index: usize) -> Option<usize> {
        let (parse, clause) = (self.parse, &self.parse.clauses[index]);
        let Range { start, end } = clause.tokens;
        let asks = parse.is(start, Role::WH | Role::AUX) && !parse.is(start, Role::OPENS_OBJECT)
            || parse.word(end) == "?";
        if asks || clause.is_chinese || clause.link.is(Role::IF | Role::AFTER | Role::BEFORE) {
            return None;
        }
        let follows_look = self.has_looked_before(start);
        (start + 1..end).find_map(|it| {
            let opens_description = Role::RELATIVE | Role::WH | Role::SUBJECT | Role::AUX;
            let is_main = !parse.is(it - 1, opens_description | Role::TOWARD)
                || it == start + 1 && parse.is(start, Role::OPENS_OBJECT);
            let is_done = is_participle(parse, it + 1);
            let is_moved = parse.word(it).ends_with('s')
                && parse.is(it + 1, Role::PARTICLE)
                && parse.is(it + 2, Role::TOWARD | Role::INTO)
                && !parse.is(it, Role::TOPIC | Role::REPORT_NOUN);
            let is_passive = parse.is(it, Role::RECEIVES | Role::SHOULD)
                || follows_look
                    && it == start + 1
                    && parse.is(start, Role::POINTS)
                    && parse.is(it, Role::AUX);
            // "my out-of-office should be on".
            let is_switched =
                parse.is(it, Role::SHOULD) && parse.is(it + 1, Role::SWITCH) && it + 2 == end;
            let verb = (is_passive && is_done || is_switched).then_some(it + 1);
            // "whoever is late gets a warning".
            let receives_thing = parse.is(it, Role::RECEIVES)
                && (parse.is(it + 1, Role::MODIFIER) || parse.kind(it + 1) == Kind::Number);
            let is_given = (parse.is(it, Role::GOES) || receives_thing)
                && !parse.any(start..it, Role::MINE | Role::ANSWER)
                && !parse.any(it + 1..end.min(it + 4), Role::ANSWER | Role::SELF);
            verb.or((follows_look && (is_moved || is_given)).then_some(it))
                .filter(|_| is_main)
        })
    }

    /// A request that neither looks nor asks, and says what is done or should be, wants it done:
    /// "late meetings get cancelled".
    pub(super) fn described_outcome(&mut self) {
        let parse = self.parse;
        if self.question.is_some() || !self.actions.iter().all(Action::is_forbidden) {
            return;
        }
        let is_main = |&it: &usize| {
            let is_passive = parse.is(it, Role::AUX | Role::RECEIVES)
                && !parse.is(it, Role::MODAL)
                && is_participle(parse, it + 1);
            let is_needed = parse.is(it, Role::MUST_BE) && parse.word(it + 1).ends_with("ing");
            let opens_description = Role::RELATIVE | Role::WH | Role::SUBJECT | Role::AUX;
            (is_passive || is_needed || parse.is(it, Role::SHOULD | Role::GOES | Role::MOVES))
                && !parse.any(it.saturating_sub(2)..it, opens_description)
        };
        let mut clauses = parse.clauses.iter().enumerate();
        let found = clauses.find_map(|(index, it)| Some((index, it.tokens.clone().find(is_main)?)));
        if let Some((index, token)) = found {
            self.scope = Scope::Command;
            let verb = Some(token + 1).filter(|&it| parse.is(it, Role::ACTS));
            self.add(index, verb.unwrap_or(token), None);
        }
    }
}

/// The "cancelled" of "get cancelled".
fn is_participle(parse: &Parse<'_>, token: usize) -> bool {
    parse.is(token, Role::ACTS) && parse.form(token) == Form::Ed
}
