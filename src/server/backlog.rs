//! Learns from posted turns. Storing one is quick and learning may not be, so all the posts
//! that come during one round of learning share the next.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::sync::watch::Sender;

use super::app::{App, Use};

/// How long a post waits to be learned from, before it is answered as stored only.
const PATIENCE: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub struct Backlog {
    /// How many posts have been stored.
    posted: Sender<u64>,
    /// How many of them the queue reflects.
    learned: Sender<u64>,
}

impl Backlog {
    /// `is_behind` if an earlier server was killed between storing and learning.
    pub fn new(is_behind: bool) -> Self {
        Self {
            posted: Sender::new(is_behind.into()),
            learned: Sender::new(0),
        }
    }

    /// Notes a stored post, and says whether it was soon learned from.
    pub fn add(&self) -> impl Future<Output = bool> + use<> {
        let (mut ours, mut learned) = (0, self.learned.subscribe());
        self.posted.send_modify(|posted| {
            *posted += 1;
            ours = *posted;
        });
        async move {
            let done = learned.wait_for(|&learned| learned >= ours);
            tokio::time::timeout(PATIENCE, done).await.is_ok()
        }
    }
}

/// Clears the backlog whenever there is one.
pub async fn follow(app: Arc<App>) {
    let mut posted = app.backlog.posted.subscribe();
    posted.mark_changed();
    while posted.changed().await.is_ok() {
        let start = Instant::now();
        clear(&app).await;
        // A large history then takes at most half of the time, however often turns come.
        if start.elapsed() > PATIENCE {
            tokio::time::sleep(start.elapsed()).await;
        }
    }
}

/// Learns from what has been posted. After a failure, the next post tries again.
pub async fn clear(app: &Arc<App>) {
    let round = app.clone().work(Use::Learns, |app, queue| {
        let Backlog { posted, learned } = &app.backlog;
        let posted = *posted.borrow();
        if posted > *learned.borrow() {
            queue.learner(&app.rules.current().pack).learn(Vec::new())?;
            learned.send_replace(posted);
        }
        Ok(())
    });
    if let Err(failure) = round.await {
        (app.warn)(&format!(
            "cannot learn from the posted turns: {}",
            failure.error
        ));
    }
}
