//! Compiles a rule's `when`.

use super::Compiler;
use crate::rules::condition::{Comparison, Condition, Pattern, Position, Test};
use crate::rules::facts::Value;
use crate::rules::script::Script;
use crate::rules::written::{self, At, Place};
use crate::rules::{Layer, Stage};

/// Each operator, what it compares by, and whether it negates that. Longer ones come first.
const OPERATORS: [(&str, Comparison, bool); 7] = [
    ("<=", Comparison::AtMost, false),
    (">=", Comparison::AtLeast, false),
    ("!=", Comparison::Equal, true),
    ("==", Comparison::Equal, false),
    ("<", Comparison::Less, false),
    (">", Comparison::Greater, false),
    ("=", Comparison::Equal, false),
];

impl Compiler<'_> {
    /// The tests of one map are put in order of cost, cheapest first.
    pub(super) fn compile_condition(
        &mut self,
        written: &At<written::Condition>,
        stage: Stage,
    ) -> Condition {
        let mistakes_before = self.mistakes.len();
        self.refuse_keys(&written.rest, written::Condition::KEYS);
        let mut tests = Vec::new();

        for (test, place) in written.fact.iter().flat_map(|tests| tests.each()) {
            tests.extend(self.compile_fact_test(test, place, stage));
        }
        for (texts, at_start) in [(&written.prefix, true), (&written.contains, false)] {
            let Some(texts) = texts else { continue };
            let each = texts.each();
            if each.is_empty() || each.iter().any(|(text, _)| text.is_empty()) {
                self.mistake(&texts.place, "", "looks for an empty text")
                    .hint("give some text");
            }
            let literals = &mut self.stage(stage).literals;
            let group = literals.add(each.iter().map(|it| it.0), at_start);
            tests.push(Condition::Literal(group));
        }
        for (names, position) in [
            (&written.verb, Position::Verb),
            (&written.object, Position::AfterVerb),
            (&written.words, Position::Anywhere),
            (&written.starts_with, Position::First),
            (&written.ends_with, Position::Last),
            (&written.only_words, Position::Everywhere),
        ] {
            let Some(names) = names else { continue };
            self.require_words(&names.place, stage);
            if matches!(position, Position::Verb | Position::AfterVerb) && stage != Stage::Action {
                self.mistake(
                    &names.place,
                    "",
                    "asks about a verb, which only actions have",
                )
                .hint("use `words`, or move the rule to `stage: action`");
            }
            let lists = self.named_lists(names).into_iter().collect();
            tests.push(Condition::Words(position, Box::new(lists)));
        }
        let mut each = |list: &[_]| -> Vec<_> {
            (list.iter().map(|it| self.compile_condition(it, stage))).collect()
        };
        tests.extend(written.all.as_deref().map(&mut each).into_iter().flatten());
        tests.extend(written.any.as_deref().map(each).map(Condition::Any));
        if let Some(inner) = &written.not {
            tests.push(Condition::Not(Box::new(
                self.compile_condition(inner, stage),
            )));
        }
        if let Some(regex) = &written.matches {
            self.require_words(&regex.place, stage);
            tests.push(Condition::Matches(self.compile_pattern(regex)));
        }
        tests.extend(
            (written.pattern.as_ref()).map(|it| Condition::Pattern(self.compile_pattern(it))),
        );
        if let Some(script) = &written.script {
            tests.extend(self.compile_script(script, stage).map(Condition::Script));
        }

        if tests.is_empty() && self.mistakes.len() == mistakes_before {
            self.mistake(&written.place, "", "has an empty condition")
                .hint("leave `when` out for a rule that always fires");
        }
        <[_; 1]>::try_from(tests).map_or_else(Condition::All, |[only]| only)
    }

    fn require_words(&mut self, place: &Place, stage: Stage) {
        if !stage.has_words() {
            self.mistake(
                place,
                "",
                format!("reads words, but `{}` sees only raw text", stage.name()),
            )
            .hint("use `prefix`, `contains` or `pattern`");
        }
    }

    fn compile_fact_test(&mut self, test: &str, place: &Place, stage: Stage) -> Option<Condition> {
        let (name, rest) = test.split_at(test.find(['<', '>', '=', '!']).unwrap_or(test.len()));
        let index = self.named_fact(name.trim(), place, stage)?;
        if rest.is_empty() {
            return Some(Condition::Fact(index, Test::Holds));
        }
        let blank = stage.catalog().facts[index].blank;
        let operator = OPERATORS
            .iter()
            .find(|operator| rest.starts_with(operator.0));
        let &(symbol, comparison, mut negated) = operator.unwrap_or(&OPERATORS[0]);
        let operand = rest.strip_prefix(symbol).unwrap_or_default().trim();
        let operand = operand.trim_matches(['"', '\'']);
        let compiled = match (blank.parse_like(operand), blank, comparison) {
            (Some(Value::Number(bound)), ..) => Test::Compare(comparison, bound),
            (None, Value::Number(_), _) => {
                let Some(bound) = self.read_setting(operand) else {
                    let known: Vec<_> = self.pack.settings.keys().cloned().collect();
                    self.mistake(
                        place,
                        operand,
                        format!("compares with `{operand}`, which is no number or setting"),
                    )
                    .suggest(operand, known.iter().map(|name| name.as_str()));
                    return None;
                };
                Test::Compare(comparison, bound)
            }
            (Some(Value::Text(word)), _, Comparison::Equal) => Test::Is(word.into()),
            (Some(Value::Flag(flag)), _, Comparison::Equal) => {
                negated ^= !flag;
                Test::Holds
            }
            _ => {
                let (name, kind) = (name.trim(), blank.kind());
                self.mistake(
                    place,
                    rest,
                    format!("cannot compare the {kind} `{name}` so"),
                )
                .hint("text takes = or != and a word; a flag takes = true or = false");
                return None;
            }
        };
        let condition = Condition::Fact(index, compiled);
        Some(if negated {
            Condition::Not(Box::new(condition))
        } else {
            condition
        })
    }

    pub(super) fn named_fact(&mut self, name: &str, place: &Place, stage: Stage) -> Option<usize> {
        let catalog = stage.catalog();
        let index = catalog.fact(name);
        if index.is_none() {
            let stage = stage.name();
            self.mistake(
                place,
                name,
                format!("uses `{name}`, which is no fact of the `{stage}` stage"),
            )
            .suggest(name, catalog.facts.iter().map(|fact| fact.name));
        }
        index
    }

    fn compile_pattern(&mut self, source: &At<String>) -> Pattern {
        let pattern = Pattern::new(source.strip_suffix('\n').unwrap_or(source));
        if self.file.layer == Layer::Own
            && let Err(error) = pattern.regex()
        {
            let error = error.to_string();
            let cause = error
                .lines()
                .last()
                .unwrap_or_default()
                .trim_start_matches("error: ");
            self.mistake(
                &source.place,
                "",
                format!("has a bad regular expression: {cause}"),
            )
            .hint("put it in single quotes, and write \\ before a literal ( [ { . * + or ?");
        }
        pattern
    }

    pub(super) fn compile_script(
        &mut self,
        source: &At<String>,
        stage: Stage,
    ) -> Option<Box<Script>> {
        let catalog = stage.catalog();
        let setting = |variable: &str| {
            let is_meant = |name: &&smol_str::SmolStr| {
                let as_variable = name
                    .bytes()
                    .map(|byte| if byte == b'.' { b'_' } else { byte });
                name.len() == variable.len() && as_variable.eq(variable.bytes())
            };
            let name = self.pack.settings.keys().filter(is_meant).min()?.clone();
            self.read_setting(&name)
        };
        let error = match Script::compile(source, catalog, setting) {
            Ok(script) => return Some(Box::new(script)),
            Err(error) => error,
        };
        // A block's place is that of its first line.
        let line = source.place.line + error.line - 1;
        let culprit = source
            .lines()
            .nth(error.line - 1)
            .unwrap_or_default()
            .trim();
        let message = format!("{} has a bad script: {}", self.subject, error.cause);
        let mistake = self
            .mistakes
            .push_mut(self.file.finding(line, culprit, message));
        match error.cause.strip_prefix("Undefined variable: ") {
            Some(name) => mistake.suggest(name, catalog.facts.iter().map(|fact| fact.name)),
            None => mistake.hint("scripts are Rhai: facts are variables, and numbers are floats"),
        }
        None
    }
}
