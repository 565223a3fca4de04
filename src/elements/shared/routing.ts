import type { Ask } from '../../core/query/store.js';
import { failure } from '../../core/states.js';
import { hasTool } from '../../core/tools/client.js';
import { Queue } from '../../core/tools/queue.js';
import { concurrencyOf, type Reply, runCall, type RunOptions } from '../../core/tools/run.js';
import type { Clock, ToolClient, ToolRequest } from '../../core/tools/types.js';
import { composedPath } from './dom.js';
import { dispatchToolCall } from './tool-call-event.js';

/** An element with tool settings of its own. */
export interface ToolUser extends Element {
  toolClient?: ToolClient | null;
  timeout?: number | string | null;
  concurrency?: number | string | null;
  clock?: Clock | null;
}

/** The property under which a `<tool-provider>` shows its client, whatever its tag and whichever copy of the kit asks. */
export const PROVIDED_CLIENT: unique symbol = Symbol.for('grounded-elements.client');

export interface ToolSource {
  readonly owner: Element;
  readonly client: ToolClient;
  /** The client's key when it was found, as a host may change it in place. */
  readonly key?: string;
}

/** The element's own client if it has the tool, else the nearest provider's that does. */
export function findSource(host: ToolUser, name: string): ToolSource | undefined {
  for (const owner of composedPath(host)) {
    const client = owner === host ? host.toolClient : (owner as { [PROVIDED_CLIENT]?: ToolClient })[PROVIDED_CLIENT];
    if (hasTool(client, name)) return { owner, client, key: client.key };
  }
}

/**
 * Nothing tells which listener will answer a `tool-call`, so calls wait in one queue for each provider that could
 * answer them, and one for the rest of the page.
 */
const queues = new WeakMap<Node, Queue>();

function askAncestors(host: Element, request: ToolRequest, options: RunOptions): Promise<Reply> {
  return new Promise((resolve) => {
    const { signal, queryId } = options;
    const scope = findSource(host, request.name)?.owner ?? document;
    const queue = queues.get(scope) ?? new Queue();
    queues.set(scope, queue);
    const leaveQueue = queue.add(concurrencyOf(options.concurrency), (release) => {
      const controller = new AbortController();
      const requestedAt = Number(options.clock());
      const args = structuredClone(request.args);
      const answer = dispatchToolCall(host, { name: request.name, args, signal: controller.signal, queryId });
      if (answer && 'result' in answer) {
        // If the listener replaced the query, nobody is left to hear of a rejection.
        Promise.resolve(answer.result).catch(() => {});
        const listener: ToolClient = {
          call(_name, _args, context) {
            context.signal.addEventListener('abort', () => controller.abort());
            return answer.result;
          },
        };
        if (signal.aborted) controller.abort();
        resolve(
          runCall(listener, request, options)
            .then((reply) => ({ ...reply, requestedAt }))
            .finally(release),
        );
      } else {
        release();
        resolve(
          answer
            ? runCall(answer.client, request, options)
            : { outcome: failure('no-client', `Nothing provides ${request.name}`) },
        );
      }
    });
    signal.addEventListener('abort', () => {
      leaveQueue();
      resolve({ outcome: failure('cancelled') });
    });
  });
}

/** Sends each call to the element's own client, or else to whichever ancestor answers `tool-call`. */
export const routeCalls =
  (host: ToolUser, clock: () => Clock): Ask =>
  (request, context) => {
    const options = {
      ...context,
      timeout: Number(host.timeout),
      concurrency: Number(host.concurrency),
      clock: clock(),
    };
    const client = host.toolClient;
    return hasTool(client, request.name) ? runCall(client, request, options) : askAncestors(host, request, options);
  };
