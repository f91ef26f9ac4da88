//! A phrase of time: parts such as "every Monday" and "at nine", joined by small words.

use std::ops::Range;

use smallvec::SmallVec;

use super::clock::Clock;
use super::repeat::Repeat;
use super::scan::{Scan, sense_at};
use super::sense::*;
use crate::schedule::{Set, Zone};

/// Words that may stand between two parts.
const LINKS: Sense = Sense::any(&[AT, ON, IN, OF, THE, AND, FROM, FILLER, COMMA, OPEN, CLOSE]);
/// Words before the first part that belong to the phrase.
const OPENERS: Sense = Sense::any(&[AT, ON, IN, THE, FROM, FILLER]);
const MOST_LINKS: usize = 4;
/// Words that a part can start with.
const STARTS: Sense = Sense::any(&[
    EVERY,
    UNIT,
    NUMBER,
    DIGITS,
    ORDINAL,
    NTH,
    HALF,
    ONE,
    DAY_NAME,
    DAY_PART,
    MONTH_NAME,
    LAST,
    OPENING,
    CLOSING,
    QUARTER_HOUR,
    SHORT_OF,
    ON_THE_HOUR,
    OFFICE_HOURS,
    ZONE,
    ROLLING,
    NEXT,
    THIS,
    ONE_TIME,
    BETWEEN,
    EXCEPT,
    STARTING,
    HOLIDAY,
    COLON,
    OTHER,
    FOR,
    TIME,
]);

/// How a phrase points at one day.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Pointer {
    /// "tomorrow", "this Friday".
    Rolling,
    /// "next Friday", "2026-03-04".
    Fixed,
    /// "in 20 minutes". Whether that is a moment or a horizon depends on the sentence.
    Delay { is_short: bool },
    /// "last Friday".
    Past,
}

/// What one phrase says.
#[derive(Debug, Clone, Default)]
pub(super) struct Phrase {
    pub terms: Range<usize>,
    /// The meanings of all its words.
    pub words: Sense,
    /// How often, if that is a day or longer.
    pub repeat: Option<Repeat>,
    /// Where its count stands, if that is apart from the rest.
    pub count: Option<Range<usize>>,
    /// The minutes between runs, if that is less than a day.
    pub step: Option<u32>,
    /// Whether it has a word such as "every", or names a day "of the month".
    pub recurs: bool,
    /// Sunday is 0.
    pub weekdays: Set,
    pub skipped_weekdays: Set,
    pub month_days: Set,
    pub months: Set,
    pub skipped_months: Set,
    pub clocks: SmallVec<[Clock; 2]>,
    pub window: Option<(Clock, Clock)>,
    pub minutes_past: Set,
    /// The parts of the day that no clock has taken up.
    pub day_parts: Sense,
    pub zone: Option<Zone>,
    pub pointer: Option<Pointer>,
    /// Whether its time is given loosely: "before nine", "every few hours".
    pub is_loose: bool,
    pub is_inexact: bool,
    /// Whether its day is counted from the end of the month, quarter or year.
    pub ends_period: bool,
    /// How often it has turned from days to times or back.
    pub turns: u8,
    last_told: Option<Told>,
}

/// What a part told.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Told {
    Days,
    Times,
    Other,
}

impl Phrase {
    pub fn has_days(&self) -> bool {
        !(self.weekdays | self.month_days).is_empty()
    }

    pub fn has_time(&self) -> bool {
        !self.clocks.is_empty() || !self.minutes_past.is_empty()
    }

    /// Whether anything in it says when, so that a bare number beside it may be a time.
    pub fn is_under_way(&self) -> bool {
        self.recurs || self.has_days() || self.pointer.is_some() || self.words.is(DAY_PART)
    }

    /// Whether it ends with a time of day, which the next part may qualify.
    pub fn ends_with_time(&self) -> bool {
        self.last_told == Some(Told::Times)
    }
}

