//! Replays the same subjects under two packs, and says which decisions flip and why.

use std::path::Path;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::bench::{Bench, Decided};
use super::blame::{Cause, Changes};
use super::case::Case;
use super::golden::{Golden, LIMIT_MIB};
use super::stats::Reception;
use crate::propose::model::Proposal;
use crate::rules::Pack;
use crate::{Result, files};

/// What to replay.
#[derive(Debug, Default)]
pub struct Replay {
    subjects: Vec<Subject>,
}

#[derive(Debug)]
struct Subject {
    place: String,
    case: Case,
    reception: Option<Reception>,
}

/// What a replay found.
#[derive(Debug, Clone, Serialize)]
pub struct Diff {
    /// How many decisions were compared.
    pub replayed: usize,
    /// Those that differ.
    pub flips: Vec<Flip>,
}

/// A decision that differs between two packs.
#[derive(Debug, Clone, Serialize)]
pub struct Flip {
    /// A proposal's id, or a file and line.
    pub place: String,
    /// The request, or the proposal's title.
    pub text: String,
    /// Under the base pack; nothing if that proposes nothing.
    pub before: Option<Decided>,
    /// Under the new pack.
    pub after: Option<Decided>,
    /// The rule, word list or setting that flipped it.
    pub cause: Option<Cause>,
    /// What an operator did with it.
    pub operator: Option<Reception>,
}

impl Replay {
    /// Adds what each proposal was made from.
    pub fn add_proposals<'p>(&mut self, proposals: impl IntoIterator<Item = &'p Proposal>) {
        (self.subjects).extend(proposals.into_iter().filter_map(|proposal| {
            Some(Subject {
                place: proposal.short_id().to_owned(),
                case: Case::of(proposal)?,
                reception: Reception::of(proposal),
            })
        }));
    }

    /// Adds the cases of a golden file, or the requests of a `suggest --batch` file.
    /// False if it is neither.
    pub fn add_cases(&mut self, path: &Path) -> Result<bool> {
        let cases = match files::is_yaml(path) {
            true => (Golden::read(path)?.cases.into_iter())
                .map(|it| (it.place.line, it.value))
                .collect(),
            false => match read_requests(path)? {
                Some(requests) => requests,
                None => return Ok(false),
            },
        };
        (self.subjects).extend(cases.into_iter().map(|(line, case)| Subject {
            place: format!("{}:{line}", path.display()),
            case,
            reception: None,
        }));
        Ok(true)
    }

    /// Judges everything under both packs. Jobs that exist on this machine play no part.
    pub fn diff(&self, base: &Pack, new: &Pack) -> Result<Diff> {
        let (changes, benches) = (
            Changes::new(base, new),
            [Bench::new(base)?, Bench::new(new)?],
        );
        let compare = |subject: &Subject| {
            let [before, after] = benches.each_ref().map(|it| it.run(&subject.case));
            let pairs = pair(before?, after?);
            let replayed = pairs.len();
            let flips = pairs.into_iter().filter_map(|(before, after)| {
                let decision = |it: &Option<Decided>| it.as_ref().map(|it| it.decision.clone());
                (decision(&before) != decision(&after)).then(|| Flip {
                    place: subject.place.clone(),
                    text: subject.case.title().to_owned(),
                    cause: changes.blame(before.as_ref(), after.as_ref()),
                    operator: subject.reception,
                    before,
                    after,
                })
            });
            Ok((replayed, flips.collect::<Vec<_>>()))
        };
        let each: Vec<_> = self
            .subjects
            .par_iter()
            .map(compare)
            .collect::<Result<_>>()?;
        Ok(Diff {
            replayed: each.iter().map(|it| it.0).sum(),
            flips: each.into_iter().flat_map(|it| it.1).collect(),
        })
    }
}

fn pair(before: Vec<Decided>, after: Vec<Decided>) -> Vec<(Option<Decided>, Option<Decided>)> {
    before
        .into_iter()
        .map(Some)
        .zip(after.into_iter().map(Some))
        .collect()
}

/// The `text` of each line, if the first is a request and no turn of a log.
fn read_requests(path: &Path) -> Result<Option<Vec<(usize, Case)>>> {
    #[derive(Deserialize)]
    struct Line {
        text: SmolStr,
        role: Option<serde::de::IgnoredAny>,
    }
    // A log may be a folder, binary or very large.
    let Ok(text) = files::read_text(path, LIMIT_MIB) else {
        return Ok(None);
    };
    let lines = (1..).zip(text.lines()).filter(|it| !it.1.trim().is_empty());
    let first = lines.clone().next().map(|it| serde_json::from_str(it.1));
    if !matches!(first, Some(Ok(Line { role: None, .. }))) {
        return Ok(None);
    }
    let case = |(number, line)| {
        let line: Line =
            serde_json::from_str(line).map_err(|it| files::bad_json(path, number, &it))?;
        let request = Some(line.text);
        Ok((
            number,
            Case {
                request,
                ..Case::default()
            },
        ))
    };
    lines.map(case).collect::<Result<_>>().map(Some)
}

impl Flip {
    /// Whether the new pack stands with the operator, if the flip changes that: it now offers
    /// what they kept, or no longer offers what they turned down.
    pub fn suits_operator(&self) -> Option<bool> {
        let offers = |it: &Option<Decided>| it.as_ref().is_some_and(Decided::is_offered);
        let kept = self.operator? != Reception::Rejected;
        (offers(&self.before) != offers(&self.after)).then(|| offers(&self.after) == kept)
    }

    /// `ready_draft → learning_only`.
    pub fn change(&self) -> String {
        let [before, after] =
            [&self.before, &self.after].map(|it| it.as_ref().map_or("nothing", |it| &it.decision));
        format!("{before} → {after}")
    }
}
