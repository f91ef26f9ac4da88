//! Finds the commanded verbs of an English clause.
//!
//! A command stands at the head of its clause, once "please" and words of time are passed
//! over. People also leave out commas, so a verb further in counts when its neighbours
//! show that it is neither a noun nor somebody else's doing. Doubt counts as a command.

mod head;
mod inner;
mod unlisted;

use super::scan::{Scan, Scope};
use crate::text::{Clause, Form, Kind, Role};

/// What has been seen so far in one clause.
#[derive(Default)]
struct Seen {
    /// The clause is a condition, whose first verb belongs to its own subject.
    is_condition: bool,
    /// That verb has gone by, so another may open the main clause.
    finite_verb: bool,
    /// A form of "be" with no "did" or "will": the clause has had its verb.
    copula: bool,
    modal: bool,
    /// "have", "want": a participle may follow that is really a command.
    causative: bool,
    /// "please", "then": whatever comes next is meant as a verb.
    lead_in: bool,
}

impl Scan<'_, '_> {
    pub(super) fn english_clause(&mut self, index: usize) {
        let parse = self.parse;
        let clause = &parse.clauses[index];
        self.scope = self.inherited_scope(index);
        let mut seen = Seen {
            is_condition: clause.link.is(Role::IF | Role::AFTER),
            lead_in: clause.link.is(Role::THEN) && !clause.link.is(Role::IF | Role::AFTER),
            ..Seen::default()
        };
        let mut at_head = !seen.is_condition;
        for token in clause.tokens.clone() {
            if parse.is(token, Role::LEAD_IN) && (at_head || self.resumes_commands(token)) {
                (at_head, seen.lead_in, seen.is_condition) = (true, true, false);
                if matches!(self.scope, Scope::Described | Scope::ReminderDue) {
                    self.scope = Scope::Command;
                }
            } else if at_head {
                at_head = self.head(index, token, &mut seen);
            } else {
                self.further_in(index, token, &mut seen);
            }
            seen.copula |= parse.is(token, Role::AUX);
            seen.modal |= parse.is(token, Role::MODAL);
        }
        if seen.is_condition && self.scope == Scope::Command {
            self.scope = Scope::Described;
        }
    }

    /// The scope that carries over from the clause before.
    fn inherited_scope(&self, index: usize) -> Scope {
        let parse = self.parse;
        let link = parse.clauses[index].link;
        if link.is(Role::STOP | Role::THEN) {
            return Scope::Command;
        }
        // "delete, move or rename": verbs that share one object share their scope.
        let last = parse.clauses[index - 1].tokens.end - 1;
        let shares_object = parse.is(last, Role::VERB) && parse.form(last) == Form::Plain;
        let is_bare_and = link.is(Role::AND) && !link.is(Role::PAUSE);
        let carries = match self.scope {
            Scope::Command => false,
            Scope::Forbidden(_) => {
                link.is(Role::OR)
                    || (!link.is(Role::AND | Role::COLON) && self.list_ends_in_or(index))
            }
            Scope::ReminderDue if !link.is(Role::AND | Role::IF) => return Scope::Reminder,
            Scope::ReminderDue => false,
            Scope::Reminder => is_bare_and || link.is(Role::OR | Role::BEFORE),
            Scope::Described => {
                let is_infinitive = parse.is(
                    last.wrapping_sub(1),
                    Role::TOWARD | Role::SUBJECT | Role::AUX,
                );
                // "what to sow and prune".
                let asks_what = parse.is(last.wrapping_sub(2), Role::WH)
                    && parse.is(last.wrapping_sub(1), Role::TOWARD)
                    && !parse.is(last, Role::KNOWN);
                // "when the certificates for shop and api expire".
                let first = parse.clauses[index].tokens.start;
                let joins_nouns = parse.kind(first) == Kind::Name && parse.kind(last) == Kind::Name;
                // "what I have to sign, pay or pack".
                let is_bare_verb = parse.clauses[index].tokens.len() == 1
                    && !link.is(Role::AND)
                    && self.list_ends_in_or(index);
                (link.is(Role::OR) && !link.is(Role::PAUSE))
                    || (is_bare_verb && shares_object)
                    || (is_bare_and && joins_nouns)
                    || link.is(Role::BEFORE)
                    || (is_bare_and && is_infinitive && (shares_object || asks_what))
            }
        };
        if carries { self.scope } else { Scope::Command }
    }

