//! Words a fact for a profile that is plain text.
//!
//! Such a file has no field for the key or the person, and an agent takes all of it to be about
//! whoever it is talking to. So each entry has to say both itself.

use std::fmt::Display;

use super::Fact;
use crate::rules::Pack;
use crate::text::Language;
use crate::transcript::LOCAL_ACTOR;

/// `fact`, with its value and the one that it replaces as entries that stand alone.
pub fn spelled_out(pack: &Pack, fact: Fact) -> Fact {
    Fact {
        value: statement(pack, &fact, &fact.value),
        replaces: (fact.replaces.as_ref()).map(|earlier| statement(pack, &fact, earlier)),
        ..fact
    }
}

fn statement(pack: &Pack, Fact { key, actor, .. }: &Fact, value: &str) -> String {
    let say = |message: &str, value: &dyn Display| {
        let language = Language::of(&value.to_string());
        let slots = [("key", key as _), ("actor", actor as _), ("value", value)];
        pack.message(message, language, &slots)
    };
    let for_key = format!("fact.key.{key}");
    let said = match pack.has_message(&for_key) {
        true => say(&for_key, &value),
        // A key under a topic was made from the value, which is a whole sentence.
        false if key.contains('.') => value.into(),
        false => say("fact.keyed", &value),
    };
    match actor.as_str() {
        "" | LOCAL_ACTOR => one_line(&said),
        _ => one_line(&say("fact.of-actor", &said)),
    }
}

/// On one line, a fact cannot pass for a second entry or a heading.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
