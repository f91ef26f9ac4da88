//! Screens what is read from logs, and packs it for one transaction.

use std::path::PathBuf;

use foldhash::HashMap;
use rusqlite::{Connection, params};
use smol_str::SmolStr;

use super::forget::Marks;
use super::parcel::{Kept, Parcel, require_screened};
use super::{DAY, LeftOut, Summary, Terms};
use crate::Result;
use crate::observe::screen::Screen;
use crate::queue::rows;
use crate::transcript::{Cursor, RuntimeEvent, Turn};

/// A parcel spans at most this many seconds, so that expiry and look-backs touch few turns.
const PERIOD: i64 = 30 * DAY;

/// Decides what may be stored, and in what form. Threads can share it.
#[derive(Debug, Clone, Copy)]
pub struct Packer<'a> {
    pub screen: Screen<'a>,
    pub terms: &'a Terms,
    pub forgotten: &'a Marks,
}

/// What is on its way into the store. A cursor never goes ahead of its log's turns.
#[derive(Debug, Default)]
pub struct Load {
    /// By actor and period.
    parcels: HashMap<(SmolStr, Option<i64>), Parcel>,
    events: Vec<RuntimeEvent>,
    pub cursors: Vec<(PathBuf, Cursor)>,
    typed: usize,
    left_out: LeftOut,
    /// About how many bytes it holds.
    pub size: usize,
}

impl Packer<'_> {
    pub fn pack(&self, turns: impl IntoIterator<Item = Turn>) -> Result<Load> {
        let (mut load, mut trace) = (Load::default(), Vec::new());
        for turn in turns {
            let format = turn.format;
            for screened in self.screen.turn(turn, &self.terms.zone, &mut trace) {
                if let Some(machine) = screened.machine {
                    *load.left_out.machine.entry(machine.reason).or_default() += 1;
                    continue;
                }
                let kept = Kept::new(screened, format);
                if self.forgotten.cover(&kept) {
                    load.left_out.forgotten += 1;
                    continue;
                }
                let place = (
                    kept.ask.actor_id.clone(),
                    kept.seconds().map(|at| at / PERIOD),
                );
                load.parcels.entry(place).or_default().add(&kept)?;
                load.typed += 1;
            }
            require_screened(&trace)?;
            trace.clear();
        }
        load.size = load.parcels.values().map(Parcel::size).sum();
        Ok(load)
    }

    pub fn add_event(&self, load: &mut Load, mut event: RuntimeEvent) -> Result<()> {
        if !self.forgotten.cover_event(&event) {
            let mut trace = Vec::new();
            event.summary = self.screen.redact(&event.summary, &mut trace).into();
            require_screened(&trace)?;
            load.size += size_of_val(&event) + event.summary.len();
            load.events.push(event);
        }
        Ok(())
    }
}

impl Load {
    /// Takes on the turns of a load that [`Packer::pack`] made.
    pub fn append(&mut self, other: Self) {
        for (place, parcel) in other.parcels {
            self.parcels.entry(place).or_default().append(parcel);
        }
        self.left_out.add(other.left_out);
        self.typed += other.typed;
        self.size += other.size;
    }

    pub fn store(self, db: &Connection, screening: &str, summary: &mut Summary) -> Result<()> {
        for ((actor, _), parcel) in self.parcels {
            parcel.insert(db, &actor, screening)?;
        }
        let mut insert =
            db.prepare_cached("INSERT OR IGNORE INTO events VALUES (?, ?, unixepoch(), ?, ?)")?;
        for event in self.events {
            let (at, json) = (event.at.map(|at| at.timestamp()), rows::to_json(&event)?);
            summary.turns.events +=
                insert.execute(params![event.key.0, at, event.session_id.as_str(), json])?;
        }
        let mut insert = db.prepare_cached("INSERT OR REPLACE INTO cursors VALUES (?, ?, ?)")?;
        for (path, cursor) in self.cursors {
            let path = path.as_os_str().as_encoded_bytes();
            insert.execute(params![path, screening, rows::to_json(&cursor)?])?;
        }
        summary.turns.read += self.typed;
        summary.left_out.add(self.left_out);
        Ok(())
    }
}
