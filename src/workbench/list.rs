//! What a pack holds, and where each part is written.

use schemars::JsonSchema;
use serde::Serialize;
use smol_str::SmolStr;

use crate::rules::{Origin, Pack, Rule, Stage};

/// A pack's rules, settings and word lists.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct Listing {
    /// The active rules in the order in which they run, then the disabled ones.
    pub rules: Vec<ListedRule>,
    /// The weights and thresholds, by name.
    pub settings: Vec<ListedSetting>,
    /// Each place where words are added to a list.
    pub words: Vec<ListedWords>,
}

/// Where something is written.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Cited {
    /// `file:line` within its pack.
    pub source: String,
    /// Whether that pack is an overlay on the built-in one.
    pub overlay: bool,
}

/// A rule.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct ListedRule {
    /// Its id.
    pub id: SmolStr,
    /// Where it runs.
    pub stage: Stage,
    /// Why it exists.
    pub description: String,
    /// What it does, in short.
    pub effect: SmolStr,
    /// Where it is written.
    #[serde(flatten)]
    pub at: Cited,
    /// Where the built-in rule is that it replaces.
    pub replaces: Option<String>,
    /// Whether `disable` switches it off.
    pub disabled: bool,
    /// How many examples it has.
    pub examples: usize,
}

/// A weight or threshold.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct ListedSetting {
    /// Its name.
    pub name: SmolStr,
    /// Its value.
    pub value: f64,
    /// Where it is set.
    #[serde(flatten)]
    pub at: Cited,
}

/// Words that one place adds to a list.
#[derive(Debug, Clone, Serialize, JsonSchema)]
pub struct ListedWords {
    /// The list's name.
    pub name: SmolStr,
    /// How many English words and phrases.
    pub english: usize,
    /// How many Chinese ones.
    pub chinese: usize,
    /// Where.
    #[serde(flatten)]
    pub at: Cited,
}

impl From<&Origin> for Cited {
    fn from(origin: &Origin) -> Self {
        Self {
            source: origin.to_string(),
            overlay: origin.overlay,
        }
    }
}

/// Everything that `pack` holds.
pub fn list(pack: &Pack) -> Listing {
    let rule = |rule: &Rule, disabled| ListedRule {
        id: rule.id.clone(),
        stage: rule.stage,
        description: rule.description.clone(),
        effect: rule.effect().into(),
        at: (&rule.origin).into(),
        replaces: rule.replaces.as_ref().map(Origin::to_string),
        disabled,
        examples: rule.examples.len(),
    };
    let disabled = pack.disabled_rules().iter().map(|it| rule(it, true));
    let settings = pack.settings().into_iter().map(|it| ListedSetting {
        name: it.name.clone(),
        value: it.value,
        at: (&it.origin).into(),
    });
    let words = pack.word_lists().iter().map(|it| ListedWords {
        name: pack.lexicon().name(it.id).into(),
        english: it.english,
        chinese: it.chinese,
        at: (&it.origin).into(),
    });
    Listing {
        rules: pack
            .rules()
            .map(|it| rule(it, false))
            .chain(disabled)
            .collect(),
        settings: settings.collect(),
        words: words.collect(),
    }
}

/// The YAML of the active rule or the word list called `name`, with each place that it is at.
pub fn written(pack: &Pack, name: &str) -> Vec<(String, String)> {
    let rules = pack.rules().filter(|it| it.id == name).map(|it| &it.origin);
    let lists = pack.word_lists().iter();
    let lists = lists.filter(|it| pack.lexicon().name(it.id) == name);
    let block = |origin: &Origin| {
        let file = pack.source().file(&origin.file, origin.overlay)?;
        Some((origin.to_string(), block_at(&file.text, origin.line)?))
    };
    rules
        .chain(lists.map(|it| &it.origin))
        .filter_map(block)
        .collect()
}

/// A line, and those after it that are indented further than the item which it belongs to.
fn block_at(text: &str, line: usize) -> Option<String> {
    let margin = |line: &str| line.len() - line.trim_start().len();
    let mut lines = text.lines().skip(line.checked_sub(1)?);
    let first = lines.next()?;
    let rest = lines.take_while(|it| it.trim().is_empty() || margin(it) > margin(first));
    let block: Vec<_> = std::iter::once(first).chain(rest).collect();
    Some(block.join("\n").trim_end().to_owned())
}
