//! Reading recurrence phrases, and telling them from other talk of time.

use std::ops::Range;
use std::sync::LazyLock;

use fastrand::Rng;
use refrain::observe::cadence::{Cadences, Stated};
use refrain::propose::timing::Planner;
use refrain::rules::Pack;
use refrain::schedule::{Cron, Zone};
use refrain::text::{Language, Text};

use super::{cron, instant};

/// A line each: a schedule, `|`, and a request with the words that state it in «».
const STATED: &str = include_str!("stated.txt");

fn read(request: &str) -> (Text<'_>, Stated) {
    static CADENCES: LazyLock<Cadences> =
        LazyLock::new(|| Cadences::new(&Pack::builtin().unwrap()));
    let text = Pack::builtin().unwrap().lexicon().read_request(request);
    let stated = CADENCES.read(&text);
    (text, stated)
}

/// Checks that `ranges` picks out just the words that are marked in «».
#[track_caller]
fn assert_marks(marked: &str, ranges: impl Fn(&Stated) -> Vec<Range<usize>>) -> Stated {
    let request = marked.replace(['«', '»'], "");
    let (text, stated) = read(&request);
    let mut found = request.clone();
    for span in ranges(&stated).into_iter().rev().map(|it| text.span_of(it)) {
        found.insert(span.end, '»');
        found.insert(span.start, '«');
    }
    assert_eq!(found, marked);
    stated
}

fn stated_cases() -> impl Iterator<Item = (Cron, &'static str)> {
    let cases = STATED.lines().filter_map(|line| line.split_once('|'));
    cases.map(|(schedule, marked)| (cron(schedule), marked.trim()))
}

#[test]
fn a_stated_schedule_is_read_exactly_and_can_be_cut_out() {
    for (schedule, marked) in stated_cases() {
        let stated = assert_marks(marked, |stated| stated.phrases.to_vec());
        assert_eq!(stated.cron(), Some(schedule), "{marked}");
    }
}

#[test]
fn case_width_and_script_make_no_difference() {
    for request in [
        "EVERY FRIDAY AT 4:30PM",
        "每週五下午四點半",
        "每周五１６：３０",
    ] {
        assert_eq!(
            read(request).1.cron(),
            Some(cron("30 16 * * 5")),
            "{request}"
        );
    }
}

#[test]
fn a_named_zone_is_kept() {
    for (request, zone) in [
        ("weekdays 9am ET", "America/New_York"),
        ("daily at 9am Lisbon time", "Europe/Lisbon"),
        ("daily at 9:00 (Asia/Tokyo)", "Asia/Tokyo"),
        ("daily at 9:00 UTC+8", "Etc/GMT-8"),
        ("daily at 9:00 GMT-5", "Etc/GMT+5"),
        ("0 7 * * * Europe/Berlin", "Europe/Berlin"),
        (
            "Daily at 7am, the news. Time zone: Asia/Seoul",
            "Asia/Seoul",
        ),
        ("北京时间每天早上8点", "Asia/Shanghai"),
    ] {
        assert_eq!(read(request).1.zone.unwrap().name(), zone, "{request}");
    }
    assert_eq!(read("每天8点北京天气").1.zone, None);
}

#[test]
fn what_cron_cannot_say_is_flagged_with_its_words() {
    for marked in [
        "«every other week on Monday at 9» review my goals",
        "patch news, «second Tuesday of every month at 10am»",
        "«every 90 minutes» remind me to stretch",
        "«every 5 hours» check the tank",
        "«every 30 seconds» check the site",
        "«on the last day of the month at 6pm» total my spending",
        "traffic «every day at 8am and 5:30pm»",
        "wake me «weekdays at 8 and weekends at 10»",
        "«every day at 9am for two weeks» remind me about the pills",
        "check CI every 5 minutes «until the build passes»",
        "every day at 9am «until March 4» check the price",
        "«every day at 9am except holidays», the agenda",
        "the news «every day at 9am Narnia time»",
        "«每两周周一上午9点»看报表",
        "«每月最后一天晚上8点»对账",
        "«每月第二个周二上午10点»看补丁",
        "«每隔一天»提醒我浇花",
        "«连续7天每天早上8点»提醒我吃药",
    ] {
        let stated = assert_marks(marked, |stated| stated.inexact.iter().cloned().collect());
        assert!(stated.recurs() && stated.cron().is_none(), "{marked}");
    }
}

