//! Finds what an overlay says that loads, but can hardly be what its author meant.

use foldhash::HashSet;

use crate::rules::written::{At, WordList};
use crate::rules::{Layer, Mistake, PackFile, Source, nearest, phrases};
use crate::text::fold;

/// A new list's name that is this few keystrokes from a built-in one's is taken for a typo.
const TYPO_DISTANCE: usize = 1;
/// A setting that is a fraction in the built-in pack makes no sense above this.
const LARGEST_FRACTION: f64 = 2.0;

/// The slips in the overlay's word lists, settings and cues, each with a hint.
pub fn find(source: &Source) -> Vec<(Mistake, String)> {
    let files = source.own_files().filter(|_| source.is_overlay());
    files
        .flat_map(|file| {
            [
                in_words(source, file),
                in_settings(source, file),
                in_cues(source, file),
            ]
        })
        .flatten()
        .collect()
}

fn builtin(source: &Source) -> impl Iterator<Item = &PackFile> {
    source.files().filter(|file| file.layer == Layer::Builtin)
}

fn in_words(source: &Source, file: &PackFile) -> Vec<(Mistake, String)> {
    let known: Vec<_> = builtin(source)
        .flat_map(lists_of)
        .map(|it| it.0.as_str())
        .collect();
    let mut slips = Vec::new();
    for (name, list) in lists_of(file) {
        let name_line = name.place.line;
        let name = name.as_str();
        let is_close = |near: &&str| strsim::damerau_levenshtein(name, near) <= TYPO_DISTANCE;
        if let Some(near) = nearest(name, known.iter().copied()).filter(is_close)
            && near != name
        {
            let message = format!("word list `{name}` is new, and extends no built-in one");
            let hint = format!("did you mean `{near}`?");
            slips.push((file.finding(name_line, name, message), hint));
        }
        let Some(removed) = &list.remove else {
            continue;
        };
        let parts = source
            .files()
            .flat_map(lists_of)
            .filter(|it| it.0.as_str() == name);
        let held: Vec<_> = parts
            .flat_map(|(_, it)| phrases(it.en.as_ref(), false).chain(phrases(it.zh.as_ref(), true)))
            .map(fold)
            .collect();
        for phrase in phrases(Some(removed), false).filter(|it| !held.contains(&fold(it))) {
            let message = format!("word list `{name}` has no `{phrase}` to remove");
            let hint = match nearest(phrase, held.iter().map(|it| it.as_str())) {
                Some(near) => format!("did you mean `{near}`?"),
                None => "write it as the list has it".to_owned(),
            };
            slips.push((file.finding(removed.place.line, phrase, message), hint));
        }
    }
    slips
}

fn lists_of(file: &PackFile) -> impl Iterator<Item = &(At<String>, WordList)> {
    file.written.words.iter().flat_map(|it| &it.0)
}

fn settings_of(file: &PackFile) -> impl Iterator<Item = &(At<String>, At<f64>)> {
    file.written.settings.iter().flat_map(|it| &it.0)
}

fn in_settings(source: &Source, file: &PackFile) -> Vec<(Mistake, String)> {
    let slip = |(name, value): &(At<String>, At<f64>)| {
        let (line, name, value) = (name.place.line, name.as_str(), value.value);
        let mut settings = builtin(source).flat_map(settings_of);
        let usual = settings.find(|it| it.0.as_str() == name)?.1.value;
        let problem = if value < 0.0 && usual >= 0.0 {
            "is negative"
        } else if usual > 0.0 && usual < 1.0 && value > LARGEST_FRACTION {
            "is a fraction, and far above 1"
        } else {
            return None;
        };
        let message = format!("setting `{name}` {problem}");
        let hint = format!("the built-in value is {usual}");
        Some((file.finding(line, name, message), hint))
    };
    settings_of(file).filter_map(slip).collect()
}

/// Each cue's line and terms.
fn cues_of(file: &PackFile) -> impl Iterator<Item = (usize, Vec<&str>)> {
    let lines =
        (file.written.cues.iter()).flat_map(|it| (it.place.line..).zip(it.trim_start().lines()));
    lines
        .filter(|(_, line)| !line.trim().starts_with('#'))
        .map(|(number, line)| (number, line.split_whitespace().skip(1).collect()))
}

fn in_cues(source: &Source, file: &PackFile) -> Vec<(Mistake, String)> {
    if file.written.cues.is_none() {
        return Vec::new();
    }
    let is_name = |term: &&str| term.len() > 2 && term.starts_with(['[', '<']);
    let terms = builtin(source).flat_map(cues_of).flat_map(|it| it.1);
    let names: HashSet<&str> = terms.filter(is_name).collect();
    let slip = |(line, terms): (usize, Vec<&str>)| {
        let unknown = terms
            .iter()
            .copied()
            .filter(is_name)
            .find(|it| !names.contains(&*fold(it)));
        let hint = match (unknown, &terms[..]) {
            (Some(name), _) => match nearest(name, names.iter().copied()) {
                Some(near) => format!("did you mean `{near}`?"),
                None => format!("no built-in cue has `{name}`"),
            },
            (None, [first, _, _]) if !first.starts_with('[') && !first.contains('.') => {
                "a cue has at most two words, and a comment takes a line of its own".to_owned()
            }
            _ => return None,
        };
        let message = "no clause can show this cue".to_owned();
        Some((
            file.finding(line, unknown.unwrap_or_default(), message),
            hint,
        ))
    };
    cues_of(file).filter_map(slip).collect()
}
