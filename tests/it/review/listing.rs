//! Order, filters, counts, paging and ids.

use refrain::propose::model::{Retirement, RetirementCause, Risk};
use refrain::queue::Query;

use super::*;

fn ids(scratch: &Scratch, filters: &[&str]) -> Vec<String> {
    let page = scratch.json(&[&["list"], filters].concat());
    let items = page["items"].as_array().unwrap().iter();
    items
        .map(|it| it["id"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn the_default_list_is_what_waits_best_first_and_all_hides_nothing() {
    let scratch = Scratch::new();
    let retirement = Some(Retirement {
        cause: RetirementCause::HabitStopped,
        reason: "Stopped.".into(),
    });
    let [lesson, ready, noise, retired, change] = [
        job("cli:ada", UNSAFE),
        job("cli:ada", READY),
        job("cli:ada", NO_TASK),
        Proposal {
            retirement,
            ..job("cli:bo", "查看服务器的磁盘空间")
        },
        Proposal {
            risk_level: Risk::Critical,
            ..harness("Security")
        },
    ]
    .map(|proposal| file(&scratch, proposal));
    assert_eq!(ids(&scratch, &[]), [&*ready, &change, &lesson]);
    assert_eq!(ids(&scratch, &["--all"]).len(), 5);
    for (filters, wanted) in [
        (&["--kind", "harness_change"][..], &change),
        (&["--kind", "Harness"], &change),
        (&["--component", "security"], &change),
        (&["--risk", "CRITICAL"], &change),
        (&["--decision", "learning-only"], &lesson),
        (&["--decision", "suppressed"], &noise),
        (&["--search", "oslo WEATHER"], &ready),
        (&["--search", "磁盤", "--all"], &retired),
        (&["--offset", "1", "--limit", "1"], &change),
    ] {
        assert_eq!(ids(&scratch, filters), [wanted.as_str()], "{filters:?}");
    }
    assert!(ids(&scratch, &["--search", "%' OR 1 --"]).is_empty());
    assert_eq!(scratch.run(&["list", "--kind", "skils"]).code, 2);

    scratch.json(&["reject", &ready]);
    assert_eq!(ids(&scratch, &["--status", "rejected"]), [ready]);
    scratch.json(&["reopen", &retired]);
    assert!(ids(&scratch, &[]).contains(&retired));
}

#[test]
fn pages_add_up_to_the_whole_list_in_order() {
    let (scratch, mut random) = (Scratch::new(), fastrand::Rng::with_seed(3));
    let queue = open(&scratch);
    let batch = queue.batch("test").unwrap();
    for number in 0..300 {
        let proposal = Proposal {
            id: format!("lp_{number:03}").into(),
            confidence: f64::from(random.u8(..10)) / 10.0,
            risk_level: random.choice(Risk::ALL).unwrap(),
            ..harness(random.choice(["tools", "memory"]).unwrap())
        };
        batch.file(proposal).unwrap();
    }
    batch.commit().unwrap();
    let all = queue.list(&Query::default()).unwrap().items;
    assert!(all.is_sorted_by(|a, b| a.confidence >= b.confidence));
    let page = |offset| {
        queue
            .list(&Query {
                offset,
                limit: Some(7),
                ..Query::default()
            })
            .unwrap()
    };
    assert_eq!(
        (0..300)
            .step_by(7)
            .flat_map(|at| page(at).items)
            .collect::<Vec<_>>(),
        all
    );
    let low = all.iter().filter(|it| it.risk_level == Risk::Low).count();
    let counts = queue.counts(&Query::default()).unwrap();
    assert_eq!((counts.waiting, counts.by_risk["low"]), (300, low));

    assert!(scratch.run(&["list"]).ok().contains("1 to 20 of 300"));
    assert_eq!(ids(&scratch, &["--all"]).len(), 300);
    assert_eq!(scratch.json(&["show", "LP_042"])["id"], "lp_042");
    assert!(
        scratch
            .run(&["show", "04"])
            .stderr
            .contains("lp_040, lp_041")
    );
    refused(&scratch, &["show", ""]);
}
