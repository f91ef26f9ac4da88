//! Reads and writes a proposal's JSON without losing what refrain does not understand.
//!
//! A document is kept beside what refrain made of it. Writing is then a three-way merge:
//! whatever refrain has not changed since comes back exactly as it was written.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};
use serde_json::{Map, Value};

use super::Proposal;

/// A proposal's document as another program wrote it. Empty for refrain's own.
#[derive(Debug, Clone, Default)]
pub struct Original(Option<Arc<Reading>>);

#[derive(Debug)]
struct Reading {
    written: Value,
    understood: Value,
}

/// It is a memory of spelling, and no part of a proposal's value.
impl PartialEq for Original {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Proposal {
    /// Whether its JSON holds more than its fields do.
    pub(crate) fn has_foreign_parts(&self) -> bool {
        self.original.0.is_some()
    }

    /// Reads JSON that is known to have no foreign parts, several times faster.
    pub(crate) fn from_own_json(json: &str) -> serde_json::Result<Self> {
        Self::deserialize(&mut serde_json::Deserializer::from_str(json))
    }

    fn known_fields(&self) -> serde_json::Result<Value> {
        Self::serialize(self, serde_json::value::Serializer)
    }

    fn from_document(mut written: Map<String, Value>) -> serde_json::Result<Self> {
        if let Some(&name) = ["id", "kind"]
            .iter()
            .find(|&&name| written.get(name).is_none_or(Value::is_null))
        {
            return Err(de::Error::missing_field(name));
        }
        let mut proposal = Self::deserialize(without_nulls(&Value::Object(written.clone())))?;
        let understood = proposal.known_fields()?;
        // Readers may count on the top-level fields, even if the writer left some out.
        for (name, value) in understood.as_object().into_iter().flatten() {
            written.entry(name).or_insert_with(|| value.clone());
        }
        let written = Value::Object(written);
        if written != understood {
            proposal.original = Original(Some(Arc::new(Reading {
                written,
                understood,
            })));
        }
        Ok(proposal)
    }
}

impl<'de> Deserialize<'de> for Proposal {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_document(Map::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

impl Serialize for Proposal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Some(reading) = &self.original.0 else {
            return Self::serialize(self, serializer);
        };
        let current = self.known_fields().map_err(ser::Error::custom)?;
        merge(&reading.written, &reading.understood, current).serialize(serializer)
    }
}

/// A null field means the same as a missing one.
fn without_nulls(value: &Value) -> Value {
    match value {
        Value::Object(fields) => (fields.iter())
            .filter(|(_, value)| !value.is_null())
            .map(|(name, value)| (name.clone(), without_nulls(value)))
            .collect(),
        Value::Array(items) => items.iter().map(without_nulls).collect(),
        _ => value.clone(),
    }
}

/// `written`, with the changes that lead from `understood` to `current`.
fn merge(written: &Value, understood: &Value, current: Value) -> Value {
    if *understood == current {
        return written.clone();
    }
    match (written, understood, current) {
        (Value::Object(written), Value::Object(understood), Value::Object(current)) => {
            let mut merged = written.clone();
            merged.retain(|name, _| current.contains_key(name) || !understood.contains_key(name));
            for (name, value) in current {
                let value = match (written.get(&name), understood.get(&name)) {
                    (Some(written), Some(understood)) => merge(written, understood, value),
                    _ => value,
                };
                merged.insert(name, value);
            }
            Value::Object(merged)
        }
        (Value::Array(written), Value::Array(understood), Value::Array(current)) => {
            let mut before = written.iter().zip(understood);
            let keep = |item| match before.next() {
                Some((written, understood)) if *understood == item => written.clone(),
                _ => item,
            };
            current.into_iter().map(keep).collect()
        }
        (_, _, current) => current,
    }
}
