//! Listing and counting.

use std::fmt::Display;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, de};

use super::route::Call;
use crate::propose::automation::Decision;
use crate::propose::model::{Kind, Risk, Status};
use crate::queue::{Counts, Page, Query};
use crate::{Error, Result};

const USUAL_PAGE: usize = 200;
const LONGEST_PAGE: usize = 1000;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
pub struct Filters {
    /// Only this status.
    #[serde(deserialize_with = "unless_blank")]
    status: Option<Status>,
    /// Only this kind.
    #[serde(deserialize_with = "unless_blank")]
    kind: Option<Kind>,
    /// Only harness changes to this component.
    #[serde(deserialize_with = "unless_blank")]
    component: Option<String>,
    /// Only this risk.
    #[serde(deserialize_with = "unless_blank")]
    risk: Option<Risk>,
    /// Only automation suggestions with this decision.
    #[serde(deserialize_with = "unless_blank")]
    decision: Option<Decision>,
    /// Only those that are, or are not, suppressed or retired.
    #[serde(deserialize_with = "unless_blank")]
    hidden: Option<bool>,
    /// Only approved jobs that have not been seen switched on.
    #[serde(deserialize_with = "unless_blank")]
    never_enabled: Option<bool>,
    /// Only those with these words in the title, a wording, a tool or the actor. Counts ignore it.
    search: Option<String>,
    /// How many of the best to pass over.
    #[serde(deserialize_with = "unless_blank")]
    offset: Option<usize>,
    /// How many to give: 200 unless set.
    #[serde(deserialize_with = "unless_blank")]
    #[schemars(range(max = LONGEST_PAGE))]
    limit: Option<usize>,
}

/// Reads a parameter as the command line would. `?status=` means any status.
pub fn unless_blank<'de, D, T>(deserializer: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err: Display>,
{
    let text = Option::<String>::deserialize(deserializer)?.filter(|it| !it.trim().is_empty());
    (text.map(|text| text.trim().parse().map_err(de::Error::custom))).transpose()
}

impl From<Filters> for Query {
    fn from(filters: Filters) -> Self {
        Self {
            kind: filters.kind,
            status: filters.status,
            risk: filters.risk,
            decision: filters.decision,
            component: filters.component,
            search: filters.search,
            never_enabled: filters.never_enabled.unwrap_or_default(),
            hidden: filters.hidden,
            offset: filters.offset.unwrap_or_default(),
            limit: filters.limit.or(Some(USUAL_PAGE)),
        }
    }
}

pub fn list(call: &Call<'_>, filters: Filters) -> Result<Page> {
    if filters.limit > Some(LONGEST_PAGE) {
        return Err(Error::Invalid(format!(
            "`limit` is at most {LONGEST_PAGE}; get the rest with `offset`"
        )));
    }
    call.queue.list(&filters.into())
}

pub fn count(call: &Call<'_>, filters: Filters) -> Result<Counts> {
    call.queue.counts(&filters.into())
}
