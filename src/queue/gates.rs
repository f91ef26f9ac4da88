//! Sets up the gates for a home, so that `suggest`, `explain`, `edit` and `learn` all judge alike.

use std::cell::OnceCell;

use chrono::Utc;
use foldhash::HashMap;
use smol_str::{SmolStr, ToSmolStr};

use super::edit::Content;
use super::{Query, Queue, installs};
use crate::host::Hosts;
use crate::propose::automation::{Job, Judge, Setting, Verdict};
use crate::propose::model::{Kind, Proposal, Status};
use crate::propose::profile::{self, ProfileFact};
use crate::propose::{harness, skill};
use crate::rules::{Pack, TraceEntry};
use crate::transcript::Key;
use crate::{Error, Result};

/// What exists already around a queue: its configuration, and the jobs, skills and facts
/// that a proposal must not repeat. Each sort is read once, when it is first needed.
#[derive(Debug)]
pub struct Gates<'a> {
    queue: &'a Queue,
    pack: &'a Pack,
    hosts: Hosts,
    jobs: OnceCell<(Vec<KnownJob>, Vec<Error>)>,
}

/// A job that exists, and the proposal and person that it came from, if it came from here.
#[derive(Debug)]
struct KnownJob {
    job: Job,
    proposal: SmolStr,
    actor: SmolStr,
}

impl Queue {
    /// The gates of this home, under `pack`'s rules.
    pub fn gates<'a>(&'a self, pack: &'a Pack) -> Result<Gates<'a>> {
        Ok(Gates {
            queue: self,
            pack,
            hosts: self.hosts()?,
            jobs: OnceCell::new(),
        })
    }
}

