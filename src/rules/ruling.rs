//! Runs one stage's rules on one subject.
//!
//! Rules run in order. One that could only set what an earlier rule has set is passed
//! over. A script that fails blocks, whatever its rule would have done.

use std::fmt::Write;

use smallvec::SmallVec;
use smol_str::{SmolStr, format_smolstr};

use super::condition::{Evidence, Focus, Probe};
use super::facts::{Catalog, Value};
use super::index::Index;
use super::literals::Literals;
use super::rule::{Amount, Scoring, Slot, Wording};
use super::trace::SCRIPT_FAILED;
use super::{Outcome, Points, PointsKind, Rule, Stage, TraceEntry};

/// The most bytes of matched text that a trace quotes.
const LONGEST_QUOTE: usize = 120;

/// What a stage's rules made of a subject. Messages and scores are in the trace.
#[derive(Debug)]
pub struct Ruling<'p> {
    outcome: Option<Outcome>,
    labels: SmallVec<[(&'static str, SmolStr, &'p Rule); 6]>,
}

/// A stage's rules, in the order in which they run.
#[derive(Debug, Default)]
pub(super) struct StageRules {
    pub rules: Vec<Rule>,
    pub literals: Literals,
    index: Index,
}

impl<'p> Ruling<'p> {
    /// Whether a rule blocked or suppressed, or a script failed.
    pub fn is_blocked(&self) -> bool {
        self.outcome >= Some(Outcome::Block)
    }

    /// The first value given to a label.
    pub fn label(&self, name: &str) -> Option<&SmolStr> {
        let label = self.labels.iter().find(|label| label.0 == name);
        label.map(|label| &label.1)
    }

    /// That value, or nothing.
    pub fn text(&self, name: &str) -> &str {
        self.label(name).map_or("", SmolStr::as_str)
    }

    /// Whether a label was set to `true`.
    pub fn is_set(&self, name: &str) -> bool {
        self.text(name) == "true"
    }

    /// The first value given to a label that has choices, as the enum of those.
    pub fn choice<T: serde::de::DeserializeOwned>(&self, name: &str) -> Option<T> {
        use serde::de::value::{Error, StrDeserializer};
        T::deserialize(StrDeserializer::<Error>::new(self.label(name)?)).ok()
    }

    /// Every value given to a label, each with its rule.
    pub fn each(&self, name: &str) -> impl Iterator<Item = (&SmolStr, &'p Rule)> {
        let labels = self.labels.iter().filter(move |label| label.0 == name);
        labels.map(|label| (&label.1, label.2))
    }
}

impl StageRules {
    /// Adds the rule that runs next.
    pub fn add(&mut self, rule: Rule) {
        self.index.add(rule.when.as_ref());
        self.rules.push(rule);
    }

    pub fn probe<'a>(&self, focus: Focus<'a>, facts: &'a [Value<'a>]) -> Probe<'a> {
        Probe {
            literals: self.literals.search(|| focus.typed()),
            focus,
            facts,
            evidence: Evidence::None,
            failure: None,
        }
    }

    pub fn evaluate<'a>(
        &self,
        catalog: &Catalog,
        focus: Focus<'a>,
        facts: &'a [Value<'a>],
        trace: &mut Vec<TraceEntry>,
    ) -> Ruling<'_> {
        let mut probe = self.probe(focus, facts);
        let mut ruling = Ruling {
            outcome: None,
            labels: SmallVec::new(),
        };
        let mut claimed = 0;
        for position in self.index.candidates(&probe) {
            let rule = &self.rules[position];
            if rule.claims & !claimed == 0 {
                continue;
            }
            let holds = rule.when.as_ref().is_none_or(|when| when.holds(&mut probe));
            if !holds && probe.failure.is_none() {
                continue;
            }
            let points = (rule.scoring.as_ref()).and_then(|it| it.points(&mut probe, &mut claimed));
            let entry = match probe.failure.take() {
                Some(cause) => failure(rule, &cause),
                None => fire(rule, points, catalog, &probe, &mut claimed, &mut ruling),
            };
            ruling.outcome = ruling.outcome.max(entry.outcome);
            trace.push(entry);
            probe.evidence = Evidence::None;
        }
        ruling
    }
}

impl Scoring {
    fn points(&self, probe: &mut Probe<'_>, claimed: &mut u64) -> Option<Points> {
        let claim = match self.kind {
            PointsKind::Score => Self::claim(self.dimension),
            PointsKind::Adjust => 0,
        };
        if *claimed & claim != 0 || probe.failure.is_some() {
            return None;
        }
        let value = match &self.amount {
            Amount::Fixed(value) => *value,
            Amount::Computed(script) => {
                let number = probe.unless_failed(script.number(probe.facts))?;
                number.round().clamp(-100.0, 100.0) as i32
            }
        };
        *claimed |= claim;
        Some(Points {
            dimension: self.dimension,
            kind: self.kind,
            value,
            weight: self.weight,
        })
    }
}

fn fire<'p>(
    rule: &'p Rule,
    points: Option<Points>,
    catalog: &Catalog,
    probe: &Probe<'_>,
    claimed: &mut u64,
    ruling: &mut Ruling<'p>,
) -> TraceEntry {
    let matched = match probe.evidence {
        // What a redaction rule matches is the secret.
        _ if rule.stage == Stage::Redact => SmolStr::default(),
        Evidence::None => SmolStr::default(),
        Evidence::Quote(quote) => quote[..quote.floor_char_boundary(LONGEST_QUOTE)].into(),
        Evidence::Fact(index) => match probe.facts[index] {
            Value::Flag(_) => SmolStr::new_static(catalog.facts[index].name),
            value => format_smolstr!("{} = {value}", catalog.facts[index].name),
        },
    };
    let render = |wording: &Wording| {
        let template = wording.get(probe.focus.text.language());
        template.render(|slot, text| match *slot {
            Slot::Matched => text.push_str(&matched),
            Slot::Fact(index) => match probe.facts[index] {
                Value::Text(value) => text.push_str(value),
                value => _ = write!(text, "{value}"),
            },
        })
    };
    for (index, wording) in &rule.labels {
        let label = &catalog.labels[*index];
        if *claimed & 1 << index == 0 {
            *claimed |= u64::from(!label.repeats) << index;
            ruling.labels.push((label.name, render(wording), rule));
        }
    }
    let effect = match (&rule.scoring, points) {
        (
            Some(
                scoring @ Scoring {
                    amount: Amount::Computed(_),
                    ..
                },
            ),
            Some(points),
        ) => scoring.describe(points.value),
        _ => rule.entry.effect.clone(),
    };
    TraceEntry {
        rule: rule.entry.rule.clone(),
        stage: rule.stage,
        source: rule.entry.source.clone(),
        overlay: rule.entry.overlay,
        effect,
        outcome: rule.outcome,
        points,
        message: rule.message.as_ref().map(render),
        remedy: rule.remedy.as_ref().map(render),
        matched,
    }
}

#[cold]
fn failure(rule: &Rule, cause: &str) -> TraceEntry {
    TraceEntry {
        effect: SCRIPT_FAILED.into(),
        outcome: Some(Outcome::Block),
        message: Some(format_smolstr!("The script of {} failed: {cause}", rule.id)),
        remedy: Some(format_smolstr!("Fix the script at {}.", rule.origin)),
        ..rule.entry.clone()
    }
}
