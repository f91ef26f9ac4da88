//! `harness test`.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::{Context, Exit, test};
use crate::Result;
use crate::cli::term::{self, BAD, BOLD, GOOD, paint};
use crate::workbench::{self, Category, TestResult};

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Run the offline regression suite on this binary and the active pack, in a scratch store
    Test {
        /// Only these: harness, memory, security, rules
        #[arg(long, value_name = "C", value_delimiter = ',')]
        category: Vec<Category>,
        /// Also write the results as JUnit XML
        #[arg(long, value_name = "FILE")]
        junit: Option<PathBuf>,
    },
}

pub fn run(Command::Test { category, junit }: Command, context: &mut Context) -> Result<Exit> {
    let pack = context.pack()?;
    let chosen = Category::ALL
        .iter()
        .filter(|it| category.is_empty() || category.contains(it));
    let runs = chosen.map(|&it| Ok((it, workbench::regress(&pack, it)?)));
    let runs: Vec<_> = runs.collect::<Result<_>>()?;
    let all: Vec<_> = runs.iter().flat_map(|it| it.1.clone()).collect();
    if let Some(path) = &junit {
        test::write_junit(path, &all)?;
    }
    let passes =
        |results: &[TestResult]| !results.is_empty() && results.iter().all(TestResult::passed);
    let passed = runs.iter().all(|it| passes(&it.1));
    let failed = all.iter().filter(|it| !it.passed()).count();
    // The pack's own tests run to thousands, so only their failures are given.
    let is_shown = |category, it: &TestResult| category != Category::Rules || !it.passed();
    if context.json {
        let categories = runs.iter().map(|(category, results)| {
            let shown: Vec<_> = results.iter().filter(|it| is_shown(*category, it)).collect();
            json!({ "name": category, "passed": passes(results), "tests": results.len(), "results": shown })
        });
        context.print_json(&json!({
            "passed": passed,
            "tests": all.len(),
            "failed": failed,
            "rulesDigest": pack.digest(),
            "categories": categories.collect::<Vec<_>>(),
        }))?;
        return Ok(super::exit(passed));
    }
    for (category, results) in &runs {
        writeln!(
            context.out,
            "{}  {}",
            paint(BOLD, category),
            term::count(results.len(), "test")
        )?;
        for result in results.iter().filter(|it| is_shown(*category, it)) {
            match result.passed() {
                true => writeln!(context.out, "  {} {}", paint(GOOD, "ok"), result.name)?,
                false => test::print_failure(&mut context.out, result)?,
            }
        }
    }
    let verdict = match (passed, failed) {
        (true, _) => paint(GOOD, "all passed"),
        (_, 0) => paint(BAD, "the pack has none of its own"),
        _ => paint(BAD, format!("{failed} failed")),
    };
    writeln!(
        context.out,
        "\n{}: {verdict}.",
        term::count(all.len(), "test")
    )?;
    Ok(super::exit(passed))
}
