//! Lists and counts proposals. Only a search or a far page costs more in a longer queue.

use std::collections::BTreeMap;

use rusqlite::{Connection, params};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Queue, rows};
use crate::Result;
use crate::propose::automation::Decision;
use crate::propose::model::{Kind, Proposal, Risk, Status};
use crate::text::fold;

/// Which proposals to list. The default is every one of them.
#[derive(Debug, Clone, Default)]
pub struct Query {
    /// Only this kind.
    pub kind: Option<Kind>,
    /// Only this status.
    pub status: Option<Status>,
    /// Only this risk.
    pub risk: Option<Risk>,
    /// Only automation suggestions with this decision.
    pub decision: Option<Decision>,
    /// Only harness changes to this component.
    pub component: Option<String>,
    /// Only those with each of these words in the title, a wording, a tool, the actor or the id.
    pub search: Option<String>,
    /// Only approved jobs that have not been seen switched on.
    pub never_enabled: bool,
    /// Only those that are (`true`) or are not (`false`) suppressed or retired.
    pub hidden: Option<bool>,
    /// How many of the best to pass over.
    pub offset: usize,
    /// The most to give.
    pub limit: Option<usize>,
}

/// Part of a list, best first.
#[derive(Debug, Clone, Default, Serialize, JsonSchema)]
pub struct Page {
    /// The proposals.
    pub items: Vec<Proposal>,
    /// How many match the query, on all pages.
    pub total: usize,
}

/// How many proposals there are of each sort.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Counts {
    /// All of them.
    pub total: usize,
    /// Pending, and neither suppressed nor retired.
    pub waiting: usize,
    /// Pending, but suppressed or retired.
    pub hidden: usize,
    /// Approved jobs that have not been seen switched on.
    pub never_enabled: usize,
    /// By the name of each status.
    pub by_status: BTreeMap<String, usize>,
    /// By the name of each kind.
    pub by_kind: BTreeMap<String, usize>,
    /// By the name of each risk.
    pub by_risk: BTreeMap<String, usize>,
    /// By the name of each decision.
    pub by_decision: BTreeMap<String, usize>,
}

struct Shelf {
    id: i64,
    kind: String,
    status: String,
    risk: String,
    decision: String,
    hidden: bool,
    never_enabled: bool,
    size: usize,
}

impl Query {
    /// What waits for review: pending, and neither suppressed nor retired.
    pub fn waiting() -> Self {
        Self {
            status: Some(Status::Pending),
            hidden: Some(false),
            ..Self::default()
        }
    }

    fn shelves(&self, db: &Connection) -> Result<Vec<Shelf>> {
        let mut query = db.prepare_cached(
            "SELECT id, kind, status, risk, decision, hidden, never_enabled, size FROM shelves
             WHERE size > 0 AND kind = ifnull(?, kind) AND status = ifnull(?, status)
               AND risk = ifnull(?, risk) AND decision = ifnull(?, decision)
               AND component = ifnull(?, component) AND hidden = ifnull(?, hidden)
               AND never_enabled >= ?",
        )?;
        let filters = params![
            self.kind.as_ref().map(Kind::name),
            self.status.map(Status::name),
            self.risk.map(Risk::name),
            self.decision.map(Decision::name),
            self.component.as_ref().map(|name| name.to_lowercase()),
            self.hidden,
            self.never_enabled,
        ];
        let shelves = query.query_map(filters, |row| {
            Ok(Shelf {
                id: row.get(0)?,
                kind: row.get(1)?,
                status: row.get(2)?,
                risk: row.get(3)?,
                decision: row.get(4)?,
                hidden: row.get(5)?,
                never_enabled: row.get(6)?,
                size: row.get::<_, u32>(7)? as usize,
            })
        })?;
        Ok(shelves.collect::<Result<_, _>>()?)
    }

    /// The row numbers of the page, and how many rows match in all.
    fn select(&self, db: &Connection) -> Result<(Vec<i64>, usize)> {
        let shelves = self.shelves(db)?;
        let ids: Vec<_> = shelves.iter().map(|shelf| shelf.id.to_string()).collect();
        let ids = ids.join(",");
        let limit = self.limit.unwrap_or(usize::MAX);
        let search = fold(self.search.as_deref().unwrap_or_default());
        if search.trim().is_empty() {
            // SQLite leaves each shelf's index as soon as its next row cannot make the page.
            let mut query = db.prepare(&format!(
                "SELECT number FROM proposals
                 WHERE shelf IN ({ids}) ORDER BY rank DESC, id LIMIT ? OFFSET ?",
            ))?;
            let bounds = [limit, self.offset].map(|bound| bound.min(u32::MAX as usize) as i64);
            let page = query.query_map(bounds, |row| row.get(0))?;
            let total = shelves.iter().map(|shelf| shelf.size).sum();
            return Ok((page.collect::<Result<_, _>>()?, total));
        }
        let found = search_shelves(db, &ids, &search)?;
        let page = found.iter().skip(self.offset).take(limit);
        Ok((page.copied().collect(), found.len()))
    }

    pub(super) fn run(&self, db: &Connection) -> Result<Page> {
        let (numbers, total) = self.select(db)?;
        let mut query = db.prepare_cached(&format!("{} WHERE number = ?", rows::SELECT))?;
        let items = (numbers.into_iter()).map(|number| query.query_row([number], rows::read));
        Ok(Page {
            items: items.collect::<Result<_, _>>()?,
            total,
        })
    }
}

/// The rows on these shelves that hold every word, best first.
fn search_shelves(db: &Connection, shelves: &str, words: &str) -> Result<Vec<i64>> {
    /// More words than anyone types, and fewer than SQLite's limit on an expression.
    const MOST_WORDS: usize = 32;
    let words: Vec<_> = words.split_whitespace().take(MOST_WORDS).collect();
    let mut query = db.prepare(&format!(
        "SELECT number FROM proposals NOT INDEXED WHERE shelf IN ({shelves}) {}
         ORDER BY rank DESC, id",
        " AND instr(search, ?)".repeat(words.len()),
    ))?;
    let found = query.query_map(rusqlite::params_from_iter(words), |row| row.get(0))?;
    Ok(found.collect::<Result<_, _>>()?)
}

impl Queue {
    /// The proposals that match, best first.
    pub fn list(&self, query: &Query) -> Result<Page> {
        let snapshot = self.db.unchecked_transaction()?;
        query.run(&snapshot)
    }

    /// Counts the proposals that match, leaving the query's search and paging aside.
    pub fn counts(&self, query: &Query) -> Result<Counts> {
        let mut counts = Counts::default();
        for shelf in query.shelves(&self.db)? {
            let size_if = |holds| if holds { shelf.size } else { 0 };
            counts.total += shelf.size;
            counts.waiting += size_if(shelf.status == Status::Pending.name() && !shelf.hidden);
            counts.hidden += size_if(shelf.hidden);
            counts.never_enabled += size_if(shelf.never_enabled);
            for (tally, name) in [
                (&mut counts.by_status, shelf.status),
                (&mut counts.by_kind, shelf.kind),
                (&mut counts.by_risk, shelf.risk),
                (&mut counts.by_decision, shelf.decision),
            ] {
                if !name.is_empty() {
                    *tally.entry(name).or_default() += shelf.size;
                }
            }
        }
        Ok(counts)
    }
}
