//! Reads which days: weekdays, days of the month, months, and words that point at one day.

use super::phrase::{Pointer, Told};
use super::repeat::{Repeat, Unit};
use super::scan::{LONGEST_LIST, Scan};
use super::sense::*;
use crate::schedule::{Days, Set};

/// The nearest that cron comes to the last day of every month.
const LAST_SURE_DAY: u32 = 28;
/// A number before one of these counts something, and is no day.
const COUNTED: Sense = Sense::any(&[OCLOCK, TIMES, COUNTER, AMOUNT, MINUTE, HOUR, AM, PM]);

/// `first` to `last` on a circle of the numbers in `all`, so Friday to Monday has four days.
pub(super) fn around(first: u32, last: u32, all: Set) -> Set {
    if first <= last {
        Set::span(first, last).and(all)
    } else {
        all.without(Set::span(last + 1, first - 1))
    }
}

impl Scan<'_> {
    /// A list whose items may be ranges. `item` is given the items so far.
    fn list(&mut self, all: Set, item: impl Fn(&mut Self, Set) -> Option<Set>) -> Option<Set> {
        let mut latest = self.attempt(|scan| item(scan, Set::EMPTY))?;
        let mut set = latest;
        for _ in 0..LONGEST_LIST {
            let next = self.attempt(|scan| {
                let is_range = scan.skip(TO | DASH);
                if !is_range {
                    scan.separator();
                }
                scan.skip(ON | EVERY);
                scan.skip(THE);
                let next = item(scan, latest)?;
                Some((
                    next,
                    is_range
                        .then(|| Some(around(latest.last()?, next.first()?, all)))
                        .flatten(),
                ))
            });
            let Some((next, between)) = next else { break };
            (latest, set) = (next, set | next | between.unwrap_or_default());
        }
        Some(set)
    }

    fn weekday_list(&mut self) -> Option<Set> {
        self.list(Days::ALL.weekdays(), Self::weekday)
    }

    fn weekday(&mut self, previous: Set) -> Option<Set> {
        if let Some(term) = self.take(DAY_NAME) {
            // The dot of "Mon. to Fri.", but not the one that ends a sentence.
            if self.word(term).len() <= 4 && self.ahead(1).is(COMMA | DASH | TO | AT | AND | DIGITS)
            {
                self.take_joined(DOT);
            }
            let working = Days::WORKING.weekdays();
            return Some(match term.sense {
                sense if sense.is(WORKDAY) => working,
                sense if sense.is(WEEKEND) => Days::ALL.weekdays().without(working),
                _ => Set::of(term.value % 7),
            });
        }
        if let Some(day) = self.attempt(Self::chinese_week) {
            return Some(Set::of(day));
        }
        // Chinese says "week" once and then only numbers the days.
        let after = previous
            .last()
            .filter(|_| self.sees(HAN) || self.phrase.words.is(HAN))?;
        self.numbered_weekday()
            .filter(|&day| day > after || day == 0)
            .map(Set::of)
    }

    /// The Chinese for "week" and the number of a day in it.
    pub fn chinese_week(&mut self) -> Option<u32> {
        self.take(WEEK).filter(|week| week.sense.is(HAN))?;
        self.numbered_weekday()
    }

    fn numbered_weekday(&mut self) -> Option<u32> {
        if self.skip(SUNDAY) {
            return Some(0);
        }
        let day = self
            .take(NUMBER)
            .filter(|day| (1..=7).contains(&day.value))?;
        let is_fused = self
            .terms
            .get(self.at)
            .is_some_and(|next| next.token == day.token);
        let goes_on = self.sees(DAY_PART | TO | AND | BREAK | OF | NUMBER) && !self.sees(COLON);
        let is_day = !is_fused && !self.sees(COUNTED) && (day.sense.is(HAN) || goes_on);
        is_day.then_some(day.value % 7)
    }

    pub fn weekdays(&mut self) -> Option<Told> {
        // Days that were given before a time are only added to by "and".
        if self.phrase.has_days() && self.phrase.ends_with_time() && !self.link.is(AND | COMMA | ON)
        {
            return None;
        }
        let first = self.at;
        let days = self.weekday_list()?;
        // In Chinese "every Monday" is also the start of "once a week".
        if self.terms[first].sense.is(HAN) && days.len() == 1 && self.skip(TIMES) {
            return self.repeat(Repeat {
                times: days.first()?.max(1),
                ..Repeat::each(Unit::Week)
            });
        }
        self.phrase.weekdays = self.phrase.weekdays | days;
        Some(Told::Days)
    }

    fn month(&mut self) -> Option<u32> {
        self.attempt(|scan| {
            if let Some(name) = scan.take(MONTH_NAME) {
                return Some(name.value);
            }
            let number = scan.number().filter(|number| (1..=12).contains(number))?;
            scan.take(MONTH)
                .filter(|month| month.sense.is(HAN))
                .map(|_| number)
        })
    }

    fn month_list(&mut self) -> Option<Set> {
        self.list(Set::span(1, 12), |scan, _| scan.month().map(Set::of))
    }

    /// Months, and any days after them. Alone, "may" and "march" are not months.
    pub fn months(&mut self) -> Option<Told> {
        let is_expected = self.link.is(IN | OF | FROM) || self.behind().is(EVERY | HAN);
        let months = self.month_list()?;
        let days = self.attempt(|scan| {
            if scan.ahead(1).is(DIGITS) {
                scan.take_joined(DOT);
            }
            scan.skip(THE);
            scan.day_list(true).map(|(days, _)| days)
        });
        if days.is_none() && !(is_expected && self.phrase.is_under_way()) {
            return None;
        }
        self.phrase.months = self.phrase.months | months;
        self.phrase.month_days = self.phrase.month_days | days.unwrap_or_default();
        Some(Told::Days)
    }

    /// Days of the month, and whether one is counted from its end.
    fn day_list(&mut self, may_be_bare: bool) -> Option<(Set, bool)> {
        let start = self.at;
        let days = self.list(Set::span(1, 31), |scan, previous| {
            if scan.skip(LAST | CLOSING) {
                return Some(Set::of(LAST_SURE_DAY));
            }
            let ordinal = scan.take(OPENING).map(|_| 1).or_else(|| scan.ordinal());
            let day = ordinal.or_else(|| {
                let day = scan.number()?;
                let is_clock =
                    scan.sees(COLON) && scan.ahead(1).is(DIGITS) && scan.ahead(1).is(JOINED);
                let is_bare = may_be_bare && !is_clock && !scan.sees(COUNTED | UNIT);
                // After a list, a comma and a number may well start the request itself.
                let is_listed = previous.is_empty() || scan.sees(BREAK | LINKS_DAYS);
                (scan.skip(DATE) || (is_bare && is_listed)).then_some(day)
            })?;
            (1..=31).contains(&day).then(|| Set::of(day))
        })?;
        let from_end = self.terms[start..self.at]
            .iter()
            .any(|term| term.sense.is(LAST | CLOSING));
        Some((days, from_end))
    }

    /// After "every": "15th", "last Friday".
    pub fn day_after_every(&mut self) -> Option<()> {
        if self.sees(DIGITS) && self.ahead(1).is(MONTH_NAME) {
            return Some(());
        }
        self.day_list(false)?;
        (self.sees(DAY_NAME | DAY | MONTH_NAME | OF | AT | BREAK) || self.behind().is(DATE))
            .then_some(())
    }

    /// "of the month", "of every quarter": whether it says so, and how often that is.
    pub fn of_period(&mut self) -> Option<Repeat> {
        let is_linked = self.behind().is(OF) || self.skip(OF | IN) || self.sees(EVERY);
        self.skip(THE | EVERY | ONE);
        let period = self.length().filter(|_| is_linked)?;
        matches!(period.unit, Unit::Month | Unit::Quarter | Unit::Year).then_some(period)
    }

    /// "the 1st and 15th of the month", "day 2", "4 March", "last Friday of each month".
    pub fn dates(&mut self) -> Option<Told> {
        if let Some(told) = self.attempt(Self::edge_of_month) {
            return Some(told);
        }
        let by_month = self
            .phrase
            .repeat
            .is_some_and(|it| matches!(it.unit, Unit::Month | Unit::Quarter | Unit::Year));
        let in_months = by_month || !self.phrase.months.is_empty();
        let is_numbered = self.attempt(|scan| {
            scan.take(DAY)
                .filter(|day| !day.sense.is(HAN) && scan.sees(DIGITS))
        });
        let start = self.at;
        let (mut days, from_end) = self.day_list(true)?;
        let said = self.terms[start..self.at]
            .iter()
            .fold(Sense::NONE, |all, it| all | it.sense);
        let is_ordinal = said.is(SUFFIX | ORDINAL | NTH | LAST | OPENING | CLOSING);
        if from_end {
            self.attempt(|scan| {
                scan.number()
                    .filter(|&one| one == 1 && scan.behind().is(HAN))
            });
        }
        let mut weekdays = None;
        if is_ordinal {
            self.skip(COUNTER);
            weekdays = self.weekday_list();
            self.skip(DAY | WEEK);
        }
        let by_week = weekdays.is_some() || self.behind().is(WEEK);
        let period = self
            .attempt(Self::of_period)
            .filter(|_| is_ordinal || is_numbered.is_some());
        let names_month = self.foresees(|scan| {
            scan.skip(OF | IN);
            scan.take(MONTH_NAME)
        });
        let stands_alone = !self.sees_noun() || self.sees(OF | MONTH_NAME);
        let is_date = period.is_some()
            || said.is(DATE)
            || (names_month && (is_ordinal || days.len() == 1))
            || (in_months
                && (is_ordinal
                    || is_numbered.is_some()
                    || self.link.is(ON)
                    || self.behind().is(NUMBER) && self.sees(DAY_PART) && self.sees(HAN))
                && stands_alone)
            || (is_ordinal && self.phrase.recurs && self.terms[start - 1].sense.is(EVERY))
            || (said.is(SUFFIX) && self.link.is(THE) && stands_alone)
            || (by_week && self.phrase.recurs && !from_end);
        if !is_date {
            return None;
        }
        if let Some(period) = period {
            self.repeat(period)?;
        }
        if by_week && from_end {
            days = Set::of(LAST_SURE_DAY);
        } else if weekdays.is_some_and(|it| it.len() == 1) {
            days = days
                .iter()
                .map(|nth| (nth * 7 - 6).min(LAST_SURE_DAY))
                .collect();
        }
        if names_month {
            self.skip(OF | IN);
            self.phrase.months = self.phrase.months | self.month_list().unwrap_or_default();
        }
        self.phrase.month_days = self.phrase.month_days | days;
        self.phrase.is_inexact |= from_end || by_week;
        self.phrase.ends_period |= from_end;
        Some(Told::Days)
    }

    /// "month end", and the Chinese words for a month's start and end.
    fn edge_of_month(&mut self) -> Option<Told> {
        let month = self.take(MONTH)?;
        self.take_joined(DASH);
        let edge = if month.sense.is(OPENING | CLOSING) {
            month
        } else {
            self.take(CLOSING | OPENING)?
        };
        let is_end = edge.sense.is(CLOSING);
        self.phrase.repeat.get_or_insert(Repeat::each(Unit::Month));
        self.phrase.month_days =
            self.phrase.month_days | Set::of(if is_end { LAST_SURE_DAY } else { 1 });
        self.phrase.is_inexact |= is_end;
        Some(Told::Days)
    }

    /// "except Sundays", "not in August", "excluding holidays"; Chinese may put the word last.
    pub fn exception(&mut self) -> Option<Told> {
        // "but" leaves out the day that follows it, except in "but weekdays only".
        let is_hedged =
            self.sees(FILLER) && (!self.ahead(1).is(DAY_NAME) || self.ahead(2).is(TRAILER));
        let is_announced = !is_hedged && self.skip(EXCEPT);
        let (mut weekdays, mut months, mut holidays) = (Set::EMPTY, Set::EMPTY, false);
        let mut item = |scan: &mut Self| {
            scan.skip(FOR);
            scan.skip(ON | IN | AT);
            scan.skip(THE);
            if scan.skip(HOLIDAY)
                || (is_announced && scan.attempt(|it| it.day_list(false)).is_some())
            {
                holidays = true;
            } else if let Some(days) = scan.weekday_list() {
                weekdays = weekdays | days;
            } else {
                months = months | scan.month_list()?;
            }
            Some(())
        };
        (is_announced || self.sees(HAN)).then(|| item(self))??;
        self.attempt(|scan| {
            scan.separator();
            item(scan)
        });
        if !(self.skip(BESIDES) || is_announced) {
            return None;
        }
        self.phrase.skipped_weekdays = self.phrase.skipped_weekdays | weekdays;
        self.phrase.skipped_months = self.phrase.skipped_months | months;
        self.phrase.is_inexact |= holidays;
        Some(Told::Other)
    }

    /// "tomorrow", "next Friday", "in 20 minutes", "2026-03-04".
    pub fn pointer(&mut self) -> Option<Told> {
        // In "every morning, today's news" the day belongs to the request.
        if self.phrase.recurs || self.phrase.pointer.is_some() || self.phrase.words.is(PLURAL) {
            return None;
        }
        let pointer = if let Some(day) = self.take(ROLLING | ONE_TIME) {
            self.phrase.day_parts = day.sense.only(DAY_PART);
            if day.sense.is(ROLLING) {
                Pointer::Rolling
            } else {
                Pointer::Fixed
            }
        } else if let Some(which) = self.take(NEXT | THIS | LAST) {
            let is_one_day = self.weekday_list().map(|days| days.len() == 1);
            let is_one_day = is_one_day.or_else(|| self.take(DAY_PART).map(|_| false))?;
            match which.sense {
                sense if sense.is(LAST) => Pointer::Past,
                sense if sense.is(NEXT) && is_one_day => Pointer::Fixed,
                _ => Pointer::Rolling,
            }
        } else if self.attempt(Self::numeric_date).is_some() {
            Pointer::Fixed
        } else {
            let length = self.sees(NUMBER | ONE | HALF).then(|| self.length())??;
            let is_plain_in = self.link.is(IN) && !self.link.is(THE | HAN);
            let is_delay = self.skip(LATER) || (is_plain_in && !self.sees(OF));
            let is_short = matches!(length.unit, Unit::Second | Unit::Minute | Unit::Hour);
            is_delay.then_some(Pointer::Delay { is_short })?
        };
        self.phrase.pointer = Some(pointer);
        Some(Told::Days)
    }

    /// "2026-03-04" or "4/3/2026"; after "on", also "4/3".
    fn numeric_date(&mut self) -> Option<()> {
        let is_year = |number: u32| (1900..2200).contains(&number);
        let is_small = |number: u32| (1..=31).contains(&number);
        let further = |scan: &mut Self| {
            scan.take_joined(DASH | SLASH)?;
            scan.take_joined(DIGITS).map(|term| term.value)
        };
        let first = self.take(DIGITS)?.value;
        let is_slashed = self.sees(SLASH);
        further(self).filter(|&it| is_small(it))?;
        let is_date = match self.attempt(further) {
            Some(third) => {
                (is_year(first) && is_small(third)) || (is_small(first) && is_year(third))
            }
            None => is_slashed && is_small(first) && self.link.is(ON) && !self.sees_noun(),
        };
        is_date.then_some(())
    }
}

/// What may follow a bare number in a list of days.
const LINKS_DAYS: Sense = Sense::any(&[AND, AT, OF, TO, EVERY, MONTH_NAME, DIGITS]);
