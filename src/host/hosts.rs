//! Plans, applies and undoes items on any host.
//!
//! This is where it is decided what may be written over: only what refrain itself saved, and
//! only while nobody has changed it or switched it on.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use super::config::Config;
use super::document::InDocument;
use super::existing::{self, Existing, InstalledSkill};
use super::gateway::{Ask, Gateway};
use super::receipt::{Displaced, Document, Place};
use super::runtime::{Delivery, Entry, Order, Site};
use super::skill::{self, SkillFolder};
use super::statement::{one_line, spelled_out};
use super::store::Store;
use super::{Fact, Host, Inspection, Item, ListedJob, Owner, Plan, Receipt, State, Undone};
use crate::rules::Pack;
use crate::{Error, Result};

const OWN_LOCK: &str = ".hosts.lock";
const LOCK_PATIENCE: Duration = Duration::from_secs(60);

/// The hosts on this machine.
#[derive(Debug, Clone)]
pub struct Hosts {
    config: Config,
}

impl Hosts {
    /// The hosts where `config` says that they are.
    pub fn new(config: Config) -> Self {
        Self { config }
    }

    /// The configuration that it was made with.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// What applying `item` would change. Changes nothing itself.
    pub fn plan(&self, pack: &Pack, host: Host, owner: Owner<'_>, item: &Item) -> Result<Plan> {
        self.plan_after(None, pack, host, owner, item)
    }

    /// What replacing an applied item with `item` would change. Refuses if it has since been
    /// edited or enabled.
    pub fn plan_update(
        &self,
        pack: &Pack,
        applied: &Receipt,
        owner: Owner<'_>,
        item: &Item,
    ) -> Result<Plan> {
        self.require_untouched(applied, self.inspect(applied)?.state)?;
        let previous = Some(applied).filter(|applied| !applied.theirs);
        let mut plan = self.plan_after(previous, pack, applied.host, owner, item)?;
        plan.receipt.evicted.clone_from(&applied.evicted);
        Ok(plan)
    }

    /// Makes `plan` also take out the `earlier` fact that it replaces, wherever that was saved.
    pub(crate) fn plan_eviction(&self, plan: &mut Plan, earlier: Receipt) -> Result<()> {
        if plan.receipt.supersedes(&earlier)
            || plan.receipt.is_at_the_place_of(&earlier)
            || self.inspect(&earlier)?.state == State::Absent
        {
            return Ok(());
        }
        let (fact, path) = (&earlier.key, self.path(&earlier));
        let path = path.display();
        if earlier.theirs {
            let note = format!("“{fact}” stays in {path}, since refrain did not write it there.");
            plan.notes.push(note);
            return Ok(());
        }
        (plan.notes).push(format!("Approval takes “{fact}” out of {path}."));
        // What that fact had replaced in its turn must not come back.
        plan.receipt.evicted.push(Receipt {
            displaced: None,
            evicted: Vec::new(),
            ..earlier
        });
        Ok(())
    }

    /// Writes a planned item, unless it is there already. Gives the receipt to keep.
    pub fn apply(&self, planned: &Receipt) -> Result<Receipt> {
        let _locks = self.lock(planned)?;
        let evict = |earlier| self.take_out(earlier).map(drop);
        let applied = (planned.evicted.iter().try_for_each(evict)).and_then(|()| self.put(planned));
        if applied.is_err() && planned.previous.is_none() {
            // The first failure is the one to report.
            let _ = self.put_back_evicted(planned);
        }
        applied
    }

    fn put_back_evicted(&self, receipt: &Receipt) -> Result<()> {
        (receipt.evicted.iter()).try_for_each(|earlier| self.put(earlier).map(drop))
    }

    fn put(&self, planned: &Receipt) -> Result<Receipt> {
        let store = self.store(planned, Ask::Gateway);
        let previous = planned.previous.as_deref();
        let found = store.inspect()?;
        let must_write = match previous {
            _ if found.state == State::Absent => true,
            Some(previous) if !found.changed.is_empty() => {
                let state = self.store(previous, Ask::Gateway).inspect()?.state;
                self.require_untouched(previous, state).map(|()| true)?
            }
            _ => false,
        };
        let assigned_id = if must_write {
            store.put()?
        } else {
            store.assigned_id()?
        };
        if let Some(previous) = previous.filter(|it| !it.is_at_the_place_of(planned)) {
            self.take_out(previous)?;
        }
        Ok(Receipt {
            assigned_id,
            previous: None,
            ..planned.clone()
        })
    }

