import { expect } from 'chai';
import { createJsonLdClient } from '../../src/sources/json-ld/index.ts';
import { PAGE_FIELDS, PAGES } from '../helpers/product-pages.js';
import { shown, useShop } from './support.js';

describe('product pages, on a server', () => {
  const shop = useShop();
  beforeEach(() => (globalThis.location = new URL(shop.url)));
  afterEach(() => delete globalThis.location);
  const visit = (path, page) => {
    shop.routes[path] = page;
    return shown(createJsonLdClient(), path, PAGE_FIELDS);
  };

  for (const [name, path, html, expected] of PAGES) {
    it(`reads a page with ${name}`, async () => expect(await visit(path, html)).to.deep.include(expected));
  }

  it('decodes a page as its header or its <meta> says', async () => {
    const html = '<p itemscope itemtype="https://schema.org/Product"><b itemprop="name">Crème</b>';
    const send = (type, head) => (response) =>
      response.setHeader('content-type', type).end(Buffer.from(head + html, 'latin1'));
    expect((await visit('/a', send('text/html; charset=ISO-8859-1', '<meta charset="utf-8">'))).name).to.equal('Crème');
    expect((await visit('/b', send('text/html', "<meta charset='windows-1252'>"))).name).to.equal('Crème');
  });

  it('ends on markup that nests too deep or refers to itself', async () => {
    const product = '<div id="a" itemprop="offers" itemscope itemtype="https://schema.org/Product" itemref="a b">';
    const html = `${product}<b id="b" itemprop="name">Lamp</b>${'<div itemprop="color">'.repeat(5000)}`;
    expect((await visit('/a', html)).price).to.be.oneOf(['missing', 'not-found']);
  });
});
