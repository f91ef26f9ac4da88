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
mod reading;
mod scan;

use std::cell::OnceCell;
use std::ops::Range;

use context::Context;
pub use cues::Wording;
pub use effect::Effect;
pub use reading::{Action, Consent, Reading};
use scan::Scan;

use super::workflow::{self, Steps};
use crate::rules::{Pack, Term, TraceEntry, facts};
use crate::text::{Grammar, Kind, Parse, Role, Text};

/// How many tokens after "run" its code may start.
const CODE_REACH: usize = 12;

/// Reads requests with one pack's words and rules.
#[derive(Debug)]
pub struct Reader<'p> {
    pack: &'p Pack,
    grammar: Grammar,
    /// The name of each word list, by its index.
    lists: Vec<Term<'p>>,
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
        if reading.has_effect() {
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
            is_waived: OnceCell::new(),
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
