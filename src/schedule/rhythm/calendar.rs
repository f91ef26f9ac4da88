//! Finds the pattern in the dates of asks: some days of the week, or one of the month.

use chrono::{Datelike, Months, NaiveDate};

use super::{Attendance, Thresholds, share};
use crate::schedule::{Days, Set};

/// The last day that every month has.
const LAST_SURE_DAY: u32 = 28;

/// `dates` are distinct and in order.
pub(super) fn pattern(dates: &[NaiveDate], min_days: usize, limits: &Thresholds) -> Option<Days> {
    let is_kept = |kept: usize, due: usize| {
        kept >= min_days
            && share(kept, dates.len()) >= limits.min_on_pattern
            && share(kept, due) >= limits.min_attendance
    };
    let week = Week::of(dates, min_days)?;
    let weekdays = week.likeliest(limits)?;
    let (kept, due) = week.totals(weekdays);
    if is_kept(kept, due) {
        return Days::weekly(weekdays);
    }
    let day = likeliest_month_day(dates)?;
    let (kept, due) = months_kept(day, dates, limits);
    // Cron has no "last day", and the 31st would miss five months of the year.
    let day = if day == 31 { LAST_SURE_DAY } else { day };
    Days::monthly(Set::of(day)).filter(|_| is_kept(kept, due))
}

/// How well `days` was kept, with no allowance for holidays.
pub(super) fn attendance(days: Days, dates: &[NaiveDate], limits: &Thresholds) -> Attendance {
    let (kept, due) = if days.weekdays().is_empty() {
        likeliest_month_day(dates).map(|day| months_kept(day, dates, limits))
    } else {
        Week::of(dates, usize::MAX).map(|week| week.totals(days.weekdays()))
    }
    .unwrap_or_default();
    Attendance { days, kept, due }
}

/// For each day of the week, how often it had an ask and how often it came round.
struct Week {
    kept: [usize; 7],
    due: [usize; 7],
}

impl Week {
    /// With more than twice `min_days` dates, the longest silence is taken for a holiday.
    fn of(dates: &[NaiveDate], min_days: usize) -> Option<Self> {
        let weekday = |date: &NaiveDate| date.weekday().num_days_from_sunday() as usize;
        let (first, last) = (dates.first()?, dates.last()?);
        let mut span = (*last - *first).num_days() as usize + 1;
        if dates.len() > min_days.saturating_mul(2) {
            let silences = dates
                .windows(2)
                .map(|pair| (pair[1] - pair[0]).num_days() - 1);
            span -= silences.max().unwrap_or(0) as usize / 7 * 7;
        }
        let mut week = Self {
            kept: [0; 7],
            due: [span / 7; 7],
        };
        for extra in 0..span % 7 {
            week.due[(weekday(first) + extra) % 7] += 1;
        }
        for date in dates {
            week.kept[weekday(date)] += 1;
        }
        Some(week)
    }

    fn totals(&self, weekdays: Set) -> (usize, usize) {
        let sum = |counts: [usize; 7]| weekdays.iter().map(|day| counts[day as usize]).sum();
        (sum(self.kept), sum(self.due))
    }

    /// The set of weekdays that best explains both the asks and the silences.
    fn likeliest(&self, limits: &Thresholds) -> Option<Set> {
        let (working, all) = (Days::WORKING.weekdays(), Days::ALL.weekdays());
        let log_chance = |(kept, due): (usize, usize), chance: f64| {
            let chance = chance.clamp(0.01, 0.99);
            kept as f64 * chance.ln() + (due - kept) as f64 * (1.0 - chance).ln()
        };
        let score = |days: Set| {
            let (kept, due) = self.totals(days);
            let is_usual = days.len() == 1 || [working, all, all.without(working)].contains(&days);
            log_chance((kept, due), share(kept, due))
                + log_chance(self.totals(all.without(days)), limits.stray_chance)
                - if is_usual {
                    0.0
                } else {
                    limits.unusual_days_odds.ln()
                }
        };
        // A day is singled out only when it has been seen twice.
        let repeats = |days: &Set| days.iter().all(|day| self.kept[day as usize] > 1);
        let subsets = (1..127_u32).map(|bits| (0..7).filter(|day| bits >> day & 1 == 1).collect());
        // The last of equals wins: until a weekend has been seen, a habit is for working days.
        let scored = subsets
            .filter(repeats)
            .chain([all, working])
            .map(|days| (score(days), days));
        scored
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, days)| days)
    }
}

/// The date nearest to `date` that is that `day` of a month, or the end of a shorter month.
fn nearest_due(date: NaiveDate, day: u32) -> NaiveDate {
    let month = Months::new(1);
    let months = [
        date.checked_sub_months(month),
        Some(date),
        date.checked_add_months(month),
    ];
    let due = |within: NaiveDate| within.with_day(day.min(within.num_days_in_month().into()));
    let candidates = months.into_iter().flatten().filter_map(due);
    candidates
        .min_by_key(|&due| (due - date).abs())
        .unwrap_or(date)
}

fn likeliest_month_day(dates: &[NaiveDate]) -> Option<u32> {
    let seen: Set = dates.iter().map(Datelike::day).collect();
    let distance = |day, date: NaiveDate| (nearest_due(date, day) - date).num_days().abs();
    seen.iter()
        .min_by_key(|&day| dates.iter().map(|&date| distance(day, date)).sum::<i64>())
}

/// How many months had an ask near `day`, and how many months there were.
fn months_kept(day: u32, dates: &[NaiveDate], limits: &Thresholds) -> (usize, usize) {
    let slack = i64::from(limits.month_day_slack);
    let on_time = dates.iter().map(|&date| (date, nearest_due(date, day)));
    let on_time = on_time.filter(|&(date, due)| (due - date).num_days().abs() <= slack);
    let kept = super::distinct(on_time.map(|(_, due)| due));
    let month = |date: &NaiveDate| date.year() * 12 + date.month() as i32;
    let span = kept
        .first()
        .zip(kept.last())
        .map(|(first, last)| month(last) - month(first) + 1);
    (kept.len(), span.unwrap_or(0) as usize)
}
