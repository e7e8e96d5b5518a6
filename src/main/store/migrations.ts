export const APPLICATION_ID = 0x43525052

/** Each takes the file from the version before to its own. Add to the end; never edit one that has been released. */
export const MIGRATIONS = [
  `CREATE TABLE games (
     key INTEGER PRIMARY KEY AUTOINCREMENT, started INTEGER NOT NULL, updated INTEGER NOT NULL,
     over INTEGER NOT NULL, header TEXT NOT NULL, digest TEXT NOT NULL, hash TEXT NOT NULL);
   CREATE TABLE events (
     game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, seq INTEGER NOT NULL, event TEXT NOT NULL,
     PRIMARY KEY (game, seq));
   CREATE TABLE photos (
     game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, hash TEXT NOT NULL, jpeg BLOB NOT NULL,
     PRIMARY KEY (game, hash));
   CREATE TABLE footage (
     id INTEGER PRIMARY KEY, game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, seq INTEGER NOT NULL,
     size INTEGER NOT NULL, frames BLOB NOT NULL, UNIQUE (game, seq));
   CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
   CREATE TABLE documents (name TEXT PRIMARY KEY, value TEXT NOT NULL);
   CREATE TABLE sets (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL);
   CREATE TABLE examples (
     id INTEGER PRIMARY KEY, taught_set INTEGER NOT NULL REFERENCES sets ON DELETE CASCADE, family TEXT NOT NULL,
     label TEXT NOT NULL, guided INTEGER NOT NULL, source TEXT NOT NULL, patch BLOB NOT NULL,
     UNIQUE (taught_set, source));`,
  // The tables stay. Rows may now hold codes in place of English, which version 1 would call damaged, so the number keeps
  // it out. Old rows are not rewritten, since their hashes are their games' fingerprints.
  '',
  `ALTER TABLE games ADD COLUMN id TEXT;
   ALTER TABLE games ADD COLUMN digest_check TEXT;
   ALTER TABLE games ADD COLUMN tournament TEXT;
   ALTER TABLE games ADD COLUMN void INTEGER NOT NULL DEFAULT 0;
   UPDATE games SET id = json_extract(header, '$.id') WHERE json_valid(header);
   CREATE INDEX games_by_id ON games (id);
   ALTER TABLE examples ADD COLUMN step TEXT;
   ALTER TABLE examples ADD COLUMN tentative INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE examples ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;
   CREATE TABLE tournament_entries (
     tournament TEXT NOT NULL, seq INTEGER NOT NULL, entry TEXT NOT NULL, hash TEXT NOT NULL,
     PRIMARY KEY (tournament, seq));`
]
export const FORMAT_VERSION = MIGRATIONS.length
