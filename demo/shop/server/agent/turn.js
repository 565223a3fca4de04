import { checkDelivery, compareProducts, createSessionStore } from 'grounded-elements/core';
import { aiSdk } from 'grounded-elements/sessions/ai-sdk';
import { comparedFields, DELIVER_BY, viewOf } from '../../shared/views.js';
import { checkedAnswer } from './answer.js';
import { gather } from './gather.js';
import { NOTES } from './notes.js';

/** What the page's element comes to show for this run, worked out by the same code. */
function snapshotOf(view, client, { queryId, selection: { products, productId, region }, caller }) {
  return view === 'delivery'
    ? checkDelivery({ productId, region, deliverBy: DELIVER_BY }, { client, queryId })
    : compareProducts({ products, fields: comparedFields(caller.language) }, { client, queryId });
}

/** Sends the answer about one view if it passes the check, and returns the key of the note that says so. */
async function answer(view, client, turn, send) {
  if (view === 'records') return view;
  const snapshot = await snapshotOf(view, client, turn);
  if (snapshot.status === 'idle') return 'help';
  const answer = await checkedAnswer(snapshot, turn);
  if (answer) send({ type: 'data-answer', data: { view, answer } });
  return answer ? view : 'withheld';
}

/** Answers one question, as the chunks of an AI SDK UI message stream. */
export async function runTurn(turn, send) {
  // The server reads its own stream as the page does, so both have the same evidence.
  const store = createSessionStore(aiSdk());
  send({ type: 'start', messageId: turn.queryId });
  for await (const chunk of gather(turn)) {
    store.push(chunk);
    send(chunk);
  }
  store.stop();

  const notes = new Set();
  for (const view of new Set(store.snapshot.tools.map(viewOf).filter(Boolean))) {
    notes.add(await answer(view, store.toolClient(), turn, send));
  }
  for (const id of notes.size ? notes : ['help']) {
    send({ type: 'text-start', id });
    send({ type: 'text-delta', id, delta: NOTES[turn.caller.language][id] });
    send({ type: 'text-end', id });
  }
  send({ type: 'finish', finishReason: 'stop' });
}
