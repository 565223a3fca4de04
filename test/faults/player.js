// Plays one sequence: each step is told to the model, done to the page, and checked.
import { Model } from './model.js';
import { Referee } from './referee.js';
import { FAILURES } from './replies.js';

/** A page notices within this time that the clock has jumped. */
const NOTICE = 500;

export class Player {
  #serial = 100;
  #instantReply;
  #agentIds = [];
  #refreshes = 0;

  /** `clock` is the fake timers' clock. `mount` makes the page: the core's observer, or an element. */
  constructor(kind, setup, clock, mount) {
    this.kind = kind;
    this.clock = clock;
    this.model = new Model(kind, setup);
    this.referee = new Referee(this.model);
    this.page = mount(kind, setup, this.#makeClient('ann'), (name, detail) => this.referee.onEvent(name, detail));
  }

  async play(step) {
    const { model, page, referee } = this;
    if (!model.attached && ['refresh', 'retry', 'reset', 'begin'].includes(step.type)) return;
    await this[step.type](step);
    await this.#settle();
    referee.check(page.snapshot, model.attached && !model.unaware ? page.views() : {});
  }

  /** Lets every call hang, and checks that nothing stays loading and that a page that is gone holds no timer. */
  async finish() {
    const { model, referee } = this;
    for (let round = 0; model.slots.some(({ pending }) => pending); round++) {
      referee.require(round <= 2 * model.slots.length, () => 'the query never settles');
      await this.play({ type: 'wait', ms: model.setup.timeout });
    }
    referee.require(!this.#refreshes, () => 'refresh() never resolved');
    await this.play({ type: 'remove' });
    // What was only put off to the next task may still run.
    await this.clock.tickAsync(0);
    if (this.clock.countTimers()) throw new Error('a timer outlives the page');
  }

  inputs({ patch }) {
    this.model.inputs = { ...this.model.inputs, ...patch };
    this.model.update();
    this.page.set(structuredClone(patch));
  }

  client({ account }) {
    if (!this.page.setClient) return;
    this.model.account = account;
    this.model.update();
    this.page.setClient(account && this.#makeClient(account));
  }

  reply({ pick, reply }) {
    const calls = this.model.slots.flatMap(({ call }) => call ?? []);
    if (calls.length) this.#answer(calls[pick % calls.length], reply);
  }

  replyToAll({ reply }) {
    for (const { call } of this.model.slots) if (call) this.#answer(call, reply);
  }

  /** Answers a call that was given up or has been answered, and alters the result that it gave then. */
  lateReply({ pick, reply }) {
    const calls = this.referee.calls.filter((call) => !this.model.slots.some((slot) => slot.call === call));
    const call = calls.at(-1 - (pick % calls.length));
    if (!call) return;
    scribble(call.result);
    this.#answer(call, reply);
  }

  /** The next call returns or throws before it has left the tool. */
  instantReply({ reply }) {
    this.#instantReply = reply;
  }

  /** Replaces the question while a reply is some microtasks along on its way to the page. */
  async replyThenRefresh(step) {
    if (!this.model.attached) return;
    this.reply(step);
    for (let tick = 0; tick < step.ticks; tick++) await null;
    this.refresh();
  }

  async wait({ ms }) {
    let over = false;
    setTimeout(() => (over = true), ms);
    while (!over) {
      this.clock.next();
      await this.page.flush();
    }
    // Each reply may put the page's next look at the clock off a little.
    const slack = NOTICE * (this.model.slots.length + 1);
    if (ms > slack) this.referee.checkRepeats(slack);
  }

  /** The clock moves and the timers do not, as in sleep or when the user sets the time. */
  jump({ ms, back, wakes }) {
    const change = back ? -ms : ms;
    this.model.jump(change);
    this.model.unaware = !this.model.visible;
    this.clock.setSystemTime(Date.now() + change);
    return wakes ? this.#wake(this.model.visible) : this.wait({ ms: NOTICE });
  }

  hide() {
    this.#wake(false);
  }

  show() {
    this.#wake(true);
  }

  refresh() {
    this.model.ask();
    this.#refreshes++;
    this.page.refresh().then(() => this.#refreshes--);
  }

  retry() {
    this.model.reopen((failure) => failure.startsWith('unknown'));
    this.model.retrying = true;
    this.page.retry();
    this.model.retrying = false;
  }

  reset() {
    this.model.reset();
    this.page.reset();
  }

  remove() {
    this.model.remove();
    this.page.remove();
  }

  /** Where the page is attached already, this is a move. */
  attach() {
    this.model.attach();
    this.page.attach();
  }

  begin() {
    this.model.askAgent();
    this.#agentIds.push(this.page.beginQuery());
  }

  /** An agent's result for its newest question, perhaps for the second time, or for one `back` from that. */
  apply({ reply, back }) {
    const { question, slots, attached } = this.model;
    const id = this.#agentIds.at(-1 - back);
    const made = this.#makeReply({}, reply, question?.requestedAt);
    const isOpen = attached && !!question?.byAgent && slots[0].failure !== 'unknown/cancelled';
    const isCurrent = isOpen && id === question.id && reply.failure !== 'misaddressed';
    if (isCurrent) this.model.settle(slots[0], made);
    const taken = this.page.applyResult('thrown' in made ? (made.thrown ?? new Error()) : made.result, id);
    this.referee.require(taken === isCurrent, () => `applyResult() returned ${taken}`);
  }

  #wake(visible) {
    this.model.setVisible(visible);
    this.page.wake(visible);
    this.referee.checkRepeats(0);
  }

  async #settle() {
    await this.page.flush();
    this.clock.tick(0);
    await this.page.flush();
  }

  /** Its tools ignore their signals. */
  #makeClient(account) {
    const client = {
      key: account,
      call: (name, args, context) => {
        const call = { name, args, ...context, client, account, requestedAt: Date.now() };
        this.referee.onCall(call);
        const reply = this.#instantReply;
        this.#instantReply = undefined;
        if (!reply) return new Promise((resolve, reject) => Object.assign(call, { resolve, reject }));
        const made = this.#answer(call, reply);
        if ('thrown' in made) throw made.thrown;
        return made.result;
      },
    };
    return client;
  }

  #answer(call, reply) {
    const made = this.#makeReply(call, reply, call.requestedAt);
    const slot = this.model.slots.find((candidate) => candidate.call === call);
    if (slot) this.model.settle(slot, made);
    if (slot && made.failure !== 'unknown/timeout') this.model.noteAnswer();
    Object.assign(call, { answered: true, result: made.result });
    if ('thrown' in made) call.reject?.(made.thrown);
    else call.resolve?.(made.result);
    return made;
  }

  #makeReply(call, reply, requestedAt) {
    if (reply.failure) {
      const { shows, ...sent } = FAILURES[reply.failure]();
      return { ...sent, failure: shows };
    }
    const now = Date.now();
    const sourceId = `reply-${++this.#serial}`;
    const made = this.kind.answer(call, reply, this.#serial, now);
    const checkedAt = reply.age === null ? requestedAt : now - reply.age;
    const value = { ...made.result, sourceId, ...(reply.age !== null && { checkedAt: new Date(checkedAt).toJSON() }) };
    return { ...made, sourceId, checkedAt, result: reply.wrapped ? { ok: true, value } : value };
  }
}

/** Turns every value into zero, as a tool that reuses its objects might. */
function scribble(result) {
  for (const [key, value] of Object.entries(Object(result))) {
    if (typeof value === 'object') scribble(value);
    else result[key] = 0;
  }
}
