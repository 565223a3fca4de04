import { expect, fixture, html, waitUntil } from '@open-wc/testing';
import sinon from 'sinon';
import { sendKeys } from '@web/test-runner-commands';
import '../../../../src/entries/define/tool-provider.ts';
import { createManualClient, createMockClient } from '../../../../src/testing/index.ts';
import {
  createClock,
  expectAccessible,
  flush,
  part,
  parts,
  record,
  settled,
  textOf,
} from '../../../helpers/elements.js';
import { actAsHost, shopTable, shopTools } from './shop.js';
import { fieldsShown, row, valueTable } from './table.js';

const enabled = (table) => parts(table, 'buy').map(({ disabled }) => !disabled);
const names = (table) => parts(table, 'name').map(textOf);
const focused = (table) => table.shadowRoot.activeElement;

function pick(table, id) {
  Object.assign(part(table, 'picker'), { value: id }).dispatchEvent(new Event('change'));
  return flush();
}

function click(element, init) {
  const event = new MouseEvent('click', { bubbles: true, composed: true, cancelable: true, ...init });
  element.dispatchEvent(event);
  return flush().then(() => event);
}

describe('<compare-table pickable>', () => {
  it('has a picker only where asked for, and only for a product with variants', async () => {
    expect(parts(await shopTable({ pickable: false }), 'picker')).to.eql([]);
    const pickers = parts(await shopTable(), 'picker');
    expect(pickers.map(({ ariaLabel, value }) => [ariaLabel, value])).to.eql([['Option for Tee S', 'tee:s']]);
  });

  it('leaves the change to the host, and shows the variant whose values are below', async () => {
    const table = await shopTable();
    const changes = record(table.parentNode, 'product-change');
    await pick(table, 'tee:l');
    expect(changes).to.eql([{ productId: 'tee:s', nextProductId: 'tee:l' }]);
    expect([part(table, 'picker').value, row(table, 'Size')[0]]).to.eql(['tee:s', 'S']);
    await pick(actAsHost(table), 'tee:l');
    await settled(table);
    expect([part(table, 'picker').value, row(table, 'Size')[0]]).to.eql(['tee:l', 'L']);
  });

  it('asks for a choice where none was made, and offers no variant that has a column', async () => {
    const { options, selectedIndex } = part(await shopTable({ products: 'tee, tee:m' }), 'picker');
    expect([...options].filter(({ disabled }) => !disabled).map(textOf)).to.eql(['Choose…', 'Small', 'Large']);
    expect(selectedIndex).to.equal(0);
  });

  it('keeps the picker and the focus while a variant loads, and if it fails', async () => {
    const faults = [{ args: { productId: 'tee:m' }, hang: true }];
    const table = actAsHost(await shopTable({ toolClient: createMockClient(shopTools, { faults }), timeout: 200 }));
    const picker = part(table, 'picker');
    picker.focus();
    await pick(table, 'tee:m');
    expect([names(table)[0], enabled(table)[0], row(table, 'price')[0]]).to.eql(['Medium', false, 'Checking…']);
    await settled(table);
    expect([focused(table) === picker, picker.value]).to.eql([true, 'tee:m']);
  });
});

