//! The regression suite of an installed refrain and its active pack.
//!
//! Each check runs offline in a scratch home of its own, and sees none of this machine's agents.

mod fixtures;
mod review;
mod security;

use super::{Scope, Suite, TestResult};
use crate::Result;
use crate::rules::Pack;
use crate::terms::terms;
use fixtures::Scratch;

terms! {
    /// A part of the regression suite.
    Category {
        /// Payloads, review-first, and what becomes of vague prompts.
        Harness = "harness",
        /// Profiles and the store.
        Memory = "memory",
        /// Redaction and the script sandbox.
        Security = "security",
        /// The pack's examples and golden cases.
        Rules = "rules",
    }
}

/// Why a check failed.
type Fault = Box<dyn std::error::Error>;
type Check = fn(&Scratch<'_>) -> Result<(), Fault>;

const CHECKS: [(Category, &str, Check); 12] = [
    (
        Category::Harness,
        "every kind of proposal survives export and import",
        review::payloads_round_trip,
    ),
    (
        Category::Harness,
        "nothing is saved before approval, or on rejection",
        review::rejection_saves_nothing,
    ),
    (
        Category::Harness,
        "an approved job is saved once, and disabled",
        review::approval_saves_a_disabled_job,
    ),
    (
        Category::Harness,
        "a harness change is never applied",
        review::harness_changes_stay_manual,
    ),
    (
        Category::Harness,
        "a vague prompt stays learning_only",
        review::vague_prompts_are_no_drafts,
    ),
    (
        Category::Harness,
        "a refined prompt becomes a disabled draft",
        review::refined_prompts_are_drafts,
    ),
    (
        Category::Memory,
        "the store keeps proposals and their history",
        review::store_round_trips,
    ),
    (
        Category::Memory,
        "a profile fact is saved, and rolled back",
        review::profile_rolls_back,
    ),
    (
        Category::Memory,
        "a skill and a job are saved, and rolled back",
        review::files_roll_back,
    ),
    (
        Category::Security,
        "secrets reach neither a verdict nor the store",
        security::secrets_are_masked,
    ),
    (
        Category::Security,
        "a side effect that nobody approves is blocked",
        security::effects_are_blocked,
    ),
    (
        Category::Security,
        "scripts are confined and bounded, and fail closed",
        security::scripts_are_confined,
    ),
];

/// Runs one category. A built-in check's `file` is the category's name, and its `line` is 0.
pub fn regress(pack: &Pack, category: Category) -> Result<Vec<TestResult>> {
    if category == Category::Rules {
        let mut results = Suite::of(pack, Scope::Own)?.run(pack)?.results;
        // An overlay that only moves a threshold has no tests of its own.
        if results.is_empty() {
            results = Suite::of(pack, Scope::Inherited)?.run(pack)?.results;
        }
        return Ok(results);
    }
    let run = |(_, name, check): (_, &str, Check)| {
        let fault = check(&Scratch::new(pack)?).err();
        Ok(TestResult {
            name: name.to_owned(),
            file: category.name().to_owned(),
            failure: fault.iter().map(ToString::to_string).collect(),
            ..TestResult::default()
        })
    };
    CHECKS
        .into_iter()
        .filter(|it| it.0 == category)
        .map(run)
        .collect()
}

fn ensure(holds: bool, fault: impl Into<String>) -> Result<(), Fault> {
    holds.then_some(()).ok_or_else(|| fault.into().into())
}
