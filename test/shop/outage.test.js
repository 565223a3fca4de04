import { expect } from 'chai';
import { launch } from '../helpers/pages.js';
import { visit } from './page.js';
import { createShop } from './shop.js';
import { calls, lookUp, says, stalls, startStandIn } from './stand-in.js';

const distinct = (states) => [...new Set(Object.values(states))];

describe('the example shop when a query is cut short', () => {
  let browser, model, shop, page;
  before(async () => {
    model = await startStandIn();
    [browser] = await Promise.all([launch(), (shop = createShop(model.env)).start()]);
  });
  after(() => Promise.all([browser?.close(), shop.remove(), model.close()]));
  beforeEach(async () => (page = await visit(browser, shop)));
  afterEach(() => page.browserContext().close());

  /** One call has its result, and one is announced. */
  async function askHalfway() {
    model.will(calls(['get_product_specs', { productId: 'tote' }]), stalls(['get_stock', { productId: 'tote' }]));
    await page.send('Which is cheapest?');
    const { tables } = await page.shows(({ tools }) => tools.join() === 'completed,proposed');
    expect(tables[0].states).to.include({ 'tote.price': 'known', 'tote.stock': 'loading' });
  }

  const willAnswer = () => model.will(lookUp('commuter', 'rolltop', 'tote'), says('The Market Tote is the cheapest.'));

  it('says so when the server is killed in the agent’s run, and goes on at a press after a restart', async () => {
    await askHalfway();
    await shop.kill();
    let shown = await page.ends('failed');
    expect(shown.tables[0].states['tote.price']).to.equal('known');
    expect(shown.tables[0].states['tote.stock'], 'the page’s own table has it').to.equal('known');
    expect(shown.banner).to.contain('The connection was lost');

    await shop.start();
    willAnswer();
    await page.press('agent-session >>> [part~=banner] [part~=retry]');
    shown = await page.ends('completed');
    expect([distinct(shown.tables[0].states), shown.spans]).to.eql([['known'], [['supported']]]);
    expect([shown.banner, shown.model]).to.eql([undefined, 'stand-in-1']);
  });

  it('says unknown / network for the page’s own queries, and keeps the login', async () => {
    await page.signIn('b');
    shop.pause();
    await page.press('#refresh');
    await page.shows(({ states, verdict }) => states['tote.price'] === 'loading' && verdict === 'loading');
    await shop.kill();
    const shown = await page.shows(({ states, verdict }) => ![...Object.values(states), verdict].includes('loading'));
    expect([distinct(shown.states), shown.verdict, shown.prices.join('')]).to.eql([
      ['unknown/network'],
      'unknown/network',
      '',
    ]);

    await shop.start();
    await page.press('#table >>> .footer button');
    await page.shows(({ prices }) => prices.every(Boolean));
    await page.press('#refresh');
    await page.shows(
      ({ prices, verdict, rows }) => prices.every(Boolean) && verdict === 'on-time' && rows.length === 2,
    );
  });

  it('leaves nothing loading when the shopper stops the agent', async () => {
    await askHalfway();
    await page.press('agent-session >>> [part~=stop]');
    const shown = await page.ends('cancelled');
    expect(shown.tables[0].states['tote.price']).to.equal('known');
    expect([shown.tools[0], shown.banner]).to.eql(['completed', undefined]);
  });

  it('lets a new question replace one that is still open', async () => {
    await askHalfway();
    willAnswer();
    const { tables, spans } = await page.ask('And now?');
    expect([distinct(tables[1].states), spans]).to.eql([['known'], [['supported']]]);
  });

  it('keeps what came when the model fails', async () => {
    model.will(lookUp('tote'));
    const { tables, banner } = await page.ask('Which is cheapest?', 'failed');
    expect(distinct(tables[0].states)).to.eql(['known']);
    expect(banner).to.contain('The model gave no answer');
  });
});
