import { expect, fixture, html } from '@open-wc/testing';
import { nothing } from 'lit';
import { createSeededClient } from '../../../../src/entries/index.ts';
import { createManualClient } from '../../../../src/testing/index.ts';
import {
  consoleErrors,
  flush,
  nextEvent,
  part,
  parts,
  record,
  settled,
  stateOf,
  textOf,
} from '../../../helpers/elements.js';

const LIST = html`<record-lookup args="{}"></record-lookup>`;
const rowsOf = (list) =>
  parts(list, 'row')
    .map(({ dataset }) => dataset.record)
    .join();
const recordsOf = (account) => ({ recordIds: [account], rows: [{ id: account }] });
const answer = (call, account) => (call.resolve(recordsOf(account)), flush());

describe('a change of accounts', () => {
  let client;
  const provide = (content) => fixture(html`<tool-provider .toolClient=${client}>${content}</tool-provider>`);
  const { fetch } = window;
  beforeEach(() => (client = createManualClient()));
  afterEach(() => (window.fetch = fetch));

  it('by headers takes the old rows away, and drops the reply that is on its way', async () => {
    const requests = [];
    window.fetch = (_, { headers }) =>
      new Promise((resolve) => requests.push(() => resolve(Response.json(recordsOf(headers.get('authorization'))))));
    const as = (authorization) => ({ headers: { authorization } });
    const provider = await fixture(
      html`<tool-provider endpoint="/tools" .options=${as('alice')}>${LIST}</tool-provider>`,
    );
    const list = provider.firstElementChild;
    await flush();
    requests[0]();
    expect(rowsOf(await settled(list))).to.equal('alice');
    const late = provider.appendChild(list.cloneNode());
    await flush();

    provider.options = as('bob');
    await flush();
    expect(rowsOf(list)).to.equal('');
    for (const respond of requests) respond();
    expect([rowsOf(await settled(list)), rowsOf(await settled(late))]).to.eql(['bob', 'bob']);
  });

  it('by cookie leaves nobody on a call that was sent before refresh()', async () => {
    const provider = await provide(LIST);
    const first = provider.firstElementChild;
    await flush();
    const second = provider.appendChild(first.cloneNode());
    await flush();
    void first.refresh();
    await flush();
    await answer(client.calls[0], 'alice');
    for (const call of client.calls.slice(1)) await answer(call, 'bob');
    expect([rowsOf(first), rowsOf(second)]).to.eql(['bob', 'bob']);
  });

  it('by the provider’s refresh() clears each element in it, nested, manual and absent ones too', async () => {
    const provider = await provide(html`${LIST}<tool-provider>${LIST}</tool-provider>${LIST}${LIST}`);
    const lists = [...provider.querySelectorAll('record-lookup')];
    await flush();
    await answer(client.calls[0], 'alice');
    const [manual, absent] = lists.slice(2);
    manual.manual = true;
    absent.remove();
    await flush();

    const refreshed = provider.refresh();
    provider.append(absent);
    await flush();
    expect(lists.map(rowsOf)).to.eql(['', '', '', '']);
    for (const call of client.calls.slice(1)) await answer(call, 'bob');
    await refreshed;
    expect(lists.map(rowsOf)).to.eql(['bob', 'bob', '', 'bob']);
  });
});

