//! Replays the same subjects under two packs, and says which decisions flip and why.

use std::path::{Path, PathBuf};

use foldhash::HashMap;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::bench::{self, Bench, Decided};
use super::blame::{Cause, Changes};
use super::case::Case;
use super::golden::{Golden, LIMIT_MIB};
use super::stats::Reception;
use crate::observe::screen::Screen;
use crate::propose::automation::Setting;
use crate::propose::model::Proposal;
use crate::rules::{MANIFEST, Pack};
use crate::schedule::Zone;
use crate::transcript::{self, Item, Problem};
use crate::{Result, files};

/// What to replay.
#[derive(Debug, Default)]
pub struct Replay {
    subjects: Vec<Subject>,
    /// What the logs hold.
    items: Vec<Item>,
    zone: Option<Zone>,
    /// What operators did, by proposal id.
    receptions: HashMap<SmolStr, Reception>,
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

    /// Adds the cases of a golden file or of a pack's folder, or the requests of a
    /// `suggest --batch` file. False if `path` is none of these.
    pub fn add_cases(&mut self, path: &Path) -> Result<bool> {
        let goldens = if files::is_yaml(path) {
            vec![Golden::read(path)?]
        } else if path.join(MANIFEST).is_file() {
            Golden::of_pack(path)?
        } else {
            let requests = read_requests(path)?;
            return Ok(requests.map(|cases| self.add_file(path, cases)).is_some());
        };
        for Golden { path, cases, .. } in goldens {
            self.add_file(&path, cases.into_iter().map(|it| (it.place.line, it.value)));
        }
        Ok(true)
    }

    fn add_file(&mut self, path: &Path, cases: impl IntoIterator<Item = (usize, Case)>) {
        (self.subjects).extend(cases.into_iter().map(|(line, case)| Subject {
            place: format!("{}:{line}", path.display()),
            case,
            reception: None,
        }));
    }

    /// Adds the logs at `paths`, whose clocks are in `zone`. Gives what could not be read.
    /// What operators did is taken from the `stored` proposals that the logs give again.
    pub fn add_logs(
        &mut self,
        paths: &[&PathBuf],
        zone: Zone,
        stored: &[Proposal],
    ) -> Vec<Problem> {
        let (logs, mut problems) = transcript::find(paths);
        for log in logs {
            let read = log.read(None, &mut |item| match item {
                Item::Problem(problem) => problems.push(problem),
                item => self.items.push(item),
            });
            problems.extend(read.err());
        }
        let reviewed = stored
            .iter()
            .filter_map(|it| Some((it.id.clone(), Reception::of(it)?)));
        self.receptions.extend(reviewed);
        self.zone = Some(zone);
        problems
    }

    /// Judges everything under both packs. Jobs that exist on this machine play no part.
    pub fn diff(&self, base: &Pack, new: &Pack) -> Result<Diff> {
        let (changes, benches) = (
            Changes::new(base, new),
            [Bench::new(base)?, Bench::new(new)?],
        );
        let compare = |subject: &Subject| {
            let [before, after] = benches.each_ref().map(|it| it.run(&subject.case));
            Ok(self.compare(Some(subject), pair(before?, after?), &changes))
        };
        let mut each: Vec<_> = self
            .subjects
            .par_iter()
            .map(compare)
            .collect::<Result<_>>()?;
        if let Some(zone) = self.zone.clone() {
            let setting = Setting {
                zone,
                ..bench::setting(&Case::default())?
            };
            let learn = |bench: &Bench<'_>| bench.learn(self.items.clone(), setting.clone());
            let (before, after) = rayon::join(|| learn(&benches[0]), || learn(&benches[1]));
            each.push(self.compare(None, pair(before, after), &changes));
        }
        // A report may end up in a pull request.
        for flip in each.iter_mut().flat_map(|it| &mut it.flips) {
            for pack in [base, new] {
                flip.text = Screen::new(pack).redact(&flip.text, &mut Vec::new()).into();
            }
        }
        Ok(Diff {
            replayed: each.iter().map(|it| it.replayed).sum(),
            flips: each.into_iter().flat_map(|it| it.flips).collect(),
        })
    }

    fn compare(&self, subject: Option<&Subject>, pairs: Vec<Pair>, changes: &Changes<'_>) -> Diff {
        let flip = |(before, after): Pair| {
            let [was, is] = [&before, &after].map(|it| it.as_ref().map(|it| &it.decision));
            if was == is {
                return None;
            }
            let mut learned = before
                .iter()
                .chain(&after)
                .filter_map(|it| it.proposal.as_deref());
            let first = learned.clone().next();
            let reviewed = learned.find_map(|it| self.receptions.get(&it.id).copied());
            let text = first.map(|it| match &it.automation_suggestion_preview {
                Some(preview) => preview.original_prompt.as_str(),
                None => it.title.as_str(),
            });
            Some(Flip {
                place: (subject
                    .map(|it| it.place.as_str())
                    .or(first.map(Proposal::short_id)))?
                .into(),
                text: text.or(subject.map(|it| it.case.title()))?.into(),
                cause: changes.blame(before.as_ref(), after.as_ref()),
                operator: subject.map_or(reviewed, |it| it.reception),
                before,
                after,
            })
        };
        Diff {
            replayed: pairs.len(),
            flips: pairs.into_iter().filter_map(flip).collect(),
        }
    }
}

type Pair = (Option<Decided>, Option<Decided>);

/// Learned proposals are paired by id, or else by kind and a turn that they share.
fn pair(before: Vec<Decided>, after: Vec<Decided>) -> Vec<Pair> {
    let id = |it: &Decided| it.proposal.as_ref().map(|it| it.id.clone());
    let places: HashMap<_, _> = before.iter().map(id).zip(0..).collect();
    let mut pairs: Vec<Pair> = before.into_iter().map(|it| (Some(it), None)).collect();
    let (known, others): (Vec<_>, Vec<_>) = after
        .into_iter()
        .partition(|it| places.contains_key(&id(it)));
    for is in known.into_iter().chain(others) {
        let overlaps = |(was, partner): &Pair| {
            let proposals = was
                .as_ref()
                .and_then(|it| it.proposal.as_ref())
                .zip(is.proposal.as_ref());
            partner.is_none()
                && proposals.is_some_and(|(was, is)| {
                    (&was.kind, &was.actor_id) == (&is.kind, &is.actor_id)
                        && was
                            .source_turn_ids
                            .iter()
                            .any(|it| is.source_turn_ids.contains(it))
                })
        };
        match places
            .get(&id(&is))
            .copied()
            .or_else(|| pairs.iter().position(overlaps))
        {
            Some(place) => pairs[place].1 = Some(is),
            None => pairs.push((None, Some(is))),
        }
    }
    pairs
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
