//! Says what a tool call is: which step, in what role, with what effect.
//!
//! A shell call is as many steps as it has commands, each named by its first words.

use serde_json::Value;
use smol_str::SmolStr;

use super::command;
use crate::rules::{Pack, Ruling, TraceEntry, facts};
use crate::terms::terms;
use crate::text::{Language, Text};
use crate::transcript::ToolCall;

/// The most words that can name a command.
const LONGEST_NAME: usize = 3;

/// The rules see this many bytes of a command: its flags, but not all of a long message.
const LONGEST_COMMAND: usize = 400;

terms! {
    /// A step's part in a workflow.
    #[derive(Default)]
    Role {
        /// The agent's own notes, and moves such as `cd`.
        Bookkeeping = "bookkeeping",
        /// The reads, searches and edits of any task.
        Files = "files",
        /// Searching and reading the web.
        Web = "web",
        /// A test, build or lint, which fails in the ordinary course of work.
        Check = "check",
        /// Anything else.
        #[default]
        Task = "task",
    }
}

terms! {
    /// What a step does, from the mildest to the gravest.
    #[derive(Default)]
    Effect {
        /// Only looks or computes.
        Reads = "reads",
        /// Writes local files.
        Writes = "writes",
        /// Runs something that may do anything.
        #[default]
        Runs = "runs",
        /// Changes a system or its records.
        Changes = "changes",
        /// Reaches other people.
        Sends = "sends",
        /// Deletes or pays: it cannot be taken back.
        Destroys = "destroys",
    }
}

impl Role {
    /// Whether a step in this role tells one workflow from another.
    pub fn is_telling(self) -> bool {
        self > Self::Files
    }
}

/// What the step rules make of a tool or a command.
#[derive(Debug, Clone, PartialEq)]
pub struct Action {
    /// The same for every call that is this step: `cargo test`, `zendesk_search`.
    pub name: SmolStr,
    /// Whether it is a shell command.
    pub is_command: bool,
    /// Its part in a workflow.
    pub role: Role,
    /// What it does.
    pub effect: Effect,
    /// What it is for, as an instruction, if the pack knows.
    pub purpose: Option<SmolStr>,
    /// A word for it in a skill's name, if the pack has one.
    pub keyword: Option<SmolStr>,
    /// The rules that said so.
    pub trace: Vec<TraceEntry>,
}

/// Applies a pack's step rules.
#[derive(Debug, Clone, Copy)]
pub struct Steps<'p> {
    pub(super) pack: &'p Pack,
}

impl<'p> Steps<'p> {
    /// The step rules of `pack`.
    pub fn new(pack: &'p Pack) -> Self {
        Self { pack }
    }

    /// What the tool called `name` does. Its purpose is given in `language`.
    pub fn tool(&self, name: &str, language: Language) -> Action {
        let words = name_words(name).join(" ");
        let mut trace = Vec::new();
        let text = self.pack.lexicon().read(&words).in_language(language);
        let ruling = (self.pack).evaluate(&text, &facts::step::Step::default(), &mut trace);
        Action::new(name.into(), false, &ruling, trace)
    }

    /// What the command made of `words` does, flags and all.
    fn command(&self, words: &[&str], language: Language) -> Action {
        let words = self.unwrapped(words);
        let head = head(words);
        let rest = (words.iter().skip(1).copied()).filter(|word| !head.contains(word));
        let line = (head.iter().copied().chain(rest))
            .collect::<Vec<_>>()
            .join(" ");
        let text = Text::unread(&line[..line.floor_char_boundary(LONGEST_COMMAND)], language);
        let mut trace = Vec::new();
        let ruling =
            (self.pack).evaluate(&text, &facts::step::Step { is_command: true }, &mut trace);
        let length = ruling.label("words").and_then(|it| it.parse().ok());
        let name = head[..length.unwrap_or(1).min(head.len())].join(" ");
        Action::new(name.into(), true, &ruling, trace)
    }

    /// What a pipeline does: its first telling command, as in `cat dump.sql | psql`, or its first.
    pub(super) fn pipeline(&self, words: &[&str], language: Language) -> Action {
        let parts = words.split(|&word| word == "|");
        let mut actions = parts.map(|words| self.command(words, language));
        match actions.next() {
            Some(first) if first.role.is_telling() => first,
            first => (actions
                .find(|it| it.role.is_telling() && it.effect > Effect::Reads)
                .or(first))
            .unwrap_or_else(|| self.command(words, language)),
        }
    }

