//! Reads times of day, windows of hours, and zones.

use smol_str::format_smolstr;

use super::phrase::Told;
use super::scan::{LONGEST_LIST, Scan};
use super::sense::*;
use crate::schedule::{Set, Zone};

/// A time as it was said, before it is known which half of the day is meant.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Clock {
    pub hour: u32,
    /// Negative in "ten to nine".
    pub minute: i32,
    /// "am", "pm" or parts of the day. With two parts, it is two times.
    pub half: Sense,
    /// Whether `half` was only carried over from an earlier time.
    pub inherits_half: bool,
    /// Whether it is written for a 24-hour clock: "03:00".
    pub is_literal: bool,
    /// Whether it is more than a bare number.
    pub is_marked: bool,
}

impl Clock {
    pub fn hour(hour: u32) -> Self {
        Self {
            hour,
            is_literal: true,
            is_marked: true,
            ..Self::default()
        }
    }

    /// In these parts of the day, unless it names its own.
    pub fn within(self, parts: Sense) -> Self {
        if self.half != Sense::NONE || parts == Sense::NONE {
            return self;
        }
        Self {
            half: parts,
            inherits_half: false,
            ..self
        }
    }
}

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
        let follows_part = self.behind_clock_is_day_part();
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
            || (follows_part && !self.sees_noun())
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

    fn behind_clock_is_day_part(&self) -> bool {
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

    /// One time. `may_count_back` allows "ten to nine", which could also be a window.
    fn clock(&mut self, may_count_back: bool) -> Option<Clock> {
        if self.behind().is(AMOUNT) {
            return None;
        }
        let offset = self.attempt(|scan| scan.minutes_before_hour(may_count_back));
        let mut clock = self.attempt(Self::named_hour).or_else(|| self.figures())?;
        if let Some(offset) = offset {
            (clock.minute, clock.is_marked) = (offset, true);
        }
        if let Some(half) = self.attempt(Self::meridiem) {
            (clock.half, clock.is_marked) = (half, true);
        }
        let is_amount =
            !clock.is_marked && self.sees(UNIT | AMOUNT | COUNTER | TIMES | SUFFIX | DATE | SLASH);
        (clock.hour <= 24 && clock.minute < 60 && !is_amount).then_some(clock)
    }

    /// The start of "half past six", "quarter to 9", "10 minutes past 8".
    fn minutes_before_hour(&mut self, may_count_back: bool) -> Option<i32> {
        if self.sees(HALF) && self.ahead(1).is(NUMBER) && self.link.is(AT) && !self.sees(HAN) {
            return self.take(HALF).map(|_| 30);
        }
        let is_word = !self.sees(DIGITS);
        let is_plain = self.sees(NUMBER) && !self.ahead(1).is(MINUTE);
        let minutes = self.minutes()? as i32;
        if self.skip(PAST) {
            return Some(minutes);
        }
        let is_idiom = !is_plain || (is_word && may_count_back && minutes % 5 == 0);
        self.take(SHORT_OF).filter(|_| is_idiom).map(|_| -minutes)
    }

    /// "half", "a quarter", "ten", "10 minutes".
    fn minutes(&mut self) -> Option<u32> {
        self.skip(ONE);
        if let Some(part) = self.take(HALF | QUARTER_HOUR) {
            return Some(if part.sense.is(HALF) { 30 } else { 15 });
        }
        let number = self.number()?;
        if self.skip(QUARTER_HOUR) {
            return (number < 4).then(|| number * 15);
        }
        self.skip(MINUTE);
        (number < 60).then_some(number)
    }

    /// "noon", "midnight".
    fn named_hour(&mut self) -> Option<Clock> {
        let name = self
            .take(SHARP)
            .filter(|it| !(it.sense.is(HAN) && self.sees(NUMBER)))?;
        Some(Clock::hour(if name.sense.is(NOON) { 12 } else { 0 }))
    }

    /// "9", "9:30", "8.30", "0830", "nine thirty", "9 o'clock", and the Chinese forms.
    fn figures(&mut self) -> Option<Clock> {
        let first = *self.terms.get(self.at)?;
        let written = if first.sense.is(DIGITS) {
            self.word(first)
        } else {
            ""
        };
        let mut clock = Clock {
            is_literal: written.len() > 1 && written.starts_with('0'),
            ..Clock::default()
        };
        if written.len() > 2 {
            let (hour, minute) = written
                .split_once('.')
                .or_else(|| written.split_at_checked(written.len() - 2))?;
            (clock.hour, clock.minute) = (
                hour.parse().ok()?,
                minute.parse().ok().filter(|_| minute.len() == 2)?,
            );
            self.at += 1;
            let is_timed = self.link.is(AT) && self.phrase.is_under_way()
                || self.sees(AM | PM | EVERY | DAY_NAME);
            return is_timed.then_some(clock);
        }
        clock.hour = self.number()?;
        if let Some(minute) = self.attempt(Self::minutes_in_digits) {
            // A Chinese writer who means the afternoon says so, or writes 15:00.
            clock.is_literal |=
                !self.text.folded().is_ascii() && (self.sees(HAN) || self.phrase.words.is(HAN));
            (clock.minute, clock.is_marked) = (minute, true);
            self.attempt(Self::minutes_in_digits);
            self.attempt(|scan| scan.take(OCLOCK | MINUTE).filter(|it| it.sense.is(HAN)));
        } else if let Some(oclock) = self.take(OCLOCK) {
            clock.is_marked = true;
            if oclock.sense.is(HAN) {
                clock.minute = self.attempt(Self::chinese_minutes).unwrap_or(0);
                // The word for o'clock also counts points, and "one point" means "a little".
                clock.is_marked = first.sense.is(DIGITS)
                    || clock.hour > 3
                    || clock.minute != 0
                    || self.phrase.is_under_way();
            }
        } else if first.sense.is(WORD) {
            let spoken = |scan: &mut Self| {
                scan.sees(WORD)
                    .then(|| scan.number())?
                    .filter(|it| (10..60).contains(it))
            };
            clock.minute = self.attempt(spoken).unwrap_or(0) as i32;
        }
        Some(clock)
    }

    /// The ":30" of "9:30", or the "h30" of "9h30".
    fn minutes_in_digits(&mut self) -> Option<i32> {
        self.take_joined(COLON | HOUR)
            .filter(|it| !it.sense.is(HAN))?;
        let digits = self
            .take_joined(DIGITS)
            .filter(|&it| self.word(it).len() == 2)?;
        Some(digits.value as i32)
    }

    fn chinese_minutes(&mut self) -> Option<i32> {
        let sign = if self.skip(SHORT_OF) { -1 } else { 1 };
        self.skip(PAST);
        let is_padded = self.terms.get(self.at).is_some_and(|&it| {
            it.sense.is(NUMBER) && (it.value == 0 || self.word(it).starts_with('0'))
        });
        let minutes = self.minutes()?;
        let is_named = self.behind().is(HALF | QUARTER_HOUR | MINUTE);
        let is_likely =
            (is_padded || minutes >= 10) && !self.sees(COUNTER | UNIT | TIMES | OCLOCK | AMOUNT);
        (is_named || is_likely).then_some(sign * minutes as i32)
    }

    /// "pm", "p.m.", the "p" of "3p", or the "noon" of "12 noon".
    fn meridiem(&mut self) -> Option<Sense> {
        let half = self.take(AM | PM | SHARP).filter(|it| !it.sense.is(HAN))?;
        let word = self.word(half);
        if word.len() == 1 {
            half.sense.is(JOINED).then_some(())?;
            self.attempt(|scan| scan.take_joined(DOT).and_then(|_| scan.take_joined(MINUTE)));
        }
        let is_dotted = word.contains('.') || self.behind().is(MINUTE);
        let next = self
            .terms
            .get(self.at + 1)
            .map(|it| self.text.quote(&self.text.tokens()[it.token as usize]));
        let ends_sentence = next.is_none_or(|it| it.starts_with(char::is_uppercase))
            && !self.ahead(1).is(ZONE | DAY_NAME);
        if is_dotted && !ends_sentence {
            self.take_joined(DOT);
        }
        Some(half.sense.only(AM | PM | DAY_PART))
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
        let is_hourly = self.phrase.step.is_some() || self.phrase.window.is_some();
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
            Told::Other
        })
    }

    /// "UTC+8", "Asia/Tokyo", "ET", "Berlin time". A zone that is not known makes the phrase inexact.
    pub fn zone(&mut self) -> Option<Told> {
        let first = *self
            .terms
            .get(self.at)
            .filter(|_| self.phrase.zone.is_none())?;
        if self.skip(LOCAL) {
            return self.take(TIME).map(|_| Told::Other);
        }
        let zone = if self.skip(ZONE) {
            let zone = self.vocabulary.zone_name(first)?;
            let offset = (zone == Zone::UTC.name())
                .then(|| self.attempt(Self::offset))
                .flatten();
            (self.skip(TIME) || first.sense.is(ZONE_NAME)).then_some(())?;
            offset.map_or_else(|| Zone::named(zone).ok(), Zone::fixed)
        } else if !self.phrase.has_time() && self.phrase.window.is_none() {
            return None;
        } else if self.skip(NAME) {
            let sign = self.attempt(|scan| {
                scan.take_joined(PLUS)
                    .and_then(|_| scan.take_joined(DIGITS))
            });
            let name = self.word(first);
            let name = sign.map_or_else(
                || name.into(),
                |hours| format_smolstr!("{name}+{}", hours.value),
            );
            let zone = Zone::named(&name).ok().filter(|_| name.contains('/'))?;
            self.skip(TIME);
            Some(zone)
        } else {
            self.city()?
        };
        self.phrase.is_inexact |= zone.is_none();
        self.phrase.zone = zone;
        Some(Told::Other)
    }

    /// One or two words and "time". The zone is `None` for a capitalised place that has none.
    fn city(&mut self) -> Option<Option<Zone>> {
        let first = self.take(WORD)?;
        let second = if self.sees(TIME) {
            None
        } else {
            Some(self.take(WORD)?)
        };
        self.take(TIME)?;
        let tokens = first.token as usize..second.unwrap_or(first).token as usize + 1;
        let place = self.text.quote_of(tokens);
        let zone = Zone::of_city(place);
        let is_name = place
            .split(' ')
            .all(|word| word.starts_with(char::is_uppercase))
            && !self.link.is(BREAK);
        (zone.is_some() || is_name).then_some(zone)
    }

    /// The "+5:30" after "UTC", in seconds.
    fn offset(&mut self) -> Option<i32> {
        let sign = if self.take(PLUS | DASH)?.sense.is(PLUS) {
            1
        } else {
            -1
        };
        let number = self
            .take_joined(DIGITS)
            .filter(|it| it.value <= 1400)?
            .value as i32;
        let minutes = match self.attempt(Self::minutes_in_digits) {
            Some(minutes) => number * 60 + minutes,
            None if number >= 100 => number / 100 * 60 + number % 100,
            None => number * 60,
        };
        Some(sign * minutes * 60)
    }
}
