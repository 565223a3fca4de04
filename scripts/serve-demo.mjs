import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const files = sirv(fileURLToPath(new URL('..', import.meta.url)), { dev: true });

const server = createServer((request, response) => {
  if (/^\/(demo|dist)\//.test(request.url)) files(request, response);
  else response.writeHead(302, { location: '/demo/' }).end();
});

server.on('listening', () => console.log(`The demo is at http://127.0.0.1:${server.address().port}/demo/`));
server.once('error', (error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  server.listen(0, '127.0.0.1');
});
server.listen(Number(process.env.PORT ?? 8000), '127.0.0.1');
