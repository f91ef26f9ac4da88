//! What all requests share, and the threads on which they use the store.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use axum::http::StatusCode;
use tokio::sync::Semaphore;

use super::Options;
use super::access::Guard;
use super::backlog::Backlog;
use super::failure::Failure;
use super::reload::LivePack;
use crate::Result;
use crate::queue::Queue;

const MOST_READERS: usize = 8;

#[derive(Debug)]
pub struct App {
    pub guard: Guard,
    pub rules: LivePack,
    pub backlog: Backlog,
    pub warn: fn(&str),
    home: PathBuf,
    idle: Mutex<Vec<Queue>>,
    readers: Arc<Semaphore>,
    writer: Arc<Semaphore>,
    learner: Arc<Semaphore>,
}

/// How work uses the store.
#[derive(Debug, Clone, Copy)]
pub enum Use {
    Reads,
    /// Writers wait here, in order. At SQLite's own lock they would poll, and some would starve.
    Writes,
    /// Learning may wait long for a `refrain learn`, and reviews must not wait behind it.
    Learns,
}

impl App {
    pub fn new(options: Options, guard: Guard) -> Result<Self> {
        let rules = LivePack::load(options.rules)?;
        let queue = Queue::open(&options.home)?;
        Ok(Self {
            guard,
            backlog: Backlog::new(queue.learner(&rules.current().pack).is_behind()?),
            rules,
            warn: options.warn,
            idle: Mutex::new(vec![queue]),
            home: options.home,
            readers: Arc::new(Semaphore::new(MOST_READERS)),
            writer: Arc::new(Semaphore::new(1)),
            learner: Arc::new(Semaphore::new(1)),
        })
    }

    /// Runs `work` on a thread of its own. Once begun, it ends even if its client has gone.
    pub async fn work<T: Send + 'static>(
        self: Arc<Self>,
        usage: Use,
        work: impl FnOnce(&Self, &Queue) -> Result<T> + Send + 'static,
    ) -> Result<T, Failure> {
        let turns = match usage {
            Use::Reads => &self.readers,
            Use::Writes => &self.writer,
            Use::Learns => &self.learner,
        };
        let turn = turns.clone().acquire_owned().await;
        let task = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
            let spare = idle().pop();
            let queue = spare.map_or_else(|| Queue::open(&self.home), Ok)?;
            let result = work(&self, &queue);
            idle().push(queue);
            result
        });
        let crashed = |cause| Failure::new(StatusCode::INTERNAL_SERVER_ERROR, cause);
        Ok(task.await.map_err(crashed)??)
    }
}
