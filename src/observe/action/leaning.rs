//! A second reading of a request, by its wording and not by its verbs.
//!
//! A wish, a standing rule or a trade's slang can ask for an effect with no verb that the
//! grammar knows, and a noun can look like a verb. So each clause's cues are added up, and the
//! pack's `clause` rules say when that sum outweighs what the grammar found.
//! The `approval` rules do the same for whether the person approves first.

use std::cmp::Reverse;

use smallvec::SmallVec;
use smol_str::{SmolStr, format_smolstr};

use super::cues::Wording;
use super::reading::OF_APPROVAL;
use super::{Action, Consent, Effect, Reader, Reading};
use crate::rules::{Cue, Cues, Focus, Origin, Stage, TraceEntry, facts};
use crate::text::{Form, Kind, Parse, Role};

/// How many cues a trace names for one sum.
const CITED: usize = 3;

impl Reader<'_> {
    /// Adds the effects that the wording shows, and clears those that it speaks against.
    pub(super) fn weigh_clauses(
        &self,
        wording: &Wording<'_>,
        reading: &mut Reading<'_>,
        trace: &mut Vec<TraceEntry>,
    ) {
        let cues = self.pack.cues();
        let clauses = 0..reading.parse.clauses.len();
        let leanings: SmallVec<[f64; 16]> = (clauses.clone().map(|index| {
            let mut points = 0.0;
            wording.clause_cues(reading, index, |cue| points += f64::from(cues.points(cue)));
            points
        }))
        .collect();
        let rest = clauses.filter(|&it| reading.effect_in(it).is_none());
        let rest_leaning = rest.map(|it| leanings[it]).fold(f64::MIN, f64::max);

        let is_waived = reading.has_effect() && reading.is_waived();

        let mut overruled = Vec::new();
        for (index, clause) in reading.parse.clauses.iter().enumerate() {
            let (parse, effect) = (&reading.parse, reading.effect_in(index));
            let actions = || reading.actions_in(index).iter();
            let facts = facts::action::Clause {
                words: parse.text.quote_of(clause.tokens.clone()),
                leaning: leanings[index],
                rest_leaning,
                is_simple: reading.actions.is_empty() || parse.clauses.len() == 1,
                effect: effect.map_or("", Effect::name),
                is_plain_command: actions().any(|it| it.is_plain_command(parse)),
                is_ban: actions().all(Action::is_forbidden)
                    && actions().any(|it| parse.is(it.verb, Role::ACTS)),
                is_waived,
                by_overlay: (actions().filter_map(|it| it.rule))
                    .any(|rule| rule.origin.overlay && rule.replaces.is_none()),
            };
            let focus = Focus::within(parse.text, clause.tokens.clone());
            let ruling = self.pack.evaluate(focus, &facts, trace);
            let acts = ruling.is_set("acts");
            if ruling.label("acts").is_some() && acts != effect.is_some() {
                let mut reasons = Reasons::new(cues, acts);
                wording.clause_cues(reading, index, |cue| reasons.add(cue));
                trace.extend(reasons.strongest(Stage::Clause));
                overruled.push((index, acts));
            }
        }
        for (index, acts) in overruled {
            reading.overrule(index, acts);
        }
    }

    /// Takes back an approval that the wording makes hollow, or grants one that only it shows.
    pub(super) fn weigh_approval(
        &self,
        wording: &Wording<'_>,
        reading: &mut Reading<'_>,
        trace: &mut Vec<TraceEntry>,
    ) {
        let (cues, mut points) = (self.pack.cues(), 0.0);
        wording.approval_cues(reading, |cue| points += f64::from(cues.points(cue)));
        let facts = facts::action::Approval {
            leaning: points,
            approved: reading.clauses_with(Consent::Asked),
            unapproved: reading.clauses_with(Consent::Missing),
            is_waived: reading.is_waived(),
            has_bare_command: (reading.actions.iter()).any(|it| it.is_bare_command(reading)),
        };
        let ruling = self.pack.evaluate(reading.parse.text, &facts, trace);
        if ruling.label("waits").is_none() {
            return;
        }
        let waits = ruling.is_set("waits");
        let mut reasons = Reasons::new(cues, !waits);
        wording.approval_cues(reading, |cue| reasons.add(cue));
        trace.extend(reasons.strongest(Stage::Approval));
        let consent = if waits {
            Consent::Asked
        } else {
            Consent::Missing
        };
        (reading.actions.iter_mut()).for_each(|action| action.consent = consent);
    }
}

