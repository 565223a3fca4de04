import type { Reason } from '../core/states.js';
import type { ToolArgs } from '../core/tools/types.js';
import type { TicketLanguage } from './tickets.js';

export type Line = Readonly<Record<TicketLanguage, string>>;

/** One turn of the scripted agent. */
export interface Script {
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

export const SCRIPTS = {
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

export const REJECTED: Line = { en: 'All right, I left the archive alone.', zh: '好的，我没有查阅归档。' };

/** The turn for whatever a visitor types. */
export const searchScript = (search: string): Script => ({
  question: { en: search, zh: search },
  args: { search },
  answer: {
    en: 'I only follow a script, so I searched the open tickets for those exact words.',
    zh: '我只按脚本运行，所以在待处理的工单里按原文搜索了一遍。',
  },
});
