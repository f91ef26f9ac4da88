//! Reads the rest of an English clause, where a verb is a command only by its neighbours.

use super::Seen;
use crate::observe::action::parties::has_addressee;
use crate::observe::action::scan::{Scan, Scope};
use crate::text::{Clause, Form, Kind, Role};

impl Scan<'_, '_> {
    /// Reads a token past the head of its clause.
    pub(super) fn further_in(&mut self, index: usize, token: usize, seen: &mut Seen) {
        let parse = self.parse;
        let clause = &parse.clauses[index];
        let (role, before) = (parse.role(token), parse.role(token.wrapping_sub(1)));
        let form = parse.form(token);
        if self.scope == Scope::ReminderDue && self.opens_reminder(token) {
            self.scope = Scope::Reminder;
        } else if role.is(Role::WITHOUT | Role::NOT)
            && parse.is(token + 1, Role::VERB)
            && self.scope == Scope::Command
            && !seen.is_condition
        {
            self.scope = Scope::Forbidden(token);
        } else if self.opens_description(token) && !seen.is_condition && !seen.causative {
            self.describe();
        } else if self.scope == Scope::Described
            && (self.runs_on(clause, token, seen) || self.is_demand(index, token, seen))
        {
            self.scope = Scope::Command;
            self.commanded(index, token);
        } else if self.is_addressed()
            && (self.is_unlisted_participle(clause, token, seen)
                || self.ends_condition(clause, token, seen))
        {
            self.command(index, token);
        } else if role.is(Role::VERB) && self.is_addressed() {
            let is_commanded = match form {
                // "should be set": some participles look like their verbs.
                Form::Plain
                    if before.is(Role::MUST_BE) || before.is(Role::AUX) && seen.causative =>
                {
                    role.is(Role::ACTS) && !role.is(Role::MODIFIER | Role::MOSTLY_NOUN)
                }
                Form::Plain => self.is_verb_further_in(clause, token, seen),
                Form::Ed => !role.is(Role::READS) && self.is_passive_command(clause, token, seen),
                Form::Ing => {
                    let is_wanted = before.is(Role::CAUSES) && self.has_object(clause, token);
                    // "by reposting it".
                    let is_means = before.is(Role::MEANS) && self.has_object(clause, token);
                    role.is(Role::ACTS)
                        && (is_wanted || is_means || before.is(Role::MUST_BE) && !seen.is_condition)
                }
                // "the finished table replaces the one in the wiki".
                Form::S => {
                    role.is(Role::ACTS)
                        && !role.is(Role::ALSO_NOUN)
                        && !seen.is_condition
                        && !self.has_command(index)
                        && self.has_object(clause, token)
                        && parse.any(token..clause.tokens.end, Role::STORE)
                }
                Form::Possessive => false,
            };
            if is_commanded {
                self.commanded(index, token);
                *seen = Seen {
                    causative: role.is(Role::CAUSES),
                    ..Seen::default()
                };
            }
        }
        let is_verb_form = matches!(form, Form::S | Form::Ed)
            && !before.is(Role::MODIFIER)
            && token > clause.tokens.start;
        seen.finite_verb |= role.is(Role::AUX)
            || is_verb_form
            || matches!(parse.kind(token), Kind::Mark | Kind::Number);
        seen.causative &= !role.is(Role::SELF | Role::WH);
    }

    /// "which", "that", "we"; but not the "that" of "that file".
    fn opens_description(&self, token: usize) -> bool {
        let parse = self.parse;
        let has_own_verb = parse.is(token + 1, Role::VERB | Role::AUX);
        parse.is(token, Role::WH | Role::RELATIVE | Role::SUBJECT)
            && (has_own_verb || !parse.is(token, Role::OPENS_OBJECT))
    }

    /// "I'd like the partitions backfilled".
    fn is_unlisted_participle(&self, clause: &Clause, token: usize, seen: &Seen) -> bool {
        let parse = self.parse;
        !parse.is(token, Role::KNOWN)
            && parse.kind(token) == Kind::Word
            && parse.word(token).ends_with("ed")
            && !parse.is(token.wrapping_sub(1), Role::AUX)
            && self.is_passive_command(clause, token, seen)
    }

    /// Whether an unlisted verb follows its condition with no comma: "if it is icy grit the path".
    fn ends_condition(&self, clause: &Clause, token: usize, seen: &Seen) -> bool {
        let parse = self.parse;
        seen.is_condition
            && seen.finite_verb
            && clause.link.is(Role::STOP | Role::AND | Role::PAUSE)
            && parse.word(clause.tokens.end) != ","
            && !parse.is(token, Role::KNOWN)
            && !parse.is(
                token - 1,
                Role::MODIFIER | Role::PREPOSITION | Role::AUX | Role::NOT,
            )
            && self.is_unknown_verb(clause, token, seen)
    }

    /// Whether a command follows a statement with no comma: "when it is low reorder the usual".
    fn runs_on(&self, clause: &Clause, token: usize, seen: &Seen) -> bool {
        let parse = self.parse;
        let governors =
            Role::TOWARD | Role::SUBJECT | Role::AUX | Role::NOT | Role::WH | Role::RELATIVE;
        seen.copula
            && !seen.modal
            && parse.is(token, Role::ACTS)
            && parse.form(token) == Form::Plain
            && !parse.is(token - 1, governors | Role::OPENS_OBJECT)
            && self.has_object(clause, token)
    }

