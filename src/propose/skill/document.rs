//! Reads and writes the text of a `SKILL.md`.

use std::collections::BTreeMap;

use serde::Deserialize;

const FENCE: &str = "---";

/// The longest name that the Agent Skills specification allows.
pub const LONGEST_NAME: usize = 64;

/// The keys that the specification allows.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct FrontMatter {
    pub name: String,
    pub description: String,
    pub compatibility: String,
    #[serde(rename = "license")]
    _license: String,
    #[serde(rename = "metadata")]
    _metadata: BTreeMap<String, String>,
    #[serde(rename = "allowed-tools")]
    _allowed_tools: String,
}

/// A `SKILL.md`, cut at the end of its front matter.
#[derive(Debug, Clone, Copy)]
pub struct Document<'a> {
    yaml: Option<&'a str>,
    pub body: &'a str,
}

impl<'a> Document<'a> {
    pub fn new(content: &'a str) -> Self {
        // The reference validator, too, cuts at the next fence wherever it stands.
        let opened = content.trim_start_matches('\u{feff}').strip_prefix(FENCE);
        let parts = opened.and_then(|rest| rest.split_once(FENCE));
        Self {
            yaml: parts.map(|(yaml, _)| yaml),
            body: parts.map_or(content, |(_, body)| body),
        }
    }

    /// The front matter, or what is wrong with it.
    pub fn front_matter(&self) -> Result<FrontMatter, String> {
        let yaml = self.yaml.filter(|yaml| yaml.ends_with('\n'));
        let yaml =
            yaml.ok_or("it must stand between two lines of `---`, and hold no other `---`")?;
        serde_yaml::from_str(yaml).map_err(|error| error.to_string())
    }

    /// The description, whatever else the front matter holds.
    pub fn description(&self) -> Option<String> {
        let yaml = self.yaml?;
        let Ok(fields) = serde_yaml::from_str::<serde_yaml::Value>(yaml) else {
            // Agents load front matter that is not quite YAML, such as a description with a colon.
            let line = yaml.lines().find_map(|it| it.strip_prefix("description:"));
            return line.map(|it| it.trim().to_owned());
        };
        Some(fields.get("description")?.as_str()?.to_owned())
    }

    /// Whether a loader that reads line by line gets the whole description.
    pub fn description_is_one_line(&self) -> bool {
        let lines = self.yaml.unwrap_or_default().lines();
        let mut lines = lines.skip_while(|line| !line.starts_with("description:"));
        lines.nth(1).is_none_or(|next| !next.starts_with(' '))
    }

    /// What the body sets as code, in spans and in blocks.
    pub fn code(&self) -> Vec<&'a str> {
        let mut code = Vec::new();
        let mut rest = self.body;
        while let Some(start) = rest.find('`') {
            let inner = rest[start..].trim_start_matches('`');
            let fence = &rest[start..rest.len() - inner.len()];
            let (span, after) = inner.split_once(fence).unwrap_or((inner, ""));
            let is_block = fence.len() >= 3 && span.contains('\n');
            let block = span.split_once('\n').filter(|_| is_block);
            code.push(block.map_or(span, |(_language, lines)| lines).trim());
            rest = after;
        }
        code
    }
}

pub fn is_valid_name(name: &str) -> bool {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    let is_word = |word: &str| !word.is_empty() && word.chars().all(is_allowed);
    name.len() <= LONGEST_NAME && name.split('-').all(is_word)
}

/// A line of front matter that every loader reads as `value`, whatever that holds.
fn field(key: &str, value: &str) -> String {
    if is_valid_name(value) && value.contains('-') && value.starts_with(char::is_alphabetic) {
        return format!("{key}: {value}\n");
    }
    let words = value.split(|c: char| c.is_whitespace() || c.is_control());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let value = words.join(" ").replace(FENCE, "\u{2014}");
    format!("{key}: {}\n", serde_json::Value::String(value))
}

/// `content` with one field of its front matter set.
pub fn with_field(content: &str, key: &str, value: &str) -> String {
    let document = Document::new(content);
    let Some(yaml) = document.yaml else {
        return format!("{FENCE}\n{}{FENCE}\n\n{content}", field(key, value));
    };
    let mut lines: Vec<_> = yaml.split_inclusive('\n').collect();
    let sets_key = |line: &&str| line.split_once(':').is_some_and(|(it, _)| it == key);
    let start = lines.iter().position(sets_key).unwrap_or(lines.len());
    let continued = lines.iter().skip(start + 1);
    let end = start + 1 + continued.take_while(|line| line.starts_with(' ')).count();
    let line = field(key, value);
    lines.splice(start..end.min(lines.len()), [line.as_str()]);
    format!("{FENCE}{}{FENCE}{}", lines.concat(), document.body)
}

/// The front matter of a new skill.
pub fn front_matter(name: &str, description: &str) -> String {
    let (name, description) = (field("name", name), field("description", description));
    format!("{FENCE}\n{name}{description}metadata:\n  generator: refrain\n{FENCE}\n")
}

/// `code` on one line, between more backticks than it holds in a row.
pub fn code_span(code: &str) -> String {
    let longest = code.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let (fence, pad) = ("`".repeat(longest + 1), if longest > 0 { " " } else { "" });
    format!(
        "{fence}{pad}{}{pad}{fence}",
        code.replace(char::is_control, " ")
    )
}
