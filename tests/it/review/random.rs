//! Whatever operators do, in whatever order.

use refrain::propose::model::Status;
use refrain::queue::{Action, Edits, Query};

use super::*;

const EDITS: [(&str, &str); 10] = [
    ("name", "renamed"),
    ("name", ""),
    ("prompt", SAFE_PROMPT),
    ("prompt", UNSAFE),
    ("schedule", "0 8 * * 1"),
    ("enabled", "true"),
    ("description", "Reads tides. Use before sailing."),
    ("content", "no front matter"),
    ("value", "Use nautical miles"),
    ("rollbackPlan", "Wait less"),
];

#[test]
fn no_draft_is_ever_enabled_and_nothing_is_applied_without_approval() {
    let pack = Pack::builtin().unwrap();
    let mut proposals = vec![
        job("cli:bo", UNSAFE),
        job("cli:bo", NO_TASK),
        harness("tools"),
    ];
    proposals.extend(savers().map(|(proposal, _)| proposal));
    let mut approvals = 0;
    for seed in 0..6 {
        let (scratch, mut random) = (Scratch::new(), fastrand::Rng::with_seed(seed));
        let queue = open(&scratch);
        let review = queue.review(&pack, "test");
        for _ in 0..80 {
            let fresh = random.choice(&proposals).unwrap();
            let Ok(before) = queue.get(&fresh.id) else {
                queue.file(fresh.clone(), "learn").unwrap();
                continue;
            };
            let (id, past) = (&before.id, queue.history(&before).unwrap());
            let edits: Edits = random.choice(EDITS).into_iter().collect();
            let action = random.u8(..9);
            let result = match action {
                0 | 1 => review.approve(id, &Edits::default(), None).map(drop),
                2 => review.approve(id, &edits, None).map(drop),
                3 | 4 => review.edit(id, &edits).map(drop),
                5 => review.reject(id, "").map(drop),
                6 => review.rollback(id, "").map(drop),
                7 => review.reopen(id).map(drop),
                _ => queue.file(fresh.clone(), "learn").map(drop),
            };
            let after = queue.get(id).unwrap();
            let history = queue.history(&after).unwrap();
            assert!(result.is_ok() || after == before, "seed {seed}: {result:?}");
            assert!(history.starts_with(&past));
            assert_eq!(after.revision as usize, history.len());
            if after.status == Status::Approved && before.status != Status::Approved {
                assert!(action <= 2 && history.last().unwrap().action == Action::Approved);
                approvals += 1;
            }
            check_files(&scratch, &queue);
        }
    }
    assert!(approvals > 20);
}

/// The hosts hold exactly what is approved, and every job is off.
fn check_files(scratch: &Scratch, queue: &Queue) {
    let all = queue.list(&Query::default()).unwrap();
    assert_eq!(all.total, all.items.len());
    let approved = || all.items.iter().filter(|it| it.status == Status::Approved);
    let jobs = saved(scratch, "automations");
    let drafts: Vec<_> = approved()
        .filter_map(|it| it.automation_draft.as_ref())
        .collect();
    assert_eq!(jobs.len(), drafts.len());
    for job in jobs.iter().map(|path| read_json(path)) {
        assert_eq!(job["enabled"], false);
        assert!(
            drafts
                .iter()
                .any(|it| job["id"] == *it.id && job["prompt"] == *it.prompt)
        );
    }
    for (kind, folder) in [(Kind::Skill, "skills"), (Kind::Profile, "profiles")] {
        assert_eq!(
            saved(scratch, folder).len(),
            approved().filter(|it| it.kind == kind).count()
        );
    }
    for proposal in &all.items {
        let json = serde_json::to_string(proposal).unwrap();
        assert!(!json.contains(r#""enabled":true"#));
        assert_eq!(serde_json::from_str::<Proposal>(&json).unwrap(), *proposal);
    }
}
