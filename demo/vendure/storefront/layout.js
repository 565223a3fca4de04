import { html } from 'hono/html';
import { WORDS } from './words.js';

/** Codes of the sample catalogue's "category" facet. */
export const DEPARTMENTS = ['photo', 'computers', 'footwear', 'equipment', 'furniture', 'plants'];

export const rootOf = (lang) => (lang === 'en' ? '' : `/${lang}`);

/** What every page has: the kit's script, a provider for the shop's tools, and the tray. */
export function layout({ lang, root, words, path, cart }, { title, content, hasTray = true }) {
  const other = lang === 'en' ? 'de' : 'en';
  const link = (to, text) => html`<a href="${root}${to}" aria-current="${to === path && 'page'}">${text}</a>`;
  return html`<!doctype html>
    <html lang="${lang}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title} · Side by Side</title>
        <link rel="icon" href="data:," />
        <link rel="stylesheet" href="/page.css" />
        <script src="/kit/grounded-elements.shop.js" defer></script>
        ${lang === 'en' ? '' : html`<script src="/kit/locales/${lang}.js" defer></script>`}
        <script src="/buy.js" defer></script>
      </head>
      <body>
        <header>
          <a class="brand" href="${root}/">Side by Side</a>
          <nav aria-label="${words.departments}">
            ${DEPARTMENTS.map((code) => link(`/shop/${code}`, words[code]))} ${link('/compare', words.compare)}
          </nav>
          <a id="cart" class="button" href="${root}/cart"
            >${words.cart} ${cart?.totalQuantity ? `(${cart.totalQuantity})` : ''}</a
          >
        </header>
        <tool-provider
          source="vendure"
          options="${JSON.stringify({ productUrl: `${root}/products/{slug}?variant={variantId}` })}"
        >
          <main>${content}</main>
          ${hasTray ? html`<compare-tray fields="price, stock, *" buyable></compare-tray>` : ''}
        </tool-provider>
        <footer>
          <p>${words.footer}</p>
          <a href="${rootOf(other)}${path}" lang="${other}">${WORDS[other].language}</a>
        </footer>
      </body>
    </html>`;
}
