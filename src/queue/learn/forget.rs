//! Erases what an actor or a session said, and keeps it from being read again.

use std::collections::BTreeSet;
use std::fmt;

use foldhash::HashSet;
use rusqlite::Connection;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::parcel::{Kept, Parcel, Stored};
use super::{LEARNER, Learner, Summary};
use crate::propose::model::{Kind, Proposal, Status};
use crate::queue::{Action, Batch, installs, rows};
use crate::transcript::{Key, RuntimeEvent};
use crate::{Error, Result};

/// Whose words to forget.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub enum Subject {
    /// A person, by their actor id.
    Actor(String),
    /// A conversation, by its session id.
    Session(String),
}

/// What forgetting erased.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Forgotten {
    /// How many stored turns.
    pub turns: usize,
    /// How many runtime events.
    pub events: usize,
    /// How many proposals, with their history. Those that other evidence supports are made anew.
    pub proposals: usize,
    /// What their approvals had saved, which is not taken out.
    pub left_in_place: Vec<Remnant>,
    /// What went wrong after it was erased.
    pub warnings: Vec<String>,
}

/// Something in a host whose proposal has been erased.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Remnant {
    /// Its proposal's kind.
    pub kind: Kind,
    /// What to look for: a job's name and id, a skill's name or a fact's words.
    pub name: String,
    /// The file or folder.
    pub location: SmolStr,
}

/// Hashes of all that has been forgotten.
#[derive(Debug)]
pub struct Marks(HashSet<Key>);

/// The turns that were taken out of the store.
#[derive(Default)]
struct Erased {
    keys: Vec<Key>,
    sessions: BTreeSet<SmolStr>,
    actors: BTreeSet<SmolStr>,
    /// The texts that their actors said nowhere else.
    texts: HashSet<String>,
}

fn actor_mark(actor: &str) -> Key {
    Key::default().with("actor").with(actor)
}

fn session_mark(session: &str) -> Key {
    Key::default().with("session").with(session)
}

/// Events name no actor, and a forgotten actor's sessions may be other people's too.
fn events_mark(session: &str) -> Key {
    Key::default().with("events").with(session)
}

impl Subject {
    fn mark(&self) -> Key {
        match self {
            Self::Actor(actor) => actor_mark(actor),
            Self::Session(session) => session_mark(session),
        }
    }

    fn covers(&self, kept: &Kept) -> bool {
        match self {
            Self::Actor(actor) => kept.ask.actor_id == actor,
            Self::Session(session) => kept.ask.session_id == session,
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Actor(actor) => write!(f, "actor `{actor}`"),
            Self::Session(session) => write!(f, "session `{session}`"),
        }
    }
}

impl Marks {
    pub fn read(db: &Connection) -> Result<Self> {
        let mut query = db.prepare("SELECT mark FROM forgotten")?;
        let marks = query.query_map([], |row| row.get(0).map(Key))?;
        Ok(Self(marks.collect::<Result<_, _>>()?))
    }

    pub fn cover(&self, Kept { key, ask, .. }: &Kept) -> bool {
        !self.0.is_empty()
            && (self.0.contains(key)
                || self.0.contains(&actor_mark(&ask.actor_id))
                || self.0.contains(&session_mark(&ask.session_id)))
    }

    pub fn cover_proposal(&self, proposal: &Proposal) -> bool {
        let cites = |session: &SmolStr| {
            self.0.contains(&session_mark(session))
                || proposal.kind == Kind::Harness && self.0.contains(&events_mark(session))
        };
        self.0.contains(&actor_mark(&proposal.actor_id))
            || proposal.source_session_ids.iter().any(cites)
    }

    pub fn cover_event(&self, event: &RuntimeEvent) -> bool {
        self.0.contains(&events_mark(&event.session_id))
    }
}

