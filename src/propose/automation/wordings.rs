//! What a habit's other wordings add to the one that its job is made from.
//!
//! A known side effect in any of them is the habit's. A doubtful one, in a few wordings of many
//! that only look, is far more often a typo or a turn of phrase.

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
pub(super) struct Others<'t> {
    count: usize,
    /// The first that has no side effect.
    harmless: Option<&'t str>,
    /// How many have a doubtful side effect, and no known one.
    unread: usize,
    /// The first unconfirmed effect, a known one if there is any, and the rules that found it.
    effect: Option<(SideEffect, Vec<TraceEntry>)>,
    has_known_effect: bool,
    schedule: Option<Stated>,
}

impl<'t> Others<'t> {
    pub fn read(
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
                let reading = (analyser.reader).read(&text, &stated.phrases, &mut trace);
                others.add(wording, &reading, trace);
            }
            // The "nightly" of one wording's "nightly build" does not outweigh a kept rhythm.
            let is_firm = matches!(stated.times, Said::Exactly(_) | Said::Probably(_));
            if others.schedule.is_none() && stated.recurs() && (is_firm || !is_regular) {
                others.schedule = Some(stated);
            }
        }
        others
    }

    fn add(&mut self, wording: &'t str, reading: &Reading<'_>, trace: Vec<TraceEntry>) {
        self.count += 1;
        let effects = Effects::of(reading);
        if effects.foremost().is_none() {
            self.harmless.get_or_insert(wording);
        }
        let Some(effect) = effects.unconfirmed else {
            return;
        };
        self.has_known_effect = has_known_effect(reading);
        self.unread += usize::from(!self.has_known_effect);
        if self.has_known_effect || self.effect.is_none() {
            self.effect = Some((effect, trace));
        }
    }

    /// A wording to make the job from instead, if that of `analysis` is one of the few in doubt.
    pub fn safer_than(&self, pack: &Pack, analysis: &Analysis<'_>) -> Option<&'t str> {
        let is_doubtful =
            analysis.effects.unconfirmed.is_some() && !has_known_effect(&analysis.reading);
        (self.harmless).filter(|_| is_doubtful && self.are_stray(pack, self.unread + 1))
    }

    fn are_stray(&self, pack: &Pack, doubtful: usize) -> bool {
        let share = pack.setting("wordings.unread_share");
        !self.has_known_effect && doubtful as f64 <= (self.count + 1) as f64 * share
    }

    /// Gives `analysis` their effect, and returns the first schedule that they state.
    pub fn add_to(
        self,
        pack: &Pack,
        analysis: &mut Analysis<'_>,
        trace: &mut Vec<TraceEntry>,
    ) -> Option<Stated> {
        let (effects, are_stray) = (&mut analysis.effects, self.are_stray(pack, self.unread));
        if let Some((effect, own_trace)) = self.effect.filter(|_| effects.unconfirmed.is_none()) {
            match are_stray {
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

fn has_known_effect(reading: &Reading<'_>) -> bool {
    (reading.actions.iter()).any(|action| {
        action.effect.is_some_and(|it| it != Effect::Unknown) && !may_be_noun(reading, action)
    })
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
