//! What each stage's rules can read and set.
//!
//! A stage's facts are a plain struct, filled by the code that runs the stage. Its
//! doc comments are the reference that maintainers see.

pub mod action;
pub mod audit;
pub mod gate;
pub mod harness;
pub mod profile;
pub mod refine;
pub mod request;
pub mod skill;
pub mod statement;
pub mod step;
pub mod turn;

use std::fmt;

use super::Stage;

/// A stage's facts. Declare them with the `facts!` macro.
pub trait Facts {
    /// The stage that reads them.
    const STAGE: Stage;
    /// Their names and types.
    const CATALOG: &'static Catalog;

    /// Lends the values, in the catalog's order.
    fn lend<R>(&self, borrower: impl FnOnce(&[Value<'_>]) -> R) -> R;
}

/// What a stage offers its rules.
#[derive(Debug)]
pub struct Catalog {
    /// What `fact`, scripts and `{slots}` can read.
    pub facts: &'static [Fact],
    /// What `then` can set.
    pub labels: &'static [Label],
}

/// One thing that rules can know.
#[derive(Debug)]
pub struct Fact {
    /// Its name in rules.
    pub name: &'static str,
    /// What it means.
    pub doc: &'static str,
    /// Its value when there is nothing to say, which also gives its type.
    pub blank: Value<'static>,
}

/// One thing that rules can set.
#[derive(Debug)]
pub struct Label {
    /// Its key in `then`.
    pub name: &'static str,
    /// What it means.
    pub doc: &'static str,
    /// The values allowed; empty for any text, which may hold `{slots}`.
    pub choices: &'static [&'static str],
    /// Whether every rule's value counts, or only the first.
    pub repeats: bool,
}

/// A fact's value. Text holds as a condition when it is not empty, and is what the trace quotes.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Value<'a> {
    /// Yes or no.
    Flag(bool),
    /// A count or a ratio.
    Number(f64),
    /// Words, or a name.
    Text(&'a str),
}

impl Catalog {
    /// The position of the fact called `name`.
    pub fn fact(&self, name: &str) -> Option<usize> {
        self.facts.iter().position(|fact| fact.name == name)
    }
}

impl Value<'_> {
    /// Whether it is true, not zero, or not empty.
    pub fn holds(&self) -> bool {
        match *self {
            Self::Flag(flag) => flag,
            Self::Number(number) => number != 0.0,
            Self::Text(text) => !text.is_empty(),
        }
    }

    /// `text` as a value of the same type as this one.
    pub fn parse_like<'t>(&self, text: &'t str) -> Option<Value<'t>> {
        match self {
            Self::Flag(_) => text.to_ascii_lowercase().parse().ok().map(Value::Flag),
            Self::Number(_) => text.parse().ok().map(Value::Number),
            Self::Text(_) => Some(Value::Text(text)),
        }
    }

    /// The name of its type.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Flag(_) => "flag",
            Self::Number(_) => "number",
            Self::Text(_) => "text",
        }
    }
}

impl fmt::Display for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Number(number) if number.fract() == 0.0 => (number as i64).fmt(f),
            Self::Number(number) => ((number * 100.0).round() / 100.0).fmt(f),
            Self::Text(text) => f.write_str(text),
        }
    }
}

/// A Rust type that a fact can have.
trait FactType {
    const BLANK: Value<'static>;
    fn value(&self) -> Value<'_>;
}

impl FactType for bool {
    const BLANK: Value<'static> = Value::Flag(false);
    fn value(&self) -> Value<'_> {
        Value::Flag(*self)
    }
}

impl FactType for f64 {
    const BLANK: Value<'static> = Value::Number(0.0);
    fn value(&self) -> Value<'_> {
        Value::Number(*self)
    }
}

impl FactType for usize {
    const BLANK: Value<'static> = Value::Number(0.0);
    fn value(&self) -> Value<'_> {
        Value::Number(*self as f64)
    }
}

impl FactType for &str {
    const BLANK: Value<'static> = Value::Text("");
    fn value(&self) -> Value<'_> {
        Value::Text(self)
    }
}

/// Declares the facts (`bool`, `usize`, `f64` or `&str`) and labels of the stage that the
/// struct is named after. A label is set `once`, by the first rule, or by `each` rule.
macro_rules! facts {
    (
        $(#[doc = $doc:literal])*
        pub struct $stage:ident$(<$life:lifetime>)? {
            $($(#[doc = $fact_doc:literal])+ $fact:ident: $type:ty,)*
        }
        labels {
            $($(#[doc = $label_doc:literal])+ $label:ident: $times:ident [$($choice:literal),* $(,)?],)*
        }
    ) => {
        $(#[doc = $doc])*
        #[derive(Debug, Clone, Default)]
        pub struct $stage$(<$life>)? {
            $($(#[doc = $fact_doc])+ pub $fact: $type,)*
        }

        impl$(<$life>)? super::Facts for $stage$(<$life>)? {
            const STAGE: super::Stage = super::Stage::$stage;
            const CATALOG: &'static super::Catalog = &super::Catalog {
                facts: &[$(super::Fact {
                    name: stringify!($fact),
                    doc: concat!($($fact_doc),+).trim_ascii(),
                    blank: <$type as super::FactType>::BLANK,
                }),*],
                labels: &[$(super::Label {
                    name: stringify!($label),
                    doc: concat!($($label_doc),+).trim_ascii(),
                    choices: &[$($choice),*],
                    repeats: facts!(@repeats $times),
                }),*],
            };

            fn lend<R>(&self, borrower: impl FnOnce(&[super::Value<'_>]) -> R) -> R {
                borrower(&[$(super::FactType::value(&self.$fact)),*])
            }
        }
    };
    (@repeats once) => { false };
    (@repeats each) => { true };
}
use facts;
