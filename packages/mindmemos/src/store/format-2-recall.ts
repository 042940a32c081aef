/** What format 2 adds for search and recall. It reads no old row, so that a large file migrates at once. */
export const RECALL_TABLES = `
  -- The conclusions of one user in one project. 'unplaced' ones were added by a program that named no folder.
  CREATE TABLE partitions (
    id INTEGER PRIMARY KEY,
    user_id TEXT,
    project_id TEXT NOT NULL,
    unplaced INTEGER NOT NULL,
    size INTEGER NOT NULL
  ) STRICT;

  -- The passages that are recalled unasked. A slot's upper 32 bits are its partition, and the rest count up within it.
  CREATE TABLE conclusions (
    slot INTEGER PRIMARY KEY,
    passage_id INTEGER NOT NULL UNIQUE REFERENCES passages ON DELETE CASCADE,
    timestamp INTEGER NOT NULL,
    terms TEXT NOT NULL,
    marked_terms TEXT NOT NULL
  ) STRICT;
  CREATE INDEX conclusions_by_time ON conclusions (slot >> 32, timestamp);
  CREATE VIRTUAL TABLE conclusion_index USING fts5 (
    terms, marked_terms,
    content = conclusions, content_rowid = slot, tokenize = "ascii tokenchars '_'", detail = none, columnsize = 0
  );
  INSERT INTO conclusion_index (conclusion_index, rank) VALUES ('secure-delete', 1);
  CREATE TRIGGER unindex_conclusion AFTER DELETE ON conclusions BEGIN
    INSERT INTO conclusion_index (conclusion_index, rowid, terms, marked_terms)
    VALUES ('delete', old.slot, old.terms, old.marked_terms);
    UPDATE partitions SET size = size - 1 WHERE id = old.slot >> 32;
    DELETE FROM partitions WHERE id = old.slot >> 32 AND size = 0;
  END;

  -- The conclusions of format 1 turns up to this id are not indexed yet.
  CREATE TABLE index_backlog (up_to INTEGER NOT NULL) STRICT;
  INSERT INTO index_backlog SELECT id FROM turns ORDER BY id DESC LIMIT 1;

  -- The files, branch and open to-dos of a turn, as JSON. Its request and answer are its passages.
  CREATE TABLE turn_records (
    turn_id INTEGER PRIMARY KEY REFERENCES turns ON DELETE CASCADE,
    work TEXT NOT NULL
  ) STRICT;

  -- One vector for each chunk of a passage, end to end, a signed byte for each dimension.
  CREATE TABLE vectors (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    passage_id INTEGER NOT NULL REFERENCES passages ON DELETE CASCADE,
    model TEXT NOT NULL,
    data BLOB NOT NULL,
    UNIQUE (passage_id, model)
  ) STRICT;
`
