//! Reads the head of an English clause, where a command usually stands.

use super::Seen;
use crate::observe::action::parties::{has_addressee, is_path};
use crate::observe::action::scan::{Scan, Scope};
use crate::text::{Clause, Form, Kind, Role};

/// How many tokens after a verb the place may come that it moves something to.
const GOAL_REACH: usize = 4;

impl Scan<'_, '_> {
    /// Reads a token at the head of a clause. Returns whether the head is still to come.
    pub(super) fn head(&mut self, index: usize, token: usize, seen: &mut Seen) -> bool {
        let parse = self.parse;
        let clause = &parse.clauses[index];
        let (role, next) = (parse.role(token), token + 1);
        seen.causative |= role.is(Role::CAUSES);
        if role.is(Role::NOT | Role::WITHOUT) {
            if self.is_addressed() {
                self.scope = Scope::Forbidden(token);
            }
            return true;
        }
        // "keep deleting", "start sending".
        if role.is(Role::CAUSES)
            && parse.is(next, Role::VERB)
            && parse.form(next) == Form::Ing
            && !role.is(Role::AUX | Role::SUBJECT)
        {
            seen.lead_in = true;
            return true;
        }
        let has_next = next < clause.tokens.end;
        let opens_time = role.is(Role::PREPOSITION | Role::MODIFIER)
            && (parse.is(next, Role::TIME) || parse.kind(next) == Kind::Number);
        // The "end" of "month-end".
        let is_joined = parse.word(token) == "-"
            && parse.is(token.wrapping_sub(1), Role::TIME)
            && token > clause.tokens.start;
        if is_joined && parse.is(next, Role::ALSO_NOUN) {
            return false;
        }
        let is_passed_over = role.is(Role::FILLER | Role::TIME)
            || matches!(parse.kind(token), Kind::Mark | Kind::Number);
        if opens_time || (is_passed_over && !role.is(Role::WH | Role::VERB)) {
            return true;
        }
        // "have it sent" commands; "have I paid" asks.
        let is_causative = role.is(Role::CAUSES) && !parse.is(next, Role::SUBJECT | Role::MODIFIER)
            || role.is(Role::CAUSES)
                && parse.is(next, Role::OPENS_OBJECT)
                && !self.ends_in_question(index);
        let is_unlisted = !parse.is(next, Role::KNOWN) && !parse.word(next).ends_with('s');
        let names_doer =
            parse.is(next, Role::OTHERS) || is_unlisted && parse.kind(next) == Kind::Word;
        if is_causative
            && role.is(Role::AUX)
            && !role.is(Role::MODAL)
            && (names_doer || self.has_looked() && parse.is(next, Role::OPENS_OBJECT))
            && !self.ends_in_question(index)
        {
            // "have Sam look at it" asks for Sam to be told.
            self.command(index, token);
        } else if role.is(Role::MODAL)
            && role.is(Role::ACTS)
            && clause.link.is(Role::AND | Role::THEN)
            && (parse.is(next, Role::MODIFIER) && !parse.is(next, Role::POINTS)
                || parse.is(next, Role::OBJECT_PRONOUN) && next + 1 == clause.tokens.end)
            && !self.actions.is_empty()
            && !self.ends_in_question(index)
        {
            // "and do the claim" goes on commanding, where "do the trains run" asks.
            self.command(index, token);
        } else if role.is(Role::WH | Role::MODAL) || role.is(Role::AUX) && !is_causative {
            self.question.get_or_insert(token);
            self.describe();
        } else if role.is(Role::RELATIVE)
            || role.is(Role::SUBJECT) && !role.is(Role::CAUSES | Role::OPENS_OBJECT)
        {
            self.describe();
        } else if !self.is_addressed() {
        } else if role.is(Role::VERB) {
            if self.is_verb_at_head(clause, token, seen) {
                self.commanded(index, token);
            }
        } else if has_next && self.is_unknown_verb(clause, token, seen)
            || self.is_script(token)
                && (!has_next || parse.word(token).starts_with(['.', '~', '/']))
        {
            self.command(index, token);
        }
        false
    }

    pub(super) fn ends_in_question(&self, index: usize) -> bool {
        self.parse.word(self.parse.sentence_of(index).end) == "?"
    }

    fn is_script(&self, token: usize) -> bool {
        let word = self.parse.word(token);
        let is_runnable = [".sh", ".py", ".rb", ".ps1", ".bat"]
            .iter()
            .any(|it| word.ends_with(it));
        self.parse.kind(token) == Kind::Name && (is_runnable || word.starts_with("./"))
    }

