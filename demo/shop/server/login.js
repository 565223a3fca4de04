import cookieSession from 'cookie-session';
import { Router } from 'express';
import { ToolError } from 'grounded-elements/core';

/** Gives each request a `caller`: `{ db, tenant, language }`. The tenant comes from a signed cookie and nowhere else. */
export function login(db) {
  const keys = db.prepare('SELECT key FROM cookie_keys').pluck().all();
  const tenantsIn = (language) =>
    db
      .prepare('SELECT * FROM tenants')
      .all()
      .map((row) => ({ id: row.id, name: row[`name_${language}`] }));

  return (
    Router()
      .use(cookieSession({ name: 'shop', keys, sameSite: 'strict' }), (request, response, next) => {
        const language = request.acceptsLanguages('en', 'zh') || 'en';
        request.caller = { db, tenant: request.session.tenant ?? null, language };
        next();
      })
      .get('/api/login', ({ caller }, response) => {
        response.json({ tenant: caller.tenant, tenants: tenantsIn(caller.language) });
      })
      // This stands in for a real login: it asks for no password. A tenant of `null` signs out.
      .post('/api/login', (request, response) => {
        const tenant = request.body?.tenant;
        if (tenant !== null && !tenantsIn('en').some(({ id }) => id === tenant)) throw new ToolError('denied');
        request.session = tenant && { tenant };
        response.json({ tenant });
      })
  );
}
