//! Text for a terminal: safe to print, measured in columns, and styled.
//!
//! Anything that came from a log or a file passes through [`clean`] or [`fit`],
//! so that it cannot move the cursor or recolour the screen.

use std::borrow::Cow;
use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

/// Headings and ids.
pub const BOLD: Style = Style::new().bold();
/// Sources and asides.
pub const DIM: Style = Style::new().dimmed();
/// What is ready or has passed.
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
/// What needs a look.
pub const CAUTION: Style = AnsiColor::Yellow.on_default().bold();
/// What is blocked or has failed.
pub const BAD: Style = AnsiColor::Red.on_default().bold();
/// Commands to type, and rule ids.
pub const ACCENT: Style = AnsiColor::Cyan.on_default();

/// `text` in `style`.
pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// The columns to lay out for: the terminal's within reason, or 100 in a pipe.
pub fn width() -> usize {
    let size = console::Term::stdout().size_checked();
    size.map_or(100, |(_, columns)| usize::from(columns).clamp(60, 120))
}

/// Spells out control characters and direction overrides. Newlines and tabs stay.
pub fn clean(text: &str) -> Cow<'_, str> {
    let hostile = |c: char| {
        (c.is_control() && c != '\n' && c != '\t')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if !text.contains(hostile) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::with_capacity(text.len());
    for c in text.replace("\r\n", "\n").chars() {
        if hostile(c) {
            shown.extend(c.escape_unicode());
        } else {
            shown.push(c);
        }
    }
    Cow::Owned(shown)
}

/// Clean text on one line of at most `columns`.
pub fn fit(text: &str, columns: usize) -> String {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    console::truncate_str(&clean(&line), columns, "…").into_owned()
}

/// Like [`fit`], and filled with spaces to exactly `columns`.
pub fn cell(text: &str, columns: usize) -> String {
    let text = fit(text, columns);
    let fill = " ".repeat(columns.saturating_sub(text.width()));
    text + fill.as_str()
}

/// Clean text as lines of at most `columns`. Chinese breaks between any two characters.
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in clean(text).lines() {
        let mut line = String::new();
        for piece in paragraph.split_inclusive(|c: char| c == ' ' || crate::text::is_han(c)) {
            if !line.is_empty() && line.width() + piece.trim_end().width() > columns {
                lines.push(line.trim_end().to_owned());
                line.clear();
            }
            line.push_str(piece);
        }
        lines.push(line.trim_end().to_owned());
    }
    lines
}

/// "1 turn", "2 turns".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Prints a line to standard error, if anyone is listening.
pub fn note(line: impl Display) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

/// Reports something that was skipped while the command goes on.
pub fn warning(cause: impl Display) {
    let cause = cause.to_string();
    note(format_args!(
        "{} {}",
        paint(CAUTION, "warning:"),
        clean(&cause)
    ));
}

/// Reports a failure.
pub fn error(cause: impl Display) {
    let cause = cause.to_string();
    note(format_args!("{} {}", paint(BAD, "error:"), clean(&cause)));
}
