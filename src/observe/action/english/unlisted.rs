//! Finds the English verbs that no list holds, by what stands around them.

use super::Seen;
use crate::observe::action::scan::Scan;
use crate::text::{Clause, Form, Kind, Role};

impl Scan<'_, '_> {
    /// Whether a word that no verb list holds stands where only a verb could.
    pub(super) fn is_unknown_verb(&self, clause: &Clause, token: usize, seen: &Seen) -> bool {
        let (parse, next) = (self.parse, token + 1);
        let (word, typed) = (parse.word(token), parse.text.quote_of(token..next));
        let is_hyphenated = parse.kind(token) == Kind::Name
            && (word.bytes()).all(|b| b.is_ascii_lowercase() || matches!(b, b'-' | b'_'));
        let is_free = !parse.is(token, Role::KNOWN);
        let could_be_verb = (parse.kind(token) == Kind::Word || is_hyphenated)
            && !parse.text.tokens()[token].quoted
            && (is_free
                || parse.is_content(token)
                    && !parse.is(token, Role::AWAITS | Role::ASKS_FIRST | Role::GOES))
            && !is_inflected(word);
        let has_object = parse.is(next, Role::OPENS_OBJECT | Role::SELF)
            && !parse.is(next, Role::TIME | Role::ONES)
            && !(parse.is(next, Role::RELATIVE) && parse.is(next, Role::POINTS))
            && (!parse.is(next + 1, Role::TIME) || parse.form(next + 1) == Form::Possessive)
            || parse.is(next, Role::OPENS_OBJECT)
                && parse.is(next + 1, Role::OTHERS)
                && !parse.is(next, Role::RELATIVE);
        // "dupe today's reports", "waive late fees", "claw back commission".
        let opens_object = parse.is(next, Role::TIME) && parse.form(next) == Form::Possessive
            || is_free
                && parse.is(next, Role::PARTICLE)
                && !parse.is(next, Role::WITHIN | Role::PREPOSITION)
            || is_free
                && parse.is(next, Role::MODIFIER)
                && !parse.is(next + 1, Role::PREPOSITION | Role::WITHIN)
                && !parse.is(
                    next,
                    Role::TIME | Role::PREPOSITION | Role::RELATIVE | Role::WH,
                )
            || is_free && parse.is(next, Role::PARTICLE) && parse.is(next + 1, Role::OPENS_OBJECT);
        // A name has its capital wherever it stands, and a verb only at the start of a sentence.
        let is_lower_case = typed.starts_with(char::is_lowercase);
        let is_acronym = typed.bytes().filter(u8::is_ascii_uppercase).count() > 1;
        could_be_verb
            && (has_object && (!is_acronym || parse.word(next + 1).len() > 1)
                || !is_hyphenated && is_free && is_lower_case && seen.lead_in
                || !is_hyphenated
                    && !is_acronym
                    && opens_object
                    && next + 1 < clause.tokens.end
                    && clause.link.is(Role::STOP | Role::THEN))
    }
}

fn is_inflected(word: &str) -> bool {
    word.ends_with('s') && !word.ends_with("ss")
        || word.ends_with("ly") && word.len() > "rally".len()
        || word.ends_with("ed") && word.len() > "shed".len()
        || word.ends_with("ing")
}
