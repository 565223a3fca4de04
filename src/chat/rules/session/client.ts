import type { Cache, Holder } from '../../../core/cache/cache.js';
import type { Entry } from '../../../core/cache/entry.js';
import { timeoutOf } from '../../../core/cache/flight.js';
import { isConclusive, type Result } from '../../../core/cache/result.js';
import { storedResult } from '../../../core/cache/stored.js';
import type { AgentHolder, Watch } from '../../../core/cache/watch.js';
import { dig, once } from '../../../core/data.js';
import { AGENT_TIMEOUT, MAX_TIMER } from '../../../core/limits.js';
import { type Failure, failure } from '../../../core/states.js';
import { takesCall } from '../../../core/tools/client.js';
import { timeOn } from '../../../core/tools/clock.js';
import { asReplay } from '../../../core/tools/dated.js';
import { readThrown, unwrap } from '../../../core/tools/outcome.js';
import { isAbout } from '../../../core/tools/request-key.js';
import { UNDATED } from '../../../core/tools/stamp.js';
import { ToolError } from '../../../core/tools/tool-error.js';
import { withTraits } from '../../../core/tools/traits.js';
import type { ClientSettings, Clock, ToolChange, ToolClient, ToolRequest } from '../../../core/tools/types.js';
import { requestOf } from './match.js';
import { awaitsApproval } from './timeline.js';
import { isOpen } from './tools.js';
import type { SessionTool } from './types.js';

export interface RunSource {
  tools(): readonly SessionTool[];
  /** The run's calls that ask the same as `request`, in their order. */
  matches(request: ToolRequest): readonly SessionTool[];
  /** The run has started and ended. */
  isOver(): boolean;
  /** The session has forgotten the run. */
  wasReset?(): boolean;
  /** Calls back after each change, until the returned function is called. */
  watch(listener: () => void): () => void;
  /** For a session that writes its results to a cache itself: the one that has this call's, or would have. */
  cacheFor?(request: ToolRequest, tool?: SessionTool): Cache | undefined;
  /** Whether the host lets this call of the agent's be made again by the page. */
  allows?(request: ToolRequest): boolean;
}

/** A call that was denied or needed approval is never made again by the page. */
export const isGuarded = ({ status, neededApproval }: SessionTool): boolean => status === 'denied' || !!neededApproval;

function failureOf({ doubtful, status, reason, message, declined }: SessionTool): Failure | undefined {
  if (doubtful) return failure('cancelled', 'The result may be that of another call with the same id');
  if (status !== 'completed') return { ...failure(reason ?? 'failed', message), ...(declined && { declined }) };
}

/** What a call that has ended came to. */
export const resultOf = (tool: SessionTool, writer: object, clock: Clock): Result =>
  storedResult({ ...requestOf(tool), result: tool.result, checkedAt: tool.checkedAt }, writer, clock, failureOf(tool));

type Limits = [signal?: AbortSignal, timeout?: unknown];

/** Resolves once `isDone`. The time that the user takes to decide is not counted against `timeout`. */
function waitUntil(source: RunSource, isDone: () => boolean, ...[signal, timeout]: Limits): Promise<void> {
  return new Promise((resolve, reject) => {
    let timer: ReturnType<typeof setTimeout> | void;
    let hasEnded = false;
    const end = (error?: ToolError): void => {
      hasEnded = true;
      unwatch();
      timer = clearTimeout(timer!);
      signal?.removeEventListener('abort', look);
      if (error) reject(error);
      else resolve();
    };
    const giveUp = (): void => end(new ToolError('timeout', 'The agent gave no result in time'));
    const look = (): void => {
      if (hasEnded) return;
      if (signal?.aborted || source.wasReset?.()) end(new ToolError('cancelled'));
      else if (isDone()) end();
      else if (awaitsApproval(source.tools())) timer = clearTimeout(timer!);
      else timer ??= setTimeout(giveUp, timeoutOf(timeout, AGENT_TIMEOUT));
    };
    // It looks after any other changes that come in the same tick.
    const unwatch = source.watch(() => queueMicrotask(look));
    signal?.addEventListener('abort', look);
    look();
  });
}

/** The last match once it has ended, or nothing once the run has. */
async function lastMatch(source: RunSource, request: ToolRequest, ...limits: Limits): Promise<SessionTool | undefined> {
  const last = (): SessionTool | undefined => source.matches(request).at(-1);
  await waitUntil(source, () => (last() ? !isOpen(last()!) : source.isOver()), ...limits);
  return last();
}

const notPlanned = ({ name }: ToolRequest): Failure => failure('not-planned', `The agent made no such ${name} call`);

const isOpenToPage = (source: RunSource, request: ToolRequest): boolean =>
  !source.wasReset?.() && !source.matches(request).some(isGuarded) && (source.allows?.(request) ?? true);

/** The calls whose results each entry has been given. */
const writtenTo = /* @__PURE__ */ once((_: Entry) => new WeakSet<SessionTool>());

const MAX_CHANGES = 1000;

/** What a cache's client has said has changed, and when. Too many changes count as one change of everything. */
const changesOf = /* @__PURE__ */ once((cache: Cache) => {
  const changes: { change?: ToolChange; at: number }[] = [];
  cache.onNews = (change) => {
    const at = timeOn(cache.clock);
    if (changes.push({ change, at }) > MAX_CHANGES) changes.splice(0, Infinity, { at });
  };
  return changes;
});