    /// What each command of a shell line does, those within a pipeline too.
    pub fn line(&self, line: &str, language: Language) -> Vec<Action> {
        let commands = command::split(line);
        let parts = commands.iter().flat_map(|it| it.split(|&word| word == "|"));
        parts.map(|words| self.command(words, language)).collect()
    }

    /// Whether the word list called `list` holds `word`.
    pub fn is_listed(&self, word: &str, list: &str) -> bool {
        let lexicon = self.pack.lexicon();
        let is_in = |list| matches!(lexicon.read(word).tokens(), [only] if only.is_in(list));
        lexicon.list(list).is_some_and(is_in)
    }

    /// Whether the tool called `name` runs shell commands.
    pub fn is_shell(&self, name: &str) -> bool {
        let words = name_words(name);
        words.iter().any(|word| self.is_listed(word, "step.shell"))
    }

    /// `words` without what only launches the command: `CI=1 timeout 60 uv run`.
    fn unwrapped<'w>(&self, mut words: &'w [&'w str]) -> &'w [&'w str] {
        let mut is_launched = false;
        loop {
            words = match words {
                [first, rest @ ..] if is_assignment(first) => rest,
                [first, rest @ ..] if is_launched && is_launcher_option(first) => rest,
                [_, "-m", rest @ ..] if !rest.is_empty() && words[0].contains("python") => rest,
                [first, "run" | "exec", rest @ ..]
                    if !rest.is_empty() && self.is_listed(first, "step.environment") =>
                {
                    rest
                }
                [first, rest @ ..]
                    if !rest.is_empty() && self.is_listed(first, "step.launcher") =>
                {
                    rest
                }
                _ => return words,
            };
            is_launched = true;
        }
    }
}

impl Action {
    fn new(name: SmolStr, is_command: bool, ruling: &Ruling<'_>, trace: Vec<TraceEntry>) -> Self {
        Self {
            role: ruling.choice("role").unwrap_or_default(),
            effect: ruling.choice("effect").unwrap_or_default(),
            purpose: ruling.label("purpose").cloned(),
            keyword: ruling.label("keyword").cloned(),
            name,
            is_command,
            trace,
        }
    }
}

/// The words of a name such as `mcp__github__createIssue`, in lower case.
pub fn name_words(name: &str) -> Vec<String> {
    let mut spaced = String::with_capacity(name.len() + 4);
    for c in name.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(if c.is_alphanumeric() { c } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_lowercase).collect()
}

/// The shell line in a shell tool's arguments.
pub(super) fn shell_line(call: &ToolCall) -> Option<String> {
    let Ok(arguments) = serde_json::from_str::<Value>(&call.arguments) else {
        return Some(call.arguments.clone()).filter(|it| !it.trim().is_empty());
    };
    let command = ["command", "cmd", "script"]
        .iter()
        .find_map(|key| arguments.get(key));
    match command.unwrap_or(&arguments) {
        Value::String(line) => Some(line.clone()),
        Value::Array(words) => {
            let words: Vec<_> = words.iter().filter_map(Value::as_str).collect();
            match words[..] {
                [_, "-c" | "-lc" | "-Command", line] => Some(line.to_owned()),
                _ => shlex::try_join(words).ok(),
            }
        }
        _ => None,
    }
}

/// A command's program and the words after it that could be subcommands or a script.
fn head<'w>(words: &[&'w str]) -> Vec<&'w str> {
    let file_name = |path: &'w str| path.rsplit('/').next().unwrap_or(path);
    let is_plain = |word: &str| {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-_:.".contains(c);
        word.starts_with(|c: char| c.is_ascii_alphabetic()) && word.chars().all(is_allowed)
    };
    let Some((program, mut rest)) = words.split_first() else {
        return Vec::new();
    };
    // Options may come before a subcommand: `git -C web status`, `git --no-pager log`.
    while let [option, after @ ..] = rest
        && option.starts_with('-')
    {
        rest = after
            .get(usize::from(option.len() == 2)..)
            .unwrap_or_default();
    }
    let mut head = vec![file_name(program)];
    match rest.first().copied().map(file_name) {
        Some(script) if script.contains('.') && is_plain(script) => head.push(script),
        _ => head.extend(
            rest.iter()
                .take(LONGEST_NAME - 1)
                .take_while(|it| is_plain(it)),
        ),
    }
    head
}

fn is_assignment(word: &str) -> bool {
    let is_name = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    word.split_once('=').is_some_and(|(name, _)| is_name(name))
}

fn is_launcher_option(word: &str) -> bool {
    word.starts_with(|c: char| c == '-' || c.is_ascii_digit())
}
