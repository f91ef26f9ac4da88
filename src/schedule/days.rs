//! The days on which a schedule fires: cron's last three fields.

use chrono::{Datelike, NaiveDate};

use super::field::{Field, Set};

const WEEK: Set = Set::span(0, 6);
const MONTH_LENGTHS: [f64; 12] = [31., 28.25, 31., 30., 31., 30., 31., 31., 30., 31., 30., 31.];

/// Some days of the calendar. Never none.
///
/// As in cron, when both days of the month and days of the week are given, either will do.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Days {
    /// Empty when only the day of the week counts.
    month_days: Set,
    /// Sunday is 0. Empty when only the day of the month counts.
    weekdays: Set,
    months: Set,
}

impl Days {
    /// Every day.
    pub const ALL: Self = Self {
        month_days: Set::EMPTY,
        weekdays: WEEK,
        months: Field::MONTH.all(),
    };
    /// Monday to Friday.
    pub const WORKING: Self = Self {
        weekdays: Set::span(1, 5),
        ..Self::ALL
    };

    /// The days in `months` that are among `month_days` or among `weekdays`, where Sunday is
    /// 0 or 7. `None` if there is no such day.
    pub fn new(month_days: Set, weekdays: Set, months: Set) -> Option<Self> {
        let sunday = if weekdays.contains(7) {
            Set::of(0)
        } else {
            Set::EMPTY
        };
        let mut days = Self {
            month_days: month_days.and(Field::MONTH_DAY.all()),
            weekdays: (weekdays | sunday).and(WEEK),
            months: months.and(Field::MONTH.all()),
        };
        if days.weekdays == WEEK || days.month_days == Field::MONTH_DAY.all() {
            (days.month_days, days.weekdays) = (Set::EMPTY, WEEK);
        }
        let occurs = |month: u32| {
            let fits = |day| f64::from(day) < MONTH_LENGTHS[month as usize - 1] + 1.0;
            !days.weekdays.is_empty() || days.month_days.first().is_some_and(fits)
        };
        days.months.iter().any(occurs).then_some(days)
    }

    /// These days of every week.
    pub fn weekly(weekdays: Set) -> Option<Self> {
        Self::new(Set::EMPTY, weekdays, Field::MONTH.all())
    }

    /// These days of every month.
    pub fn monthly(month_days: Set) -> Option<Self> {
        Self::new(month_days, Set::EMPTY, Field::MONTH.all())
    }

    /// The days of the month. Empty when only the day of the week counts.
    pub fn month_days(self) -> Set {
        self.month_days
    }

    /// The days of the week, Sunday being 0. Empty when only the day of the month counts.
    pub fn weekdays(self) -> Set {
        self.weekdays
    }

    /// The months, January being 1.
    pub fn months(self) -> Set {
        self.months
    }

    /// Whether no month is left out.
    pub fn is_all_year(self) -> bool {
        self.months == Field::MONTH.all()
    }

    /// Whether `date` is one of them.
    pub fn contains(self, date: NaiveDate) -> bool {
        self.months.contains(date.month())
            && (self.month_days.contains(date.day())
                || self
                    .weekdays
                    .contains(date.weekday().num_days_from_sunday()))
    }

    /// How many there are in an average month.
    pub fn per_month(self) -> f64 {
        let share = f64::from(self.weekdays.len()) / 7.0;
        let in_month = |month: u32| {
            let length = MONTH_LENGTHS[month as usize - 1];
            let sure = self.month_days.and(Set::span(1, length as u32)).len();
            let leap_day = if self.month_days.contains(29) {
                length.fract()
            } else {
                0.0
            };
            let dated = f64::from(sure) + leap_day;
            dated + (length - dated) * share
        };
        self.months.iter().map(in_month).sum::<f64>() / 12.0
    }

    /// The most days from one of them to the next.
    pub(super) fn longest_gap(self) -> u32 {
        if self.is_all_year() && self.month_days.is_empty() {
            return self
                .weekdays
                .gaps()
                .fold(self.weekdays.gap_around(7), u32::max);
        }
        // Dates repeat with the leap years; dates and weekdays together, every 28 years.
        let years = match (self.weekdays.is_empty(), self.month_days.contains(29)) {
            (true, false) => 2023..=2025,
            (true, true) => 2024..=2028,
            (false, _) => 2024..=2052,
        };
        let firsts = years.flat_map(|year| {
            (self.months.iter()).filter_map(move |month| NaiveDate::from_ymd_opt(year, month, 1))
        });
        let (mut longest, mut previous) = (0, None);
        for day in firsts.flat_map(|first| self.numbered_in_month(first)) {
            longest = longest.max(day - previous.replace(day).unwrap_or(day));
        }
        longest
    }

    /// Its days in the month that starts on `first`, as days since the year 1.
    fn numbered_in_month(self, first: NaiveDate) -> impl Iterator<Item = u32> {
        let opening = first.weekday().num_days_from_sunday();
        let dates_of = |weekday| ((weekday + 7 - opening) % 7 + 1..=31).step_by(7);
        let days = self.month_days | self.weekdays.iter().flat_map(dates_of).collect();
        let days = days.and(Set::span(1, first.num_days_in_month().into()));
        days.iter()
            .map(move |day| first.num_days_from_ce() as u32 + day)
    }
}
