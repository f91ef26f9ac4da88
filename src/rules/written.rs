//! A rule file as written: plain data that nothing has checked yet.
//!
//! The doc comments here are the help that editors show, through the JSON Schema.

pub use super::yaml::{At, Entries, Place, TextOr, Texts};
use super::yaml::{Ignored, written};

written! {
    /// One YAML file of a pack.
    #[schemars(deny_unknown_fields)]
    pub struct File {
        /// In `pack.yaml`: `builtin` makes this pack an overlay on the built-in one.
        extends: At<String>,
        /// In `pack.yaml`: the ids of rules to switch off.
        disable: Texts,
        /// The stage of the rules in this file that give none of their own.
        stage: At<String>,
        /// Weights and thresholds, by name.
        settings: Entries<At<f64>>,
        /// Sentences that refrain writes, by name.
        messages: Entries<Wording>,
        /// Word lists, by name. A list that exists already is extended.
        words: Entries<WordList>,
        /// What words say about whether a clause acts: points and one to three terms on each line.
        /// `refrain rules fit` writes them.
        cues: At<String>,
        /// Rules, tried in order. One with the id of a built-in rule replaces it.
        rules: Vec<At<Rule>>,
        ..Ignored
    }
}

/// The line at which a file stops being YAML of the right shape, and the cause.
pub type SyntaxError = (usize, String);

impl File {
    pub fn parse(text: &str) -> Result<Self, SyntaxError> {
        // Without strict booleans the words "no" and "on" would be read as flags.
        let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
        let parsed = serde_saphyr::from_str_with_options::<Option<Self>>(text, options);
        parsed.map(Option::unwrap_or_default).map_err(|error| {
            let line = error.location().map_or(1, |at| at.line() as usize);
            let message = error.render_with_formatter(&serde_saphyr::UserMessageFormatter);
            let cause = message.split(" at line ").next().unwrap_or_default();
            (line, cause.to_owned())
        })
    }
}

/// One text for both languages, or one for each. `{name}` is a slot; `{{` and `}}` are braces.
pub type Wording = At<TextOr<Translations>>;

written! {
    /// A text in each language. Either stands in for the other when that is missing.
    #[schemars(deny_unknown_fields)]
    pub struct Translations {
        /// English.
        en: At<String>,
        /// Chinese.
        zh: At<String>,
        ..Ignored
    }
}

written! {
    /// Words and phrases. They match whole words, in any case and either Chinese script.
    #[schemars(deny_unknown_fields)]
    pub struct WordList {
        /// What belongs in the list.
        description: String,
        /// English words and phrases, separated by commas or line breaks.
        en: Texts,
        /// Chinese words, separated by spaces, commas or line breaks.
        zh: Texts,
        /// Also match English words with -s, -ed and -ing.
        inflect: bool,
        /// Also match its English words with an inner letter left out, or two letters swapped.
        typos: bool,
        /// Find its phrases without joining their words into one. Use it for cues such as
        /// "ship it", whose words must keep their own meanings.
        loose: bool,
        /// In an overlay: words to take out of the list, separated by commas.
        remove: Texts,
        ..Ignored
    }
}

written! {
    /// A condition, and what follows when it holds.
    #[schemars(deny_unknown_fields)]
    pub struct Rule {
        /// A readable, unique name, such as `block.unstable-scope`.
        id: At<String>,
        /// Why the rule exists.
        description: String,
        /// Where it runs, if not at the file's stage.
        stage: At<String>,
        /// Higher runs earlier; the default is 0. Among equals, an overlay's rules come first.
        priority: i32,
        /// When it fires. Without this it always does.
        when: At<Condition>,
        /// What it does: an outcome such as `block`, or a map.
        then: At<TextOr<Then>>,
        /// What the operator is told. Slots are facts, settings and `{matched}`.
        message: Wording,
        /// What would make the rule stop firing. A rule that blocks needs one.
        remedy: Wording,
        /// Cases that it must catch, and near misses that it must leave alone.
        examples: Examples,
        ..Ignored
    }
}

written! {
    /// Tests that must all hold. Word lists are named one or several at a time; `topic.*`
    /// names every list that starts so.
    #[schemars(deny_unknown_fields)]
    pub struct Condition {
        /// A fact's name, or `name OP value` with `=`, `!=`, `<`, `<=`, `>` or `>=`. The
        /// value is a number, a setting or a word. Several must all hold.
        fact: Texts,
        /// The action's verb is in one of these lists.
        verb: Texts,
        /// A word of these lists comes after the action's verb, in its clause.
        object: Texts,
        /// A word of these lists occurs.
        words: Texts,
        /// The first word is in one of these lists.
        starts_with: Texts,
        /// The last word is in one of these lists.
        ends_with: Texts,
        /// Every word is in one of these lists.
        only_words: Texts,
        /// The text as typed starts with one of these, in any case.
        prefix: Texts,
        /// The text as typed holds one of these, in any case.
        contains: Texts,
        /// Every one of these conditions holds.
        all: Vec<At<Condition>>,
        /// At least one of these conditions holds.
        any: Vec<At<Condition>>,
        /// This condition does not hold.
        not: Box<At<Condition>>,
        /// A regular expression matches the text in lower case and Simplified Chinese.
        matches: At<String>,
        /// A regular expression matches the text as typed.
        pattern: At<String>,
        /// A Rhai script gives `true`. Facts are variables, as are settings with `_` for `.`.
        script: At<String>,
        ..Ignored
    }
}

written! {
    /// What a rule does. Any other key is a label of its stage.
    pub struct Then {
        /// Its say in the decision: `note`, `warn`, `review`, `block` or `suppress`.
        outcome: At<String>,
        /// The dimension that `score` or `adjust` counts towards.
        dimension: At<String>,
        /// The dimension's starting score, as a number or a Rhai script. The first rule wins.
        score: At<String>,
        /// Points to add to the dimension, as a number or a Rhai script.
        adjust: At<String>,
        ..Wording
    }
}

written! {
    /// A rule's own tests.
    #[schemars(deny_unknown_fields)]
    pub struct Examples {
        /// Where the rule must fire.
        hits as "match": Vec<At<TextOr<Example>>>,
        /// Where it must not.
        misses as "no_match": Vec<At<TextOr<Example>>>,
        ..Ignored
    }
}

written! {
    /// An example that gives its facts outright, in place of a text that goes through the pipeline.
    #[schemars(deny_unknown_fields)]
    pub struct Example {
        /// The text that the rule sees.
        text: String,
        /// The facts. Those left out are false, 0 or empty.
        facts: Entries<At<String>>,
        ..Ignored
    }
}
