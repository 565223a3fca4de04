import { asList, asText, type Data, freeze, identity, isBlank, toId } from '../../../core/data.js';
import { Calls, Run } from './calls.js';
import { questionOf, readSession } from './history.js';
import { readMessages } from './saved.js';
import { endsInText, timeline, uniqueId } from './timeline.js';
import { isOpen, type Standing } from './tools.js';
import { ERROR_CODES, type SessionError, type SessionMessage, type SessionStatus, type SessionTool } from './types.js';
import { VersionedList } from './versioned-list.js';

const MESSAGE_EVENT = /^(message-(start|text|retract)|question|answer)$/;
const TOOL_EVENT = /^tool-(call|start|approval|decision|result|error|retract)$/;

/** What a store's events have come to since it was last reset. Only frozen items ever leave it. */
export class Log {
  readonly messages = new VersionedList<SessionMessage>();
  readonly calls = new Calls(() => this.#lastMessageId);
  readonly errors = new VersionedList<SessionError>();
  readonly runs = new Map<string, Run>();
  newest?: Run;
  /** The index of each open question, by its id. */
  readonly #questions = new Map<string, number>();
  readonly #messageIds = new Map<string, number>();
  /** A finished run whose start came again, so that its other events are likely to follow. */
  #repeating?: Run;
  /** The user has written since the newest run started. */
  #isAsked = false;

  /** With `followsCutRun`, a reset cut a run short. Its stream may go on, so nothing but a start opens a run. */
  constructor(readonly followsCutRun = false) {}

  /** Applies one of the kit's own events. It checks every field, and ignores what it cannot read. */
  read(event: Data, stamp: Standing): void {
    const [type, id, runId] = [asText(event.type) ?? '', toId(event.id), toId(event.runId)];
    let run = runId === undefined ? this.newest : this.runs.get(runId);
    if (type === 'run-start') return this.#start(runId, runId === undefined ? undefined : run, event.resume === true);
    if (type === 'run-recover') return this.#recover(run);
    if (type === 'snapshot') return this.#takeSnapshot(event.messages, stamp);
    if (type === 'run-end') {
      const status = event.status === 'cancelled' || event.status === 'failed' ? event.status : 'completed';
      if (runId === undefined || run === this.#repeating) this.#repeating = undefined;
      // An end that overtook its start still holds.
      if (!run && runId !== undefined && !this.followsCutRun) this.runs.set(runId, new Run(runId, status));
      return this.#end(run, status, event);
    }

    const isMessage = MESSAGE_EVENT.test(type);
    if (!isMessage && type !== 'error' && !(TOOL_EVENT.test(type) && id !== undefined)) return;
    // A request can fail before its run starts. That is the new question's failure, not the last run's.
    if (type === 'error' && event.recoverable !== true && runId === undefined && this.#isAsked) run = this.#open();
    if (!run && this.followsCutRun) return;
    run ??= this.#open(runId);
    if (this.#repeating && runId === undefined && id !== undefined) {
      const call = this.#repeating.latest.get(id);
      if (isMessage ? this.#repeating.messages.has(id) : call && !isOpen(call.tool)) return;
    }
    if (isMessage) this.#readMessage(run, id ?? run.lastMessageId ?? 'message', event);
    else if (type === 'error') this.#addError(run, event);
    else this.calls.read(run, id!, event, stamp);
  }

  addUserMessage(text: string, questionId = [...this.#questions.keys()][0]): void {
    if (isBlank(text)) return;
    const runId = this.newest?.isRunning ? this.newest.id : null;
    const answerTo = questionId && this.#closeQuestion(questionId) ? questionId : undefined;
    this.#addMessage({ id: 'user', runId, role: 'user', text: String(text), answerTo });
  }

  /** Begins with saved messages. Each turn is one run, whose id is that of its first answer. */
  load(input: unknown): void {
    const { messages, errors } = readMessages(input);
    const namesRun = ({ role }: Data): boolean => role === 'assistant' || role === 'tool';
    const saved = readSession(messages, { status: 'completed', errors, namesRun });
    const runOf = (id: string): Run => this.runs.get(id) ?? this.runs.set(id, new Run(id, 'completed')).get(id)!;
    for (const message of saved.messages) this.#addMessage(message);
    for (const { runId } of saved.messages) if (runId) runOf(runId);
    for (const tool of saved.tools) this.calls.add(runOf(tool.runId), tool.id, tool);
    for (const error of saved.errors) this.errors.add(error);
    this.newest = saved.runId ? runOf(saved.runId) : undefined;
    this.#isAsked = messages.at(-1)?.role === 'user';
  }

  get #lastMessageId(): string | null {
    return this.messages.items.findLast(Boolean)?.id ?? null;
  }

  #start(id: string | undefined, known: Run | undefined, resume: boolean): void {
    if (known?.isRunning) return;
    const isNewest = known === this.newest;
    // A new question gets a new run, even from an agent that always gives the same id.
    if (!known || (isNewest && this.#isAsked)) this.#open(id);
    else if (resume && (isNewest || [...known.latest.values()].some(({ tool }) => isOpen(tool)))) this.#open(id, known);
    else this.#repeating = known;
  }

  /** One run goes on at a time. If the one before never said that it ended, its stream was cut off. */
  #open(id?: string, resumed?: Run): Run {
    this.#end(this.newest, 'cancelled', { cutOff: true });
    for (let count = this.runs.size + 1; id === undefined; count++) {
      if (!this.runs.has(`run-${count}`)) id = `run-${count}`;
    }
    if (!resumed) for (const question of this.#questions.keys()) this.#closeQuestion(question);
    this.newest = resumed ?? this.runs.set(id, new Run(id, 'running')).get(id)!;
    this.newest.status = 'running';
    this.#isAsked = false;
    this.#repeating = undefined;
    return this.newest;
  }

  #end(run: Run | undefined, status: SessionStatus, { pending, cutOff }: Data): void {
    if (!run?.isRunning) return;
    run.status = status;
    this.calls.close(asList(pending), cutOff);
    if (status !== 'completed') this.#breakOff(run);
  }

  #breakOff({ id }: Run): void {
    const index = this.messages.items.findLastIndex((message) => message && message.role !== 'user');
    const message = this.messages.items[index];
    if (message?.runId === id && endsInText(message, this.calls.list.items.at(-1)))
      this.#changeMessage(index, { unfinished: true });
  }

  /** The stream goes on after an error, which turns out to have been a notice. */
  #recover(run?: Run): void {
    if (run?.status !== 'failed' || run !== this.newest) return;
    run.status = 'running';
    const { items } = this.errors;
    if (items.at(-1)?.runId === run.id)
      this.errors.set(items.length - 1, freeze({ ...items.at(-1)!, recoverable: true }));
  }

  #addError(run: Run, event: Data): void {
    const recoverable = event.recoverable === true;
    const code = ERROR_CODES.find((known) => known === event.code);
    // Stopping a run makes most transports report an error.
    if (run.status === 'cancelled' && !(recoverable && code)) return;
    const [only] = recoverable && !code && run.isRunning && this.calls.active.size === 1 ? this.calls.active : [];
    const [message, toolKey] = [asText(event.message) ?? '', only?.tool.key];
    const error = freeze({ runId: run.id, message, code, recoverable, toolKey, after: this.#lastMessageId });
    if (identity(error) !== identity(this.errors.items.at(-1))) this.errors.add(error);
    if (code === 'cut-short' || code === 'filtered') this.#breakOff(run);
    if (recoverable) return;
    this.#end(run, 'failed', { cutOff: true });
    run.status = 'failed';
  }

  /** Returns the message's index. */
  #addMessage(message: SessionMessage): number {
    const { role, runId, answerTo, questionId, closed } = message;
    if (role === 'user' && !(answerTo && runId) && !this.newest?.isRunning) this.#isAsked = true;
    const index = this.messages.add(freeze({ ...message, id: uniqueId(this.#messageIds, message.id) }));
    if (questionId && !closed) this.#questions.set(questionId, index);
    return index;
  }

  #changeMessage(index: number, change: Partial<SessionMessage>): void {
    const message = this.messages.items[index];
    if (message) this.messages.set(index, freeze({ ...message, ...change }));
  }

  #retract(run: Run, index: number): void {
    const { items } = this.messages;
    const { id } = items[index]!;
    this.messages.set(index, undefined);
    const after = items.findLast((item, at) => item && at < index)?.id ?? null;
    for (const call of run.calls) if (call.tool.after === id) this.calls.change(call, { after });
  }

  /** Returns whether it was open. */
  #closeQuestion(id: string): boolean {
    this.#changeMessage(this.#questions.get(id) ?? -1, { closed: true });
    return this.#questions.delete(id);
  }

  #readMessage(run: Run, id: string, event: Data): void {
    const { type } = event;
    const [runId, text] = [run.id, asText(event.text)];
    const slot = (type !== 'message-start' && run.messages.get(id)) || { role: asText(event.role) ?? 'assistant' };
    const message = this.messages.items[slot.index ?? -1];
    if (type === 'question') {
      if (this.#questions.has(id) || this.#isAsked || run.status === 'cancelled' || run !== this.newest) return;
      this.#addMessage({ ...questionOf({ ...event, id }), runId });
      run.messages.set(id, { role: 'assistant' });
    } else if (type === 'answer') {
      if (this.#closeQuestion(id) && text) this.#addMessage({ id: 'user', runId, role: 'user', text, answerTo: id });
    } else if (type === 'message-retract') {
      if (message) this.#retract(run, slot.index!);
    } else if (run.isRunning || slot.role === 'user') {
      run.messages.set(id, slot);
      run.lastMessageId = id;
      if (!text) return;
      // Text with no id goes on in the last message only while nothing else has come between.
      const isLast = (it: string): boolean => this.#lastMessageId === it && this.calls.list.items.at(-1)?.after !== it;
      if (message && (event.id != null || isLast(message.id)))
        this.#changeMessage(slot.index!, { text: message.text + text, unfinished: undefined });
      else slot.index = this.#addMessage({ id, runId, role: slot.role, text });
    }
  }

  /** Comes in line with AG-UI's snapshot of all its messages. What agrees with it stays, and so does every call. */
  #takeSnapshot(input: unknown, stamp: Standing): void {
    const run = this.newest;
    if (!run?.isRunning || !Array.isArray(input)) return;
    const given = readSession(readMessages(input).messages, { status: 'running' });
    const added = new Set(given.messages);
    const take = (isSame: (message: SessionMessage) => boolean): SessionMessage | undefined => {
      for (const message of added) if (isSame(message) && added.delete(message)) return message;
    };
    // A server may give a message another id, so the same words count as the same message.
    const isGone = ({ role, text, questionId, answerTo }: SessionMessage): boolean =>
      !questionId && !answerTo && !take((message) => message.role === role && message.text === text);
    const differing = [...this.messages.items.entries()].filter(([, shown]) => shown && isGone(shown));
    for (const [index, shown] of differing) {
      const revised = take(({ id, role }) => id === shown!.id && role === shown!.role);
      if (revised) this.#changeMessage(index, { text: revised.text });
      else this.#retract(run, index);
    }

    const takeCall = ({ id, key, name, args, status, reason, declined, message, result, runId }: SessionTool): void => {
      const call = this.calls.byKey.get(key) ?? this.calls.add(run, id, { name, args, status: 'running' });
      // The results of an earlier turn may be of any age.
      const time = runId === given.runId ? stamp : { replayed: true as const };
      const isNews =
        status !== 'running' && (isOpen(call.tool) || (call.tool.status === 'cancelled' && status !== 'cancelled'));
      if (isNews) this.calls.change(call, { status, reason, declined, message, result, ...time });
    };
    for (const item of timeline(given, Infinity)) {
      if ('status' in item) takeCall(item);
      else if ('role' in item && added.has(item)) {
        run.messages.set(item.id, { role: item.role, index: this.#addMessage({ ...item, runId: run.id }) });
      }
    }
  }
}
