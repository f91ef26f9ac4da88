-- Where each log was left.
CREATE TABLE cursors (
    path BLOB PRIMARY KEY,
    -- Identifies the rules and settings that it was read under.
    screening TEXT NOT NULL,
    json TEXT NOT NULL
) STRICT;

CREATE TABLE actors (
    name TEXT PRIMARY KEY,
    -- Counts the parcels and reviews that have come since the actor was last learned from.
    news INTEGER NOT NULL DEFAULT 0,
    -- What else that depended on: the rules, the settings, and the jobs and skills in the hosts.
    basis TEXT NOT NULL DEFAULT '',
    -- When the passing of time alone would change something, in seconds.
    due INTEGER,
    last_parcel INTEGER NOT NULL DEFAULT 0,
    turns INTEGER NOT NULL DEFAULT 0,
    -- The request that came nearest to being a habit, if nothing was proposed.
    closest TEXT
) STRICT;

-- One person's typed turns, screened and redacted, a line of JSON each. They are only ever
-- read all together, and a row for each would cost more than learning from them does.
CREATE TABLE parcels (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    actor TEXT NOT NULL REFERENCES actors ON DELETE CASCADE,
    screening TEXT NOT NULL,
    -- The time of its newest turn, in seconds. Turns without times have parcels of their own.
    newest INTEGER,
    stored INTEGER NOT NULL,
    has_calls INTEGER NOT NULL,
    has_failures INTEGER NOT NULL,
    lines TEXT NOT NULL
) STRICT;

CREATE INDEX parcels_by_actor ON parcels (actor);
CREATE INDEX parcels_by_time ON parcels (newest, stored, has_calls, has_failures);

CREATE TRIGGER reviews_are_news AFTER INSERT ON history
WHEN new.action NOT IN ('filed', 'updated', 'retired', 'enabled') BEGIN
    UPDATE actors SET news = news + 1
    WHERE name = (SELECT actor FROM proposals WHERE id = new.proposal);
END;

-- What runtimes reported, redacted.
CREATE TABLE events (
    key INTEGER PRIMARY KEY,
    at INTEGER,
    stored INTEGER NOT NULL,
    session TEXT NOT NULL,
    json TEXT NOT NULL
) STRICT;

CREATE INDEX events_by_time ON events (at, stored);

-- What the work that belongs to no one actor last depended on.
CREATE TABLE bases (
    work TEXT PRIMARY KEY,
    basis TEXT NOT NULL
) STRICT;

-- The proposals that learning made, and so may take back.
CREATE TABLE learned (
    proposal TEXT PRIMARY KEY REFERENCES proposals (id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Hashes of the actors, sessions and turns that are not to be read again.
CREATE TABLE forgotten (
    subject INTEGER NOT NULL,
    mark INTEGER NOT NULL,
    PRIMARY KEY (subject, mark)
) STRICT, WITHOUT ROWID;
