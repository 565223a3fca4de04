import { asText, type Data, freeze, toId } from '../../../core/data.js';
import { type Failure, failure, isReason } from '../../../core/states.js';
import { reportedFailure } from '../../../core/tools/outcome.js';
import { matchKey } from './match.js';
import { readJson } from './read.js';
import { isRunning, lastMessageId, type Run, type SessionState, type ToolEntry, uniqueId } from './state.js';
import type { SessionTool } from './types.js';

/** What the store adds to an event. */
export type Stamp = Pick<SessionTool, 'checkedAt' | 'replayed'>;

export const CANCELLED = { status: 'cancelled', reason: 'cancelled', message: undefined } as const;

export const OUTCOME_UNKNOWN = { ...CANCELLED, reason: 'outcome-unknown' } as const;

export const isOpen = ({ status }: SessionTool): boolean =>
  status === 'proposed' || status === 'awaiting-approval' || status === 'running';

export function changeTool(state: SessionState, entry: ToolEntry, change: Partial<SessionTool>): void {
  if (Object.entries(change).every(([key, value]) => entry.tool[key as keyof SessionTool] === value)) return;
  entry.tool = freeze({ ...entry.tool, ...change });
  state.tools.set(entry.index, entry.tool);
  if (entry.tool.status === 'proposed' || entry.tool.status === 'running') state.active.add(entry);
  else state.active.delete(entry);
  if (entry.tool.status === 'awaiting-approval') state.asking.add(entry);
  else state.asking.delete(entry);
}

/** Lets a run's client find the call. */
function indexRequest(run: Run, entry: ToolEntry): void {
  if (!entry.requestKey) return;
  const matches = run.requests.get(entry.requestKey) ?? [];
  if (matches.at(-1) !== entry) matches.push(entry);
  run.requests.set(entry.requestKey, matches);
}

function joinRun(run: Run, entry: ToolEntry): void {
  run.tools.set(entry.tool.id, entry);
  indexRequest(run, entry);
}

function addTool(state: SessionState, run: Run, id: string): ToolEntry {
  const tool = freeze<SessionTool>({
    id,
    key: uniqueId(state.toolIds, id),
    runId: run.id,
    name: '',
    args: {},
    after: lastMessageId(state),
    ...(isRunning(run) ? { status: 'proposed' } : OUTCOME_UNKNOWN),
  });
  const before = state.calls.get(id);
  const isUnanswered = before?.argsIdentity && (isOpen(before.tool) || before.tool.status === 'cancelled');
  const entry = { index: state.tools.add(tool), run, tool, rival: isUnanswered ? before : undefined };
  state.calls.set(id, entry);
  if (isOpen(tool)) state.active.add(entry);
  joinRun(run, entry);
  return entry;
}

/** The call that an event is about: this run's, or one that an earlier run left unfinished. */
function findTool(state: SessionState, run: Run, id: string, event: Data): ToolEntry | undefined {
  const own = run.tools.get(id);
  const earlier = state.calls.get(id);
  if (own || !earlier) return own;
  const resumed = earlier.carried && isRunning(run);
  if (event.name != null) return resumed && isOpen(earlier.tool) ? earlier : undefined;
  // An outcome that names no run may be late, or repeated. Either way it is not the new run's.
  return resumed || event.runId == null ? earlier : undefined;
}

/** Whether a call that is announced under a known id is a new call. */
function isAnotherCall(run: Run, known: ToolEntry, name?: string, argsIdentity?: string): boolean {
  if (argsIdentity && known.argsIdentity && argsIdentity !== known.argsIdentity) return true;
  if (!name || !known.tool.name) return false;
  return name !== known.tool.name || (!isOpen(known.tool) && isRunning(run));
}

/** Records an event's name and arguments, on the call that was found or else on a new one. */
function describe(state: SessionState, run: Run, id: string, found: ToolEntry | undefined, event: Data): ToolEntry {
  const given = asText(event.name);
  const args = event.args === undefined ? undefined : readJson(event.args);
  const entry = found && !isAnotherCall(run, found, given, args?.identity) ? found : addTool(state, run, id);
  const name = given || found?.tool.name;
  if (name) changeTool(state, entry, { name });
  if (args && !entry.argsIdentity) {
    entry.argsIdentity = args.identity;
    changeTool(state, entry, { args: args.value ?? {} });
  }
  if (entry.argsIdentity && entry.tool.name && !entry.requestKey) {
    entry.requestKey = matchKey(entry.tool.name, entry.tool.args);
    indexRequest(entry.run, entry);
  }
  return entry;
}

