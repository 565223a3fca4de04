import type { SessionEvent } from '../chat/rules/session/types.js';
import { type Line, REJECTED, type Script, SCRIPTS, searchScript } from './ticket-scripts.js';
import { createTicketTools, type TicketLanguage } from './tickets.js';

export type TicketScenario = keyof typeof SCRIPTS;

export interface TicketRequest {
  /** `A` or `B`. */
  customerId: string;
  /** From `beginQuery()`. It comes back in the tool's result, and is the run's id too. */
  queryId: string;
  /** Defaults to `normal`. */
  scenario?: TicketScenario;
  /** Words to search for, in place of a scenario. */
  search?: string;
  language?: TicketLanguage;
  /** Milliseconds between steps. Defaults to 0, which sets no timer. */
  delay?: number;
  /** The user's decision on a call that needs one. Without this function, the call is rejected. */
  approve?(): boolean | Promise<boolean>;
}

/**
 * One turn of a scripted agent at the ticket desk, as the kit's own session events, starting with the user's question.
 * Every call ends in a `tool-result`, which holds the records or the failure. Like a real server, it goes on to the
 * end whatever the page has done in the meantime.
 */
export async function* runTicketAgent(request: TicketRequest): AsyncGenerator<SessionEvent> {
  const { customerId, queryId, scenario = 'normal', search, language = 'en', delay = 0, approve } = request;
  const script: Script = search === undefined ? SCRIPTS[scenario] : searchScript(search);
  const pause = (times = 1): unknown => delay && new Promise((resolve) => setTimeout(resolve, delay * times));
  const runId = queryId;
  const call = { runId, id: `call-${queryId}` };
  const args = { customerId, ...script.args };

  async function* say(line: Line): AsyncGenerator<SessionEvent> {
    for (const text of line[language].match(/.{1,6}/gu)!) {
      await pause(0.1);
      yield { type: 'message-text', runId, id: `answer-${queryId}`, role: 'assistant', text };
    }
  }

  yield { type: 'run-start', runId };
  yield { type: 'message-text', runId, id: `question-${queryId}`, role: 'user', text: script.question[language] };
  await pause(0.5);
  yield { type: 'tool-call', ...call, name: 'lookup_records', args };

  let approved = true;
  if (script.approval) {
    yield { type: 'tool-approval', ...call, message: script.approval[language] };
    approved = !!(await approve?.());
    yield { type: 'tool-decision', ...call, approved };
  }
  if (approved) {
    yield { type: 'tool-start', ...call };
    await pause(script.pauses);
    if (script.setback) {
      yield { type: 'error', runId, recoverable: true, message: script.setback[language] };
      await pause();
    }
  }

  const { failure } = script;
  const context = { queryId, signal: new AbortController().signal };
  const result = !approved
    ? { ok: false, reason: 'denied', declined: true }
    : failure
      ? { ok: false, reason: failure.reason, error: failure[language] }
      : createTicketTools(language).lookup_records!(args, context);
  yield { type: 'tool-result', ...call, result };
  yield* say(approved ? script.answer : REJECTED);
  yield { type: 'run-end', runId };
}
