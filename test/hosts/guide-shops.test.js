import { text } from 'node:stream/consumers';
import { expect } from 'chai';
import { snippets } from '../helpers/manual.js';
import { launch, open, serve } from '../helpers/pages.js';
import { storeApi, wooCart, wooFamily, wooLine, wooProduct, wooRate } from '../helpers/store-api.js';

describe('the shop guides', () => {
  let browser, site, page, scripts, isDown;
  before(async () => (browser = await launch()));
  after(() => browser?.close());
  afterEach(async () => {
    await Promise.all([page.browserContext().close(), site.close()]);
    expect(page.problems.filter((problem) => !/status of 4(00|22)/.test(problem))).to.eql([]);
  });

  /** `answer(url, form, headers)` gives a page's markup, JSON, or JSON with a failing `status`. */
  async function visit(path, answer) {
    scripts = [];
    site = await serve(async (request, response, next) => {
      if (isDown?.(request.url)) return response.writeHead(400).end();
      scripts.push(request.url);
      if (request.url.startsWith('/dist/')) return next();
      const reply = answer(request.url, new URLSearchParams(await text(request)), request.headers) ?? { status: 404 };
      const isPage = typeof reply === 'string';
      response.writeHead(reply.status ?? 200, {
        'content-type': isPage ? 'text/html' : 'application/json',
        nonce: 'n1',
      });
      response.end(isPage ? `<!doctype html><html lang="en"><meta charset="utf-8">${reply}` : JSON.stringify(reply));
    });
    page = await open(await browser.createBrowserContext(), site.url + path);
  }

  /** Waits until the delivery check's verdict, or its reason, is this. */
  const says = (expected) =>
    page.waitForFunction(
      (expected) => {
        const { status, reason, verdict } = document.querySelector('delivery-check').snapshot ?? {};
        return status !== 'loading' && (reason ?? verdict) === expected;
      },
      {},
      expected,
    );
  const find = (selector) => page.waitForSelector(selector, { visible: true });
  const press = async (selector) => (await find(`${selector}:not(:disabled, [aria-disabled=true])`)).click();
  const buyButton = (id) => `>>> [data-product="${id}"] [part~=buy]`;
  /** Presses a product's buy button, and gives what is said when it comes to `state`. */
  async function buy(id, state) {
    await press(buyButton(id));
    const status = await find(`>>> [data-product="${id}"] [part~=buy-status][data-state=${state}]`);
    return status.evaluate(({ textContent }) => textContent);
  }
  const typePostcode = async (postcode) => (await find('>>> [part~=region]')).type(`${postcode}\n`);
  const chooseVariant = (name, id) => page.$eval(`[name=${name}]`, (input, id) => (input.value = id), id);

  async function compare(...ids) {
    for (const id of ids) await press(`[product-id="${id}"] >>> [part~=toggle]`);
    await press('>>> [part~=open]');
  }

  describe('WooCommerce', () => {
    const [php] = snippets('docs/woocommerce.md', 'php');
    /** What WordPress prints for a hook. */
    const printed = (hook, id) =>
      new RegExp(`'${hook}', function \\(\\) { \\?>(.*?)<\\?php }`, 's').exec(php)[1].replace(
        /<\?= (.*?) \?>/g,
        (_, code) =>
          ({
            'get_the_ID()': id,
            'get_the_post_thumbnail_url()': '',
            'esc_attr(get_the_title())': `Pan ${id}`,
            "content_url('grounded-elements/index.js')": '/dist/auto/index.js',
            "rest_url('wc/store/v1/cart')": '/blog/wp-json/wc/store/v1/cart',
          })[code],
      );
    const check = (attributes) =>
      /return "(.*?)";/s
        .exec(php)[1]
        .replace('$rules', /esc_attr\('(.*?)'\)/s.exec(php)[1])
        .replace('$attributes', attributes);
    const products = [
      wooProduct(1),
      wooProduct(2),
      ...wooFamily(
        20,
        { is_in_stock: false },
        { stock_availability: { text: '2 in stock' }, add_to_cart: { maximum: 2 } },
      ),
    ];

    let cart;
    const shopWith = (body) => {
      cart = wooCart([], [wooRate('flat_rate:3', 'Flat rate', 500, { selected: true })]);
      return visit('/blog/', (url, form, headers) => {
        if (url === '/blog/')
          return `<link rel="https://api.w.org/" href="/blog/wp-json/">${body}${printed('wp_footer')}`;
        if (!url.startsWith('/blog/')) return;
        if (url.endsWith('/batch')) return {};
        if (!url.endsWith('/add-item')) return storeApi(products, { cart })(url);
        if (headers.nonce !== 'n1' || form.get('id') === '2')
          return { status: 400, message: 'No more &quot;Pan 2&quot;.' };
        cart.items.push(wooLine(Number(form.get('id')), 1));
        return cart;
      });
    };

    it('is under 30 lines, and follows the chosen variation and quantity', async () => {
      expect(php.trim().split('\n').length).to.be.below(30);
      await shopWith(`<form><input name="quantity" value="1"><input type="hidden" name="add-to-cart" value="20">
        <input type="hidden" name="variation_id" value="0"></form>${check('product-id=20')}`);
      await typePostcode('SW1A 1AA');
      await says('on-time');
      await chooseVariant('variation_id', 21);
      await says('out-of-stock');
      await chooseVariant('variation_id', 22);
      await says('on-time');
      await page.locator('[name=quantity]').fill('3');
      await says('not-enough-stock');
      expect(scripts.filter((url) => /^\/dist.*(specs|cart)/.test(url))).to.eql([]);
    });

    it('loses only the specifications while their code cannot be fetched, and then gets them', async () => {
      isDown = (url) => url.includes('specs');
      await shopWith(`<tool-provider source="woocommerce">
        <compare-table products="1" fields="price, stock"></compare-table></tool-provider>`);
      await find('>>> [part~=cell]');
      const cells = () => page.$eval('compare-table', async (table) => (await table.refresh()).products[0].cells);
      expect(await cells()).to.nested.include({ 'price.reason': 'network', 'stock.state': 'known' });
      isDown = undefined;
      expect(await cells()).to.nested.include({ 'price.value.amount': 1850 });
      const said = page.problems.splice(0);
      expect(said.length && said.every((problem) => /specs\.js|status of 4/.test(problem)), `${said}`).to.equal(true);
    });

    it('buys from the comparison, says why not, and follows the cart', async () => {
      await shopWith([1, 2].map((id) => printed('woocommerce_after_shop_loop_item', id)).join('') + check('cart'));
      await compare(1, 2);
      expect(await buy(2, 'refused')).to.include('No more "Pan 2".');
      expect(await buy(1, 'added')).to.include('Added');
      await says('on-time');
      const { options } = await page.$eval('delivery-check', ({ snapshot }) => snapshot);
      expect(options.map(({ price }) => price.amount)).to.eql([600]);

      cart.errors = [{ message: 'Sold out.' }];
      await page.evaluate(async () => (await fetch('/blog/wp-json/wc/store/v1/batch')).text());
      await says('cart-refused');
    });
  });

  describe('Shopify', () => {
    const [layout, card, delivery, product, cartSection] = snippets('docs/shopify.md', 'liquid');
    /** What Shopify makes of the Liquid. */
    const render = (liquid, handle, about) =>
      liquid
        .replace(/\{% render 'delivery', about: '(.*?)' %\}/, (_, about) => render(delivery, handle, about))
        .replace(
          /\{\{ (?:card_)?(.*?) \}\}/g,
          (_, code) =>
            ({
              "'grounded-elements.shop.js' | asset_url": '/dist/grounded-elements.shop.js',
              'routes.cart_add_url': '/cart/add',
              'routes.cart_url': '/cart',
              'product.handle': handle,
              'product.title | escape': handle,
              about,
            })[code],
        );
    const variant = (id, own) => ({
      id,
      title: `No. ${id}`,
      price: 1999,
      available: true,
      inventory_management: null,
      ...own,
    });
    const products = {
      '/products/mug.js': { title: 'Mug', variants: [variant(1)] },
      '/products/jug.js': { title: 'Jug', variants: [variant(2)] },
      '/products/tee.js': {
        title: 'Tee',
        variants: [variant(3, { quantity_rule: { max: 2 } }), variant(4, { available: false })],
      },
    };

    function shopWith(body) {
      const cart = { currency: 'USD', items: [] };
      const theme = (main) => `<script>Shopify = { routes: { root: '/' } }</script>${main}${render(layout)}`;
      return visit('/', (url, form) => {
        if (url === '/cart/add.js' && form.get('id') === '2')
          return { status: 422, description: 'All are in your cart.' };
        if (url === '/cart/add.js') cart.items.push({ handle: 'mug', variant_id: Number(form.get('id')), quantity: 2 });
        if (url === '/cart/clear.js') cart.items = [];
        return { '/': theme(body), '/cart': theme(render(cartSection)), ...products }[url] ?? cart;
      });
    }

    it('follows the chosen variant and quantity', async () => {
      await shopWith(`<div class="shopify-section"><input name="quantity" form="buy" value="1">${render(product, 'tee')}
        <form id="buy" action="/cart/add"><input type="hidden" name="id" value="3"><button type="submit">Add</button></form></div>`);
      await typePostcode('60614');
      await says('on-time');
      await page.locator('[name=quantity]').fill('3');
      await page.keyboard.press('Tab');
      await says('quantity-not-allowed');
      await chooseVariant('id', 4);
      await says('out-of-stock');
    });

    it('buys from the comparison, says why not, and follows the cart', async () => {
      await shopWith(render(card, 'mug') + render(card, 'jug'));
      await compare('mug', 'jug');
      expect(await buy('jug', 'refused')).to.include('All are in your cart.');
      await Promise.all([page.waitForNavigation(), press(buyButton('mug'))]);
      await typePostcode('60614');
      await says('on-time');
      await page.evaluate(async () => (await fetch('/cart/clear.js', { method: 'POST' })).json());
      await says(null);
    });
  });
});
