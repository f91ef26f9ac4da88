//! A scratch home, and one proposal of each kind.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::propose::automation::Verdict;
use crate::propose::harness::{self, HarnessChange};
use crate::propose::model::{Kind, Proposal};
use crate::propose::profile::{ProfileFact, ProfileUpdate};
use crate::propose::skill::SkillDraft;
use crate::queue::{Queue, Review};
use crate::rules::Pack;
use crate::{Error, Result, files};

const ACTOR: &str = "cli:regression";

#[derive(Deserialize)]
pub struct Fixtures {
    pub job: String,
    pub vague: Vec<String>,
    pub effects: Vec<String>,
    pub secrets: Vec<(String, String)>,
    pub fact: ProfileFact,
    pub skill: String,
    pub change: HarnessChange,
    pub scripts: Vec<String>,
}

pub struct Scratch<'p> {
    pub pack: &'p Pack,
    pub queue: Queue,
    pub fixtures: Fixtures,
    folder: TempDir,
}

impl<'p> Scratch<'p> {
    pub fn new(pack: &'p Pack) -> Result<Self> {
        let folder = tempfile::tempdir().map_err(Error::at(std::env::temp_dir()))?;
        Ok(Self {
            pack,
            queue: Queue::isolated(folder.path().join("home"))?,
            fixtures: files::parse_yaml(Path::new("fixtures"), include_str!("fixtures.yaml"))?,
            folder,
        })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn review(&self) -> Review<'_> {
        self.queue.review(self.pack, ACTOR)
    }

    pub fn suggest(&self, request: &str) -> Result<Verdict> {
        Ok(self
            .queue
            .gates(self.pack)?
            .judge()?
            .suggest(&request.into()))
    }

    pub fn file_request(&self, request: &str) -> Result<Proposal> {
        let mut proposal = Proposal::new(Kind::Automation, ACTOR, request);
        proposal.set_verdict(self.suggest(request)?);
        Ok(self.queue.file(proposal, ACTOR)?.0)
    }

    /// Files a pending proposal of `kind`.
    pub fn file(&self, kind: Kind) -> Result<Proposal> {
        let mut proposal = Proposal::new(kind.clone(), ACTOR, "");
        proposal.source_session_ids = ('a'..='z').map(|it| it.to_string().into()).collect();
        match kind {
            Kind::Skill => {
                let mut draft = SkillDraft::default();
                draft.rewrite(self.fixtures.skill.clone());
                draft.record(&mut proposal);
            }
            Kind::Profile => {
                proposal.profile_update = Some(ProfileUpdate {
                    actor_id: ACTOR.into(),
                    facts: vec![self.fixtures.fact.clone()],
                    ..ProfileUpdate::default()
                });
            }
            Kind::Harness => proposal = harness::proposal(self.pack, self.fixtures.change.clone()),
            _ => return self.file_request(&self.fixtures.job),
        }
        self.queue.gates(self.pack)?.regate(&mut proposal)?;
        Ok(self.queue.file(proposal, ACTOR)?.0)
    }

    /// The text of each visible file at `depth` or deeper in the home. The store is at depth 1,
    /// and what approval saves is below that.
    pub fn texts(&self, depth: usize) -> Result<Vec<String>> {
        let walk = WalkDir::new(self.queue.home()).into_iter();
        let visible = walk.filter_entry(|it| !it.file_name().to_string_lossy().starts_with('.'));
        let files = visible
            .flatten()
            .filter(|it| it.file_type().is_file() && it.depth() >= depth);
        let read = |file: walkdir::DirEntry| {
            let bytes = std::fs::read(file.path()).map_err(Error::at(file.path()))?;
            Ok(String::from_utf8_lossy(&bytes).into_owned())
        };
        files.map(read).collect()
    }

    /// The text of each file that approval has saved.
    pub fn saved(&self) -> Result<Vec<String>> {
        self.texts(2)
    }
}
