//! Finds the commanded verbs of a Chinese clause.
//!
//! A verb may stand anywhere, and has no ending to tell a command from a description. So
//! every verb is a command unless its neighbours show that it is asked about, describes a
//! noun, states a condition, or is itself a noun.

mod unlisted;
mod verb;

use super::layout::Place;
use super::scan::{Scan, Scope};
use crate::text::{Clause, Kind, Role};
use verb::Verb;

/// The most items of a list that share one question or one noun.
const LONGEST_LIST: usize = 8;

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
    /// Where the list that the clause is an item of ends; otherwise the clause's own end.
    list_end: usize,
    /// Whether it is such an item.
    is_listed: bool,
    /// The item before it is a noun.
    follows_noun: bool,
}

impl Scan<'_, '_> {
    pub(super) fn chinese_clause(&mut self, index: usize) {
        let parse = self.parse;
        let clause = &parse.clauses[index];
        self.scope = self.carried_scope(index);
        let (first, last) = self.list_around(index);
        let list = parse.clauses[first].tokens.start..parse.clauses[last].tokens.end;
        let question = parse
            .find(list.clone(), Role::WH)
            .filter(|_| !self.echoes_question(index));
        let mut seen = Seen {
            is_question: question.is_some(),
            is_condition: self.is_condition(index),
            // An item of a list stands where the first of them does.
            at_head: first == index || self.has_command(index - 1),
            list_end: list.end,
            is_listed: first != last,
            follows_noun: first != index && !self.has_command(index - 1),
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

    /// The first and last clauses of the list that the clause at `index` is an item of.
    fn list_around(&self, index: usize) -> (usize, usize) {
        let clauses = &self.parse.clauses;
        let is_item = |&it: &usize| {
            let link = clauses[it].link;
            self.is_enumerated(it) || link.is(Role::OR) && !link.is(Role::PAUSE | Role::STOP)
        };
        let before = (1..=index)
            .rev()
            .take(LONGEST_LIST)
            .take_while(is_item)
            .count();
        let after = (index + 1..clauses.len())
            .take(LONGEST_LIST)
            .take_while(is_item)
            .count();
        (index - before, index + after)
    }

    /// In "whichever is slow, restart whichever", the second question word asks nothing.
    fn echoes_question(&self, index: usize) -> bool {
        let clauses = &self.parse.clauses;
        index > 0
            && clauses[index].link.is(Role::CONSEQUENCE)
            && self.parse.any(clauses[index - 1].tokens.clone(), Role::WH)
    }

    fn carried_scope(&self, index: usize) -> Scope {
        let link = self.parse.clauses[index].link;
        match self.scope {
            // "I'll edit it myself and then send it".
            Scope::Described
                if link.is(Role::THEN)
                    && !link.is(Role::STOP | Role::PAUSE | Role::CONSEQUENCE)
                    && !self
                        .parse
                        .is(self.parse.clauses[index - 1].tokens.end - 1, Role::YOU) =>
            {
                Scope::Described
            }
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
                || self
                    .parse
                    .is(self.parse.clauses[index].tokens.end - 1, Role::WHEN)
                || self.parse.clauses[index].link.is(Role::IF)
        })
    }

    fn read_token(&mut self, index: usize, token: usize, seen: &mut Seen) {
        let parse = self.parse;
        let clause = &parse.clauses[index];
        let role = parse.role(token);
        let verb = Verb::at(parse, clause, token, seen);
        if role.is(Role::VERB) && verb.is_word() {
            if self.scope == Scope::ReminderDue {
                self.scope = Scope::Reminder;
            }
            if self.is_addressed() && verb.is_commanded(matches!(self.scope, Scope::Forbidden(_))) {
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
        } else if role.is(Role::CAUSES)
            && parse.is(token + 1, Role::OTHERS)
            && role.is(Role::FRONTS_OBJECT)
            && self.is_addressed()
            && !seen.reading
        {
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
        } else if (role.is(Role::SUBJECT) || self.is_own_doing(token, seen))
            && self.scope == Scope::Command
            && !seen.lead_in
            && seen.fronted_object.is_none()
        {
            self.scope = Scope::Described;
        }
        let is_passed_over = role.is(Role::LEAD_IN | Role::FILLER | Role::TIME | Role::NOT)
            || role.is(Role::MEASURE | Role::COUNTS)
                && parse.is(token.wrapping_sub(1), Role::TIME | Role::COUNTS)
            || matches!(parse.kind(token), Kind::Mark | Kind::Number);
        seen.at_head &= is_passed_over;
    }

    /// "I still have to edit it": the person is the doer.
    fn is_own_doing(&self, token: usize, seen: &Seen) -> bool {
        seen.at_head
            && self.parse.is(token, Role::MINE)
            && self
                .parse
                .is(token + 1, Role::FILLER | Role::VERB | Role::PARTICLE)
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
