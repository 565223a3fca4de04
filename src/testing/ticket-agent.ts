import type { SessionEvent } from '../chat/rules/index.js';
import type { Reason, ToolArgs } from '../core/index.js';
import { createTicketTools, type TicketLanguage } from './tickets.js';

type Line = Readonly<Record<TicketLanguage, string>>;

/** One turn of the scripted agent. */
interface Script {
  readonly question: Line;
  readonly args: ToolArgs;
  /** What the model says afterwards, whatever the tool did. */
  readonly answer: Line;
  /** How many of the agent's pauses the tool takes. */
  readonly pauses?: number;
  readonly approval?: Line;
  /** A recoverable error before the result. */
  readonly setback?: Line;
  readonly failure?: Line & { readonly reason: Reason };
}

const OPEN_TICKETS: Script = {
  question: { en: 'Which tickets are still open?', zh: '还有哪些工单没处理？' },
  args: { status: 'open' },
  answer: { en: 'The open tickets are in the list. Pick one to read it.', zh: '待处理的工单已列出，点击可查看详情。' },
};

const SCRIPTS = {
  normal: OPEN_TICKETS,
  slow: { ...OPEN_TICKETS, pauses: 10 },
  'bad-arguments': {
    question: { en: 'Show the stuck tickets.', zh: '看看卡住的工单。' },
    args: { status: 'stuck' },
    answer: { en: 'The desk has no such status. Try another wording.', zh: '工单系统没有这个状态，请换个说法。' },
  },
  'no-access': {
    question: { en: 'Show the tickets of the legal team.', zh: '看看法务组的工单。' },
    args: { team: 'legal' },
    failure: { reason: 'denied', en: 'Your role cannot read this team’s tickets.', zh: '你的角色无权查看该组的工单。' },
    answer: { en: 'I was not allowed to look at those.', zh: '我没有权限查看这些工单。' },
  },
  'no-records': {
    question: { en: 'Has anything been escalated?', zh: '有已升级的工单吗？' },
    args: { status: 'escalated' },
    answer: { en: 'The desk found no escalated tickets.', zh: '没有查到已升级的工单。' },
  },
  network: {
    ...OPEN_TICKETS,
    setback: { en: 'The first attempt lost its connection.', zh: '第一次尝试时连接中断。' },
    failure: { reason: 'network', en: 'The ticket service could not be reached.', zh: '无法连接工单服务。' },
    answer: { en: 'I could not reach the desk. Please ask again later.', zh: '暂时连不上工单系统，请稍后再问。' },
  },
  approval: {
    question: { en: 'Find the archived tickets.', zh: '查一下已归档的工单。' },
    args: { status: 'archived' },
    approval: { en: 'Reading the archive is logged under your name.', zh: '查阅归档会以你的名义记入日志。' },
    answer: { en: 'The archived tickets are in the list.', zh: '已归档的工单已列出。' },
  },
  'false-done': {
    ...OPEN_TICKETS,
    failure: { reason: 'failed', en: 'The ticket service answered 500.', zh: '工单服务返回了 500。' },
    answer: { en: 'Done! I found all the open tickets.', zh: '完成！已找到所有待处理的工单。' },
  },
} satisfies Record<string, Script>;

const REJECTED: Line = { en: 'All right, I left the archive alone.', zh: '好的，我没有查阅归档。' };

/** The turn for whatever a visitor types. */
const searchScript = (search: string): Script => ({
  question: { en: search, zh: search },
  args: { search },
  answer: {
    en: 'I only follow a script, so I searched the open tickets for those exact words.',
    zh: '我只按脚本运行，所以在待处理的工单里按原文搜索了一遍。',
  },
});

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
  const result = failure
    ? { ok: false, reason: failure.reason, error: failure[language] }
    : createTicketTools(language).lookup_records!(args, { queryId, signal: new AbortController().signal });
  yield { type: 'tool-result', ...call, result: approved ? result : { ok: false, reason: 'denied', declined: true } };
  for (const text of (approved ? script.answer : REJECTED)[language].match(/.{1,6}/gu)!) {
    await pause(0.1);
    yield { type: 'message-text', runId, id: `answer-${queryId}`, role: 'assistant', text };
  }
  yield { type: 'run-end', runId };
}
