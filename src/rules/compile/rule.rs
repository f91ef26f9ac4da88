//! Compiles one rule: what it does, what it says, and its examples.

use super::Compiler;
use crate::rules::facts::{Label, Value};
use crate::rules::rule::{Amount, Scoring, Slot, Wording};
use crate::rules::template::{Filling, intern};
use crate::rules::written::{self, At, Place, TextOr};
use crate::rules::{Dimension, Example, Outcome, PointsKind, Rule, Stage};

/// A label's value is quoted in the trace's `effect` up to this length.
const SHORT_VALUE: usize = 32;

/// A compiled `then`.
#[derive(Default)]
struct Consequence {
    outcome: Option<Outcome>,
    scoring: Option<Scoring>,
    labels: Vec<(usize, Wording)>,
}

impl Compiler<'_> {
    pub(super) fn compile_rule(&mut self, written: &At<written::Rule>) -> Option<Rule> {
        let id = written.id.as_ref();
        self.subject = id.map_or("this rule".to_owned(), |id| format!("rule `{}`", id.value));
        self.settings_read.clear();
        self.refuse_keys(&written.rest, written::Rule::KEYS);
        let place = id.map_or(&written.place, |id| &id.place);
        // With a stray key about, a missing one is most likely that key misspelt.
        let mut require = |present: bool, what: &str, hint: &str| {
            if !present && written.rest.is_empty() {
                self.mistake(place, "", format!("has no `{what}`"))
                    .hint(hint);
            }
        };
        require(
            id.is_some(),
            "id",
            "give it a name such as `block.no-weekend-jobs`",
        );
        require(
            written.then.is_some(),
            "then",
            "say what it does, such as `then: block`",
        );
        let stage = (written.stage.as_ref()).or(self.file.written.stage.as_ref());
        if stage.is_none() {
            self.mistake(place, "", "has no `stage`")
                .hint("give one for the rule, or at the top of the file, such as `stage: gate`");
        }
        let stage = stage?;
        let stage = self.choose("stage", stage, &stage.place, &Stage::ALL, Stage::name)?;

        let when = written
            .when
            .as_ref()
            .map(|it| self.compile_condition(it, stage));
        let bounds = self.settings_read.clone();
        let then = written.then.as_ref().map(|it| self.compile_then(it, stage));
        let Consequence {
            outcome,
            scoring,
            labels,
        } = then.unwrap_or_default();
        let mut wording = |it: &Option<_>| self.compile_rule_wording(it.as_ref()?, stage);
        let (message, remedy) = (wording(&written.message), wording(&written.remedy));
        let examples = written
            .examples
            .as_ref()
            .map(|it| self.compile_examples(it, stage));

        let origin = self.source.origin(self.file, place.line);
        let effect = describe(outcome, scoring.as_ref(), &labels, stage);
        Some(Rule {
            id: intern(id?),
            description: written
                .description
                .as_deref()
                .unwrap_or_default()
                .trim()
                .to_owned(),
            stage,
            entry: origin.entry(id?, stage, &effect),
            origin,
            replaces: None,
            claims: claims(outcome, scoring.as_ref(), &labels, stage),
            outcome,
            examples: examples.unwrap_or_default(),
            settings: std::mem::take(&mut self.settings_read),
            bounds,
            priority: written.priority.unwrap_or(0),
            when,
            scoring,
            labels,
            message,
            remedy,
        })
    }

    fn compile_then(&mut self, written: &At<TextOr<written::Then>>, stage: Stage) -> Consequence {
        let mut outcome =
            |name: &str, place| self.choose("outcome", name, place, &Outcome::ALL, Outcome::name);
        let then = match &written.value {
            TextOr::Text(name) => {
                let outcome = outcome(name, &written.place);
                return Consequence {
                    outcome,
                    ..Consequence::default()
                };
            }
            TextOr::Long(then) => then,
        };
        let outcome = then
            .outcome
            .as_ref()
            .and_then(|name| outcome(name, &name.place));
        let scoring = self.compile_scoring(then, &written.place, stage);
        let labels = then.rest.iter();
        let labels = labels.filter_map(|(key, value)| self.compile_label(key, value, stage));
        Consequence {
            outcome,
            scoring,
            labels: labels.collect(),
        }
    }

    fn compile_scoring(
        &mut self,
        then: &written::Then,
        place: &Place,
        stage: Stage,
    ) -> Option<Scoring> {
        let (name, kind, amount) = match (&then.dimension, &then.score, &then.adjust) {
            (None, None, None) => return None,
            (Some(name), Some(amount), None) => (name, PointsKind::Score, amount),
            (Some(name), None, Some(amount)) => (name, PointsKind::Adjust, amount),
            _ => {
                self.mistake(
                    place,
                    "",
                    "needs a `dimension` with either `score` or `adjust`",
                )
                .hint("for example `then: { dimension: safety, score: 20 }`");
                return None;
            }
        };
        let dimension = self.choose(
            "dimension",
            name,
            &name.place,
            &Dimension::ALL,
            Dimension::name,
        );
        let fixed = amount.trim().parse::<f64>().ok();
        let amount = match fixed.or_else(|| self.read_setting(amount.trim())) {
            Some(number) if (-100.0..=100.0).contains(&number) => {
                Amount::Fixed(number.round() as i32)
            }
            Some(_) => {
                self.mistake(&amount.place, "", "gives too many points")
                    .hint("scores run from 0 to 100");
                return None;
            }
            None => Amount::Computed(self.compile_script(amount, stage)?),
        };
        let dimension = dimension?;
        let weight = self
            .pack
            .settings
            .get(format!("weight.{}", dimension.name()).as_str());
        let weight = weight
            .filter(|_| kind == PointsKind::Score)
            .map(|it| it.value);
        Some(Scoring {
            dimension,
            kind,
            weight,
            amount,
        })
    }

    fn compile_label(
        &mut self,
        key: &At<String>,
        value: &written::Wording,
        stage: Stage,
    ) -> Option<(usize, Wording)> {
        let labels = stage.catalog().labels;
        let Some(index) = labels.iter().position(|label| label.name == key.value) else {
            let known = labels.iter().map(|label| label.name);
            self.mistake(
                &key.place,
                key,
                format!(
                    "sets `{}`, which the `{}` stage does not have",
                    key.value,
                    stage.name()
                ),
            )
            .suggest(key, known.chain(written::Then::KEYS.iter().copied()));
            return None;
        };
        let Label { name, choices, .. } = labels[index];
        if choices.is_empty() {
            return Some((index, self.compile_rule_wording(value, stage)?));
        }
        let given = match &value.value {
            TextOr::Text(text) => text.as_str(),
            TextOr::Long(_) => "",
        };
        let choice = self.choose(name, given, &value.place, choices, |choice| choice)?;
        let value = At {
            value: TextOr::Text(choice.to_owned()),
            place: value.place.clone(),
        };
        Some((index, self.compile_rule_wording(&value, stage)?))
    }

    fn compile_rule_wording(
        &mut self,
        wording: &written::Wording,
        stage: Stage,
    ) -> Option<Wording> {
        let catalog = stage.catalog();
        let known: Vec<_> = catalog
            .facts
            .iter()
            .map(|fact| fact.name)
            .chain(["matched"])
            .collect();
        self.compile_wording(wording, &known, |compiler, slot| match catalog.fact(slot) {
            Some(index) => Some(Filling::Later(Slot::Fact(index))),
            None if slot == "matched" => Some(Filling::Later(Slot::Matched)),
            None => Some(Filling::Fixed(
                Value::Number(compiler.read_setting(slot)?).to_string(),
            )),
        })
    }

    fn compile_examples(&mut self, written: &written::Examples, stage: Stage) -> Vec<Example> {
        self.refuse_keys(&written.rest, written::Examples::KEYS);
        let hits = written.hits.iter().flatten().map(|it| (true, it));
        let misses = written.misses.iter().flatten().map(|it| (false, it));
        let example = |(fires, written): (bool, &At<TextOr<written::Example>>)| {
            let (text, facts) = match &written.value {
                TextOr::Text(text) => (text.clone(), None),
                TextOr::Long(long) => {
                    self.refuse_keys(&long.rest, written::Example::KEYS);
                    let facts = long
                        .facts
                        .as_ref()
                        .map(|facts| self.given_facts(&facts.0, stage));
                    (long.text.clone().unwrap_or_default(), facts)
                }
            };
            Example {
                fires,
                text,
                facts,
                line: written.place.line,
            }
        };
        hits.chain(misses).map(example).collect()
    }

    fn given_facts(
        &mut self,
        facts: &[(At<String>, At<String>)],
        stage: Stage,
    ) -> Vec<(String, String)> {
        for (name, value) in facts {
            let Some(index) = self.named_fact(name, &name.place, stage) else {
                continue;
            };
            let blank = stage.catalog().facts[index].blank;
            if blank.parse_like(value).is_none() {
                self.mistake(
                    &value.place,
                    value,
                    format!("gives `{}` a value of the wrong type", name.value),
                )
                .hint(format!("it is a {}", blank.kind()));
            }
        }
        (facts
            .iter()
            .map(|(name, value)| (name.value.clone(), value.value.clone())))
        .collect()
    }
}

