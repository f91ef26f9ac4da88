//! `rules test`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use serde_json::json;

use super::{Context, Exit, Folder};
use crate::cli::term::{self, ACCENT, BAD, CAUTION, DIM, GOOD, paint};
use crate::workbench::{self, Fate, Mutant, Report, Scope, Suite, TestResult};
use crate::{Result, files};

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  refrain rules test my-rules
  refrain rules test my-rules --update
  refrain rules test my-rules --coverage 100 --mutate --junit report.xml")]
pub struct Args {
    #[command(flatten)]
    folder: Folder,
    /// Run only the tests whose rule, file or name holds this text
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["update", "mutate", "coverage"])]
    filter: Option<String>,
    /// For an overlay, also run the tests of the built-in pack
    #[arg(long)]
    builtin: bool,
    /// First rewrite each `expect` that is wrong or missing
    #[arg(long)]
    update: bool,
    /// Fail unless this share of the rules fires in some test
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(..=100))]
    coverage: Option<u8>,
    /// Disable each rule and nudge each setting, and report what no test noticed
    #[arg(long)]
    mutate: bool,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
}

pub fn run(args: Args, context: &mut Context) -> Result<Exit> {
    args.folder.activate(context);
    let pack = context.pack()?;
    if args.update {
        for (path, count) in workbench::update(&pack)? {
            let cases = term::count(count, "case");
            term::note(format_args!("Updated {cases} in {}.", path.display()));
        }
    }
    let scope = if args.builtin {
        Scope::Inherited
    } else {
        Scope::Own
    };
    let mut suite = Suite::of(&pack, scope)?;
    if let Some(text) = &args.filter {
        suite.retain(text);
    }
    let report = suite.run(&pack)?;
    if let Some(path) = &args.junit {
        write_junit(path, &report.results)?;
    }
    let mut mutants = None;
    if args.mutate && report.passed() {
        let bar = ProgressBar::no_length();
        mutants = Some(workbench::mutate(&pack, &suite, &report, |total| {
            bar.set_length(total as u64);
            bar.inc(1);
        })?);
        bar.finish_and_clear();
    }

    let missed = (args.coverage).filter(|&least| report.coverage.percent < f64::from(least));
    let is_fatal = |it: &Mutant| it.vital && it.fate == Fate::Survived;
    let passed = report.passed() && missed.is_none() && !mutants.iter().flatten().any(is_fatal);
    if context.json {
        context.print_json(&json!({
            "passed": passed,
            "tests": report.results.len(),
            "failures": report.failures().collect::<Vec<_>>(),
            "coverage": report.coverage,
            "mutants": mutants,
        }))?;
        return Ok(super::exit(passed));
    }
    print_report(&mut context.out, &report, missed)?;
    if report.failures().any(|it| it.rule.is_none()) && context.rules.is_some() && !args.update {
        let command = paint(ACCENT, context.command("rules test --update"));
        writeln!(context.out, "If the new decisions are right: {command}")?;
    }
    match &mutants {
        Some(mutants) => print_mutants(&mut context.out, mutants)?,
        None if args.mutate => writeln!(context.out, "Mutants are tried once the tests pass.")?,
        None => {}
    }
    Ok(super::exit(passed))
}

pub fn write_junit(path: &Path, results: &[TestResult]) -> Result<()> {
    files::write_plain(path, &workbench::junit(results)?)
}

pub fn print_failure(out: &mut impl Write, result: &TestResult) -> io::Result<()> {
    let place = match (term::clean(&result.file), result.line) {
        (file, 0) => file.into_owned(),
        (file, line) => format!("{file}:{line}"),
    };
    let name = term::fit(&result.name, term::width());
    writeln!(out, "{} {}  {name}", paint(BAD, "FAIL"), paint(DIM, place))?;
    for line in &result.failure {
        let line = term::clean(line);
        match line.get(..2) {
            Some("- ") => writeln!(out, "  {}", paint(BAD, line)),
            Some("+ ") => writeln!(out, "  {}", paint(GOOD, line)),
            _ => writeln!(out, "    {line}"),
        }?;
    }
    writeln!(out)
}

fn print_report(out: &mut impl Write, report: &Report, missed: Option<u8>) -> io::Result<()> {
    if report.results.is_empty() {
        let verdict = paint(BAD, "No tests.");
        return writeln!(
            out,
            "{verdict} Give a rule `examples`, or put cases in tests/*.yaml."
        );
    }
    report
        .failures()
        .try_for_each(|it| print_failure(out, it))?;
    let examples = report.results.iter().filter(|it| it.rule.is_some()).count();
    let verdict = match report.failures().count() {
        0 => paint(GOOD, "all passed"),
        failed => paint(BAD, format!("{failed} failed")),
    };
    let cases = term::count(report.results.len() - examples, "golden case");
    writeln!(
        out,
        "{} and {cases}: {verdict}.",
        term::count(examples, "example")
    )?;

    let coverage = &report.coverage;
    if coverage.rules == 0 {
        return Ok(());
    }
    let covered = coverage.rules - coverage.uncovered.len();
    let (rules, percent) = (
        term::count(coverage.rules, "rule"),
        coverage.percent.floor(),
    );
    let short = missed.map(|least| paint(BAD, format!(", below the {least}% asked for")));
    let short = short.unwrap_or_default();
    writeln!(
        out,
        "Coverage: {covered} of {rules} fired ({percent}%){short}."
    )?;
    if !coverage.uncovered.is_empty() {
        let ids = coverage.uncovered.join(", ");
        writeln!(out, "  Not covered: {}", term::clean(&ids))?;
    }
    Ok(())
}

fn print_mutants(out: &mut impl Write, mutants: &[Mutant]) -> io::Result<()> {
    let with = |fate| mutants.iter().filter(move |it| it.fate == fate);
    let mut survivors: Vec<_> = with(Fate::Survived).collect();
    survivors.sort_by_key(|it| it.vital);
    writeln!(out)?;
    for nudges in survivors.chunk_by(|one, other| one.name == other.name) {
        let Mutant {
            name,
            source,
            nudge,
            vital,
            ..
        } = nudges[0];
        let values = nudges.iter().filter_map(|it| Some(it.nudge?.1.to_string()));
        let change = match nudge {
            Some((from, _)) => format!("{from} → {}", values.collect::<Vec<_>>().join(" or ")),
            None => "disabled".to_owned(),
        };
        let word = if *vital {
            paint(BAD, "SURVIVED")
        } else {
            paint(CAUTION, "survived")
        };
        let (name, source) = (term::clean(name), paint(DIM, term::clean(source)));
        writeln!(out, "{word} {name} {change}  {source}")?;
    }
    let vital = match survivors.iter().filter(|it| it.vital).count() {
        0 => paint(GOOD, "Every block and threshold is tested."),
        count => paint(
            BAD,
            format!("Survivors among the blocks and thresholds: {count}."),
        ),
    };
    writeln!(
        out,
        "{}: {} caught, {} caught only by the rule's own examples, {} survived.\n{vital}",
        term::count(mutants.len(), "mutant"),
        with(Fate::Caught).count(),
        with(Fate::OwnExamples).count(),
        survivors.len(),
    )
}
