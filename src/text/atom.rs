//! Cuts folded text into its smallest pieces: words, numbers, names, characters and marks.

use super::fold::is_han;
use super::token::Kind;

/// A piece of folded text.
#[derive(Debug, Clone, Copy)]
pub(super) struct Atom {
    pub start: usize,
    pub end: usize,
    pub kind: Kind,
}

/// Calls `emit` for each atom of `text`.
///
/// `order-service` is one name, so that it holds no verb. `comes_apart` says which
/// such compounds are really several words, like `mon-fri`.
pub(super) fn split(text: &str, comes_apart: impl Fn(&str) -> bool, mut emit: impl FnMut(Atom)) {
    let mut start = 0;
    let mut apart_until = 0;
    while let Some(c) = text[start..].chars().next() {
        let rest = &text[start..];
        let (length, kind) = if c == '\n' {
            (1, Kind::Mark)
        } else if c.is_whitespace() {
            start += c.len_utf8();
            continue;
        } else if is_han(c) {
            (c.len_utf8(), Kind::Han)
        } else if c.is_ascii_digit() {
            (number_length(rest), Kind::Number)
        } else if is_letter(c) {
            // The "am" of "9am5pm" or the "h" of "9h30" is a unit, not the start of a name.
            let is_unit = text[..start].ends_with(|c: char| c.is_ascii_digit());
            let word = word_length(rest, !is_unit);
            let compound = if is_unit || start < apart_until {
                word
            } else {
                compound_length(rest, word)
            };
            if compound > word && !comes_apart(&rest[..compound]) {
                (compound, Kind::Name)
            } else {
                apart_until = apart_until.max(start + compound);
                let has_digit = rest[..word].bytes().any(|byte| byte.is_ascii_digit());
                (word, if has_digit { Kind::Name } else { Kind::Word })
            }
        } else if let Some(length) = sigil_name_length(&text[..start], rest) {
            (length, Kind::Name)
        } else {
            (c.len_utf8(), Kind::Mark)
        };
        let end = start + length;
        emit(Atom { start, end, kind });
        start = end;
    }
}

fn is_letter(c: char) -> bool {
    c.is_ascii_alphabetic()
        || (!c.is_ascii()
            && !is_han(c)
            && (c.is_alphabetic() || ('\u{300}'..'\u{370}').contains(&c)))
}

/// Digits, with a decimal point or thousands separators.
fn number_length(text: &str) -> usize {
    let digits = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(text);
    loop {
        let more = text.get(end + 1..).map_or(0, digits);
        match text.as_bytes().get(end) {
            Some(b'.') if more > 0 => end += 1 + more,
            Some(b',') if more == 3 => end += 1 + more,
            _ => return end,
        }
    }
}

fn word_length(text: &str, with_digits: bool) -> usize {
    let continues = |at: usize, c: char| {
        is_letter(c)
            || (with_digits && c.is_ascii_digit())
            || (c == '\'' && text[at + 1..].starts_with(is_letter))
    };
    let plain = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let mut rest = text[plain..].char_indices().map(|(at, c)| (plain + at, c));
    (rest.find(|&(at, c)| !continues(at, c))).map_or(text.len(), |(at, _)| at)
}

/// The length of a URL, path or joined name whose first `end` bytes are known.
fn compound_length(text: &str, mut end: usize) -> usize {
    if text[end..].starts_with("://") {
        let outside = |c: char| !c.is_ascii_graphic() || "\"<>()[]`,;".contains(c);
        let url = &text[..text.find(outside).unwrap_or(text.len())];
        return url.trim_end_matches(['.', '!', '?', ':']).len().max(end);
    }
    loop {
        let joiners = text[end..]
            .bytes()
            .take_while(|byte| matches!(byte, b'-' | b'_' | b'.' | b'/' | b'@'));
        let next = end + joiners.count();
        if next == end {
            return end;
        }
        let is_pause = text[end..next].starts_with("..") || text[end..next].starts_with("--");
        let word = word_length(&text[next..], true);
        if word == 0 || is_pause {
            return end;
        }
        end = next + word;
    }
}

/// The length of a name such as `#ops`, `@sam`, `/tmp` or `./run.sh` at the start of `rest`.
fn sigil_name_length(before: &str, rest: &str) -> Option<usize> {
    let sigil = ["#", "@", "/", "~/", "./", "../", "$", "--"]
        .into_iter()
        .find(|sigil| rest.starts_with(sigil))?;
    let stands_free = !before.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '*');
    let name = rest[sigil.len()..].trim_start_matches('.');
    let word_end = rest.len() - name.len() + word_length(name, true);
    (stands_free && name.starts_with(is_letter)).then(|| compound_length(rest, word_end))
}
