//! `audit`: what is wrong with the jobs that a person already has, worst first.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::PathBuf;

use anstyle::Style;
use chrono::Utc;

use super::term::{self, ACCENT, BAD, BOLD, CAUTION, DIM, GOOD, count, paint};
use super::{Context, Exit};
use crate::Result;
use crate::host::Config;
use crate::host::audit::{Audited, Finding, Severity, audit};
use crate::host::{Existing, Hosts, ListedJob, read_jobs};

const EXAMPLES: &str = "\
Examples:
  refrain audit                             The jobs of every agent on this machine
  refrain audit ~/.hermes/cron/jobs.json
  refrain audit jobs.yaml --fail-on high    For CI";

/// The column in which the text of a finding starts.
const INDENT: usize = 12;
/// Up to this many jobs, every finding is spelled out.
const FEW_JOBS: usize = 5;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Check the scheduled jobs that you already have
    #[command(after_help = EXAMPLES)]
    Audit {
        /// Jobs of OpenClaw, OpenClaw.NET or Hermes (a file, folder or database), or a YAML or
        /// JSON list [default: every host's own]
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
        /// Exit 1 if any finding is this serious, or worse: info, low, medium, high or critical
        #[arg(long, value_name = "SEVERITY")]
        fail_on: Option<Severity>,
        /// Spell out minor findings too, in place of counting them
        #[arg(long)]
        all: bool,
    },
}

pub fn run(command: Command, context: &mut Context) -> Result<Exit> {
    let Command::Audit {
        paths,
        fail_on,
        all,
    } = command;
    let config = Config::load(context.home()?)?;
    let (zone, pack) = (config.zone(), context.pack()?);
    let Existing {
        mut items,
        problems,
    } = find_jobs(&paths, config);
    problems.iter().for_each(term::error);
    let listed = items.len();
    items.retain(|job| !job.built_in);
    let jobs = audit(&pack, zone, Utc::now(), &items)?;

    if context.json {
        jobs.iter()
            .try_for_each(|job| context.print_json_line(job))?;
    } else if listed > 0 || problems.is_empty() {
        let detail = match fail_on {
            _ if all || jobs.len() <= FEW_JOBS => Severity::Info,
            chosen => chosen.map_or(Severity::Medium, |it| it.min(Severity::Medium)),
        };
        print_report(&mut context.out, &jobs, detail)?;
        print_totals(&mut context.out, &jobs, listed - jobs.len())?;
    }
    let worst = jobs.iter().filter_map(|job| job.audit.severity).max();
    Ok(match fail_on {
        _ if !problems.is_empty() => Exit::BadInput,
        Some(_) if worst >= fail_on => Exit::Found,
        _ => Exit::Done,
    })
}

fn find_jobs(paths: &[PathBuf], config: Config) -> Existing<ListedJob> {
    if paths.is_empty() {
        return Hosts::new(config).existing_jobs();
    }
    let mut all = Existing::default();
    for found in paths.iter().map(|path| read_jobs(path)) {
        all.items.extend(found.items);
        all.problems.extend(found.problems);
    }
    all
}

/// Spells out the findings from `detail` up, job by job, and counts the rest by rule.
fn print_report(out: &mut impl Write, jobs: &[Audited], detail: Severity) -> Result<()> {
    let mut ranked: Vec<_> = jobs.iter().collect();
    ranked.sort_by_key(|job| job.audit.rank());
    let mut minor = BTreeMap::<_, Vec<_>>::new();
    for job in ranked {
        if job.audit.severity >= Some(detail) {
            print_heading(out, job)?;
        }
        for finding in &job.audit.findings {
            if finding.severity >= detail {
                print_finding(out, finding)?;
            } else {
                let key = (std::cmp::Reverse(finding.severity), finding.rule.as_str());
                minor.entry(key).or_default().push(title(job));
            }
        }
        if job.audit.severity >= Some(detail) {
            writeln!(out)?;
        }
    }
    if minor.is_empty() {
        return Ok(());
    }
    let hint = paint(DIM, "(--all spells them out)");
    writeln!(out, "{} {hint}", paint(BOLD, "Minor findings"))?;
    for ((severity, rule), titles) in minor {
        let jobs = format!("{}: {}", count(titles.len(), "job"), titles.join(", "));
        let rule = term::cell(rule, 28);
        let jobs = term::fit(&jobs, term::width() - INDENT - 29);
        writeln!(out, "{}{} {jobs}", label(severity.0), paint(ACCENT, rule))?;
    }
    Ok(writeln!(out)?)
}

