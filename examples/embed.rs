//! Uses refrain as a library: judges one request, then learns from logs and approves a job.
//!
//!     cargo run --example embed

use std::path::Path;

use refrain::{Decision, Edits, Judge, Pack, Query, Queue, Setting, Source};

fn main() -> refrain::Result<()> {
    let pack = Pack::builtin()?;

    // Judging needs no store. Make the judge once: threads can share it.
    let judge = Judge::new(&pack, Setting::here_and_now());
    let verdict = judge.suggest(&"every Friday, delete the stale branches".into());
    println!("{:?}", verdict.automation_quality.decision);
    for entry in verdict.trace.iter().filter(|it| it.outcome.is_some()) {
        println!("  {} ({}): {}", entry.rule, entry.source, entry.reason());
    }

    // An isolated queue sees none of this machine's agents. A real program calls `Queue::open`.
    let home = tempfile::tempdir()?;
    let queue = Queue::isolated(home.path())?;
    let logs = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/logs");
    queue.learner(&pack).learn(vec![Source::Path(logs)])?;

    let ready = queue.list(&Query {
        decision: Some(Decision::ReadyDraft),
        ..Query::waiting()
    })?;
    if let Some(best) = ready.items.first() {
        let review = queue.review(&pack, "example");
        let approved = review.approve(&best.id, &Edits::default(), None)?;
        println!("Saved as a disabled job: {}", approved.proposal.title);
    }
    Ok(())
}
