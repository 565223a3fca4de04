// What a page owes its user, worked out from the steps and from what the tools saw. It imports nothing of the kit.
const REPEAT_INTERVAL = 30_000;
const CLOCK_TOLERANCE = 30_000;
const QUEUE_PATIENCE = 20_000;

const json = JSON.stringify;
const isSameCall = (a, b) => a.name === b.name && json(a.args) === json(b.args);
const fits = ({ checkedAt }, maxAge, time) =>
  maxAge === Infinity || (time - checkedAt <= maxAge && checkedAt - time <= CLOCK_TOLERANCE);

/** What was stale on arrival stays so. */
const isFresh = ({ answer }, maxAge, time) => fits(answer, maxAge, time) && fits(answer, maxAge, answer.receivedAt);
const hasExpired = (slot, time) =>
  time >= (slot.answer.deadline ?? Infinity) || slot.maxAges.some((maxAge) => !isFresh(slot, maxAge, time));

/**
 * The current `question` has a slot for each call that it needs. A slot is `pending`, or has an `answer` or a
 * `failure`; while it is asked again, and if that fails without a denial, it still has its answer.
 */
export class Model {
  question = null;
  account = 'ann';
  attached = false;
  visible = true;
  /** The clock has jumped while the page was hidden, and a hidden page does not keep looking at it. */
  unaware = false;
  /** While the host calls `retry()`. */
  retrying = false;
  /** The inputs and the account that the page last acted on. */
  #seen;
  /** The sum of the clock's jumps, which timers do not feel. */
  #jumped = 0;
  /** While it is attached after a time away, in which nobody listened. */
  #isReturning = false;
  /** When a tool last answered, or else when the page was opened. */
  #answeredAt = Date.now();

  constructor(kind, setup) {
    Object.assign(this, { kind, setup, inputs: setup.inputs });
  }

  get slots() {
    return this.question?.slots ?? [];
  }