describe('<compare-table buyable>', () => {
  it('emits product-buy once for a double click, and nothing for what is sold out', async () => {
    const table = await shopTable();
    const bought = record(table.parentNode, 'product-buy');
    for (const button of parts(table, 'buy')) for (const detail of [1, 2]) await click(button, { detail });
    expect(bought).to.eql([{ productId: 'tee:s' }, { productId: 'cap' }]);
    expect(part(table, 'buy').ariaLabel).to.equal('Add to cart: Tee S');
  });

  it('leads to the picker while no variant is chosen', async () => {
    const table = actAsHost(await shopTable({ products: 'tee' }));
    const bought = record(table.parentNode, 'product-buy');
    await click(part(table, 'buy'));
    expect([bought, focused(table) === part(table, 'picker')]).to.eql([[], true]);
    expect(textOf(part(table, 'buy-status'))).to.equal('Choose an option first');
    await pick(table, 'tee:m');
    expect(textOf(part(await settled(table), 'buy-status'))).to.equal('');
    await click(part(table, 'buy'));
    expect(bought).to.eql([{ productId: 'tee:m' }]);
  });

  it('is enabled for stock that takes an order, and for no other', async () => {
    const stocks = [3, 'backorder', 'preorder', 0, null, -1, { quantity: 3, purchasable: false }];
    const table = await valueTable({ type: 'stock', path: 'v' }, stocks, { buyable: true });
    expect(enabled(table)).to.eql([true, true, true, false, false, false, false]);
  });

  it('is disabled before stock arrives and once it has expired', async () => {
    const [clock, toolClient] = [createClock(), createManualClient()];
    const table = await shopTable({ products: 'cap', toolClient, clock, manual: true });
    table.refresh();
    await flush();
    expect(enabled(table)).to.eql([false]);
    for (const call of toolClient.calls) call.resolve(shopTools[call.name](call.args));
    expect(enabled(await settled(table))).to.eql([true]);
    await clock.jump(301_000);
    expect(enabled(table)).to.eql([false]);
  });

  it('adds stock to fields that have none', async () => {
    const table = await shopTable({ fields: 'price' });
    expect([fieldsShown(table), enabled(table)]).to.eql([
      ['price', 'stock'],
      [true, true, false],
    ]);
    expect(fieldsShown(await shopTable({ fields: null }))).to.have.length(4);
  });

  for (const layout of ['columns', 'rows']) {
    it(`passes axe in ${layout}, wide and narrow`, async () => {
      const table = await shopTable({ layout, removable: true });
      await expectAccessible(table);
      table.style.width = '358px';
      await expectAccessible(table);
    });
  }
});

describe('<compare-table buyable> with a host that answers', () => {
  const json = (status, body) => ({ ok: false, status, json: async () => body });
  const told = (table) => [textOf(part(table, 'buy')), textOf(part(table, 'buy-status'))];
  const UNKNOWN = ['Add to cart', 'Not confirmed. Please check your cart.'];
  afterEach(() => sinon.restore());

  async function buying() {
    const table = await shopTable({ products: 'cap' });
    const answers = [];
    table.addEventListener('product-buy', (event) =>
      event.respondWith(new Promise((resolve, reject) => answers.push({ resolve, reject }))),
    );
    return { table, answers };
  }

  for (const [name, how, answer, expected] of [
    ['nothing', 'resolve', undefined, ['Added', 'Added']],
    ['an ok response', 'resolve', new Response('{}'), ['Added', 'Added']],
    ['false', 'resolve', false, ['Add to cart', 'Not added']],
    ['a refusal', 'resolve', { ok: false, message: 'Only 2' }, ['Add to cart', 'Not added Only 2']],
    ['Shopify’s', 'resolve', json(422, { message: 'Error', description: 'Gone' }), ['Add to cart', 'Not added Gone']],
    ['WooCommerce’s', 'resolve', json(400, { message: '&quot;Cap&quot;' }), ['Add to cart', 'Not added "Cap"']],
    ['an error', 'reject', new Error('<b>No</b>'), ['Add to cart', 'Not added <b>No</b>']],
    ['a server’s failure', 'resolve', json(502, {}), UNKNOWN],
    ['a lost connection', 'reject', new TypeError('Failed to fetch'), UNKNOWN],
  ]) {
    it(`is at work, once, until it is given ${name}`, async () => {
      const { table, answers } = await buying();
      for (let presses = 0; presses < 2; presses++) await click(part(table, 'buy'));
      expect([answers.length, told(table)[0]]).to.eql([1, 'Adding…']);
      answers[0][how](answer);
      await flush();
      expect(told(table)).to.eql(expected);
    });
  }

  it('stops waiting, and shows a late answer only for the latest press', async () => {
    const { table, answers } = await buying();
    const timers = sinon.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    for (let presses = 0; presses < 2; presses++) {
      await click(part(table, 'buy'));
      timers.tick(15_000);
      await flush();
    }
    answers[0].resolve();
    await flush();
    expect(told(table)).to.eql(UNKNOWN);
    answers[1].resolve();
    await flush();
    expect(told(table)[0]).to.equal('Added');
  });

  it('forgets what the shop said, or is about to say, when the account changes', async () => {
    const { table, answers } = await buying();
    const provider = await fixture(html`<tool-provider account="alice"></tool-provider>`);
    provider.append(table);
    const refuse = () => (answers.at(-1).resolve({ ok: false, message: 'You have 2 in your cart' }), flush());
    await click(part(await settled(table), 'buy')).then(refuse);
    provider.account = 'bob';
    expect(told(await settled(table))).to.eql(['Add to cart', '']);
    await click(part(table, 'buy'));
    provider.account = '';
    await settled(table).then(refuse);
    expect([answers.length, ...told(table)]).to.eql([2, 'Add to cart', '']);
  });

  it('forgets a refusal at a refresh, which may be for another user', async () => {
    const { table, answers } = await buying();
    await click(part(table, 'buy'));
    answers[0].resolve(false);
    await flush();
    await table.refresh();
    expect(told(await settled(table))).to.eql(['Add to cart', '']);
  });

  it('claims nothing where the host gives no answer', async () => {
    const table = await shopTable();
    await click(part(table, 'buy'));
    expect(told(table)).to.eql(['Add to cart', '']);
  });

  it('leads to the page of what it cannot sell, and shows a product’s notices', async () => {
    const stocks = {
      a: { quantity: 1, buyOnPage: true },
      b: { quantity: 1, purchasable: false },
      c: { quantity: null },
    };
    const specs = (id) => ({ href: `/${id}`, buyOnPage: id === 'd', notices: id === 'a' ? [{ text: 'Nuts' }] : [] });
    const call = (name, { productId: id }) => (name === 'get_stock' ? { quantity: 1, ...stocks[id] } : specs(id));
    const table = await shopTable({ products: 'a, b, c, d, e', toolClient: { call } });
    expect(parts(table, 'buy').map((buy) => buy.getAttribute('href'))).to.eql(['/a', '/b', '/c', '/d', null]);
    expect(parts(table, 'product-notice').map(textOf)).to.eql(['Nuts']);
    await expectAccessible(table);
  });

  it('takes the page’s accent-color, unless it has an accent of its own', async () => {
    const table = await shopTable();
    const fill = () => getComputedStyle(part(table, 'buy')).backgroundColor;
    table.parentNode.style.accentColor = 'rgb(255, 210, 0)';
    await waitUntil(() => fill() === 'rgb(255, 210, 0)', 'the button follows', { timeout: 20_000 });
    await expectAccessible(table);
    table.style.setProperty('--ge-accent', 'rgb(0, 90, 0)');
    expect(fill()).to.equal('rgb(0, 90, 0)');
  });
});

