import { asList, asText, type Data, freeze, toId } from '../../../core/data.js';
import { closeQuestion, reduceMessage } from './messages.js';
import { isRunning, lastMessageId, type Run, type SessionState } from './state.js';
import { CANCELLED, changeTool, isOpen, OUTCOME_UNKNOWN, reduceTool, type Stamp } from './tools.js';
import { ERROR_CODES, type SessionStatus } from './types.js';

const MESSAGE_EVENT = /^(message-(start|text|retract)|question|answer)$/;
const TOOL_EVENT = /^tool-(call|start|approval|decision|result|error|retract)$/;

function addRun(state: SessionState, id: string, status: SessionStatus): Run {
  const namesakes = (state.runs.get(id)?.namesakes ?? -1) + 1;
  const run: Run = { id, namesakes, status, messages: new Map(), tools: new Map(), requests: new Map() };
  state.runs.set(id, run);
  return run;
}

interface RunEnd {
  /** The calls that still wait: for the host to run them, or for the agent to hear the user's answer. */
  readonly pending?: unknown;
  /** The agent did not end the run itself, so it may have gone further than its stream has told. */
  readonly cutOff?: unknown;
}

function endRun(state: SessionState, run: Run | undefined, status: SessionStatus, { pending, cutOff }: RunEnd): void {
  if (run?.status !== 'running') return;
  run.status = status;
  const handedOver = new Set(asList(pending).map(toId));
  for (const entry of state.active) {
    const { id } = entry.tool;
    const kept = handedOver.has(id) && state.calls.get(id) === entry;
    const mayHaveRun = cutOff || entry.carried || entry.tool.status === 'running';
    entry.carried ||= kept;
    changeTool(state, entry, kept ? { status: 'proposed' } : mayHaveRun ? OUTCOME_UNKNOWN : CANCELLED);
  }
}

/** One run goes on at a time. If the one before never said that it ended, its stream was cut off. */
function openRun(state: SessionState, id?: string, resumed?: Run): Run {
  endRun(state, state.newest, 'cancelled', { cutOff: true });
  for (let count = state.runs.size + 1; id === undefined; count++) {
    if (!state.runs.has(`run-${count}`)) id = `run-${count}`;
  }
  if (!resumed) for (const question of state.questions.keys()) closeQuestion(state, question);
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
  const recoverable = event.recoverable === true;
  const code = ERROR_CODES.find((known) => known === event.code);
  // Stopping a run makes most transports report an error.
  if (run.status === 'cancelled' && !(recoverable && code)) return;
  const message = asText(event.message) ?? '';
  const last = state.errors.items.at(-1);
  const [only] = recoverable && !code && isRunning(run) && state.active.size === 1 ? state.active : [];
  const error = { runId: run.id, message, code, recoverable, toolKey: only?.tool.key, after: lastMessageId(state) };
  if (!last || Object.entries(error).some(([key, value]) => last[key as keyof typeof error] !== value)) {
    state.errors.add(freeze(error));
  }
  if (recoverable) return;
  endRun(state, run, 'failed', { cutOff: true, pending: event.pending });
  run.status = 'failed';
}

/** The stream goes on after an error, which turns out to have been a notice. */
function recoverRun(state: SessionState, run: Run | undefined): void {
  if (run?.status !== 'failed' || run !== state.newest) return;
  run.status = 'running';
  const index = state.errors.items.length - 1;
  const error = state.errors.items[index];
  if (error?.runId === run.id) state.errors.set(index, freeze({ ...error, recoverable: true }));
}

/** Applies one of the kit's own events. It checks every field, and ignores what it cannot read. */
export function reduce(state: SessionState, event: Data, stamp: Stamp): void {
  const type = asText(event.type) ?? '';
  const runId = toId(event.runId);
  const named = runId === undefined ? undefined : state.runs.get(runId);
  if (type === 'run-start') return startRun(state, runId, named, event.resume === true);

  let run = runId === undefined ? state.newest : named;
  if (type === 'run-recover') return recoverRun(state, run);
  if (type === 'run-end') {
    const status = event.status === 'cancelled' || event.status === 'failed' ? event.status : 'completed';
    if (runId === undefined || run === state.repeating) state.repeating = undefined;
    if (run) endRun(state, run, status, event);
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