describe('<tool-provider account>', () => {
  let client;
  const seeds = (account) =>
    JSON.stringify([{ name: 'lookup_records', result: recordsOf(account), checkedAt: new Date() }]);
  const provide = (account, evidence = '') =>
    fixture(
      html`<tool-provider .toolClient=${client} account=${account ?? nothing} evidence=${evidence}
        >${LIST}<tool-provider evidence=${seeds('inner')}>${LIST}</tool-provider></tool-provider
      >`,
    );
  const shown = async (root) => (await flush(), [...root.querySelectorAll('record-lookup')].map(rowsOf).join());
  beforeEach(() => (client = createManualClient()));

  /** Does what Turbo does on a visit and on Back. */
  async function restore(provider, between) {
    document.dispatchEvent(new Event('turbo:before-cache'));
    const [parent, snapshot] = [provider.parentNode, provider.cloneNode(true)];
    provider.remove();
    await between?.();
    return parent.appendChild(Object.assign(snapshot, { toolClient: client }));
  }

  it('drops results, seeds and replies on their way when it changes, in the providers inside too', async () => {
    const provider = await provide('alice');
    expect(await shown(provider)).to.equal(',inner');
    provider.account = 'bob';
    await answer(client.calls[0], 'alice');
    expect(await shown(provider)).to.equal(',');
    await answer(client.calls[1], 'bob');
    expect([await shown(provider), client.calls.length]).to.eql(['bob,bob', 2]);
    expect(JSON.stringify([localStorage, sessionStorage])).not.to.match(/alice|bob/);
  });

  it('clears when its first account signs in again, after another page had named a second', async () => {
    const provider = await provide('alice');
    await flush();
    const other = new BroadcastChannel('grounded-elements:account');
    other.postMessage(['another']);
    await nextEvent(provider, 'account-change');
    other.close();
    await flush();
    await answer(client.calls.at(-1), 'bob');
    provider.account = 'alice';
    expect(await shown(provider)).to.equal('bob,bob');
    provider.setAttribute('account', 'alice');
    expect(await shown(provider)).to.equal(',');
  });

  for (const order of [
    ['account', 'evidence'],
    ['evidence', 'account'],
  ]) {
    it(`takes the next account’s evidence, set in the order ${order}`, async () => {
      const provider = await provide('alice', seeds('alice'));
      expect(await shown(provider)).to.equal('alice,inner');
      for (const name of order) provider[name] = name === 'account' ? 'bob' : seeds('bob');
      expect([await shown(provider), client.calls.length]).to.eql(['bob,bob', 0]);
    });
  }

  for (const [name, account, between, expected] of [
    ['keeps the seeds of the same account', 'alice', () => {}, 'alice,inner'],
    ['drops the seeds where no account is named', undefined, () => {}, ','],
    ['drops the seeds after a page that named another', 'alice', async () => (await provide('bob')).remove(), ','],
  ]) {
    it(`${name}, in a page that Turbo restores`, async () => {
      const provider = await provide(account, seeds('alice'));
      await flush();
      const changes = record(provider.parentNode, 'account-change');
      expect([await shown(await restore(provider, between)), changes.length]).to.eql([expected, +/another/.test(name)]);
    });
  }

  it('keeps dropped seeds dropped in a page that Turbo restores', async () => {
    const provider = await provide('alice', seeds('alice'));
    await flush();
    void provider.refresh();
    expect(await shown(await restore(provider))).to.equal(',');
  });

  for (const [account, expected] of [
    [undefined, ''],
    ['alice', 'alice'],
  ]) {
    it(`${account ? 'keeps a list' : 'asks for a list again'} when its tab is shown again, with ${account ?? 'no account'}`, async () => {
      const list = (await provide(account)).firstElementChild;
      await flush();
      await answer(client.calls[0], 'alice');
      for (const value of ['hidden', 'visible']) {
        Object.defineProperty(document, 'visibilityState', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }
      delete document.visibilityState;
      await flush();
      expect([rowsOf(list), client.calls.length]).to.eql([expected, account ? 1 : 2]);
    });
  }
});

describe('<tool-provider evidence>', () => {
  let client;
  const seed = (checkedAt = new Date()) => [
    { name: 'lookup_records', args: {}, result: recordsOf('seeded'), checkedAt },
  ];
  const provide = (evidence) =>
    fixture(html`<tool-provider .toolClient=${client} evidence=${evidence}>${LIST}</tool-provider>`);
  beforeEach(() => (client = createManualClient()));

  it('fills the page with no call, and sends other calls to the provider’s tools', async () => {
    const list = await settled((await provide(JSON.stringify(seed()))).firstElementChild);
    expect([rowsOf(list), client.calls.length]).to.eql(['seeded', 0]);
    list.args = { status: 'open' };
    await flush();
    expect(client.calls).to.have.length(1);
  });

  it('is dropped by refresh(), also where a framework sets it again', async () => {
    const evidence = seed();
    const provider = await provide(JSON.stringify(evidence));
    void provider.refresh();
    provider.evidence = structuredClone(evidence);
    const added = provider.appendChild(provider.firstElementChild.cloneNode());
    await flush();
    expect([...provider.children].map((list) => stateOf(part(list, 'status')))).to.eql(['loading', 'loading']);
    await answer(client.calls.at(-1), 'live');
    expect(rowsOf(added)).to.equal('live');
  });

  for (const [name, give] of Object.entries({
    evidence: (provider, evidence) => Object.assign(provider, { evidence }),
    'a seeded client': (provider, evidence) =>
      Object.assign(provider, { toolClient: createSeededClient(evidence, client) }),
  })) {
    it(`does not bring back what a reply has replaced when a seed is added, as ${name}`, async () => {
      const [provider, evidence] = [await provide(''), seed()];
      const list = provider.firstElementChild;
      give(provider, evidence);
      expect(rowsOf(await flush().then(() => list))).to.equal('seeded');
      void list.refresh();
      await answer(client.calls.at(-1), 'live');
      give(provider, [...evidence, { name: 'get_stock', args: { productId: 'b' }, result: {} }]);
      const added = provider.appendChild(list.cloneNode());
      await flush();
      expect([list, added].map(rowsOf)).not.to.include('seeded');
    });
  }

  it('says so where it is unreadable, and leaves the tools at work', async () => {
    let provider;
    await consoleErrors(async () => (provider = await provide('[{"name":')));
    await answer(client.calls[0], 'live');
    expect(textOf(part(provider, 'status'))).to.include('evidence');
    expect(rowsOf(provider.firstElementChild)).to.equal('live');
  });
});
