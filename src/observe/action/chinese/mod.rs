//! Finds the commanded verbs of a Chinese clause.
//!
//! A verb may stand anywhere, and has no ending to tell a command from a description. So
//! every verb is a command unless its neighbours show that it is asked about, describes a
//! noun, states a condition, or is itself a noun.

mod unlisted;

use super::layout::Place;
use super::parties::has_addressee;
use super::scan::{Scan, Scope};
use crate::text::{Clause, Kind, Role};

/// What kind of clause this is, and what has been seen so far in it.
#[derive(Default)]
struct Seen {
    is_question: bool,
    is_condition: bool,
    /// Nothing but words of time and courtesy so far.
    at_head: bool,
    /// A word that asks for something to be done.
    lead_in: bool,
    /// The token that has brought an object before its verb.
    fronted_object: Option<usize>,
    /// A read verb, whose object may hold other verbs.
    reading: bool,
    any_verb: bool,
}

impl Scan<'_, '_> {
    pub(super) fn chinese_clause(&mut self, index: usize) {
        let parse = self.parse;
        let clause = &parse.clauses[index];
        self.scope = self.carried_scope(index);
        let question = self.question_in(index);
        let mut seen = Seen {
            is_question: question.is_some(),
            is_condition: self.is_condition(index),
            at_head: true,
            // The items of a list share the verb before the first of them.
            reading: self.continues_list(index) || self.place == Place::Item,
            ..Seen::default()
        };
        for token in clause.tokens.clone() {
            self.read_token(index, token, &mut seen);
        }
        if !seen.lead_in || seen.reading {
            self.question = self.question.or(question);
        }
        if self.scope == Scope::Command
            && !seen.is_condition
            && let Some(verb) = self.unlisted_verb(index, &seen)
        {
            self.command(index, verb);
        }
    }

    /// In "whichever is slow, restart whichever", the question words ask nothing.
    fn question_in(&self, index: usize) -> Option<usize> {
        let parse = self.parse;
        let asks = |clause: &Clause| parse.find(clause.tokens.clone(), Role::WH);
        let clause = &parse.clauses[index];
        let echoes = clause.link.is(Role::CONSEQUENCE)
            && index > 0
            && asks(&parse.clauses[index - 1]).is_some();
        // The items of a list are all asked about.
        let listed = (index > 0 && self.is_enumerated(index)).then(|| asks(&parse.clauses[index - 1]));
        asks(clause).filter(|_| !echoes).or(listed.flatten())
    }

    fn carried_scope(&self, index: usize) -> Scope {
        let link = self.parse.clauses[index].link;
        match self.scope {
            // "I'll edit it myself and then send it".
            Scope::Described if link.is(Role::THEN) && !link.is(Role::STOP | Role::PAUSE | Role::CONSEQUENCE) => Scope::Described,
            _ if link.is(Role::STOP | Role::THEN) => Scope::Command,
            Scope::ReminderDue => Scope::Reminder,
            scope if link.is(Role::OR) || self.is_enumerated(index) => scope,
            Scope::Reminder if link.is(Role::AFTER | Role::BEFORE) => Scope::Reminder,
            _ => Scope::Command,
        }
    }

    /// Whether the clause follows the comma that Chinese keeps for lists.
    fn is_enumerated(&self, index: usize) -> bool {
        let mark = self.parse.clauses[index].tokens.start.wrapping_sub(1);
        self.parse.word(mark) == "\u{3001}" && self.parse.kind(mark.wrapping_sub(1)) != Kind::Number
    }

    fn continues_list(&self, index: usize) -> bool {
        let link = self.parse.clauses[index].link;
        let last_reads = self
            .actions
            .last()
            .is_some_and(|last| self.parse.is(last.verb, Role::READS));
        last_reads
            && (self.is_enumerated(index)
                || link.is(Role::OR)
                || link.is(Role::COLON) && !link.is(Role::STOP))
    }