impl<'a> Gates<'a> {
    /// A judge with the configured zone and channel, who knows every host's jobs and every
    /// approved one.
    pub fn judge(&self) -> Result<Judge<'a>> {
        self.judge_among(|_| true)
    }

    /// Like [`Self::judge`], but a job approved for someone else is no duplicate for `actor`.
    pub fn judge_for(&self, actor: &str) -> Result<Judge<'a>> {
        self.judge_among(|known| known.is_for(actor))
    }

    /// Whether any job was approved for `actor`. All who have none can share one judge.
    pub(crate) fn has_jobs_of(&self, actor: &str) -> Result<bool> {
        Ok(self.jobs()?.iter().any(|known| known.actor == actor))
    }

    /// For each actor, a digest of `rules` and of all else that the gates compare with.
    pub(super) fn digests(&self, rules: &str) -> Result<impl Fn(&str) -> SmolStr + use<>> {
        let mut shared = Key::default()
            .with(rules)
            .with(&*self.hosts.config().channel);
        for skill in self.hosts.existing_skills().items {
            shared = shared.with(skill.name).with(skill.content);
        }
        let mut own: HashMap<SmolStr, Key> = HashMap::default();
        for KnownJob { job, actor, .. } in self.jobs()? {
            let key = match actor.is_empty() {
                true => &mut shared,
                false => own.entry(actor.clone()).or_default(),
            };
            *key = key.with(&*job.name).with(&*job.prompt);
        }
        Ok(move |actor: &str| {
            let own = own.get(actor).copied().unwrap_or_default();
            shared.with(own.0.to_le_bytes()).to_smolstr()
        })
    }

    /// The hosts' files of jobs that could not be read, and so count for nothing.
    pub fn problems(&self) -> &[Error] {
        self.jobs.get().map_or(&[], |(_, problems)| problems)
    }

    /// The skill gate, which knows every installed skill but that of the proposal `except`.
    pub(crate) fn skills(&self, except: Option<&str>) -> skill::Gate<'a> {
        let installed = self.hosts.existing_skills().items.into_iter();
        let others = installed.filter(|it| except.is_none() || it.proposal.as_deref() != except);
        let others: Vec<_> = others
            .map(|it| skill::InstalledSkill {
                content: it.content,
                name: it.name.into(),
            })
            .collect();
        skill::Gate::new(self.pack, &others)
    }

    /// The facts approved for `actor` and not replaced since, newest first, but
    /// for those of the proposal `except`.
    pub(crate) fn facts(&self, actor: &str, except: Option<&str>) -> Result<Vec<ProfileFact>> {
        let mut approved = self.approved(Kind::Profile, Some(actor))?;
        approved.retain(|it| Some(it.id.as_str()) != except);
        approved.sort_by_key(|it| std::cmp::Reverse(it.reviewed_at_utc));
        let standing = (approved.iter()).flat_map(|it| profile::standing(it, &approved));
        Ok(standing.cloned().collect())
    }

    /// Puts a proposal through its gate again as it stands, edits and all.
    pub(crate) fn regate(&self, proposal: &mut Proposal) -> Result<()> {
        self.gate(proposal, Content::of(proposal)?)
    }

    /// Gives a proposal new content, with its gate's verdict on that.
    pub(super) fn gate(&self, proposal: &mut Proposal, content: Content) -> Result<()> {
        match content {
            Content::Job(job) => {
                let verdict = self.gate_job(proposal, &self.completed(job, proposal))?;
                let (summary, reason) = (proposal.summary.clone(), proposal.created_reason.clone());
                proposal.set_verdict(with_origin(verdict, proposal));
                (proposal.summary, proposal.created_reason) = (summary, reason);
            }
            Content::Skill(draft) => {
                self.skills(Some(&proposal.id))
                    .gate(&draft)
                    .record(proposal);
                draft.record(proposal);
            }
            Content::Profile(mut update) => {
                let known = self.facts(&proposal.actor_id, Some(&proposal.id))?;
                update.aim_at(&known);
                profile::gate(self.pack, &update, &known).record(proposal);
                if let [fact] = &update.facts[..] {
                    update.summary = fact.value.clone();
                }
                proposal.profile_update = Some(update);
            }
            Content::Harness(mut change) => {
                let earlier = proposal.harness_evolution.as_ref();
                change.risk_level = earlier.and_then(|it| harness::declared_risk(self.pack, it));
                harness::record(self.pack, *change, proposal);
            }
        }
        Ok(())
    }

    /// Gives a new prompt for `proposal` the lines that a job needs, and says by which rules.
    pub(super) fn supply(&self, proposal: &Proposal, job: &mut Job) -> Result<Vec<TraceEntry>> {
        let mut whole = self.completed(job.clone(), proposal);
        let project = proposal.evidence.project.as_deref().unwrap_or_default();
        let trace = self.judge_among(|_| false)?.supply(&mut whole, project);
        job.prompt = whole.prompt;
        Ok(trace)
    }

    /// Gates `job` as if it were `proposal`'s, which it therefore cannot duplicate.
    pub(super) fn gate_job(&self, proposal: &Proposal, job: &Job) -> Result<Verdict> {
        let counts = |it: &KnownJob| it.proposal != proposal.id && it.is_for(&proposal.actor_id);
        Ok(self.judge_among(counts)?.gate(job))
    }

    /// Other programs keep only the prompt of a blocked request, so an edit starts from defaults.
    fn completed(&self, mut job: Job, proposal: &Proposal) -> Job {
        let config = self.hosts.config();
        if job.timezone.is_empty() {
            job.timezone = match &proposal.automation_draft {
                Some(draft) if draft.timezone.is_none() => draft.zone_name(),
                _ => config.zone().name().clone(),
            };
        }
        let preview = proposal.automation_suggestion_preview.as_ref();
        if proposal.automation_draft.is_some() || preview.is_some_and(|it| it.candidate.is_some()) {
            return job;
        }
        let cadence = (proposal.automation_intent.as_ref()).map(|it| &it.cadence_hint);
        for (field, default) in [
            (&mut job.name, proposal.title.clone()),
            (
                &mut job.schedule,
                cadence.map_or_else(SmolStr::default, |it| format!("@{it}").into()),
            ),
            (&mut job.channel, config.channel.clone()),
        ] {
            if field.is_empty() {
                *field = default;
            }
        }
        job
    }

    fn judge_among(&self, counts: impl Fn(&KnownJob) -> bool) -> Result<Judge<'a>> {
        let config = self.hosts.config();
        let jobs = self.jobs()?.iter().filter(|known| counts(known));
        let setting = Setting {
            now: Utc::now(),
            zone: config.zone(),
            channel: config.channel.clone(),
            jobs: jobs.map(|known| known.job.clone()).collect(),
        };
        Ok(Judge::new(self.pack, setting))
    }

    fn jobs(&self) -> Result<&[KnownJob]> {
        let (jobs, _) = match self.jobs.get() {
            Some(read) => read,
            None => {
                let read = self.read_jobs()?;
                self.jobs.get_or_init(|| read)
            }
        };
        Ok(jobs)
    }

    fn read_jobs(&self) -> Result<(Vec<KnownJob>, Vec<Error>)> {
        let (mut jobs, mut owners) = (Vec::new(), HashMap::default());
        for proposal in self.approved(Kind::Automation, None)? {
            let Some(draft) = &proposal.automation_draft else {
                continue;
            };
            // A job that refrain saved counts as its host has it now, and not at all once deleted.
            let applied = installs::find(&self.queue.db, &proposal.id)?;
            let job_id = applied.as_ref().and_then(|it| it.job_id());
            let owner = (proposal.id, proposal.actor_id);
            if applied.is_none() {
                jobs.push(KnownJob::new(draft.into(), owner.clone()));
            }
            owners.insert(job_id.map_or(draft.id.clone(), SmolStr::new), owner);
        }
        let listed = self.hosts.existing_jobs();
        for listed in listed.items.into_iter().filter(|it| !it.built_in) {
            let owner = owners.get(&listed.id).cloned();
            jobs.push(KnownJob::new(listed.job, owner.unwrap_or_default()));
        }
        Ok((jobs, listed.problems))
    }

    fn approved(&self, kind: Kind, actor: Option<&str>) -> Result<Vec<Proposal>> {
        let Some(actor) = actor else {
            let (kind, status) = (Some(kind), Some(Status::Approved));
            return Ok(Query {
                kind,
                status,
                ..Query::default()
            }
            .run(&self.queue.db)?
            .items);
        };
        super::rows::of_actor(&self.queue.db, actor, Some((&kind, Status::Approved)))
    }
}

