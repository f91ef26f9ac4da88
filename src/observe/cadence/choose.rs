//! Decides which phrases of time are the request's schedule, and which are part of its subject.
//!
//! "Every Monday" and "the Monday report" hold the same day. The words around a phrase tell them apart.

use std::ops::Range;

use super::phrase::{Phrase, Pointer};
use super::repeat::{FOLLOWS_ADVERB, Repeat, Unit};
use super::resolve::Defaults;
use super::scan::sense_at;
use super::sense::*;
use super::vocabulary::Term;
use super::{Said, Stated};

/// How much of what follows "until" is quoted, in terms.
const LONGEST_LIMIT: usize = 8;
/// How far back the first word of a question is looked for, in terms.
const LONGEST_QUESTION: usize = 24;

pub(super) struct Chooser<'a> {
    pub terms: &'a [Term],
    pub defaults: &'a Defaults,
}

impl Chooser<'_> {
    pub fn choose(&self, phrases: &[Phrase]) -> Stated {
        let schedules = phrases.iter().filter(|phrase| self.is_schedule(phrase));
        let is_vague = |phrase: &Phrase| !phrase.has_time() && phrase.step.is_none();
        // In "I open every day at 6, so please check every day at 9", the "please" picks one.
        let is_asked = |it: &Phrase| self.before(it).is(LEAD_IN) || self.after(it).is(LEAD_IN);
        let doubts = |it: &&Phrase| (self.is_reported(it), is_vague(it), !is_asked(it));
        if let Some(main) = schedules.min_by_key(doubts) {
            return self.schedule(main, phrases);
        }
        let described = phrases
            .iter()
            .find(|it| it.recurs && !self.before(it).is(BOUND | FOR));
        let has_time = phrases
            .iter()
            .any(|it| it.pointer.is_none() && self.is_time_to_run(it));
        match described {
            // "A daily digest at 8am" keeps its "daily", and runs every day.
            Some(main) if has_time && !main.has_time() && main.step.is_none() => {
                let mut stated = self.schedule(main, phrases);
                stated
                    .phrases
                    .retain(|range| *range != self.tokens(main.terms.clone()));
                stated
            }
            _ => {
                let stated = self.unscheduled(phrases);
                let implied = described
                    .filter(|it| it.step.is_none())
                    .and_then(|it| self.defaults.days(it).said.value());
                Stated {
                    implied_days: stated.implied_days.or(implied),
                    ..stated
                }
            }
        }
    }

    fn is_schedule(&self, phrase: &Phrase) -> bool {
        let (before, after) = (self.before(phrase), self.after(phrase));
        if phrase.pointer.is_some() {
            return false;
        }
        let is_timed = phrase.has_time() || (phrase.step.is_some() && phrase.window.is_some());
        if is_timed
            && (phrase.recurs && phrase.words.is(EVERY | TIMES) || phrase.weekdays.len() > 2)
        {
            return true;
        }
        // "sales for each day", "by the end of the month", and what describes a Chinese noun.
        let is_object = before.is(BOUND | BEFORE | AFTER | UNTIL | OF | NUMBER | COUNTER)
            && !self.is_chinese_lead(phrase)
            && !(phrase.words.is(EVERY) && before.is(NUMBER | COUNTER) && !before.is(DETERMINER));
        if is_object
            || (before.is(FOR) && !phrase.has_days())
            || (after.is(OF) && (after.is(HAN) || !phrase.has_days()))
        {
            return false;
        }
        if phrase.recurs && phrase.has_days() && !phrase.words.is(EVERY | TIMES) {
            // "on the 1st of the month", but not "due at the end of the month".
            let is_placed = phrase.words.is(ON) || self.opens_clause(phrase);
            return is_timed || (is_placed && !phrase.words.is(FROM));
        }
        if phrase.recurs {
            return !self.describes_noun(phrase);
        }
        let is_plural = phrase.words.is(PLURAL | WORKDAY) && !phrase.words.is(THE)
            || phrase.words.is(PLURAL) && phrase.words.is(DAY_PART);
        let is_several = if phrase.months.is_empty() {
            phrase.weekdays.len() > 1 || phrase.month_days.len() > 1
        } else {
            phrase.months.len() > 2
        };
        let is_set_apart =
            self.opens_clause(phrase) && (after.is(BREAK) || phrase.words.is(PLURAL | HAN));
        match () {
            () if phrase.has_time() => is_plural || is_several || phrase.words.is(ON_THE_HOUR),
            () if is_plural => {
                is_set_apart
                    || (phrase.words.is(ON) && !self.is_in_question(phrase))
                    || (phrase.has_days() && phrase.words.is(DAY_PART))
            }
            () => {
                is_several
                    && self.opens_clause(phrase)
                    && (phrase.words.is(DAY_PART)
                        || (after.is(BREAK)
                            && (phrase.weekdays.len() > 2 || phrase.month_days.len() > 1)))
            }
        }
    }

    /// "The backup runs every night" tells of something else's schedule, if the request has another.
    fn is_reported(&self, phrase: &Phrase) -> bool {
        self.before(phrase).is(REPORTS)
            || self.after(phrase).is(REPORTS) && self.after(phrase).is(HAN)
    }

    /// In "is the shop open on Sundays", the days are what is asked about.
    fn is_in_question(&self, phrase: &Phrase) -> bool {
        let clause = self.terms[..phrase.terms.start]
            .iter()
            .rev()
            .take(LONGEST_QUESTION);
        clause
            .take_while(|term| !term.sense.is(BREAK))
            .last()
            .is_some_and(|term| term.sense.is(QUESTION))
    }

    /// Chinese puts "before" and "after" behind what they govern, so they do not govern this phrase.
    fn is_chinese_lead(&self, phrase: &Phrase) -> bool {
        let before = self.before(phrase);
        before.is(HAN) && before.is(BEFORE | AFTER)
    }

    /// "the daily report", "weekly sales".
    fn describes_noun(&self, phrase: &Phrase) -> bool {
        let is_bare = !phrase.has_days() && !phrase.words.is(TIMES | AT | ON);
        if !is_bare || !phrase.words.is(ADVERB | HAN) {
            return false;
        }
        let after = self.after(phrase);
        let is_noun = after.is(WORD | NAME) && !after.is(FOLLOWS_ADVERB) && phrase.words.is(ADVERB);
        // In "daily check the disk" the next word is a verb.
        let is_verb =
            self.opens_clause(phrase) && sense_at(self.terms, phrase.terms.end + 1).is(DETERMINER);
        self.before(phrase).is(DETERMINER)
            || phrase.words.is(THE) && phrase.words.is(ADVERB)
            || (is_noun && !is_verb)
    }

    /// Whether a time on its own says when to run, unlike the one in "the 8am train".
    fn is_time_to_run(&self, phrase: &Phrase) -> bool {
        let (before, after) = (self.before(phrase), self.after(phrase));
        if phrase.clocks.is_empty()
            || before.is(BOUND | BEFORE | AFTER | UNTIL | FOR)
            || phrase.words.is(FROM)
        {
            return false;
        }
        let is_marked = phrase.clocks.iter().any(|clock| clock.is_marked);
        if phrase.words.is(HAN) {
            return is_marked && !phrase.is_loose && !after.is(OF | BEFORE | AFTER);
        }
        let is_closed = after.is(BREAK | TO | LEAD_IN);
        match (phrase.words.is(AT), self.opens_clause(phrase)) {
            (true, opens) => is_closed || (is_marked && (opens || after.is(FOLLOWS_ADVERB))),
            (false, opens) => is_marked && opens && is_closed && self.is_plain_time(phrase),
        }
    }

    /// Not the "18:22" of a stack trace or a chapter and verse.
    fn is_plain_time(&self, phrase: &Phrase) -> bool {
        !(self.before(phrase).is(COLON | DASH)
            && sense_at(self.terms, phrase.terms.start).is(JOINED))
    }

    /// The schedule of `main`, with what the other phrases add to it.
    fn schedule(&self, main: &Phrase, phrases: &[Phrase]) -> Stated {
        let (mut whole, mut stated) = (main.clone(), Stated::default());
        for phrase in phrases {
            let tokens = self.tokens(phrase.terms.clone());
            if phrase.terms == main.terms || self.absorb(&mut whole, phrase) {
                let limit = self.limit_after(phrase);
                stated.inexact = stated
                    .inexact
                    .or(phrase.is_inexact.then(|| tokens.clone()))
                    .or(limit);
                stated.phrases.push(tokens);
                stated
                    .phrases
                    .extend(phrase.count.clone().map(|terms| self.tokens(terms)));
            } else if self.before(phrase).is(UNTIL | STARTING)
                && !sense_at(self.terms, phrase.terms.start.wrapping_sub(2)).is(UNIT)
                && (phrase.has_days() || phrase.pointer.is_some() || phrase.recurs)
            {
                stated.inexact = Some(self.tokens(phrase.terms.start - 1..phrase.terms.end));
            } else if phrase.words.is(EVERY | PLURAL)
                && phrase.has_time()
                && self.is_schedule(phrase)
                && !self.is_reported(phrase)
            {
                // A second schedule needs a second job.
                stated.inexact.get_or_insert(tokens);
            }
        }
        let (days, times) = (self.defaults.days(&whole), self.defaults.times(&whole));
        if !days.is_exact || !times.is_exact {
            stated
                .inexact
                .get_or_insert(self.tokens(main.terms.clone()));
        }
        Stated {
            days: days.said,
            times: times.said,
            zone: whole.zone,
            ..stated
        }
    }

    /// Adds to `whole` what `other` says, if it fills a gap and contradicts nothing.
    fn absorb(&self, whole: &mut Phrase, other: &Phrase) -> bool {
        let is_own_clause = self.opens_clause(other) && self.after(other).is(BREAK);
        let is_every_day = whole.repeat == Some(Repeat::each(Unit::Day));
        let contradicts = other.pointer.is_some()
            || self.is_reported(other)
            || (other.has_days() && (whole.has_days() || (is_every_day && !is_own_clause)))
            || (other.has_time() && (whole.has_time() || !self.is_in_day_part(other, whole)))
            || (other.step.is_some() && (whole.step.is_some() || whole.has_time()))
            || (other.window.is_some()
                && (whole.window.is_some() || whole.step.or(other.step).is_none()))
            || other.repeat.zip(whole.repeat).is_some_and(|(a, b)| a != b);
        let is_exception =
            !(other.skipped_weekdays | other.skipped_months).is_empty() || other.words.is(HOLIDAY);
        let bounds_steps =
            whole.step.is_some() && (other.window.is_some() || other.words.is(OFFICE_HOURS));
        let names_day = other.has_days()
            && whole.repeat.is_some_and(|it| it.unit != Unit::Day)
            && other.words.is(ON);
        let belongs = self.is_schedule(other)
            || (self.is_time_to_run(other) && whole.step.is_none())
            || (is_own_clause && (is_exception || other.has_days() || other.zone.is_some()))
            || (is_exception && self.after(other).is(BREAK))
            || ((bounds_steps || names_day)
                && (self.opens_clause(other) || self.after(other).is(BREAK)));
        if contradicts || !belongs {
            return false;
        }
        let named = if other.clocks.is_empty() {
            Sense::NONE
        } else {
            std::mem::take(&mut whole.day_parts)
        };
        whole
            .clocks
            .extend(other.clocks.iter().map(|&clock| clock.within(named)));
        whole.words = whole.words | other.words;
        whole.repeat = whole.repeat.or(other.repeat);
        whole.step = whole.step.or(other.step);
        whole.window = whole.window.or(other.window);
        whole.weekdays = whole.weekdays | other.weekdays;
        whole.skipped_weekdays = whole.skipped_weekdays | other.skipped_weekdays;
        whole.month_days = whole.month_days | other.month_days;
        whole.months = whole.months | other.months;
        whole.skipped_months = whole.skipped_months | other.skipped_months;
        whole.minutes_past = whole.minutes_past | other.minutes_past;
        if whole.clocks.is_empty() {
            whole.day_parts = whole.day_parts | other.day_parts;
        }
        whole.zone = whole.zone.take().or_else(|| other.zone.clone());
        whole.is_loose |= other.is_loose;
        true
    }

    /// "Every morning, the weather at 6pm" does not run at 6pm.
    fn is_in_day_part(&self, other: &Phrase, whole: &Phrase) -> bool {
        let clocks = other
            .clocks
            .iter()
            .map(|clock| clock.within(whole.day_parts));
        whole.day_parts == Sense::NONE
            || clocks
                .into_iter()
                .all(|it| self.defaults.is_within(it, whole.day_parts))
    }

    /// "until it passes", straight after a phrase. It stays in the request, which needs it.
    fn limit_after(&self, phrase: &Phrase) -> Option<Range<usize>> {
        let start = phrase.terms.end + usize::from(self.after(phrase).is(COMMA));
        let rest = self
            .terms
            .get(start..)
            .filter(|_| sense_at(self.terms, start).is(UNTIL))?;
        let length = rest
            .iter()
            .take(LONGEST_LIMIT)
            .take_while(|term| !term.sense.is(BREAK))
            .count();
        Some(self.tokens(start..start + length.max(1)))
    }

    /// What a request with no schedule says: one date, a rolling day, or only a time.
    fn unscheduled(&self, phrases: &[Phrase]) -> Stated {
        let mut stated = Stated::default();
        for phrase in phrases.iter().filter(|phrase| !phrase.recurs) {
            let slot = match self.pointer(phrase) {
                Some(Pointer::Fixed) => &mut stated.one_off,
                Some(Pointer::Rolling) => &mut stated.rolling_day,
                _ => continue,
            };
            slot.get_or_insert(self.tokens(phrase.terms.clone()));
        }
        if let Some(slot) = phrases
            .iter()
            .find(|it| stated.one_off.is_none() && self.is_weekly_slot(it))
        {
            stated.implied_days = self.defaults.days(slot).said.value();
            stated.times = self.defaults.times(slot).said;
            stated.phrases.push(self.tokens(slot.terms.clone()));
            stated.zone.clone_from(&slot.zone);
            return stated;
        }
        let is_lone_time =
            |it: &&Phrase| it.pointer.is_none() && !it.has_days() && self.is_time_to_run(it);
        if stated.one_off.is_none()
            && let Some(phrase) = phrases.iter().find(is_lone_time)
        {
            let times = self.defaults.times(phrase);
            // "The traffic at 5pm" may be the subject, so it stays, and is only a hint.
            if self.opens_clause(phrase) || self.after(phrase).is(TO) {
                let tokens = self.tokens(phrase.terms.clone());
                stated.inexact = (!times.is_exact).then(|| tokens.clone());
                stated.phrases.push(tokens);
                stated.times = times.said;
            } else {
                stated.times = times.said.value().map_or(Said::Nothing, Said::Roughly);
            }
            stated.zone.clone_from(&phrase.zone);
        }
        stated
    }

    /// "Friday 5pm, this week's loads", asked again and again, means no one Friday.
    fn is_weekly_slot(&self, phrase: &Phrase) -> bool {
        let is_own_clause = self.before(phrase).is(BREAK) && self.after(phrase).is(BREAK);
        (phrase.terms.start == 0 || is_own_clause && !phrase.words.is(HAN))
            && phrase.pointer.is_none()
            && !phrase.weekdays.is_empty()
            && phrase.month_days.is_empty()
            && !phrase.clocks.is_empty()
    }

    /// Whether a phrase names one moment or a day that rolls, in its sentence.
    fn pointer(&self, phrase: &Phrase) -> Option<Pointer> {
        let (before, after) = (self.before(phrase), self.after(phrase));
        // "since 4 March" and "after 5pm today" are windows.
        let is_edge = (before.is(BOUND | AFTER) && !before.is(HAN))
            || (after.is(HAN) && after.is(BOUND | AFTER));
        let is_moment = !phrase.clocks.is_empty() && !phrase.is_loose && !phrase.words.is(FROM);
        let is_date = !phrase.month_days.is_empty() && !phrase.months.is_empty();
        Some(match phrase.pointer {
            _ if is_edge => return None,
            Some(Pointer::Delay { is_short }) => {
                let is_when = self.opens_clause(phrase)
                    || after.is(TO)
                    || (is_short && after.is(BREAK | HAN));
                // In Chinese, "that expire in 30 days" comes before its noun.
                let describes = (0..4).any(|by| sense_at(self.terms, phrase.terms.end + by).is(OF));
                if is_when && !(describes && after.is(HAN) && !is_short) {
                    Pointer::Fixed
                } else {
                    Pointer::Rolling
                }
            }
            Some(Pointer::Rolling) if is_moment || is_date => Pointer::Fixed,
            Some(pointer) => pointer,

            None if self.is_weekly_slot(phrase) => Pointer::Rolling,
            None if is_date || (phrase.has_days() && is_moment) => Pointer::Fixed,
            None if phrase.weekdays.len() == 1 && !phrase.words.is(PLURAL | THE) => {
                Pointer::Rolling
            }
            None if phrase.month_days.len() == 1 && phrase.words.is(ON | DATE) => Pointer::Rolling,
            None => return None,
        })
    }

    fn before(&self, phrase: &Phrase) -> Sense {
        sense_at(self.terms, phrase.terms.start.wrapping_sub(1))
    }

    fn after(&self, phrase: &Phrase) -> Sense {
        sense_at(self.terms, phrase.terms.end)
    }

    fn opens_clause(&self, phrase: &Phrase) -> bool {
        self.before(phrase).is(BREAK | LEAD_IN)
    }

    fn tokens(&self, terms: Range<usize>) -> Range<usize> {
        self.terms[terms.start].token as usize..self.terms[terms.end - 1].token as usize + 1
    }
}
