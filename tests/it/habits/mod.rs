//! Which requests become one habit, through `learn` and `list`.

mod history;

use serde_json::{Value, json};

use crate::learn::{daily, id, items, learn, only, turn};
use crate::support::Scratch;

fn habits(scratch: &Scratch) -> Vec<Value> {
    items(scratch, &["list", "--all", "--kind", "automation"])
}

fn habits_of(turns: &[Value]) -> Vec<Value> {
    let scratch = Scratch::new();
    learn(&scratch, turns);
    habits(&scratch)
}

/// One wording a day, at hours that keep no rhythm.
fn scattered(wordings: &[&str]) -> Vec<Value> {
    let ask = |(day, text): (i64, &&str)| {
        let time = format!("2025-03-{:02}T{:02}:10:00Z", 1 + day * 2, 7 + day * 5 % 14);
        at(&time, text)
    };
    (0..).zip(wordings).map(ask).collect()
}

fn at(time: &str, text: &str) -> Value {
    json!({"sessionId": time, "actorId": "ana", "role": "user", "content": text, "timestamp": time})
}

fn counts(habits: &[Value]) -> Vec<u64> {
    let count = |it: &Value| it["repeatedCount"].as_u64().unwrap();
    habits.iter().map(count).collect()
}

#[test]
fn rewordings_are_one_habit_in_either_language() {
    for wordings in [
        [
            "Which invoices are overdue?",
            "list the unpaid invoices please",
            "any outstanding bills",
            "show overdue invocies",
        ],
        [
            "哪些客户的发票逾期了",
            "列一下客户拖欠的账单",
            "帮我查查逾期的客户发票",
            "哪些客戶的發票逾期了",
        ],
    ] {
        assert_eq!(counts(&habits_of(&scattered(&wordings))), [4]);
    }
}

#[test]
fn siblings_stay_apart_even_if_they_take_turns_at_one_time_of_day() {
    for pair in [
        ["List stale branches in api", "List stale branches in web"],
        ["List the stale branches", "Delete the stale branches"],
        ["Turn the porch light on", "Turn the porch light off"],
        ["Downtime for line 1", "Downtime for line 3"],
        ["查一下北京的天气", "查一下成都的天气"],
    ] {
        let turns = (0..10).map(|day| turn("ana", day, pair[day as usize % 2]));
        let habits = habits_of(&Vec::from_iter(turns));
        let wordings = |it: &Value| it["evidence"]["wordings"].as_array().unwrap().len();
        assert_eq!(counts(&habits), [5, 5], "{pair:?}");
        assert!(habits.iter().all(|it| wordings(it) == 1), "{pair:?}");
    }
}

#[test]
fn a_different_pull_request_each_day_is_no_habit() {
    let turns = (0..6).map(|day| turn("ana", day, &format!("review PR #{}", 130 + 13 * day)));
    assert_eq!(counts(&habits_of(&Vec::from_iter(turns))), [0; 0]);
}

#[test]
fn a_dated_file_makes_one_habit_but_no_job_for_one_day_s_file() {
    let request = |day| format!("summarize the errors in /var/log/app-2025-03-1{day}.log");
    let turns = (0..6).map(|day| turn("ana", day, &request(day)));
    let habit = only(habits_of(&Vec::from_iter(turns)));
    assert_eq!(habit["repeatedCount"], 6);
    assert_eq!(habit["automationQuality"]["decidedBy"], "block.one-date");
}

#[test]
fn one_wording_without_a_sign_of_change_does_not_make_a_habit_static() {
    let plain = "show the repair jobs at Cedar Tower";
    let others = [
        "any new repair jobs at Cedar Tower",
        "today's repair jobs at Cedar Tower",
    ];
    let decision = |wordings: &[&str]| {
        only(habits_of(&scattered(wordings)))["automationQuality"]["decision"].clone()
    };
    assert_eq!(decision(&[plain; 4]), "learning_only");
    assert_eq!(
        decision(&[plain, others[0], plain, others[1], plain]),
        "needs_review_draft"
    );
}

#[test]
fn a_question_that_shares_only_a_name_is_no_wording_of_the_habit() {
    let surf = "Check the surf at Raglan";
    let turns = scattered(&[surf, surf, "Does Raglan have a dentist?", surf, surf]);
    assert_eq!(counts(&habits_of(&turns)), [4]);
}

