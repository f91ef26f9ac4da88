//! Reads what a request commands: which actions, for whom, and with whose approval.
//!
//! The grammar here only finds the commanded verbs. What each one does is for the
//! pack's `action` rules to say, and a verb that no rule clears is a side effect.

mod approval;
mod chinese;
mod effect;
mod english;
mod parties;

use std::ops::Range;

pub use effect::Effect;

use crate::rules::{Focus, Pack, TraceEntry, facts};
use crate::text::{Form, Grammar, Kind, Parse, Role, Text};

/// Reads requests with one pack's words and rules.
#[derive(Debug)]
pub struct Reader<'p> {
    pack: &'p Pack,
    grammar: Grammar,
}

/// What a request commands.
#[derive(Debug, Clone)]
pub struct Reading<'a> {
    /// Its clauses.
    pub parse: Parse<'a>,
    /// Its commanded actions, in order. Forbidden ones are here too, with no effect.
    pub actions: Vec<Action>,
    /// The token that opens its first question.
    pub question: Option<usize>,
    /// The verb that asks for a reminder of the person's own doings, if that is all it asks.
    pub reminder: Option<usize>,
}

/// One commanded action.
#[derive(Debug, Clone)]
pub struct Action {
    /// The verb's token.
    pub verb: usize,
    /// The index of its clause.
    pub clause: usize,
    /// What it does outside the reply.
    pub effect: Option<Effect>,
    /// Whether that may happen.
    pub consent: Consent,
    forbidden_by: Option<usize>,
}

/// Whether a side effect may happen.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Consent {
    /// Nobody approves it.
    Missing,
    /// These tokens say that the person approves it first.
    Asked(Range<usize>),
    /// An `effect` rule allows it.
    Allowed,
}

/// What a clause hands on to the next: whose verbs are these?
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Scope {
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

/// The verbs found so far.
struct Scan<'s, 'a> {
    parse: &'s Parse<'a>,
    actions: Vec<Action>,
    question: Option<usize>,
    scope: Scope,
    is_reminded: bool,
}

impl<'p> Reader<'p> {
    /// A reader for `pack`.
    pub fn new(pack: &'p Pack) -> Self {
        let grammar = Grammar::new(pack.lexicon());
        Self { pack, grammar }
    }

    /// Reads `text`, and adds the rules that judged its actions to `trace`.
    pub fn read<'a>(&'a self, text: &'a Text<'a>, trace: &mut Vec<TraceEntry>) -> Reading<'a> {
        self.read_around(text, &[], trace)
    }

    /// Reads `text` around the phrases that give its schedule.
    pub fn read_around<'a>(&'a self, text: &'a Text<'a>, schedule: &[Range<usize>], trace: &mut Vec<TraceEntry>) -> Reading<'a> {
        let parse = self.grammar.parse(text, schedule);
        let mut scan = Scan {
            parse: &parse,
            actions: Vec::new(),
            question: None,
            scope: Scope::Command,
            is_reminded: false,
        };
        for (index, clause) in parse.clauses.iter().enumerate() {
            if clause.tokens.len() == 1
                && parse.is(clause.tokens.start, Role::REMINDER_LABEL)
                && parse.is(clause.tokens.end, Role::COLON)
            {
                scan.scope = Scope::Command;
                scan.command(index, clause.tokens.start);
                scan.scope = Scope::ReminderDue;
            } else if clause.is_chinese {
                scan.chinese_clause(index);
            } else {
                scan.english_clause(index);
            }
            scan.implied_command(index);
            scan.is_reminded |= matches!(scan.scope, Scope::Reminder | Scope::ReminderDue);
        }
        let Scan {
            mut actions,
            question,
            is_reminded,
            ..
        } = scan;

        for action in &mut actions {
            action.effect = self.effect(&parse, action, trace);
        }
        if actions.iter().any(|action| action.effect.is_some()) {
            approval::find_consent(&parse, &mut actions);
            for action in &mut actions {
                self.apply_allowances(&parse, action, trace);
            }
        }
        let reminder = reminder(&parse, &actions, is_reminded);
        Reading {
            parse,
            actions,
            question,
            reminder,
        }
    }

    fn effect(
        &self,
        parse: &Parse<'_>,
        action: &Action,
        trace: &mut Vec<TraceEntry>,
    ) -> Option<Effect> {
        let quote = |tokens: Option<Range<usize>>| tokens.map_or("", |it| parse.text.quote_of(it));
        let verb = parse.text.quote_of(action.verb..action.verb + 1);
        let parties = parties::of(parse, action);
        let facts = facts::action::Action {
            verb,
            unknown_verb: if parse.is(action.verb, Role::VERB) {
                ""
            } else {
                verb
            },
            forbidden: quote(action.forbidden_by.map(|token| token..token + 1)),
            to_self: quote(parties.to_self),
            to_others: quote(parties.to_others),
            to_something: quote(parties.to_something),
            into: quote(parties.into),
            within: quote(parties.within),
        };
        let ruling = self.pack.evaluate(action.focus(parse), &facts, trace);
        ruling
            .label("effect")
            .map_or(Some(Effect::Unknown), |name| Effect::named(name))
    }

    fn apply_allowances(
        &self,
        parse: &Parse<'_>,
        action: &mut Action,
        trace: &mut Vec<TraceEntry>,
    ) {
        let (Some(effect), Consent::Missing) = (action.effect, &action.consent) else {
            return;
        };
        let focus = action.focus(parse);
        let path = focus
            .tokens
            .clone()
            .rfind(|&token| parse.kind(token) == Kind::Name);
        let facts = facts::action::Effect {
            class: effect.name(),
            verb: parse.text.quote_of(action.verb..action.verb + 1),
            path: path.map_or("", |token| parse.text.quote_of(token..token + 1)),
        };
        let ruling = self.pack.evaluate(focus, &facts, trace);
        if ruling.label("allow").is_some_and(|allow| allow == "true") {
            action.consent = Consent::Allowed;
        }
    }
}

