import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { root, serve } from './pages.js';

/** The code blocks in `language` of a page of the manual, in their order. */
export const snippets = (file, language) =>
  [...readFileSync(join(root, file), 'utf8').matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(
    ([, code]) => code,
  );

/** Serves a guide's markup with its script, bundled from the built package, and `tools` under `/tools`. */
export async function serveGuide(markup, script, tools = {}) {
  const { outputFiles } = await build({
    stdin: { contents: script, resolveDir: root },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const page = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Guide</title>${markup}
    <script type="module" src="/guide.js"></script>`;
  return serve(async (request, response, next) => {
    const tool = tools[request.url.replace('/tools/', '')];
    // A sandboxed frame has an origin of its own.
    const send = (type, body) =>
      response.writeHead(200, { 'content-type': type, 'access-control-allow-origin': '*' }).end(body);
    if (tool) send('application/json', JSON.stringify(await tool(await json(request), request)));
    else if (request.url === '/guide.js') send('text/javascript', outputFiles[0].text);
    else if (request.url === '/') send('text/html', page);
    else next();
  });
}

/** Runs a snippet in Node on the built package, with the variables that it takes for `given`, and evaluates `result`. */
export function runSnippet(code, given, result) {
  const body = code.replace(/^import (\{.*\}) from (.*);/gm, 'const $1 = await load($2);');
  const run = new Function('load', ...Object.keys(given), `return (async () => { ${body}; return ${result}; })()`);
  return run((name) => import(name), ...Object.values(given));
}
