/** What format 2 adds for search and recall. It only creates tables, so that a large file migrates at once. */
export const RECALL_TABLES = ``
