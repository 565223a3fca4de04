import { AGENT_TIMEOUT, type Data, dig, isData, toId } from '../../core/adapting.js';
import { createSeededClient, type ToolClient } from '../../core/index.js';
import { reject } from '../shared/options.js';
import { createMcpClient, type McpOptions } from './client.js';
import { fillInputs, lacksInputs, seedsOf } from './pushed.js';

type AppEvent = 'toolinput' | 'toolresult' | 'toolcancelled';

/** The members that are used of the `App` of `@modelcontextprotocol/ext-apps`. */
export interface McpApp {
  addEventListener(name: AppEvent, listener: (params: unknown) => void): void;
  removeEventListener(name: AppEvent, listener: (params: unknown) => void): void;
  getHostContext(): unknown;
  callServerTool(params: { name: string; arguments?: Data }): Promise<unknown>;
  openLink(params: { url: string }): Promise<unknown>;
}

export interface McpAppOptions extends McpOptions {
  /** The name of the tool whose result is pushed, for a host that does not say. */
  tool?: string;
}

type AppElement = HTMLElement & { toolClient?: ToolClient | null };

/** Gives every call the same answer, until the reader asks again. */
const standIn = (key: string, answer: () => unknown, live: ToolClient, timeout = live.timeout): ToolClient => ({
  ...live,
  key,
  timeout,
  call: (name, args, context) => (context.maxAge === 0 ? live.call(name, args, context) : answer()),
});

/** A sandboxed frame may not open a page itself. */
function openThroughHost(app: McpApp, click: MouseEvent): void {
  const link = click.composedPath().find((node) => (node as Element).localName === 'a') as
    HTMLAnchorElement | undefined;
  if (!link || !/^https?:$/.test(link.protocol) || click.defaultPrevented || click.button > 1) return;
  click.preventDefault();
  app.openLink({ url: link.href }).catch((error) => console.error(`openLink: ${error}`));
}

/**
 * Runs an element in an MCP App: it is seeded from the tool result that the host pushes, asks the host for the rest,
 * and opens its links through the host. Call this before `app.connect()`. Returns a function that stops listening.
 */
export function connectMcpApp(app: McpApp, element: AppElement, { tool, ...options }: McpAppOptions = {}): () => void {
  if (typeof app?.addEventListener !== 'function') reject('app', 'the App of MCP Apps', app);
  if (!element?.style) reject('element', 'an element', element);
  const live = createMcpClient(app, options);
  // An app that is connected already may have missed the result.
  const isWaiting = !app.getHostContext();
  let args: Data = {};

  // The frame takes its height from its content, so a limit in `vh` would shrink it step by step.
  if (!getComputedStyle(element).getPropertyValue('--ge-max-height')) {
    element.style.setProperty('--ge-max-height', 'none');
  }
  // "No products" would be untrue while they are on their way.
  const isHeldBack = isWaiting && !element.hidden && lacksInputs(element);
  if (isHeldBack) element.hidden = true;
  element.toolClient = isWaiting ? standIn('mcp-app:waiting', () => new Promise(() => {}), live, AGENT_TIMEOUT) : live;

  function show(client: ToolClient): void {
    element.toolClient = client;
    if (isHeldBack) element.hidden = false;
  }

  const listeners: Record<AppEvent, (params: unknown) => void> = {
    toolinput(params) {
      const given = dig(params, 'arguments');
      args = isData(given) ? given : {};
    },
    toolresult(reply) {
      const seeds = seedsOf(tool ?? toId(dig(app.getHostContext(), 'toolInfo', 'tool', 'name')), args, reply);
      fillInputs(element, seeds);
      show(createSeededClient(seeds, live));
    },
    toolcancelled: () => show(standIn('mcp-app:cancelled', () => ({ ok: false, reason: 'cancelled' }), live)),
  };
  const events = Object.keys(listeners) as AppEvent[];
  const clicks = new AbortController();
  for (const name of events) app.addEventListener(name, listeners[name]);
  for (const name of ['click', 'auxclick'] as const) {
    element.addEventListener(name, (click) => openThroughHost(app, click), { signal: clicks.signal });
  }
  return () => {
    for (const name of events) app.removeEventListener(name, listeners[name]);
    clicks.abort();
  };
}