impl Learner<'_> {
    /// Erases `subject`'s turns and the proposals that quote them, from the store and from its
    /// files' free space. Later runs leave them out, until [`Self::stop_forgetting`].
    pub fn forget(&self, subject: &Subject) -> Result<Forgotten> {
        let (_turn, terms) = (self.wait_for_turn()?, self.terms()?);
        let batch = self.queue.batch(LEARNER)?;
        let erased = erase_turns(&batch.db, subject)?;
        let mut forgotten = Forgotten {
            turns: erased.keys.len(),
            ..Forgotten::default()
        };
        for session in erased.sessions.iter().filter(|it| !it.is_empty()) {
            forgotten.events +=
                (batch.db).execute("DELETE FROM events WHERE session = ?", [session.as_str()])?;
        }
        let replaced = installs::replaced(&batch.db, &self.queue.hosts()?)?;
        for proposal in citing(&batch.db, subject, &erased)? {
            let remnant = remnant(&batch, &proposal)?.filter(|_| !replaced.contains(&*proposal.id));
            if forget_in(&batch, proposal, subject, &erased)? {
                forgotten.proposals += 1;
                forgotten.left_in_place.extend(remnant);
            }
        }
        let is_known = (batch
            .db
            .prepare("SELECT 1 FROM forgotten WHERE subject = ?")?)
        .exists([subject.mark().0])?;
        if forgotten == Forgotten::default() && !is_known {
            return Err(Error::NotFound(format!(
                "nothing is stored of {subject}; `refrain turns --json` shows the ids in a log"
            )));
        }
        keep_out(&batch.db, subject, &erased)?;
        batch
            .db
            .execute_batch("DELETE FROM cursors; DELETE FROM bases")?;
        batch.commit()?;
        // Only this report can name what is left in place, so no failure may take its place.
        let steps = [
            self.refresh(&terms, &mut Summary::default()),
            scrub(&self.queue.db),
        ];
        let failures = steps.into_iter().filter_map(Result::err);
        forgotten.warnings = failures.map(|it| it.to_string()).collect();
        Ok(forgotten)
    }

    /// Lets later runs read `subject`'s turns again.
    pub fn stop_forgetting(&self, subject: &Subject) -> Result<()> {
        let (_turn, batch) = (self.wait_for_turn()?, self.queue.batch(LEARNER)?);
        if (batch.db).execute(
            "DELETE FROM forgotten WHERE subject = ?",
            [subject.mark().0],
        )? == 0
        {
            return Err(Error::NotFound(format!("{subject} has not been forgotten")));
        }
        batch.db.execute("DELETE FROM cursors", [])?;
        batch.commit()
    }
}

fn erase_turns(db: &Connection, subject: &Subject) -> Result<Erased> {
    let mut erased = Erased::default();
    match subject {
        Subject::Actor(actor) => _ = erased.actors.insert(actor.into()),
        Subject::Session(session) => {
            erased.sessions.insert(session.into());
            Stored::each(db, "instr(lines, ?)", [rows::to_json(session)?], |parcel| {
                erased.actors.insert(parcel.actor);
                Ok(())
            })?;
        }
    }
    for actor in &erased.actors {
        let (mut gone, mut staying) = (HashSet::default(), HashSet::default());
        for stored in Stored::of_actor(db, actor)? {
            let (covered, others): (Vec<_>, Vec<_>) = stored
                .turns()?
                .into_iter()
                .partition(|it| subject.covers(it));
            if !covered.is_empty() {
                let mut rest = Parcel::default();
                others.iter().try_for_each(|it| rest.add(it))?;
                rest.replace(db, stored.number, &stored.screening)?;
            }
            staying.extend(others.into_iter().map(|it| it.ask.text));
            for Kept { key, ask, .. } in covered {
                erased.keys.push(key);
                erased.sessions.insert(ask.session_id);
                gone.insert(ask.text);
            }
        }
        erased
            .texts
            .extend(gone.into_iter().filter(|it| !staying.contains(it)));
        let change = match subject {
            Subject::Actor(_) => "DELETE FROM actors WHERE name = ?",
            Subject::Session(_) => {
                "UPDATE actors SET news = news + 1, closest = NULL WHERE name = ?"
            }
        };
        db.execute(change, [actor.as_str()])?;
    }
    Ok(erased)
}

/// Leaves the marks by which later runs know what was erased.
fn keep_out(db: &Connection, subject: &Subject, erased: &Erased) -> Result<()> {
    let sessions = erased.sessions.iter().filter(|it| !it.is_empty());
    let mut marks = Vec::from_iter(sessions.map(|it| events_mark(it)).chain([subject.mark()]));
    if let Subject::Session(_) = subject {
        // A fork holds copies of its turns under another session's id.
        marks.extend(&erased.keys);
    }
    let mut insert = db.prepare("INSERT OR IGNORE INTO forgotten VALUES (?, ?)")?;
    for mark in marks {
        insert.execute([subject.mark().0, mark.0])?;
    }
    Ok(())
}

