import { ProvidedTools } from '../../../src/base/tool-provider/provided-tools.ts';
import { SessionEvidence } from '../../../src/chat/rules/turns/evidence.ts';
import { Turns } from '../../../src/chat/rules/turns/turns.ts';
import { cacheOf } from '../../../src/core/cache/cache.ts';
import { createHttpClient } from '../../../src/entries/core.ts';
import { flush } from '../../helpers/core.js';
import { standInPage } from '../../helpers/stand-in-page.js';
import { driveObserver } from '../observer-page.js';

/** Two providers' caches, one inside the other, and observers on them, with no DOM. It passes on what elements would. */
export function mountObservers(url) {
  const page = standInPage();
  const [outer, inner] = [{}, {}].map((inputs) => ({ inputs, tools: new ProvidedTools(inputs, () => {}) }));
  const views = [];
  let version = 0;
  let account;
  let chat;

  const cachesNow = () => [outer, inner].map(({ tools }) => tools.cache);

  function provide({ options, hasWarehouse, evidence, session, account: named }) {
    const before = cachesNow();
    const endpoint = `${url}/shop`;
    const toolClient = session?.toolClient('run', { live: createHttpClient({ ...options, endpoint }) });
    Object.assign(outer.inputs, { endpoint, options, evidence, toolClient });
    const warehouse = createHttpClient({ ...options, endpoint: `${url}/warehouse` });
    if (hasWarehouse) inner.inputs.toolClient = { ...warehouse, has: (tool) => tool === 'get_stock' };
    for (const { tools } of [outer, inner]) (tools.assignments++, tools.passOnSeeds());
    if (cachesNow().some((cache, index) => cache !== before[index])) version++;
    if (account !== undefined && named !== account) refreshAll();
    account = named;
    for (const view of views) view.update();
  }

  function refreshAll() {
    for (const { tools } of [outer, inner]) tools.clear(false);
    version++;
    for (const view of views) view.update();
  }

  function drive(kind, inputs, cacheFor) {
    const tools = { cacheFor, version: () => version, hasAccount: () => account !== undefined };
    views.push(driveObserver(kind, { inputs, manual: false }, tools, () => {}));
    return views.at(-1);
  }

  const add = ({ kind, isNested }, inputs) =>
    drive(kind, inputs, (tool) => (isNested && inner.tools.takes(tool) ? inner : outer).tools.use());

  /** Shows a chat's session, and gives the table of its turn once there is one. */
  function showChat(session, { kind, inputsFor }) {
    if (!session) return void (chat?.table?.remove(), chat?.stop(), chat?.evidence.forget(), (chat = undefined));
    if (!chat) {
      const evidence = new SessionEvidence(Date.now, () => outer.tools.use());
      const turns = new Turns(evidence, () => ({ live: [] }));
      chat = { evidence, turns, stop: outer.tools.use().listen(evidence.announce) };
    }
    chat.evidence.update(session);
    chat.turns.update(session);
    const [turn] = chat.turns.all.values();
    if (!turn || chat.table) return chat.table;
    const { client } = turn;
    (chat.table = drive(kind, inputsFor(), () => cacheOf(client))).attach();
    return chat.table;
  }

  function dispose() {
    showChat(undefined, {});
    for (const view of views) view.remove();
    page.restore();
  }

  // Only elements hear other tabs and know that they have come back. Here the caches are told.
  const news = { refreshAll, tellFromAnotherTab: refreshAll, forgetAfterHistory: refreshAll };
  const { send, setVisible } = page;
  return { provide, add, showChat, ...news, dispose, flush, send, setVisible };
}