const failed = ({ state, reason, declined, message }: Failure): Partial<SessionTool> => ({
  status: state === 'blocked' ? 'denied' : reason === 'outcome-unknown' ? 'cancelled' : 'failed',
  reason,
  declined,
  message,
});

function settle(state: SessionState, run: Run, entry: ToolEntry, event: Data, stamp: Stamp): void {
  const result = readJson(event.result);
  const { id, name, args, status } = entry.tool;
  if (status === 'denied' || (entry.resultIdentity && entry.resultIdentity === result?.identity)) return;
  if (status === 'completed' || status === 'failed') {
    // Another result under a used id is another call. If the first came early, the call seen since then is this one's.
    const call = entry.early && entry.run === run && entry.argsIdentity ? { name, args } : {};
    // Two results for two calls, and nothing tells which is whose.
    if (entry.rival) changeTool(state, entry, { doubtful: true });
    entry = describe(state, run, id, undefined, call);
  }
  const { rival } = entry;
  const doubtful = (entry.run !== run && status === 'cancelled') || (rival?.run === run && isOpen(rival.tool));
  entry.early = !entry.argsIdentity && !entry.tool.name;
  entry.resultIdentity = result?.identity;
  const problem = result ? reportedFailure(result.value) : failure('invalid-result', 'The result is not JSON');
  changeTool(state, entry, {
    ...stamp,
    doubtful: doubtful || undefined,
    result: result?.value,
    ...(problem ? failed(problem) : { status: 'completed', reason: undefined, message: undefined }),
  });
}

/** Takes back a call, as when the agent starts its step anew. */
function retract(state: SessionState, run: Run, entry: ToolEntry): void {
  state.tools.set(entry.index, undefined);
  state.active.delete(entry);
  state.asking.delete(entry);
  state.calls.delete(entry.tool.id);
  run.tools.delete(entry.tool.id);
  const matches = run.requests.get(entry.requestKey!) ?? [];
  if (matches.includes(entry)) matches.splice(matches.indexOf(entry), 1);
}

/** How a call ends that has no result. */
function ending({ status }: SessionTool, event: Data): Partial<SessionTool> {
  const reason = event.type === 'tool-decision' ? 'denied' : isReason(event.reason) ? event.reason : 'failed';
  // To abort a tool that is at work does not undo what it has done.
  if (reason === 'cancelled') return status === 'running' ? OUTCOME_UNKNOWN : CANCELLED;
  const wasAsked = event.type === 'tool-decision' || status === 'awaiting-approval';
  const declined = reason === 'denied' && wasAsked && !event.automatic;
  return { ...failed(failure(reason, asText(event.message))), declined: declined || undefined };
}

export function reduceTool(state: SessionState, run: Run, event: Data, stamp: Stamp): void {
  const { type } = event;
  const id = toId(event.id);
  if (id === undefined) return;
  const found = findTool(state, run, id, event);
  if (type === 'tool-retract') return run.tools.has(id) ? retract(state, run, found!) : undefined;
  if (type === 'tool-decision' && typeof event.approved !== 'boolean') return;
  const entry = describe(state, run, id, found, event);
  const open = isOpen(entry.tool);
  if (type === 'tool-call') return;
  if (type === 'tool-approval' || type === 'tool-decision') changeTool(state, entry, { neededApproval: true });
  // The run that takes up an approval answers for that call too.
  if (open && entry.run !== run && isRunning(run)) joinRun(run, entry);
  if (type === 'tool-result') return settle(state, run, entry, event, stamp);

  const message = asText(event.message);
  const change = (fields: Partial<SessionTool>): void =>
    changeTool(state, entry, { ...fields, replayed: stamp.replayed });
  if (type === 'tool-error' || (type === 'tool-decision' && !event.approved)) {
    // A tool that was given up on may still say how it ended.
    const saysMore = entry.tool.status === 'cancelled' && event.reason !== 'cancelled';
    if (open || saysMore) change(ending(entry.tool, event));
  } else if (open && type === 'tool-approval') {
    entry.carried = true;
    change({ status: 'awaiting-approval', approvalId: toId(event.approvalId) ?? entry.tool.approvalId, message });
  } else if (open && (type === 'tool-decision' || isRunning(run))) {
    change({ status: isRunning(entry.run) ? 'running' : 'proposed', message });
  }
}