impl Action<'_> {
    /// Whether its effect is a line of shell, or a listed verb that cannot be a noun where it stands.
    fn is_plain_command(&self, parse: &Parse<'_>) -> bool {
        let (verb, clause) = (self.verb, &parse.clauses[self.clause].tokens);
        let is_chinese = parse.kind(verb) == Kind::Han;
        let describes_noun = is_chinese && parse.any(verb..clause.end, Role::RELATIVE);
        let has_object = match is_chinese {
            true => {
                parse.any(clause.start..verb, Role::FRONTS_OBJECT | Role::POLITE) && !describes_noun
                    || parse.is(verb + 1, Role::COMPLEMENT)
            }
            false => parse.is(verb + 1, Role::OPENS_OBJECT | Role::PARTICLE),
        };
        let is_only_verb = !parse.is(verb, Role::ALSO_NOUN)
            && !parse.is_character(verb)
            && parse.form(verb) == Form::Plain;
        let heads_clause = !describes_noun && !(clause.start..verb).any(|it| parse.is_content(it));
        let is_command = parse.is(verb, Role::ACTS) && (has_object || is_only_verb && heads_clause);
        self.effect.is_some() && (self.shell.is_some() || is_command)
    }

    /// Whether it is a plain command that the request's approval is not about: that is tied to
    /// another step, or this sentence says nothing of the person or of approval.
    fn is_bare_command(&self, reading: &Reading<'_>) -> bool {
        let parse = &reading.parse;
        let is_tied = || {
            reading
                .actions
                .iter()
                .any(|it| it.consent == Consent::Asked)
        };
        let says = |roles| parse.any(parse.sentence_of(self.clause), roles);
        self.consent == Consent::Missing
            && self.is_plain_command(parse)
            && (is_tied() || !says(OF_APPROVAL | Role::MINE | Role::SELF))
    }
}

impl Reading<'_> {
    fn effect_in(&self, clause: usize) -> Option<Effect> {
        (self.actions_in(clause).iter().filter_map(|it| it.effect)).max()
    }

    fn overrule(&mut self, clause: usize, acts: bool) {
        let actions = self.actions.iter_mut().filter(|it| it.clause == clause);
        if !acts {
            return actions.for_each(|it| it.effect = None);
        }
        let action = Action {
            effect: Some(Effect::Unknown),
            ..Action::new(clause, self.parse.clauses[clause].tokens.start)
        };
        let place = self.actions.partition_point(|it| it.clause < clause);
        self.actions.insert(place, action);
    }
}

/// The cues that speak for one side.
struct Reasons<'p> {
    cues: &'p Cues,
    are_positive: bool,
    found: Vec<(i16, SmolStr, Origin)>,
}

impl<'p> Reasons<'p> {
    fn new(cues: &'p Cues, are_positive: bool) -> Self {
        Self {
            cues,
            are_positive,
            found: Vec::new(),
        }
    }

    fn add(&mut self, cue: Cue<'_>) {
        let points = self.cues.points(cue);
        if (points > 0) == self.are_positive
            && let Some(origin) = self.cues.origin(cue)
        {
            self.found.push((points, format_smolstr!("{cue}"), origin));
        }
    }

    fn strongest(mut self, stage: Stage) -> impl Iterator<Item = TraceEntry> {
        (self.found)
            .sort_by_cached_key(|(points, cue, _)| (Reverse(points.unsigned_abs()), cue.clone()));
        self.found.dedup();
        let strongest = self.found.into_iter().take(CITED);
        strongest.map(move |(points, matched, origin)| TraceEntry {
            matched,
            effect: format_smolstr!("leaning {points:+}"),
            ..origin.entry("cue", stage, "")
        })
    }
}
