import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import { axeViolations, launch, open, overflows, root } from '../helpers/pages.js';
import { liveShop } from './live-shop.js';
import { byKeyboard, byPointer } from './shopper.js';

const VISITS = [
  { lang: 'de', path: '/de', width: 390, height: 844, dark: true, words: [/Vergleich/i, /Preis/] },
  { lang: 'en', path: '', width: 1440, height: 900, words: [/Compare/, /Price/] },
];

const toggle = (id) => `compare-toggle[product-id="${id}"] >>> [part~=toggle]`;
const inTray = (name) => `compare-tray >>> [part~=${name}]`;
const inColumn = (id, selector) => `compare-tray >>> compare-table >>> [data-product="${id}"] ${selector}`;

const listed = (page) => page.$$eval(inTray('item'), (items) => items.map(({ dataset }) => dataset.product));

/** The id, name and price of each product in the dialog, once the first is `firstId` and all have settled. */
async function compared(page, firstId) {
  const found = await page.waitForFunction(
    (id) => {
      const table = document.querySelector('compare-tray').shadowRoot?.querySelector('compare-table');
      const { status, products } = table?.snapshot ?? {};
      return status === 'settled' && products[0].id === id && !table.isUpdatePending && products;
    },
    {},
    firstId,
  );
  return (await found.jsonValue()).map(({ id, name, cells }) => [id, name, cells.price.value?.amount]);
}

describe('a shopper’s comparison, on a live Vendure', () => {
  let shop, browser, expected;
  const visitors = [];
  before(async () => {
    [shop, browser] = await Promise.all([liveShop(), launch()]);
    const [laptop, tablet, camera] = await Promise.all(['laptop', 'tablet', 'instant-camera'].map(shop.product));
    const { id, name, priceWithTax } = laptop.variants[1];
    expected = [
      [`laptop:${id}`, name, priceWithTax],
      ['tablet', 'Tablet', tablet.variants[0].priceWithTax],
      ['instant-camera', 'Instant Camera', camera.variants[0].priceWithTax],
    ];
  });
  after(() => browser?.close());
  afterEach(async () => {
    const pages = visitors.splice(0);
    await Promise.all(pages.map((page) => page.browserContext().close()));
    expect(pages.flatMap(({ problems }) => problems)).to.eql([]);
  });

  async function newVisitor(url, visit) {
    visitors.push(await open(await browser.createBrowserContext(), url, visit));
    return visitors.at(-1);
  }

  async function expectSound(page) {
    expect(await axeViolations(page)).to.eql([]);
    expect(await overflows(page)).to.equal(false);
  }

  for (const visit of VISITS) {
    for (const shopperOn of [byPointer, byKeyboard]) {
      it(`goes from ticking to sharing, in ${visit.lang} at ${visit.width} px, ${shopperOn.name}`, async () => {
        const [[variantId, variantName]] = expected;
        const page = await newVisitor(`${shop.url}${visit.path}/shop/computers`, visit);
        const shopper = shopperOn(page);
        const follow = (selector) => Promise.all([page.waitForNavigation(), shopper.press(selector)]);

        await shopper.press(toggle('laptop'));
        await shopper.press(toggle('tablet'));
        await follow('header a[href$="/photo"]');
        await shopper.press(toggle('instant-camera'));
        await page.reload();
        expect(await listed(page)).to.eql(['laptop', 'tablet', 'instant-camera']);
        expect(await page.$eval(toggle('instant-camera'), ({ checked }) => checked)).to.equal(true);
        expect(await page.$eval(inTray('open'), ({ textContent }) => textContent)).to.match(visit.words[0]);
        await expectSound(page);

        await shopper.press(inTray('open'));
        await compared(page, 'laptop');
        await shopper.choose(inColumn('laptop', 'select'), variantId);
        expect(await compared(page, variantId)).to.eql(expected);
        expect(await page.$eval(inTray('table'), ({ shadowRoot }) => shadowRoot.textContent)).to.match(visit.words[1]);
        await expectSound(page);

        await shopper.press('compare-tray >>> compare-table >>> [part~=share]');
        const link = await (
          await page.waitForSelector(inTray('link'), { visible: true })
        ).evaluate(({ value }) => value);

        await follow(inColumn(variantId, '[part~=buy]'));
        expect(await page.$$eval('.cart li a', (links) => links.map(({ textContent }) => textContent))).to.eql([
          variantName,
        ]);
        await expectSound(page);
        await follow('header .brand');
        expect(await page.$eval(inTray('name'), ({ textContent }) => textContent)).to.equal(variantName);
        await expectSound(page);

        const friend = await newVisitor(link, visit);
        expect(await compared(friend, variantId)).to.eql(expected);
        expect(await friend.evaluate(() => localStorage.length)).to.equal(0);
        await expectSound(friend);
        await shopperOn(friend).press(inTray('keep'));
        await friend.reload();
        expect(await listed(friend)).to.eql(expected.map(([id]) => id));
      });
    }
  }

  it('shows a share link on the comparison’s own page, and asks nothing about an address in it', async () => {
    const page = await newVisitor(`${shop.url}/compare?compare=tablet&compare=/cart`, VISITS[1]);
    await page.waitForSelector('compare-table >>> [part~=refused]', { visible: true });
    expect(
      await page.$eval('compare-table', ({ snapshot }) => snapshot.calls.map(({ args }) => args.productId)),
    ).to.eql(['tablet', 'tablet']);
    await expectSound(page);
  });

  it('needs no script of the storefront’s but its add-to-cart handler', async () => {
    const page = await newVisitor(`${shop.url}/shop/photo`, VISITS[1]);
    const scripts = await page.$$eval('script', (all) => all.map((script) => script.getAttribute('src')));
    expect(scripts.filter((src) => !src?.startsWith('/kit/'))).to.eql(['/buy.js']);
    const handler = readFileSync(`${root}demo/vendure/public/buy.js`, 'utf8');
    expect(handler.match(/addEventListener\('[\w-]+'/g)).to.eql(["addEventListener('product-buy'"]);
  });
});
