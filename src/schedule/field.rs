//! One field of a cron expression: a set of small numbers, and how cron spells it.

use std::fmt;
use std::ops::BitOr;

/// A set of numbers below 64.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Set(u64);

impl Set {
    /// The set with nothing in it.
    pub const EMPTY: Self = Self(0);

    /// Just `value`. Empty if that is too large.
    pub const fn of(value: u32) -> Self {
        Self::span(value, value)
    }

    /// `first` to `last`, both included.
    pub const fn span(first: u32, last: u32) -> Self {
        if first > last || last > 63 {
            return Self::EMPTY;
        }
        Self((u64::MAX >> (63 - last)) & (u64::MAX << first))
    }

    /// Whether it holds `value`.
    pub fn contains(self, value: u32) -> bool {
        !self.and(Self::of(value)).is_empty()
    }

    /// How many numbers it holds.
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether it holds none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The numbers that are in both sets.
    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// The numbers that are not in `other`.
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Its smallest number.
    pub fn first(self) -> Option<u32> {
        self.iter().next()
    }

    /// Its largest number.
    pub fn last(self) -> Option<u32> {
        self.0.checked_ilog2()
    }

    /// Its numbers, in order.
    pub fn iter(self) -> impl Iterator<Item = u32> + Clone {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let value = (rest != 0).then(|| rest.trailing_zeros())?;
            rest &= rest - 1;
            Some(value)
        })
    }

    /// Its numbers as first and last of each run. Two neighbours are not yet a run.
    pub fn runs(self) -> impl Iterator<Item = (u32, u32)> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let first = rest.first()?;
            let length = (rest.0 >> first).trailing_ones();
            let last = if length > 2 {
                first + length - 1
            } else {
                first
            };
            rest = rest.without(Self::span(first, last));
            Some((first, last))
        })
    }

    /// The distance from each number to the next.
    pub(super) fn gaps(self) -> impl Iterator<Item = u32> {
        self.iter().zip(self.iter().skip(1)).map(|(a, b)| b - a)
    }

    /// The distance from its last number to its first, going round a circle of `size`.
    pub(super) fn gap_around(self, size: u32) -> u32 {
        size + self.first().unwrap_or(0) - self.last().unwrap_or(0)
    }
}

impl BitOr for Set {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl FromIterator<u32> for Set {
    fn from_iter<I: IntoIterator<Item = u32>>(values: I) -> Self {
        (values.into_iter()).fold(Self::EMPTY, |set, value| set | Self::of(value))
    }
}

/// What one field may hold.
pub(super) struct Field {
    pub name: &'static str,
    pub low: u32,
    pub high: u32,
    /// Cron's own names for the values, from `low` up.
    names: &'static [&'static str],
}

impl Field {
    pub const MINUTE: Self = Self::new("minute", 0, 59, &[]);
    pub const HOUR: Self = Self::new("hour", 0, 23, &[]);
    pub const MONTH_DAY: Self = Self::new("day of the month", 1, 31, &[]);
    #[rustfmt::skip]
    pub const MONTH: Self = Self::new("month", 1, 12, &[
        "jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec",
    ]);
    /// Sunday is both 0 and 7.
    #[rustfmt::skip]
    pub const WEEKDAY: Self = Self::new("day of the week", 0, 7, &[
        "sun", "mon", "tue", "wed", "thu", "fri", "sat",
    ]);

    const fn new(name: &'static str, low: u32, high: u32, names: &'static [&'static str]) -> Self {
        Self {
            name,
            low,
            high,
            names,
        }
    }

    pub const fn all(&self) -> Set {
        Set::span(self.low, self.high)
    }

    pub fn parse(&self, text: &str) -> Option<Set> {
        if text == "*" {
            return Some(self.all());
        }
        if let Ok(value) = text.parse() {
            return self.all().contains(value).then(|| Set::of(value));
        }
        (text.split(',')).try_fold(Set::EMPTY, |set, part| Some(set | self.parse_part(part)?))
    }

    fn parse_part(&self, part: &str) -> Option<Set> {
        let (span, step) = match part.split_once('/') {
            Some((span, step)) => (span, Some(step.parse().ok()?)),
            None => (part, None),
        };
        let (first, last) = match span.split_once('-') {
            _ if span == "*" || span == "?" => (self.low, self.high),
            Some((first, last)) if last.eq_ignore_ascii_case("sun") => {
                (self.value(first)?, self.value(last).and(Some(self.high))?)
            }
            Some((first, last)) => (self.value(first)?, self.value(last)?),
            None if step.is_some() => (self.value(span)?, self.high),
            None => (self.value(span)?, self.value(span)?),
        };
        let step: u32 = step.unwrap_or(1);
        (first <= last && (1..=self.high + 1).contains(&step))
            .then(|| (first..=last).step_by(step as usize).collect())
    }

    fn value(&self, text: &str) -> Option<u32> {
        let named = || {
            (self.low..)
                .zip(self.names)
                .find(|(_, name)| name.eq_ignore_ascii_case(text))
        };
        let value = text.parse().ok().or_else(|| Some(named()?.0))?;
        self.all().contains(value).then_some(value)
    }

    /// Writes `set` in the forms that every cron reads alike.
    pub fn write(&self, set: Set, out: &mut impl fmt::Write) -> fmt::Result {
        if set == self.all() {
            return out.write_char('*');
        }
        let step = set.gaps().next().unwrap_or(1);
        let is_stepped = step > 1 && self.names.is_empty() && set.gaps().all(|gap| gap == step);
        match (set.first(), set.last()) {
            (Some(0), Some(last)) if is_stepped && last + step > self.high => {
                return write!(out, "*/{step}");
            }
            (Some(first), Some(last)) if is_stepped && set.len() > 4 => {
                return write!(out, "{first}-{last}/{step}");
            }
            _ => {}
        }
        for (index, (first, last)) in set.runs().enumerate() {
            write!(out, "{}{first}", if index > 0 { "," } else { "" })?;
            if last > first {
                write!(out, "-{last}")?;
            }
        }
        Ok(())
    }
}
