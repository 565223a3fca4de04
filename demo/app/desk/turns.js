import { createSessionStore } from 'grounded-elements';
import { runTicketAgent } from 'grounded-elements/testing';

/**
 * Joins an agent to the page. Its events go to the session, only its tool's result goes to the list, and the id from
 * `beginQuery()` ties both to the question that is being asked now.
 */
export class Turns {
  store = createSessionStore();
  #turn;
  #list;
  #onRefused;

  constructor(list, onRefused) {
    this.#list = list;
    this.#onRefused = onRefused;
  }

  async ask(request) {
    this.stop();
    const turn = (this.#turn = { queryId: this.#list().beginQuery() });
    const approve = () => new Promise((resolve) => (turn.decide = resolve));
    for await (const event of runTicketAgent({ ...request, queryId: turn.queryId, approve })) {
      if (this.#turn === turn) this.store.push(event);
      // The list is offered every result. It is the one that refuses those to an earlier question.
      if (event.type === 'tool-result' && !this.#list().applyResult(event.result, turn.queryId)) {
        this.#onRefused(request);
      }
    }
  }

  decide(approved) {
    this.#turn?.decide?.(approved);
  }

  stop() {
    if (!this.#turn) return;
    const { queryId } = this.#turn;
    this.#turn = undefined;
    // An approval outlives its run, but this agent cannot take one up later.
    for (const { id, runId, status } of this.store.snapshot.tools) {
      if (status === 'awaiting-approval') this.store.dispatch({ type: 'tool-error', id, runId, reason: 'cancelled' });
    }
    this.store.stop();
    const list = this.#list();
    if (list.snapshot.status === 'loading') list.applyResult({ ok: false, reason: 'cancelled' }, queryId);
  }

  reset() {
    this.stop();
    this.store.reset();
    this.#list().reset();
  }
}
