import { asText, type Data, freeze, identity, toId } from '../../../core/data.js';
import { failure, isReason } from '../../../core/states.js';
import { uniqueId } from './timeline.js';
import { CANCELLED, failed, isOpen, OUTCOME_UNKNOWN, readJson, resulted, type Standing } from './tools.js';
import type { SessionStatus, SessionTool } from './types.js';
import { VersionedList } from './versioned-list.js';

export class Run {
  /** By the stream's ids, which lead to their latest use. A message has no index until it has text. */
  readonly messages = new Map<string, { role: string; index?: number }>();
  readonly latest = new Map<string, Call>();
  /** Its own, and those of earlier runs that it took up. */
  readonly calls = new Set<Call>();
  lastMessageId?: string;

  constructor(
    readonly id: string,
    public status: SessionStatus,
  ) {}

  get isRunning(): boolean {
    return this.status === 'running';
  }

  join(call: Call): void {
    this.latest.set(call.tool.id, call);
    this.calls.add(call);
  }
}

/** A tool call, with what must be remembered about it besides what a snapshot shows. */
export interface Call {
  readonly index: number;
  readonly run: Run;
  tool: SessionTool;
  hasArgs?: boolean;
  /** The result came before the call. */
  isEarly?: boolean;
  /** It asked for approval or was handed to the host, so a later run may bring its outcome. */
  isCarried?: boolean;
  /** An earlier call under the same id, which had no result when this one began. */
  readonly rival?: Call;
}

/** How a call ends that has no result. */
function ending({ status }: SessionTool, event: Data): Standing {
  const isDecision = event.type === 'tool-decision';
  const reason = isDecision ? 'denied' : isReason(event.reason) ? event.reason : 'failed';
  // To abort a tool that is at work does not undo what it has done.
  if (reason === 'cancelled') return status === 'running' ? OUTCOME_UNKNOWN : CANCELLED;
  const declined = reason === 'denied' && (isDecision || status === 'awaiting-approval') && !event.automatic;
  return { ...failed(failure(reason, asText(event.message))), declined: declined || undefined };
}

/** A store's tool calls. Their events may come late, twice or out of order, and models use one id for many calls. */
export class Calls {
  readonly list = new VersionedList<SessionTool>();
  readonly byKey = new Map<string, Call>();
  /** Those that are proposed or running, which the end of a run must close. */
  readonly active = new Set<Call>();
  /** The latest use of each id, in any run. */
  readonly #latest = new Map<string, Call>();
  readonly #uses = new Map<string, number>();

  constructor(readonly lastMessageId: () => string | null) {}

