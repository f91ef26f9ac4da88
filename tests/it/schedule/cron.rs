//! Reading, writing and running cron expressions.

use chrono::TimeDelta;
use fastrand::Rng;
use refrain::schedule::{Cron, CronError, Period, Zone};

use super::{cron, instant, zone};

fn runs(schedule: &str, zone: &Zone, after: &str) -> Vec<String> {
    let runs = cron(schedule).runs_after(instant(after), zone).take(3);
    runs.map(|run| run.format("%m-%d %H:%M%:z").to_string())
        .collect()
}

#[test]
fn spellings_of_one_schedule_are_equal_and_print_alike() {
    for (written, printed) in [
        ("@Daily", "0 0 * * *"),
        (" 0\t9  * *  MON-fri ", "0 9 * * 1-5"),
        ("0 9 ? * 1,2,3,4,5", "0 9 * * 1-5"),
        ("0,15,30,45 0-23 * jan-dec 0-7", "*/15 * * * *"),
        ("0 9 * * sat-sun", "0 9 * * 0,6"),
        ("0 8,10,12,14,16 * * 7", "0 8-16/2 * * 0"),
        ("0 9 1 */3 *", "0 9 1 1,4,7,10 *"),
        // A date or a weekday will do, and here any date does.
        ("0 9 1-31 * 1", "0 9 * * *"),
    ] {
        assert_eq!(cron(written), cron(printed), "{written}");
        assert_eq!(cron(written).to_string(), printed);
    }
}

#[test]
fn a_bad_schedule_is_refused_with_its_cause() {
    let error = |text: &str| text.parse::<Cron>().unwrap_err();
    assert_eq!(error(""), CronError::FieldCount(0));
    assert_eq!(error("0 0 9 * * *"), CronError::FieldCount(6));
    assert_eq!(error("0 9 30 2 *"), CronError::Never);
    for (text, cause) in [
        ("0 24 * * *", "`24` is not a valid hour"),
        ("*/0 * * * *", "`*/0` is not a valid minute"),
        ("*/90 * * * *", "`*/90` is not a valid minute"),
        ("0 9 L * *", "`L` is not a valid day of the month"),
        ("0 9 * * 5-1", "`5-1` is not a valid day of the week"),
    ] {
        assert!(
            error(text).to_string().starts_with(cause),
            "{}",
            error(text)
        );
    }
}

#[test]
fn a_schedule_knows_how_often_it_runs() {
    for (text, period, per_month, gap_hours) in [
        ("*/5 * * * *", Period::Minutes, 8766.0, 0),
        ("0 9-17 * * 1-5", Period::Hourly, 195.7, 64),
        ("0 8,20 * * *", Period::Daily, 60.9, 12),
        ("30 8 * * 1-5", Period::Weekdays, 21.7, 72),
        ("0 9 * * 1,4", Period::Weekly, 8.7, 96),
        ("0 9 31 * *", Period::Monthly, 0.6, 61 * 24),
        ("0 9 29 2 *", Period::Yearly, 0.0, 1461 * 24),
    ] {
        let cron = cron(text);
        let rounded = (cron.runs_per_month() * 10.0).round() / 10.0;
        let found = (cron.period(), rounded, cron.longest_gap().num_hours());
        assert_eq!(found, (period, per_month, gap_hours), "{text}");
    }
}

#[test]
fn a_daily_job_runs_once_on_the_days_that_the_clocks_change() {
    let berlin = zone("Europe/Berlin");
    assert_eq!(
        runs("30 2 * * *", &berlin, "2026-03-27T12:00:00Z"),
        [
            "03-28 02:30+01:00",
            "03-29 03:30+02:00",
            "03-30 02:30+02:00"
        ]
    );
    assert_eq!(
        runs("30 2 * * *", &berlin, "2026-10-23T12:00:00Z"),
        [
            "10-24 02:30+02:00",
            "10-25 02:30+02:00",
            "10-26 02:30+01:00"
        ]
    );
}

fn random_field(rng: &mut Rng, low: u32, high: u32) -> String {
    let first = rng.u32(low..high);
    let last = rng.u32(first + 1..=high);
    match rng.u8(..7) {
        0..=2 => "*".to_owned(),
        3 => first.to_string(),
        4 => format!("{first},{last}"),
        5 => format!("{first}-{last}"),
        _ => format!("{first}-{last}/{}", rng.u32(2..6)),
    }
}

#[test]
fn random_schedules_run_when_another_cron_says_and_survive_printing() {
    let mut rng = Rng::with_seed(4);
    let now = instant("2026-01-15T10:20:30Z");
    for _ in 0..400 {
        let fields = [(0, 59), (0, 23), (1, 28), (1, 12), (0, 6)];
        let text = fields
            .map(|(low, high)| random_field(&mut rng, low, high))
            .join(" ");
        let ours = cron(&text);
        assert_eq!(cron(&ours.to_string()), ours, "{text}");

        let theirs: croner::Cron = text.parse().unwrap();
        let start = jiff::Timestamp::from_second(now.timestamp()).unwrap();
        let mut previous = start.to_zoned_datetime(jiff::tz::TimeZone::UTC);
        for (index, run) in ours.runs_after(now, &Zone::UTC).take(12).enumerate() {
            let next = theirs.find_next_occurrence(&previous, false).unwrap();
            assert_eq!(run.timestamp(), next.timestamp().as_second(), "{text}");
            let gap = TimeDelta::seconds(run.timestamp() - previous.timestamp().as_second());
            assert!(index == 0 || gap <= ours.longest_gap(), "{text}");
            previous = next;
        }
    }
}
