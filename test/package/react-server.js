import { readFileSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { createBagTools } from 'grounded-elements/testing';
import { serve } from '../helpers/pages.js';
import { bundle } from './browser.js';
import { run } from './project.js';

const PAGE = readFileSync(new URL('react-page.jsx', import.meta.url), 'utf8');

const RENDER = `${PAGE}
  import { renderToString } from 'react-dom/server';
  console.error = (message) => { throw new Error(message); };
  process.stdout.write(renderToString(page));`;

const MOUNT = `${PAGE}
  import { createRoot, hydrateRoot } from 'react-dom/client';
  const root = document.getElementById('root');
  if (root.hasChildNodes()) hydrateRoot(root, page);
  else createRoot(root).render(page);`;

/**
 * Serves react-page.jsx with the React that `project` has installed, where Next would use its own. `/hydrated` is
 * rendered on the server, and `/` in the browser alone.
 */
export async function serveReactPage(project, NODE_ENV) {
  const script = await bundle(project, MOUNT, { define: { 'process.env.NODE_ENV': JSON.stringify(NODE_ENV) } });
  const render = await bundle(project, RENDER, { format: 'esm', packages: 'external' });
  const markup = await run(project, process.execPath, ['--input-type=module', '--eval', render], { NODE_ENV });
  const tools = createBagTools();

  return serve(async (request, response) => {
    const send = (type, body) => response.writeHead(200, { 'content-type': `${type}; charset=utf-8` }).end(body);
    const tool = tools[request.url.replace('/tools/', '')];
    if (tool) return send('application/json', JSON.stringify(tool(await json(request))));
    if (request.url === '/page.js') return send('text/javascript', script);
    const content = request.url === '/hydrated' ? markup : '';
    send('text/html', `<!doctype html><script defer src="/page.js"></script><div id="root">${content}</div>`);
  });
}
