import { Hono } from 'hono';
import { DEPARTMENTS, layout, rootOf } from './layout.js';
import { cartPage, comparePage, frontPage, listingPage, notFoundPage, productPage } from './pages.js';
import { shopApi } from './shop-api.js';
import { WORDS } from './words.js';

function routesIn(lang) {
  const root = rootOf(lang);

  /** `makePage` gives a page, or nothing where there is none at that address. */
  const show = (makePage) => async (context) => {
    const shop = shopApi(context);
    const path = context.req.path.slice(root.length) || '/';
    const visit = { lang, root, path, words: WORDS[lang], cart: await shop.cart() };
    const page = await makePage(visit, shop, context.req);
    return context.html(layout(visit, page || notFoundPage(visit)), page ? 200 : 404);
  };

  async function front(visit, shop) {
    return frontPage(visit, await shop.products());
  }

  async function listing(visit, shop, request) {
    const code = request.param('code');
    return DEPARTMENTS.includes(code) && listingPage(visit, code, await shop.products());
  }

  async function product(visit, shop, request) {
    const found = await shop.product(request.param('slug'));
    const variant = found?.variants.find(({ id }) => id === request.query('variant')) ?? found?.variants[0];
    return variant && productPage(visit, found, variant);
  }

  function cart(visit, shop, request) {
    return cartPage(visit, request.query('refused') !== undefined);
  }

  async function addToCart(context) {
    const shop = shopApi(context);
    const [slug, variantId] = String((await context.req.parseBody()).productId).split(':');
    const variants = (slug && (await shop.product(slug))?.variants) || [];
    const matches = variants.filter(({ id }) => !variantId || id === variantId);
    // The shopper has yet to choose a size or a colour.
    if (matches.length !== 1) return context.redirect(`${root}/products/${encodeURIComponent(slug)}`, 303);
    const isAdded = await shop.add(matches[0].id);
    // A comparison shows the reason under its own button.
    if (!isAdded && context.req.header('accept') === 'application/json') {
      return context.json({ message: WORDS[lang].notAdded }, 409);
    }
    return context.redirect(`${root}/cart${isAdded ? '' : '?refused'}`, 303);
  }

  async function removeFromCart(context) {
    const shop = shopApi(context);
    const { line } = await context.req.parseBody();
    if ((await shop.cart())?.lines.some(({ id }) => id === line)) await shop.remove(line);
    return context.redirect(`${root}/cart`, 303);
  }

  return new Hono()
    .get('/', show(front))
    .get('/shop/:code', show(listing))
    .get('/products/:slug', show(product))
    .get('/compare', show(comparePage))
    .get('/cart', show(cart))
    .post('/cart', addToCart)
    .post('/cart/remove', removeFromCart)
    .get(
      '*',
      show(() => undefined),
    );
}

/** A storefront of plain pages and forms: English at `/`, and German at `/de/`. */
export const storefront = new Hono({ strict: false }).route('/de', routesIn('de')).route('/', routesIn('en'));
