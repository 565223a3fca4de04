// Plays one sequence on a page of several widgets, as its user, its host, its agent and its network.
import { createSessionStore } from '../../../src/entries/core.ts';
import { PageReferee } from './referee.js';
import { CHAT_TABLE, STORED_CALLS, WIDGETS } from './widgets.js';

export class PagePlayer {
  #listeners = new Set();
  /** The account that the host sends in a header, once it does. */
  #header;
  #evidence;
  #session;
  #chatTable;
  /** The account that the page names, where it names one. */
  #named;
  #agentResults = new Map();

  /** `mount()` makes the page: observers, or elements in providers. */
  constructor(setup, { shop, wire, clock, mount }) {
    Object.assign(this, { setup, shop, wire, clock, referee: new PageReferee(shop, setup), page: mount(wire.url) });
    if (setup.stored === 'seeds') this.#evidence = STORED_CALLS.map((call) => this.#seed(call));
    if (['session', 'chat'].includes(setup.stored)) {
      (this.#session = createSessionStore()).push({ type: 'run-start', runId: 'run' });
    }
    if (setup.namesAccount) this.#named = 'ann';
    this.render();
    this.widgets = WIDGETS.map((widget, index) => {
      const inputs = widget.inputsFor(setup.widgets[index].productId);
      return { ...widget, inputs, label: `widget ${index}`, view: this.page.add(widget, inputs) };
    });
    setup.widgets.forEach(({ isAttached }, widget) => isAttached && this.attach({ widget }));
  }

  get #attached() {
    const chat = this.#chatTable?.snapshot ? [{ ...CHAT_TABLE, view: this.#chatTable }] : [];
    return [...this.widgets.filter(({ isAttached }) => isAttached), ...chat];
  }

