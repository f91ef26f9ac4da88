//! Many clients and a `refrain learn` in one home: whatever was answered with 200 is kept.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use serde_json::json;

use super::turns::turn;
use super::{Served, eventually};
use crate::review::{history, saved};
use crate::support::Scratch;

const CLIENTS: usize = 32;
const DAYS: usize = 5;
const REQUEST: &str = "Check the weather forecast for Oslo";

/// Posts a habit a turn at a time, then reviews its proposal. Gives the id and what was done.
fn client(served: &Served, number: usize) -> (String, Vec<&'static str>) {
    let actor = format!("chat:client-{number:02}");
    for day in 1..=DAYS {
        let stored = served.ingest(&turn(&actor, day, REQUEST).to_string()).ok();
        assert_eq!(stored["typed"], 1);
    }
    let id = eventually(|| {
        let own = &served.get(&format!("proposals?search={actor}"))["items"][0];
        (own["repeatedCount"] == DAYS).then(|| own["id"].as_str().unwrap().to_owned())
    });
    let edit = ("edit", json!({"edits": {"name": actor}}), "edited");
    let [approve, reject, rollback] = [
        ("approve", json!({}), "approved"),
        ("reject", json!({}), "rejected"),
        ("rollback", json!({}), "rolled_back"),
    ];
    let steps = match number % 4 {
        0 => vec![approve],
        1 => vec![edit, approve],
        2 => vec![approve, rollback],
        _ => vec![edit, reject],
    };
    let act = |(action, body, event)| {
        served.post(&format!("proposals/{id}/{action}"), body).ok();
        event
    };
    let done = steps.into_iter().map(act).collect();
    (id, done)
}

#[test]
fn no_answered_write_is_lost() {
    let scratch = Scratch::new();
    let (served, finished) = (Served::start(&scratch), AtomicBool::new(false));
    let (outcomes, runs) = thread::scope(|threads| {
        let learner = threads.spawn(|| {
            let mut runs = 0;
            while runs == 0 || !finished.load(Relaxed) {
                let actor = format!("cli:run-{runs}");
                let lines = (1..=DAYS).map(|day| format!("{}\n", turn(&actor, day, REQUEST)));
                let log = format!("{runs}.jsonl");
                scratch.write(&log, lines.collect::<String>());
                scratch.run(&["learn", &log]).ok();
                runs += 1;
            }
            runs
        });
        let served = &served;
        let clients = (0..CLIENTS).map(|number| threads.spawn(move || client(served, number)));
        let outcomes: Vec<_> = Vec::from_iter(clients)
            .into_iter()
            .map(|it| it.join())
            .collect();
        finished.store(true, Relaxed);
        (outcomes, learner.join().unwrap())
    });
    drop(served);

    let people = CLIENTS + runs;
    assert_eq!(
        scratch.json(&["learn", "0.jsonl"])["turns"]["stored"],
        people * DAYS
    );
    assert_eq!(scratch.json(&["list", "--all"])["total"], people);
    assert_eq!(saved(&scratch, "automations").len(), CLIENTS / 2);
    for (id, done) in outcomes.into_iter().map(Result::unwrap) {
        let mut recorded = history(&scratch, &id);
        recorded.retain(|action| !["filed", "updated"].contains(action));
        assert_eq!(recorded, done, "{id}");
    }
}
