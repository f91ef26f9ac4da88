//! Reads a request once, into everything that refinement and the gate need to know.

use std::ops::Range;

use smol_str::SmolStr;

use super::{SideEffect, gist};
use crate::observe::action::{Action, Consent, Reader, Reading};
use crate::observe::cadence::{Cadences, Stated};
use crate::rules::{Focus, Pack, Ruling, TraceEntry, facts};
use crate::text::{Form, Kind, Parse, Role, Text};

/// Runs the stages that look at a text as it stands.
#[derive(Debug)]
pub(super) struct Analyser<'p> {
    pub pack: &'p Pack,
    pub reader: Reader<'p>,
    pub cadences: Cadences,
}

/// What the pack made of one text.
pub(super) struct Analysis<'a> {
    pub text: &'a Text<'a>,
    pub reading: Reading<'a>,
    pub stated: Stated,
    pub effects: Effects,
    /// The tokens that say what it is about.
    pub gist: Range<usize>,
    /// The words that showed its nature.
    pub cue: SmolStr,
    pub request: Ruling<'a>,
    pub intent: Ruling<'a>,
}

/// What is known about where a text came from.
#[derive(Clone, Copy, Default)]
pub(super) struct Source<'a> {
    /// Why no person typed it, if none did.
    pub machine: &'a str,
    pub has_rhythm: bool,
    /// Whether most of its other wordings are about something that changes.
    pub others_change: bool,
}

/// The gravest side effect under each kind of consent.
#[derive(Default)]
pub(super) struct Effects {
    pub unconfirmed: Option<SideEffect>,
    pub confirmed: Option<SideEffect>,
    pub allowed: Option<SideEffect>,
    /// An unknown verb in one of a habit's other wordings, where the rest only look.
    pub unread: Option<SideEffect>,
}

impl<'p> Analyser<'p> {
    pub fn new(pack: &'p Pack) -> Self {
        Self {
            pack,
            reader: Reader::new(pack),
            cadences: Cadences::new(pack),
        }
    }

    pub fn analyse<'a>(
        &'a self,
        text: &'a Text<'a>,
        source: Source<'a>,
        trace: &mut Vec<TraceEntry>,
    ) -> Analysis<'a> {
        self.pack.cite_overlay(text, trace);
        let stated = self.cadences.read(text);
        let reading = self.reader.read(text, &stated.phrases, trace);
        let facts = request_facts(&reading, &stated, source);
        let request = self.pack.evaluate(text, &facts, trace);

        let decider = request.each("nature").next().map(|(_, rule)| &rule.id);
        let cue = trace.iter().rfind(|entry| Some(&entry.rule) == decider);
        let cue = cue.map(|entry| entry.matched.clone()).unwrap_or_default();
        let (effects, gist) = (Effects::of(&reading), gist::of(&reading, &stated));
        let facts = facts::request::Intent {
            language: facts.language,
            reminder: facts.reminder,
            is_monitor: request.is_set("monitor"),
            confirmed: words_of(&effects.confirmed),
        };
        let focus = Focus::within(text, gist.clone());
        Analysis {
            text,
            intent: self.pack.evaluate(focus, &facts, trace),
            effects,
            gist,
            reading,
            stated,
            cue,
            request,
        }
    }
}

impl Analysis<'_> {
    /// The first phrase that says how often to run.
    pub fn recurrence(&self) -> &str {
        recurrence(self.text, &self.stated)
    }
}

impl Effects {
    pub fn of(reading: &Reading<'_>) -> Self {
        let gravest = |test: fn(&Consent) -> bool| {
            reading.gravest(test).map(|(class, words)| SideEffect {
                class,
                words: words.into(),
            })
        };
        Self {
            unconfirmed: gravest(|it| *it == Consent::Missing),
            confirmed: gravest(|it| *it == Consent::Asked),
            allowed: gravest(|it| *it == Consent::Allowed),
            unread: None,
        }
    }

    /// The one that matters most to the gate.
    pub fn foremost(&self) -> Option<&SideEffect> {
        (self.unconfirmed.as_ref())
            .or(self.confirmed.as_ref())
            .or(self.allowed.as_ref())
    }
}