  async play(step) {
    await this.#settle();
    this.shop.step++;
    await this[step.type](step);
    this.#showChat();
    await this.#settle();
    this.referee.check(this.#attached, this.page.chat?.read());
  }

  /** A page that is gone must hold no timer and no subscription. */
  async finish() {
    if (this.setup.endsInAnOutage) await this.#playOutage();
    for (const widget of this.widgets.keys()) this.remove({ widget });
    this.#session = undefined;
    this.#showChat();
    this.page.chat?.remove();
    await this.#settle();
    if (this.#listeners.size) throw new Error('a subscription outlives the page');
    if (this.clock.countTimers() && !this.wire.hasOwnTimers) throw new Error('a timer outlives the page');
  }

  /** A dead server must leave nothing loading, and a healthy one must then fill the page. */
  async #playOutage() {
    const { referee, page } = this;
    await this.play({ type: 'endRun' });
    page.setVisible(false);
    await this.play({ type: 'wait', ms: 30_000 });
    referee.forbidCalls(this.#attached, ({ state }) => state === 'loading', 'after 30 s of silence');
    page.setVisible(true);
    await this.play({ type: 'goOnline' });
    await this.play({ type: 'signIn', by: 'cookie' });
    for (let round = 0; this.shop.held.length && round < 10; round++)
      await this.play({ type: 'answerAll', how: 'fresh' });
    referee.forbidCalls(this.#attached, ({ state }) => state !== 'known', 'on a healthy server');
  }

  answer({ pick, how, isStamped }) {
    const { held } = this.shop;
    if (held.length) this.shop.answer(held[pick % held.length], how, isStamped);
  }

  answerAll({ how, isStamped }) {
    for (const request of this.shop.held) this.shop.answer(request, how, isStamped);
  }

  choose({ widget: index, productId }) {
    const widget = this.widgets[index];
    widget.inputs = widget.inputsFor(productId);
    this.referee.allowStored(widget);
    widget.view.set(widget.inputs);
  }

  async wait({ ms }) {
    let isOver = false;
    setTimeout(() => (isOver = true), ms);
    while (!isOver) {
      this.clock.next();
      await this.#flush();
    }
  }

  /** Time passes for the clocks and not for the timers. */
  sleep({ ms }) {
    this.clock.setSystemTime(Date.now() + ms);
    return this.wait({ ms: 500 });
  }

  /** Someone else signs in. Returns whether the page's own script must know of it, as it holds a header or a session. */
  #changeAccount() {
    this.shop.cookie = this.referee.account = `user ${this.shop.step}`;
    return !!this.#header || !!this.#session;
  }

  /** The host does what the manual says. By cookie, a `newcomer` mounts between the change and the news of it. */
  async signIn({ by, newcomer }) {
    const isKnownHere = this.#changeAccount();
    const { account } = this.referee;
    if (by === 'another tab' && this.#named && !isKnownHere) return this.page.tellFromAnotherTab(account);
    this.#session?.reset();
    this.#session = undefined;
    this.#showChat();
    const isByHeader = by === 'header' || this.#header;
    if (isByHeader) this.#header = account;
    // With no account named, a provider can tell that evidence is the last account's only once it has been used.
    if (isByHeader && !this.#named && !this.#attached.length) this.#evidence = undefined;
    if (!isByHeader && newcomer !== undefined) this.attach({ widget: newcomer });
    if (!isByHeader) await this.page.flush();
    this.#named &&= account;
    this.render();
    if (isByHeader || this.#named) return;
    this.page.refreshAll();
    this.page.chat?.reset();
  }

  /** The host describes its tools anew, as a framework does on each render. */
  render() {
    const subscribe = (listener) => (this.#listeners.add(listener), () => this.#listeners.delete(listener));
    const options = {
      ...(this.#header && { headers: { authorization: this.#header } }),
      ...(this.setup.hasNews && { subscribe }),
    };
    const { hasWarehouse } = this.setup;
    const session = this.setup.stored === 'session' ? this.#session : undefined;
    this.page.provide({
      options,
      hasWarehouse,
      evidence: structuredClone(this.#evidence),
      session,
      account: this.#named,
    });
  }

  refresh({ widget: index }) {
    const widget = this.widgets[index];
    if (!widget.isAttached) return;
    // A run that goes on is the only source, and a call that was denied goes nowhere else.
    const isFinal =
      this.setup.stored === 'session' &&
      (this.#session?.snapshot.status === 'running' ||
        this.#session?.snapshot.tools.some(({ status }) => status === 'denied'));
    const asked = widget.view.snapshot.calls.map(({ name, args }) => JSON.stringify([name, args]));
    const isAsked = ({ name, args }) => asked.includes(JSON.stringify([name, args]));
    this.referee.ban(widget, 'its refresh()', (result) => isAsked(result) && (result.server !== 'stored' || !isFinal));
    void widget.view.refresh();
  }

  retry({ widget }) {
    if (this.widgets[widget].isAttached) this.widgets[widget].view.retry();
  }

  remove({ widget }) {
    this.widgets[widget].isAttached = false;
    this.widgets[widget].view.remove();
  }

  attach({ widget: index }) {
    const widget = this.widgets[index];
    if (!widget.isAttached) this.referee.allowStored(widget);
    widget.isAttached = true;
    widget.view.attach();
  }

  /** The clients say that a product's stock has changed. */
  announce({ productId }) {
    if (!this.setup.hasNews) return;
    const isOld = ({ name, args, server }) =>
      name === 'get_stock' && args.productId === productId && server !== 'stored';
    for (const widget of this.widgets) this.referee.ban(widget, 'the news of a change', isOld);
    for (const listener of [...this.#listeners]) listener({ name: 'get_stock', args: { productId } });
  }

  goOffline() {
    this.shop.isReachable = false;
    this.answerAll({ how: 'dropped' });
  }

  async goOnline() {
    this.shop.isReachable = true;
    this.page.send('online');
    await this.#settle();
    this.referee.forbidCalls(this.#attached, ({ reason }) => reason === 'network', 'after the network came back');
  }

  /** The page goes into the back/forward cache, and comes out again. Someone else may sign in on the page between. */
  async leaveAndReturn({ signsIn }) {
    if (!this.#named)
      for (const widget of this.widgets)
        this.referee.ban(widget, 'the back button', ({ server }) => server !== 'stored');
    this.page.send('pagehide', { persisted: true });
    if (signsIn && !this.#header && !this.#session) {
      this.#changeAccount();
      if (this.#named) await this.page.tellFromAnotherTab(this.referee.account, { isUnheard: true });
    }
    this.page.send('pageshow', { persisted: true });
    if (!this.#named) this.page.forgetAfterHistory?.();
  }

  switchTabs() {
    const isOld = ({ name, server }) => server !== 'stored' && ['lookup_records', 'get_points'].includes(name);
    const asksItself = !this.#named && !(this.setup.stored === 'session' && this.#session);
    if (asksItself) for (const widget of this.#attached) this.referee.ban(widget, 'its tab was hidden', isOld);
    for (const isVisible of [false, true]) this.page.setVisible(isVisible);
  }

  agentCalls({ call: index, isDenied }) {
    if (this.#session?.snapshot.status !== 'running') return;
    const call = STORED_CALLS[index];
    const { serial, result } = this.#seed(call);
    const earlier = this.#agentResults.get(call);
    if (earlier) earlier.isSuperseded = true;
    this.#agentResults.set(call, this.shop.results.get(serial));
    this.#session.push({ type: 'tool-start', id: `${serial}`, ...call });
    this.#session.push({
      type: 'tool-result',
      id: `${serial}`,
      result: isDenied ? { ok: false, reason: 'denied' } : result,
    });
  }

  endRun() {
    if (this.#session?.snapshot.status === 'running') this.#session.push({ type: 'run-end' });
  }

  /** The user talks to a connected chat. Every word of theirs, and every reply to it, names their account. */
  chat({ act }) {
    return this.page.chat?.[act](`«${this.referee.account}»`);
  }

  translate() {
    this.page.translate?.();
  }

  #showChat() {
    if (this.setup.stored === 'chat') this.#chatTable = this.page.showChat(this.#session?.snapshot, CHAT_TABLE);
  }

  #seed(call) {
    const about = { ...call, server: 'stored', account: this.referee.account, step: this.shop.step };
    return { ...call, ...this.shop.makeResult(about, this.#session ? 0 : this.setup.seedAge) };
  }

  async #flush() {
    for (let quietRounds = 0; quietRounds < (this.wire.hasOwnTimers ? 2 : 1);) {
      await this.page.flush();
      quietRounds = this.wire.isBusy() ? 0 : quietRounds + 1;
    }
  }

  async #settle() {
    await this.#flush();
    this.clock.tick(0);
    await this.#flush();
  }
}
