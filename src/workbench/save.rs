//! Keeps a proposal as a golden case, so that the next change to the rules is held to it.

use std::path::{Path, PathBuf};

use serde_yaml::Value;

use super::bench::Bench;
use super::case::Case;
use super::golden::{Golden, expectation, write_like};
use super::stats::Reception;
use crate::observe::screen::Screen;
use crate::propose::model::Proposal;
use crate::rules::{Pack, TESTS};
use crate::{Error, Result, files};

/// A case that was added to a golden file.
#[derive(Debug, Clone, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Saved {
    /// The file.
    pub file: PathBuf,
    /// The case as it was written there.
    pub yaml: String,
    /// Whether it expects what the operator's review speaks against.
    pub contradicts_review: bool,
}

/// Adds `proposal` to the golden file `to`, or else to `tests/reviewed.yaml` in the pack's
/// folder. Secrets are masked, and who asked is left out. Without `expect`, the case expects
/// what the pack decides now.
pub fn save(
    pack: &Pack,
    proposal: &Proposal,
    expect: Option<&str>,
    to: Option<&Path>,
) -> Result<Saved> {
    let default = || Some(pack.source().folder()?.join(TESTS).join("reviewed.yaml"));
    let file = to.map(Path::to_owned).or_else(default).ok_or_else(|| {
        Error::Invalid("name the pack to save into with --rules, or a file with --to".into())
    })?;
    let id = proposal.short_id();
    let case = Case::of(proposal)
        .ok_or_else(|| Error::Refused(format!("{id} holds nothing that rules can judge")))?;
    let mut fields = serde_yaml::to_value(case).map_err(invalid)?;
    redact(&Screen::new(pack), &mut fields);
    let body = serde_yaml::to_string(&fields).map_err(invalid)?;
    let case: Case = files::parse_yaml(&file, &body)?;
    let mut decided = Bench::new(pack)?.run(&case)?;
    if let (Some(expect), [decided]) = (expect, &mut decided[..]) {
        (decided.decision, decided.by) = (expect.into(), "".into());
    }

    let old = file.exists().then(|| Golden::read(&file)).transpose()?;
    let cases = old.as_ref().map_or(&[][..], |it| &it.cases);
    let is_same = |it: &Case| serde_yaml::to_value(it).is_ok_and(|it| it == fields);
    if let Some(line) = cases.iter().find(|it| is_same(it)).map(|it| it.place.line) {
        let file = file.display();
        return Err(Error::Refused(format!(
            "{id} is saved already, at {file}:{line}"
        )));
    }
    let text = old.as_ref().map_or("", |it| it.text.trim_end());
    let first_item = text.lines().find(|line| line.trim_start().starts_with('-'));
    let margin = first_item.and_then(|line| line.find('-')).unwrap_or(2);
    let reception = Reception::of(proposal);
    let review = reception.map_or("not reviewed", Reception::name);
    let mut yaml = format!("{:margin$}# Operator: {review}.\n", "");
    for (index, line) in (body.lines().map(String::from).chain(expectation(&decided))).enumerate() {
        let lead = if index == 0 { '-' } else { ' ' };
        yaml += &format!("{:margin$}{lead} {line}\n", "");
    }
    let head = match text.lines().any(|line| line.starts_with("cases:")) {
        true => text.replace("cases: []", "cases:") + "\n\n",
        false => format!("{text}\ncases:\n"),
    };
    let grown = Golden::parse(file.clone(), head.trim_start().to_owned() + yaml.as_str())?;
    write_like(&file, &grown.text)?;
    let is_offered = decided.iter().any(|it| it.is_offered());
    Ok(Saved {
        file,
        yaml,
        contradicts_review: reception == Some(Reception::Rejected) && is_offered,
    })
}

fn invalid(error: serde_yaml::Error) -> Error {
    Error::Invalid(error.to_string())
}

/// An import, or a proposal older than a redaction rule, may still hold a secret.
fn redact(screen: &Screen<'_>, value: &mut Value) {
    match value {
        Value::String(text) => *text = screen.redact(text, &mut Vec::new()).into_owned(),
        Value::Sequence(items) => items.iter_mut().for_each(|it| redact(screen, it)),
        Value::Mapping(fields) => fields.values_mut().for_each(|it| redact(screen, it)),
        _ => {}
    }
}
