// `/` is rendered here and hydrated in the browser. `/index.html` is the same page, rendered in the browser alone.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { createBagTools } from 'grounded-elements/testing';
import sirv from 'sirv';
import { render } from './dist/server/render.js';

const template = readFileSync('dist/client/index.html', 'utf8');
const files = sirv('dist/client');
const tools = new Map(Object.entries(createBagTools()).map(([name, tool]) => [`/tools/${name}`, tool]));

const server = createServer((request, response) => {
  const send = (type, body) => response.writeHead(200, { 'content-type': type }).end(body);
  const tool = tools.get(request.url);
  if (request.url === '/') {
    const page = template.replace('<div id="root">', (tag) => tag + render());
    send('text/html', page);
  } else if (tool) {
    json(request)
      .then((args) => send('application/json', JSON.stringify(tool(args))))
      .catch(() => response.writeHead(400).end());
  } else {
    files(request, response);
  }
});

server.listen(Number(process.env.PORT ?? 8002), '127.0.0.1', () => {
  console.log(`The shop is at http://127.0.0.1:${server.address().port}/`);
});