/// The proposals that rest on what `subject` said.
fn citing(db: &Connection, subject: &Subject, erased: &Erased) -> Result<Vec<Proposal>> {
    let cites = |it: &Proposal| {
        it.source_session_ids
            .iter()
            .any(|id| erased.sessions.contains(id))
    };
    Ok(match subject {
        Subject::Actor(actor) => {
            let mut shared = rows::of_actor(db, crate::propose::harness::ACTOR, None)?;
            shared.retain(|it| cites(it) && it.actor_id != actor);
            [rows::of_actor(db, actor, None)?, shared].concat()
        }
        Subject::Session(session) => {
            let mut query = db.prepare(&format!("{} WHERE instr(json, ?)", rows::SELECT))?;
            let found = query.query_map([rows::to_json(session)?], rows::read)?;
            let mut found = found.collect::<Result<Vec<_>, _>>()?;
            found.retain(cites);
            // A fact also quotes the statement that it replaces, from any session.
            for actor in &erased.actors {
                let facts = rows::of_actor(db, actor, None)?.into_iter();
                found.extend(facts.filter(|it| !cites(it) && replaces_erased(it, erased)));
            }
            found
        }
    })
}

fn replaces_erased(proposal: &Proposal, erased: &Erased) -> bool {
    let replaced = proposal
        .facts()
        .iter()
        .filter_map(|it| it.replaces.as_ref());
    // A value of several sentences has them joined.
    (replaced.flat_map(|value| value.split("; ")))
        .any(|part| erased.texts.iter().any(|it| it.contains(part)))
}

/// Erases a proposal, unless an operator has worked on it and it has other evidence for every word.
/// Says whether it did.
fn forget_in(
    batch: &Batch<'_>,
    mut proposal: Proposal,
    subject: &Subject,
    erased: &Erased,
) -> Result<bool> {
    let is_worked_on = proposal.status != Status::Pending || !proposal.edited_fields.is_empty();
    if is_worked_on && matches!(subject, Subject::Session(_)) && !quotes(&proposal, erased) {
        proposal
            .source_session_ids
            .retain(|id| !erased.sessions.contains(id));
        let note = "one of its sessions was forgotten";
        return (batch.save(&mut proposal, Action::Updated, note)).map(|()| false);
    }
    batch.erase(&proposal.id).map(|()| true)
}

fn remnant(batch: &Batch<'_>, proposal: &Proposal) -> Result<Option<Remnant>> {
    let title = &proposal.title;
    let name = match installs::find(&batch.db, &proposal.id)? {
        None => title.to_string(),
        Some(saved) => match saved.job_id() {
            Some(id) => format!("{title} ({id})"),
            None => saved.label().to_owned(),
        },
    };
    Ok(proposal.receipt.as_ref().map(|receipt| Remnant {
        kind: proposal.kind.clone(),
        name,
        location: receipt.location.clone(),
    }))
}

/// Whether a proposal may hold erased words. Only a job says which words it was made from.
fn quotes(proposal: &Proposal, erased: &Erased) -> bool {
    let wordings = proposal.evidence.wordings.iter().map(|it| &it.text);
    let triggers = proposal
        .automation_intent
        .iter()
        .flat_map(|it| &it.trigger_evidence);
    let is_erased = |quote: &SmolStr| erased.texts.iter().any(|it| it.starts_with(quote.as_str()));
    proposal.kind != Kind::Automation
        || erased.keys.is_empty()
        || wordings.chain(triggers).any(is_erased)
}

/// Rewrites the store, and empties the write-ahead log, which holds its earlier pages.
fn scrub(db: &Connection) -> Result<()> {
    // Its working copy is as large as the store.
    db.execute_batch("PRAGMA temp_store = file; VACUUM; PRAGMA temp_store = memory")?;
    match db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))? {
        false => Ok(()),
        true => Err(Error::Refused(
            "it is erased, but another program is reading the store, so old copies may be left in \
             its write-ahead log. Close that program, and forget again"
                .into(),
        )),
    }
}
