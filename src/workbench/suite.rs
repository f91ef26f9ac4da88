//! A pack's tests: each rule's own examples, and the golden cases.

use rayon::prelude::*;
use serde::Serialize;
use smol_str::SmolStr;

use super::bench::{Bench, Decided};
use super::case::Case;
use super::golden::Golden;
use crate::Result;
use crate::rules::{Example, Pack, Rule, TraceEntry, nearest};

/// Whose tests to run.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Scope {
    /// Those of the pack's own folder.
    #[default]
    Own,
    /// For an overlay, those of the built-in pack as well.
    Inherited,
}

/// Tests, which can be run under their own pack or a changed one.
#[derive(Debug)]
pub struct Suite {
    pub(super) tests: Vec<Test>,
    /// The rules that they are meant to cover.
    pub(super) rules: Vec<SmolStr>,
}

#[derive(Debug)]
pub(super) struct Test {
    file: String,
    line: usize,
    pub subject: Subject,
}

#[derive(Debug)]
pub(super) enum Subject {
    Example(SmolStr, Example),
    Case(Box<Case>),
}

/// How one test went.
#[derive(Debug, Clone, Default, Serialize)]
pub struct TestResult {
    /// The example's text, or the case's name.
    pub name: String,
    /// The rule whose example it is. A golden case has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<SmolStr>,
    /// The file that holds it.
    pub file: String,
    /// Its line.
    pub line: usize,
    /// Empty if it passed. Else a diff, `-` for expected and `+` for found, and the rules behind it.
    pub failure: Vec<String>,
    /// The rules that fired in it.
    #[serde(skip)]
    pub fired: Vec<SmolStr>,
}

/// How a suite went.
#[derive(Debug, Clone)]
pub struct Report {
    /// Every test, in order.
    pub results: Vec<TestResult>,
    /// Which rules fired.
    pub coverage: Coverage,
}

/// Which rules fired in a test that passed.
#[derive(Debug, Clone, Serialize)]
pub struct Coverage {
    /// How many rules there are.
    pub rules: usize,
    /// The share that fired, from 0 to 100.
    pub percent: f64,
    /// Those that did not.
    pub uncovered: Vec<SmolStr>,
}

impl Suite {
    /// The tests of `pack`. A golden file that cannot be read is an error.
    pub fn of(pack: &Pack, scope: Scope) -> Result<Self> {
        let source = pack.source();
        let inherits = scope == Scope::Inherited && source.is_overlay();
        let (mut tests, mut rules) = (Vec::new(), Vec::new());
        for rule in pack.rules() {
            let file = match inherits {
                true => source.file(&rule.origin.file, rule.origin.overlay),
                false => source.own_file(&rule.origin),
            };
            let Some(file) = file else { continue };
            rules.push(rule.id.clone());
            tests.extend(rule.examples.iter().map(|example| Test {
                file: file.shown_path(),
                line: example.line,
                subject: Subject::Example(rule.id.clone(), example.clone()),
            }));
        }
        let mut goldens = source.folder().map_or(Ok(Vec::new()), Golden::of_pack)?;
        if inherits || source.folder().is_none() {
            goldens.extend(Golden::builtin()?);
        }
        for Golden { path, cases, .. } in goldens {
            tests.extend(cases.into_iter().map(|case| Test {
                file: path.display().to_string(),
                line: case.place.line,
                subject: Subject::Case(Box::new(case.value)),
            }));
        }
        Ok(Self { tests, rules })
    }

    /// Keeps the tests whose rule, file or name holds `text`, and the rules whose id does.
    pub fn retain(&mut self, text: &str) {
        self.rules.retain(|id| id.contains(text));
        self.tests.retain(|test| {
            test.file.contains(text)
                || match &test.subject {
                    Subject::Example(rule, it) => rule.contains(text) || it.text.contains(text),
                    Subject::Case(case) => case.title().contains(text),
                }
        });
    }

    /// Runs every test.
    pub fn run(&self, pack: &Pack) -> Result<Report> {
        let bench = Bench::new(pack)?;
        let results: Vec<_> = self.tests.par_iter().map(|it| it.run(&bench)).collect();
        let passed = results.iter().filter(|it| it.passed());
        let fired: foldhash::HashSet<_> = passed.flat_map(|it| &it.fired).collect();
        let uncovered = self.rules.iter().filter(|id| !fired.contains(id));
        let uncovered: Vec<_> = uncovered.cloned().collect();
        let rules = self.rules.len();
        let coverage = Coverage {
            rules,
            percent: 100.0 - 100.0 * uncovered.len() as f64 / rules.max(1) as f64,
            uncovered,
        };
        Ok(Report { results, coverage })
    }
}

impl Report {
    /// The tests that failed.
    pub fn failures(&self) -> impl Iterator<Item = &TestResult> {
        self.results.iter().filter(|it| !it.passed())
    }

    /// Whether there was a test, and none failed.
    pub fn passed(&self) -> bool {
        !self.results.is_empty() && self.failures().next().is_none()
    }
}

