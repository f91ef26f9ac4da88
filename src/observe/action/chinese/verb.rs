//! Decides whether one listed word is a verb where it stands, and whether it is commanded.

use std::ops::Range;

use super::Seen;
use crate::observe::action::parties::has_addressee;
use crate::text::{Clause, Kind, Parse, Role};

/// A word of a verb list, among its neighbours in its clause.
pub(super) struct Verb<'v> {
    parse: &'v Parse<'v>,
    clause: &'v Clause,
    seen: &'v Seen,
    token: usize,
    role: Role,
    before: Role,
    after: Role,
}

impl<'v> Verb<'v> {
    pub fn at(parse: &'v Parse<'v>, clause: &'v Clause, token: usize, seen: &'v Seen) -> Self {
        let role_of = |it: usize| {
            if clause.tokens.contains(&it) {
                parse.role(it)
            } else {
                Role::default()
            }
        };
        let (role, before, after) = (
            role_of(token),
            role_of(token.wrapping_sub(1)),
            role_of(token + 1),
        );
        Self {
            parse,
            clause,
            seen,
            token,
            role,
            before,
            after,
        }
    }

    fn rest(&self) -> Range<usize> {
        self.token + 1..self.clause.tokens.end
    }

    /// A verb of one character, or an English one, is often part of a word that no list holds.
    pub fn is_word(&self) -> bool {
        let Self {
            parse,
            seen,
            token,
            role,
            before,
            after,
            ..
        } = *self;
        let is_english = parse.kind(token) != Kind::Han;
        if !is_english && !parse.is_character(token) {
            return true;
        }
        let (previous, next) = (token.wrapping_sub(1), token + 1);
        let is_number = |it: usize| parse.is(it, Role::COUNTS) || parse.kind(it) == Kind::Number;
        let is_edge = |it: usize| parse.is(it, Role::KNOWN) || parse.kind(it) != Kind::Han;
        let is_led_in =
            before.is(Role::LEAD_IN | Role::ADVERB | Role::NOT | Role::SELF | Role::OTHERS);
        // A word that is taken for a harmless verb would vouch for the rest of its clause.
        if role.is(Role::MEASURE) && is_number(previous)
            || !role.is(Role::ACTS) && !is_edge(next) && !is_led_in
        {
            return false;
        }
        let completes =
            Role::PARTICLE | Role::TOWARD | Role::INTO | Role::SELF | Role::OPENS_OBJECT;
        let ends_fronting = seen.fronted_object.is_some()
            && (self.rest().is_empty() || after.is(Role::ASPECT | Role::WITHIN));
        let is_done_with = after.is(Role::ASPECT) && self.rest().len() == 1;
        if is_led_in
            || ends_fronting
            || is_done_with
            || after.is(completes | Role::OTHERS | Role::STORE)
        {
            return true;
        }
        if is_english {
            return seen.at_head && !role.is(Role::ALSO_NOUN);
        }
        // The first character of an unlisted name, as in "the feeder's running time".
        let starts_name = !is_edge(next)
            && parse.is(self.clause.tokens.end - 1, Role::STATE)
            && parse.any(self.rest(), Role::RELATIVE);
        let stands_apart = before.is(Role::RELATIVE) || is_edge(previous) && is_edge(next);
        seen.at_head && !starts_name
            || is_number(next) && !seen.reading
            || stands_apart && !role.is(Role::ALSO_NOUN)
    }

    pub fn is_commanded(&self, is_forbidden: bool) -> bool {
        let Self {
            parse,
            seen,
            role,
            before,
            after,
            ..
        } = *self;
        // "the trading, I'll do myself".
        let is_left_to_person = after.is(Role::SUBJECT)
            && self
                .rest()
                .all(|it| parse.is(it, Role::SUBJECT | Role::FILLER));
        if is_left_to_person || self.describes_noun() || self.is_listed_figure() {
            return false;
        }
        let is_brief = role.is(Role::ACTS) && after.is(Role::BRIEFLY);
        if is_forbidden
            || is_brief
            || before.is(Role::LEAD_IN) && !(seen.is_question && seen.reading)
        {
            return true;
        }
        if before.is(Role::MODIFIER) && !before.is(Role::OPENS_OBJECT) {
            return false;
        }
        let is_sent =
            after.is(Role::TOWARD | Role::INTO | Role::PARTICLE | Role::OPENS_OBJECT | Role::SELF)
                || role.is(Role::ADDRESSES)
                    && after.is(Role::OTHERS)
                    && !parse.any(self.rest(), Role::RELATIVE | Role::STATE);
        let is_requested = (seen.lead_in || seen.fronted_object.is_some()) && !seen.reading;
        if !role.is(Role::ACTS) && (seen.at_head || is_sent || seen.fronted_object.is_some()) {
            true
        } else if seen.is_question && !is_requested {
            self.is_commanded_in_question()
        } else if seen.is_condition && !is_requested {
            // "if it passes 80% restart it" has no word to end its condition.
            let follows_figure = matches!(
                parse.kind(self.token.wrapping_sub(1)),
                Kind::Number | Kind::Mark
            ) && !seen.at_head;
            (before.is(Role::ASPECT) || follows_figure)
                && !role.is(Role::ALSO_NOUN)
                && self.clause.link.is(Role::IF)
        } else {
            is_sent && !before.is(Role::RELATIVE) || !self.is_noun(is_requested)
        }
    }

