//! Compiled conditions, and how they are tested against a text and its facts.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

use regex::Regex;
use smol_str::SmolStr;

use super::facts::Value;
use super::literals::{Found, Group};
use super::script::Script;
use crate::text::{Kind, ListSet, Text};

/// The part of a text that rules look at.
#[derive(Debug, Clone)]
pub struct Focus<'a> {
    /// The whole text.
    pub text: &'a Text<'a>,
    /// The tokens that word tests see.
    pub tokens: Range<usize>,
    /// The token that `verb` tests, and that `object` looks after.
    pub verb: Option<usize>,
}

impl<'a> From<&'a Text<'a>> for Focus<'a> {
    fn from(text: &'a Text<'a>) -> Self {
        Self {
            text,
            tokens: 0..text.tokens().len(),
            verb: None,
        }
    }
}

#[derive(Debug, Clone)]
pub(super) enum Condition {
    All(Vec<Condition>),
    Any(Vec<Condition>),
    Not(Box<Condition>),
    Fact(usize, Test),
    Words(Position, Box<ListSet>),
    Literal(Group),
    /// On the folded text.
    Matches(Pattern),
    /// On the text as typed.
    Pattern(Pattern),
    Script(Box<Script>),
}

/// Where a listed word must be.
#[derive(Debug, Clone, Copy)]
pub(super) enum Position {
    Anywhere,
    First,
    Last,
    Everywhere,
    Verb,
    AfterVerb,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Test {
    /// True, not zero, or not empty.
    Holds,
    Compare(Comparison, f64),
    Is(SmolStr),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Comparison {
    Less,
    AtMost,
    Equal,
    AtLeast,
    Greater,
}

/// A regular expression. The built-in pack's are tested to compile, so they wait for first use.
#[derive(Debug, Clone)]
pub(super) struct Pattern(Arc<LazyRegex>);

#[derive(Debug)]
struct LazyRegex {
    source: Box<str>,
    compiled: OnceLock<Result<Regex, regex::Error>>,
}

/// Why a condition held.
#[derive(Debug, Clone, Copy, Default)]
pub(super) enum Evidence<'a> {
    #[default]
    None,
    Fact(usize),
    Quote(&'a str),
}

/// One subject under test, and what the latest condition found in it.
pub(super) struct Probe<'a> {
    pub focus: Focus<'a>,
    pub facts: &'a [Value<'a>],
    pub literals: Found,
    pub evidence: Evidence<'a>,
    pub failure: Option<String>,
}

impl Pattern {
    /// Packs that are loaded at the same time share their patterns, which are slow to compile.
    pub fn new(source: &str) -> Self {
        static IN_USE: Mutex<BTreeMap<Box<str>, Weak<LazyRegex>>> = Mutex::new(BTreeMap::new());
        let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        Self(
            in_use
                .get(source)
                .and_then(Weak::upgrade)
                .unwrap_or_else(|| {
                    let new = Arc::new(LazyRegex {
                        source: source.into(),
                        compiled: OnceLock::new(),
                    });
                    in_use.insert(source.into(), Arc::downgrade(&new));
                    new
                }),
        )
    }

    pub fn regex(&self) -> Result<&Regex, &regex::Error> {
        let LazyRegex { source, compiled } = &*self.0;
        compiled.get_or_init(|| Regex::new(source)).as_ref()
    }
}

impl Condition {
    #[inline]
    pub fn holds(&self, probe: &mut Probe<'_>) -> bool {
        // The commonest tests are settled here, without a call.
        match self {
            Self::Fact(index, test) => probe.fact(*index, test),
            Self::Literal(_) if probe.literals.is_empty() => false,
            _ => self.compound_holds(probe),
        }
    }

    fn compound_holds(&self, probe: &mut Probe<'_>) -> bool {
        let before = probe.evidence;
        let text = probe.focus.text;
        let quote = match self {
            Self::Fact(index, test) => return probe.fact(*index, test),
            Self::Any(conditions) => return conditions.iter().any(|it| it.holds(probe)),
            Self::All(conditions) => {
                let holds = conditions.iter().all(|it| it.holds(probe));
                if !holds {
                    probe.evidence = before;
                }
                return holds;
            }
            Self::Not(condition) => {
                let holds = !condition.holds(probe);
                probe.evidence = before;
                return holds;
            }
            Self::Script(script) => {
                let answer = script.flag(probe.facts);
                return probe.unless_failed(answer).unwrap_or(false);
            }
            Self::Words(position, lists) => probe.focus.find(*position, lists),
            Self::Literal(group) => (probe.literals.iter())
                .find(|(found, _)| found == group)
                .map(|(_, span)| &probe.focus.typed()[span.clone()]),
            Self::Matches(pattern) => {
                let range = text.folded_range(probe.focus.tokens.clone());
                let found = probe.search(pattern, &text.folded()[range.clone()]);
                found
                    .map(|at| text.unfold(range.start + at.start..range.start + at.end))
                    .map(|span| &text.original()[span])
            }
            Self::Pattern(pattern) => {
                let typed = probe.focus.typed();
                probe.search(pattern, typed).map(|span| &typed[span])
            }
        };
        quote
            .map(|quote| probe.cite(Evidence::Quote(quote)))
            .is_some()
    }