impl Test {
    pub fn run(&self, bench: &Bench<'_>) -> TestResult {
        let mut result = TestResult {
            file: self.file.clone(),
            line: self.line,
            ..TestResult::default()
        };
        match &self.subject {
            Subject::Example(id, example) => {
                let facts = example.facts.iter().flatten();
                let facts = facts.map(|(name, value)| format!(" [{name}: {value}]"));
                result.name = format!("{}{}", example.text, facts.collect::<String>());
                result.rule = Some(id.clone());
                match bench.pack.rules().find(|rule| rule.id == *id) {
                    Some(rule) => result.try_example(bench, rule, example),
                    None => result.compare_firing(id, example.fires, false),
                }
            }
            Subject::Case(case) => {
                result.name = case.title().to_owned();
                match bench.run(case) {
                    Ok(actual) => result.compare_case(bench.pack, case, &actual),
                    Err(error) => result.failure.push(error.to_string()),
                }
            }
        }
        result
    }
}

impl TestResult {
    /// Whether it passed.
    pub fn passed(&self) -> bool {
        self.failure.is_empty()
    }

    fn try_example(&mut self, bench: &Bench<'_>, rule: &Rule, example: &Example) {
        let Some(trace) = bench.trace_of(rule, example) else {
            return match bench.pack.holds_for(rule, example) {
                Ok(holds) => {
                    self.fired.extend(holds.then(|| rule.id.clone()));
                    self.compare_firing(&rule.id, example.fires, holds);
                }
                Err(cause) => self.failure.push(format!("its script failed: {cause}")),
            };
        };
        self.fired = trace.iter().map(|entry| entry.rule.clone()).collect();
        let own = trace.iter().find(|entry| entry.rule == rule.id);
        self.compare_firing(&rule.id, example.fires, own.is_some());
        if !self.failure.is_empty() {
            // A rule that stays silent has often been forestalled by one that sets the same.
            let sets = |effect: &str| effect.split([' ', ',']).next().map(str::to_owned);
            let is_rival = |it: &&TraceEntry| {
                it.stage == rule.stage && sets(&it.effect) == sets(rule.effect())
            };
            let rivals = trace.iter().filter(is_rival).filter(|_| own.is_none());
            self.failure.extend(own.into_iter().chain(rivals).map(cite));
        }
        self.note_failed_scripts(&trace);
    }

    fn compare_firing(&mut self, id: &str, expected: bool, actual: bool) {
        let say = |fires| if fires { "fires" } else { "stays silent" };
        if expected != actual {
            self.failure.push(format!("- {id} {}", say(expected)));
            self.failure.push(format!("+ {id} {}", say(actual)));
        }
    }

    fn compare_case(&mut self, pack: &Pack, case: &Case, actual: &[Decided]) {
        let trace: Vec<_> = actual.iter().flat_map(|it| &it.trace).collect();
        self.fired = trace.iter().map(|entry| entry.rule.clone()).collect();
        let expected = case.expected();
        if !expected.as_ref().is_some_and(|it| agrees(it, actual)) {
            let lines = expected.unwrap_or(vec!["(no `expect` yet)"]);
            (self.failure).extend(lines.iter().map(|line| format!("- {line}")));
            (self.failure).extend(actual.iter().map(|it| format!("+ {it}")));
            (self.failure).extend(actual.is_empty().then(|| "+ (no proposal)".to_owned()));
            (self.failure).extend(actual.iter().filter_map(Decided::decider).map(cite));
            let named = lines.iter().filter_map(|line| line.split(" by ").nth(1));
            let silent = named.filter(|id| !self.fired.iter().any(|fired| fired == id));
            let rules = silent.filter_map(|id| pack.rules().find(|rule| rule.id == id));
            let notes = rules.map(|rule| format!("{} ({}) stayed silent", rule.id, rule.origin));
            self.failure.extend(notes.collect::<Vec<_>>());
        }
        let ids = || (pack.rules().chain(pack.disabled_rules())).map(|rule| rule.id.as_str());
        for (named, must_fire) in [(&case.fires, true), (&case.silent, false)] {
            for id in named {
                if !ids().any(|known| known == id) {
                    let hint = nearest(id, ids()).map(|it| format!("; did you mean `{it}`?"));
                    let hint = hint.unwrap_or_default();
                    self.failure.push(format!("there is no rule `{id}`{hint}"));
                    continue;
                }
                let entry = trace.iter().copied().find(|entry| entry.rule == *id);
                self.compare_firing(id, must_fire, entry.is_some());
                self.failure.extend(entry.filter(|_| !must_fire).map(cite));
            }
        }
    }

    /// A script that fails shows in the trace as its rule, which must not pass for a match.
    fn note_failed_scripts(&mut self, trace: &[TraceEntry]) {
        let failed = trace.iter().filter(|entry| entry.is_script_failure());
        self.failure.extend(failed.map(cite));
    }
}

/// Whether each line of `expect` is the decision in its place.
pub(super) fn agrees(expected: &[&str], actual: &[Decided]) -> bool {
    expected.len() == actual.len() && (actual.iter().zip(expected)).all(|(it, line)| it.is(line))
}

/// A rule that fired: where it is, what it matched and what it said.
pub(super) fn cite(entry: &TraceEntry) -> String {
    let mut line = format!("{} ({})", entry.rule, entry.source);
    if !entry.matched.is_empty() {
        line += &format!(" matched “{}”", entry.matched);
    }
    format!(
        "{line}: {}",
        entry.message.as_ref().unwrap_or(&entry.effect)
    )
}
