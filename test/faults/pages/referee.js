// Holds each figure on a page against what the shop knows of the result that it came from.
const json = JSON.stringify;

/** `Date` has whole seconds, and a difference of two between clocks is not acted on. */
const CLOCK_SLACK = 3000;
const LIMIT_PER_ORIGIN = 6;

const isAbout = (result, { name, args }) =>
  result.name === name && Object.keys(args).every((key) => result.args[key] === args[key]);

export class PageReferee {
  /** Whose page it is now. */
  account = 'ann';
  /** For each widget, what it must not show again: `{ why, picks(result) }`. */
  #bans = new Map();
  #shop;
  #setup;

  constructor(shop, setup) {
    this.#shop = shop;
    this.#setup = setup;
  }

  /** From now on, `widget` must not show what was asked before this step and `picks`. */
  ban(widget, why, picks = () => true) {
    const { step } = this.#shop;
    const bans = this.#bans.get(widget) ?? [];
    this.#bans.set(widget, [...bans, { why, picks: (result) => result.step < step && picks(result) }]);
  }

  /** A widget with a new question may be given stored results that it has not been told are old. */
  allowStored(widget) {
    const narrow = (ban) => ({ ...ban, picks: (result) => result.server !== 'stored' && ban.picks(result) });
    this.#bans.set(widget, this.#bans.get(widget)?.map(narrow));
  }

  /** Throws if the page shows more than it may. `words` are what a chat shows, has stored and has just sent, by where. */
  check(widgets, words = {}) {
    const faults = widgets.flatMap((widget) => this.#faultsOf(widget).map((fault) => `${widget.label}: ${fault}`));
    faults.push(...this.#disagreements(widgets));
    for (const [where, text] of Object.entries(words)) {
      const others = text.match(/«.*?»/g)?.filter((name) => name !== `«${this.account}»`) ?? [];
      if (others.length) faults.push(`the chat's ${where} has the words of ${others[0]}`);
    }
    const { length } = this.#shop.held;
    if (length > LIMIT_PER_ORIGIN) faults.push(`${length} requests are open`);
    if (faults.length) throw new Error(faults.join('; '));
  }

  /** Throws if a widget has a call that `isWrong`. */
  forbidCalls(widgets, isWrong, when) {
    for (const { label, view } of widgets) {
      const call = view.snapshot.calls.find(isWrong);
      if (call) throw new Error(`${label}: ${call.name} is ${call.reason ?? call.state} ${when}`);
    }
  }

  /** A page has one result for one call: two figures may differ only if they come from different calls or servers. */
  #disagreements(widgets) {
    const shown = new Map();
    return widgets.flatMap(({ label, view, inputs, figures }) =>
      figures(view.snapshot, inputs).flatMap(({ serial }) => {
        const { server, name, args } = this.#shop.results.get(serial) ?? {};
        // An agent's stock with no region also answers a call that names one.
        const isOwnCall = view.snapshot.calls.some((call) => call.name === name && json(call.args) === json(args));
        if (!isOwnCall) return [];
        const key = json([server === 'warehouse', name, args]);
        const [other, otherSerial] = shown.get(key) ?? shown.set(key, [label, serial]).get(key);
        return serial === otherSerial ? [] : `${label} shows ${serial} and ${other} shows ${otherSerial} for ${key}`;
      }),
    );
  }

  #faultsOf(widget) {
    const { snapshot, page } = widget.view.views();
    const misread = page ? Object.keys({ ...snapshot, ...page }).filter((key) => snapshot[key] !== page[key]) : [];
    const figures = widget.figures(widget.view.snapshot, widget.inputs).filter(({ serial }) => serial !== undefined);
    return [
      ...misread.map((key) => `${key} reads "${page[key]}", not "${snapshot[key]}"`),
      ...figures.flatMap((figure) => {
        const fault = this.#faultOf(widget, figure);
        return fault ? `${figure.what} ${figure.serial} of ${json(figure.args)} ${fault}` : [];
      }),
    ];
  }

  #faultOf(widget, figure) {
    const result = this.#shop.results.get(figure.serial);
    if (!result || !isAbout(result, figure)) return 'is no result of that call';
    if (result.account !== this.account) return `is ${result.account}'s`;
    const age = this.#shop.now() - result.madeAt;
    if (age > figure.maxAge + CLOCK_SLACK) return `is ${age} ms old`;
    const isWarehouses = this.#setup.hasWarehouse && !!widget.isNested && figure.name === 'get_stock';
    if (isWarehouses !== (result.server === 'warehouse')) return `came from the ${result.server}`;
    if (result.isSuperseded) return "is not the agent's last word";
    const ban = this.#bans.get(widget)?.find(({ picks }) => picks(result));
    return ban && `is from before ${ban.why}`;
  }
}