impl KnownJob {
    fn new(job: Job, (proposal, actor): (SmolStr, SmolStr)) -> Self {
        Self {
            job,
            proposal,
            actor,
        }
    }

    fn is_for(&self, actor: &str) -> bool {
        self.actor.is_empty() || self.actor == actor
    }
}

/// A verdict on an edited job, which still tells of the request that the job came from.
fn with_origin(mut verdict: Verdict, proposal: &Proposal) -> Verdict {
    let Some(earlier) = proposal.verdict() else {
        return verdict;
    };
    let (was, is) = (
        earlier.automation_suggestion_preview,
        &mut verdict.automation_suggestion_preview,
    );
    is.why_suggested = was.why_suggested;
    is.original_prompt = was.original_prompt;
    if is.refined_prompt == was.refined_prompt {
        is.changes = was.changes;
        is.expected_output_sections = was.expected_output_sections;
        verdict.automation_intent = earlier.automation_intent;
    } else {
        verdict.automation_intent.trigger_evidence = earlier.automation_intent.trigger_evidence;
    }
    verdict
}

/// Each rule in `trace` that blocks, with its place and its remedy. `None` if there is none.
pub(super) fn objections(trace: &[TraceEntry]) -> Option<String> {
    let describe = |entry: &TraceEntry| {
        let remedy =
            (entry.remedy.as_ref()).map_or(String::new(), |it| format!("\n    remedy: {it}"));
        format!(
            "  {} ({}): {}{remedy}",
            entry.rule,
            entry.source,
            entry.reason()
        )
    };
    let blocks = trace.iter().filter(|entry| entry.blocks());
    let blocks: Vec<_> = blocks.map(describe).collect();
    (!blocks.is_empty()).then(|| blocks.join("\n"))
}
