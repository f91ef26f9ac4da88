//! ChatGPT's export: each conversation is a tree, whose other branches are edits and retries.

use std::collections::{BTreeMap, HashSet};

use serde_json::value::RawValue;

use crate::transcript::call::content_text;
use crate::transcript::collector::{Collector, Session};
use crate::transcript::json::{Field, fields};
use crate::transcript::problem::Fault;
use crate::transcript::{CallStatus, Flag, Stamp, ToolCall, limits};

fields! {
    struct Conversation: Exact {
        id: "id",
        conversation: "conversation_id",
        created: "create_time",
        mapping: "mapping",
        current: "current_node",
    }
}

fields! {
    struct Node: Exact {
        parent: "parent",
        role: "message"/"author"/"role",
        created: "message"/"create_time",
        recipient: "message"/"recipient",
        kind: "message"/"content"/"content_type",
        parts: "message"/"content"/"parts",
        text: "message"/"content"/"text",
        is_hidden: "message"/"metadata"/"is_visually_hidden_from_conversation",
    }
}

type Tree<'a> = BTreeMap<&'a str, Node<'a>>;

pub fn read(record: &str, log: &mut Collector<'_>) -> Result<(), Fault> {
    let conversation = Conversation::parse(record)?;
    let nodes: BTreeMap<&str, &RawValue> = serde_json::from_str(conversation.mapping.raw())
        .map_err(|_| "not a conversation: it has no `mapping` of messages")?;
    if nodes.len() > limits::ELEMENTS {
        let cause = format!("it has more than {} messages", limits::ELEMENTS);
        return Err(Fault::Other(cause));
    }
    let tree: Tree<'_> = nodes
        .into_iter()
        .map(|(id, node)| (id, Node::of(node.into())))
        .collect();
    log.mark();
    log.begin(Session {
        id: conversation.conversation.or(conversation.id).id(),
        ..Session::default()
    });
    for (id, node) in branch(tree, conversation.current.word()) {
        match (node.role.word(), node.kind.word()) {
            ("user", "text" | "multimodal_text") => {
                let at = node.created.or(conversation.created).stamp();
                let mut turn = log.turn(Some(id.into()), at, typed(node.parts));
                turn.flag = node.is_hidden.is_true().then_some(Flag::Injected);
                log.open(turn);
            }
            ("assistant", _) if !matches!(node.recipient.word(), "" | "all") => {
                let arguments = node.text.or(node.parts.items().next().unwrap_or_default());
                log.call("", ToolCall::new(node.recipient.word(), arguments));
            }
            (_, "system_error") => log.result("", CallStatus::Failed, &node.text.text()),
            _ => {}
        }
    }
    Ok(())
}

/// Parts that are objects are images and recordings.
fn typed(parts: Field<'_>) -> String {
    let texts = parts.items().filter(|part| !part.is_object());
    texts.map(content_text).collect::<Vec<_>>().join("\n")
}

/// The nodes from the root to `current`, or to the newest leaf if that is missing.
fn branch<'a>(mut tree: Tree<'a>, current: &'a str) -> Vec<(&'a str, Node<'a>)> {
    let mut next = current;
    if !tree.contains_key(current) {
        let parents: HashSet<_> = tree.values().map(|node| node.parent.word()).collect();
        let leaves = tree.iter().filter(|(id, _)| !parents.contains(*id));
        let newest = leaves.max_by_key(|(_, node)| node.created.stamp().map(Stamp::micros));
        next = newest.map_or(current, |(id, _)| id);
    }
    // Taking nodes out ends the walk even if the parents form a loop.
    let mut branch = Vec::new();
    while let Some((id, node)) = tree.remove_entry(next) {
        next = node.parent.word();
        branch.push((id, node));
    }
    branch.reverse();
    branch
}
