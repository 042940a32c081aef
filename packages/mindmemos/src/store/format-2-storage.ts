/** What format 2 adds for the queue and for projects. A new column would make SQLite read the whole table. */
export const STORAGE_TABLES = `
  -- A turn of format 1 has no row here until a send starts. The middle four columns are its Destination.
  CREATE TABLE turn_origins (
    turn_id INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
    kind TEXT CHECK (kind IN ('turn', 'note', 'added')),
    cli TEXT,
    cli_path TEXT,
    settings TEXT,
    profile TEXT,
    may_have_left INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  -- Turns that were delivered, forgotten or dropped, without their text, so that an import does not bring them back.
  CREATE TABLE past_turns (
    session_id TEXT NOT NULL,
    turn_number INTEGER,
    started_at INTEGER,
    user_id TEXT,
    delivered INTEGER NOT NULL
  ) STRICT;

  -- The project that each id belongs to. A move changes the path, so no turn is rewritten.
  CREATE TABLE projects (id TEXT PRIMARY KEY, path TEXT NOT NULL) STRICT;
  CREATE INDEX projects_by_path ON projects (path);

  INSERT INTO latest SELECT 'lastFormat1Turn', CAST(seq AS TEXT) FROM sqlite_sequence WHERE name = 'turns';
`