    /// "likes, saves and shares count": the items of a list share the noun after the last of them.
    fn is_listed_figure(&self) -> bool {
        let (parse, seen) = (self.parse, self.seen);
        seen.is_listed
            && !seen.lead_in
            && seen.fronted_object.is_none()
            && parse.is(seen.list_end - 1, Role::STATE | Role::FIGURES)
            && self
                .rest()
                .all(|it| parse.is(it, Role::STATE | Role::FIGURES))
    }

    /// "see which are stale, delete those" without its comma, or "write to Dad how the weather is".
    fn is_commanded_in_question(&self) -> bool {
        let follows_question = !self.parse.any(self.rest(), Role::WH) && !self.seen.is_listed;
        follows_question && self.before.is(Role::RELATIVE) && !self.role.is(Role::ALSO_NOUN)
            || self.seen.at_head && has_addressee(self.parse, self.rest())
    }

    fn is_noun(&self, is_requested: bool) -> bool {
        let Self {
            parse,
            seen,
            role,
            before,
            after,
            ..
        } = *self;
        let is_fronted = seen.fronted_object.is_some();
        if !role.is(Role::ALSO_NOUN) {
            return after.is(Role::STATE) && parse.is_character(self.token + 1)
                || after.is(Role::REPORT_NOUN) && (seen.reading || before.is(Role::RELATIVE));
        }
        let is_paired = after.is(Role::ALSO_NOUN)
            && parse.is(self.token + 2, Role::REPORT_NOUN)
            && !seen.at_head;
        let is_object = seen.reading || before.is(Role::RELATIVE) && !is_fronted;
        let is_subject = after.is(Role::READS) && !seen.at_head && !is_fronted;
        let is_inside_phrase = !seen.at_head
            && !before.is(Role::ADVERB)
            && (!is_fronted || parse.any(self.rest(), Role::VERB));
        let is_alone = self.rest().is_empty() && !self.clause.link.is(Role::THEN) && !is_requested;
        (after.is(Role::REPORT_NOUN) || is_paired) && !is_requested
            || is_object
            || is_subject
            || role.is(Role::MOSTLY_NOUN) && (is_inside_phrase || is_alone)
            || !role.is(Role::ACTS) && is_inside_phrase && !seen.lead_in
            || seen.follows_noun
                && (is_alone || parse.is(self.clause.tokens.end - 1, Role::REPORT_NOUN))
    }

    /// Whether it is in a phrase that ends in the attributive particle: "the sent mail".
    fn describes_noun(&self) -> bool {
        let Self {
            parse,
            seen,
            token,
            role,
            before,
            after,
            ..
        } = *self;
        let end = seen.list_end;
        let Some(particle) = parse.find(token + 1..end, Role::RELATIVE) else {
            return false;
        };
        let (between, noun) = (token + 1..particle, particle + 1..end);
        if between
            .clone()
            .all(|it| parse.is(it, Role::ASPECT | Role::PARTICLE | Role::REPORT_NOUN))
        {
            return true;
        }
        // "send it to my boss" has the particle too.
        let owner = particle..end.min(particle + 3);
        if parse.any(between.clone(), Role::TOWARD | Role::INTO)
            && parse.any(owner, Role::OTHERS | Role::STORE)
        {
            return false;
        }
        let has_predicate = noun.clone().any(|it| is_predicate(parse, it));
        let is_completed = after.is(Role::COMPLEMENT | Role::INTO | Role::TOWARD);
        if seen.fronted_object.is_some() {
            return parse.any(noun, Role::VERB) || !role.is(Role::ACTS) && !is_completed;
        }
        if seen.reading {
            let is_light = between.len() <= 2
                || role.is(Role::ALSO_NOUN)
                || before.is(Role::AUX | Role::FILLER);
            let has_other_verb =
                parse.any(between.clone(), Role::ACTS) && !role.is(Role::ALSO_NOUN);
            if !has_other_verb
                && (is_light || parse.any(between, Role::SELF | Role::MINE | Role::ASPECT))
            {
                return true;
            }
        }
        // What is commanded comes first, after its adverbs, or after the whole phrase.
        match seen.at_head || before.is(Role::LEAD_IN | Role::ADVERB) {
            true => {
                has_predicate && after.is(Role::ASPECT)
                    || !role.is(Role::ACTS)
                        && noun.clone().any(|it| {
                            parse.is(it + 1, Role::TOWARD)
                                && !parse.is(it + 2, Role::SELF)
                                && !parse.is(it, Role::VERB)
                        })
            }
            false => {
                before.is(Role::AUX)
                    || has_predicate && !after.is(Role::OPENS_OBJECT)
                    || parse.is(end - 1, Role::STATE) && !is_completed
            }
        }
    }
}

/// Whether a token after a noun phrase says something of it: a question, or a verb with its complement.
fn is_predicate(parse: &Parse<'_>, token: usize) -> bool {
    parse.is(token, Role::WH | Role::LEAD_IN)
        || parse.is(token, Role::TOWARD) && parse.is(token + 1, Role::SELF | Role::OPENS_OBJECT)
        || parse.is(token, Role::VERB) && parse.is(token + 1, Role::PARTICLE | Role::SELF)
}