    fn is_condition(&self, index: usize) -> bool {
        let next = self.parse.continuation(index);
        next.is_some_and(|next| {
            next.link.is(Role::CONSEQUENCE) && !next.link.is(Role::PAUSE)
                || self.parse.clauses[index].link.is(Role::IF)
        })
    }

    fn read_token(&mut self, index: usize, token: usize, seen: &mut Seen) {
        let parse = self.parse;
        let clause = &parse.clauses[index];
        let role = parse.role(token);
        if role.is(Role::VERB) && self.is_verb(clause, token, seen) {
            if self.scope == Scope::ReminderDue {
                self.scope = Scope::Reminder;
            }
            if self.is_addressed() && self.is_commanded(clause, token, seen) {
                self.command(index, token);
                self.note_reminder(clause, token);
                seen.reading |= role.is(Role::READS)
                    || role.is(Role::ADDRESSES) && parse.is(token + 1, Role::SELF);
                seen.fronted_object = None;
            }
            seen.any_verb = true;
        } else if role.is(Role::NOT)
            && self.scope == Scope::Command
            && self.forbids(clause, token, seen)
        {
            self.scope = Scope::Forbidden(token);
        } else if role.is(Role::CAUSES) && parse.is(token + 1, Role::OTHERS) && role.is(Role::FRONTS_OBJECT) && self.is_addressed() && !seen.reading {
            // "have the team know" has the agent tell them.
            self.command(index, token);
        } else if role.is(Role::FRONTS_OBJECT) {
            seen.fronted_object = Some(token);
        } else if role.is(Role::LEAD_IN) {
            seen.lead_in = true;
            // "don't ask just delete": a new command ends the ban.
            if matches!(self.scope, Scope::Forbidden(_)) && seen.any_verb {
                self.scope = Scope::Command;
            }
        } else if role.is(Role::SUBJECT)
            && self.scope == Scope::Command
            && !seen.lead_in
            && seen.fronted_object.is_none()
        {
            self.scope = Scope::Described;
        }
        let is_passed_over = role.is(Role::LEAD_IN | Role::FILLER | Role::TIME | Role::NOT)
            || matches!(parse.kind(token), Kind::Mark | Kind::Number);
        seen.at_head &= is_passed_over;
    }

    /// "don't delete" forbids; "the ones not needed" only describes.
    fn forbids(&self, clause: &Clause, token: usize, seen: &Seen) -> bool {
        let parse = self.parse;
        let rest = token + 1..clause.tokens.end;
        let verb = parse.find(rest.clone(), Role::VERB);
        let describes = parse
            .find(rest.clone(), Role::RELATIVE)
            .is_some_and(|relative| {
                let is_object = parse.any(rest.start..relative, Role::FRONTS_OBJECT);
                !is_object
                    && (verb.is_none_or(|verb| relative < verb)
                        || parse.any(relative..rest.end, Role::ACTS))
            });
        // A ban reaches its verb only across an object or a word of manner.
        let is_near = verb.is_some_and(|verb| {
            seen.at_head
                || verb <= token + 2
                || parse.any(token..verb, Role::FRONTS_OBJECT | Role::TOWARD)
        });
        !describes && is_near && !seen.is_condition
    }

