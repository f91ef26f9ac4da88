//! Reads one time of day: "9", "8:30pm", "quarter to nine", and their Chinese forms.

use super::scan::Scan;
use super::sense::*;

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
    /// One time. `may_count_back` allows "ten to nine", which could also be a window.
    pub fn clock(&mut self, may_count_back: bool) -> Option<Clock> {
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
        // "at half seven", "Mondays half seven".
        let is_expected = self.link.is(AT) || self.behind().is(DAY_NAME);
        if self.sees(HALF) && self.ahead(1).is(NUMBER) && is_expected && !self.sees(HAN) {
            return self.take(HALF).map(|_| 30);
        }
        if self.sees(HAN) {
            self.take(SHORT_OF)?;
            return self.minutes().map(|minutes| -(minutes as i32));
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
    pub fn minutes(&mut self) -> Option<u32> {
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
                || self.sees(AM | PM | EVERY | DAY_NAME)
                || clock.is_literal && !self.phrase.weekdays.is_empty();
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
        } else if self.link.is(AT) && self.take_joined(HOUR).is_some() {
            (clock.is_literal, clock.is_marked) = (true, true);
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
    pub fn minutes_in_digits(&mut self) -> Option<i32> {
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
}
