//! OpenClaw.NET: a session is one JSON object, in a file or a row. Its history is cut and
//! rewritten as it grows, so a turn is known by its time.

use smol_str::format_smolstr;

use super::turns;
use crate::transcript::call::content_text;
use crate::transcript::collector::{Collector, Session};
use crate::transcript::database::{Database, text};
use crate::transcript::json::fields;
use crate::transcript::problem::Fault;
use crate::transcript::{Flag, Item, Key, RuntimeEvent, Stamp};

fields! {
    struct Conversation: Loose {
        id: "id",
        channel: "channelId",
        sender: "senderId",
        history: "history",
    }
}

fields! {
    struct Entry: Loose {
        role: "role",
        content: "content",
        timestamp: "timestamp",
        calls: "toolCalls",
    }
}

fields! {
    struct Event: Loose {
        id: "id",
        timestamp: "timestampUtc",
        component: "component",
        action: "action",
        severity: "severity",
        summary: "summary",
        session: "sessionId",
    }
}

pub fn read_session(record: &str, log: &mut Collector<'_>) -> Result<(), Fault> {
    let Conversation {
        id,
        channel,
        sender,
        history,
    } = Conversation::parse(record)?;
    let (channel, sender) = (channel.text(), sender.text());
    // A scheduled run borrows the channel and sender that it delivers to, but not their id.
    let flag = Flag::of_session(id.word()).or_else(|| Flag::of_session(&channel));
    log.mark();
    log.begin(Session {
        id: id.id(),
        actor: Some(format_smolstr!("{channel}:{sender}")),
        flag: flag.or((sender == "system").then_some(Flag::Injected)),
        ..Session::default()
    });
    for entry in history.items().map(Entry::of) {
        if entry.role.word().eq_ignore_ascii_case("user") {
            let turn = log.turn(None, entry.timestamp.stamp(), content_text(entry.content));
            log.open(turn);
        }
        for call in turns::calls(entry.calls, log) {
            log.call("", call);
        }
    }
    Ok(())
}

pub fn read_database(database: &Database, log: &mut Collector<'_>) -> Result<i64, Fault> {
    let (changed, watermark) = database.changed("sessions", "id", "updated_at")?;
    let mut query = database
        .connection
        .prepare("SELECT json FROM sessions WHERE id = ?1")?;
    for id in changed {
        let read = |row: &rusqlite::Row<'_>| Ok(text(row, 0).and_then(|it| read_session(it, log)));
        if let Err(fault) = query.query_row([id.as_str()], read)? {
            log.problem_in(format_args!("session {id}"), fault);
        }
    }
    Ok(watermark)
}

pub fn read_event(record: &str, log: &mut Collector<'_>) -> Result<(), Fault> {
    let event = Event::parse(record)?;
    log.mark();
    log.emit(Item::Event(RuntimeEvent {
        key: Key::default().with(record),
        id: event.id.id().unwrap_or_default(),
        at: event.timestamp.stamp().map(Stamp::as_utc),
        component: event.component.id().unwrap_or_default(),
        action: event
            .action
            .id()
            .ok_or("not a runtime event: it has no `action`")?,
        severity: event.severity.word().to_ascii_lowercase().into(),
        summary: event.summary.text().into_owned(),
        session_id: event.session.id().unwrap_or_default(),
    }));
    Ok(())
}
