//! What a habit's other wordings add to the one that its job is made from.
//!
//! A known side effect in any of them is the habit's. A verb that is unknown or may be a noun, in a few
//! wordings of many that only look, is far more often a typo or a turn of phrase.

use super::SideEffect;
use super::analysis::{Analyser, Analysis, Effects, Source};
use crate::observe::action::{Action, Effect, Reading};
use crate::observe::cadence::{Said, Stated};
use crate::rules::{Pack, TraceEntry};
use crate::schedule::Rhythm;
use crate::text::{Form, Role};

/// So many wordings are enough to show what a habit is about.
const SAMPLE: usize = 8;

/// The other wordings, summed up.
#[derive(Default)]
pub(super) struct Others {
    count: usize,
    /// How many are questions or commands that only look.
    looking: usize,
    /// How many have an unknown verb, and no known side effect.
    unread: usize,
    /// The first unconfirmed effect, a known one if there is any, and the rules that found it.
    effect: Option<(SideEffect, Vec<TraceEntry>)>,
    has_known_effect: bool,
    schedule: Option<Stated>,
}

impl Others {
    pub fn read<'t>(
        analyser: &Analyser<'_>,
        wordings: impl Iterator<Item = &'t str>,
        rhythm: Option<&Rhythm>,
    ) -> Self {
        let mut others = Self::default();
        let is_regular = rhythm.is_some_and(Rhythm::is_regular);
        for wording in wordings {
            let text = analyser.pack.lexicon().read_request(wording);
            let stated = analyser.cadences.read(&text);
            if !others.has_known_effect {
                let mut trace = Vec::new();
                let reading = (analyser.reader).read_around(&text, &stated.phrases, &mut trace);
                others.add(&reading, trace);
            }
            // The "nightly" of one wording's "nightly build" does not outweigh a kept rhythm.
            let is_firm = matches!(stated.times, Said::Exactly(_) | Said::Probably(_));
            if others.schedule.is_none() && stated.recurs() && (is_firm || !is_regular) {
                others.schedule = Some(stated);
            }
        }
        others
    }

    fn add(&mut self, reading: &Reading<'_>, trace: Vec<TraceEntry>) {
        self.count += 1;
        self.looking += usize::from(only_looks(reading));
        let Some(effect) = Effects::of(reading).unconfirmed else {
            return;
        };
        self.has_known_effect = (reading.actions.iter()).any(|action| {
            action.effect.is_some_and(|it| it != Effect::Unknown) && !may_be_noun(reading, action)
        });
        self.unread += usize::from(!self.has_known_effect);
        if self.has_known_effect || self.effect.is_none() {
            self.effect = Some((effect, trace));
        }
    }

    /// Gives `analysis` their effect, and returns the first schedule that they state.
    pub fn add_to(
        self,
        pack: &Pack,
        analysis: &mut Analysis<'_>,
        trace: &mut Vec<TraceEntry>,
    ) -> Option<Stated> {
        let effects = &mut analysis.effects;
        if let Some((effect, own_trace)) = self.effect.filter(|_| effects.unconfirmed.is_none()) {
            let all = self.count + 1;
            let looking = self.looking + usize::from(only_looks(&analysis.reading));
            let is_stray = !self.has_known_effect
                && looking as f64 >= all as f64 * pack.setting("wordings.looking_share")
                && self.unread as f64 <= all as f64 * pack.setting("wordings.unread_share");
            match is_stray {
                true => effects.unread = Some(effect),
                false => effects.unconfirmed = Some(effect),
            }
            trace.extend(own_trace);
        }
        self.schedule
    }
}

/// Whether at least half of `wordings` ask for an answer that changes.
pub(super) fn most_change<'t>(
    analyser: &Analyser<'_>,
    wordings: impl Iterator<Item = &'t str>,
) -> bool {
    let (mut changing, mut count) = (0, 0);
    for wording in wordings.take(SAMPLE) {
        let text = analyser.pack.lexicon().read_request(wording);
        let analysis = analyser.analyse(&text, Source::default(), &mut Vec::new());
        changing += usize::from(analysis.request.text("nature") == "changing");
        count += 1;
    }
    changing > 0 && changing * 2 >= count
}

/// Whether a verb may be a misread noun: it has no sure object, and stands in the object of a verb
/// that looks, or in a noun phrase that opens its wording.
fn may_be_noun(reading: &Reading<'_>, action: &Action) -> bool {
    let parse = &reading.parse;
    let has_object = Role::OPENS_OBJECT | Role::TOWARD | Role::INTO | Role::PARTICLE;
    let rest = action.verb + 1..parse.clauses[action.clause].tokens.end;
    let before = parse.clauses[action.clause].tokens.start..action.verb;
    let is_in_object = parse.any(before.clone(), Role::READS | Role::OBTAINS);
    let previous = action.verb.wrapping_sub(1);
    let is_owned = parse.is(previous, Role::RELATIVE) || parse.form(previous) == Form::Possessive;
    let opens_wording = action.clause == 0
        && !parse.any(before, Role::LEAD_IN | Role::FRONTS_OBJECT)
        && (is_owned && !rest.is_empty()
            || parse.is(action.verb, Role::ALSO_NOUN)
                && parse.any(rest.clone(), Role::READS | Role::PAST_TIME));
    let is_unmarked = !parse.is(
        action.verb.wrapping_sub(1),
        Role::LEAD_IN | Role::ADVERB | Role::TOWARD,
    ) && !parse.is(rest.start, has_object | Role::COMPLEMENT | Role::ASPECT)
        && !parse.any(rest, Role::OTHERS);
    (is_in_object || opens_wording) && is_unmarked
}

/// A bare noun phrase neither looks nor acts: "lights, hallway".
fn only_looks(reading: &Reading<'_>) -> bool {
    let asks = reading.question.is_some() || !reading.actions.is_empty();
    asks && reading.actions.iter().all(|it| it.effect.is_none())
}
