import { randomUUID } from 'node:crypto';
import { startShop } from './shop.js';

const administrator = { identifier: 'superadmin', password: randomUUID() };

try {
  console.log('Starting Vendure and importing its sample catalogue. This takes about half a minute.');
  const url = await startShop(Number(process.env.PORT || 8200), administrator);
  console.log(`\nThe admin API is at ${url}/admin-api, for ${administrator.identifier} / ${administrator.password}`);
  console.log(`The storefront is at ${url}/`);
} catch (error) {
  const hint = error.code === 'EADDRINUSE' ? ' Set PORT to a free port.' : '';
  console.error(`Vendure could not start: ${error.message}.${hint}`);
  process.exit(1);
}
