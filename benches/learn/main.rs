//! Times `learn` against one pass of `jq`, and the queue's commands as the queue grows.
//!
//!     cargo bench --bench learn                  # everything
//!     cargo bench --bench learn -- coding queue  # only these of: coding, people, person, queue
//!
//! The inputs are generated, and stay in `target/tmp/learn` for profiling. Times are of whole
//! processes, with the files in the page cache, and the best of three runs.

mod logs;

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use refrain::propose::automation::{Judge, Setting};
use refrain::propose::model::{Kind, Proposal};
use refrain::queue::{Query, Queue};
use refrain::rules::Pack;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const RUNS: usize = 3;
/// The first run learns this many days, and one more day follows.
const DAYS: usize = 120;

/// What one process took.
#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    /// Its peak resident memory, where `/proc` tells.
    megabytes: u64,
}

/// A folder for one set of logs and the home that learns them.
struct Bench(PathBuf);

fn main() -> Result<()> {
    let chosen: Vec<_> = std::env::args()
        .skip(1)
        .filter(|it| !it.starts_with('-'))
        .collect();
    let wants = |name: &str| chosen.is_empty() || chosen.iter().any(|it| it == name);
    if wants("coding") {
        let bench = Bench::new("coding")?;
        logs::coding(&bench.logs(), 0..DAYS)?;
        bench.compare("1 GB of coding-agent logs", |logs| {
            logs::coding(logs, DAYS..DAYS + 1)
        })?;
    }
    for (name, people, who) in [
        ("people", 1000, "1,000 people"),
        ("person", 1, "one person"),
    ] {
        if wants(name) {
            let (large, small) = (Bench::new(name)?, Bench::new(&format!("{name}-tenth"))?);
            let daily = 1_000_000 / DAYS;
            logs::chat(&large.logs(), 0..DAYS, daily, people)?;
            logs::chat(&small.logs(), 0..DAYS, daily / 10, people.div_ceil(10))?;
            let one_more_day = |logs: &Path| logs::chat(logs, DAYS..DAYS + 1, daily, people);
            let first =
                large.compare(&format!("A million short turns from {who}"), one_more_day)?;
            let tenth = small.first_run()?.seconds;
            println!(
                "  a tenth of the turns {tenth:>7.2} s  all take {:.1} times that",
                first / tenth
            );
        }
    }
    if wants("queue") {
        let (small, large) = (queue_costs(1000)?, queue_costs(100_000)?);
        println!("100,000 proposals against 1,000");
        for ((name, small), (_, large)) in small.into_iter().zip(large) {
            println!(
                "  {name:20} {:>7.1} ms {:.2} times",
                large * 1e3,
                large / small
            );
        }
    }
    Ok(())
}

impl Bench {
    fn new(name: &str) -> Result<Self> {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
            .join("learn")
            .join(name);
        clear(&folder)?;
        fs::create_dir_all(folder.join("logs"))?;
        Ok(Self(folder))
    }

    fn logs(&self) -> PathBuf {
        self.0.join("logs")
    }

    fn home(&self) -> PathBuf {
        self.0.join("home")
    }

    /// Runs refrain where it sees none of the machine's agents.
    fn refrain(&self, arguments: &[&str]) -> Result<Cost> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_refrain"));
        command
            .env_clear()
            .env("HOME", &self.0)
            .env("REFRAIN_HOME", self.home());
        measure(command.current_dir(&self.0).args(arguments))
    }

    fn first_run(&self) -> Result<Cost> {
        best(|| {
            clear(&self.home())?;
            self.refrain(&["learn", "logs"])
        })
    }

    /// Prints how `learn` does beside `jq`, and on later runs. Gives the first run's seconds.
    fn compare(&self, title: &str, add_day: impl Fn(&Path) -> std::io::Result<()>) -> Result<f64> {
        let files = fs::read_dir(self.logs())?.map(|it| Ok(it?.path()));
        let files = files.collect::<Result<Vec<_>>>()?;
        let bytes = files
            .iter()
            .map(|it| Ok(it.metadata()?.len()))
            .sum::<Result<u64>>()?;
        let jq = best(|| measure(Command::new("jq").args(["-c", ".type"]).args(&files)))?.seconds;
        let Cost { seconds, megabytes } = self.first_run()?;
        let proposals = Queue::isolated(self.home())?
            .counts(&Query::default())?
            .total;
        println!("{title} ({} MB, {proposals} proposals)", bytes / 1_000_000);
        println!("  jq -c .type          {jq:>7.2} s");
        println!(
            "  learn                {seconds:>7.2} s  {:.2} times jq, {megabytes} MB",
            seconds / jq
        );
        let again = best(|| self.refrain(&["learn", "logs"]))?.seconds;
        add_day(&self.logs())?;
        let later = self.refrain(&["learn", "logs"])?.seconds;
        for (name, time) in [("nothing new", again), ("one more day, once", later)] {
            println!(
                "  {name:20} {time:>7.2} s  {:.1}% of the first run",
                time / seconds * 100.0
            );
        }
        Ok(seconds)
    }
}

