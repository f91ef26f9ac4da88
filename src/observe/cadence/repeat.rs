//! Reads how often: "every two hours", "twice a day", and for how long.

use std::ops::Range;

use super::phrase::Told;
use super::scan::Scan;
use super::sense::*;
use crate::schedule::MINUTES_A_DAY;

/// What "every few hours" is taken to mean. The schedule is then marked as loose.
const A_FEW: u32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Unit {
    Second,
    Minute,
    Hour,
    Day,
    Week,
    Month,
    Quarter,
    Year,
}

/// So many `times` in `every` so many of a `unit`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Repeat {
    pub times: u32,
    pub every: u32,
    pub unit: Unit,
}

impl Repeat {
    pub fn each(unit: Unit) -> Self {
        Self {
            times: 1,
            every: 1,
            unit,
        }
    }

    /// Its length in seconds, if that is a matter for the clock and not the calendar.
    fn seconds(self) -> Option<u32> {
        let unit = match self.unit {
            Unit::Second => 1,
            Unit::Minute => 60,
            Unit::Hour => 3600,
            _ => return None,
        };
        Some(self.every.saturating_mul(unit) / self.times)
    }
}

impl Scan<'_> {
    pub fn unit(&mut self) -> Option<Unit> {
        const UNITS: [(Sense, Unit); 8] = [
            (SECOND, Unit::Second),
            (MINUTE, Unit::Minute),
            (HOUR, Unit::Hour),
            (DAY, Unit::Day),
            (WEEK, Unit::Week),
            (MONTH, Unit::Month),
            (QUARTER, Unit::Quarter),
            (YEAR, Unit::Year),
        ];
        let term = self.take(UNIT)?;
        UNITS
            .iter()
            .find(|(sense, _)| term.sense.is(*sense))
            .map(|it| it.1)
    }

    /// A length of time: "hour", "2 weeks", "half an hour", "1.5 hours".
    pub fn length(&mut self) -> Option<Repeat> {
        let minutes = |every| Repeat {
            every,
            ..Repeat::each(Unit::Minute)
        };
        if let Some(quarters) = self.attempt(Self::quarter_hours) {
            return Some(minutes(quarters.saturating_mul(15)));
        }
        let (whole, mut has_half) = self.amount();
        self.skip(COUNTER);
        has_half |= self.skip(HALF);
        self.skip(ONE | COUNTER);
        self.take_joined(DASH);
        let unit = self.unit()?;
        let and_a_half = |scan: &mut Self| {
            [AND, ONE, HALF]
                .into_iter()
                .try_for_each(|it| scan.take(it).map(drop))
        };
        let ends_in_half = self.attempt(and_a_half).is_some();
        has_half |= ends_in_half;
        let whole = whole.unwrap_or(u32::from(!has_half || ends_in_half));
        if !has_half {
            return (whole > 0).then_some(Repeat {
                every: whole,
                ..Repeat::each(unit)
            });
        }
        let halves = whole.saturating_mul(2).saturating_add(1);
        let (unit, in_half) = match unit {
            Unit::Second | Unit::Minute => (Unit::Second, 30),
            Unit::Hour => (Unit::Minute, 30),
            Unit::Day => (Unit::Hour, 12),
            Unit::Year => (Unit::Month, 6),
            _ => {
                return Some(Repeat {
                    times: 2,
                    every: halves,
                    unit,
                });
            }
        };
        Some(Repeat {
            every: halves.saturating_mul(in_half),
            ..Repeat::each(unit)
        })
    }

    /// The number before a unit, and whether it ends in ".5".
    fn amount(&mut self) -> (Option<u32>, bool) {
        if self.skip(OTHER) {
            return (Some(2), false);
        }
        if self.skip(FEW) {
            self.skip(OF);
            return (Some(A_FEW), false);
        }
        // "every second" is a unit, "every second week" a count.
        let ordinal = self.attempt(|scan| scan.ordinal().filter(|_| scan.sees(UNIT)));
        if let Some(whole) = ordinal.or_else(|| self.number()) {
            return (Some(whole), false);
        }
        let whole = self.attempt(|scan| {
            let digits = scan.take(DIGITS)?;
            scan.word(digits).strip_suffix(".5")?.parse().ok()
        });
        (whole, whole.is_some())
    }

    /// "quarter of an hour", or a number of Chinese quarters.
    fn quarter_hours(&mut self) -> Option<u32> {
        let count = self.number().unwrap_or(1).max(1);
        if !self.take(QUARTER_HOUR)?.sense.is(HAN) {
            self.skip(OF | DASH);
            self.skip(ONE);
            self.take(HOUR)?;
        }
        Some(count)
    }

    /// "every 2 hours", "daily", "at 10 minute intervals", or just the "every" of "every Monday".
    pub fn interval(&mut self) -> Option<Told> {
        let Some(every) = self.take(EVERY) else {
            let length = self.sees(NUMBER).then(|| self.length())??;
            self.take(INTERVAL)?;
            return self.repeat(length);
        };
        let start = self.at;
        while self.skip(FILLER | INTERVAL) {}
        let is_few = self.sees(FEW);
        let is_length = |scan: &mut Self| {
            let length = scan.length()?;
            // "every 4th day of the month" is a date.
            let is_date = scan.terms[start].sense.is(ORDINAL)
                || scan.terms[start + 1..scan.at]
                    .iter()
                    .any(|it| it.sense.is(SUFFIX));
            (!is_date || length.unit != Unit::Day || !scan.foresees(Self::of_period))
                .then_some(length)
        };
        let is_edge = self.sees(MONTH) && self.sees(OPENING | CLOSING);
        if !is_edge
            && !self.foresees(Self::chinese_week)
            && let Some(mut length) = self.attempt(is_length)
        {
            if every.sense.is(ADVERB) && self.phrase.is_under_way() && self.sees_noun() {
                return None;
            }
            // In Chinese, "at an interval of one day" leaves a day out.
            if every.sense.is(INTERVAL) && length.every == 1 && length.seconds().is_none() {
                length.every = 2;
            }
            let told = self.repeat(length)?;
            self.phrase.is_loose |= is_few;
            return Some(told);
        }
        self.every_named_day()
    }

    /// After "every": a day or a part of one must follow, and is left for the next part.
    fn every_named_day(&mut self) -> Option<Told> {
        let skips = self.attempt(|scan| {
            let count = if scan.skip(OTHER) { 2 } else { scan.number()? };
            scan.skip(COUNTER);
            scan.sees(DAY_NAME | DAY_PART).then_some(count)
        });
        let is_named = self.sees(DAY_NAME | DAY_PART | MONTH_NAME | MONTH | ON_THE_HOUR)
            || self.foresees(Self::chinese_week)
            || self.foresees(Self::day_after_every);
        is_named.then(|| {
            self.phrase.recurs = true;
            self.phrase.is_inexact |= skips.is_some_and(|count| count > 1);
            Told::Other
        })
    }

    /// Whether the next word looks like the noun of "daily report".
    pub fn sees_noun(&self) -> bool {
        self.sees(WORD | NAME) && !self.sees(FOLLOWS_ADVERB)
    }

    /// "twice a day", "3x daily", "once every two hours"; in Chinese the count comes last.
    pub fn frequency(&mut self) -> Option<Told> {
        let start = self.at;
        if let Some(length) = self.attempt(|scan| {
            let is_counted = scan.sees(NUMBER | HALF) && !scan.sees(WORD);
            is_counted
                .then(|| scan.length())?
                .filter(|_| scan.behind().is(HAN))
        }) {
            let is_first = self.terms[..start]
                .last()
                .is_none_or(|it| it.sense.is(BREAK | LEAD_IN));
            let times = self
                .attempt(Self::count)
                .or_else(|| self.count_after_verb().filter(|_| is_first).map(|_| 1))?;
            return self.repeat(Repeat { times, ..length });
        }
        let times = self.count()?;
        let per_period = |scan: &mut Self| {
            scan.take(PER | ONE | EVERY | SLASH)?;
            scan.length()
        };
        if let Some(length) = self.attempt(per_period) {
            return self.repeat(Repeat { times, ..length });
        }
        if self.sees(EVERY) && times == 1 {
            return Some(Told::Other);
        }
        if !self.phrase.recurs {
            return None;
        }
        match &mut self.phrase.repeat {
            _ if times == 1 => {}
            Some(repeat) if self.terms[self.at - 1].sense.is(HAN) => repeat.times = times,
            // "every hour, five times" ends.
            _ => self.phrase.is_inexact = true,
        }
        Some(Told::Other)
    }

    fn count(&mut self) -> Option<u32> {
        let times = self.number().filter(|&times| times > 0)?;
        // "three days a week"
        let is_days = self.sees(DAY) && self.ahead(1).is(PER | ONE) && self.ahead(2).is(WEEK);
        self.take(if is_days { DAY } else { TIMES }).map(|_| times)
    }

    /// Looks ahead for a count that Chinese puts after the verb, as in "each day look twice".
    pub fn count_after_verb(&mut self) -> Option<(u32, Range<usize>)> {
        const LONGEST_VERB: usize = 4;
        let start = self.at;
        let verb = (0..LONGEST_VERB)
            .take_while(|&by| self.ahead(by).is(HAN))
            .count();
        let found = (start + 1..start + verb).find_map(|at| {
            self.at = at;
            self.count().map(|times| (times, at..self.at))
        });
        self.at = start;
        found
    }

    /// Records how often. `None` if the phrase has already said otherwise.
    pub fn repeat(&mut self, mut repeat: Repeat) -> Option<Told> {
        const DAY_SECONDS: u32 = MINUTES_A_DAY * 60;
        let phrase = &mut self.phrase;
        match repeat.seconds() {
            Some(_) if phrase.step.is_some() => return None,
            Some(seconds @ ..DAY_SECONDS) => {
                phrase.is_inexact |= !seconds.is_multiple_of(60);
                phrase.step = Some((seconds / 60).max(1));
                phrase.recurs = true;
                return Some(Told::Other);
            }
            Some(seconds) => {
                phrase.is_inexact |= !seconds.is_multiple_of(DAY_SECONDS);
                repeat = Repeat {
                    every: seconds / DAY_SECONDS,
                    ..Repeat::each(Unit::Day)
                };
            }
            None => {}
        }
        // "every day" adds nothing to "twice a day", nor "daily" to "every year in May".
        match phrase.repeat {
            Some(known) if repeat == Repeat::each(known.unit) => {}
            Some(known)
                if known != Repeat::each(repeat.unit) && known != Repeat::each(Unit::Year) =>
            {
                return None;
            }
            _ => phrase.repeat = Some(repeat),
        }
        phrase.recurs = true;
        Some(Told::Other)
    }

    /// "starting tomorrow", which changes nothing, or "for two weeks", which cron cannot say.
    pub fn start_or_limit(&mut self) -> Option<Told> {
        if let Some(limit) = self.take(FOR) {
            self.skip(THE);
            self.skip(NEXT);
            let is_counted = self.sees(NUMBER | ONE | FEW) || self.behind().is(NEXT);
            self.attempt(Self::length)
                .map(drop)
                .or_else(|| self.count().map(drop))?;
            // Alone, "for 90 days" is as likely to look back.
            let is_limit =
                is_counted && (self.phrase.recurs || (limit.sense.is(HAN) && self.sees(EVERY)));
            self.phrase.is_inexact |= is_limit;
            return is_limit.then_some(Told::Other);
        }
        let is_start = self.skip(STARTING);
        self.skip(FROM);
        self.take(ROLLING)?;
        (self.skip(STARTING) || is_start).then_some(Told::Other)
    }
}

/// Words that cannot be the noun after "daily".
pub(super) const FOLLOWS_ADVERB: Sense = Sense::any(&[
    FOLLOWER, DETERMINER, AT, ON, IN, AND, TO, FROM, BETWEEN, FOR, EXCEPT, UNTIL, STARTING, BEFORE,
    AFTER, DAY_NAME, EVERY, FILLER, LEAD_IN,
]);
