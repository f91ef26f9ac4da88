//! What rules know about a logged turn.

use super::facts;

facts! {
    /// The facts about a turn that its log does not flag as a machine's. After any change
    /// to the text the rules run again, so a marker is also found under a wrapper.
    pub struct Screen<'a> {
        /// The agent that wrote the log: `claude-code`, `codex`, `openclaw`, `openclaw-net`,
        /// `hermes` or `chatgpt`. Empty for the formats that any program may write.
        agent: &'a str,
        /// Whether several people share the conversation.
        in_group: bool,
    }
    labels {
        /// Why no person typed the turn, in one word. This wins over the other labels.
        machine: once [],
        /// Makes a turn of each part that the rule's `pattern` separates.
        split: once ["true"],
        /// Takes the sender from the first group of the rule's `pattern`, if the log names none.
        sender: once ["true"],
        /// Cuts out what the rule's `pattern` matches.
        strip: each ["true"],
        /// Puts this in place of what the rule's `pattern` matches. `$1` is its first group.
        replace: each [],
    }
}

facts! {
    /// The facts about a text that is about to be stored or shown.
    pub struct Redact {
        /// Whether a tool call holds the text, as an argument or an error.
        in_tool_call: bool,
    }
    labels {
        /// The kind of secret that the rule's `pattern` finds. If the pattern has groups,
        /// only they are masked, so a branch without one lets harmless words through.
        redact: each [],
    }
}