#[test]
fn monthly_wordings_are_joined_by_their_date_and_time() {
    let wordings = [
        "What did the kilns cost to fire last month?",
        "Total last month's propane",
        "Last month's studio gas usage, please",
    ];
    let on = |times: [&str; 3]| {
        let asks = times.iter().zip(wordings);
        habits_of(&Vec::from_iter(
            asks.map(|(time, text)| at(&format!("2025-{time}:00Z"), text)),
        ))
    };
    let habit = only(on(["01-06T19:35", "02-06T19:45", "03-06T19:40"]));
    assert_eq!(habit["automationDraft"]["schedule"], "40 19 6 * *");
    assert!(on(["01-06T19:35", "02-11T19:45", "03-19T19:40"]).is_empty());
}

#[test]
fn an_unconfirmed_effect_in_one_wording_keeps_the_habit_from_a_draft() {
    let usual = "Summarize my unread emails from customers";
    let mut turns = daily("ana", 0..=5, usual);
    assert!(only(habits_of(&turns))["automationDraft"].is_object());
    turns.extend(daily("ana", 6..=7, &format!("{usual} and archive them")));
    let habit = only(habits_of(&turns));
    assert_eq!(
        habit["automationSuggestionPreview"]["originalPrompt"],
        usual
    );
    assert_eq!(habit["automationQuality"]["decision"], "learning_only");
    assert!(habit["automationDraft"].is_null());
}

#[test]
fn each_project_has_its_own_habit_and_its_folder_is_in_the_draft() {
    let folders = ["/srv/api", "/srv/web"];
    let asked_in = |folder: &str| {
        let mut turns = daily("ana", 0..=3, "List the open pull requests");
        for turn in &mut turns {
            turn["project"] = folder.into();
            turn["sessionId"] = format!("{folder}{}", turn["timestamp"]).into();
        }
        turns
    };
    let habits = habits_of(&folders.map(asked_in).concat());
    let named = |habit: &Value| {
        let prompt = habit["automationDraft"]["prompt"].as_str().unwrap();
        folders.map(|folder| prompt.contains(folder))
    };
    let mut named = Vec::from_iter(habits.iter().map(named));
    named.sort();
    assert_eq!(named, [[false, true], [true, false]]);
}

#[test]
fn the_preview_gives_the_rhythm_and_a_stated_schedule_wins_over_it() {
    let on_weekdays = |text| {
        let days = (0..19).filter(|day| day % 7 < 5 && ![2, 10].contains(day));
        only(habits_of(&Vec::from_iter(
            days.map(|day| turn("ana", day, text)),
        )))
    };
    let habit = on_weekdays("What's the gold price?");
    assert_eq!(habit["automationDraft"]["schedule"], "30 8 * * 1-5");
    assert_eq!(
        habit["automationSuggestionPreview"]["whySuggested"],
        "It was asked on 13 of 15 weekdays, around 08:30."
    );
    let stated = on_weekdays("Give me the gold price every Friday at 5pm");
    assert_eq!(stated["automationDraft"]["schedule"], "0 17 * * 5");
}

#[test]
fn without_a_rhythm_the_schedule_is_called_a_guess() {
    let habit = only(habits_of(&scattered(&["What's the gold price?"; 4])));
    assert_eq!(habit["automationQuality"]["decision"], "needs_review_draft");
    let warnings = habit["automationSuggestionPreview"]["warnings"].to_string();
    assert!(warnings.contains("is a guess"), "{warnings}");
}

#[test]
fn explain_shows_the_wordings_and_why_they_were_grouped() {
    let scratch = Scratch::new();
    let wordings = ["Which invoices are overdue?", "List the unpaid invoices"];
    let turns = [
        daily("ana", 0..=2, wordings[0]),
        daily("ana", 3..=4, wordings[1]),
    ];
    learn(&scratch, &turns.concat());
    let shown = scratch.run(&["explain", id(&only(habits(&scratch)))]).ok();
    for expected in [wordings[0], wordings[1], "overdue = unpaid", "time of day"] {
        assert!(shown.contains(expected), "{expected}: {shown}");
    }
}
