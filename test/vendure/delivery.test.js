import { expect } from 'chai';
import { axeViolations, launch, open, overflows, settledSnapshot } from '../helpers/pages.js';
import { liveShop } from './live-shop.js';

describe('delivery, on a live Vendure', () => {
  let shop, browser, page;
  before(async () => ([shop, browser] = await Promise.all([liveShop(), launch()])));
  after(() => browser?.close());
  beforeEach(async () => {
    page = await open(await browser.createBrowserContext(), `${shop.url}/products/tripod`, { width: 390, height: 844 });
  });
  afterEach(async () => {
    await page.browserContext().close();
    expect(page.problems).to.eql([]);
  });

  const snapshot = () => settledSnapshot(page, 'delivery-check');

  async function checkFor(postcode) {
    await page.locator('delivery-check >>> [part~=region]').fill(postcode);
    await page.keyboard.press('Enter');
    return snapshot();
  }

  async function addToCart(slug) {
    await page.goto(`${shop.url}/products/${slug}`);
    await Promise.all([page.waitForNavigation(), page.locator('.product button').click()]);
  }

  it('offers on a product page the methods that reach a postcode', async () => {
    const methodsFor = async (postcode) => (await checkFor(postcode)).options.map(({ id }) => id);
    expect(await methodsFor('96813')).to.eql(['standard']);
    expect(await methodsFor('60614-1234')).to.eql(['standard', 'express', 'pickup']);
    expect(await snapshot()).to.include({ verdict: 'on-time', optionId: 'express' });
    expect([await axeViolations(page), await overflows(page)]).to.eql([[], false]);
    expect(await checkFor('asdf')).to.include({ verdict: 'unknown', reason: 'invalid-region' });
  });

  it('checks the cart for the remembered postcode, and names the line that has sold out', async () => {
    await checkFor('60614');
    await addToCart('tripod');
    await addToCart('camera-lens');
    expect(await snapshot()).to.include({ verdict: 'on-time', region: '60614' });

    const [{ id }] = (await shop.product('camera-lens')).variants;
    await shop.updateVariant({ id, stockOnHand: 0 });
    await page.reload();
    const soldOut = await snapshot();
    await shop.updateVariant({ id, stockOnHand: 100 });
    expect(soldOut).to.include({ verdict: 'unavailable', reason: 'out-of-stock', heldUpBy: `camera-lens:${id}` });
    expect([await axeViolations(page), await overflows(page)]).to.eql([[], false]);
  });

  it('gives only a conditional date for two pieces, as Vendure tells no count', async () => {
    await checkFor('60614');
    await addToCart('tripod');
    await addToCart('tripod');
    expect(await snapshot()).to.include({ verdict: 'unknown', reason: 'missing' });
    await page.waitForSelector('delivery-check >>> [part~=conditional]', { visible: true });
  });
});
