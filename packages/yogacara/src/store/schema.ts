/** Entry N takes the store from format N to N + 1. */
export const MIGRATIONS = [
  `
  CREATE TABLE seeds (
    project TEXT NOT NULL, situation TEXT NOT NULL, cue TEXT NOT NULL,
    potency REAL NOT NULL, valence REAL NOT NULL, count INTEGER NOT NULL,
    firstAt REAL NOT NULL, lastAt REAL NOT NULL, dormantAt REAL NOT NULL,
    lesson TEXT, author TEXT,
    PRIMARY KEY (project, situation)
  ) WITHOUT ROWID;
  CREATE INDEX seeds_by_strength ON seeds (project, lesson IS NOT NULL, dormantAt);
  CREATE INDEX lessons_by_cue ON seeds (cue, project, dormantAt) WHERE lesson IS NOT NULL;

  -- Counting rows takes longer the more there are, and the bound is checked on every save.
  CREATE TABLE projects (project TEXT PRIMARY KEY, seeds INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TRIGGER seed_added AFTER INSERT ON seeds BEGIN
    INSERT INTO projects VALUES (new.project, 1) ON CONFLICT DO UPDATE SET seeds = seeds + 1;
  END;
  CREATE TRIGGER seed_removed AFTER DELETE ON seeds BEGIN
    UPDATE projects SET seeds = seeds - 1 WHERE project = old.project;
    DELETE FROM projects WHERE project = old.project AND seeds = 0;
  END;

  -- Changes whenever a cue may have gained a lesson, so that a process knows when to read the cues again.
  CREATE TABLE lesson_revision (token TEXT NOT NULL);
  INSERT INTO lesson_revision VALUES (hex(randomblob(8)));
  CREATE TRIGGER seed_came_taught AFTER INSERT ON seeds WHEN new.lesson IS NOT NULL BEGIN
    UPDATE lesson_revision SET token = hex(randomblob(8));
  END;
  CREATE TRIGGER seed_taught AFTER UPDATE OF lesson ON seeds WHEN old.lesson IS NULL AND new.lesson IS NOT NULL BEGIN
    UPDATE lesson_revision SET token = hex(randomblob(8));
  END;

  -- A save replaces the row, so the row id orders sessions by their last use whatever the clock does.
  CREATE TABLE sessions (id TEXT NOT NULL UNIQUE, project TEXT NOT NULL, mind TEXT NOT NULL);
  CREATE TABLE moments (
    session TEXT NOT NULL, step INTEGER NOT NULL, moment TEXT NOT NULL,
    PRIMARY KEY (session, step)
  ) WITHOUT ROWID;

  CREATE TABLE imports (name TEXT PRIMARY KEY) WITHOUT ROWID;
  `,
  `
  -- The failures that bring back a lesson which was recorded by itself, as a JSON list of digests.
  ALTER TABLE seeds ADD COLUMN failures TEXT;
  ALTER TABLE seeds ADD COLUMN isSetup INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE seeds ADD COLUMN isFromFormat1 INTEGER NOT NULL DEFAULT 1;
  CREATE TABLE forgotten AS SELECT *, 0.0 AS forgottenAt FROM seeds WHERE 0;

  -- Format 1 recorded no limit, so a project may keep as many seeds as it has.
  CREATE TABLE seed_limits (project TEXT PRIMARY KEY, maxSeeds INTEGER NOT NULL) WITHOUT ROWID;
  INSERT INTO seed_limits SELECT project, seeds FROM projects;

  ALTER TABLE sessions ADD COLUMN isSubagent INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX sessions_by_kind ON sessions (isSubagent);
  -- A session's copy of a lesson would outlive forgetting it. The block is written again from the seeds.
  UPDATE sessions SET mind = json_remove(mind, '$.block', '$.lessons.atHand[0].seed.lesson',
    '$.lessons.atHand[1].seed.lesson', '$.lessons.atHand[2].seed.lesson') WHERE json_valid(mind);
  `,
]