describe('<compare-table> links and removal', () => {
  it('emits product-open before a link is followed, and lets the host cancel it', async () => {
    const table = await shopTable();
    const opened = record(table.parentNode, 'product-open');
    await click(part(table, 'name'));
    expect([opened, location.hash]).to.eql([[{ productId: 'tee:s', href: '#tee:s' }], '#tee:s']);
    history.replaceState(null, '', location.href.replace(/#.*/, ''));
    table.addEventListener('product-open', (event) => event.preventDefault());
    await click(part(table, 'name'));
    expect([opened.length, location.hash]).to.eql([2, '']);
  });

  it('removes one product for a double click or a held key, and opens nothing', async () => {
    const table = actAsHost(await shopTable({ removable: true }));
    const opened = record(table, 'product-open');
    await click(part(table, 'remove'), { detail: 1 });
    for (const name of ['remove', 'name']) await click(part(table, name), { detail: 2 });
    expect([names(table), opened]).to.eql([['Cap', 'Mug'], []]);
    const held = new KeyboardEvent('keydown', { key: 'Enter', repeat: true, bubbles: true, cancelable: true });
    expect(part(table, 'remove').dispatchEvent(held)).to.equal(false);
  });

  it('keeps the focus in the element when the last product goes, and when all have', async () => {
    const table = actAsHost(await shopTable({ removable: true }));
    parts(table, 'remove').at(-1).focus();
    for (const left of [2, 1, 0]) {
      await sendKeys({ press: 'Enter' });
      await flush();
      expect(names(table)).to.have.length(left);
      expect(focused(table) === (parts(table, 'remove').at(-1) ?? part(table, 'status'))).to.equal(true);
    }
  });

  it('has no box round it from a page’s *:focus', async () => {
    const table = await shopTable();
    table.before(Object.assign(document.createElement('style'), { textContent: '*:focus { outline: 3px solid }' }));
    part(table, 'buy').focus();
    expect([table.matches(':focus'), getComputedStyle(table).outlineStyle]).to.eql([true, 'none']);
  });
});
