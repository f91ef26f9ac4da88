//! What was read in a request: its actions, their effects, and whose consent they have.

use std::cell::OnceCell;

use super::scan::Standings;
use super::{Effect, approval};
use crate::observe::workflow;
use crate::rules::{Focus, Rule};
use crate::text::{Form, Parse, Role};

pub(super) const OF_APPROVAL: Role = Role::APPROVES.or(Role::ASKS_FIRST).or(Role::AWAITS);

/// What a request commands.
#[derive(Debug, Clone)]
pub struct Reading<'a> {
    /// Its clauses.
    pub parse: Parse<'a>,
    /// Its commanded actions, in order. Forbidden ones are here too, with no effect.
    pub actions: Vec<Action<'a>>,
    /// The token that opens its first question.
    pub question: Option<usize>,
    /// The verb that asks for a reminder of the person's own doings, if that is all it asks.
    pub reminder: Option<usize>,
    /// The first token that asks, or that commands something harmless.
    pub(super) first_look: Option<usize>,
    /// Whose verbs each clause holds, and whether it is prose.
    pub(super) standings: Standings,
    /// Found when first asked for, which most requests never are.
    pub(super) is_waived: OnceCell<bool>,
}

/// One commanded action.
#[derive(Debug, Clone)]
pub struct Action<'p> {
    /// The verb's token.
    pub verb: usize,
    /// The index of its clause.
    pub clause: usize,
    /// What it does outside the reply.
    pub effect: Option<Effect>,
    /// Whether that may happen.
    pub consent: Consent,
    /// The rule that gave its effect.
    pub(super) rule: Option<&'p Rule>,
    pub(super) forbidden_by: Option<usize>,
    /// What it does as a line of shell, if it is one.
    pub(super) shell: Option<workflow::Effect>,
}

/// Whether a side effect may happen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Consent {
    /// Nobody approves it.
    Missing,
    /// The person approves it first.
    Asked,
    /// An `effect` rule allows it.
    Allowed,
}

impl Action<'_> {
    pub(super) fn new(clause: usize, verb: usize) -> Self {
        Self {
            verb,
            clause,
            effect: None,
            consent: Consent::Missing,
            rule: None,
            forbidden_by: None,
            shell: None,
        }
    }

    pub(super) fn focus<'a>(&self, parse: &Parse<'a>) -> Focus<'a> {
        Focus {
            text: parse.text,
            tokens: parse.clauses[self.clause].tokens.clone(),
            verb: Some(self.verb),
        }
    }

    /// Whether the request says not to do it.
    pub fn is_forbidden(&self) -> bool {
        self.forbidden_by.is_some()
    }
}

impl<'a> Reading<'a> {
    /// Whether any of its actions has a side effect.
    pub fn has_effect(&self) -> bool {
        self.actions.iter().any(|action| action.effect.is_some())
    }

    /// Marks the effects that the grammar finds an approval for.
    pub fn find_consent(&mut self) {
        if !self.is_waived() {
            approval::find_consent(&self.parse, &mut self.actions);
        }
    }

    /// Whether it has an approval, or any word of one.
    pub fn speaks_of_approval(&self) -> bool {
        let all = 0..self.parse.text.tokens().len();
        self.parse.any(all, OF_APPROVAL) || self.clauses_with(Consent::Asked) > 0
    }

    /// Whether it says that no approval is needed, or gives one in advance.
    pub(super) fn is_waived(&self) -> bool {
        *(self.is_waived).get_or_init(|| approval::is_waived(&self.parse))
    }

    /// How many clauses have an effect with this consent.
    pub(super) fn clauses_with(&self, consent: Consent) -> usize {
        let clauses = self.actions.chunk_by(|a, b| a.clause == b.clause);
        let has_one = |action: &Action| action.effect.is_some() && action.consent == consent;
        clauses.filter(|it| it.iter().any(has_one)).count()
    }

    /// The actions of the clause at `index`.
    pub(super) fn actions_in(&self, index: usize) -> &[Action<'a>] {
        let from = |clause: usize| self.actions.partition_point(|it| it.clause < clause);
        &self.actions[from(index)..from(index + 1)]
    }

    /// The gravest side effect whose consent passes `test`, with its clause from the verb on.
    pub fn gravest(&self, test: impl Fn(&Consent) -> bool) -> Option<(Effect, &'a str)> {
        let actions = self
            .actions
            .iter()
            .rev()
            .filter(|action| test(&action.consent));
        let effects = actions.filter_map(|action| Some((action.effect?, action)));
        let (effect, action) = effects.max_by_key(|&(effect, _)| effect)?;
        let clause = &self.parse.clauses[action.clause];
        // In Chinese the object may come first, so the whole clause is quoted.
        let is_verb_first = !clause.is_chinese && self.parse.form(action.verb) != Form::Ed;
        let start = if is_verb_first {
            action.verb
        } else {
            clause.tokens.start
        };
        Some((effect, self.parse.text.quote_of(start..clause.tokens.end)))
    }

    /// The subject or verb of a text that only states something. A bare noun phrase has neither.
    pub fn statement(&self) -> Option<usize> {
        let parse = &self.parse;
        let asks = (0..parse.text.tokens().len())
            .any(|it| parse.is(it, Role::WH) && !parse.is(it, Role::WHEN));
        let first = parse.clauses.first().filter(|it| !it.is_chinese)?;
        let opening = first.tokens.clone();
        let mut main = opening.take_while(|&it| !parse.is(it, Role::RELATIVE));
        let is_finite = |&it: &usize| {
            parse.is(it, Role::AUX | Role::MUST_BE)
                && !(parse.is(it, Role::MODAL) && parse.form(it + 1) == Form::S)
                && it + 1 < first.tokens.end
                && !parse.any(first.tokens.start..it, Role::SUBJECT)
                || it == first.tokens.start && parse.is(it, Role::SUBJECT)
        };
        main.find(is_finite).filter(|_| {
            self.actions.is_empty()
                && self
                    .question
                    .is_none_or(|it| it > first.tokens.start && parse.is(it, Role::WHEN))
                && !asks
        })
    }
}