/** Gives a watch the agent's answer by way of the cache. Once the run is over, the page's tools make up for what it lacks. */
async function answer(source: RunSource, watch: Watch, own: Cache): Promise<void> {
  const { call, signal, asker } = watch;
  const changes = changesOf(own);
  const liveCache = (): Cache | undefined => {
    const cache = source.cacheFor ? source.cacheFor(call) : own;
    return cache?.canAsk(call.name) && isOpenToPage(source, call) ? cache : undefined;
  };
  const goLive = (): void => (watch.follow(liveCache()!), watch.fetch());
  let seen = source.matches(call).at(-1);
  let isWaiting = false;
  const unwatch = source.watch(() => {
    if (isWaiting || signal.aborted) return;
    if (source.wasReset?.()) watch.withdraw('The session was reset');
    else if (source.matches(call).at(-1) !== seen) {
      watch.ask('any');
      asker.onChange(watch, 'changed');
    }
  });
  signal.addEventListener('abort', unwatch);
  if (watch.demand !== 'any' && source.isOver() && liveCache()) return goLive();

  isWaiting = true;
  const tool = (seen = await lastMatch(source, call, signal, asker.timeout).finally(() => (isWaiting = false)));
  if (signal.aborted) return;
  if (tool && isOpen(tool)) return watch.ask(watch.demand);
  const shared = source.cacheFor?.(call, tool);
  const entry = watch.follow(shared ?? own, shared && tool ? requestOf(tool) : call);
  const given = tool && resultOf(tool, source, asker.clock);
  if (given && !isConclusive(given.outcome)) return watch.settle(given.outcome, given);

  const tools = writtenTo(entry);
  const hasChangedSince = (time: number): boolean =>
    own.wasCleared || changes.some(({ change, at }) => at > time && isAbout(change, call));
  if (given && !shared && !tools.has(tool) && !hasChangedSince(given.checkedAt)) {
    tools.add(tool);
    // Of the agent's own results, the last one wins.
    if (entry.result?.storedBy) entry.result = undefined;
    entry.write(given, new Set([watch]));
  }
  const { result } = entry;
  const mayGoLive = source.isOver() && liveCache();
  if (result && (!mayGoLive || (!entry.isDoubted && watch.willDo(result)))) return watch.settle(result.outcome, result);
  if (mayGoLive) return goLive();
  if (source.isOver()) return watch.settle(tool ? failure('stale', 'It has changed since') : notPlanned(call));
  // What has changed during the run may yet come from the agent, and afterwards from the page's tools.
  await waitUntil(source, () => source.isOver(), signal, asker.timeout);
  if (!signal.aborted) watch.ask('any');
}

/**
 * Makes a client that answers from the calls that an agent made in one run. The last match wins. With `live`, what the run
 * lacks goes there once it is over.
 */
export function createRunClient(source: RunSource, settings: ClientSettings, live?: ToolClient | null): ToolClient {
  /** The calls that `call` has answered, each with the agent's call that it gave. */
  const answered = new Map<SessionTool | undefined, ToolRequest>();

  // A query is answered by way of its cache. This is for whoever calls the client, or has wrapped it.
  const call: ToolClient['call'] = async (name, args, context) => {
    const request = { name, args };
    const tool = await lastMatch(source, request, context?.signal);
    answered.set(tool, request);
    const mayGoLive = source.isOver() && takesCall(live, name) && isOpenToPage(source, request);
    const age = (context?.clock ?? Date.now)() - Date.parse(tool?.checkedAt ?? UNDATED);
    if (mayGoLive && (!tool || age >= (context?.maxAge ?? Infinity))) return live.call(name, args, context);
    const failed = tool ? failureOf(tool) : notPlanned(request);
    if (failed) throw Object.assign(new ToolError(failed.reason, failed.message), { declined: failed.declined });
    const result = asReplay(tool!.result, tool!.checkedAt);
    // A query, which brings its clock, withholds what has an age limit. Any other caller might show it all.
    if (context?.clock || dig(unwrap(result), 'checkedAt') !== UNDATED) return result;
    throw new ToolError('stale', 'The result was restored from history with no time');
  };

  function subscribe(listener: (change?: ToolChange) => void): () => void {
    const told = new WeakSet<ToolRequest>();
    const stopLive = live?.subscribe?.(listener);
    const unwatch = source.watch(() => {
      for (const [tool, request] of [...answered]) {
        if (told.has(request) || (!source.wasReset?.() && source.matches(request).at(-1) === tool)) continue;
        told.add(request);
        listener(request);
      }
    });
    return () => (unwatch(), stopLive?.());
  }

  const ask: AgentHolder['ask'] = (watch, cache) => {
    const { signal } = watch;
    answer(source, watch, cache).catch((error) => signal.aborted || watch.settle(readThrown(error)));
  };

  return Object.freeze({
    ...settings,
    ...(live && { key: `${settings.key}:${live.key ?? ''}`, clock: settings.clock ?? live.clock }),
    // With no live tools it keeps its own time limit, as only it knows when the wait is for the user.
    timeout: live ? AGENT_TIMEOUT : MAX_TIMER,
    concurrency: live ? live.concurrency : Infinity,
    subscribe,
    call: withTraits<typeof call, Holder & AgentHolder>(call, { ask, live: live ?? null }),
  });
}
