//! Fits the points of cues to requests whose side effects are marked.
//!
//! The same requests give the same cues, in whatever files and order they come.

mod course;
mod learner;
mod marked;

use std::fmt::Write;
use std::path::{Path, PathBuf};

use serde::Serialize;

use self::course::Course;
use crate::observe::action::Reader;
use crate::observe::cadence::Cadences;
use crate::rules::Pack;
use crate::{Error, Result, files};

/// The points for odds of e to 1.
const POINTS_PER_LOG_ODDS: f64 = 100.0;

const HEADER: &str = "# Written by `refrain rules fit`.";
const MAX_FILE_MIB: u64 = 16;

/// A rule file of cues, and what it was fitted to.
#[derive(Debug, Clone, Serialize)]
pub struct Fitted {
    /// How many different requests were read.
    pub requests: usize,
    /// How many of them have a side effect.
    pub acting: usize,
    /// How many cues were given points.
    pub cues: usize,
    /// The file.
    pub yaml: String,
}

impl Fitted {
    /// Writes the file, over nothing but an earlier fit.
    pub fn save(&self, path: &Path) -> Result<()> {
        let old = path
            .exists()
            .then(|| files::read_text(path, MAX_FILE_MIB))
            .transpose()?;
        if old.is_some_and(|it| !it.contains(HEADER) && !it.trim().is_empty()) {
            return Err(Error::Refused(format!(
                "{} was not written by `rules fit`, so it is left as it is: name another file",
                path.display()
            )));
        }
        files::write(path, &self.yaml)
    }
}

/// Fits cues to the requests in `paths`. For an overlay the built-in cues stay as they are, and
/// only its own words are fitted, so that a few requests cannot move every decision.
pub fn fit(pack: &Pack, paths: &[PathBuf]) -> Result<Fitted> {
    let mut requests = Vec::new();
    for file in paths {
        requests.extend(marked::read(
            file,
            pack.setting("limit.request_bytes") as usize,
        )?);
    }
    requests.sort();
    requests.dedup();
    let acting = requests.iter().filter(|it| !it.effects.is_empty()).count();
    let (count, least) = (requests.len(), pack.setting("fit.least_requests") as usize);
    if count == 0 {
        return Err(Error::Refused("the files hold no requests".into()));
    } else if !pack.source().is_overlay() && (count < least || acting == 0 || acting == count) {
        return Err(Error::Refused(format!(
            "a whole pack needs {least} requests, with side effects and without, but \
             {acting} of these {count} have one. To add to the built-in cues, name an overlay with --rules"
        )));
    }

    let mut course = Course::new(pack);
    let (reader, cadences) = (Reader::new(pack), Cadences::new(pack));
    for request in &requests {
        let text = pack.lexicon().read_request(&request.text);
        let schedule = cadences.read(&text).phrases;
        let reading = reader.read_verbs(&text, &schedule, &mut Vec::new());
        course.add(request, &reader.wording(&reading.parse), reading);
    }
    let most = pack.setting("fit.most_cues") as usize;
    let weights = learner::learn(course.lessons, course.names.len(), most);
    let points = (weights.into_iter()).map(|it| (it * POINTS_PER_LOG_ODDS).round() as i16);
    let mut cues: Vec<_> = course.names.into_iter().zip(points).collect();
    cues.retain(|&(_, points)| points != 0);
    cues.sort();

    let mut yaml = format!(
        "{HEADER} Points above 0 speak for a side effect, or against its approval.\ncues: |\n"
    );
    for (name, points) in &cues {
        _ = writeln!(yaml, "  {points:+} {name}");
    }
    Ok(Fitted {
        requests: count,
        acting,
        cues: cues.len(),
        yaml,
    })
}