    /// Whether a participle is wanted done, in what began like a question: "any host that is down
    /// should be rebooted", "could my inbox be cleaned up".
    fn is_demand(&self, index: usize, token: usize, seen: &Seen) -> bool {
        let parse = self.parse;
        let first = parse.clauses[index].tokens.start;
        let is_rule = parse.is(first, Role::OPENS_OBJECT)
            && parse.is(token - 1, Role::MUST_BE)
            && !parse.is(token.wrapping_sub(2), Role::RELATIVE)
            && !self.ends_in_question(index);
        let is_polite = seen.modal && seen.causative && parse.is(token - 1, Role::AUX);
        parse.is(token, Role::ACTS)
            && parse.form(token) == Form::Ed
            && !self.has_command(index)
            && (is_rule || is_polite)
    }

    /// "remind me to", "remind me that".
    pub(super) fn opens_reminder(&self, token: usize) -> bool {
        let parse = self.parse;
        let is_clock = parse.is(token + 1, Role::TIME) && !parse.is(token + 1, Role::VERB)
            || parse.kind(token + 1) == Kind::Number;
        parse.is(token, Role::TOWARD | Role::RELATIVE) && !is_clock
    }

    fn is_verb_further_in(&self, clause: &Clause, token: usize, seen: &Seen) -> bool {
        let parse = self.parse;
        let (role, before) = (parse.role(token), parse.role(token.wrapping_sub(1)));
        let has_object = self.has_object(clause, token);
        let is_capitalised = |it: usize| {
            parse
                .text
                .quote_of(it..it + 1)
                .starts_with(char::is_uppercase)
        };
        // In the middle of a clause, a capital marks a name: "on Trade Me".
        let is_name = matches!(
            parse.text.quote_of(token..token + 1).as_bytes(),
            [b'A'..=b'Z', b'a'..=b'z', ..]
        ) && (before.is(Role::PREPOSITION)
            || token > clause.tokens.start + 1 && !has_object && is_capitalised(token - 1));
        if token == clause.tokens.start || is_name {
            return false;
        }
        if before.is(Role::TOWARD) {
            return has_object
                && role.is(Role::ACTS)
                && !seen.is_condition
                && !parse.is(token.wrapping_sub(2), Role::TAKES_INFINITIVE);
        }
        let is_pronoun_object =
            before.is(Role::OPENS_OBJECT) && !before.is(Role::MODIFIER) && seen.finite_verb;
        let is_governed = before.is(Role::MODIFIER | Role::AUX | Role::NOT | Role::SUBJECT)
            && !is_pronoun_object
            && !(has_object && before.is(Role::MODIFIER) && !before.is(Role::OPENS_OBJECT))
            || before.is(Role::PREPOSITION) && !before.is(Role::PARTICLE) && !has_object;
        if is_governed {
            return false;
        }
        let is_last = token + 1 >= clause.tokens.end;
        if seen.is_condition {
            // A condition that opens its sentence and meets no comma must hold the command too.
            let opens_sentence = clause
                .link
                .is(Role::STOP | Role::AND | Role::PAUSE | Role::THEN);
            let is_surely_verb =
                has_object || !role.is(Role::ALSO_NOUN) && role.is(Role::ACTS | Role::ADDRESSES);
            let is_maybe_verb = !is_last
                && !role.is(Role::MOSTLY_NOUN | Role::READS)
                && !parse.is(token + 1, Role::REPORT_NOUN | Role::AUX | Role::PREPOSITION);
            let has_main_clause = parse.word(clause.tokens.end) == ",";
            return seen.finite_verb && is_surely_verb
                || opens_sentence && !has_main_clause && (is_surely_verb || is_maybe_verb);
        }
        has_object && (role.is(Role::ACTS | Role::ADDRESSES) || parse.is(token + 1, Role::SELF))
            || role.is(Role::ACTS)
                && !role.is(Role::ALSO_NOUN)
                && !parse.is(token + 1, Role::REPORT_NOUN)
            || role.is(Role::ACTS)
                && !role.is(Role::MOSTLY_NOUN)
                && has_addressee(parse, token + 1..clause.tokens.end.min(token + 4))
    }

    /// "should be deleted", "I want it deleted"; not "the files deleted yesterday".
    fn is_passive_command(&self, clause: &Clause, token: usize, seen: &Seen) -> bool {
        let parse = self.parse;
        let before =
            (clause.tokens.start..token).rfind(|&it| !parse.is(it, Role::FILLER | Role::LEAD_IN));
        let before = before.map(|it| parse.role(it)).unwrap_or_default();
        let describes_noun = before.is(Role::MODIFIER | Role::CAUSES | Role::PREPOSITION)
            || token + 1 < clause.tokens.end
                && (parse.is_content(token + 1)
                    || parse.is(token + 1, Role::REPORT_NOUN | Role::MOSTLY_NOUN));
        let is_history = parse.any(token + 1..clause.tokens.end.min(token + 4), Role::PAST_TIME);
        // "make sure it completed" only looks; "make sure it is locked" may have to lock it.
        let only_looks = !before.is(Role::AUX)
            && self
                .actions
                .last()
                .is_some_and(|it| parse.is(it.verb, Role::READS));
        !seen.is_condition
            && (before.is(Role::MUST_BE)
                || seen.causative && !describes_noun && !is_history && !only_looks)
    }
}