    /// Whether the commas from this clause on lead to an "or".
    fn list_ends_in_or(&self, index: usize) -> bool {
        const LONGEST_LIST: usize = 12;
        let parse = self.parse;
        let breaks = Role::STOP | Role::AND | Role::THEN | Role::OR | Role::IF | Role::COLON;
        let mut rest = parse.clauses[index + 1..].iter().take(LONGEST_LIST);
        let end = rest.find(|clause| clause.link.is(breaks));
        !parse.is(
            parse.clauses[index].tokens.start,
            Role::LEAD_IN | Role::FILLER,
        ) && end.is_some_and(|clause| clause.link.is(Role::OR))
    }

    /// Whether a lead-in in the middle of a clause opens a command: "it's full please wipe it".
    fn resumes_commands(&self, token: usize) -> bool {
        let parse = self.parse;
        let next = token + 1;
        // "tell me what I need to buy" only reports a need.
        let is_reported = self.scope != Scope::Command && parse.is(token, Role::SUBJECT);
        // "I never remember to open it".
        let is_denied = self.scope == Scope::Described && parse.is(token - 1, Role::NOT);
        let is_governed = parse.is(
            token - 1,
            Role::WH | Role::RELATIVE | Role::SUBJECT | Role::AUX,
        );
        !(is_reported || is_denied || is_governed || self.scope == Scope::Reminder)
            && (parse.is(next, Role::LEAD_IN | Role::NOT)
                || parse.is(next, Role::VERB)
                    && matches!(parse.form(next), Form::Plain | Form::Ing))
    }

    /// Whether an object opens right after the verb: "post the", "post it", not "post this week".
    fn has_object(&self, clause: &Clause, verb: usize) -> bool {
        let (parse, next) = (self.parse, verb + 1);
        let is_time = parse.is(next, Role::TIME) && !parse.is(next, Role::MODIFIER)
            || parse.is(next + 1, Role::TIME)
                && parse.form(next + 1) != Form::Possessive
                && !parse.any(
                    next + 2..clause.tokens.end.min(next + 4),
                    Role::TOPIC | Role::REPORT_NOUN,
                )
                && parse.is(next, Role::MODIFIER)
                && (parse.is(next, Role::POINTS | Role::TIME) || next + 2 == clause.tokens.end)
                && !parse.is(next + 1, Role::ONES);
        let is_dated = parse.is(next, Role::TIME) && parse.form(next) == Form::Possessive;
        next < clause.tokens.end
            && (is_dated || parse.is(next, Role::OPENS_OBJECT | Role::SELF) && !is_time)
    }

    fn commanded(&mut self, index: usize, verb: usize) {
        let parse = self.parse;
        // "change nothing", "contact nobody".
        if self.scope == Scope::Command
            && parse.is(verb + 1, Role::NONE)
            && !parse.is(verb + 2, Role::TOWARD)
        {
            self.scope = Scope::Forbidden(verb + 1);
        }
        self.command(index, verb);
        let is_for_self =
            parse.is(verb + 1, Role::SELF | Role::TOWARD) || parse.kind(verb + 1) == Kind::Mark;
        if self.scope == Scope::Command && parse.is(verb, Role::REMINDS) && is_for_self {
            self.scope = Scope::ReminderDue;
        } else if self.scope == Scope::Command
            && parse.is(verb, Role::ADDRESSES)
            && parse.is(verb + 1, Role::SELF)
            && (verb + 2..parse.clauses[index].tokens.end)
                .find(|&it| self.opens_reminder(it) || !parse.is_about_time(it))
                .is_some_and(|it| self.opens_reminder(it))
        {
            self.scope = Scope::Reminder;
        }
    }

    fn describe(&mut self) {
        if matches!(self.scope, Scope::Command | Scope::ReminderDue) {
            self.scope = Scope::Described;
        }
    }
}
