//! Joins a log's prompts to their calls and results, and hands on each finished turn.

use std::fmt::Display;
use std::path::Path;

use serde::{Deserialize, Serialize};
use smol_str::{SmolStr, ToSmolStr};

use super::formats::SessionIndex;
use super::records::Position;
use super::{
    CallStatus, Flag, Format, Item, Key, LOCAL_ACTOR, Problem, Stamp, ToolCall, Turn, limits,
};

/// An id this long is a UUID or the like, and unique beyond its own log.
const GLOBAL_ID: usize = 32;

/// What a log has said about the conversation so far. Cursors keep it, so it holds no prompt.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    pub id: Option<SmolStr>,
    pub actor: Option<SmolStr>,
    pub project: Option<SmolStr>,
    pub flag: Option<Flag>,
    pub in_group: bool,
    /// How many prompts have been given their key.
    pub prompts: u64,
    /// The session that this one starts with a copy of, and when the copy was made.
    pub fork: Option<(SmolStr, i64)>,
    /// Whether prompts are also logged as events, which then are the ones to trust.
    pub has_events: bool,
}

/// A place from which a log can be read again, with no turn open.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub position: Position,
    pub session: Session,
}

pub struct Collector<'c> {
    pub format: Format,
    pub session: Session,
    /// The start of the record in hand.
    pub position: Position,
    pub bookmark: Bookmark,
    /// Where reading began.
    pub start: Position,
    /// Lines whose problems an earlier run has reported.
    pub lines_seen: u64,
    /// What the log's folder says of its sessions.
    pub index: Option<&'c SessionIndex>,
    file: &'c Path,
    /// The session's id where the log gives none.
    unnamed: SmolStr,
    open: Option<Turn>,
    call_ids: Vec<SmolStr>,
    is_answered: bool,
    asides: Vec<Turn>,
    sink: &'c mut dyn FnMut(Item),
}

impl<'c> Collector<'c> {
    /// `identity` tells this log from others of the same name.
    pub fn new(file: &'c Path, identity: Key, sink: &'c mut dyn FnMut(Item)) -> Self {
        let stem = file.file_stem().unwrap_or_default().to_string_lossy();
        Self {
            format: Format::default(),
            session: Session::default(),
            position: Position::default(),
            bookmark: Bookmark::default(),
            start: Position::default(),
            lines_seen: 0,
            index: None,
            file,
            unnamed: smol_str::format_smolstr!("{stem}-{:08x}", identity.0 as u32),
            open: None,
            call_ids: Vec::new(),
            is_answered: false,
            asides: Vec::new(),
            sink,
        }
    }

    /// Notes that a later run can start at the record in hand.
    pub fn mark(&mut self) {
        self.bookmark = Bookmark {
            position: self.position,
            session: self.session.clone(),
        };
    }

    /// Ends the open turn, and starts another conversation.
    pub fn begin(&mut self, session: Session) {
        self.close();
        self.session = session;
    }

    /// A turn of the current session, with its key. Copies are known by their id or their
    /// instant, never by text alone: repetition is what refrain looks for.
    pub fn turn(&mut self, id: Option<SmolStr>, at: Option<Stamp>, text: String) -> Turn {
        let session = &mut self.session;
        session.prompts += 1;
        let session_id = session.id.as_ref().unwrap_or(&self.unnamed).clone();
        let actor_id = (session.actor.clone()).unwrap_or(SmolStr::new_static(LOCAL_ACTOR));
        let key = Key::default().with(&text).with(&*actor_id);
        let key = match (&id, at.map(|at| at.micros().to_le_bytes())) {
            (Some(id), _) if id.len() >= GLOBAL_ID => key.with(&**id),
            (Some(id), Some(time)) => key.with(&**id).with(time),
            (Some(id), None) => key.with(&**id).with(&*session_id),
            (None, Some(time)) => key.with(session.id.as_deref().unwrap_or("")).with(time),
            (None, None) => key.with(&*session_id).with(session.prompts.to_le_bytes()),
        };
        Turn {
            key,
            format: self.format,
            session_id,
            turn_id: id.unwrap_or_else(|| key.to_smolstr()),
            actor_id,
            in_group: session.in_group,
            flag: session.flag,
            text,
            at,
            project: session.project.clone(),
            calls: Vec::new(),
        }
    }

    /// Ends the open turn. The calls that follow belong to this one.
    pub fn open(&mut self, turn: Turn) {
        self.close();
        self.open = Some(turn);
    }

    /// Whether the agent is still working on a turn.
    pub fn is_mid_turn(&self) -> bool {
        self.open.is_some() && !self.is_answered
    }

    /// Adds text that the runtime injected into a turn, such as a skill's body. The turn goes on.
    pub fn aside(&mut self, turn: Turn) {
        if self.asides.len() < limits::CALLS {
            self.asides.push(turn);
        } else {
            self.emit(Item::Turn(turn));
        }
    }

    /// Notes that the model replied in words. Until it calls something, the turn is over.
    pub fn answer(&mut self) {
        self.is_answered = true;
    }

    /// Adds a call to the open turn, unless it has one with this id.
    pub fn call(&mut self, id: &str, call: ToolCall) {
        self.is_answered = false;
        if self.open.is_none() {
            self.open = Some(self.unprompted(None));
        }
        let is_copy = self.find_call(id).is_some_and(|seen| {
            !id.is_empty() && seen.tool_name == call.tool_name && seen.arguments == call.arguments
        });
        if let Some(turn) = &mut self.open
            && !is_copy
            && turn.calls.len() < limits::CALLS
        {
            turn.calls.push(call);
            self.call_ids.push(id.into());
        }
    }

    /// A turn to hold calls that have no prompt.
    pub fn unprompted(&mut self, at: Option<Stamp>) -> Turn {
        let turn = self.turn(None, at, String::new());
        self.session.prompts -= 1;
        Turn {
            flag: Some(Flag::Unprompted),
            ..turn
        }
    }

    /// Records how a call ended. With no id, it is the latest call.
    pub fn result(&mut self, id: &str, status: CallStatus, message: &str) {
        if let Some(call) = self.find_call(id) {
            call.end(status, message);
        }
    }

    fn find_call(&mut self, id: &str) -> Option<&mut ToolCall> {
        let index = (self.call_ids.iter()).rposition(|seen| id.is_empty() || seen == id)?;
        self.open.as_mut()?.calls.get_mut(index)
    }

    /// Hands on the open turn.
    pub fn close(&mut self) {
        self.call_ids.clear();
        self.is_answered = false;
        for turn in self.open.take().into_iter().chain(self.asides.drain(..)) {
            (self.sink)(Item::Turn(turn));
        }
    }

    /// Hands on something that is complete.
    pub fn emit(&mut self, item: Item) {
        (self.sink)(item);
    }

    /// Reports a problem with the record in hand.
    pub fn problem(&mut self, cause: impl Display) {
        let line = self.position.line + 1;
        if line > self.lines_seen {
            self.emit(Item::Problem(Problem {
                line: Some(line),
                ..Problem::new(self.file, cause)
            }));
        }
    }

    /// Reports a problem that has no line, such as one with a database's row.
    pub fn problem_in(&mut self, place: impl Display, cause: impl Display) {
        let problem = Problem::new(self.file, format_args!("{place}: {cause}"));
        self.emit(Item::Problem(problem));
    }
}
