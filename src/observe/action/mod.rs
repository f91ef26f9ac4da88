//! Reads what a request commands: which actions, for whom, and with whose approval.
//!
//! The grammar here only finds the commanded verbs. What each one does is for the
//! pack's `action` rules to say, and a verb that no rule clears is a side effect.
//! Each clause is then read a second time, by its wording.

mod approval;
mod chinese;
mod code;
mod context;
mod cues;
mod effect;
mod english;
mod layout;
mod leaning;
mod parties;
mod scan;

use std::ops::Range;

use context::Context;
pub use cues::Wording;
pub use effect::Effect;
use scan::{Scan, Standings};

use super::workflow::{self, Steps};
use crate::rules::{Focus, Pack, Rule, Term, TraceEntry, facts};
use crate::text::{Form, Grammar, Kind, Parse, Role, Text};

/// How many tokens after "run" its code may start.
const CODE_REACH: usize = 12;
const OF_APPROVAL: Role = Role::APPROVES.or(Role::ASKS_FIRST).or(Role::AWAITS);

/// Reads requests with one pack's words and rules.
#[derive(Debug)]
pub struct Reader<'p> {
    pack: &'p Pack,
    grammar: Grammar,
    /// The name of each word list, by its index.
    lists: Vec<Term<'p>>,
}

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
    first_look: Option<usize>,
    /// Whose verbs each clause holds, and whether it is prose.
    standings: Standings,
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
    rule: Option<&'p Rule>,
    forbidden_by: Option<usize>,
    /// What it does as a line of shell, if it is one.
    shell: Option<workflow::Effect>,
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

impl<'p> Reader<'p> {
    /// A reader for `pack`.
    pub fn new(pack: &'p Pack) -> Self {
        let grammar = Grammar::new(pack.lexicon());
        let lists = pack.lexicon().names().map(Term::new).collect();
        Self {
            pack,
            grammar,
            lists,
        }
    }

    /// The terms that the cues of a text are made of.
    pub fn wording<'a>(&'a self, parse: &Parse<'a>) -> Wording<'a> {
        Wording::of(parse, &self.lists)
    }

    /// Reads `text` around the phrases that give its schedule, and adds the rules that judged
    /// it to `trace`.
    pub fn read<'a>(
        &'a self,
        text: &'a Text<'a>,
        schedule: &[Range<usize>],
        trace: &mut Vec<TraceEntry>,
    ) -> Reading<'a> {
        let mut reading = self.read_verbs(text, schedule, trace);
        let wording = self.wording(&reading.parse);
        self.weigh_clauses(&wording, &mut reading, trace);
        if reading.actions.iter().any(|action| action.effect.is_some()) {
            reading.find_consent();
            if reading.speaks_of_approval() {
                self.weigh_approval(&wording, &mut reading, trace);
            }
            for action in &mut reading.actions {
                self.apply_allowances(&reading.parse, action, trace);
            }
        }
        reading
    }

    /// The first reading alone: the commanded verbs and their effects, with no consent.
    pub fn read_verbs<'a>(
        &'a self,
        text: &'a Text<'a>,
        schedule: &[Range<usize>],
        trace: &mut Vec<TraceEntry>,
    ) -> Reading<'a> {
        let snippets = code::snippets(Steps::new(self.pack), text);
        let code = snippets.iter().map(|it| (it.tokens.clone(), Role::CODE));
        let schedule = schedule.iter().map(|it| (it.clone(), Role::TIME));
        let parse = self.grammar.parse(text, code.chain(schedule));
        let Scan {
            mut actions,
            question,
            is_reminded,
            standings,
            ..
        } = Scan::of(&parse, &snippets);

        let mut context = Context::of(&parse, &actions, question);
        for action in &mut actions {
            self.judge(&parse, action, context, trace);
            context.pass(action);
        }
        if actions.iter().all(|action| action.effect.is_none())
            && let Some(action) = approval::unnamed_action(&parse)
        {
            self.judge(&parse, actions.push_mut(action), context, trace);
        }
        actions.sort_by_key(|action| action.clause);
        let looks = (actions.iter()).filter(|it| it.effect.is_none() && !it.is_forbidden());
        Reading {
            first_look: looks.map(|it| it.verb).chain(question).min(),
            reminder: reminder(&parse, &actions, is_reminded),
            standings,
            parse,
            actions,
            question,
        }
    }

    fn judge<'a>(
        &'a self,
        parse: &Parse<'_>,
        action: &mut Action<'a>,
        context: Context,
        trace: &mut Vec<TraceEntry>,
    ) {
        let quote = |tokens: Option<Range<usize>>| tokens.map_or("", |it| parse.text.quote_of(it));
        let verb = parse.text.quote_of(action.verb..action.verb + 1);
        let parties = parties::of(parse, action);
        let shell = action.shell.map(workflow::Effect::name);
        let mut object = (action.verb + 1..)
            .take(CODE_REACH)
            .take_while(|&it| !parse.is(it, Role::VERB));
        let facts = facts::action::Action {
            shell: shell.unwrap_or_default(),
            follows_read: context.follows_read,
            stands_alone: context.stands_alone,
            in_background: context.is_background(parse, action),
            before_approval: parse.is(action.verb, Role::ACTS)
                && approval::is_asked_after(parse, action.clause),
            read_only: context
                .read_only
                .map_or("", |it| parse.text.quote_of(it..it + 1)),
            before_code: object.any(|it| parse.is(it, Role::CODE)),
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
        let found = ruling.each("effect").next();
        action.effect = found.map_or(Some(Effect::Unknown), |(name, _)| Effect::named(name));
        action.rule = found.map(|(_, rule)| rule);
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

impl Action<'_> {
    fn new(clause: usize, verb: usize) -> Self {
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
    fn is_waived(&self) -> bool {
        approval::is_waived(&self.parse)
    }

    /// How many clauses have an effect with this consent.
    fn clauses_with(&self, consent: Consent) -> usize {
        let clauses = self.actions.chunk_by(|a, b| a.clause == b.clause);
        let has_one = |action: &Action| action.effect.is_some() && action.consent == consent;
        clauses.filter(|it| it.iter().any(has_one)).count()
    }

    /// The actions of the clause at `index`.
    fn actions_in(&self, index: usize) -> &[Action<'a>] {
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