/// The seconds that each way of using a queue of `size` proposals takes.
fn queue_costs(size: usize) -> Result<[(&'static str, f64); 4]> {
    let (bench, pack) = (Bench::new(&format!("queue-{size}"))?, Pack::builtin()?);
    let (queue, judge) = (
        Queue::isolated(bench.home())?,
        Judge::new(&pack, Setting::here_and_now()),
    );
    let (batch, mut random) = (queue.batch("bench")?, fastrand::Rng::with_seed(1));
    for number in 0..size {
        let mut proposal = Proposal::new(
            Kind::Automation,
            &format!("u{}", number / 10),
            &number.to_string(),
        );
        proposal.set_verdict(judge.suggest(&logs::habit(&mut random, 0).as_str().into()));
        batch.file(proposal)?;
    }
    batch.commit()?;
    let page = Query {
        limit: Some(50),
        ..Query::waiting()
    };
    let best_ones = queue.list(&page)?.items;
    let mut ids = best_ones.iter().map(|it| it.id.as_str());
    let mut on_next =
        |verb| best(|| bench.refrain(&[verb, ids.next().ok_or("too few proposals")?]));
    let turn_page = || {
        let start = Instant::now();
        queue
            .list(&page)
            .and_then(|_| queue.counts(&Query::default()))?;
        Ok(Cost {
            seconds: start.elapsed().as_secs_f64(),
            megabytes: 0,
        })
    };
    Ok([
        ("list", best(|| bench.refrain(&["list"]))?.seconds),
        ("explain", on_next("explain")?.seconds),
        ("approve", on_next("approve")?.seconds),
        ("a page, in process", best(turn_page)?.seconds),
    ])
}

fn best(mut run: impl FnMut() -> Result<Cost>) -> Result<Cost> {
    let costs = (0..RUNS).map(|_| run()).collect::<Result<Vec<_>>>()?;
    Ok(Cost {
        seconds: costs.iter().map(|it| it.seconds).fold(f64::MAX, f64::min),
        megabytes: costs
            .iter()
            .map(|it| it.megabytes)
            .max()
            .unwrap_or_default(),
    })
}

fn measure(command: &mut Command) -> Result<Cost> {
    let (start, is_over) = (Instant::now(), AtomicBool::new(false));
    let mut child =
        (command.stdout(Stdio::null()).spawn()).map_err(|cause| format!("{command:?}: {cause}"))?;
    let status_file = format!("/proc/{}/status", child.id());
    thread::scope(|scope| {
        let peak = scope.spawn(|| {
            let mut peak = 0;
            while !is_over.load(Relaxed) {
                peak = peak.max(peak_megabytes(&status_file).unwrap_or_default());
                thread::sleep(Duration::from_millis(20));
            }
            peak
        });
        let (status, seconds) = (child.wait(), start.elapsed().as_secs_f64());
        is_over.store(true, Relaxed);
        match status?.success() {
            true => Ok(Cost {
                seconds,
                megabytes: peak.join().unwrap_or_default(),
            }),
            false => Err(format!("{command:?} failed").into()),
        }
    })
}

fn peak_megabytes(status_file: &str) -> Option<u64> {
    let status = fs::read_to_string(status_file).ok()?;
    let kibibytes: u64 = status
        .split_once("VmHWM:")?
        .1
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    Some(kibibytes * 1024 / 1_000_000)
}

fn clear(folder: &Path) -> std::io::Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)
    } else {
        Ok(())
    }
}
