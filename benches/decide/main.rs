//! Times decisions against OPA's on a far smaller policy, `keyword_gate.rego`. Needs `opa` on the path.
//!
//!     cargo bench --bench decide
//!
//! Each time is the best of several runs, and OPA's is its median evaluation. The batch stays in
//! `target/tmp/decide` for profiling.

mod requests;

use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use refrain::propose::automation::{Judge, Setting};
use refrain::rules::Pack;
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The program's own allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const HERE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/decide");
const SCRATCH: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/decide");
const BATCH: usize = 100_000;
const DECISIONS: usize = 3600;
const JOBS: usize = 200;

fn main() -> Result<()> {
    let requests = requests::distinct(BATCH)?;
    fs::create_dir_all(SCRATCH)?;
    let lines = (requests.iter().enumerate()).map(|(id, text)| json!({ "id": id, "text": text }));
    let lines: String = lines.map(|line| format!("{line}\n")).collect();
    fs::write(Path::new(SCRATCH).join("requests.jsonl"), lines)?;

    let yardstick = best(3, opa_decision)?;
    println!("opa bench              {:>7.1} µs", yardstick * 1e6);
    let against_opa = |name: &str, seconds: f64| {
        let (micros, ratio) = (seconds * 1e6, yardstick / seconds);
        println!("{name:22} {micros:>7.1} µs  {ratio:.1} times OPA's rate");
    };

    let pack = Pack::builtin()?;
    let mut judge = Judge::new(&pack, Setting::here_and_now());
    let alone = decision(&judge, &requests[..DECISIONS])?;
    against_opa("one decision", alone);
    for job in requests::jobs(&judge, &requests, JOBS) {
        judge.add_job(&job);
    }
    let among_jobs = decision(&judge, &requests[..DECISIONS])?;
    let (micros, ratio) = (among_jobs * 1e6, among_jobs / alone);
    println!("with {JOBS} jobs          {micros:>7.1} µs  {ratio:.2} times the cost with none");

    let batch = ["suggest", "--json", "--batch", "requests.jsonl"];
    let whole = best(5, || seconds(refrain().args(batch)))?;
    against_opa("a request of a batch", whole / BATCH as f64);

    let input: Value = serde_json::from_slice(&fs::read(Path::new(HERE).join("input.json"))?)?;
    let text = input["text"].as_str().ok_or("input.json has no text")?;
    let eval = best(30, || seconds(&mut opa("eval")))?;
    let cold = best(30, || seconds(refrain().args(["suggest", text])))?;
    let (millis, ratio) = (cold * 1e3, cold / eval);
    println!("opa eval               {:>7.1} ms", eval * 1e3);
    println!("one suggest, cold      {millis:>7.1} ms  {ratio:.2} times OPA's time");
    Ok(())
}

/// The seconds that one traced decision takes, on one thread.
fn decision(judge: &Judge<'_>, requests: &[String]) -> Result<f64> {
    best(50, || {
        let start = Instant::now();
        for request in requests {
            black_box(judge.suggest(&request.as_str().into()));
        }
        Ok(start.elapsed().as_secs_f64() / requests.len() as f64)
    })
}

fn opa_decision() -> Result<f64> {
    let output = opa("bench").args(["--format", "json"]).output();
    let output = output.map_err(|cause| format!("opa: {cause}"))?;
    let report: Value = serde_json::from_slice(&output.stdout)?;
    let median = &report["Extra"]["histogram_timer_rego_query_eval_ns_median"];
    Ok(median.as_f64().ok_or("opa bench gave no median")? / 1e9)
}

fn opa(verb: &str) -> Command {
    let mut command = Command::new("opa");
    command.current_dir(HERE).arg(verb);
    command.args([
        "-d",
        "keyword_gate.rego",
        "-i",
        "input.json",
        "data.gate.result",
    ]);
    command
}

/// refrain, where it sees none of the machine's agents.
fn refrain() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_refrain"));
    command.env_clear().env("HOME", SCRATCH);
    command.current_dir(SCRATCH).args(["--home", "home"]);
    command
}

fn seconds(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    match command.stdout(Stdio::null()).status()?.success() {
        true => Ok(start.elapsed().as_secs_f64()),
        false => Err(format!("{command:?} failed").into()),
    }
}

fn best(runs: usize, mut run: impl FnMut() -> Result<f64>) -> Result<f64> {
    (0..runs).try_fold(f64::MAX, |least, _| Ok(least.min(run()?)))
}