fn print_heading(out: &mut impl Write, job: &Audited) -> Result<()> {
    let audit = &job.audit;
    let state = (!audit.enabled).then(|| "disabled".to_owned());
    let runs = audit.runs_per_month.map(runs_a_month);
    let asides: Vec<_> = [state, runs, Some(audit.source.clone())]
        .into_iter()
        .flatten()
        .collect();
    let title = paint(BOLD, term::fit(title(job), 50));
    Ok(writeln!(
        out,
        "{title}  {}",
        paint(DIM, term::clean(&asides.join(" · ")))
    )?)
}

fn print_finding(out: &mut impl Write, finding: &Finding) -> Result<()> {
    let columns = term::width() - INDENT;
    let message = term::fit(&finding.message, 3 * columns);
    let mut lines = term::wrap(&message, columns);
    let remedy = (finding.remedy.iter()).flat_map(|remedy| term::wrap(remedy, columns));
    lines.extend(remedy.map(|line| paint(DIM, line)));
    writeln!(
        out,
        "{}{}",
        label(finding.severity),
        paint(ACCENT, term::clean(&finding.rule))
    )?;
    (lines.iter()).try_for_each(|line| Ok(writeln!(out, "{:INDENT$}{line}", "")?))
}

fn print_totals(out: &mut impl Write, jobs: &[Audited], built_in: usize) -> Result<()> {
    if jobs.is_empty() {
        writeln!(out, "No jobs to audit.")?;
    } else {
        let enabled = jobs.iter().filter(|job| job.audit.enabled);
        let runs = enabled.clone().filter_map(|job| job.audit.runs_per_month);
        let runs = runs_a_month(runs.fold(0.0, |sum, runs| sum + runs));
        let (all, enabled) = (count(jobs.len(), "job"), enabled.count());
        writeln!(out, "{all}, {enabled} enabled: {runs} in all.")?;
        let tally = |severity: Option<Severity>| {
            let number = jobs
                .iter()
                .filter(|it| it.audit.severity == severity)
                .count();
            let (style, name) = severity.map_or((GOOD, "clean"), |it| (style(it), it.name()));
            (number > 0).then(|| paint(style, format_args!("{number} {name}")))
        };
        let severities = Severity::ALL.into_iter().rev().map(Some).chain([None]);
        let tallies: Vec<_> = severities.filter_map(tally).collect();
        writeln!(out, "By their worst finding: {}.", tallies.join(", "))?;
    }
    if built_in > 0 {
        writeln!(
            out,
            "Left out: {} of the host's own.",
            count(built_in, "job")
        )?;
    }
    Ok(())
}

fn title(job: &Audited) -> &str {
    if job.audit.name.is_empty() {
        &job.id
    } else {
        &job.audit.name
    }
}

fn runs_a_month(runs: f64) -> String {
    if runs > 0.0 && runs < 0.95 {
        return format!("{} a year", count((runs * 12.0).round() as usize, "run"));
    }
    format!("{} a month", count(runs.round() as usize, "run"))
}

fn label(severity: Severity) -> String {
    let name = format!("  {:1$}", severity.name(), INDENT - 2);
    paint(style(severity), name)
}

fn style(severity: Severity) -> Style {
    match severity {
        Severity::Critical | Severity::High => BAD,
        Severity::Medium => CAUTION,
        Severity::Low | Severity::Info => DIM,
    }
}