/// The bits of what the rule would set. A rule that can always add something claims them all.
fn claims(
    outcome: Option<Outcome>,
    scoring: Option<&Scoring>,
    labels: &[(usize, Wording)],
    stage: Stage,
) -> u64 {
    let mut claims = if outcome.is_some() { u64::MAX } else { 0 };
    claims |= scoring.map_or(0, |scoring| match scoring.kind {
        PointsKind::Score => Scoring::claim(scoring.dimension),
        PointsKind::Adjust => u64::MAX,
    });
    for &(index, _) in labels {
        claims |= if stage.catalog().labels[index].repeats {
            u64::MAX
        } else {
            1 << index
        };
    }
    claims
}

/// What the rule does, for the trace.
fn describe(
    outcome: Option<Outcome>,
    scoring: Option<&Scoring>,
    labels: &[(usize, Wording)],
    stage: Stage,
) -> String {
    let outcome = outcome.map(|outcome| outcome.name().to_owned());
    let points = scoring.map(|scoring| match scoring.amount {
        Amount::Fixed(value) => scoring.describe(value).to_string(),
        Amount::Computed(_) => format!("{} by script", scoring.dimension.name()),
    });
    let labels = labels.iter().map(|(index, wording)| {
        let name = stage.catalog().labels[*index].name;
        match wording
            .en
            .fixed()
            .filter(|&value| Some(value) == wording.zh.fixed())
        {
            Some(value) if (1..=SHORT_VALUE).contains(&value.len()) => format!("{name} = {value}"),
            _ => format!("sets {name}"),
        }
    });
    (outcome.into_iter().chain(points).chain(labels))
        .collect::<Vec<_>>()
        .join(", ")
}
