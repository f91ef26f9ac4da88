//! Keeps what a person typed, without wrappers or secrets.
//!
//! Nothing from a log is stored or shown before it has passed through here.

mod redact;
mod unwrap;

use std::borrow::Cow;

use smallvec::SmallVec;
use smol_str::{SmolStr, format_smolstr};

use super::Ask;
use crate::rules::facts::turn::Screen as Facts;
use crate::rules::{Pack, TraceEntry};
use crate::schedule::Zone;
use crate::transcript::{Key, LOCAL_ACTOR, Stamp, Turn};
pub use redact::MASK;
use unwrap::Part;

/// The most bytes kept of what a person typed. More than this was pasted.
const LONGEST_ASK: usize = 64 << 10;

/// The most bytes kept of machine text, which is only ever shown.
const LONGEST_MACHINE_TEXT: usize = 500;

/// Applies a pack's `screen` and `redact` rules. Threads can share it.
#[derive(Debug, Clone, Copy)]
pub struct Screen<'p> {
    pack: &'p Pack,
}

/// Why no person typed a text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Machine {
    /// In one word, such as `scheduled`, `subagent` or `command`.
    pub reason: SmolStr,
    /// The rule that said so, unless the log's structure did.
    pub rule: Option<SmolStr>,
}

/// A bare text after screening.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ScreenedText<'t> {
    /// The text, trimmed, without wrappers or secrets.
    pub text: Cow<'t, str>,
    /// Set if it is machine text.
    pub machine: Option<Machine>,
}

/// A logged turn after screening.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Screened {
    /// The same for every copy of it. A later copy may have more calls.
    pub key: Key,
    /// The turn, redacted. It is evidence only if `machine` is `None`.
    pub ask: Ask,
    /// Set if no person typed it.
    pub machine: Option<Machine>,
}

impl<'p> Screen<'p> {
    /// A screen with the rules of `pack`. It costs nothing to make.
    pub fn new(pack: &'p Pack) -> Self {
        Self { pack }
    }

    /// Screens a text that comes with no log around it. It is borrowed if nothing changed.
    pub fn text<'t>(&self, text: &'t str, trace: &mut Vec<TraceEntry>) -> ScreenedText<'t> {
        let mut parts = self.unwrap(text, &Facts::default(), trace);
        if parts.iter().any(|part| part.machine.is_none()) {
            parts.retain(|part| part.machine.is_none());
        }
        let joined = parts.into_iter().reduce(|mut all, part| {
            all.text.to_mut().extend(["\n", &part.text]);
            all
        });
        let Part { text, machine, .. } = joined.unwrap_or_default();
        ScreenedText {
            text: self.redact_cow(text, trace),
            machine,
        }
    }

    /// Screens a logged turn. It gives several if the runtime had batched several messages;
    /// the last of them has the calls. `zone` places times that have no offset.
    pub fn turn(
        &self,
        mut turn: Turn,
        zone: &Zone,
        trace: &mut Vec<TraceEntry>,
    ) -> SmallVec<[Screened; 1]> {
        let mut calls = std::mem::take(&mut turn.calls);
        for call in &mut calls {
            self.redact_call(call, trace);
        }
        let facts = Facts {
            agent: turn.format.agent().unwrap_or_default(),
            in_group: turn.in_group,
        };
        let parts = match turn.flag {
            Some(flag) => [Part::machine(turn.text.trim().into(), flag.name(), None)].into(),
            None => self.unwrap(&turn.text, &facts, trace),
        };
        let mut screened: SmallVec<[Screened; 1]> = (parts.into_iter())
            .map(|part| self.finish(&turn, part, zone, trace))
            .collect();
        for (index, later) in screened.iter_mut().enumerate().skip(1) {
            later.key = turn.key.with(index.to_string());
            later.ask.turn_id = format_smolstr!("{}#{}", turn.turn_id, index + 1);
        }
        if let Some(last) = screened.last_mut() {
            last.ask.calls = calls;
        }
        screened
    }

    fn finish(
        &self,
        turn: &Turn,
        part: Part<'_>,
        zone: &Zone,
        trace: &mut Vec<TraceEntry>,
    ) -> Screened {
        let limit = match part.machine {
            Some(_) => LONGEST_MACHINE_TEXT,
            None => LONGEST_ASK,
        };
        // Redacting beyond the limit keeps the cut from leaving half a secret.
        let head = &part.text[..part.text.floor_char_boundary(limit * 2)];
        let text = self.redact(head, trace);
        let sender = part
            .sender
            .filter(|_| turn.actor_id == LOCAL_ACTOR || turn.in_group);
        Screened {
            key: turn.key,
            ask: Ask {
                turn_id: turn.turn_id.clone(),
                session_id: turn.session_id.clone(),
                actor_id: sender.unwrap_or_else(|| turn.actor_id.clone()),
                text: text[..text.floor_char_boundary(limit)].to_owned(),
                at: turn.at.and_then(|stamp| match stamp {
                    Stamp::Exact(instant) => Some(instant),
                    Stamp::Local(local) => zone.instant(local),
                }),
                project: turn.project.clone(),
                calls: Vec::new(),
            },
            machine: part.machine,
        }
    }

    fn redact_cow<'t>(&self, text: Cow<'t, str>, trace: &mut Vec<TraceEntry>) -> Cow<'t, str> {
        match self.redact(&text, trace) {
            Cow::Owned(masked) => masked.into(),
            Cow::Borrowed(_) => text,
        }
    }
}