/// A side effect's words, or nothing.
pub(super) fn words_of(effect: &Option<SideEffect>) -> &str {
    effect.as_ref().map_or("", |effect| &effect.words)
}

fn recurrence<'a>(text: &Text<'a>, stated: &Stated) -> &'a str {
    let phrase = stated.phrases.first().filter(|_| stated.recurs());
    phrase.map_or("", |phrase| text.quote_of(phrase.clone()))
}

fn request_facts<'a>(
    reading: &Reading<'a>,
    stated: &Stated,
    source: Source<'a>,
) -> facts::request::Request<'a> {
    let (parse, text) = (&reading.parse, reading.parse.text);
    let token = |index: Option<usize>| index.map_or("", |it| text.quote_of(it..it + 1));
    let phrase = |tokens: &Option<Range<usize>>| tokens.clone().map_or("", |it| text.quote_of(it));
    let tells_me = (reading.actions.iter())
        .find(|action| action.effect.is_none() && parse.is(action.verb, Role::ADDRESSES));
    let mut facts = facts::request::Request {
        language: text.language().code(),
        actions: reading.actions.len(),
        has_effect: reading.has_effect(),
        has_known_verb: reading
            .actions
            .iter()
            .any(|it| parse.is(it.verb, Role::VERB)),
        has_ban: reading.actions.iter().any(Action::is_forbidden),
        question: token(reading.question),
        statement: token(reading.statement()),
        pointer: token(pointer(parse)),
        recurrence: recurrence(text, stated),
        one_date: phrase(&stated.one_off),
        rolling_day: phrase(&stated.rolling_day),
        reminder: token(reading.reminder),
        tells_me: token(tells_me.map(|action| action.verb)),
        machine: source.machine,
        has_rhythm: source.has_rhythm,
        others_change: source.others_change,
        ..Default::default()
    };
    for token in text.tokens().iter().filter(|it| it.kind != Kind::Mark) {
        facts.length += 1;
        facts.words += usize::from(token.kind != Kind::Number);
        facts.known_words += usize::from(!token.lists().is_empty());
        if token.kind == Kind::Name && facts.named.is_empty() {
            facts.named = text.quote(token);
        }
    }
    facts
}

/// A word such as "this" or "it" that comes before anything it could stand for.
fn pointer(parse: &Parse<'_>) -> Option<usize> {
    let end = parse.text.tokens().len();
    let pointer = parse.find(0..end, Role::POINTS)?;
    let (before, next) = (pointer.wrapping_sub(1), pointer + 1);
    let ends_clause = parse.clauses.iter().any(|it| it.tokens.end == next);
    if parse.is(pointer, Role::PREPOSITION) {
        return ends_clause.then_some(pointer);
    }
    let is_first_mention = !(0..pointer).any(|it| parse.is_content(it));
    // "these tickers: AAPL, TSLA" and "this page, example.com" go on to name it.
    let is_named_later = (next..end).any(|it| {
        parse.is(it, Role::COLON) && parse.kind(it - 1) != Kind::Number
            || parse.word(it).contains("://")
    });
    let stands_for_thing = if parse.is(pointer, Role::RELATIVE) {
        // "sort that list", but not "check that backups ran".
        let has_verb = parse.any(next + 1..end, Role::AUX)
            || (next..end).any(|it| matches!(parse.form(it), Form::Ed | Form::S));
        ends_clause || !has_verb || parse.is(next, Role::PREPOSITION | Role::AUX | Role::FILLER)
    } else if parse.is(pointer, Role::MODIFIER) || parse.kind(pointer) == Kind::Han {
        // In Chinese, "that channel of mine" needs nothing said before.
        let is_mine = parse.kind(pointer) == Kind::Han
            && parse.is(before, Role::MINE)
            && !parse.is(before.wrapping_sub(1), Role::TOWARD | Role::VERB)
            && !ends_clause;
        !is_mine && (!parse.is(next, Role::TIME) || parse.is(next, Role::MODIFIER))
    } else {
        // Not the "it" of "will it rain".
        parse.is(before, Role::VERB | Role::PREPOSITION) && !parse.is(before, Role::AUX)
    };
    (is_first_mention && !is_named_later && stands_for_thing).then_some(pointer)
}
