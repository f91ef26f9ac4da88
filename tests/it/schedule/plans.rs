//! Choosing a schedule, and spelling it out.

use refrain::observe::cadence::Cadences;
use refrain::propose::timing::{Basis, Planner};
use refrain::rules::Pack;
use refrain::schedule::Zone;
use refrain::text::Language;

use super::{cron, instant, stamp, zone};

fn planner(pack: &Pack) -> Planner<'_> {
    Planner::new(pack, Zone::UTC, instant("2026-11-06T12:00:00Z"))
}

#[test]
fn the_request_wins_then_the_rhythm_then_a_guess() {
    let pack = Pack::builtin().unwrap();
    let (planner, cadences) = (planner(&pack), Cadences::new(&pack));
    let thursdays =
        ["08", "15", "22", "29"].map(|day| stamp(&format!("2026-10-{day}T07:20:00+08:00")));
    let rhythm = planner.rhythm(&thursdays);
    for (request, has_rhythm, schedule, zone, basis) in [
        (
            "news daily at 6pm",
            true,
            "0 18 * * *",
            "Asia/Shanghai",
            Basis::Stated,
        ),
        (
            "news daily at 6pm ET",
            true,
            "0 18 * * *",
            "America/New_York",
            Basis::Stated,
        ),
        ("news", true, "20 7 * * 4", "Asia/Shanghai", Basis::Rhythm),
        (
            "news every weekday",
            true,
            "20 7 * * 1-5",
            "Asia/Shanghai",
            Basis::Rhythm,
        ),
        (
            "news once a week",
            true,
            "20 7 * * 4",
            "Asia/Shanghai",
            Basis::Rhythm,
        ),
        (
            "news every morning",
            true,
            "20 7 * * *",
            "Asia/Shanghai",
            Basis::Rhythm,
        ),
        (
            "news every evening",
            true,
            "0 19 * * *",
            "Asia/Shanghai",
            Basis::PartlyGuessed,
        ),
        (
            "news every Monday",
            false,
            "0 9 * * 1",
            "UTC",
            Basis::PartlyGuessed,
        ),
        (
            "news every day at five",
            false,
            "0 17 * * *",
            "UTC",
            Basis::PartlyGuessed,
        ),
        (
            "news every other Friday at 4pm",
            false,
            "0 16 * * 5",
            "UTC",
            Basis::Approximated,
        ),
        (
            "a weekly report on sales",
            false,
            "0 9 * * 1",
            "UTC",
            Basis::Guessed,
        ),
        ("news", false, "0 9 * * *", "UTC", Basis::Guessed),
    ] {
        let stated = cadences.read(&pack.lexicon().read_request(request));
        let plan = planner.plan(
            &stated,
            rhythm.as_ref().filter(|_| has_rhythm),
            cron("0 9 * * *"),
        );
        let found = (plan.cron, plan.zone.name().as_str(), plan.basis);
        assert_eq!(found, (cron(schedule), zone, basis), "{request}");
    }
}

#[test]
fn a_schedule_is_put_into_words_in_both_languages() {
    let pack = Pack::builtin().unwrap();
    let planner = planner(&pack);
    for (schedule, english, chinese) in [
        ("40 8 * * 1-5", "every weekday at 08:40", "每个工作日 08:40"),
        (
            "0 8,20 * * *",
            "every day at 08:00 and 20:00",
            "每天 08:00、20:00",
        ),
        (
            "0 9 * * 0,3,6",
            "every Wednesday, Saturday and Sunday at 09:00",
            "每周三、周六、周日 09:00",
        ),
        (
            "0 9 1,15 * *",
            "on day 1 and 15 of every month at 09:00",
            "每月 1、15 日 09:00",
        ),
        (
            "0 9 4 3 *",
            "on day 4 of March at 09:00",
            "每年三月的 4 日 09:00",
        ),
        ("0 */6 * * *", "every 6 hours", "每 6 小时"),
        (
            "10 * * * *",
            "every hour, starting at 00:10",
            "从 00:10 起每小时",
        ),
        (
            "*/30 9-16 * * 2-4",
            "every 30 minutes from 09:00 to 16:30, every Tuesday to Thursday",
            "每周二至周四，09:00 至 16:30 每 30 分钟",
        ),
    ] {
        let words = |language| {
            planner
                .describe(cron(schedule), &Zone::UTC, language)
                .words
                .clone()
        };
        assert_eq!(
            [words(Language::En), words(Language::Zh)],
            [english, chinese]
        );
    }
}

#[test]
fn the_next_runs_are_in_the_jobs_zone() {
    let pack = Pack::builtin().unwrap();
    let timing = planner(&pack).describe(cron("0 13 * * 1-5"), &zone("Asia/Tokyo"), Language::En);
    let expected = ["09", "10", "11"].map(|day| format!("2026-11-{day}T13:00:00+09:00"));
    assert_eq!(timing.next_runs, expected);
    assert_eq!(
        (timing.timezone.as_str(), timing.runs_per_month),
        ("Asia/Tokyo", 21.7)
    );
}
