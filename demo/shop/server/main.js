import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { chooseModel } from './agent/model.js';
import { createApp } from './app.js';
import { openDatabase } from './database.js';

const { PORT, SHOP_DB } = process.env;

try {
  const model = chooseModel(process.env);
  const file = SHOP_DB || fileURLToPath(new URL('../shop.db', import.meta.url));
  const server = createServer(createApp({ database: openDatabase(file), model }));
  const listen = (port) => once(server.listen(port, '127.0.0.1'), 'listening');
  await (PORT ? listen(Number(PORT)) : listen(8100).catch(() => listen(0)));

  console.log(`Database: ${file}`);
  console.log(`Model: ${model.scripted ? 'scripted, no AI' : model.modelId}`);
  console.log(`The shop is at http://127.0.0.1:${server.address().port}/`);
} catch (error) {
  console.error(`The shop could not start: ${error.message}`);
  process.exitCode = 1;
}
