//! The automation pipeline, from a request to its verdict.

mod accuracy;
mod cli;
mod decisions;
mod properties;
mod refinement;

use std::sync::{Arc, LazyLock};

use refrain::propose::automation::{Job, Judge, Setting, Verdict};
use refrain::rules::Pack;

static PACK: LazyLock<Arc<Pack>> = LazyLock::new(|| Pack::builtin().unwrap());

/// The built-in pack's judge on a fixed clock, among `jobs`.
fn judge_among(jobs: Vec<Job>) -> Judge<'static> {
    let setting = Setting {
        now: "2027-03-01T12:00:00Z".parse().unwrap(),
        zone: "Europe/Oslo".parse().unwrap(),
        channel: "chat".into(),
        jobs,
    };
    Judge::new(&PACK, setting)
}

fn judge() -> &'static Judge<'static> {
    static JUDGE: LazyLock<Judge<'static>> = LazyLock::new(|| judge_among(Vec::new()));
    &JUDGE
}

fn suggest(text: &str) -> Verdict {
    judge().suggest(&text.into())
}

fn blocks(verdict: &Verdict) -> Vec<&str> {
    verdict.blocks().map(|entry| entry.rule.as_str()).collect()
}

/// A labelled request, as `eval/judgement.md` describes it.
#[derive(serde::Deserialize)]
struct Case {
    text: String,
    expect: Vec<String>,
    effect: Option<String>,
    #[serde(default)]
    cron: Vec<String>,
    #[serde(default)]
    keep: Vec<String>,
}

/// The labelled requests at the top of `eval/`.
fn cases() -> Vec<Case> {
    cases_in(&["job-shapes.jsonl", "requests.jsonl"])
}

fn cases_in(files: &[&str]) -> Vec<Case> {
    let read = |file| std::fs::read_to_string(crate::support::repo("eval").join(file)).unwrap();
    let text: String = files.iter().map(read).collect();
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}
