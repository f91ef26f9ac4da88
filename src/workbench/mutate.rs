//! Tests the tests: breaks a pack in one small way at a time, and sees whether they notice.

use rayon::prelude::*;
use serde::Serialize;
use smol_str::SmolStr;

use super::bench::Bench;
use super::suite::{Report, Subject, Suite};
use crate::Result;
use crate::rules::{Origin, Outcome, Pack, Setting, Tweaks};

/// How far a setting is moved each way. A whole number moves by at least 1.
const NUDGE: f64 = 0.05;

/// A pack with one rule switched off, or one setting nudged.
#[derive(Debug, Clone, Serialize)]
pub struct Mutant {
    /// The rule's id or the setting's name.
    pub name: SmolStr,
    /// Where that is written.
    pub source: String,
    /// The setting's value and its nudged value. A rule has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nudge: Option<(f64, f64)>,
    /// Whether it is a block or a threshold, whose survival is a failure.
    pub vital: bool,
    /// Which tests noticed.
    pub fate: Fate,
}

/// Which tests noticed a mutant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    /// A golden case, or an example of a rule that is still on.
    Caught,
    /// Only the rule's own examples, which would be deleted along with it.
    OwnExamples,
    /// None.
    Survived,
}

/// Tries every mutant of the suite's rules and the pack's own settings. `baseline` is the
/// suite's report on the pack as it is. `step` is told the number of mutants as each one ends.
pub fn mutate(
    pack: &Pack,
    suite: &Suite,
    baseline: &Report,
    step: impl Fn(usize) + Sync,
) -> Result<Vec<Mutant>> {
    let mutant = |name: &SmolStr, origin: &Origin, nudge, vital| Mutant {
        name: name.clone(),
        source: origin.to_string(),
        nudge,
        vital,
        fate: Fate::Survived,
    };
    let rules = pack.rules().filter(|rule| suite.rules.contains(&rule.id));
    let mut mutants: Vec<_> = rules
        .map(|it| mutant(&it.id, &it.origin, None, it.blocks()))
        .collect();
    for setting in pack.settings() {
        if pack.source().own_file(&setting.origin).is_some() {
            let vital = is_threshold(pack, setting);
            let nudged = |to| {
                mutant(
                    &setting.name,
                    &setting.origin,
                    Some((setting.value, to)),
                    vital,
                )
            };
            mutants.extend(nudges(setting.value).map(nudged));
        }
    }
    let total = mutants.len();
    mutants
        .par_iter_mut()
        .try_for_each(|mutant| -> Result<()> {
            mutant.fate = fate(pack, suite, baseline, mutant)?;
            step(total);
            Ok(())
        })?;
    Ok(mutants)
}

/// A decision's least score, or a bound at which a rule starts to have a say in a decision.
fn is_threshold(pack: &Pack, setting: &Setting) -> bool {
    let mut deciders = pack
        .rules()
        .filter(|it| it.outcome >= Some(Outcome::Review));
    setting.name.starts_with("threshold.") || deciders.any(|it| it.bounds.contains(&setting.name))
}

fn nudges(value: f64) -> [f64; 2] {
    let step = match value.fract() == 0.0 {
        true => (value * NUDGE).abs().round().max(1.0),
        false => (value * NUDGE).abs(),
    };
    [value - step, value + step].map(|it| (it * 1e6).round() / 1e6)
}

fn fate(pack: &Pack, suite: &Suite, baseline: &Report, mutant: &Mutant) -> Result<Fate> {
    let name = mutant.name.clone();
    let mut tweaks = Tweaks::default();
    match mutant.nudge {
        Some((_, value)) => tweaks.settings.push((name, value)),
        None => tweaks.disable.push(name),
    }
    let Ok(mutated) = pack.source().compile(&tweaks) else {
        return Ok(Fate::Caught);
    };
    let bench = Bench::new(&mutated)?;
    let mut fate = Fate::Survived;
    for (test, before) in suite.tests.iter().zip(&baseline.results) {
        // A rule that did not fire cannot be missed. A case's trace may leave some out.
        let is_case = matches!(test.subject, Subject::Case(_));
        let could_tell = is_case || mutant.nudge.is_some() || before.fired.contains(&mutant.name);
        if could_tell && before.passed() && !test.run(&bench).passed() {
            if before.rule.as_ref() != Some(&mutant.name) {
                return Ok(Fate::Caught);
            }
            fate = Fate::OwnExamples;
        }
    }
    Ok(fate)
}
