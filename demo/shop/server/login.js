import { randomUUID } from 'node:crypto';
import cookieSession from 'cookie-session';
import { Router } from 'express';
import { ToolError } from 'grounded-elements/core';

/** Gives each request a `caller`: `{ db, writer, tenant, language }`. The tenant comes from a login and nowhere else. */
export function login({ db, writer }) {
  const keys = db.prepare('SELECT key FROM cookie_keys').pluck().all();
  const tenantOf = ({ session }) =>
    db
      .prepare('SELECT tenant_id FROM logins WHERE id = ?')
      .pluck()
      .get(session.id ?? '') ?? null;
  const tenantsIn = (language) =>
    db
      .prepare('SELECT * FROM tenants')
      .all()
      .map((row) => ({ id: row.id, name: row[`name_${language}`] }));

  function identify(request, response, next) {
    const tenant = tenantOf(request);
    // A page says whose name it shows. If the login has changed behind its back, as in another tab, it gets nothing.
    const isShown = (request.get('shown-account') ?? tenant) === tenant;
    const language = request.acceptsLanguages('en', 'zh') || 'en';
    request.caller = { db, writer, tenant: isShown ? tenant : null, language };
    next();
  }

  /** This stands in for a real login: it asks for no password. A tenant of `null` signs out. */
  function signIn(request, response) {
    const tenant = request.body?.tenant;
    if (tenant !== null && !tenantsIn('en').some(({ id }) => id === tenant)) throw new ToolError('denied');
    // A copy of the old cookie is worth nothing after this.
    writer.prepare('DELETE FROM logins WHERE id = ?').run(request.session.id ?? '');
    request.session = tenant && { id: randomUUID() };
    if (tenant) writer.prepare('INSERT INTO logins VALUES (?, ?)').run(request.session.id, tenant);
    response.json({ tenant });
  }

  return Router()
    .use(cookieSession({ name: 'shop', keys, sameSite: 'strict' }), identify)
    .get('/api/login', (request, response) => {
      response.json({ tenant: tenantOf(request), tenants: tenantsIn(request.caller.language) });
    })
    .post('/api/login', signIn);
}