    /// The first `pattern` that must or may match for this condition to hold.
    pub fn pattern(&self) -> Option<&Regex> {
        match self {
            Self::Pattern(pattern) => pattern.regex().ok(),
            Self::All(conditions) | Self::Any(conditions) => {
                conditions.iter().find_map(Self::pattern)
            }
            _ => None,
        }
    }

    /// Calls `visit` on this condition and all within it.
    pub fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        match self {
            Self::All(inner) | Self::Any(inner) => inner.iter().for_each(|it| it.walk(visit)),
            Self::Not(inner) => inner.walk(visit),
            _ => {}
        }
    }
}

impl<'a> Focus<'a> {
    /// The part of `text` at `tokens`, with no verb.
    pub fn within(text: &'a Text<'a>, tokens: Range<usize>) -> Self {
        Self {
            tokens,
            ..Self::from(text)
        }
    }

    /// The focused tokens as typed.
    pub(super) fn typed(&self) -> &'a str {
        if self.tokens.len() == self.text.tokens().len() {
            self.text.original()
        } else {
            self.text.quote_of(self.tokens.clone())
        }
    }

    fn find(&self, position: Position, lists: &ListSet) -> Option<&'a str> {
        let text = self.text;
        let is_word = |&token: &usize| text.tokens()[token].kind != Kind::Mark;
        let mut words = self.tokens.clone().filter(is_word);
        let among = |tokens| text.find(lists, tokens).map(|span| &text.original()[span]);
        let phrase = match position {
            Position::Anywhere => return among(self.tokens.clone()),
            Position::AfterVerb => return among(self.verb? + 1..self.tokens.end),
            Position::Verb => {
                let verb = text.tokens().get(self.verb?)?;
                let is_listed = verb.lists().iter().any(|&list| lists.contains(list));
                return is_listed.then(|| text.quote(verb));
            }
            Position::Everywhere => {
                let mut uncovered = Some(words.next()?);
                for phrase in text.phrases(lists) {
                    match uncovered {
                        Some(word) if phrase.start > word => break,
                        Some(word) if phrase.end > word => {
                            uncovered = words.find(|&it| it >= phrase.end)
                        }
                        _ => {}
                    }
                }
                return uncovered.is_none().then(|| self.typed());
            }
            Position::First => {
                let first = words.next()?;
                text.phrases(lists)
                    .take_while(|it| it.start <= first)
                    .find(|it| it.start == first)
            }
            Position::Last => {
                let last = words.next_back()?;
                text.phrases(lists).find(|it| it.end == last + 1)
            }
        };
        phrase.map(|tokens| text.quote_of(tokens))
    }
}

impl<'a> Probe<'a> {
    #[inline]
    fn fact(&mut self, index: usize, test: &Test) -> bool {
        let value = self.facts[index];
        let holds = match (value, test) {
            (_, Test::Holds) => value.holds(),
            (Value::Text(text), Test::Is(word)) => text == word,
            (Value::Number(number), Test::Compare(comparison, bound)) => match comparison {
                Comparison::Less => number < *bound,
                Comparison::AtMost => number <= *bound,
                Comparison::Equal => number == *bound,
                Comparison::AtLeast => number >= *bound,
                Comparison::Greater => number > *bound,
            },
            _ => false,
        };
        if holds {
            self.cite(match (value, test) {
                (Value::Text(text), Test::Holds) => Evidence::Quote(text),
                _ => Evidence::Fact(index),
            });
        }
        holds
    }

    /// Keeps the first evidence, unless the new one quotes the text and that one does not.
    fn cite(&mut self, evidence: Evidence<'a>) {
        if let (Evidence::None, _) | (Evidence::Fact(_), Evidence::Quote(_)) =
            (self.evidence, evidence)
        {
            self.evidence = evidence;
        }
    }

    fn search(&mut self, pattern: &Pattern, haystack: &str) -> Option<Range<usize>> {
        let regex = self.unless_failed(pattern.regex().map_err(ToString::to_string))?;
        regex.find(haystack).map(|found| found.range())
    }

    pub fn unless_failed<T>(&mut self, result: Result<T, String>) -> Option<T> {
        result.map_err(|cause| self.failure = Some(cause)).ok()
    }
}
