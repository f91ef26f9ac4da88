//! Files a harness change that a person wrote.

use serde_json::{Map, Value};

use super::{Filed, Review, gates};
use crate::files::same_key;
use crate::propose::harness::{self, HarnessChange};
use crate::propose::model::Proposal;
use crate::{Error, Result};

const WRAPPER: &str = "harnessEvolution";

/// The fields of a change that are left out of its JSON while they are empty.
const OPTIONAL: [&str; 6] = [
    "predictedImprovement",
    "evaluationPlan",
    "canaryPlan",
    "rollbackPlan",
    "riskLevel",
    "applyMode",
];

impl Review<'_> {
    /// Files the change whose `harnessEvolution` fields `document` holds, bare or under that
    /// key. Refuses one that its gate blocks. Filing the same change again updates it.
    pub fn propose(&self, mut document: Value) -> Result<(Proposal, Filed)> {
        if let Some(inner) = document.get_mut(WRAPPER) {
            document = inner.take();
        }
        let Value::Object(fields) = self.without_secrets_in(document) else {
            return Err(Error::Invalid(
                "expected the fields of a harness change, such as `component` and `proposedChange`"
                    .into(),
            ));
        };
        let proposal = harness::proposal(self.pack, read_change(fields)?);
        match gates::objections(&proposal.trace) {
            Some(why) => Err(Error::Refused(format!("the change was not filed:\n{why}"))),
            None => self.queue.file(proposal, self.by),
        }
    }

    fn without_secrets_in(&self, value: Value) -> Value {
        match value {
            Value::String(text) => self.without_secrets(&text).into(),
            Value::Array(items) => items
                .into_iter()
                .map(|it| self.without_secrets_in(it))
                .collect(),
            Value::Object(fields) => (fields.into_iter())
                .map(|(name, value)| (name, self.without_secrets_in(value)))
                .collect(),
            other => other,
        }
    }
}

/// Takes names in any case and punctuation, and one text for a list of them.
fn read_change(fields: Map<String, Value>) -> Result<HarnessChange> {
    let mut change = serde_json::json!(HarnessChange::default());
    let listed = change.as_object().into_iter().flat_map(Map::keys).cloned();
    let names: Vec<_> = listed.chain(OPTIONAL.map(String::from)).collect();
    for (typed, value) in fields.into_iter().filter(|(_, value)| !value.is_null()) {
        let Some(name) = names.iter().find(|name| same_key(name, &typed)) else {
            match crate::rules::nearest(&typed, names.iter().map(String::as_str)) {
                Some(meant) => {
                    return Err(Error::Invalid(format!(
                        "unknown field `{typed}`; did you mean `{meant}`?"
                    )));
                }
                // OpenClaw.NET's changes have further fields, which link to its own records.
                None => continue,
            }
        };
        change[name] = match value {
            Value::String(text) if change[name].is_array() => vec![text].into(),
            Value::String(text) if name == "riskLevel" => text.to_lowercase().into(),
            value => value,
        };
        serde_json::from_value::<HarnessChange>(change.clone())
            .map_err(|cause| Error::Invalid(format!("`{typed}`: {cause}")))?;
    }
    serde_json::from_value(change).map_err(|cause| Error::Invalid(cause.to_string()))
}