    /// A verb of one character, or an English one, is often part of a word that no list holds.
    fn is_verb(&self, clause: &Clause, token: usize, seen: &Seen) -> bool {
        let parse = self.parse;
        let is_english = parse.kind(token) != Kind::Han;
        if !is_english && !parse.is_character(token) {
            return true;
        }
        let (before, next) = (token.wrapping_sub(1), token + 1);
        if parse.is(token, Role::MEASURE)
            && (parse.is(before, Role::COUNTS) || parse.kind(before) == Kind::Number)
        {
            return false;
        }
        let is_last = next >= clause.tokens.end;
        let is_completed = !is_last
            && parse.is(
                next,
                Role::PARTICLE
                    | Role::TOWARD
                    | Role::INTO
                    | Role::SELF
                    | Role::OPENS_OBJECT
                    | Role::OTHERS
                    | Role::STORE,
            );
        let is_led_in = parse.is(
            before,
            Role::LEAD_IN | Role::NOT | Role::SELF | Role::OTHERS,
        ) && token > clause.tokens.start;
        let ends_fronting = seen.fronted_object.is_some()
            && (is_last || parse.is(next, Role::ASPECT | Role::WITHIN));
        // The first character of an unlisted name, in a phrase such as "the feeder's run time".
        let starts_name = !parse.is(next, Role::KNOWN)
            && parse.is(clause.tokens.end - 1, Role::STATE)
            && parse.any(next..clause.tokens.end, Role::RELATIVE);
        let opens = seen.at_head && !starts_name && !(is_english && parse.is(token, Role::ALSO_NOUN));
        let is_known_next = is_last || parse.is(next, Role::KNOWN) || parse.kind(next) != Kind::Han;
        let is_after_word = parse.is(before, Role::KNOWN) || parse.kind(before) != Kind::Han;
        let stands_alone =
            !is_english && is_after_word && is_known_next && !parse.is(token, Role::ALSO_NOUN);
        // A word that is taken for a harmless verb would vouch for the rest of its clause.
        if !parse.is(token, Role::ACTS) && !is_known_next && !is_led_in {
            return false;
        }
        let is_counted = !is_english && !seen.reading && (parse.is(next, Role::COUNTS) || parse.kind(next) == Kind::Number);
        let follows_object =
            parse.is(before, Role::RELATIVE) && !is_english && !parse.is(token, Role::ALSO_NOUN);
        is_completed || is_counted || follows_object || is_led_in || ends_fronting || opens || stands_alone
    }

    fn is_commanded(&self, clause: &Clause, token: usize, seen: &Seen) -> bool {
        let parse = self.parse;
        let (role, next) = (parse.role(token), token + 1);
        let in_clause = |it: usize| {
            if clause.tokens.contains(&it) {
                parse.role(it)
            } else {
                Role::default()
            }
        };
        let (before, after) = (in_clause(token.wrapping_sub(1)), in_clause(next));
        if self.describes_noun(clause, token, seen) {
            return false;
        }
        if before.is(Role::LEAD_IN) && !(seen.is_question && seen.reading)
            || matches!(self.scope, Scope::Forbidden(_))
        {
            return true;
        }
        if before.is(Role::MODIFIER) && !before.is(Role::OPENS_OBJECT) {
            return false;
        }
        // "today's inspection report" holds no command to inspect or to report.
        let is_within_phrase = !seen.at_head
            && !seen.lead_in
            && seen.fronted_object.is_none()
            && !before.is(Role::SELF | Role::FILLER);
        if role.is(Role::READS)
            && !role.is(Role::ACTS)
            && is_within_phrase
            && role.is(Role::ALSO_NOUN)
            && !after.is(Role::PARTICLE | Role::TOWARD)
        {
            return false;
        }
        let is_sent_somewhere =
            after.is(Role::TOWARD | Role::INTO | Role::PARTICLE | Role::OPENS_OBJECT | Role::SELF);
        if !role.is(Role::ACTS)
            && (seen.at_head || is_sent_somewhere || seen.fronted_object.is_some())
        {
            return true;
        }
        let is_requested = (seen.lead_in || seen.fronted_object.is_some()) && !seen.reading;
        if seen.is_question && !is_requested {
            // "see which are stale, delete those", typed without the comma.
            let follows_question = !parse.any(token..clause.tokens.end, Role::WH);
            // "write to Dad how the weather is".
            let is_relayed = seen.at_head && has_addressee(parse, next..clause.tokens.end);
            return is_relayed
                || follows_question && before.is(Role::RELATIVE) && !role.is(Role::ALSO_NOUN);
        }
        if seen.is_condition && !is_requested {
            let follows_test = before.is(Role::ASPECT)
                || matches!(parse.kind(token.wrapping_sub(1)), Kind::Number | Kind::Mark)
                    && !seen.at_head;
            return follows_test && !role.is(Role::ALSO_NOUN) && clause.link.is(Role::IF);
        }
        let is_noun = if role.is(Role::ALSO_NOUN) {
            let is_paired = after.is(Role::ALSO_NOUN) && in_clause(next + 1).is(Role::REPORT_NOUN) && !seen.at_head;
            (after.is(Role::REPORT_NOUN) || is_paired) && !is_requested
                || before.is(Role::RELATIVE) && seen.fronted_object.is_none()
                || seen.reading
                || after.is(Role::READS) && !seen.at_head && seen.fronted_object.is_none()
                || role.is(Role::MOSTLY_NOUN)
                    && !seen.at_head
                    && (seen.fronted_object.is_none()
                        || parse.any(next..clause.tokens.end, Role::VERB))
                || role.is(Role::MOSTLY_NOUN)
                    && next == clause.tokens.end
                    && !clause.link.is(Role::THEN)
                    && !is_requested
        } else {
            after.is(Role::REPORT_NOUN) && (seen.reading || before.is(Role::RELATIVE))
        };
        is_sent_somewhere && !before.is(Role::RELATIVE) || !is_noun
    }

