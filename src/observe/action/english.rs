//! Finds the commanded verbs of an English clause.
//!
//! A command stands at the head of its clause, once "please" and words of time are passed
//! over. People also leave out commas, so a verb further in counts when its neighbours
//! show that it is neither a noun nor somebody else's doing. Doubt counts as a command.

use super::{Scan, Scope};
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
                // "when the certificates for shop and api expire".
                let first = parse.clauses[index].tokens.start;
                let joins_nouns = parse.kind(first) == Kind::Name && parse.kind(last) == Kind::Name;
                (link.is(Role::OR) && !link.is(Role::PAUSE))
                    || (is_bare_and && joins_nouns)
                    || link.is(Role::BEFORE)
                    || (is_bare_and && shares_object && is_infinitive)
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
        !is_reported
            && self.scope != Scope::Reminder
            && !parse.is(
                token - 1,
                Role::WH | Role::RELATIVE | Role::SUBJECT | Role::AUX,
            )
            && (parse.is(next, Role::LEAD_IN | Role::NOT)
                || parse.is(next, Role::VERB)
                    && matches!(parse.form(next), Form::Plain | Form::Ing))
    }

    /// Reads a token at the head of a clause. Returns whether the head is still to come.
    fn head(&mut self, index: usize, token: usize, seen: &mut Seen) -> bool {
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
            && names_doer
            && !self.ends_in_question(index)
        {
            // "have Sam look at it" asks for Sam to be told.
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
        } else if has_next && self.is_unknown_verb(token, seen)
            || self.is_script(token) && !has_next
        {
            self.command(index, token);
        } else if self.is_script(token) && parse.word(token).starts_with(['.', '~', '/']) {
            self.command(index, token);
        }
        false
    }

    fn ends_in_question(&self, index: usize) -> bool {
        self.parse.word(self.parse.clauses[index].tokens.end) == "?"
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
            Form::Plain if !role.is(Role::ALSO_NOUN) || has_object || seen.lead_in => true,
            Form::Plain if is_last => !role.is(Role::MOSTLY_NOUN) && !clause.link.is(Role::COLON),
            Form::Plain => {
                let rest = next..clause.tokens.end;
                let head_noun = match role.is(Role::MOSTLY_VERB) {
                    true => Role::STATE,
                    false => Role::REPORT_NOUN,
                };
                let is_compound = parse.any(next..rest.end.min(next + 2), head_noun)
                    || parse.is(next, Role::AUX)
                    || parse.is(next, Role::VERB) && parse.form(next) == Form::Ed;
                let is_noun = is_compound
                    || parse.is(next, Role::PREPOSITION)
                        && !parse.is(next, Role::TOWARD | Role::INTO)
                        && (role.is(Role::MOSTLY_NOUN) || !parse.is(next, Role::WITHIN))
                    || role.is(Role::MOSTLY_NOUN)
                        && parse.is(
                            next,
                            Role::TIME | Role::MODIFIER | Role::RELATIVE | Role::SUBJECT,
                        )
                        && !parse.any(next + 1..rest.end, Role::TOPIC | Role::OTHERS);
                !is_noun || super::parties::has_addressee(parse, rest)
            }
            // A job may describe itself: "Checks the disk and deletes old logs".
            Form::S => {
                has_object && !role.is(Role::MOSTLY_NOUN)
                    || !role.is(Role::ALSO_NOUN)
                        && !is_last
                        && !parse.is(next, Role::PREPOSITION | Role::AUX)
                        && self
                            .actions
                            .last()
                            .is_some_and(|last| parse.form(last.verb) == Form::S)
            }
            Form::Ing => has_object || seen.lead_in || clause.link.is(Role::BEFORE),
            Form::Ed | Form::Possessive => false,
        }
    }

    /// "open PagerDuty incidents", but not "open tickets for each of them".
    fn describes_plural(&self, clause: &Clause, token: usize) -> bool {
        let parse = self.parse;
        let rest = token + 1..clause.tokens.end;
        let mut nouns = rest.clone().take(3).take_while(|&it| parse.is_content(it) || parse.is(it, Role::ALSO_NOUN));
        parse.is(token, Role::MODIFIER)
            && nouns.any(|it| parse.word(it).ends_with('s'))
            && !parse.any(rest, Role::EACH)
    }

    /// Whether an object opens right after the verb: "post the", "post it", not "post this week".
    fn has_object(&self, clause: &Clause, verb: usize) -> bool {
        let (parse, next) = (self.parse, verb + 1);
        let is_time = parse.is(next, Role::TIME) && !parse.is(next, Role::MODIFIER)
            || parse.is(next + 1, Role::TIME)
                && !parse.any(
                    next + 2..clause.tokens.end.min(next + 4),
                    Role::TOPIC | Role::REPORT_NOUN,
                )
                && parse.is(next, Role::MODIFIER);
        next < clause.tokens.end && parse.is(next, Role::OPENS_OBJECT | Role::SELF) && !is_time
    }

    /// Whether a word that no list knows stands where only a verb could.
    fn is_unknown_verb(&self, token: usize, seen: &Seen) -> bool {
        let (parse, next) = (self.parse, token + 1);
        let word = parse.word(token);
        let is_inflected = word.ends_with('s') && !word.ends_with("ss")
            || ["ed", "ly", "ing", "est"]
                .iter()
                .any(|ending| word.ends_with(ending));
        let is_hyphenated = parse.kind(token) == Kind::Name
            && word.bytes().all(|b| b.is_ascii_lowercase() || b == b'-');
        let typed = parse.text.quote_of(token..next);
        let is_acronym = typed.bytes().filter(u8::is_ascii_uppercase).count() > 1;
        let has_object = parse.is(next, Role::OPENS_OBJECT)
            && !parse.is(next, Role::TIME | Role::RELATIVE)
            && !parse.is(next + 1, Role::TIME);
        let is_lower_case = typed.starts_with(|c: char| c.is_lowercase());
        (parse.kind(token) == Kind::Word || is_hyphenated && has_object)
            && !parse.text.tokens()[token].quoted
            && (!parse.is(token, Role::KNOWN) || parse.is(token, Role::TOPIC))
            && !is_inflected
            && !is_acronym
            && (has_object
                || !parse.is(token, Role::TOPIC) && is_lower_case && seen.lead_in
                || !parse.is(token, Role::TOPIC)
                    && parse.is(next, Role::PARTICLE)
                    && parse.is(next + 1, Role::OPENS_OBJECT))
    }

    /// Reads a token past the head of its clause.
    fn further_in(&mut self, index: usize, token: usize, seen: &mut Seen) {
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
        } else if role.is(Role::WH | Role::RELATIVE | Role::SUBJECT)
            && !(role.is(Role::OPENS_OBJECT) && !parse.is(token + 1, Role::VERB | Role::AUX))
            && !seen.is_condition
            && !seen.causative
        {
            self.describe();
        } else if self.scope == Scope::Described
            && (self.runs_on(clause, token, seen) || self.is_demand(index, token, seen))
        {
            self.scope = Scope::Command;
            self.commanded(index, token);
        } else if role.is(Role::VERB) && self.is_addressed() {
            let is_commanded = match form {
                // "should be set": some participles look like their verbs.
                Form::Plain
                    if before.is(Role::MUST_BE) || before.is(Role::AUX) && seen.causative =>
                {
                    role.is(Role::ACTS) && !role.is(Role::MODIFIER | Role::MOSTLY_NOUN)
                }
                Form::Plain => self.is_verb_further_in(clause, token, seen),
                Form::Ed => {
                    role.is(Role::ACTS | Role::ADDRESSES)
                        && self.is_passive_command(clause, token, seen)
                }
                Form::Ing => {
                    let is_wanted = before.is(Role::CAUSES) && self.has_object(clause, token);
                    role.is(Role::ACTS)
                        && (is_wanted || before.is(Role::MUST_BE) && !seen.is_condition)
                }
                Form::S | Form::Possessive => false,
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
    fn opens_reminder(&self, token: usize) -> bool {
        let parse = self.parse;
        let is_clock = parse.is(token + 1, Role::TIME) && !parse.is(token + 1, Role::VERB)
            || parse.kind(token + 1) == Kind::Number;
        parse.is(token, Role::TOWARD | Role::RELATIVE) && !is_clock
    }

    fn is_verb_further_in(&self, clause: &Clause, token: usize, seen: &Seen) -> bool {
        let parse = self.parse;
        let (role, before) = (parse.role(token), parse.role(token.wrapping_sub(1)));
        let has_object = self.has_object(clause, token);
        if token == clause.tokens.start {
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
                && super::parties::has_addressee(parse, token + 1..clause.tokens.end.min(token + 4))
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

    fn commanded(&mut self, index: usize, verb: usize) {
        let parse = self.parse;
        // "change nothing", "contact nobody".
        if self.scope == Scope::Command && parse.is(verb + 1, Role::NONE) {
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