impl Scan<'_> {
    /// The phrases of time in the text, in order.
    pub fn phrases(mut self) -> Vec<Phrase> {
        let mut found: Vec<Phrase> = Vec::new();
        while self.at < self.terms.len() {
            let floor = found.last().map_or(0, |phrase| phrase.terms.end);
            if self.sees(STARTS) && self.read_phrase(floor) {
                found.push(std::mem::take(&mut self.phrase));
            } else {
                self.at += 1;
            }
        }
        found
    }

    /// Reads a phrase whose first part is at the cursor, and whose openers are not before `floor`.
    fn read_phrase(&mut self, floor: usize) -> bool {
        let is_opener = |index: &usize| sense_at(self.terms, *index).is(OPENERS);
        let start = (floor..self.at)
            .rev()
            .take(MOST_LINKS)
            .take_while(is_opener)
            .last();
        let start = start.unwrap_or(self.at);
        self.link = self.senses(start..self.at);
        if !self.part(start) {
            return false;
        }
        let lead = self.phrase.pointer.map(|_| (self.at, self.phrase.clone()));
        while self.attempt(Self::linked_part).is_some() {}
        // In "my calendar for today every day at 8", the schedule starts after "today".
        let repeats =
            self.phrase.recurs || self.phrase.words.is(PLURAL) || self.phrase.weekdays.len() > 1;
        if let Some(lead) = lead.filter(|_| repeats) {
            (self.at, self.phrase) = lead;
        }
        self.skip_closers();
        if let Some(repeat) = self
            .phrase
            .repeat
            .filter(|it| it.times == 1 && !self.phrase.has_time())
            && let Some((times @ 2.., terms)) = self.count_after_verb()
        {
            self.phrase.repeat = Some(Repeat { times, ..repeat });
            self.phrase.count = Some(terms);
        }
        self.phrase.terms = start..self.at;
        true
    }

    fn linked_part(&mut self) -> Option<()> {
        let start = self.at;
        self.link = Sense::NONE;
        for _ in 0..=MOST_LINKS {
            if self.part(start) {
                return Some(());
            }
            self.link = self.link | self.take(LINKS)?.sense;
        }
        None
    }

    /// Reads one part, whose links began at `start`.
    fn part(&mut self, start: usize) -> bool {
        if !self.sees(STARTS) && !self.phrase.is_under_way() && !self.phrase.has_time() {
            return false;
        }
        let told = (self.attempt(Self::start_or_limit))
            .or_else(|| self.attempt(Self::exception))
            .or_else(|| self.attempt(Self::minutes_past))
            .or_else(|| self.attempt(Self::frequency))
            .or_else(|| self.attempt(Self::interval))
            .or_else(|| self.attempt(Self::dates))
            .or_else(|| self.attempt(Self::pointer))
            .or_else(|| self.attempt(Self::weekdays))
            .or_else(|| self.attempt(Self::months))
            .or_else(|| self.attempt(Self::time))
            .or_else(|| self.attempt(Self::day_part))
            .or_else(|| self.attempt(Self::zone));
        let Some(told) = told else {
            return false;
        };
        self.phrase.words = self.phrase.words | self.senses(start..self.at);
        if told != Told::Other {
            let is_turn = self
                .phrase
                .last_told
                .replace(told)
                .is_some_and(|last| last != told);
            self.phrase.turns = self.phrase.turns.saturating_add(is_turn.into());
        }
        true
    }

    /// Takes in what would be left dangling: "sharp", or the bracket after "(UTC".
    fn skip_closers(&mut self) {
        while self.skip(TRAILER) {}
        if self.phrase.words.is(OPEN) && !self.phrase.words.is(CLOSE) {
            self.skip(CLOSE);
        }
    }

    fn senses(&self, range: Range<usize>) -> Sense {
        self.terms[range]
            .iter()
            .fold(Sense::NONE, |all, term| all | term.sense)
    }
}
