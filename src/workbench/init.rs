//! Starts a pack, and describes its files to editors.

use std::path::{Path, PathBuf};

use schemars::schema_for;
use serde_json::{Value, json};

use super::case::CaseFile;
use crate::rules::{Source, Stage, written};
use crate::terms::terms;
use crate::{Error, Result, files};

const STARTER: [(&str, &str); 3] = [
    ("pack.yaml", include_str!("starter/pack.yaml")),
    ("gate.yaml", include_str!("starter/gate.yaml")),
    ("tests/cases.yaml", include_str!("starter/tests/cases.yaml")),
];

terms! {
    /// A sort of file in a pack.
    FileKind {
        /// A file of rules, words, settings and messages.
        Rules = "rules",
        /// A file of golden cases.
        Tests = "tests",
    }
}

/// The JSON Schema of a sort of file.
pub fn schema(kind: FileKind) -> Value {
    if kind == FileKind::Tests {
        return schema_for!(CaseFile).into();
    }
    // These are read as text, so that a wrong one is reported along with every other mistake.
    let stages = json!(Stage::ALL);
    let scalars = json!(["string", "number", "boolean"]);
    let mut schema = schema_for!(written::File).to_value();
    for (pointer, keyword, values) in [
        ("/properties/stage", "enum", &stages),
        ("/$defs/Rule/properties/stage", "enum", &stages),
        ("/$defs/Then/properties/score", "type", &scalars),
        ("/$defs/Then/properties/adjust", "type", &scalars),
        (
            "/$defs/Example/properties/facts/additionalProperties",
            "type",
            &scalars,
        ),
    ] {
        if let Some(field) = schema.pointer_mut(pointer) {
            field[keyword] = values.clone();
        }
    }
    schema
}

/// Writes a small overlay into `folder`, or with `full` a copy of the built-in pack that stands
/// alone. Gives the files. It overwrites nothing.
pub fn init(folder: &Path, full: bool) -> Result<Vec<PathBuf>> {
    let linked = |(path, text): (&str, &str)| {
        let kind = if Path::new(path).starts_with(crate::rules::TESTS) {
            FileKind::Tests
        } else {
            FileKind::Rules
        };
        let up = "../".repeat(path.matches('/').count());
        let link = format!("# yaml-language-server: $schema={up}schema/{kind}.json");
        (folder.join(path), format!("{link}\n{text}"))
    };
    let texts = if full {
        Source::embedded_files()
    } else {
        STARTER.into()
    };
    let schemas = FileKind::ALL.iter().map(|&kind| {
        let path = folder.join(format!("schema/{kind}.json"));
        (path, format!("{:#}\n", schema(kind)))
    });
    let new: Vec<_> = texts.into_iter().map(linked).chain(schemas).collect();
    if let Some((path, _)) = new.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        let path = path.display();
        return Err(Error::Refused(format!(
            "{path} exists already, so nothing was written"
        )));
    }
    (new.into_iter()
        .map(|(path, text)| files::write_plain(&path, &text).map(|()| path)))
    .collect()
}
