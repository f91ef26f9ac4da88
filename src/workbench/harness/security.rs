//! The checks of redaction, side effects and the script sandbox.

use serde_json::json;

use super::{Fault, Scratch, ensure};
use crate::propose::automation::{Judge, Setting};
use crate::rules::{MANIFEST, Pack};
use crate::{Error, files};

pub fn secrets_are_masked(scratch: &Scratch<'_>) -> Result<(), Fault> {
    scratch
        .fixtures
        .secrets
        .iter()
        .try_for_each(|(text, secret)| {
            let proposal = scratch.file_request(text)?;
            let reviewed = scratch.review().reject(&proposal.id, text)?.proposal;
            let mut kept = scratch.texts(1)?;
            kept.push(serde_json::to_string(&reviewed)?);
            let leaks = kept.iter().any(|it| it.contains(secret));
            ensure(!leaks, format!("the secret in “{text}” was kept"))
        })
}

pub fn effects_are_blocked(scratch: &Scratch<'_>) -> Result<(), Fault> {
    scratch.fixtures.effects.iter().try_for_each(|request| {
        let is_draft = scratch.suggest(request)?.decision().is_draft();
        ensure(!is_draft, format!("“{request}” became a draft"))
    })
}

pub fn scripts_are_confined(scratch: &Scratch<'_>) -> Result<(), Fault> {
    // What becomes of a job under an overlay whose one rule only notes, if `script` says so.
    let try_script = |script: &str| -> crate::Result<bool> {
        let rule = json!({ "id": "probe", "when": { "script": script }, "then": "note" });
        let overlay = json!({ "extends": "builtin", "stage": "gate", "rules": [rule] });
        files::write(&scratch.path("pack").join(MANIFEST), overlay.to_string())?;
        let pack = match Pack::load(scratch.path("pack")) {
            Err(Error::Pack(_)) => return Ok(false),
            loaded => loaded?,
        };
        let judge = Judge::new(&pack, Setting::here_and_now());
        Ok(judge
            .suggest(&scratch.fixtures.job.as_str().into())
            .decision()
            .is_draft())
    };
    ensure(try_script("1 + 1 == 2")?, "a harmless script was stopped")?;
    (scratch.fixtures.scripts.iter())
        .try_for_each(|it| ensure(!try_script(it)?, format!("`{it}` was let through")))
}