#[test]
fn windows_amounts_and_descriptions_are_no_schedule() {
    for request in [
        "errors in the last 24 hours",
        "files older than 7 days",
        "write the weekly report",
        "daily active users for acme",
        "tomorrow's calendar",
        "anything under $9",
        "review every PR",
        "sales for each day of last week",
        "purchases within the last month",
        "what is due at the end of the month",
        "is the shop open on Sundays",
        "what happened last Friday at 5pm",
        "commits since March 4",
        "certificates that expire in 30 days",
        "what does 0 9 * * 1 mean",
        "what is 2 * 3 * 4",
        "run ./settle.sh daily",
        "translate \"every day at 9am\"",
        "看看每天的销量",
        "总结三点建议",
        "最近7天的错误日志",
        "30天后到期的证书",
        "周末天气怎么样",
        "5个工作日内没回复的邮件",
    ] {
        let stated = read(request).1;
        assert!(
            !stated.recurs() && stated.phrases.is_empty(),
            "{request}: {stated:?}"
        );
        assert_eq!(stated.one_off, None, "{request}");
    }
}

#[test]
fn one_moment_is_told_from_a_day_that_rolls() {
    for marked in [
        "«tomorrow at 3» call the dentist",
        "«on 4 March» remind me to pay",
        "«next Friday» check the results",
        "remind me «in 20 minutes» to check the oven",
        "logs of the outage «on 2026-02-11»",
        "«明天下午三点»提醒我开会",
        "«下周二»提醒我交报告",
        "«20分钟后»提醒我关火",
        "«3月4日»提醒我交费",
    ] {
        assert_marks(marked, |stated| stated.one_off.iter().cloned().collect());
    }
    for marked in ["what's on my calendar «tomorrow»?", "«这周六»西安下不下雨"] {
        let stated = assert_marks(marked, |stated| {
            stated.rolling_day.iter().cloned().collect()
        });
        assert_eq!(stated.one_off, None);
    }
}

#[test]
fn a_random_schedule_in_words_reads_back_as_itself() {
    let pack = Pack::builtin().unwrap();
    let planner = Planner::new(&pack, Zone::UTC, instant("2027-01-01T00:00:00Z"));
    let mut rng = Rng::with_seed(7);
    for _ in 0..300 {
        let (minute, hour) = (rng.u32(..60), rng.u32(..12));
        let times = match rng.u8(..4) {
            0 => format!("{minute} {}", hour * 2),
            1 => format!("{minute} {hour},{}", hour + 10),
            2 => format!("{minute} {hour}-{}", hour + 8),
            _ => format!("*/{} *", [5, 10, 15, 30][rng.usize(..4)]),
        };
        let days = match rng.u8(..4) {
            0 => "* * *".to_owned(),
            1 => format!("* * {},{},{}", rng.u32(..7), rng.u32(..7), rng.u32(..7)),
            2 => format!("* * {}-{}", rng.u32(1..4), rng.u32(4..7)),
            _ => format!("{},{} * *", rng.u32(1..29), rng.u32(1..29)),
        };
        let schedule = cron(&format!("{times} {days}"));
        for language in [Language::En, Language::Zh] {
            let words = &planner.describe(schedule, &Zone::UTC, language).words;
            assert_eq!(read(words).1.cron(), Some(schedule), "{words}");
        }
    }
}

#[test]
fn any_jumble_of_time_words_gives_ordered_ranges_and_a_schedule_that_runs() {
    let requests: Vec<_> = stated_cases()
        .map(|(_, marked)| marked.replace(['«', '»'], ""))
        .collect();
    let odd = [
        "0",
        "24",
        "31",
        "60",
        "4294967295",
        "99999999999",
        "1.5",
        "1,000",
        "*",
        "\"",
        "\n",
        "last",
        "until",
        "for",
        "other",
        "year",
        "第",
        "底",
    ];
    let texts: Vec<_> = requests.iter().map(|request| read(request).0).collect();
    let mut rng = Rng::with_seed(8);
    for _ in 0..20_000 {
        let mut request = String::new();
        for _ in 0..rng.usize(1..6) {
            let text = &texts[rng.usize(..texts.len())];
            let first = rng.usize(..text.tokens().len());
            request += text.quote_of(first..text.tokens().len().min(first + rng.usize(1..5)));
            request += ["", " ", " "][rng.usize(..3)];
            if rng.u8(..3) == 0 {
                request = request + odd[rng.usize(..odd.len())] + " ";
            }
        }
        let (text, stated) = read(&request);
        let lone = [&stated.inexact, &stated.one_off, &stated.rolling_day];
        for range in stated.phrases.iter().chain(lone.into_iter().flatten()) {
            assert!(
                range.start < range.end && range.end <= text.tokens().len(),
                "{request}"
            );
        }
        assert!(
            stated.phrases.is_sorted_by(|a, b| a.end <= b.start),
            "{request}"
        );
        assert!(!(stated.recurs() && stated.one_off.is_some()), "{request}");
        if let Some(schedule) = stated.cron() {
            assert_eq!(cron(&schedule.to_string()), schedule, "{request}");
        }
    }
}
