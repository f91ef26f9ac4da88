-- A shelf holds the proposals that every filter treats alike, and counts them. Listing and
-- counting go through these few rows, so their cost does not grow with the queue.
CREATE TABLE shelves (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    status TEXT NOT NULL,
    risk TEXT NOT NULL,
    decision TEXT NOT NULL,
    component TEXT NOT NULL,
    hidden INTEGER NOT NULL,
    never_enabled INTEGER NOT NULL,
    size INTEGER NOT NULL DEFAULT 0,
    UNIQUE (kind, status, risk, decision, component, hidden, never_enabled)
) STRICT;

-- What proposals are found and ordered by. All of it is derived from their documents.
CREATE TABLE proposals (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    handle TEXT NOT NULL,
    actor TEXT NOT NULL,
    shelf INTEGER NOT NULL REFERENCES shelves,
    rank INTEGER NOT NULL,
    search TEXT NOT NULL
) STRICT;
CREATE INDEX proposals_by_handle ON proposals (handle);
CREATE INDEX proposals_by_actor ON proposals (actor, shelf);
CREATE INDEX proposals_by_rank ON proposals (shelf, rank DESC, id);

CREATE TRIGGER shelve AFTER INSERT ON proposals BEGIN
    UPDATE shelves SET size = size + 1 WHERE id = new.shelf;
END;
CREATE TRIGGER reshelve AFTER UPDATE OF shelf ON proposals WHEN old.shelf != new.shelf BEGIN
    UPDATE shelves SET size = size - 1 WHERE id = old.shelf;
    UPDATE shelves SET size = size + 1 WHERE id = new.shelf;
END;
CREATE TRIGGER unshelve AFTER DELETE ON proposals BEGIN
    UPDATE shelves SET size = size - 1 WHERE id = old.shelf;
END;

CREATE TABLE documents (
    number INTEGER PRIMARY KEY REFERENCES proposals ON DELETE CASCADE,
    has_foreign_parts INTEGER NOT NULL,
    json TEXT NOT NULL
) STRICT;

CREATE TABLE history (
    number INTEGER PRIMARY KEY,
    proposal TEXT NOT NULL REFERENCES proposals (id) ON DELETE CASCADE,
    at TEXT NOT NULL,
    who TEXT NOT NULL,
    action TEXT NOT NULL,
    revision INTEGER NOT NULL,
    note TEXT NOT NULL
) STRICT;
CREATE INDEX history_by_proposal ON history (proposal);

-- History goes only when its proposal is erased.
CREATE TRIGGER history_is_never_changed BEFORE UPDATE ON history BEGIN
    SELECT RAISE(ABORT, 'history is append-only');
END;
CREATE TRIGGER history_is_never_cut BEFORE DELETE ON history
WHEN EXISTS (SELECT 1 FROM proposals WHERE id = old.proposal) BEGIN
    SELECT RAISE(ABORT, 'history is append-only');
END;

-- Reviews that have been decided, and whose files may or may not have been written yet.
CREATE TABLE journal (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    json TEXT NOT NULL
) STRICT;

-- The host's receipt for what approval wrote. It names files, so it is never imported.
CREATE TABLE installs (
    proposal TEXT PRIMARY KEY REFERENCES proposals (id) ON DELETE CASCADE,
    receipt TEXT NOT NULL,
    -- Identifies the last change made in the host that has been recorded as feedback.
    seen TEXT NOT NULL DEFAULT ''
) STRICT;