/// "Remind me if it rains" is not one: the agent has to find out first.
fn reminder(parse: &Parse<'_>, actions: &[Action], is_reminded: bool) -> Option<usize> {
    let first = actions
        .first()
        .filter(|it| is_reminded && it.effect.is_none())?;
    let needs_looking = parse.any(
        0..parse.text.tokens().len(),
        Role::IF | Role::CONSEQUENCE | Role::WH,
    );
    (parse.is(first.verb, Role::ADDRESSES) && !needs_looking).then_some(first.verb)
}

impl Action {
    fn focus<'a>(&self, parse: &Parse<'a>) -> Focus<'a> {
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
        let asks = parse.any(0..parse.text.tokens().len(), Role::WH);
        let first = parse.clauses.first().filter(|it| !it.is_chinese)?;
        let opening = first.tokens.clone();
        let mut main = opening.take_while(|&it| !parse.is(it, Role::RELATIVE));
        let is_finite = |&it: &usize| {
            parse.is(it, Role::AUX | Role::MUST_BE) && it + 1 < first.tokens.end && !parse.any(first.tokens.start..it, Role::SUBJECT)
                || it == first.tokens.start && parse.is(it, Role::SUBJECT)
        };
        main.find(is_finite).filter(|_| self.actions.is_empty() && self.question.is_none() && !asks)
    }

    /// The gravest side effect that nobody approves.
    pub fn unconfirmed(&self) -> Option<(Effect, &'a str)> {
        self.gravest(|consent| *consent == Consent::Missing)
    }
}

impl Scan<'_, '_> {
    fn command(&mut self, clause: usize, verb: usize) {
        let forbidden_by = match self.scope {
            Scope::Forbidden(word) if !self.makes_exception(clause) => Some(word),
            _ => None,
        };
        self.actions.push(Action {
            verb,
            clause,
            effect: None,
            consent: Consent::Missing,
            forbidden_by,
        });
    }

    /// "Delete nothing except the logs" commands the deleting after all.
    fn makes_exception(&self, index: usize) -> bool {
        let parse = self.parse;
        parse.continuation(index).is_some_and(|next| {
            let first = next.tokens.start;
            let opens_other_clause =
                Role::VERB | Role::LEAD_IN | Role::FILLER | Role::SELF | Role::NOT | Role::SUBJECT;
            next.link.is(Role::EXCEPT)
                && !parse.is(first, opens_other_clause)
                && !next.link.is(Role::IF)
        })
    }

    /// Whether the clause at `index` has commanded anything so far.
    fn has_command(&self, index: usize) -> bool {
        self.actions.last().is_some_and(|last| last.clause == index)
    }

    /// A clause with no verb still commands when it names a hearer or a device's state:
    /// "weekly numbers to the client", "lights off".
    fn implied_command(&mut self, index: usize) {
        let parse = self.parse;
        let tokens = parse.clauses[index].tokens.clone();
        if self.scope != Scope::Command || self.has_command(index) || self.question.is_some() {
            return;
        }
        let hearer = tokens.clone().find(|&token| {
            let is_arrow = token == tokens.start
                && matches!(parse.word(token.wrapping_sub(1)), ">" | "\u{2192}");
            let is_described = matches!(parse.form(token.wrapping_sub(1)), Form::Ed | Form::Ing);
            let noun = token + usize::from(!is_arrow)..tokens.end.min(token + 4);
            (is_arrow || parse.is(token, Role::TOWARD) && !is_described && self.actions.is_empty())
                && parties::person(parse, noun).is_some()
        });
        let device = tokens.clone().find(|&token| {
            let state = token + 1 + usize::from(parse.is(token + 1, Role::TOWARD | Role::INTO));
            let is_switched = parse.is(state, Role::PARTICLE) && !parse.is_content(state + 1);
            parse.is(token, Role::DEVICE)
                && state < tokens.end
                && (is_switched || parse.kind(state) == Kind::Number)
        });
        if let Some(token) = hearer.or(device) {
            self.command(index, token);
        }
    }

    /// Whether verbs here are addressed to the agent.
    fn is_addressed(&self) -> bool {
        matches!(
            self.scope,
            Scope::Command | Scope::Forbidden(_) | Scope::ReminderDue
        )
    }
}
