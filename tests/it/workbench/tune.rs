use refrain::propose::model::{Proposal, Status};
use refrain::rules::Pack;
use refrain::workbench::{Conclusion, tune};
use serde_json::json;

use super::{found, import, overlay, read, reviewed};
use crate::support::Scratch;

const TUNE: [&str; 4] = ["rules", "tune", "--rules", "pack"];

/// Sixty requests, of which every other one runs each quarter of an hour.
fn feedback(mut keeps: impl FnMut(bool) -> bool) -> Vec<Proposal> {
    reviewed((0..60).map(|number| {
        let is_noisy = number % 2 == 0;
        let when = if is_noisy {
            "every 15 minutes"
        } else {
            "every day at 9am"
        };
        let status = if keeps(is_noisy) {
            Status::Approved
        } else {
            Status::Rejected
        };
        (format!("check the price of item-{number} {when}"), status)
    }))
}

#[test]
fn a_steady_taste_is_filed_as_a_harness_change_and_no_pack_is_edited() {
    let scratch = overlay("settings:\n  threshold.needs_review_draft: 71 # Ours.\n");
    import(&scratch, &feedback(|is_noisy| !is_noisy));
    let pack = read(&scratch, "pack/pack.yaml");
    let filed = || scratch.json(&["list", "--kind", "harness"])["items"].take();
    scratch.run(&[&TUNE[..], &["--dry-run"]].concat()).ok();
    assert_eq!(filed(), json!([]));

    let tuning = scratch.json(&TUNE);
    let held_out = &tuning["heldOut"];
    assert!(held_out["after"] == held_out["reviews"] && held_out["before"] != held_out["after"]);
    assert_eq!(tuning["flips"].as_array().unwrap().len(), 30);
    assert_eq!(read(&scratch, "pack/pack.yaml"), pack);

    scratch.run(&TUNE).ok();
    let filed = filed();
    let [proposal] = &filed.as_array().unwrap()[..] else {
        panic!("{filed}")
    };
    assert_eq!(
        (&proposal["status"], &proposal["validationStatus"]),
        (&json!("pending"), &json!("valid"))
    );
    let change = proposal["harnessEvolution"]["proposedChange"]
        .as_str()
        .unwrap();
    assert!(
        change.contains(
            "\n-  threshold.needs_review_draft: 71 # Ours.\n+  threshold.needs_review_draft: "
        ),
        "{change}"
    );
    assert!(!proposal.to_string().contains("item-"));
}

#[test]
fn thin_feedback_is_called_so() {
    let scratch = Scratch::new();
    import(&scratch, &feedback(|is_noisy| !is_noisy)[..20]);
    assert!(found(&scratch, &["rules", "tune"]).contains("too thin"));
    let one_sided = tune(&Pack::builtin().unwrap(), &feedback(|_| true)).unwrap();
    assert_eq!(one_sided.conclusion, Conclusion::TooThin);
}

#[test]
fn reviews_by_the_toss_of_a_coin_seldom_give_a_proposal() {
    let (pack, mut coin) = (Pack::builtin().unwrap(), fastrand::Rng::with_seed(7));
    let proposes = |_: &usize| {
        tune(&pack, &feedback(|_| coin.bool()))
            .unwrap()
            .proposal(&pack)
            .is_some()
    };
    assert!((0..10).filter(proposes).count() <= 1);
}

#[test]
fn a_setting_that_a_block_reads_is_never_moved() {
    let scratch = overlay(
        "rules: [{ id: mine, stage: gate, when: { fact: days > threshold.needs_review_draft }, then: block }]",
    );
    let pack = Pack::load(scratch.path("pack")).unwrap();
    let tuning = tune(&pack, &feedback(|is_noisy| !is_noisy)).unwrap();
    assert!(
        tuning
            .adjustments
            .iter()
            .all(|it| it.name != "threshold.needs_review_draft")
    );
}

#[test]
fn approvals_of_what_is_blocked_teach_nothing() {
    let requests = (0..40).map(|it| {
        (
            format!("delete the logs of web-{it} every day at 9am"),
            Status::Approved,
        )
    });
    let tuning = tune(&Pack::builtin().unwrap(), &reviewed(requests)).unwrap();
    assert_eq!((tuning.conclusion, tuning.kept), (Conclusion::TooThin, 0));
}