    /// Takes an item out, if it is there. One that was edited is archived. Refuses while a job
    /// is enabled: switching it off is the person's decision.
    pub fn undo(&self, receipt: &Receipt) -> Result<Undone> {
        let _locks = self.lock(receipt)?;
        if !receipt.evicted.is_empty() && self.inspect(receipt)?.state != State::Absent {
            self.put_back_evicted(receipt)?;
        }
        self.take_out(receipt)
    }

    /// What has become of an item.
    pub fn inspect(&self, receipt: &Receipt) -> Result<Inspection> {
        self.store(receipt, Ask::Database).inspect()
    }

    /// The file or folder that holds an item.
    pub fn path(&self, receipt: &Receipt) -> PathBuf {
        self.config.home.join(&receipt.path)
    }

    /// How to switch a job on, as a sentence. `None` for other items.
    pub fn how_to_enable(&self, receipt: &Receipt) -> Option<String> {
        let scheduler = receipt.host.runtime().scheduler()?;
        Some(scheduler.how_to_enable(receipt.job_id()?, &self.path(receipt)))
    }

    /// The jobs of every host, enabled or not.
    pub fn existing_jobs(&self) -> Existing<ListedJob> {
        existing::jobs(&self.config)
    }

    /// The skills of every host.
    pub fn existing_skills(&self) -> Existing<InstalledSkill> {
        existing::skills(&self.config)
    }

    fn plan_after(
        &self,
        previous: Option<&Receipt>,
        pack: &Pack,
        host: Host,
        owner: Owner<'_>,
        item: &Item,
    ) -> Result<Plan> {
        let item = &match item {
            Item::Fact(fact) if host.runtime().has_keyed_profiles() => Item::Fact(tidied(fact)?),
            Item::Fact(fact) => Item::Fact(spelled_out(pack, tidied(fact)?)),
            other => other.clone(),
        };
        let entry = self.entry(pack, host, owner, item)?;
        let mut notes = entry.notes;
        let mut receipt = Receipt {
            host,
            proposal: owner.proposal.to_owned(),
            // A home folder may be moved or copied with all that is in it.
            path: (entry
                .path
                .strip_prefix(&self.config.home)
                .unwrap_or(&entry.path))
            .to_owned(),
            place: entry.place,
            key: entry.key,
            text: entry.text,
            assigned_id: previous.and_then(|it| it.assigned_id.clone()),
            previous: previous.cloned().map(Box::new),
            ..Receipt::default()
        };
        if let Item::Job(draft) = item {
            receipt.job = Some(draft.into());
        }
        let state = self.inspect(&receipt)?.state;
        let is_new_place = previous.is_none_or(|it| !it.is_at_the_place_of(&receipt));
        if is_new_place {
            self.require_untouched(&receipt, state)?;
        }
        if let Item::Fact(fact) = item {
            receipt.theirs = state == State::AsSaved && is_new_place;
            receipt.displaced = self.displaced(&receipt, fact)?;
            notes.extend(
                receipt
                    .theirs
                    .then(|| "The profile says this already.".to_owned()),
            );
        }
        let preview = self.store(&receipt, Ask::Database).preview()?;
        receipt.made_file = previous.map_or(preview.before.is_none(), |it| it.made_file);
        Ok(Plan {
            receipt,
            path: preview.path,
            before: preview.before,
            after: preview.after,
            command: preview.command,
            notes,
        })
    }

    fn entry(&self, pack: &Pack, host: Host, owner: Owner<'_>, item: &Item) -> Result<Entry> {
        let site = Site::new(&self.config, host);
        match item {
            Item::Skill { name, text } => skill::entry(&site, name, text),
            Item::Fact(fact) => host.runtime().fact(&site, owner, fact),
            Item::Job(draft) => match host.runtime().scheduler() {
                Some(scheduler) => {
                    let order = Order { pack, owner, draft };
                    let mut entry = scheduler.job(&site, &order)?;
                    entry.notes.push(Delivery::note(site.delivery(&order)));
                    Ok(entry)
                }
                None => {
                    let others = Host::ALL.into_iter().filter(|host| host.takes_jobs());
                    let others = others.map(Host::name).collect::<Vec<_>>().join(", ");
                    Err(Error::Refused(format!(
                        "{host} takes skills and profile facts, but no jobs. These do: {others}"
                    )))
                }
            },
        }
    }

