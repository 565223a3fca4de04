import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import Database from 'better-sqlite3';

const sql = (name) => readFileSync(new URL(name, import.meta.url), 'utf8');

/** Opens the shop's database, and fills it if it is new. Nothing can write through `db`, not even a faulty tool. */
export function openDatabase(file) {
  const writer = new Database(file);
  writer.transaction(() => {
    writer.exec(sql('schema.sql'));
    if (writer.prepare('SELECT 1 FROM cookie_keys').get()) return;
    writer.exec(sql('seed.sql'));
    writer.prepare('INSERT INTO cookie_keys VALUES (?)').run(randomBytes(32).toString('hex'));
  })();
  return { db: new Database(file, { readonly: true }), writer };
}