  add(run: Run, id: string, known?: Standing): Call {
    const standing = known ?? (run.isRunning ? { status: 'proposed' } : OUTCOME_UNKNOWN);
    const before = this.#latest.get(id);
    const isUnanswered = before?.hasArgs && (isOpen(before.tool) || before.tool.status === 'cancelled');
    const rival = isUnanswered ? before : undefined;
    const call: Call = { index: this.list.items.length, run, tool: {} as SessionTool, rival };
    const [key, after] = [uniqueId(this.#uses, id), this.lastMessageId()];
    this.change(call, { id, name: '', args: {}, after, ...standing, key, runId: run.id });
    Object.assign(call, known && { hasArgs: true, isCarried: isOpen(known) });
    this.#latest.set(id, call);
    this.byKey.set(key, call);
    run.join(call);
    return call;
  }

  change(call: Call, change: Standing): void {
    if (Object.entries(change).every(([key, value]) => call.tool[key as keyof SessionTool] === value)) return;
    this.list.set(call.index, (call.tool = freeze({ ...call.tool, ...change })));
    if (call.tool.status === 'proposed' || call.tool.status === 'running') this.active.add(call);
    else this.active.delete(call);
  }

  /** A run has ended. `pending` calls go on waiting. With `isCutOff`, it may have gone further than its stream told. */
  close(pending: unknown[], isCutOff: unknown): void {
    const ids = new Set(pending.map(toId));
    for (const call of this.active) {
      const { id, status } = call.tool;
      const isKept = ids.has(id) && this.#latest.get(id) === call;
      const ended = isCutOff || call.isCarried || status === 'running' ? OUTCOME_UNKNOWN : CANCELLED;
      call.isCarried ||= isKept;
      this.change(call, isKept ? { status: 'proposed' } : ended);
    }
  }

  /** Applies an event about the call with this id. `stamp` says when it came. */
  read(run: Run, id: string, event: Data, stamp: Standing): void {
    const { type, approved } = event;
    if (type === 'tool-retract') return this.#retract(run, id);
    if (type === 'tool-decision' && typeof approved !== 'boolean') return;
    const call = this.#describe(run, id, event, this.#find(run, id, event));
    const open = isOpen(call.tool);
    if (type === 'tool-call') return;
    if (type === 'tool-approval' || type === 'tool-decision') this.change(call, { neededApproval: true });
    // The run that takes up an approval answers for that call too.
    if (open && call.run !== run && run.isRunning) run.join(call);
    if (type === 'tool-result') return this.#settle(run, call, { ...stamp, ...resulted(event.result) });

    const said = { message: asText(event.message), replayed: stamp.replayed };
    if (type === 'tool-error' || (type === 'tool-decision' && !approved)) {
      // A tool that was given up on may still say how it ended.
      const saysMore = call.tool.status === 'cancelled' && event.reason !== 'cancelled';
      if (open || saysMore) this.change(call, { ...said, ...ending(call.tool, event) });
    } else if (open && type === 'tool-approval') {
      const approvalId = toId(event.approvalId) ?? call.tool.approvalId;
      call.isCarried = true;
      this.change(call, { ...said, status: 'awaiting-approval', approvalId });
    } else if (open && (type === 'tool-decision' || run.isRunning)) {
      this.change(call, { ...said, status: call.run.isRunning ? 'running' : 'proposed' });
    }
  }

  /** The call that an event is about: this run's, or one that an earlier run left unfinished. */
  #find(run: Run, id: string, event: Data): Call | undefined {
    const [own, earlier] = [run.latest.get(id), this.#latest.get(id)];
    if (own || !earlier) return own;
    const isResumed = earlier.isCarried && run.isRunning;
    if (event.name != null) return isResumed && isOpen(earlier.tool) ? earlier : undefined;
    // An outcome that names no run may be late, or repeated. Either way it is not the new run's.
    return isResumed || event.runId == null ? earlier : undefined;
  }

  /** Records an event's name and arguments on the call that was found, or on a new one if they are another call's. */
  #describe(run: Run, id: string, event: Data, found?: Call): Call {
    const name = asText(event.name);
    const args = event.args === undefined ? undefined : readJson(event.args);
    const known = found?.tool;
    const hasOtherArgs = args !== undefined && found?.hasArgs && identity(args ?? {}) !== identity(known!.args);
    const isNamedAnew = name && known?.name && (name !== known.name || (!isOpen(known) && run.isRunning));
    const call = found && !hasOtherArgs && !isNamedAnew ? found : this.add(run, id);
    this.change(call, { name: name || known?.name || '' });
    if (args !== undefined && !call.hasArgs) this.change(call, { args: args ?? {} });
    call.hasArgs ||= args !== undefined;
    return call;
  }

  #settle(run: Run, call: Call, outcome: Standing): void {
    const { id, name, args, status, result } = call.tool;
    if (status === 'denied' || (result !== undefined && identity(result) === identity(outcome.result))) return;
    if (status === 'completed' || status === 'failed') {
      // Two results for two calls, and nothing tells which is whose.
      if (call.rival) this.change(call, { doubtful: true });
      // Another result under a used id is another call. If the first came early, the call seen since then is this one's.
      call = this.#describe(run, id, call.isEarly && call.run === run && call.hasArgs ? { name, args } : {});
    }
    const { rival } = call;
    const doubtful = (call.run !== run && status === 'cancelled') || (rival?.run === run && isOpen(rival.tool));
    call.isEarly = !call.hasArgs && !call.tool.name;
    this.change(call, { ...outcome, doubtful: doubtful || undefined });
  }

  /** Takes back a call, as when the agent starts its step anew. */
  #retract(run: Run, id: string): void {
    const call = run.latest.get(id);
    if (!call) return;
    this.list.set(call.index, undefined);
    for (const calls of [this.active, run.calls]) calls.delete(call);
    for (const calls of [this.#latest, run.latest]) calls.delete(id);
    this.byKey.delete(call.tool.key);
  }
}
