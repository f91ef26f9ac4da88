//! Splits a shell line into commands and words, keeping each word as it was written.
//!
//! `shlex` cannot serve here: it drops the quotes, and knows no `&&` or here-document.

/// The words of one command. The `|` of a pipeline is a word.
pub type Words<'a> = Vec<&'a str>;

/// The commands of `line`, in order. Comments and here-documents are left out.
pub fn split(line: &str) -> Vec<Words<'_>> {
    let mut commands = vec![Words::new()];
    let mut terminator = None;
    let mut rest = line;
    while let Some(first) = rest.chars().next() {
        let (length, ends_command) = match first {
            '\n' => {
                let body = terminator.take().map(|it| document_length(rest, it));
                (body.unwrap_or(1), true)
            }
            '\\' if rest[1..].starts_with(['\n', '\r']) => {
                (rest.find('\n').map_or(2, |it| it + 1), false)
            }
            '#' => (rest.find('\n').unwrap_or(rest.len()), false),
            ';' | '(' | ')' => (1, true),
            _ if rest.starts_with("&&") || rest.starts_with("||") => (2, true),
            _ if first.is_whitespace() => (first.len_utf8(), false),
            _ => {
                terminator = document_terminator(rest).or(terminator);
                let length = word_length(rest);
                commands
                    .last_mut()
                    .into_iter()
                    .for_each(|it| it.push(&rest[..length]));
                (length, false)
            }
        };
        if ends_command {
            commands.push(Words::new());
        }
        rest = &rest[length..];
    }
    commands.retain(|words| !words.is_empty());
    commands
}

/// The word that ends the here-document which `text` opens.
fn document_terminator(text: &str) -> Option<&str> {
    let tag = text.strip_prefix("<<")?;
    let tag = tag.trim_start_matches(['-', ' ', '\'', '"']);
    let end = tag.find(|c: char| !c.is_ascii_alphanumeric() && c != '_');
    Some(&tag[..end.unwrap_or(tag.len())]).filter(|tag| !tag.is_empty())
}

/// The length of `text` up to the end of the line that holds only `terminator`.
fn document_length(text: &str, terminator: &str) -> usize {
    let mut length = 0;
    for line in text.split_inclusive('\n') {
        length += line.len();
        if line.trim() == terminator {
            break;
        }
    }
    length
}

/// At least one character: up to white space or an operator outside quotes and `$(…)`.
fn word_length(text: &str) -> usize {
    let bytes = text.as_bytes();
    let (mut at, mut quote, mut depth) = (0, None, 0_usize);
    while let Some(&byte) = bytes.get(at) {
        let is_bare = quote.is_none() && depth == 0;
        match byte {
            b'|' if at == 0 => return 1,
            b' ' | b'\t' | b'\r' | b'\n' | b';' | b'|' | b')' if is_bare => break,
            b'&' if is_bare && bytes.get(at + 1) == Some(&b'&') => break,
            _ if quote == Some(byte) => quote = None,
            _ if quote == Some(b'\'') => {}
            b'\\' => at += 1,
            b'<' if !is_bare && let Some(terminator) = document_terminator(&text[at..]) => {
                at += document_length(&text[at..], terminator) - 1;
            }
            b'\'' | b'"' if quote.is_none() => quote = Some(byte),
            b'(' if quote.is_none() => depth += 1,
            b')' if quote.is_none() => depth -= 1,
            _ => {}
        }
        at += 1;
    }
    text.ceil_char_boundary(at.max(1))
}
