import { type Data, freeze, toId } from '../data.js';
import { reduceMessage } from './messages.js';
import { asList, asText } from './read.js';
import { isRunning, lastMessageId, type Run, type SessionState } from './state.js';
import { CANCELLED, changeTool, isOpen, reduceTool, type Stamp } from './tools.js';
import type { SessionStatus } from './types.js';

const MESSAGE_EVENT = /^(message-(start|text|retract)|question)$/;
const TOOL_EVENT = /^tool-(call|start|approval|decision|result|error)$/;

function addRun(state: SessionState, id: string, status: SessionStatus): Run {
  const namesakes = (state.runs.get(id)?.namesakes ?? -1) + 1;
  const run: Run = { id, namesakes, status, messages: new Map(), tools: new Map(), requests: new Map() };
  state.runs.set(id, run);
  return run;
}

function endRun(state: SessionState, run: Run | undefined, status: SessionStatus, pending: unknown[] = []): void {
  if (run?.status !== 'running') return;
  run.status = status;
  const handedOver = new Set(pending.map(toId));
  for (const entry of state.active) {
    const { id } = entry.tool;
    const kept = handedOver.has(id) && state.calls.get(id) === entry;
    entry.carried ||= kept;
    changeTool(state, entry, kept ? { status: 'proposed' } : CANCELLED);
  }
}

/** One run goes on at a time. If the one before never said that it ended, its stream was cut off. */
function openRun(state: SessionState, id?: string, resumed?: Run): Run {
  endRun(state, state.newest, 'cancelled');
  for (let count = state.runs.size + 1; id === undefined; count++) {
    if (!state.runs.has(`run-${count}`)) id = `run-${count}`;
  }
  const run = resumed ?? addRun(state, id, 'running');
  run.status = 'running';
  state.asked = false;
  state.repeating = undefined;
  return (state.newest = run);
}

function startRun(state: SessionState, id: string | undefined, known: Run | undefined, resume: boolean): void {
  if (isRunning(known)) return;
  const isNewest = known === state.newest;
  const isWaiting = [...(known?.tools.values() ?? [])].some(({ tool }) => isOpen(tool));
  // A new question gets a new run, even from an agent that always gives the same id.
  if (!known || (isNewest && state.asked)) openRun(state, id);
  else if (resume && (isNewest || isWaiting)) openRun(state, id, known);
  else state.repeating = known;
}

function addError(state: SessionState, run: Run, event: Data): void {
  // Stopping a run makes most transports report an error.
  if (run.status === 'cancelled') return;
  const message = asText(event.message) ?? '';
  const recoverable = event.recoverable === true;
  const last = state.errors.items.at(-1);
  const [only] = recoverable && isRunning(run) && state.active.size === 1 ? state.active : [];
  const error = { runId: run.id, message, recoverable, toolKey: only?.tool.key, after: lastMessageId(state) };
  if (!last || Object.entries(error).some(([key, value]) => last[key as keyof typeof error] !== value)) {
    state.errors.add(freeze(error));
  }
  if (recoverable) return;
  endRun(state, run, 'failed');
  run.status = 'failed';
}

/** Applies one of the kit's own events. It checks every field, and ignores what it cannot read. */
export function reduce(state: SessionState, event: Data, stamp: Stamp): void {
  const type = asText(event.type) ?? '';
  const runId = toId(event.runId);
  const named = runId === undefined ? undefined : state.runs.get(runId);
  if (type === 'run-start') return startRun(state, runId, named, event.resume === true);

  let run = runId === undefined ? state.newest : named;
  if (type === 'run-end') {
    const status = event.status === 'cancelled' || event.status === 'failed' ? event.status : 'completed';
    if (runId === undefined || run === state.repeating) state.repeating = undefined;
    if (run) endRun(state, run, status, asList(event.pending));
    // An end that overtook its start still holds.
    else if (runId !== undefined && !state.cutShort) addRun(state, runId, status);
    return;
  }

  const isMessage = MESSAGE_EVENT.test(type);
  const id = toId(event.id);
  if (!isMessage && type !== 'error' && !(TOOL_EVENT.test(type) && id !== undefined)) return;
  // A request can fail before its run starts. That is the new question's failure, not the last run's.
  if (type === 'error' && event.recoverable !== true && runId === undefined && state.asked) run = openRun(state);
  if (!run && state.cutShort) return;
  run ??= openRun(state, runId);

  const { repeating } = state;
  if (repeating && runId === undefined && id !== undefined) {
    const call = repeating.tools.get(id);
    if (isMessage ? repeating.messages.has(id) : call && !isOpen(call.tool)) return;
  }
  if (isMessage) reduceMessage(state, run, event);
  else if (type === 'error') addError(state, run, event);
  else reduceTool(state, run, event, stamp);
}