    /// The earlier fact that `fact` takes the place of, as the profile has it.
    fn displaced(&self, receipt: &Receipt, fact: &Fact) -> Result<Option<Displaced>> {
        let inherited = receipt
            .previous
            .as_ref()
            .and_then(|it| it.displaced.clone());
        let earlier = fact.replaces.as_deref().map(one_line);
        match (earlier, self.as_document(receipt)) {
            _ if receipt.theirs => Ok(None),
            (Some(key), Some(document)) if inherited.is_none() && key != receipt.key => {
                Ok(document.entry(&key)?.map(|text| Displaced { key, text }))
            }
            _ => Ok(inherited),
        }
    }

    fn take_out(&self, receipt: &Receipt) -> Result<Undone> {
        let store = self.store(receipt, Ask::Gateway);
        match store.inspect()?.state {
            _ if receipt.theirs => Ok(Undone::Nothing),
            State::Absent => Ok(Undone::Nothing),
            State::Enabled => Err(self.refusal_for_enabled(receipt)),
            State::Edited => store.archive().map(Undone::Archived),
            State::AsSaved => {
                store.remove()?;
                let earlier = receipt.displaced.as_ref();
                Ok(earlier.map_or(Undone::Removed, |fact| Undone::Restored(fact.key.clone())))
            }
        }
    }

    fn require_untouched(&self, receipt: &Receipt, state: State) -> Result<()> {
        match state {
            State::Absent | State::AsSaved => Ok(()),
            State::Enabled => Err(self.refusal_for_enabled(receipt)),
            State::Edited => Err(Error::Refused(format!(
                "`{}` in {} is not as refrain would have saved it, so it is left alone. Make the \
                 change there.",
                receipt.key,
                self.path(receipt).display(),
            ))),
        }
    }

    fn refusal_for_enabled(&self, receipt: &Receipt) -> Error {
        let (host, id) = (receipt.host, receipt.job_id().unwrap_or_default());
        let scheduler = host.runtime().scheduler();
        let how = scheduler.map(|it| it.how_to_disable(id, &self.path(receipt)));
        Error::Refused(format!(
            "the job is enabled in {host}, and refrain never changes or stops a running job. \
             Switch it off first. {}",
            how.unwrap_or_default()
        ))
    }

    fn store<'a>(&'a self, receipt: &'a Receipt, ask: Ask) -> Box<dyn Store + 'a> {
        let path = self.path(receipt);
        match &receipt.place {
            Place::SkillFolder => Box::new(SkillFolder { path, receipt }),
            Place::Gateway => Box::new(Gateway::new(&self.config, path, receipt, ask)),
            Place::Document(document) => Box::new(self.in_document(receipt, document)),
        }
    }

    fn as_document<'a>(&'a self, receipt: &'a Receipt) -> Option<InDocument<'a>> {
        match &receipt.place {
            Place::Document(document) => Some(self.in_document(receipt, document)),
            _ => None,
        }
    }

    fn in_document<'a>(&'a self, receipt: &'a Receipt, document: &'a Document) -> InDocument<'a> {
        InDocument {
            home: &self.config.home,
            path: self.path(receipt),
            document,
            receipt,
        }
    }

    /// Keeps out other refrains and, where it has a lock of its own, the host.
    fn lock(&self, receipt: &Receipt) -> Result<Vec<File>> {
        let mut locks = vec![self.config.home.join(OWN_LOCK)];
        for receipt in [receipt].into_iter().chain(&receipt.evicted) {
            if let Place::Document(document) = &receipt.place {
                let beside = |name| self.path(receipt).with_file_name(name);
                let lock = document.lock.as_ref().map(beside);
                locks.extend(lock.filter(|it| !locks.contains(it)));
            }
        }
        locks.iter().map(|path| lock(path)).collect()
    }
}

fn lock(path: &Path) -> Result<File> {
    let file = fs::create_dir_all(path.parent().unwrap_or(path))
        .and_then(|()| File::options().create(true).append(true).open(path))
        .map_err(Error::at(path))?;
    let deadline = Instant::now() + LOCK_PATIENCE;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(error)) => return Err(Error::at(path)(error)),
            Err(_) if Instant::now() < deadline => thread::sleep(Duration::from_millis(10)),
            Err(_) => {
                let path = path.display();
                return Err(Error::Refused(format!(
                    "another program keeps {path} locked"
                )));
            }
        }
    }
}

fn tidied(fact: &Fact) -> Result<Fact> {
    let value = one_line(&fact.value);
    if !value.contains(char::is_alphanumeric) {
        return Err(Error::Refused("a profile fact needs some words".into()));
    }
    Ok(Fact {
        value,
        ..fact.clone()
    })
}
