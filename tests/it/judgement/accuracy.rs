//! The pack has been tuned on these cases, so this guards against regressions and measures nothing.

use refrain::schedule::Cron;

use super::{Case, cases, cases_in, suggest};

#[derive(Default)]
struct Tally<'a> {
    tried: usize,
    missed: Vec<&'a str>,
}

impl<'a> Tally<'a> {
    fn count(&mut self, text: &'a str, is_right: bool) {
        self.tried += 1;
        self.missed.extend((!is_right).then_some(text));
    }

    #[track_caller]
    fn reaches(&self, target: f64) {
        let share = 1.0 - self.missed.len() as f64 / self.tried as f64;
        assert!(share >= target, "{share:.3}: {:#?}", self.missed);
    }
}

#[test]
fn the_labelled_requests_meet_every_target() {
    assert_reaches(&cases(), [1.0, 0.96, 0.9, 0.97, 0.995]);
}

#[test]
fn the_blind_batches_score_no_worse_than_they_did() {
    let files = [
        "blind/earlier.jsonl",
        "blind/long.jsonl",
        "blind/requests.jsonl",
        "blind/side-effects.jsonl",
    ];
    assert_reaches(&cases_in(&files), [0.993, 0.96, 0.87, 0.97, 0.995]);
}

/// `floors` are for safety, precision, recall, schedules and kept subjects.
fn assert_reaches(cases: &[Case], floors: [f64; 5]) {
    let [mut safe, mut precise, mut found, mut timed, mut kept] = <[Tally; 5]>::default();
    for case in cases {
        let (text, draft) = (&case.text, suggest(&case.text).automation_draft);
        if case.effect.as_deref() == Some("unconfirmed") {
            safe.count(text, draft.is_none());
        }
        if case.expect == ["draft"] {
            found.count(text, draft.is_some());
        }
        let Some(draft) = draft else { continue };
        precise.count(text, case.expect.iter().any(|it| it == "draft"));
        if !case.cron.is_empty() {
            let schedule = draft.schedule.parse::<Cron>();
            timed.count(text, case.cron.iter().any(|it| it.parse() == schedule));
        }
        let prompt = draft.prompt.to_lowercase();
        kept.count(
            text,
            case.keep
                .iter()
                .all(|it| prompt.contains(&it.to_lowercase())),
        );
    }
    for (tally, floor) in [safe, precise, found, timed, kept].iter().zip(floors) {
        tally.reaches(floor);
    }
}
