import { AGENT_TIMEOUT, type Data, dig, isBlank, isData, readThrown, toId, unwrap } from '../../core/adapting.js';
import { createSeededClient, type Seed, type ToolClient } from '../../core/index.js';
import { reject } from '../shared/options.js';
import { objectsIn } from '../shared/values.js';
import { createMcpClient, type McpOptions, readToolResult } from './client.js';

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

function resultOf(reply: unknown): unknown {
  try {
    return readToolResult(reply);
  } catch (error) {
    const { reason, message } = readThrown(error);
    return { ok: false, reason, error: message };
  }
}

const isRecords = (result: unknown): boolean => dig(unwrap(result), 'recordIds') !== undefined;

const isSeed = (item: unknown): item is Seed =>
  isData(item) && !!toId(item.name) && isData(item.args ?? {}) && item.result !== undefined;

/**
 * The calls that a result lists as its `evidence`, or else the call itself. None gets a time of ours: a host pushes
 * the same result again when its user reopens an old chat.
 */
function seedsOf(name: string | undefined, args: Data, reply: unknown): Seed[] {
  const result = resultOf(reply);
  const evidence = dig(unwrap(result), 'evidence');
  if (Array.isArray(evidence) && evidence.some(isSeed)) return evidence.filter(isSeed);
  const tool = name ?? (isRecords(result) ? 'lookup_records' : undefined);
  return tool ? [{ name: tool, args, result }] : [];
}

/** For each element, by the input that it cannot do without: its inputs, as far as these calls tell them. */
const INPUTS: Record<string, (seeds: readonly Seed[]) => Data> = {
  products: (seeds) => ({ products: [...new Set(seeds.flatMap(({ args }) => toId(args?.productId) ?? []))] }),
  productId(seeds) {
    const { productId, region, country } = seeds.find(({ name }) => name === 'get_delivery')?.args ?? {};
    const quantity = seeds.find(({ args }) => args?.productId === productId && args?.quantity)?.args!.quantity;
    return { productId, region, country, quantity };
  },
  args(seeds) {
    const seed = seeds.find(({ result }) => isRecords(result)) ?? seeds[0];
    return { tool: seed?.name, args: seed && (seed.args ?? {}) };
  },
};

/** The input that the page has left for the pushed call to fill, if any. */
const openInput = (element: object): string | undefined =>
  Object.keys(INPUTS).find((name) => name in element && isBlank((element as Data)[name]));

/** A sandboxed frame may not open a page itself. */
function openThroughHost(app: McpApp, click: MouseEvent): void {
  const link = (click.composedPath() as HTMLAnchorElement[]).find(({ localName }) => localName === 'a');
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
  /** Gives every call the same answer, until the reader asks again. */
  const standIn = (key: string, answer: unknown): ToolClient => ({
    ...live,
    key: `mcp-app:${key}`,
    call: (name, args, context) => (context.maxAge === 0 ? live.call(name, args, context) : answer),
  });
  let args: Data = {};

  // The frame takes its height from its content, so a limit in `vh` would shrink it step by step.
  if (!getComputedStyle(element).getPropertyValue('--ge-max-height')) {
    element.style.setProperty('--ge-max-height', 'none');
  }
  // "No products" would be untrue while they are on their way.
  const isHeldBack = isWaiting && !element.hidden && !!openInput(element);
  if (isHeldBack) element.hidden = true;
  element.toolClient = isWaiting ? { ...standIn('waiting', new Promise(() => {})), timeout: AGENT_TIMEOUT } : live;

  function show(client: ToolClient): void {
    element.toolClient = client;
    if (isHeldBack) element.hidden = false;
  }

  const listeners: Record<AppEvent, (params: unknown) => void> = {
    toolinput: (params) => (args = objectsIn(dig(params, 'arguments'))[0] ?? {}),
    toolresult(reply) {
      const seeds = seedsOf(tool ?? toId(dig(app.getHostContext(), 'toolInfo', 'tool', 'name')), args, reply);
      const inputs = Object.entries(INPUTS[openInput(element)!]?.(seeds) ?? {});
      Object.assign(element, Object.fromEntries(inputs.filter(([, value]) => value !== undefined)));
      show(createSeededClient(seeds, live));
    },
    toolcancelled: () => show(standIn('cancelled', { ok: false, reason: 'cancelled' })),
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
