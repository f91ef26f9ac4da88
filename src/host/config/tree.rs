//! YAML as a tree in which every key and value keeps its line.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::rules::written::{At, Entries, TextOr};

/// Any value. `None` is a key with nothing after it.
pub type Node = At<Option<TextOr<Branch>>>;

/// A value that holds others.
pub enum Branch {
    List(Vec<Node>),
    Map(Entries<Node>),
}

impl<'de> Deserialize<'de> for Branch {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Either)
    }
}

struct Either;

impl<'de> Visitor<'de> for Either {
    type Value = Branch;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or a map")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Branch, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(Branch::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Branch, A::Error> {
        Entries::deserialize(MapAccessDeserializer::new(map)).map(Branch::Map)
    }
}
