//! `learn` beside other processes, cut off, out of room, and on a store of the first version.

use std::process::Stdio;
use std::thread;
use std::time::Instant;

use super::*;

/// A machine whose `logs` hold many people's habits.
fn crowded() -> Scratch {
    let scratch = Scratch::new();
    for number in 0..40 {
        let actor = format!("u{number}");
        let turns = [daily(&actor, 0..=20, WEATHER), daily(&actor, 0..=20, GOLD)];
        scratch.write(&format!("logs/{actor}.jsonl"), jsonl(&turns.concat()));
    }
    scratch
}

#[test]
fn killed_at_any_point_the_next_run_gives_the_same_queue() {
    let (undisturbed, started) = (crowded(), Instant::now());
    undisturbed.run(&["learn", "logs"]).ok();
    let (whole_run, expected) = (started.elapsed(), queue(&undisturbed));
    assert_eq!(expected.len(), 80);
    let mut random = fastrand::Rng::with_seed(9);
    for round in 0..4 {
        let scratch = crowded();
        for _ in 0..2 {
            let mut child = scratch
                .command(&["learn", "logs"])
                .stdout(Stdio::null())
                .spawn()
                .unwrap();
            thread::sleep(whole_run.mul_f64(random.f64()));
            child.kill().unwrap();
            child.wait().unwrap();
        }
        scratch.run(&["learn", "logs"]).ok();
        assert!(queue(&scratch) == expected, "round {round}");
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_an_error_and_the_next_run_gives_the_same_queue() {
    let undisturbed = crowded();
    undisturbed.run(&["learn", "logs"]).ok();
    // In blocks of 512 bytes: too few for the schema, for the turns, and for the proposals.
    for blocks in [8, 600, 1400] {
        let scratch = crowded();
        let learn = scratch.command(&[]);
        let mut limited = std::process::Command::new("/bin/sh");
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" learn logs");
        limited
            .args(["-c", &script])
            .arg(learn.get_program())
            .current_dir(scratch.path(""));
        limited.env_clear().envs(
            learn
                .get_envs()
                .filter_map(|(name, value)| Some((name, value?))),
        );
        let run = crate::support::Run::of(&mut limited);
        assert!(
            run.code == 2 && run.stderr.contains("store"),
            "{blocks}: {}",
            run.stderr
        );
        scratch.run(&["learn", "logs"]).ok();
        assert!(queue(&scratch) == queue(&undisturbed), "{blocks} blocks");
    }
}

#[test]
fn reviews_and_other_runs_beside_a_run_lose_nothing() {
    let scratch = crowded();
    scratch.run(&["learn", "logs"]).ok();
    let chosen = items(&scratch, &["list", "--limit", "6"]);
    let more = (0..40).flat_map(|it| [WEATHER, GOLD].map(|text| turn(&format!("u{it}"), 21, text)));
    scratch.write("logs/more.jsonl", jsonl(&Vec::from_iter(more)));
    let actions = [
        &["approve"][..],
        &["reject"],
        &["edit", "--set", "name=Mine"],
    ]
    .repeat(2);
    thread::scope(|scope| {
        for (proposal, action) in chosen.iter().zip(&actions) {
            scope.spawn(|| scratch.run(&[*action, &[id(proposal)]].concat()).ok());
            scope.spawn(|| scratch.run(&["learn", "logs"]).ok());
        }
    });
    let after = all(&scratch);
    let now = |it: &Value| after.iter().find(|other| other["id"] == it["id"]).unwrap();
    let outcomes: Vec<_> = chosen
        .iter()
        .map(now)
        .map(|it| json!([it["status"], it["title"] == "Mine"]))
        .collect();
    let expected = [
        json!(["approved", false]),
        json!(["rejected", false]),
        json!(["pending", true]),
    ];
    assert_eq!(outcomes, [expected.clone(), expected].concat());
    let pending = after.iter().filter(|it| it["status"] == "pending");
    assert_eq!(
        (
            after.len(),
            pending.filter(|it| it["repeatedCount"] == 22).count()
        ),
        (80, 76)
    );
}

#[test]
fn a_store_of_the_first_version_opens_whole_and_learning_goes_on() {
    let scratch = Scratch::new();
    let dump = std::fs::read_to_string(repo("tests/fixtures/store-v1.sql")).unwrap();
    let store = rusqlite::Connection::open(scratch.write("home/refrain.db", "")).unwrap();
    store.execute_batch(&dump).unwrap();
    drop(store);
    let states = || {
        all(&scratch)
            .iter()
            .map(|it| json!([it["kind"], it["status"], it["repeatedCount"]]))
            .collect::<Vec<_>>()
    };
    let expected = |seen| {
        [
            json!(["automation_suggestion", "pending", seen]),
            json!(["harness_change", "approved", 3]),
            json!(["profile_update", "rejected", 1]),
        ]
    };
    assert_eq!(states(), expected(4));
    let job = only(waiting(&scratch));
    assert_eq!(
        scratch.json(&["show", id(&job)])["history"][1]["action"],
        "edited"
    );
    let summary = learn(
        &scratch,
        &[turn("ana", 4, WEATHER), turn("gone", 4, WEATHER)],
    );
    assert_eq!(summary["leftOut"]["forgotten"], 1);
    assert_eq!(states(), expected(5));
}
