import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import Database from 'better-sqlite3';

const sql = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

/** Opens the shop's database, and fills it if it is new. */
export function openDatabase(file) {
  const db = new Database(file);
  if (!db.prepare('SELECT 1 FROM sqlite_schema').get()) {
    db.transaction(() => {
      db.exec(sql('schema.sql')).exec(sql('seed.sql'));
      db.prepare('INSERT INTO cookie_keys VALUES (?)').run(randomBytes(32).toString('hex'));
    })();
  }
  // Nothing that a model asks for can write, even through a faulty tool.
  db.pragma('query_only = ON');
  return db;
}
