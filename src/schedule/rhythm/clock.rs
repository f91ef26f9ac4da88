//! Finds the times of day that asks gather around.

use chrono::{NaiveDateTime, TimeDelta};

use super::{Thresholds, share};
use crate::schedule::{MINUTES_A_DAY, TimeOfDay};

/// People think of times in steps of five minutes.
const STEP: i32 = 5;
/// With more than this, a day is covered whatever the person does.
const MOST_TIMES_A_DAY: usize = 4;

/// The usual times, and whether they are more than a guess.
pub(super) struct Usual {
    pub times: Vec<TimeOfDay>,
    pub is_kept: bool,
}

/// A time, and the asks near it.
struct Peak {
    time: TimeOfDay,
    asks: usize,
    /// The median distance of those asks from it, in minutes.
    spread: i32,
}

/// `asks` are in order. `None` if there are none.
pub(super) fn usual_times(asks: &[NaiveDateTime], limits: &Thresholds) -> Option<Usual> {
    // Asking again within the hour is one sitting, not more evidence.
    let mut sittings = asks.to_vec();
    let sitting = TimeDelta::minutes(limits.tolerance_minutes.into());
    sittings.dedup_by(|later, first| *later - *first < sitting);
    let mut rest: Vec<_> = sittings.iter().map(|&ask| TimeOfDay::of(ask)).collect();

    let main = take_peak(&mut rest, limits)?;
    let days = super::distinct(sittings.iter().map(NaiveDateTime::date)).len();
    let is_sharp = |peak: &Peak| peak.spread <= limits.spread_minutes;
    let is_daily_too = |peak: &Peak| {
        let shares_days = main.asks + peak.asks > days;
        let is_frequent = share(peak.asks, days) >= limits.min_attendance;
        is_sharp(&main)
            && is_sharp(peak)
            && shares_days
            && is_frequent
            && peak.asks >= limits.min_days
    };
    let others = std::iter::from_fn(|| take_peak(&mut rest, limits));
    let others: Vec<_> = others
        .take(MOST_TIMES_A_DAY - 1)
        .take_while(is_daily_too)
        .collect();

    let peaks = || std::iter::once(&main).chain(&others);
    let on_time = share(peaks().map(|peak| peak.asks).sum(), sittings.len());
    let is_kept = main.asks >= limits.min_days && on_time >= limits.min_on_time;
    let times = if is_kept {
        peaks().map(|peak| peak.time).collect()
    } else {
        vec![TimeOfDay::new(main.time.plus(30).hour(), 0)]
    };
    Some(Usual { times, is_kept })
}

/// Finds the time with the most asks near it, and takes those out of `times`.
fn take_peak(times: &mut Vec<TimeOfDay>, limits: &Thresholds) -> Option<Peak> {
    let tolerance = limits.tolerance_minutes;
    let mut counts = [0_i64; MINUTES_A_DAY as usize / STEP as usize];
    for time in times.iter() {
        counts[time.since_midnight() as usize / STEP as usize] += 1;
    }
    let slots = || {
        (0..)
            .step_by(STEP as usize)
            .map(|minute| TimeOfDay::new(0, minute))
            .zip(counts)
    };
    let used: Vec<_> = slots().filter(|&(_, count)| count > 0).collect();
    // Nearer asks weigh more, which centres the window on the crowd.
    let pull = |centre: TimeOfDay| {
        let weight =
            |slot: TimeOfDay| (tolerance.saturating_add(1) - slot.minus(centre).abs()).max(0);
        used.iter()
            .map(|&(slot, count)| count * i64::from(weight(slot)))
            .sum::<i64>()
    };
    let rough = used
        .iter()
        .rev()
        .map(|&(slot, _)| slot)
        .max_by_key(|&slot| pull(slot))?;

    // The latest asks set the time, so that it follows a habit that has drifted.
    let offsets = times.iter().rev().map(|time| time.minus(rough));
    let near = offsets.filter(|offset| offset.abs() <= tolerance.saturating_add(STEP));
    let offset = median(near.take(limits.recent_asks.max(1)).collect())?;
    let time = rough.plus((offset + STEP / 2).div_euclid(STEP) * STEP);

    let distance = |ask: TimeOfDay| ask.minus(time).abs();
    let taken: Vec<_> = times
        .extract_if(.., |ask| distance(*ask) <= tolerance)
        .map(distance)
        .collect();
    Some(Peak {
        time,
        asks: taken.len(),
        spread: median(taken).unwrap_or(0),
    })
}

fn median(mut values: Vec<i32>) -> Option<i32> {
    values.sort_unstable();
    let upper = *values.get(values.len() / 2)?;
    Some((values[(values.len() - 1) / 2] + upper) / 2)
}
