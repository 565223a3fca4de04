import type { Data } from '../core/adapting.js';
import type { FieldInput, ToolHandler } from '../core/index.js';

export type TicketLanguage = 'en' | 'zh';

const STATUSES: Record<string, Record<TicketLanguage, string>> = {
  open: { en: 'Open', zh: '待处理' },
  escalated: { en: 'Escalated', zh: '已升级' },
  archived: { en: 'Archived', zh: '已归档' },
};

type Ticket = [id: string, status: string, openedOn: string, replies: number | null, en: string, zh: string];

const TICKETS: Record<string, Ticket[]> = {
  A: [
    ['A-1042', 'open', '2026-11-06', 3, 'Invoice shows the old address', '发票上仍是旧地址'],
    ['A-1039', 'open', '2026-11-05', 0, 'Two cartons arrived damaged', '两箱货物到货破损'],
    ['A-1031', 'open', '2026-11-02', 5, 'Refund not yet received', '退款尚未到账'],
    ['A-1027', 'open', '2026-10-29', null, 'Change the delivery day', '申请更改配送日期'],
    ['A-0874', 'archived', '2026-03-12', 8, 'Order charged twice', '订单重复扣款'],
    ['A-0790', 'archived', '2026-01-20', 2, 'Copy of the contract', '索取合同副本'],
  ],
  B: [
    ['B-2210', 'open', '2026-11-07', 1, 'Cannot sign in to the portal', '无法登录客户门户'],
    ['B-2204', 'open', '2026-11-04', 4, 'Quote for 200 more units', '追加 200 件的报价'],
    ['B-2198', 'open', '2026-10-30', 2, 'Invoice lacks the tax number', '发票缺少税号'],
    ['B-1963', 'archived', '2026-04-08', 6, 'Parcel sent to the wrong branch', '包裹送错了门店'],
  ],
};

/** The columns for a `<record-lookup>` of the made-up tickets. */
export function ticketFields(language: TicketLanguage = 'en'): FieldInput[] {
  const say = (en: string, zh: string): string => ({ en, zh })[language];
  return [
    { key: 'subject', type: 'text', label: say('Subject', '主题') },
    { key: 'status', type: 'text', label: say('Status', '状态') },
    { key: 'openedOn', type: 'date', label: say('Opened', '创建日期') },
    { key: 'replies', type: 'number', label: say('Replies', '回复数') },
  ];
}

/**
 * `lookup_records({ customerId, status?, search? })` and `get_ticket({ customerId, id })` for the made-up customers
 * `A` and `B`. A ticket is given only to its own customer.
 */
export function createTicketTools(language: TicketLanguage = 'en'): Record<string, ToolHandler> {
  function toRow([id, status, openedOn, replies, en, zh]: Ticket): Data {
    return { id, subject: { en, zh }[language], status: STATUSES[status]![language], openedOn, replies };
  }
  const ticketsOf = (customerId: unknown): Ticket[] | undefined =>
    customerId === 'A' || customerId === 'B' ? TICKETS[customerId] : undefined;
  const refusal = (reason: string, error: string): Data => ({ ok: false, reason, error });

  return {
    lookup_records({ customerId, status, search = '' }, { queryId }) {
      const tickets = ticketsOf(customerId);
      if (!tickets) return refusal('invalid-arguments', 'customerId: expected A or B');
      if (status !== undefined && !Object.hasOwn(STATUSES, String(status))) {
        return refusal('invalid-arguments', `status: expected one of ${Object.keys(STATUSES).join(', ')}`);
      }
      const rows = tickets
        .filter(([, own]) => (status ? own === status : own !== 'archived'))
        .map(toRow)
        .filter(({ id, subject }) => `${id} ${subject}`.toLowerCase().includes(String(search).toLowerCase()));
      return { queryId, recordIds: rows.map(({ id }) => id), snapshotAt: new Date().toISOString(), rows };
    },
    get_ticket({ customerId, id }) {
      const ticket = ticketsOf(customerId)?.find(([own]) => own === id);
      return ticket ? toRow(ticket) : refusal('denied', 'This customer has no such ticket');
    },
  };
}
