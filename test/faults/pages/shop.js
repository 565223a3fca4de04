// The shop behind a page: its server, its caches and its accounts. Each result that it makes holds a serial number, so
// a figure on the page tells whose result it is, what about, and how old. It imports nothing of the kit.
const DAY = 86_400_000;

/** A delivery date this many days after the first stands for that serial number. */
const FIRST_DAY = Date.parse('2026-07-01');
const dateOf = (serial) => new Date(FIRST_DAY + serial * DAY).toJSON().slice(0, 10);
export const serialOfDate = (date) => (Date.parse(date) - FIRST_DAY) / DAY;

const product = (n) => ({ quantity: n, weightGrams: n, price: { amount: n, currency: 'USD' } });
const RESULTS = {
  get_product_specs: product,
  get_stock: product,
  get_points: product,
  get_delivery: (n) => ({ covered: true, cutoffAt: null, earliestDate: dateOf(n), latestDate: dateOf(n) }),
  lookup_records: (n) => ({ recordIds: [`r${n}`], rows: [{ id: `r${n}`, ...product(n) }] }),
};

const httpDate = (time) => new Date(time).toUTCString();

/** Ways for a result to come. `age` is how long ago the server made it; `headers` are what tell of that. */
const cached = (age, headers) => ({ age, headers });
const keepsDate = (age) =>
  cached(age, (now) => [
    ['date', httpDate(now - age)],
    ['age', `${age / 1000}`],
  ]);
const writesDate = (age) =>
  cached(age, (now) => [
    ['date', httpDate(now)],
    ['age', `${age / 1000}`],
  ]);
export const DELIVERIES = {
  fresh: cached(0, (now) => [['date', httpDate(now)]]),
  'cached for 4 minutes': keepsDate(240_000),
  'cached for 6 hours': keepsDate(21_600_000),
  'cached for 4 minutes, and dated anew': writesDate(240_000),
  'cached for 10 minutes, and dated anew': writesDate(600_000),
  'cached twice': cached(400_000, (now) => [
    ['date', httpDate(now)],
    ['age', '400'],
    ['age', '20'],
  ]),
  'kept for 3 days by a service worker': cached(3 * DAY, (now) => [['date', httpDate(now - 3 * DAY)]]),
};

export const OUTAGES = {
  dropped: { isDropped: true },
  500: { status: 500 },
  403: { status: 403 },
  410: { status: 410 },
  429: { status: 429, headers: [['retry-after', '2']] },
  503: { status: 503, headers: [['retry-after', '20']] },
  'a sign-in page': { status: 200, body: '<!doctype html>' },
};

export class Shop {
  /** What is true of each result, by its serial number. */
  results = new Map();
  /** Whose cookie the browser holds. A request's own header outranks it. */
  cookie = 'ann';
  isReachable = true;
  /** The number of the step that is being played. */
  step = 0;
  requestCount = 0;
  #held = [];
  #deviceLead;

  /** `deviceLead` is how many milliseconds the device's clock is ahead of the shop's. */
  constructor(deviceLead) {
    this.#deviceLead = deviceLead;
  }

  now() {
    return Date.now() - this.#deviceLead;
  }

  /** The requests that wait for an answer, in the order in which they were sent. */
  get held() {
    this.#held = this.#held.filter(({ signal, isAnswered }) => !signal.aborted && !isAnswered);
    return this.#held.sort((a, b) => a.order - b.order);
  }

  /** Takes a POST to `/<server>/<tool>`, and holds it until the sequence says how it ends. */
  receive({ order, path, account, body, signal, respond }) {
    const [, server, name] = path.split('/');
    const about = { server, name, args: JSON.parse(body), account: account ?? this.cookie, step: this.step };
    const request = { order, about, signal, respond };
    this.requestCount++;
    this.#held.push(request);
    if (!this.isReachable) this.answer(request, 'dropped');
  }

  /** `how` names a delivery or an outage. With `isStamped`, the result has an honest `checkedAt`. */
  answer(request, how, isStamped) {
    request.isAnswered = true;
    const date = ['date', httpDate(this.now())];
    if (how in OUTAGES)
      return request.respond({ body: '', ...OUTAGES[how], headers: [date, ...(OUTAGES[how].headers ?? [])] });
    const { age, headers } = DELIVERIES[how];
    const { result, checkedAt } = this.makeResult(request.about, age);
    const body = JSON.stringify(isStamped ? { ...result, checkedAt } : result);
    request.respond({ status: 200, headers: headers(this.now()), body });
  }

  makeResult(about, age = 0) {
    const serial = 101 + this.results.size;
    const madeAt = this.now() - age;
    this.results.set(serial, { ...about, madeAt });
    return { serial, result: RESULTS[about.name](serial), checkedAt: new Date(madeAt).toJSON() };
  }
}
