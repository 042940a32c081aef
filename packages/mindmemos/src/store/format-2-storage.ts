/** What format 2 adds for the queue and for projects. A new column would make SQLite read the whole table. */
export const STORAGE_TABLES = `
  -- A turn of format 1 has no row here.
  CREATE TABLE turn_origins (
    turn_id INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
    kind TEXT NOT NULL CHECK (kind IN ('turn', 'note', 'added'))
  ) STRICT;
  CREATE TABLE projects (id TEXT PRIMARY KEY, path TEXT NOT NULL) STRICT;
`
