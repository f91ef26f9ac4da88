//! Undoes English endings, so that a word list need only hold the plain word.

/// How a word differs from its entry in a list.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Form {
    /// As listed.
    #[default]
    Plain,
    /// A plural, or a verb in the third person.
    S,
    /// A past tense or participle.
    Ed,
    /// A gerund or present participle.
    Ing,
    /// With an apostrophe and an s.
    Possessive,
}

const SHORTEST_STEM: usize = 3;
const LONGEST_WORD: usize = 30;

/// The first plain form of `word` that `known` accepts.
pub(super) fn plain_form<T>(word: &str, known: impl Fn(&str) -> Option<T>) -> Option<(T, Form)> {
    if word.len() > LONGEST_WORD {
        return None;
    }
    let with = |stem: &str, last: u8| {
        let mut buffer = [0; LONGEST_WORD + 1];
        buffer[..stem.len()].copy_from_slice(stem.as_bytes());
        buffer[stem.len()] = last;
        known(str::from_utf8(&buffer[..=stem.len()]).ok()?)
    };
    let bare = |stem: &str| known(Some(stem).filter(|stem| stem.len() >= SHORTEST_STEM)?);
    let verb = |stem: &str| match stem.as_bytes() {
        [] | [_] => None,
        [.., a, b] if a == b && a.is_ascii() => {
            bare(stem).or_else(|| bare(&stem[..stem.len() - 1]))
        }
        _ => with(stem, b'e').or_else(|| bare(stem)),
    };

    let (found, form) = if let Some(stem) = word.strip_suffix("'s") {
        (known(stem), Form::Possessive)
    } else if let Some(stem) = word.strip_suffix('s') {
        let hissing = |stem: &&str| stem.ends_with(['s', 'x', 'z', 'h', 'o']);
        let found = known(Some(stem).filter(|stem| stem.len() > 1 && !stem.ends_with('s'))?)
            .or_else(|| with(stem.strip_suffix("ie")?, b'y'))
            .or_else(|| bare(stem.strip_suffix('e').filter(hissing)?));
        (found, Form::S)
    } else if let Some(stem) = word.strip_suffix("ed") {
        let found = verb(stem).or_else(|| with(stem.strip_suffix('i')?, b'y'));
        (found, Form::Ed)
    } else {
        (verb(word.strip_suffix("ing")?), Form::Ing)
    };
    Some((found?, form))
}
