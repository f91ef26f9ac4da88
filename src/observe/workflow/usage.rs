//! Tells the arguments of a step that stayed the same from those that varied.

use foldhash::HashMap;
use serde_json::{Map, Value};
use smol_str::SmolStr;

use super::command::{self, Words};
use super::run::Use;
use super::step::{Steps, shell_line};

/// A longer value is the work of one request, even if it was repeated.
const LONGEST_CONSTANT: usize = 200;

/// How a step is usually called.
#[derive(Debug, Clone, PartialEq)]
pub enum Usage {
    /// A shell command.
    Command {
        /// Its usual words.
        words: Vec<Word>,
        /// One line that was run.
        example: String,
    },
    /// A tool's usual arguments, each with its value if that never changed.
    Arguments(Vec<(SmolStr, Option<Value>)>),
}

/// One word of a command.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Word {
    /// It was always this.
    Constant(SmolStr),
    /// It changed.
    Variable {
        /// Its constant start, such as `--tag=`.
        prefix: SmolStr,
        /// One value that it had.
        sample: SmolStr,
    },
}

impl Usage {
    /// How `uses` of one step, oldest first, called it.
    pub(super) fn of(rules: Steps<'_>, uses: &[&Use<'_>]) -> Self {
        let usual = rules.pack.setting("workflow.usual");
        let lines: Vec<_> = (uses.iter())
            .filter_map(|it| {
                it.command
                    .and_then(|index| Some((shell_line(it.call)?, index)))
            })
            .collect();
        if lines.is_empty() {
            let objects = uses
                .iter()
                .filter_map(|it| serde_json::from_str(&it.call.arguments).ok());
            return arguments(rules, &objects.collect::<Vec<_>>(), usual);
        }
        let commands = lines
            .iter()
            .filter_map(|(line, index)| command::split(line).into_iter().nth(*index));
        template(&commands.collect::<Vec<_>>(), usual)
    }
}

fn arguments(rules: Steps<'_>, calls: &[Map<String, Value>], usual: f64) -> Usage {
    let mut values: HashMap<&str, Vec<&Value>> = HashMap::default();
    let mut names = Vec::new();
    for (name, value) in calls.iter().flatten() {
        let seen = values.entry(name).or_default();
        names.extend(seen.is_empty().then_some(name.as_str()));
        seen.push(value);
    }
    names.retain(|name| values[name].len() as f64 >= calls.len() as f64 * usual);
    names.retain(|name| !rules.is_listed(name, "step.incidental"));
    let argument = |name: &str| {
        let first = values[name][0];
        let is_constant =
            values[name].iter().all(|it| *it == first) && can_keep(&first.to_string());
        (name.into(), is_constant.then(|| first.clone()))
    };
    Usage::Arguments(names.into_iter().map(argument).collect())
}

/// A command of middling length, without the options that few runs gave.
fn template(commands: &[Words<'_>], usual: f64) -> Usage {
    let mut counts: HashMap<&str, usize> = HashMap::default();
    for words in commands {
        let mut distinct: Vec<_> = words
            .iter()
            .flat_map(|&word| [word, option_start(word)])
            .collect();
        distinct.sort_unstable();
        distinct.dedup();
        distinct
            .into_iter()
            .for_each(|it| *counts.entry(it).or_default() += 1);
    }
    let is_usual = |word| counts[word] as f64 >= commands.len() as f64 * usual;
    let mut by_length: Vec<_> = commands.iter().collect();
    by_length.sort_by_key(|words| words.len());
    let model = by_length
        .get(by_length.len().saturating_sub(1) / 2)
        .map_or(&[][..], |it| it);

    let mut words = Vec::new();
    let mut follows_dropped = false;
    for &word in model {
        let (is_option, prefix) = (word.starts_with('-'), option_start(word));
        if word == "|" && !is_usual(word) {
            break;
        } else if (counts[word] == commands.len() || (is_option || word == "|") && is_usual(word))
            && can_keep(word)
        {
            words.push(Word::Constant(word.into()));
        } else if !prefix.is_empty() && is_usual(prefix) || !is_option && !follows_dropped {
            let sample = word[prefix.len()..].into();
            words.push(Word::Variable {
                prefix: prefix.into(),
                sample,
            });
        }
        follows_dropped = is_option && !is_usual(word) && prefix.is_empty();
    }
    Usage::Command {
        words,
        example: model.join(" "),
    }
}

/// The `--tag=` of `--tag=v2`, or the `ENV=` of `ENV=prod`. Empty for any other word.
fn option_start(word: &str) -> &str {
    let is_name = |name: &str| {
        name.chars()
            .all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
    };
    let name = word.split_once('=').filter(|(name, _)| is_name(name));
    name.map_or("", |(name, _)| &word[..=name.len()])
}

fn can_keep(value: &str) -> bool {
    value.len() <= LONGEST_CONSTANT && !value.contains('\n')
}
