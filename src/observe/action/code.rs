//! Finds the shell commands that a request spells out.

use std::ops::Range;

use crate::observe::workflow::{Effect, Steps};
use crate::text::{Kind, Text};

/// One line of shell.
#[derive(Debug, Clone)]
pub(super) struct Snippet {
    pub tokens: Range<usize>,
    /// The gravest effect of its commands.
    pub effect: Effect,
    /// Whether its looks show that it is a command, and not a name or a quotation.
    pub is_plainly_shell: bool,
}

/// The snippets between backticks, and the lines that hold nothing but shell.
pub(super) fn snippets(steps: Steps<'_>, text: &Text<'_>) -> Vec<Snippet> {
    let mut snippets = Vec::new();
    if !text.original().contains(['`', '\n']) && !text.original().contains(" -") {
        return snippets;
    }
    let tokens = text.tokens();
    let (mut start, mut is_code) = (0, false);
    for end in 0..=tokens.len() {
        let mark = tokens.get(end).map_or("\n", |token| text.word(token));
        if !matches!(mark, "`" | "\n") {
            continue;
        }
        // A bullet or a prompt may come first.
        let is_program =
            |&it: &usize| matches!(tokens[it].kind, Kind::Word | Kind::Name | Kind::Han);
        if let Some(first) = (start..end).find(is_program) {
            let line = text.quote_of(first..end);
            let is_plainly_shell = is_shell(line, is_code);
            if starts_with_program(line) && (is_code || is_plainly_shell && line.is_ascii()) {
                snippets.push(Snippet {
                    tokens: first..end,
                    effect: effect(steps, text, line),
                    is_plainly_shell,
                });
            }
        }
        (start, is_code) = (end + 1, is_code != (mark == "`"));
    }
    snippets
}

fn starts_with_program(line: &str) -> bool {
    let program = line.split(' ').next().unwrap_or_default();
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_./~".contains(c);
    program.chars().all(is_allowed)
}

/// Outside backticks, only a flag right after a program or its subcommand tells shell from prose.
fn is_shell(line: &str, is_code: bool) -> bool {
    let is_flag = |word: &str| {
        word.starts_with('-')
            && word
                .trim_start_matches('-')
                .starts_with(char::is_alphabetic)
    };
    let mut words = line.split(' ').skip(1);
    match is_code {
        true => words.any(|word| is_flag(word) || matches!(word, "|" | "&&" | ">" | ">>")),
        false => {
            let (second, third) = (words.next().unwrap_or(""), words.next().unwrap_or(""));
            is_flag(second)
                || is_flag(third) && (third.starts_with("--") || second.contains(['.', '/']))
        }
    }
}

fn effect(steps: Steps<'_>, text: &Text<'_>, line: &str) -> Effect {
    let words: Vec<_> = line.split(' ').collect();
    let redirects = words.windows(2).any(|pair| {
        matches!(pair[0], ">" | ">>")
            && pair[1].contains(['/', '.'])
            && !pair[1].starts_with("/dev/")
    });
    let commands = steps.line(line, text.language());
    let effects = commands.iter().map(|command| command.effect);
    effects
        .chain(redirects.then_some(Effect::Writes))
        .max()
        .unwrap_or(Effect::Reads)
}
