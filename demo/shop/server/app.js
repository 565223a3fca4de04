import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { localhostHostValidation } from '@modelcontextprotocol/sdk/server/middleware/hostHeaderValidation.js';
import express from 'express';
import { ToolError } from 'grounded-elements/core';
import { chat } from './agent/chat.js';
import { callTool } from './call-tool.js';
import { logError, logRequests } from './log.js';
import { login } from './login.js';
import { mcp } from './mcp.js';
import { listProducts } from './products.js';
import { getTicket } from './tickets.js';

const KIT = createRequire(import.meta.url).resolve('grounded-elements/dist/grounded-elements.js');
const STATUSES = {
  'invalid-arguments': 400,
  'invalid-region': 400,
  denied: 403,
  'tool-not-allowed': 403,
  'not-found': 404,
};

const folder = (name) => express.static(fileURLToPath(new URL(`../${name}`, import.meta.url)));

/** A page names its account from the start, so that the chat is restored only for whoever is signed in. */
async function sendPage({ path, caller }, response) {
  const page = await readFile(new URL(`../public${path === '/' ? '/index.html' : path}`, import.meta.url), 'utf8');
  response.send(page.replace('account=""', `account="${encodeURIComponent(caller.tenant ?? '')}"`));
}

const sendResult = (response, result) =>
  response.status(result.ok === false ? (STATUSES[result.reason] ?? 500) : 200).json(result);

/** Express's own handler would print the error's message, and that may quote the request. */
function sendError(error, request, response, next) {
  if (error instanceof ToolError)
    return sendResult(response, { ok: false, reason: error.reason, message: error.message });
  logError(error);
  if (response.headersSent) response.destroy();
  else response.sendStatus(error.statusCode ?? 500);
  void next; // Express knows an error handler by its four parameters.
}

const header = (name, value) => (request, response, next) => (response.set(name, value), next());

export const createApp = ({ database, model }) =>
  express()
    .use(localhostHostValidation(), logRequests, header('content-security-policy', "default-src 'self'"))
    .use('/shared', folder('shared'))
    .get('/grounded-elements.js', (request, response) => response.sendFile(KIT, { dotfiles: 'allow' }))
    .use(header('cache-control', 'no-store'), express.json({ limit: '5mb' }), login(database))
    .get(['/', '/index.html', '/chat.html'], sendPage)
    .use(folder('public'))
    .get('/api/products', ({ caller }, response) => response.json(listProducts(caller)))
    .get('/api/tickets/:id', ({ params, caller }, response) => response.json(getTicket(params.id, caller)))
    .get('/api/model', (request, response) => response.json({ name: model.modelId, scripted: !!model.scripted }))
    .post('/api/chat', chat(model))
    .post('/tools/:name', async ({ params, body, caller }, response) => {
      sendResult(response, await callTool(params.name, body, caller));
    })
    .all('/mcp', mcp)
    .use(sendError);
