//! Finds the existing job that is most like a request, without looking at the others.

use foldhash::HashMap;
use smallvec::SmallVec;
use smol_str::SmolStr;

use super::Job;
use crate::observe::habit::{Class, Terms, Vocabulary};
use crate::observe::screen::Screen;
use crate::text::Text;

/// The jobs that exist, indexed by the terms of their tasks.
#[derive(Debug)]
pub(super) struct Existing<'p> {
    vocabulary: Vocabulary<'p>,
    jobs: Vec<Indexed>,
    holders: HashMap<u32, Vec<u32>>,
    /// The least share of a request that a job must hold to be compared at all.
    least_share: f32,
}

#[derive(Debug)]
struct Indexed {
    name: SmolStr,
    name_terms: Terms,
    task: Terms,
}

/// A prompt's first paragraph says what it is for. The rest is usually how to answer.
pub(super) fn task_of(prompt: &str) -> &str {
    let mut ends = prompt.match_indices("\n\n").map(|(at, _)| at);
    let introduces =
        |at: usize| prompt.starts_with('#') || prompt[..at].ends_with([':', '\u{ff1a}']);
    ends.find(|&at| !introduces(at))
        .map_or(prompt, |at| &prompt[..at])
}

impl<'p> Existing<'p> {
    pub fn new(vocabulary: Vocabulary<'p>, least_share: f64) -> Self {
        Self {
            vocabulary,
            jobs: Vec::new(),
            holders: HashMap::default(),
            least_share: least_share as f32,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.jobs.is_empty()
    }

    pub fn add(&mut self, job: &Job, screen: Screen<'_>) {
        let name = match job.name.as_str() {
            "" => task_of(&job.prompt),
            name => name,
        };
        let indexed = Indexed {
            // Verdicts quote it, and they are stored.
            name: screen.redact(name, &mut Vec::new()).into(),
            name_terms: self.vocabulary.terms_of(&job.name),
            task: self.vocabulary.terms_of(task_of(&job.prompt)),
        };
        let id = self.jobs.len() as u32;
        for term in indexed.task.content().chain(indexed.name_terms.content()) {
            let holders = self.holders.entry(term.id).or_default();
            if holders.last() != Some(&id) {
                holders.push(id);
            }
        }
        self.jobs.push(indexed);
    }

    /// The name of the likest job, and how alike they are, from 0 to 1.
    pub fn likest(&self, task: &Text<'_>) -> Option<(&str, f64)> {
        let request = &self.vocabulary.terms(task);
        let needed = self.least_share * request.content().map(|term| term.weight).sum::<f32>();
        let mut shared: SmallVec<[f32; 256]> = smallvec::smallvec![0.0; self.jobs.len()];
        let mut best: Option<(&Indexed, f32)> = None;
        for term in request.content() {
            for &id in self.holders.get(&term.id).into_iter().flatten() {
                let (job, shared) = (&self.jobs[id as usize], &mut shared[id as usize]);
                let was_short = *shared < needed;
                *shared += term.weight;
                if was_short && *shared >= needed {
                    let likeness = job.likeness(request);
                    best = best
                        .filter(|best| best.1 >= likeness)
                        .or(Some((job, likeness)));
                }
            }
        }
        // Rounded, so that the figure in the trace is the one that was judged.
        best.map(|(job, likeness)| {
            (
                job.name.as_str(),
                (f64::from(likeness) * 100.0).round() / 100.0,
            )
        })
    }
}

impl Indexed {
    /// A long prompt that holds all of a short request is like it, though most of its words differ.
    fn likeness(&self, request: &Terms) -> f32 {
        let alike = request
            .similarity(&self.task)
            .max(request.similarity(&self.name_terms));
        match (
            most_telling_outside(request, &self.task),
            most_telling_outside(&self.task, request),
        ) {
            // The price of gold and the price of wheat.
            (Some(Class::Name), Some(Class::Word | Class::Name))
            | (Some(Class::Word), Some(Class::Name)) => 0.0,
            _ => alike.midpoint(request.share_in(&self.task)),
        }
    }
}

fn most_telling_outside(terms: &Terms, other: &Terms) -> Option<Class> {
    let unshared = terms.content().filter(|term| !other.contains(term.id));
    unshared.map(|term| term.class).max()
}
