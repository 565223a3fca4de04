import { expect, fixture, html } from '@open-wc/testing';
import '../../../../src/entries/index.ts';
import { createManualClient } from '../../../../src/testing/index.ts';
import { consoleErrors, flush, part, parts, settled, stateOf, textOf } from '../../../helpers/elements.js';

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

  it('says so where it is unreadable, and leaves the tools at work', async () => {
    let provider;
    await consoleErrors(async () => (provider = await provide('[{"name":')));
    await answer(client.calls[0], 'live');
    expect(textOf(part(provider, 'status'))).to.include('evidence');
    expect(rowsOf(provider.firstElementChild)).to.equal('live');
  });
});
