//! Gates the jobs that a person already has, as they stand, and ranks what it finds.

mod report;
mod timing;

use chrono::{DateTime, Utc};
use smol_str::{SmolStr, format_smolstr};

use super::{ListedJob, Trigger};
use crate::observe::cadence::Cadences;
use crate::observe::screen::Screen;
use crate::propose::automation::{Job, Judge, Setting};
use crate::rules::{Outcome, Pack, TraceEntry, facts};
use crate::schedule::Zone;
use crate::text::Text;
use crate::{Error, Result};
pub use report::{Audit, Audited, Finding, Severity};

/// Each job is compared with every other, so this bounds the work.
const MOST_JOBS: usize = 10_000;

/// Audits `jobs`, and gives the results in the same order. `zone` is for those that have none.
/// Of two duplicates the later is reported, or the one that is switched off.
pub fn audit(
    pack: &Pack,
    zone: Zone,
    now: DateTime<Utc>,
    jobs: &[ListedJob],
) -> Result<Vec<Audited>> {
    if jobs.len() > MOST_JOBS {
        let count = jobs.len();
        return Err(Error::Invalid(format!(
            "that is {count} jobs, and one audit takes at most {MOST_JOBS}"
        )));
    }
    let setting = Setting {
        now,
        zone,
        channel: SmolStr::default(),
        jobs: Vec::new(),
    };
    let mut auditor = Auditor {
        pack,
        judge: Judge::new(pack, setting),
        cadences: Cadences::new(pack),
        screen: Screen::new(pack),
    };
    let mut order: Vec<_> = jobs.iter().enumerate().collect();
    order.sort_by_key(|(_, job)| !job.enabled);
    let audit = |(index, job)| (index, auditor.audit(index, job));
    let mut results: Vec<_> = order.into_iter().map(audit).collect();
    results.sort_by_key(|(index, _)| *index);
    Ok(results.into_iter().map(|(_, audited)| audited).collect())
}

struct Auditor<'p> {
    pack: &'p Pack,
    judge: Judge<'p>,
    cadences: Cadences,
    screen: Screen<'p>,
}

impl Auditor<'_> {
    fn audit(&mut self, index: usize, listed: &ListedJob) -> Audited {
        // A report may end up in a CI log.
        let mut redactions = Vec::new();
        let mut redact = |text| SmolStr::new(self.screen.redact(text, &mut redactions));
        let timing = timing::read(self.pack, &self.cadences, listed);
        let zone = Zone::named(&timing.zone).ok();
        let program = redact(&listed.program);
        let mut job = Job {
            name: redact(&listed.job.name),
            prompt: redact(&listed.job.prompt),
            schedule: (timing.cron.map(|cron| format_smolstr!("{cron}"))).unwrap_or_default(),
            // An unknown zone is a finding of its own, and no fault of the schedule.
            timezone: zone.as_ref().map(Zone::name).cloned().unwrap_or_default(),
            channel: redact(&listed.job.channel),
        };
        let mut verdict = self.judge.gate(&job);
        // Only as much of a prompt as the gate has read counts from here on.
        (job.prompt).clone_from(&verdict.automation_suggestion_preview.original_prompt);
        if listed.trigger != Trigger::Once {
            self.judge.add_job(&job);
        }

        let text = self.pack.lexicon().read(&job.prompt);
        let effect = (verdict.automation_intent.side_effect.as_ref()).map(|it| it.class);
        let facts = facts::audit::Audit {
            finding: "",
            outcome: "",
            effect: effect.map_or("", |effect| effect.name()),
            host: listed.host.map_or("", |host| host.name()),
            enabled: listed.enabled,
            trigger: timing.trigger.name(),
            runs_per_month: timing.runs_per_month.unwrap_or(0.0),
            depends_on_zone: timing.depends_on_zone(),
            zone: &timing.zone,
            zone_is_known: zone.is_some(),
            channel: &job.channel,
            program: &program,
            has_prompt: !job.prompt.is_empty(),
            language: text.language().code(),
        };
        verdict.trace.splice(..0, redactions);
        let findings = self.findings(&text, &facts, &mut verdict.trace);
        Audited {
            id: [&listed.id, &job.name]
                .into_iter()
                .find(|id| !id.is_empty())
                .map_or_else(|| format_smolstr!("{}", index + 1), SmolStr::clone),
            verdict,
            audit: Audit {
                name: job.name.clone(),
                source: listed.source(),
                enabled: listed.enabled,
                severity: findings.first().map(|finding| finding.severity),
                effect,
                runs_per_month: timing.runs_per_month,
                findings,
            },
        }
    }

    /// Adds the audit's own findings to the gate's in `trace`, and ranks them all, worst first.
    fn findings(
        &self,
        text: &Text<'_>,
        job: &facts::audit::Audit<'_>,
        trace: &mut Vec<TraceEntry>,
    ) -> Vec<Finding> {
        self.pack.evaluate(text, job, trace);
        let (mut findings, mut rankings) = (Vec::new(), Vec::new());
        for entry in trace.iter() {
            let Some(outcome) = entry.outcome.filter(|&outcome| outcome >= Outcome::Warn) else {
                continue;
            };
            let facts = facts::audit::Audit {
                finding: &entry.rule,
                outcome: outcome.name(),
                ..job.clone()
            };
            let ruling = self.pack.evaluate(text, &facts, &mut rankings);
            // What no rule ranks, or a broken one, must not slip past CI.
            let severity = match ruling.label("severity") {
                Some(name) if !ruling.is_blocked() => name.parse().ok(),
                _ => Some(Severity::High),
            };
            findings.extend(severity.map(|severity| Finding::new(severity, entry)));
        }
        trace.append(&mut rankings);
        findings.sort_by_key(|finding| std::cmp::Reverse(finding.severity));
        findings
    }
}
