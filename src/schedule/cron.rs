//! Five-field cron expressions, compared by when they fire and not by how they are spelled.

use std::borrow::Cow;
use std::fmt::{self, Write};
use std::str::FromStr;

use chrono::{DateTime, FixedOffset, TimeDelta, Utc};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::field::{Field, Set};
use super::{Days, MINUTES_A_DAY, Times, Zone};

const ALIASES: [(&str, &str); 7] = [
    ("@hourly", "0 * * * *"),
    ("@daily", "0 0 * * *"),
    ("@midnight", "0 0 * * *"),
    ("@weekly", "0 0 * * 0"),
    ("@monthly", "0 0 1 * *"),
    ("@yearly", "0 0 1 1 *"),
    ("@annually", "0 0 1 1 *"),
];

/// A schedule that fires at least once in every leap-year cycle.
///
/// It is read with [`str::parse`], and prints in a form that every cron reads alike.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cron {
    /// At which times of day.
    pub times: Times,
    /// On which days.
    pub days: Days,
}

/// Why a text is not a schedule.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CronError {
    /// Too few or too many fields.
    #[error(
        "a schedule has five fields (minute, hour, day, month, weekday), as in `30 8 * * 1-5`; this has {0}"
    )]
    FieldCount(usize),
    /// A field that is out of range, or in a form that only some crons read.
    #[error("`{text}` is not a valid {field}: use {low} to {high}, `*`, a list, a range or a step")]
    Field {
        /// The field as written.
        text: String,
        /// Which field.
        field: &'static str,
        /// Its least value.
        low: u32,
        /// Its greatest.
        high: u32,
    },
    /// A date such as 30 February.
    #[error("the schedule would never run: none of its months has such a day")]
    Never,
}

/// Roughly how often a schedule fires.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Period {
    /// Several times an hour.
    Minutes,
    /// Four times a day or more.
    Hourly,
    /// Every day.
    Daily,
    /// Five or six days a week.
    Weekdays,
    /// One to four days a week.
    Weekly,
    /// By the day of the month, as often as monthly or as seldom as twice a year.
    Monthly,
    /// In one month of the year.
    Yearly,
}

impl Period {
    /// Its name in rules.
    pub fn name(self) -> &'static str {
        match self {
            Self::Minutes => "minutes",
            Self::Hourly => "hourly",
            Self::Daily => "daily",
            Self::Weekdays => "weekdays",
            Self::Weekly => "weekly",
            Self::Monthly => "monthly",
            Self::Yearly => "yearly",
        }
    }
}

impl Cron {
    /// Roughly how often it fires.
    pub fn period(&self) -> Period {
        let Self { times, days } = self;
        match (times.count(), days.weekdays().len()) {
            (4.., _) if times.minutes().len() > 1 => Period::Minutes,
            (4.., _) => Period::Hourly,
            (_, 7) => Period::Daily,
            (_, 5..) => Period::Weekdays,
            (_, 1..) => Period::Weekly,
            _ if days.month_days().len() > 3 => Period::Weekly,
            _ if days.months().len() > 1 => Period::Monthly,
            _ => Period::Yearly,
        }
    }

    /// How often it fires in an average month.
    pub fn runs_per_month(&self) -> f64 {
        f64::from(self.times.count()) * self.days.per_month()
    }

    /// The longest time on the clock between two runs: what a job must look back over to miss nothing.
    pub fn longest_gap(&self) -> TimeDelta {
        let idle_days = self.days.longest_gap().saturating_sub(1);
        let across_days = idle_days * MINUTES_A_DAY + self.times.overnight();
        TimeDelta::minutes(self.times.gaps().fold(across_days, u32::max).into())
    }

    /// Its runs after `now` in `zone`, in order.
    ///
    /// When the clocks change, a time that is skipped runs that much later, and one that comes
    /// twice runs the first time.
    pub fn runs_after(
        self,
        now: DateTime<Utc>,
        zone: &Zone,
    ) -> impl Iterator<Item = DateTime<FixedOffset>> {
        let today = zone.at(now).date_naive();
        let dates = today
            .iter_days()
            .filter(move |&date| self.days.contains(date));
        let runs_on = move |date: chrono::NaiveDate| {
            let on_clock = self
                .times
                .iter()
                .filter_map(|it| date.and_hms_opt(it.hour(), it.minute(), 0));
            let mut runs: Vec<_> = on_clock.filter_map(|local| zone.instant(local)).collect();
            runs.sort_unstable();
            (!runs.is_empty()).then_some(runs)
        };
        let mut latest = now.fixed_offset();
        dates.map_while(runs_on).flatten().filter(move |&run| {
            let is_later = run > latest;
            latest = latest.max(run);
            is_later
        })
    }
}

impl FromStr for Cron {
    type Err = CronError;

    fn from_str(text: &str) -> Result<Self, CronError> {
        let alias = ALIASES
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        let fields = alias.map_or(text, |alias| alias.1).split_whitespace();
        let fields: smallvec::SmallVec<[&str; 5]> = fields.collect();
        let [minute, hour, month_day, month, weekday] = fields[..] else {
            return Err(CronError::FieldCount(fields.len()));
        };
        let parse = |field: Field, text: &str| {
            field.parse(text).ok_or_else(|| CronError::Field {
                text: text.to_owned(),
                field: field.name,
                low: field.low,
                high: field.high,
            })
        };
        let times = Times::new(parse(Field::MINUTE, minute)?, parse(Field::HOUR, hour)?);
        let mut month_days = parse(Field::MONTH_DAY, month_day)?;
        let mut weekdays = parse(Field::WEEKDAY, weekday)?;
        if matches!(month_day, "*" | "?") {
            month_days = Set::EMPTY;
        } else if matches!(weekday, "*" | "?") {
            weekdays = Set::EMPTY;
        }
        let days = Days::new(month_days, weekdays, parse(Field::MONTH, month)?);
        let (times, days) = times.zip(days).ok_or(CronError::Never)?;
        Ok(Self { times, days })
    }
}

impl fmt::Display for Cron {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { times, days } = self;
        let weekdays = Some(days.weekdays()).filter(|it| it.len() < 7);
        let fields = [
            (Field::MINUTE, times.minutes()),
            (Field::HOUR, times.hours()),
            (Field::MONTH_DAY, days.month_days()),
            (Field::MONTH, days.months()),
            (Field::WEEKDAY, weekdays.unwrap_or_default()),
        ];
        for (index, (field, set)) in fields.into_iter().enumerate() {
            if index > 0 {
                f.write_char(' ')?;
            }
            field.write(if set.is_empty() { field.all() } else { set }, f)?;
        }
        Ok(())
    }
}

impl Serialize for Cron {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Cron {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        (Cow::<str>::deserialize(deserializer)?.parse()).map_err(serde::de::Error::custom)
    }
}
