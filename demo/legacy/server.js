// Stands in for the shop's existing server, which knows nothing of the kit. Its SQL driver gives every number as a string.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';

const { resolve } = createRequire(import.meta.url);

const FILES = {
  '/': ['text/html; charset=utf-8', './public/index.html'],
  '/shop.css': ['text/css', './public/shop.css'],
  '/shop.js': ['text/javascript', './public/shop.js'],
  '/jquery.js': ['text/javascript', 'jquery/dist/jquery.min.js'],
  '/grounded-elements.shop.js': ['text/javascript', 'grounded-elements/dist/grounded-elements.shop.js'],
};

const ITEMS = [
  { sku: '0410', name: 'Ridge 30, green', price: '79.00', weight_g: '980', litres: '30', qty: '14', days: '1' },
  { sku: '0411', name: 'Ridge 30, navy', price: '79.00', weight_g: '980', litres: '30', qty: '0', days: '1' },
  { sku: '0412', name: 'Ridge 30, orange', price: '79.00', weight_g: '980', litres: '30', qty: '3', days: '4' },
  { sku: '0520', name: 'Fell 22', price: '54.50', weight_g: '640', litres: '22', qty: '6', days: '1' },
  { sku: '0630', name: 'Summit 45', price: '119.00', weight_g: '1420', litres: '45', qty: '0', days: '1' },
  { sku: '0740', name: 'Stroll 12', price: '29.95', weight_g: '', litres: '12', qty: '31', days: '1' },
];

const dayIn = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

const POSTCODE = /^[A-Z]{1,2}\d[A-Z\d]?\d[A-Z]{2}$/;

const API = {
  '/item.php': ({ name, price, weight_g, litres }) => ({ name, price, weight_g, litres }),
  '/stock.php': ({ qty }) => ({ qty }),
  '/shipping.php'({ days }, query) {
    const postcode = (query.get('postcode') ?? '').replace(/\s/g, '').toUpperCase();
    if (!POSTCODE.test(postcode)) return { error: 'BAD_POSTCODE' };
    return { ships: /^(BT|IM|ZE)/.test(postcode) ? '0' : '1', eta: dayIn(days), order_by: `${dayIn(1)}T00:00:00Z` };
  },
};

const server = createServer(async (request, response) => {
  const { pathname, searchParams } = new URL(request.url, 'http://shop');
  const send = (type, body, status = 200) => response.writeHead(status, { 'content-type': type }).end(body);
  const sendJson = (body, status) => send('application/json', JSON.stringify(body), status);
  const item = ITEMS.find(({ sku }) => sku === searchParams.get('sku'));
  const basket = /\bbasket=([\d-]+)/.exec(request.headers.cookie)?.[1].split('-') ?? [];

  if (FILES[pathname]) return send(FILES[pathname][0], await readFile(resolve(FILES[pathname][1])));
  if (API[pathname] && item) return sendJson(API[pathname](item, searchParams));
  if (pathname === '/basket.php') return sendJson(basket.length);
  if (pathname !== '/add.php' || request.method !== 'POST' || !item) return sendJson({ message: 'Not found.' }, 404);
  if (basket.filter((sku) => sku === item.sku).length >= Number(item.qty)) {
    return sendJson({ message: 'All that we have are in your basket.' }, 409);
  }
  response.setHeader('set-cookie', `basket=${[...basket, item.sku].join('-')}; SameSite=Lax`);
  sendJson({});
});

server.listen(Number(process.env.PORT ?? 8001), '127.0.0.1', () => {
  console.log(`The shop is at http://127.0.0.1:${server.address().port}/`);
});
