import { RECALL_TABLES } from './format-2-recall.ts'
import { STORAGE_TABLES } from './format-2-storage.ts'

/** Entry N takes the file from format N to N + 1. A released entry never changes. */
export const MIGRATIONS = [
  `
  CREATE TABLE turns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    state TEXT NOT NULL CHECK (state IN ('queued', 'parked', 'kept')),
    queued_at INTEGER NOT NULL,
    session_id TEXT NOT NULL,
    session_label TEXT NOT NULL,
    turn_number INTEGER,
    user_id TEXT,
    app_id TEXT NOT NULL,
    project_id TEXT NOT NULL,
    per_project INTEGER NOT NULL,
    strikes INTEGER NOT NULL DEFAULT 0,
    error TEXT
  ) STRICT;
  CREATE INDEX turns_by_state ON turns (state);

  -- The passages of one position, in id order, join into a message.
  CREATE TABLE passages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    turn_id INTEGER NOT NULL REFERENCES turns ON DELETE CASCADE,
    position INTEGER NOT NULL,
    seq INTEGER,
    role TEXT NOT NULL,
    timestamp INTEGER NOT NULL,
    tool_work INTEGER NOT NULL,
    terms TEXT NOT NULL,
    tags TEXT NOT NULL,
    text TEXT NOT NULL
  ) STRICT;
  CREATE INDEX passages_by_turn ON passages (turn_id, position);

  -- Terms arrive split and stemmed. Tags name the user and the project.
  CREATE VIRTUAL TABLE passage_index USING fts5 (
    terms, tags, content = passages, content_rowid = id, tokenize = "ascii tokenchars '_'", detail = none, columnsize = 0
  );
  INSERT INTO passage_index (passage_index, rank) VALUES ('secure-delete', 1);
  CREATE TRIGGER unindex_passage AFTER DELETE ON passages BEGIN
    INSERT INTO passage_index (passage_index, rowid, terms, tags) VALUES ('delete', old.id, old.terms, old.tags);
  END;

  CREATE TABLE sessions (id TEXT NOT NULL UNIQUE, paused INTEGER NOT NULL, record TEXT NOT NULL) STRICT;
  CREATE TABLE latest (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  `,
  STORAGE_TABLES + RECALL_TABLES,
]

/** Deleted text is overwritten, and the write-ahead log does not stay large. */
export const PRAGMAS = ['secure_delete = ON', 'foreign_keys = ON', 'journal_size_limit = 4194304']
