//! Editing an overlay changes decisions with no recompiling, and the trace points at the edit.

use super::{overlay, suggest};
use crate::support::Scratch;
use refrain::propose::automation::Decision;
use refrain::rules::Pack;

const REQUEST: &str = "check the gold price every day at 9am";

/// The decision under an overlay, and the lines of it that the trace cites.
fn decide(yaml: &str) -> (Decision, Vec<String>) {
    let verdict = suggest(&overlay(&Scratch::new(), yaml).unwrap(), REQUEST);
    let cited = verdict.trace.iter().filter(|entry| entry.overlay);
    (
        verdict.decision(),
        cited.map(|it| it.source.to_string()).collect(),
    )
}

#[test]
fn without_an_edit_the_request_is_ready() {
    assert_eq!(decide(""), (Decision::ReadyDraft, vec![]));
}

#[test]
fn a_weight() {
    let edited = decide("settings:\n  # Value above all.\n  weight.user_value: 900\n");
    assert_eq!(
        edited,
        (Decision::NeedsReviewDraft, vec!["extra.yaml:3".into()])
    );
}

#[test]
fn a_word_list() {
    let judge = |yaml| suggest(&overlay(&Scratch::new(), yaml).unwrap(), "zorbles");
    assert!(!judge("").decision().is_draft());
    let verdict = judge("words:\n  topic.news:\n    zh: 快报\n    en: zorbles\n");
    let cited = verdict.trace.iter().find(|entry| entry.overlay).unwrap();
    assert!(verdict.decision().is_draft());
    assert_eq!(
        (&*cited.source, &*cited.matched),
        ("extra.yaml:4", "zorbles")
    );
}

#[test]
fn a_script() {
    let with = |script| {
        decide(&format!(
            "stage: gate\nrules:\n  - id: noise.messages\n    then: {{ dimension: noise_risk, score: '{script}' }}\n\
             settings: {{ threshold.ready_draft: 90 }}"
        ))
    };
    assert_eq!(
        with("100.0 - runs_per_month / 10.0").0,
        Decision::ReadyDraft
    );
    let (decision, cited) = with("100.0 - runs_per_month * 3.0");
    assert_eq!(decision, Decision::NeedsReviewDraft);
    assert!(cited.contains(&"extra.yaml:3".into()));
}

#[test]
fn a_file_as_windows_saves_it_is_the_same_pack() {
    let (scratch, yaml) = (
        Scratch::new(),
        "words:\n  verb.effect.pays:\n    zh: 结账\n",
    );
    let digest = overlay(&scratch, yaml).unwrap().digest().clone();
    let windows = format!("\u{feff}{}", yaml.replace('\n', "\r\n"));
    let utf16: Vec<_> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [windows.into_bytes(), utf16] {
        scratch.write("pack/extra.yaml", bytes);
        assert_eq!(*Pack::load(scratch.path("pack")).unwrap().digest(), digest);
    }
}
