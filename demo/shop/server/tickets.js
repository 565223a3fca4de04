import { ToolError } from 'grounded-elements/core';

const STATUSES = { en: { open: 'Open', closed: 'Closed' }, zh: { open: '处理中', closed: '已关闭' } };

/** The only query on tickets, so none can forget the tenant. */
function ownTickets({ db, tenant }) {
  if (!tenant) throw new ToolError('denied', 'Nobody is signed in');
  return db.prepare('SELECT * FROM tickets WHERE tenant_id = ? ORDER BY opened_on DESC').all(tenant);
}

/** Another tenant's id and an id that nobody has get the same refusal, so it does not tell which ids exist. */
function pick(tickets, id) {
  const ticket = tickets.find((ticket) => ticket.id === id.toUpperCase());
  if (!ticket) throw new ToolError('denied', 'This account has no such ticket');
  return ticket;
}

const toRow = (ticket, { language }) => ({
  id: ticket.id,
  subject: ticket[`subject_${language}`],
  status: STATUSES[language][ticket.status],
  openedOn: ticket.opened_on,
});

export function findTickets({ status, recordIds }, caller) {
  const own = ownTickets(caller);
  const rows = (recordIds?.length ? recordIds.map((id) => pick(own, id)) : own)
    .filter((ticket) => !status || ticket.status === status)
    .map((ticket) => toRow(ticket, caller));
  return { recordIds: rows.map(({ id }) => id), snapshotAt: new Date().toISOString(), rows };
}

/** That the page has an id is no proof of access, so opening a ticket checks again. */
export function getTicket(id, caller) {
  const ticket = pick(ownTickets(caller), id);
  return { ...toRow(ticket, caller), note: ticket[`note_${caller.language}`] };
}
