//! New values for settings, as a diff against a pack's own files.

use std::collections::BTreeMap;

use similar::TextDiff;

use super::Adjustment;
use crate::rules::{MANIFEST, Pack};

/// A setting that the folder has is changed where it stands. The others go in a new file.
pub(super) fn patch(pack: &Pack, adjustments: &[Adjustment]) -> String {
    let source = pack.source();
    let mut left: BTreeMap<_, _> = adjustments.iter().map(|it| (&*it.name, it.to)).collect();
    let mut patch = String::new();
    for file in source.own_files().filter(|_| source.folder().is_some()) {
        let mut text = file.text.to_string();
        for (name, value) in file.written.settings.iter().flat_map(|it| &it.0).rev() {
            if let Some(to) = left.remove(name.as_str()) {
                text.replace_range(value.place.bytes.clone(), &to.to_string());
            }
        }
        patch += &diff(&file.path, Some(&file.text), &text);
    }
    if source.folder().is_none() {
        patch += &diff(MANIFEST, None, "extends: builtin\n");
    }
    if !left.is_empty() {
        let names = std::iter::once("tuned.yaml".to_owned());
        let mut names = names.chain((2..).map(|number| format!("tuned-{number}.yaml")));
        let free = names.find(|name| source.own_files().all(|file| file.path != *name));
        let lines = left.iter().map(|(name, to)| format!("  {name}: {to}\n"));
        let text = format!("settings:\n{}", lines.collect::<String>());
        patch += &diff(&free.unwrap_or_default(), None, &text);
    }
    patch
}

fn diff(path: &str, old: Option<&str>, new: &str) -> String {
    let old_name = old.map_or("/dev/null".to_owned(), |_| format!("a/{path}"));
    let diff = TextDiff::from_lines(old.unwrap_or_default(), new);
    diff.unified_diff()
        .header(&old_name, &format!("b/{path}"))
        .to_string()
}
