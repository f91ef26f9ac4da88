//! Reads at what times: lists of them, windows of hours, parts of the day, minutes past the hour.

use super::clock::Clock;
use super::phrase::Told;
use super::scan::{LONGEST_LIST, Scan};
use super::sense::*;
use crate::schedule::Set;

impl Scan<'_> {
    /// A time, a list of times or a window.
    pub fn time(&mut self) -> Option<Told> {
        if let Some(told) = self.attempt(Self::open_window) {
            return Some(told);
        }
        let start = self.at;
        let is_between = self.skip(BETWEEN);
        let is_expected = self.link.is(AT) || is_between || self.link.is(FROM);
        let first = self.clock(!is_between && !self.link.is(FROM))?;
        let last = self.attempt(|scan| {
            scan.take(if is_between {
                AND | TO | DASH
            } else {
                TO | DASH | UNTIL
            })?;
            let half = scan
                .take(DAY_PART)
                .filter(|it| it.sense.is(HAN))
                .map(|it| it.sense.only(DAY_PART));
            if half.is_none() && scan.behind().is(DAY_PART) {
                scan.at -= 1;
            }
            let last = scan
                .clock(false)
                .filter(|it| it.is_marked || !scan.sees_noun() || scan.phrase.step.is_some())?;
            Some(Clock {
                half: half.unwrap_or(last.half),
                ..last
            })
        });
        if let Some(last) = last {
            let is_time = first.is_marked
                || last.is_marked
                || self.phrase.step.is_some()
                || self.sees(DAY_NAME | EVERY);
            if !is_time || self.phrase.window.is_some() {
                return None;
            }
            self.phrase.window = Some((self.with_day_part(first), last));
            self.skip(BETWEEN);
            return Some(Told::Times);
        }
        let follows_day = self.directly_follows_day();
        let continues_list = self.phrase.ends_with_time()
            && (self.link.is(AND) || (self.link.is(COMMA) && self.ends_list()));
        let is_time = first.is_marked
            || is_expected
            || continues_list
            || (self.sees(IN) && self.ahead(2).is(DAY_PART))
            || (self.sees(EVERY)
                && self.ahead(1).is(DAY_PART)
                && self.terms[..start]
                    .last()
                    .is_none_or(|it| it.sense.is(BREAK)))
            || (follows_day && !self.sees_noun())
            || (self.link.is(COMMA) && self.phrase.recurs && self.foresees(Self::rest_of_list));
        if !is_time || is_between || self.phrase.clocks.len() >= LONGEST_LIST {
            return None;
        }
        let first = self.with_day_part(first);
        self.phrase.clocks.push(first);
        if self.sees(HAN) && self.phrase.is_under_way() && self.skip(BEFORE | AFTER) {
            self.phrase.is_loose = true;
        }
        Some(Told::Times)
    }

    fn directly_follows_day(&self) -> bool {
        self.link == Sense::NONE && (self.phrase.day_parts != Sense::NONE || self.phrase.has_days())
    }

    /// Whether a bare number here can close a list of times: it is not the 5 of "5 stories".
    fn ends_list(&self) -> bool {
        self.sees(BREAK | AND | ON | IN | EVERY | DAY_NAME | ZONE | TO | LEAD_IN)
    }

    fn rest_of_list(&mut self) -> Option<Clock> {
        self.separator().then(|| self.clock(false))?
    }

    /// Gives a clock the part of the day that was named before it.
    fn with_day_part(&mut self, mut clock: Clock) -> Clock {
        let named = std::mem::take(&mut self.phrase.day_parts);
        if clock.half == Sense::NONE {
            let earlier = self
                .phrase
                .clocks
                .last()
                .map(|it| it.half.only(DAY_PART).without(SHARP));
            clock.inherits_half = named == Sense::NONE;
            clock.half = if clock.inherits_half {
                earlier.unwrap_or_default()
            } else {
                named
            };
        }
        clock
    }

    /// "until 5pm" or "after 9" beside an interval; "before 9" beside days; "business hours".
    fn open_window(&mut self) -> Option<Told> {
        if self.skip(OFFICE_HOURS) {
            return Some(Told::Other);
        }
        let edge = self
            .take(BEFORE | AFTER | UNTIL | STARTING)
            .filter(|_| self.phrase.is_under_way())?;
        self.skip(AT | FROM);
        let clock = self
            .clock(false)
            .filter(|it| it.is_marked || !self.sees_noun())?;
        let clock = self.with_day_part(clock);
        let phrase = &mut self.phrase;
        match phrase.step {
            Some(_) if edge.sense.is(BEFORE | UNTIL) => {
                phrase.window = Some((phrase.clocks.pop().unwrap_or(Clock::hour(0)), clock));
            }
            Some(_) if edge.sense.is(AFTER) => {
                phrase.window = Some((
                    clock,
                    Clock {
                        minute: 59,
                        ..Clock::hour(23)
                    },
                ))
            }
            _ => {
                phrase.is_loose |= !edge.sense.is(STARTING);
                phrase.clocks.push(clock);
            }
        }
        Some(Told::Times)
    }

    /// "morning", which qualifies the times beside it or stands in for one.
    pub fn day_part(&mut self) -> Option<Told> {
        let part = self.take(DAY_PART)?;
        let parts = part.sense.only(DAY_PART);
        let is_apart = part.sense.is(HAN) || self.link.is(AND | COMMA);
        // "Every day at 8, morning headlines": only another time may follow a time.
        let has_time = !self.phrase.clocks.is_empty();
        if has_time && is_apart && !self.sees(AT | NUMBER | BREAK) {
            return None;
        }
        let mut is_taken = false;
        if !is_apart {
            let window = self.phrase.window.iter_mut().map(|(_, last)| last);
            for clock in self.phrase.clocks.iter_mut().chain(window) {
                is_taken = true;
                if clock.half == Sense::NONE || clock.inherits_half {
                    (clock.half, clock.inherits_half, clock.is_marked) = (parts, false, true);
                }
            }
        }
        if !is_taken {
            self.phrase.day_parts = self.phrase.day_parts | parts;
        }
        Some(Told::Other)
    }

    /// "on the hour", "at minute 10 and 30", "ten past", "at :15".
    pub fn minutes_past(&mut self) -> Option<Told> {
        let precedes_hourly = self.ahead(2).is(EVERY) && self.ahead(3).is(HOUR);
        let is_hourly =
            self.phrase.step.is_some() || self.phrase.window.is_some() || precedes_hourly;
        if self.sees(ON_THE_HOUR) {
            self.at += 1;
            self.phrase.minutes_past = self.phrase.minutes_past | Set::of(0);
            return Some(Told::Other);
        }
        if is_hourly && self.link.is(ON) && self.sees(HALF) && self.ahead(1).is(HOUR) {
            self.at += 2;
            self.phrase.minutes_past = self.phrase.minutes_past | Set::of(30);
            return Some(Told::Other);
        }
        let is_announced = self.sees(MINUTE | COLON | NTH)
            && is_hourly
            && (self.link != Sense::NONE || !self.sees(COLON));
        if is_announced {
            self.at += 1;
        }
        let mut minutes = Set::of(self.minutes()?);
        let is_chinese = self.behind().is(HAN) && self.behind().is(MINUTE | HALF);
        self.attempt(|scan| {
            scan.take(OCLOCK)
                .filter(|_| scan.terms[scan.at - 2].sense.is(HALF))
        });
        while let Some(more) = self.attempt(|scan| {
            (scan.separator() && minutes.len() < LONGEST_LIST as u32).then_some(())?;
            scan.skip(COLON | NTH);
            scan.minutes()
                .filter(|&more| !minutes.contains(more) && !scan.sees(AM | PM | COLON | OCLOCK))
        }) {
            minutes = minutes | Set::of(more);
        }
        let is_past = self.skip(PAST) && !self.sees(NUMBER | SHARP);
        let names_hour = is_past
            && self
                .attempt(|scan| scan.take(THE).and_then(|_| scan.take(HOUR)))
                .is_some();
        let is_minute = names_hour
            || (is_past && (is_hourly || self.sees(EVERY)))
            || (is_hourly && (is_announced || is_chinese) && !self.behind().is(PAST));
        is_minute.then(|| {
            self.phrase.minutes_past = self.phrase.minutes_past | minutes;
            self.phrase.words =
                self.phrase.words | if names_hour { ON_THE_HOUR } else { Sense::NONE };
            Told::Other
        })
    }
}
