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

const API = {
  '/item.php': ({ name, price, weight_g, litres }) => ({ name, price, weight_g, litres }),
  '/stock.php': ({ qty }) => ({ qty }),
  '/shipping.php': ({ days }, query) => ({
    ships: /^\s*(BT|IM|ZE)/i.test(query.get('postcode')) ? '0' : '1',
    eta: dayIn(days),
    order_by: `${dayIn(1)}T00:00:00Z`,
  }),
};

const server = createServer(async (request, response) => {
  const { pathname, searchParams } = new URL(request.url, 'http://shop');
  const send = (type, body) => response.writeHead(200, { 'content-type': type }).end(body);
  const item = ITEMS.find(({ sku }) => sku === searchParams.get('sku'));
  if (FILES[pathname]) send(FILES[pathname][0], await readFile(resolve(FILES[pathname][1])));
  else if (API[pathname] && item) send('application/json', JSON.stringify(API[pathname](item, searchParams)));
  else response.writeHead(404).end();
});

server.listen(Number(process.env.PORT ?? 8001), '127.0.0.1', () => {
  console.log(`The shop is at http://127.0.0.1:${server.address().port}/`);
});
