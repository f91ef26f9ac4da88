//! The review queue: proposals, their lifecycle and their history, in one SQLite file.
//!
//! Any number of processes may use one home at once. The command line and the server are
//! both thin fronts on [`Queue`].

mod batch;
mod by_hand;
mod edit;
mod effect;
mod exchange;
mod gates;
mod history;
mod installs;
mod journal;
pub mod learn;
mod list;
mod refusals;
mod review;
mod rows;
mod store;
mod watch;

use std::path::{Path, PathBuf};

use rusqlite::Connection;

use crate::Result;
use crate::host::Config;
use crate::host::Hosts;
use crate::propose::model::Proposal;
pub(crate) use batch::Batch;
pub use batch::Filed;
pub use edit::{Edits, Field, Trial};
pub use effect::Change;
pub use exchange::{Exported, Imported, Shipment};
pub use gates::Gates;
pub use history::{Action, Event};
pub use list::{Counts, Page, Query};
pub use review::{Review, Reviewed};

/// The proposals of one home folder. Each thread opens its own.
#[derive(Debug)]
pub struct Queue {
    home: PathBuf,
    db: Connection,
    is_isolated: bool,
}

impl Queue {
    /// Opens the queue in `home`, making the folder and the store if need be. A review that
    /// was cut off is finished first.
    pub fn open(home: impl Into<PathBuf>) -> Result<Self> {
        let home = home.into();
        let db = store::open(&home)?;
        let queue = Self::new(home, db);
        if journal::unfinished(&queue.db)?.is_some() {
            queue.batch("")?;
        }
        Ok(queue)
    }

    /// Opens the queue in `home` and makes nothing: without a store it is empty, and stays so.
    pub fn open_existing(home: impl Into<PathBuf>) -> Result<Self> {
        let home = home.into();
        let path = home.join(store::FILE_NAME);
        if path.try_exists().map_err(crate::Error::at(path))? {
            return Self::open(home);
        }
        let db = store::blank()?;
        Ok(Self::new(home, db))
    }

    /// Opens a queue for a trial. It looks for agents under `home`, and so sees no real ones.
    pub fn isolated(home: impl Into<PathBuf>) -> Result<Self> {
        let mut queue = Self::open(home)?;
        queue.is_isolated = true;
        Ok(queue)
    }

    fn new(home: PathBuf, db: Connection) -> Self {
        Self {
            home,
            db,
            is_isolated: false,
        }
    }

    /// Its home folder.
    pub fn home(&self) -> &Path {
        &self.home
    }

    /// The hosts, as its home's configuration has them now.
    pub(crate) fn hosts(&self) -> Result<Hosts> {
        let config = match self.is_isolated {
            true => Config::load_for(&self.home, &self.home),
            false => Config::load(&self.home),
        };
        config.map(Hosts::new)
    }

    /// The proposal with this id, or the only one whose id starts so. `lp_` may be left out.
    pub fn get(&self, id: &str) -> Result<Proposal> {
        rows::resolve(&self.db, id)
    }
}
