// Holds what a page shows and does against the model.
const json = JSON.stringify;
const nameOf = ({ name, args }) => `${name}(${json(args)})`;
const isOpen = (call) => !call.answered && !call.signal.aborted;

const differences = (shown, expected) =>
  Object.keys({ ...expected, ...shown })
    .filter((key) => shown[key] !== expected[key])
    .map((key) => `${key} is "${shown[key]}", not "${expected[key]}"`);

export class Referee {
  /** Every call that a tool got. */
  calls = [];
  /** The kit catches what its tools and listeners throw, so faults are kept for the next check. */
  #faults = [];
  #model;
  #lastSnapshot;
  #questionsById = new Map();

  constructor(model) {
    this.#model = model;
  }

  require(holds, describe) {
    if (!holds) this.#faults.push(describe());
  }

  /** A tool was called. Only a slot that is pending and has no call yet allows that. */
  onCall(call) {
    const model = this.#model;
    model.catchUp();
    this.calls.push(call);
    const slot = model.slotOf(call);
    const isOwed = slot?.pending && !slot.call && !model.question.byAgent;
    this.require(isOwed, () => `${nameOf(call)} was called for no reason`);
    this.require(call.account === model.account, () => `${nameOf(call)} went to the last account`);
    const busy = this.calls.filter((other) => other.client === call.client && isOpen(other)).length;
    this.require(busy <= model.setup.concurrency, () => `${busy} calls are in flight`);
    if (!isOwed) return;
    model.send(slot, call);
    this.#checkId(call.queryId);
  }

  onEvent(name, detail) {
    const model = this.#model;
    model.catchUp();
    if (name === 'tool-settled') {
      const slot = model.slotOf(detail);
      if (slot && detail.reason === 'timeout' && model.mayGiveUp(slot))
        model.settle(slot, { failure: 'unknown/timeout' });
      this.require(slot?.isNews, () => `tool-settled fired for an old ${nameOf(detail)}`);
      if (slot) slot.isNews = false;
    } else if (name === 'query-start') {
      this.#lastSnapshot = detail;
    } else if (name === 'snapshot-change') {
      detail.calls.forEach((call, index) => {
        if (call.state !== 'loading' || this.#lastSnapshot.calls[index]?.state === 'loading') return;
        const slot = model.slotOf(call);
        // With no client, the model has already seen a retry through to its failure.
        const mayRepeat = slot && (slot.failure === 'unknown/no-client' ? model.retrying : model.repeat(slot));
        this.require(mayRepeat, () => `${nameOf(call)} was repeated when it must not be`);
      });
      this.#lastSnapshot = detail;
    }
  }

  /** Checks that whatever has been due for a repeat these last `ms` was repeated. */
  checkRepeats(ms) {
    const model = this.#model;
    const late = model.slots.find((slot) => model.isDue(slot) && model.isDue(slot, Date.now() - ms));
    this.require(!late, () => `${nameOf(late)} has expired and was not repeated`);
  }

  /** Checks the promise, and throws if it was broken since the last check. `views` are by where they were read. */
  check(snapshot, views) {
    const model = this.#model;
    model.catchUp();
    const { slots, question } = model;
    const open = this.calls.filter(isOpen);
    const stray = open.find((call) => !slots.some((slot) => slot.call === call));
    this.require(!stray, () => `${nameOf(stray)} was not aborted`);
    const unsent = slots.find((slot) => slot.pending && !slot.call && !question.byAgent);
    this.require(!unsent || open.length >= model.setup.concurrency, () => `${nameOf(unsent)} was never called`);

    if (model.attached) {
      const status = !question ? 'idle' : slots.some(({ pending }) => pending) ? 'loading' : 'settled';
      this.require(snapshot.status === status, () => `the status is ${snapshot.status}, not ${status}`);
      if (question) this.#checkId(snapshot.queryId);
      for (const [where, shown] of Object.entries(views)) this.#checkView(where, shown);
    }
    if (this.#faults.length) throw new Error(this.#faults.join('; '));
  }

  #checkView(where, shown) {
    let first;
    for (const expected of this.#model.views()) {
      const found = differences(shown, expected);
      if (!found.length) return;
      first ??= found;
    }
    this.#faults.push(`in the ${where}, ${first.join(', ')}`);
  }

  /** A question keeps its id. Only the host's id names several questions, and then all for the same inputs. */
  #checkId(id) {
    const { question, setup } = this.#model;
    const earlier = this.#questionsById.get(id) ?? question;
    this.#questionsById.set(id, question);
    question.id ??= id;
    const isOwn = earlier === question || (id === setup.hostId && earlier.identity === question.identity);
    this.require(id === question.id && isOwn, () => `the id ${id} belongs to another question`);
  }
}