  get #elapsed() {
    return Date.now() - this.#jumped;
  }

  slotOf(call) {
    return this.slots.find((slot) => isSameCall(slot, call));
  }

  /** Acts on inputs or an account that have changed by value. */
  update() {
    if (!this.attached) return;
    const { kind, inputs, account } = this;
    const before = this.#seen;
    const identity = json(kind.identity(inputs));
    this.#seen = { identity, inputs, account };
    const changed = identity !== before?.identity;
    const switched = account !== before?.account;
    if (!changed && !switched) return;

    const wasUnanswerable = !changed && this.slots.some(({ failure }) => failure === 'unknown/no-client');
    if (this.setup.manual && !wasUnanswerable) return this.reset();
    const keeps = !switched && !kind.isPersonal && !this.#isReturning;
    this.ask(keeps ? this.slots.filter((slot) => slot.answer) : []);
  }

  ask(kept = []) {
    if (this.kind.asksNothing(this.inputs)) return this.reset();
    const calls = this.kind.calls(this.inputs);
    const slots = calls.map((call) => {
      const slot = kept.find((earlier) => isSameCall(earlier, call));
      const isWhole = slot && !slot.pending && !slot.failure && !hasExpired({ ...slot, ...call }, Date.now());
      return isWhole ? { ...slot, ...call } : { ...call, pending: true, answer: slot?.answer };
    });
    this.question = { slots, identity: this.#seen.identity };
  }

  askAgent() {
    const slots = this.kind.calls(this.inputs).map((call) => ({ ...call, pending: true, sentAt: this.#elapsed }));
    this.question = { slots, identity: this.#seen.identity, byAgent: true, requestedAt: Date.now() };
  }

  reset() {
    this.question = null;
  }

  remove() {
    this.attached = false;
    for (const slot of this.slots) if (slot.pending) this.settle(slot, { failure: 'unknown/cancelled' });
  }

  attach() {
    this.#isReturning = !this.attached;
    this.attached = true;
    this.update();
    this.#isReturning = false;
    if (!this.setup.manual) this.reopen((failure) => failure === 'unknown/cancelled');
  }

  /** Expects the failed calls that `matches` picks to be made again. */
  reopen(matches) {
    if (this.question?.byAgent) return;
    for (const slot of this.slots) {
      if (slot.failure && matches(slot.failure)) Object.assign(slot, { pending: true, failure: undefined });
    }
  }

  /** With no account named, what may be one visitor's is asked again when its tab is shown again. */
  setVisible(visible) {
    const isShownAgain = visible && !this.visible && this.attached;
    Object.assign(this, { visible, unaware: false });
    if (!isShownAgain || !this.kind.isPersonal || this.setup.manual || this.question?.byAgent || !this.#seen.account)
      return;
    for (const slot of this.slots) {
      Object.assign(slot, { pending: true, answer: undefined, failure: undefined, call: undefined, sentAt: undefined });
    }
  }

  jump(ms) {
    this.#jumped += ms;
    for (const { answer } of this.slots) if (answer && ms < 0) answer.rewound = true;
  }

  send(slot, call) {
    Object.assign(slot, { call, sentAt: this.#elapsed });
  }

  settle(slot, reply) {
    // The newest result wins, unless its stamp is from the future or an unreadable one has come since.
    const held = this.question.byAgent || slot.hadJunk ? undefined : slot.answer;
    const isOlder = held?.checkedAt > reply.checkedAt && held.checkedAt <= Date.now() + CLOCK_TOLERANCE;
    const outcome = isOlder ? held : reply;
    const { failure } = outcome;
    const leavesValues = failure?.startsWith('unknown') && failure !== 'unknown/not-found' && !this.question.byAgent;
    const answer = failure ? (leavesValues ? slot.answer : undefined) : { ...outcome, receivedAt: Date.now() };
    if (outcome.sourceId) slot.hadJunk = !!failure;
    Object.assign(slot, { pending: false, call: undefined, sentAt: undefined, failure, answer, isNews: true });
  }

  noteAnswer() {
    this.#answeredAt = this.#elapsed;
  }

  /** Whether a call may time out without ever being sent, as its queue has had no answer for too long. */
  mayGiveUp({ pending, call }) {
    return pending && !call && this.#elapsed - this.#answeredAt >= QUEUE_PATIENCE;
  }

  /** Fails the calls whose time is up, and those that nobody can take. */
  catchUp() {
    const hasNoClient = !this.#seen?.account && !this.question?.byAgent;
    for (const slot of this.slots.filter(({ pending }) => pending)) {
      if (this.#elapsed - slot.sentAt >= this.setup.timeout) this.settle(slot, { failure: 'unknown/timeout' });
      else if (hasNoClient) this.settle(slot, { failure: 'unknown/no-client' });
    }
  }

  /** Whether the page is to ask again, by itself, at `time`. */
  isDue(slot, time = Date.now()) {
    const { answer, pending, repeatedAt = -Infinity } = slot;
    if (
      !answer ||
      pending ||
      slot.failure ||
      this.setup.manual ||
      !this.visible ||
      !this.attached ||
      this.question.byAgent
    )
      return false;
    const expired = hasExpired(slot, time) && !hasExpired(slot, answer.receivedAt);
    return expired && Math.abs(time - repeatedAt) >= REPEAT_INTERVAL;
  }

  /** Notes that the page is asking again, and returns whether it may. */
  repeat(slot) {
    if (slot.pending) return true;
    const retried = this.retrying && slot.answer && (slot.answer.rewound || hasExpired(slot, Date.now()));
    if (!retried && !this.isDue(slot)) return false;
    if (!retried) slot.repeatedAt = Date.now();
    return (slot.pending = true);
  }

  /**
   * The views that a page may show now. There is just one unless the clock was set back: evidence that this has made
   * young again may stay withdrawn.
   */
  *views() {
    const now = Date.now();
    const doubtful = this.slots.filter(({ answer }) => answer?.rewound);
    const limits = doubtful.flatMap((slot) =>
      slot.maxAges.filter((age) => age < Infinity && isFresh(slot, age, now)).map((age) => ({ slot, age })),
    );
    for (let choice = 0; choice < 2 ** limits.length; choice++) {
      const withdrawn = limits.filter((_, index) => choice & (1 << index));
      const holds = (slot, age) =>
        isFresh(slot, age, now) && !withdrawn.some((limit) => limit.slot === slot && limit.age === age);
      yield this.kind.expected(this.inputs, this.question?.slots, holds, now);
    }
  }
}
