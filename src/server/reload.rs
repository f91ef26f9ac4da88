//! Keeps the pack in step with its files. A broken edit leaves the last good pack in use.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use tokio::sync::watch::Sender;

use super::app::App;
use crate::Result;
use crate::rules::{Pack, Source};

/// Files are polled, which also works where editors replace them and on network drives.
const INTERVAL: Duration = Duration::from_millis(500);

#[derive(Debug)]
pub struct LivePack {
    folder: Option<PathBuf>,
    current: Sender<Loaded>,
}

#[derive(Debug, Clone)]
pub struct Loaded {
    pub pack: Arc<Pack>,
    /// What is wrong with the files as they are now.
    pub error: Option<String>,
    stamps: Arc<Stamps>,
}

/// Each rule file's size and time. `None` if the folder cannot be read.
type Stamps = Option<Vec<(PathBuf, u64, SystemTime)>>;

impl LivePack {
    pub fn load(folder: Option<PathBuf>) -> Result<Self> {
        let loaded = Loaded {
            stamps: Arc::new(folder.as_deref().and_then(stamps)),
            pack: match &folder {
                Some(folder) => Arc::new(Pack::load(folder)?),
                None => Pack::builtin()?,
            },
            error: None,
        };
        let current = Sender::new(loaded);
        Ok(Self { folder, current })
    }

    pub fn current(&self) -> Loaded {
        self.current.borrow().clone()
    }

    fn refresh(&self, folder: &Path, warn: fn(&str)) {
        // Stamped before reading, so that an edit made meanwhile is seen next time.
        let stamps = Arc::new(stamps(folder));
        let last = self.current();
        if stamps == last.stamps {
            return;
        }
        let (pack, error) = match Pack::load(folder) {
            Ok(pack) => (Arc::new(pack), None),
            Err(error) => {
                warn(&format!("the last good rules stay in use:\n{error}"));
                (last.pack, Some(error.to_string()))
            }
        };
        self.current.send_replace(Loaded {
            pack,
            error,
            stamps,
        });
    }
}

/// Reloads the pack for as long as it runs.
pub async fn watch(app: Arc<App>) {
    while let Some(folder) = app.rules.folder.clone() {
        tokio::time::sleep(INTERVAL).await;
        let app = app.clone();
        _ = tokio::task::spawn_blocking(move || app.rules.refresh(&folder, app.warn)).await;
    }
}

fn stamps(folder: &Path) -> Stamps {
    let stamp = |path: PathBuf| {
        let about = folder.join(&path).metadata().ok()?;
        Some((path, about.len(), about.modified().ok()?))
    };
    let paths = Source::rule_files(folder).ok()?;
    paths.into_iter().map(stamp).collect()
}
