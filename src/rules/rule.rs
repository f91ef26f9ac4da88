//! A rule that is ready to run.

use std::fmt;

use regex::Regex;
use serde::Serialize;
use smol_str::SmolStr;

use super::condition::Condition;
use super::script::Script;
use super::template::{Bilingual, Template};
use super::{Dimension, Outcome, PointsKind, Stage, TraceEntry};
use crate::text::ListId;

/// Where something is written.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Origin {
    /// The file's path within its pack.
    pub file: SmolStr,
    /// The line, from 1.
    pub line: usize,
    /// Whether that pack is an overlay on the built-in one.
    pub overlay: bool,
}

/// A compiled rule.
#[derive(Debug, Clone)]
pub struct Rule {
    /// Its unique name.
    pub id: SmolStr,
    /// Why it exists.
    pub description: String,
    /// Where it runs.
    pub stage: Stage,
    /// Where it is written.
    pub origin: Origin,
    /// The built-in rule that it replaces.
    pub replaces: Option<Origin>,
    /// Its say in the decision.
    pub outcome: Option<Outcome>,
    /// Its own tests.
    pub examples: Vec<Example>,
    /// The settings that it reads.
    pub settings: Vec<SmolStr>,
    /// Those of them that its condition reads.
    pub bounds: Vec<SmolStr>,
    pub(super) priority: i32,
    pub(super) when: Option<Condition>,
    pub(super) scoring: Option<Scoring>,
    /// Each label's position in the stage's catalog, and its value.
    pub(super) labels: Vec<(usize, Wording)>,
    /// A bit for each label or score that only one rule may set; all ones if it does more.
    pub(super) claims: u64,
    pub(super) message: Option<Wording>,
    pub(super) remedy: Option<Wording>,
    /// Its trace entry, less what depends on the subject.
    pub(super) entry: TraceEntry,
}

/// One of a rule's own tests.
#[derive(Debug, Clone)]
pub struct Example {
    /// Whether the rule must fire, or must not.
    pub fires: bool,
    /// The text.
    pub text: String,
    /// Facts given outright, by name. Without them the text goes through the pipeline.
    pub facts: Option<Vec<(String, String)>>,
    /// The line that it is written on.
    pub line: usize,
}

pub(super) type Wording = Bilingual<Template<Slot>>;

#[derive(Debug, Clone, Copy)]
pub(super) enum Slot {
    Fact(usize),
    Matched,
}

#[derive(Debug, Clone)]
pub(super) struct Scoring {
    pub dimension: Dimension,
    pub kind: PointsKind,
    pub weight: Option<f64>,
    pub amount: Amount,
}

#[derive(Debug, Clone)]
pub(super) enum Amount {
    Fixed(i32),
    Computed(Box<Script>),
}

impl Rule {
    /// Its `pattern`, for stages that cut or mask what a rule matches.
    pub fn pattern(&self) -> Option<&Regex> {
        self.when.as_ref()?.pattern()
    }

    /// Whether it has no condition.
    pub fn is_unconditional(&self) -> bool {
        self.when.is_none()
    }

    /// Whether it says what would make it stop firing.
    pub fn has_remedy(&self) -> bool {
        self.remedy.is_some()
    }

    /// Whether it blocks or suppresses.
    pub fn blocks(&self) -> bool {
        self.outcome >= Some(Outcome::Block)
    }

    /// The word lists that its condition names.
    pub fn lists(&self) -> Vec<ListId> {
        let mut lists = Vec::new();
        if let Some(when) = &self.when {
            when.walk(&mut |condition| {
                if let Condition::Words(_, named) = condition {
                    lists.extend(named.iter());
                }
            });
        }
        lists
    }

    /// What it does, in short, as traces give it.
    pub fn effect(&self) -> &str {
        &self.entry.effect
    }
}

impl Scoring {
    /// The bit that a dimension's starting score claims. Labels use the lower ones.
    pub fn claim(dimension: Dimension) -> u64 {
        1 << (48 + dimension as u32)
    }

    /// `safety = 20` or `noise_risk -15`.
    pub fn describe(&self, value: i32) -> SmolStr {
        match self.kind {
            PointsKind::Score => smol_str::format_smolstr!("{} = {value}", self.dimension.name()),
            PointsKind::Adjust => smol_str::format_smolstr!("{} {value:+}", self.dimension.name()),
        }
    }
}

impl Origin {
    /// A trace entry that cites this place.
    pub(crate) fn entry(&self, rule: &str, stage: Stage, effect: &str) -> TraceEntry {
        use super::template::intern;
        TraceEntry {
            rule: intern(rule),
            stage,
            source: intern(&self.to_string()),
            overlay: self.overlay,
            matched: SmolStr::default(),
            effect: intern(effect),
            outcome: None,
            points: None,
            message: None,
            remedy: None,
        }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}
