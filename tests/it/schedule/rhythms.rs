//! Inferring schedules from timestamps.

use chrono::{DateTime, Datelike, FixedOffset, TimeDelta};
use fastrand::Rng;
use refrain::observe::cadence::Stated;
use refrain::propose::timing::{Basis, Plan, Planner};
use refrain::rules::Pack;
use refrain::schedule::{Cron, Zone};
use refrain::text::Language;

use super::{cron, instant, stamp, zone};

type Stamps = Vec<DateTime<FixedOffset>>;

/// The plan and the evidence for asks at these times.
fn infer(stamps: &[DateTime<FixedOffset>], configured: Zone) -> (Plan, String) {
    let pack = Pack::builtin().unwrap();
    let planner = Planner::new(&pack, configured, instant("2027-01-01T00:00:00Z"));
    let rhythm = planner.rhythm(stamps).unwrap();
    let plan = planner.plan(&Stated::default(), Some(&rhythm), cron("0 9 * * *"));
    (plan, planner.evidence(&rhythm, Language::En).into())
}

/// The first `count` runs of a schedule from Monday 5 October 2026, logged in UTC.
fn asks(schedule: Cron, zone: &Zone, count: usize) -> Stamps {
    let runs = schedule.runs_after(instant("2026-10-04T23:00:00Z"), zone);
    runs.take(count)
        .map(|run| run.to_utc().fixed_offset())
        .collect()
}

fn jittered(stamps: &[DateTime<FixedOffset>], minutes: &[i64]) -> Stamps {
    let shifts = minutes.iter().cycle().map(|&it| TimeDelta::minutes(it));
    stamps
        .iter()
        .zip(shifts)
        .map(|(&at, shift)| at + shift)
        .collect()
}

#[test]
fn a_weekday_habit_with_skipped_days_gives_its_schedule_and_evidence() {
    let mut stamps = asks(cron("40 8 * * 1-5"), &Zone::UTC, 22);
    stamps.retain(|at| ![7, 15, 27].contains(&at.day()));
    let (plan, evidence) = infer(&jittered(&stamps, &[-12, 0, 25]), Zone::UTC);
    assert_eq!(
        (plan.cron, plan.basis),
        (cron("40 8 * * 1-5"), Basis::Rhythm)
    );
    assert_eq!(evidence, "asked on 19 of 22 weekdays, around 08:40");
}

#[test]
fn jitter_across_the_hour_or_midnight_changes_nothing() {
    for (schedule, count) in [
        ("0 9 * * *", 12),
        ("55 23 * * 5", 6),
        ("5 0 * * 1-5", 15),
        ("30 16 * * 2,4", 6),
        ("0 10 * * 0,6", 6),
        ("0 9,13,18 * * 1-5", 30),
        ("0 10 15 * *", 3),
    ] {
        let stamps = jittered(
            &asks(cron(schedule), &Zone::UTC, count),
            &[0, -14, 0, 0, 13],
        );
        let (plan, _) = infer(&stamps, Zone::UTC);
        assert_eq!(
            (plan.cron, plan.basis),
            (cron(schedule), Basis::Rhythm),
            "{schedule}"
        );
    }
}

#[test]
fn a_habit_keeps_its_local_time_when_the_clocks_change() {
    let (new_york, habit) = (zone("America/New_York"), cron("30 7 * * 1-5"));
    let in_utc = asks(habit, &new_york, 40);
    let with_offsets: Stamps = in_utc.iter().map(|at| new_york.at(at.to_utc())).collect();
    for (plan, _) in [
        infer(&in_utc, new_york.clone()),
        infer(&with_offsets, Zone::UTC),
    ] {
        assert_eq!((plan.cron, &plan.zone), (habit, &new_york));
    }
}

#[test]
fn a_long_holiday_does_not_end_a_habit_but_shows_in_the_evidence() {
    let mut stamps = asks(cron("0 8 * * 1-5"), &Zone::UTC, 45);
    stamps.drain(10..35);
    let (plan, evidence) = infer(&stamps, Zone::UTC);
    assert_eq!(plan.cron, cron("0 8 * * 1-5"));
    assert_eq!(evidence, "asked on 20 of 45 weekdays, around 08:00");
}

#[test]
fn a_monthly_habit_may_slip_past_a_weekend() {
    let dates = ["2026-09-01", "2026-10-01", "2026-11-02", "2026-12-01"];
    let (plan, evidence) = infer(
        &dates.map(|it| stamp(&format!("{it}T10:00:00Z"))),
        Zone::UTC,
    );
    assert_eq!(plan.cron, cron("0 10 1 * *"));
    assert_eq!(
        evidence,
        "asked on or near day 1 in 4 of 4 months, around 10:00"
    );
}

#[test]
fn without_a_rhythm_the_schedule_is_a_guess_at_the_likeliest_hour() {
    let times = [
        "10-03T09:10",
        "10-12T14:50",
        "10-29T15:05",
        "11-04T21:30",
        "11-20T11:45",
    ];
    let (plan, evidence) = infer(&times.map(|it| stamp(&format!("2026-{it}:00Z"))), Zone::UTC);
    assert_eq!(
        (plan.cron, plan.basis),
        (cron("0 15 * * *"), Basis::Guessed)
    );
    assert_eq!(
        evidence,
        "asked on 5 days that follow no pattern, at no set time"
    );
}

#[test]
fn untidy_random_habits_are_found_in_any_order() {
    let mut rng = Rng::with_seed(5);
    let patterns = [
        ("* * *", 21),
        ("* * 1-5", 20),
        ("* * 1,3,5", 18),
        ("* * 0,6", 12),
        ("* * 4", 9),
    ];
    let is_found = |_: &usize| {
        let (days, count) = patterns[rng.usize(..patterns.len())];
        let habit = cron(&format!("{} {} {days}", rng.u32(..60), rng.u32(1..23)));
        let mut stamps = asks(habit, &Zone::UTC, count);
        stamps.retain(|_| rng.f64() > 0.2);
        for at in &mut stamps {
            *at += TimeDelta::minutes(rng.i64(-35..=35));
        }
        stamps.push(stamps[0] + TimeDelta::minutes(rng.i64(..).rem_euclid(20 * 24 * 60)));
        let (plan, _) = infer(&stamps, Zone::UTC);
        rng.shuffle(&mut stamps);
        assert_eq!(infer(&stamps, Zone::UTC).0, plan);
        let error = plan.cron.times.first().minus(habit.times.first()).abs();
        plan.cron.days == habit.days && plan.cron.times.count() == 1 && error <= 45
    };
    let found = (0..400).filter(is_found).count();
    println!("{found} of 400 found");
    assert!(found >= 380, "{found} of 400");
}

#[test]
fn random_asks_are_seldom_taken_for_a_rhythm() {
    let mut rng = Rng::with_seed(6);
    let start = stamp("2026-10-05T08:00:00Z");
    let is_rhythm = |_: &usize| {
        let count = rng.usize(3..12);
        let ask = |_| start + TimeDelta::days(rng.i64(0..60)) + TimeDelta::minutes(rng.i64(0..720));
        let stamps: Stamps = (0..count).map(ask).collect();
        infer(&stamps, Zone::UTC).0.basis == Basis::Rhythm
    };
    let mistaken = (0..400).filter(is_rhythm).count();
    println!("{mistaken} of 400 mistaken");
    assert!(mistaken <= 4, "{mistaken} of 400");
}
