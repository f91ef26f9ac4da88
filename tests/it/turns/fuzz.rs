//! Seeded random input for the readers and the wrappers.

use fastrand::Rng;
use refrain::observe::screen::Screen;
use refrain::rules::{Pack, Stage};
use refrain::transcript::{Stamp, limits};
use serde_json::json;

use super::{expectations, jsonl, read, sample, screened, turns};
use crate::support::Scratch;

const PIECES: [&str; 14] = [
    "\"", "\\", "{", "}", "[", "]", "\n", ",", "null", "\\ud83d", "界", "1e999", "\0", ":",
];

fn mutate(bytes: &mut Vec<u8>, random: &mut Rng) {
    let start = random.usize(..=bytes.len());
    let end = bytes.len().min(start + random.usize(..40));
    let piece = match random.u8(..4) {
        0 => Vec::new(),
        1 => bytes[start..end].repeat(2),
        2 => (start..end).map(|_| random.u8(..)).collect(),
        _ => random.choice(PIECES).unwrap().into(),
    };
    bytes.splice(start..end, piece);
}

fn jumble(pieces: &[&str], random: &mut Rng) -> String {
    (0..random.usize(1..8))
        .map(|_| pieces[random.usize(..pieces.len())])
        .collect()
}

#[test]
fn a_damaged_log_gives_bounded_turns_and_problems_within_it() {
    let scratch = Scratch::new();
    for expected in expectations() {
        let clean = std::fs::read(sample(&scratch, expected["file"].as_str().unwrap())).unwrap();
        for seed in 0..40 {
            let (mut random, mut log) = (Rng::with_seed(seed), clean.clone());
            (0..random.usize(1..6)).for_each(|_| mutate(&mut log, &mut random));
            let (turns, problems) = read(&log);
            let lines = log.split(|&byte| byte == b'\n').count() as u64;
            assert!(
                problems.iter().all(|it| it.line <= Some(lines)),
                "seed {seed}: {problems:?}"
            );
            assert!(
                turns
                    .iter()
                    .flat_map(|it| &it.calls)
                    .all(|it| it.arguments.len() <= limits::ARGUMENTS)
            );
            let is_blank = |it: &refrain::observe::screen::Screened| {
                it.machine.is_none() && it.ask.text.is_empty()
            };
            assert!(!screened(turns).iter().any(is_blank), "seed {seed}");
        }
    }
}

#[test]
fn a_damaged_line_costs_no_other_line() {
    for seed in 0..200 {
        let mut random = Rng::with_seed(seed);
        let line = |text: &str| jsonl(&[json!({"role": "user", "content": text})]).into_bytes();
        let mut middle = line("damaged");
        mutate(&mut middle, &mut random);
        let (turns, _) = read(
            [
                line(&"first ".repeat(12)),
                middle,
                b"\n".into(),
                line("last"),
            ]
            .concat(),
        );
        assert!(
            turns[0].text.starts_with("first") && turns.last().unwrap().text == "last",
            "seed {seed}"
        );
    }
}

#[test]
fn an_array_is_cut_where_its_objects_end_whatever_their_strings_hold() {
    let mut random = Rng::with_seed(1);
    // Long enough to cross several buffers, some of them in the middle of an escape.
    let texts: Vec<_> = (0..3000)
        .map(|_| jumble(&PIECES, &mut random).repeat(random.usize(1..40)))
        .collect();
    let lines: Vec<_> = texts
        .iter()
        .map(|text| json!({"role": "user", "content": text}))
        .collect();
    let found = turns(json!(lines).to_string())
        .into_iter()
        .map(|turn| turn.text);
    assert!(found.eq(texts));
}

#[test]
fn screening_any_jumble_of_wrappers_leaves_no_wrapper_on() {
    let pack = Pack::builtin().unwrap();
    let screen = Screen::new(&pack);
    let rules = pack
        .rules()
        .filter(|rule| matches!(rule.stage, Stage::Screen | Stage::Redact));
    let examples = rules.flat_map(|rule| &rule.examples);
    let mut pieces: Vec<&str> = examples
        .flat_map(|it| it.text.split_inclusive(['\n', ']', '>']))
        .collect();
    pieces.extend(PIECES);
    for seed in 0..3000 {
        let text = jumble(&pieces, &mut Rng::with_seed(seed));
        let once = screen.text(&text, &mut Vec::new());
        if once.machine.is_none() && !text.contains("Queued") {
            assert!(!once.text.is_empty(), "{text:?}");
            assert_eq!(screen.text(&once.text, &mut Vec::new()), once, "{text:?}");
        }
    }
}

#[test]
fn a_time_that_is_read_survives_being_written() {
    let pieces = [
        "2026", "-09", "-01", "T", " ", "08", ":30", ":60", ".5", "Z", "+", "-", "99", "UTC", "界",
        "1e18", "NaN",
    ];
    for seed in 0..5000 {
        let text = ["", "2026-09-01 "][seed as usize % 2].to_owned()
            + jumble(&pieces, &mut Rng::with_seed(seed)).as_str();
        if let Some(stamp) = Stamp::parse(&text) {
            assert_eq!(Stamp::parse(&stamp.to_string()), Some(stamp), "{text}");
        }
    }
}
