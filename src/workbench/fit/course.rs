//! Turns marked requests into lessons, numbering each cue as it first appears.

use foldhash::HashMap;

use super::POINTS_PER_LOG_ODDS;
use super::learner::{Lesson, Sample};
use super::marked::Marked;
use crate::observe::action::{Reading, Wording};
use crate::rules::{Cue, Pack, Term};

pub struct Course<'p> {
    pack: &'p Pack,
    numbers: HashMap<u64, u32>,
    /// Each cue as a pack writes it, by number.
    pub names: Vec<String>,
    pub lessons: Vec<Lesson>,
}

impl<'p> Course<'p> {
    pub fn new(pack: &'p Pack) -> Self {
        Self {
            pack,
            numbers: HashMap::default(),
            names: Vec::new(),
            lessons: Vec::new(),
        }
    }

    /// A lesson for each marked stretch, for each clause outside them all, and for the approval.
    pub fn add(&mut self, request: &Marked, wording: &Wording<'_>, mut reading: Reading<'_>) {
        let tokens = (0..).zip(reading.parse.text.tokens());
        let content = tokens.filter(|it| reading.parse.is_content(it.0));
        let own = Vec::from_iter(content.map(|it| Term::new(reading.parse.text.word(it.1))));
        let mut last_effect = None;
        for (index, clause) in reading.parse.clauses.iter().enumerate() {
            let mut sample = Sample::default();
            wording.clause_cues(&reading, index, |cue| self.note(cue, &own, &mut sample));
            let span = reading.parse.text.span_of(clause.tokens.clone());
            let mut effects = request.effects.iter();
            let effect = effects.position(|&(start, end)| start < span.end && span.start < end);
            // To be cleared, a clause has to lean below the threshold, and not just below even odds.
            if effect.is_none() && self.pack.source().is_overlay() {
                sample.given -= self.pack.setting("leaning.acts") / POINTS_PER_LOG_ODDS;
            }
            match self.lessons.last_mut() {
                Some(lesson) if effect.is_some() && effect == last_effect => {
                    lesson.samples.push(sample);
                }
                _ => self.teach(sample, effect.is_some()),
            }
            last_effect = effect;
        }
        reading.find_consent();
        if !request.effects.is_empty() && reading.speaks_of_approval() {
            let mut sample = Sample::default();
            wording.approval_cues(&reading, |cue| self.note(cue, &own, &mut sample));
            self.teach(sample, request.is_unapproved);
        }
    }

    fn teach(&mut self, sample: Sample, is_positive: bool) {
        self.lessons.push(Lesson {
            samples: vec![sample],
            is_positive,
        });
    }

    /// An overlay is fitted only the new cues that hold one of the request's `own` words.
    fn note(&mut self, cue: Cue<'_>, own: &[Term<'_>], sample: &mut Sample) {
        if self.pack.source().is_overlay() {
            let cues = self.pack.cues();
            if cues.origin(cue).is_some_and(|it| !it.overlay) {
                sample.given += f64::from(cues.points(cue)) / POINTS_PER_LOG_ODDS;
                return;
            } else if !cue.0.iter().any(|term| own.contains(term)) {
                return;
            }
        }
        let number = self.numbers.entry(cue.key()).or_insert_with(|| {
            self.names.push(cue.to_string());
            self.names.len() as u32 - 1
        });
        sample.cues.push(*number);
    }
}