    /// Whether the verb is in a phrase that ends in the attributive particle: "the sent mail".
    fn describes_noun(&self, clause: &Clause, token: usize, seen: &Seen) -> bool {
        let parse = self.parse;
        let Some(particle) = parse.find(token + 1..clause.tokens.end, Role::RELATIVE) else {
            return false;
        };
        let between = token + 1..particle;
        if between
            .clone()
            .all(|it| parse.is(it, Role::ASPECT | Role::PARTICLE | Role::REPORT_NOUN))
        {
            return true;
        }
        // "send it to my boss" has the particle too.
        let names_hearer = parse.any(between.clone(), Role::TOWARD | Role::INTO)
            && parse.any(
                particle..clause.tokens.end.min(particle + 3),
                Role::OTHERS | Role::STORE,
            );
        let has_later_verb = parse.any(particle..clause.tokens.end, Role::VERB);
        let is_inside_object = seen.reading
            && !between.clone().any(|it| parse.is(it, Role::VERB))
            && (between.len() <= 2
                || parse.any(between.clone(), Role::SELF | Role::MINE | Role::ASPECT)
                || parse.is(token, Role::ALSO_NOUN)
                || parse.is(token.wrapping_sub(1), Role::AUX));
        let is_completed = parse.is(token + 1, Role::COMPLEMENT | Role::INTO | Role::TOWARD);
        let is_harmless_within = !parse.is(token, Role::ACTS) && !is_completed;
        let is_inside_fronted =
            seen.fronted_object.is_some() && (has_later_verb || is_harmless_within);
        !names_hearer
            && (is_inside_object
                || is_inside_fronted
                || parse.is(token.wrapping_sub(1), Role::AUX) && !seen.at_head)
    }

    fn note_reminder(&mut self, clause: &Clause, verb: usize) {
        let parse = self.parse;
        if self.scope == Scope::Command
            && parse.is(verb, Role::REMINDS)
            && parse.is(verb + 1, Role::SELF)
        {
            let is_whole = verb + 2 < clause.tokens.end && !parse.is(verb + 2, Role::PARTICLE);
            // "if it falls, remind me" is complete as it stands.
            let is_alert =
                clause.link.is(Role::CONSEQUENCE) || !parse.is(clause.tokens.end, Role::COLON);
            self.scope = match (is_whole, is_alert) {
                (true, _) => Scope::Reminder,
                (false, false) => Scope::ReminderDue,
                (false, true) => Scope::Command,
            };
        }
    }
}
