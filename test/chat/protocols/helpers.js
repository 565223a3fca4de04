import sinon from 'sinon';
import { AgUiTranscript } from '../../../src/chat/rules/connection/ag-ui/transcript.ts';
import { AiSdkTranscript } from '../../../src/chat/rules/connection/ai-sdk.ts';
import { ChatConnection } from '../../../src/chat/rules/connection/connection.ts';
import { NOW } from '../rules/session/helpers.js';

const PROTOCOLS = { 'ai-sdk': AiSdkTranscript, 'ag-ui': AgUiTranscript };

export const connect = (protocol, options) =>
  new ChatConnection({
    request: () => ({ url: '/chat' }),
    clock: () => NOW,
    ...options,
    protocol: PROTOCOLS[protocol],
  });

export const texts = ({ session }) => session.messages.map(({ text }) => text);

export const asJson = (value) => JSON.parse(JSON.stringify(value));

export const sse = (body) => new Response(body, { headers: { 'content-type': 'text/event-stream' } });
export const frames = (events) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');

/**
 * Stands in for `fetch` during each test. `server.reply` is given a request's body, and returns events, a status or a
 * `Response`. Replies put in `server.next` come first.
 */
export function fakeServer() {
  const server = {};
  let stub;
  beforeEach(() => {
    Object.assign(server, { requests: [], next: [], reply: () => [] });
    stub = sinon.stub(globalThis, 'fetch').callsFake(async (_, { body }) => {
      server.requests.push((server.last = JSON.parse(body)));
      const given = server.next.shift() ?? server.reply;
      const reply = typeof given === 'function' ? await given(JSON.parse(body)) : given;
      if (typeof reply === 'number') return new Response(null, { status: reply });
      return Array.isArray(reply) ? sse(frames(reply)) : reply;
    });
  });
  afterEach(() => stub.restore());
  return server;
}

export const codes = ({ session }) => session.errors.map(({ code }) => code);

export const outcomes = ({ session }) =>
  session.tools.map(({ status, reason, declined }) => (declined ? 'declined' : (reason ?? status)));

/** AG-UI's events. */
export const run = (events, interrupts) => [
  { type: 'RUN_STARTED', threadId: 't', runId: 'r' },
  ...events,
  {
    type: 'RUN_FINISHED',
    threadId: 't',
    runId: 'r',
    ...(interrupts && { outcome: { type: 'interrupt', interrupts } }),
  },
];
