import { fixture } from '@open-wc/testing';
import sinon from 'sinon';
import '../../../src/entries/define/agent-session.ts';
import { flush, part, parts, textOf } from '../../helpers/elements.js';

export const KEY = 'grounded-elements:chat:/chat';

export const said = (text) => [
  { type: 'text-start', id: '0' },
  { type: 'text-delta', id: '0', delta: text },
  { type: 'text-end', id: '0' },
];

/** Resolves once `isDone()` holds. */
export async function until(isDone) {
  while (!isDone()) await flush();
  await flush();
}

/** Stands in for the agent's server in each test. A request stays open until the test sends its events and ends it. */
export function useServer() {
  const requests = [];
  beforeEach(() => {
    requests.length = 0;
    sessionStorage.clear();
    sinon.stub(window, 'fetch').callsFake(async (url, { body, headers, signal }) => {
      const request = { url, body: JSON.parse(body), headers: new Headers(headers), signal };
      const { readable, writable } = new TransformStream();
      const writer = writable.getWriter();
      const write = (event) => writer.write(new TextEncoder().encode(`data: ${JSON.stringify(event)}\n\n`));
      request.send = (...events) => Promise.allSettled(events.flat().map(write)).then(flush);
      request.end = () => writer.close().then(flush, flush);
      requests.push(request);
      const { status = 200 } = requests.next ?? {};
      requests.next = undefined;
      return new Response(status === 200 ? readable : '', { status, headers: { 'content-type': 'text/event-stream' } });
    });
  });
  afterEach(() => sinon.restore());

  /** Asks, and resolves with the request. With `events`, they are the whole reply. */
  async function ask(chat, text, events) {
    const count = requests.length;
    chat.send(text);
    await until(() => requests.length > count);
    const request = requests.at(-1);
    if (!events) return request;
    await request.send({ type: 'start' }, events, { type: 'finish' });
    await request.end();
    return request;
  }
  return { requests, ask };
}

export async function mountChat(attributes = '') {
  const chat = await fixture(`<agent-session checked="false" endpoint="/chat" ${attributes}></agent-session>`);
  await flush();
  return chat;
}

/** The words of each message on show, without its speaker. */
export const shown = (chat) => parts(chat, 'message').map((message) => textOf(message.querySelector('.text')));

export const draftOf = (chat) => part(chat, 'input').value;
