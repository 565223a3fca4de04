import { expect } from 'chai';
import { axeViolations, launch, open, overflows, settledSnapshot } from '../helpers/pages.js';
import { liveShop } from './live-shop.js';
import { byPointer } from './shopper.js';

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
    expect(await methodsFor('96813')).to.eql(['standard-shipping']);
    expect(await methodsFor('60614-1234')).to.eql(['standard-shipping', 'express-shipping']);
    expect(await snapshot()).to.include({ verdict: 'on-time', optionId: 'express-shipping' });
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

  /** Asks the Shop API in the shopper's session, as a storefront's own script would. */
  const shopApi = (query) =>
    page.evaluate(async (query) => {
      const request = { method: 'POST', headers: { 'content-type': 'application/json' } };
      const { data } = await (await fetch('/shop-api', { ...request, body: JSON.stringify({ query }) })).json();
      return Object.values(data)[0];
    }, query);
  const add = (id, quantity) =>
    shopApi(`mutation { addItemToOrder(productVariantId: ${id}, quantity: ${quantity}) { __typename } }`);
  const variantOf = async (slug) => (await shop.product(slug)).variants[0].id;

  it('follows a script that changes the cart, and takes its address and method', async () => {
    const shows = (test) => page.waitForFunction(`(${test})(document.querySelector('delivery-check').snapshot)`);
    await addToCart('tripod');
    await add(await variantOf('camera-lens'), 2);
    await shopApi(`mutation { setOrderShippingAddress(
      input: { streetLine1: "1 Main St", postalCode: "10001", countryCode: "US" }) { __typename } }`);
    await shopApi('mutation { setOrderShippingMethod(shippingMethodId: [1]) { __typename } }');
    await shows(({ verdict, optionId }) => verdict === 'on-time' && optionId === 'standard-shipping');
    const { region, items } = await snapshot();
    // Vendure gives lines that were added in one second in any order.
    expect([region, items.map(({ quantity }) => quantity).sort()]).to.eql(['10001', [1, 2]]);

    await shopApi('mutation { removeAllOrderLines { __typename } }');
    await shows(({ status, verdict }) => status !== 'loading' && verdict === null);
  });

  it('gives a date to the orders that the checkout takes and to no other, at the checkout’s prices', async () => {
    const id = await variantOf('boxing-gloves');
    await checkFor('60614');
    await addToCart('tripod');
    await shopApi(`mutation { setCustomerForOrder(
      input: { firstName: "A", lastName: "Shopper", emailAddress: "shopper@shop.example" }) { __typename } }`);
    const moveTo = (state) => shopApi(`mutation { transitionOrderToState(state: "${state}") { __typename } }`);

    // How many are wanted, and the stock when they are added and afterwards.
    for (const [quantity, before, after, trackInventory = 'TRUE'] of [
      [1, 100, 100],
      [2, 100, 100],
      [2, 2, 2],
      [50, 50, 50],
      [7, 0, 0, 'FALSE'],
      [1, 100, 0],
      [5, 100, 2],
    ]) {
      await shopApi('mutation { removeAllOrderLines { __typename } }');
      await shop.updateVariant({ id, stockOnHand: before, trackInventory });
      expect(await add(id, quantity)).to.eql({ __typename: 'Order' });
      await shop.updateVariant({ id, stockOnHand: after });
      await page.reload();
      const { verdict, options } = await snapshot();

      const charged = [];
      for (const method of await shopApi('{ eligibleShippingMethods { id code } }')) {
        const { shippingWithTax } = await shopApi(
          `mutation { setOrderShippingMethod(shippingMethodId: [${method.id}]) { ... on Order { shippingWithTax } } }`,
        );
        charged.push([method.code, shippingWithTax]);
      }
      const isTaken = (await moveTo('ArrangingPayment')).__typename === 'Order';
      await moveTo('AddingItems');
      expect(isTaken, `${quantity} of ${after}`).to.equal(before === after);
      expect(verdict === 'on-time', `${quantity} of ${after}`).to.equal(isTaken);
      if (isTaken) expect(options.map(({ id, price }) => [id, price.amount])).to.eql(charged);
    }
  });

  it('says under a comparison’s button why the cart took no more', async () => {
    const id = await variantOf('twin-lens-camera');
    await shop.updateVariant({ id, stockOnHand: 1 });
    await addToCart('twin-lens-camera');
    await page.goto(shop.url);
    const inColumn = (part) => `compare-table >>> [data-product=twin-lens-camera] ${part}`;
    await settledSnapshot(page, 'compare-table');
    await byPointer(page).press(inColumn('[part~=buy]'));
    const status = await page.waitForSelector(inColumn('[part~=buy-status][data-state=refused]'), { visible: true });
    expect(await status.evaluate(({ textContent }) => textContent)).to.include('not enough in stock');
    expect(page.problems.splice(0).join()).to.include('409');
  });
});