    fn is_verb_at_head(&self, clause: &Clause, token: usize, seen: &Seen) -> bool {
        let parse = self.parse;
        let (role, next) = (parse.role(token), token + 1);
        let is_last = next >= clause.tokens.end
            || parse.kind(next) == Kind::Mark && next + 1 >= clause.tokens.end;
        let has_object = self.has_object(clause, token);
        match parse.form(token) {
            // "open questions".
            Form::Plain if !seen.lead_in && self.describes_plural(clause, token) => false,
            // "open and unsubscribe rates", where nothing has been commanded.
            Form::Plain
                if clause.link.is(Role::AND)
                    && self.actions.is_empty()
                    && !seen.lead_in
                    && !role.is(Role::MOSTLY_VERB)
                    && parse.is(next, Role::FIGURES) =>
            {
                false
            }
            // "Silence is fine".
            Form::Plain
                if parse.is(next, Role::AUX)
                    && !parse.is(next, Role::MODAL | Role::CAUSES)
                    && !seen.lead_in =>
            {
                false
            }
            Form::Plain if !role.is(Role::ALSO_NOUN) || has_object || seen.lead_in => true,
            Form::Plain if is_last => {
                !role.is(Role::MOSTLY_NOUN | Role::MODIFIER) && !clause.link.is(Role::COLON)
            }
            Form::Plain => {
                let rest = next..clause.tokens.end;
                let has_head_noun = match role.is(Role::MOSTLY_VERB) {
                    true => parse.is(next, Role::STATE),
                    false => parse.any(next..rest.end.min(next + 2), Role::REPORT_NOUN),
                };
                // "order more checks" has a description, and so an object.
                let is_compound = (!parse.is(next, Role::MODIFIER) || parse.is(next, Role::VERB))
                    && has_head_noun
                    || parse.is(next, Role::AUX)
                    || parse.is(next, Role::VERB)
                        && parse.form(next) == Form::Ed
                        && !(role.is(Role::MOSTLY_VERB) && self.question.is_some())
                        && !(next + 1 < rest.end && parse.word(next + 1).ends_with('s'));
                // "ship main to staging", "save as notes.md".
                let has_goal = role.is(Role::ACTS)
                    && !role.is(Role::RARELY_VERB)
                    && !is_compound
                    && rest.clone().take(GOAL_REACH).any(|it| {
                        is_path(parse, it)
                            || it > next
                                && parse.is(it, Role::TOWARD | Role::INTO)
                                && !parse.is(it + 1, Role::VERB | Role::TIME | Role::SELF)
                                && parse.kind(it + 1) != Kind::Number
                    });
                let is_object = parse.is(next, Role::OTHERS | Role::MODIFIER | Role::PARTICLE)
                    || parse.kind(next) != Kind::Word
                    // "page Luis".
                    || role.is(Role::ADDRESSES)
                        && !self.actions.is_empty()
                        && next + 1 == rest.end
                        && !parse.is(next, Role::KNOWN);
                let is_next_step =
                    !self.actions.is_empty() && clause.link.is(Role::AND | Role::THEN);
                let is_noun = is_compound
                    || role.is(Role::RARELY_VERB)
                        && !is_object
                        && !is_next_step
                        && !parse.is(next + 1, Role::OPENS_OBJECT)
                    || parse.is(next, Role::PREPOSITION)
                        && !parse.is(next, Role::TOWARD | Role::INTO)
                        && (role.is(Role::MOSTLY_NOUN)
                            || !parse.is(next, Role::WITHIN) && !role.is(Role::TAKES_PREPOSITION))
                    || role.is(Role::MOSTLY_NOUN)
                        && parse.is(
                            next,
                            Role::TIME | Role::MODIFIER | Role::RELATIVE | Role::SUBJECT,
                        )
                        && !parse.any(next + 1..rest.end, Role::TOPIC | Role::OTHERS);
                !is_noun || has_goal || has_addressee(parse, rest)
            }
            // A job may describe itself: "Checks the disk and deletes old logs".
            Form::S => {
                let last = self.actions.last();
                let goes_on = last.is_some_and(|last| parse.form(last.verb) == Form::S);
                let has_bare_object = !is_last && !parse.is(next, Role::PREPOSITION | Role::AUX);
                has_object
                    && !role.is(Role::MOSTLY_NOUN)
                    && !parse.is(next, Role::RELATIVE)
                    && (goes_on || last.is_none())
                    || has_bare_object && !role.is(Role::ALSO_NOUN) && goes_on
            }
            Form::Ing => has_object || seen.lead_in || clause.link.is(Role::BEFORE),
            Form::Ed | Form::Possessive => false,
        }
    }

    /// "open PagerDuty incidents", but not "open tickets for each of them".
    fn describes_plural(&self, clause: &Clause, token: usize) -> bool {
        let parse = self.parse;
        let rest = token + 1..clause.tokens.end;
        let mut nouns = rest
            .clone()
            .take(3)
            .take_while(|&it| parse.is_content(it) || parse.is(it, Role::ALSO_NOUN));
        parse.is(token, Role::MODIFIER)
            && nouns.any(|it| parse.word(it).ends_with('s'))
            && !parse.any(rest, Role::EACH)
    }
}
