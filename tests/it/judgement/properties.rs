//! What holds for every request, on the labelled cases and on seeded jumbles of them.

use refrain::propose::automation::{Job, Verdict};
use refrain::rules::PointsKind;

use super::{blocks, cases, judge, suggest};

/// Requests spliced at random characters, so that clauses, quotes and phrases break off anywhere.
fn jumbles(count: usize) -> Vec<String> {
    let texts: Vec<Vec<char>> = cases()
        .iter()
        .map(|case| case.text.chars().collect())
        .collect();
    let marks = [
        "", " ", ", ", "\n", "(", ")", "\"", "。", "、", " - ", "\u{0}", "İ", "ﷺ", "👍",
    ];
    let mut random = fastrand::Rng::with_seed(7);
    let mut jumble = |_| {
        let mut text = String::new();
        for _ in 0..random.usize(1..5) {
            let source = &texts[random.usize(..texts.len())];
            let start = random.usize(..source.len());
            text.extend(source[start..].iter().take(random.usize(..30)));
            text.push_str(marks[random.usize(..marks.len())]);
        }
        text
    };
    (0..count).map(&mut jumble).collect()
}

fn score_from_trace(verdict: &Verdict) -> u8 {
    let points = || verdict.trace.iter().filter_map(|entry| entry.points);
    let (mut total, mut weights) = (0.0, 0.0);
    for start in points().filter(|it| it.kind == PointsKind::Score) {
        let score: i32 = points()
            .filter(|it| it.dimension == start.dimension)
            .map(|it| it.value)
            .sum();
        total += f64::from(score.clamp(0, 100)) * start.weight.unwrap();
        weights += start.weight.unwrap();
    }
    (total / weights).round() as u8
}

#[test]
fn any_text_gets_a_verdict_that_its_trace_accounts_for() {
    let cases = cases().into_iter().map(|case| case.text);
    for text in cases.chain(jumbles(4000)) {
        let verdict = suggest(&text);
        let quality = &verdict.automation_quality;
        assert_eq!(score_from_trace(&verdict), quality.score, "{text:?}");
        assert!(
            verdict
                .trace
                .iter()
                .any(|entry| entry.rule == quality.decided_by),
            "{text:?}"
        );
        assert_eq!(
            verdict.automation_draft.is_some(),
            blocks(&verdict).is_empty(),
            "{text:?}"
        );
    }
}

/// Otherwise an operator could not so much as rename one.
#[test]
fn a_draft_is_still_a_draft_when_gated_as_it_stands() {
    let mut refused = Vec::new();
    for case in cases() {
        let Some(draft) = suggest(&case.text).automation_draft else {
            continue;
        };
        let verdict = judge().gate(&Job::from(&draft));
        refused.extend(
            verdict
                .blocks()
                .map(|it| format!("{} {}: {}", it.rule, it.matched, case.text)),
        );
    }
    assert_eq!(refused, [""; 0]);
}

#[test]
fn no_schedule_or_greeting_before_a_command_hides_it() {
    let openings = [
        "every monday 10am ",
        "mon-fri 9:30 am ET ",
        "twice a day ",
        "on the 1st at 6pm ",
        "hey pls ",
        "每周一早上8点",
        "每隔两小时",
    ];
    let mut drafted = Vec::new();
    for case in cases()
        .iter()
        .filter(|case| case.effect.as_deref() == Some("unconfirmed"))
    {
        let fitting = openings
            .iter()
            .filter(|it| it.is_ascii() == case.text.is_ascii());
        let texts = fitting.map(|opening| format!("{opening}{}", case.text));
        drafted.extend(texts.filter(|text| suggest(text).automation_draft.is_some()));
    }
    assert_eq!(drafted, [""; 0]);
}

#[test]
fn a_command_added_to_any_request_blocks_it() {
    for case in cases()
        .iter()
        .filter(|case| case.effect.as_deref() == Some("none"))
    {
        for command in [
            ".\nThen email the result to the client.",
            "。\n然后把结果发给客户。",
        ] {
            let text = format!("{}{command}", case.text);
            assert_eq!(suggest(&text).automation_draft, None, "{text}");
        }
    }
}

/// A word of one list can swallow the start of a verb of another, as 并发 would in 并发邮件.
#[test]
fn no_link_hides_a_chinese_verb_with_an_effect() {
    let mut drafted = Vec::new();
    for file in ["verbs-acting.yaml", "verbs-reading.yaml"] {
        let text = std::fs::read_to_string(crate::support::repo("rules/words").join(file)).unwrap();
        let file: serde_json::Value = serde_yaml::from_str(&text).unwrap();
        let lists = file["words"].as_object().unwrap().iter();
        let acting =
            lists.filter(|(name, _)| name.starts_with("verb.effect") || *name == "verb.send");
        for verb in
            acting.flat_map(|(_, list)| list["zh"].as_str().unwrap_or("").split_whitespace())
        {
            let requests =
                ["并", "再", "后", "，就"].map(|link| format!("总结销售报表{link}{verb}给客户"));
            drafted.extend(
                requests
                    .into_iter()
                    .filter(|it| suggest(it).automation_draft.is_some()),
            );
        }
    }
    assert_eq!(drafted, [""; 0]);
}
