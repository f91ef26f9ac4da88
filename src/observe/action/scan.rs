//! Goes through a request's clauses, and gathers the verbs that it commands.

use smallvec::SmallVec;

use super::code::Snippet;
use super::layout::{Layout, Place};
use super::{Action, parties};
use crate::observe::workflow;
use crate::text::{Clause, Parse, Role};

/// What a clause hands on to the next: whose verbs are these?
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Scope {
    /// The agent's, to do.
    #[default]
    Command,
    /// The agent's, not to do, by the word at this token.
    Forbidden(usize),
    /// A reminder has been asked for, and has yet to say of what.
    ReminderDue,
    /// The person's own, to be reminded of.
    Reminder,
    /// Anybody's: they are asked about or described.
    Described,
}

pub(super) type Standings = SmallVec<[(Scope, Place); 4]>;

/// The verbs found so far.
pub(super) struct Scan<'s, 'a> {
    pub parse: &'s Parse<'a>,
    pub actions: Vec<Action<'static>>,
    pub question: Option<usize>,
    pub is_reminded: bool,
    pub scope: Scope,
    pub place: Place,
    /// The scope that each clause ended in, and its place.
    pub standings: Standings,
    layout: Layout,
}

impl<'s, 'a> Scan<'s, 'a> {
    pub fn of(parse: &'s Parse<'a>, snippets: &[Snippet]) -> Self {
        let mut scan = Self {
            parse,
            actions: Vec::new(),
            question: None,
            is_reminded: false,
            scope: Scope::Command,
            place: Place::Prose,
            standings: Standings::new(),
            layout: Layout::default(),
        };
        let mut snippets = snippets.iter().peekable();
        for (index, clause) in parse.clauses.iter().enumerate() {
            scan.place = scan.layout.place(parse, index, &scan.actions);
            if scan.is_reminder_label(clause) {
                scan.scope = Scope::Command;
                scan.command(index, clause.tokens.start);
                scan.scope = Scope::ReminderDue;
            } else if clause.is_chinese {
                scan.chinese_clause(index);
            } else {
                scan.english_clause(index);
            }
            while let Some(snippet) = snippets.next_if(|it| it.tokens.start < clause.tokens.end) {
                scan.shell_command(index, snippet);
            }
            scan.standings.push((scan.scope, scan.place));
            scan.is_reminded |= matches!(scan.scope, Scope::Reminder | Scope::ReminderDue);
        }
        scan
    }

    fn is_reminder_label(&self, clause: &Clause) -> bool {
        clause.tokens.len() == 1
            && self.parse.is(clause.tokens.start, Role::REMINDER_LABEL)
            && self.parse.is(clause.tokens.end, Role::COLON)
    }

    pub fn command(&mut self, clause: usize, verb: usize) {
        if self.place == Place::Prose || !self.may_be_noun(clause, verb) {
            self.add(clause, verb, None);
        }
    }

    pub fn add(&mut self, clause: usize, verb: usize, shell: Option<workflow::Effect>) {
        let forbidden_by = match self.scope {
            Scope::Forbidden(word) if !self.makes_exception(clause) => Some(word),
            _ => None,
        };
        self.actions.push(Action {
            forbidden_by,
            shell,
            ..Action::new(clause, verb)
        });
    }

    /// Code counts as a command when it is known to change something, looks like one, or is run.
    fn shell_command(&mut self, index: usize, snippet: &Snippet) {
        let is_run = self.actions.last().is_some_and(|last| {
            last.shell.is_some() && last.clause == index
                || self.parse.is(last.verb, Role::RUNS) && last.clause + 1 >= index
        });
        if snippet.effect != workflow::Effect::Runs || snippet.is_plainly_shell || is_run {
            self.add(index, snippet.tokens.start, Some(snippet.effect));
        }
    }

    /// Outside prose, a word that could be a noun is one, unless its neighbours say otherwise.
    fn may_be_noun(&self, index: usize, verb: usize) -> bool {
        let (parse, clause) = (self.parse, &self.parse.clauses[index]);
        let rest = verb + 1..clause.tokens.end;
        let could_be = parse.is(verb, Role::ALSO_NOUN)
            || !parse.is(verb, Role::VERB)
            || parse.is_character(verb);
        let completes =
            Role::OPENS_OBJECT | Role::PARTICLE | Role::TOWARD | Role::INTO | Role::SELF;
        let is_completed =
            parse.is(rest.start, completes) || parties::has_addressee(parse, rest.clone());
        let is_led_up_to = parse.any(
            clause.tokens.start..verb,
            Role::LEAD_IN | Role::FRONTS_OBJECT,
        ) || clause.link.is(Role::THEN | Role::IF)
            || parse
                .continuation(index)
                .is_some_and(|next| next.link.is(Role::IF));
        let heads_step = !clause.is_chinese
            && match self.place {
                Place::Item => {
                    self.layout.opens_line(parse, verb) && !parse.is(verb, Role::MOSTLY_NOUN)
                }
                Place::Label => parse.is(verb, Role::MOSTLY_VERB) && !rest.is_empty(),
                Place::Prose | Place::Template => false,
            };
        could_be && !parse.is(verb, Role::READS) && !is_completed && !is_led_up_to && !heads_step
    }

    /// "Delete nothing except the logs" commands the deleting after all.
    fn makes_exception(&self, index: usize) -> bool {
        let parse = self.parse;
        parse.continuation(index).is_some_and(|next| {
            let opens_other_clause =
                Role::VERB | Role::LEAD_IN | Role::FILLER | Role::SELF | Role::NOT | Role::SUBJECT;
            next.link.is(Role::EXCEPT)
                && !parse.is(next.tokens.start, opens_other_clause)
                && !next.link.is(Role::IF)
        })
    }

    /// Whether anything has been commanded or asked so far.
    pub fn has_looked(&self) -> bool {
        !self.actions.is_empty() || self.question.is_some()
    }

    /// Whether the clause at `index` has commanded anything so far.
    pub fn has_command(&self, index: usize) -> bool {
        self.actions.last().is_some_and(|last| last.clause == index)
    }

    /// Whether verbs here are addressed to the agent.
    pub fn is_addressed(&self) -> bool {
        matches!(
            self.scope,
            Scope::Command | Scope::Forbidden(_) | Scope::ReminderDue
        )
    }
}
