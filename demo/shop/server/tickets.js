import { ToolError } from 'grounded-elements/core';

/** The only query on tickets, so none can forget the tenant. */
function ownTickets({ db, tenant }) {
  if (!tenant) throw new ToolError('denied', 'Nobody is signed in');
  const reminders = 'SELECT count(*) FROM reminders WHERE ticket_id = tickets.id';
  return db
    .prepare(`SELECT *, (${reminders}) AS reminders FROM tickets WHERE tenant_id = ? ORDER BY opened_on DESC`)
    .all(tenant);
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
  status: ticket.status,
  openedOn: ticket.opened_on,
  reminders: ticket.reminders,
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

/** One question sends one reminder on a ticket, however often its request comes. Each repeat gets the first one's result. */
export function sendReminder({ ticketId }, caller) {
  const { writer, questionId } = caller;
  const { id, status } = pick(ownTickets(caller), ticketId);
  const sent = writer.prepare('SELECT sent_at FROM reminders WHERE ticket_id = ? AND question_id = ?').pluck();
  if (status === 'open') {
    writer
      .prepare('INSERT INTO reminders VALUES (?, ?, ?) ON CONFLICT DO NOTHING')
      .run(id, questionId, new Date().toISOString());
  }
  const sentAt = sent.get(id, questionId);
  if (!sentAt) throw new ToolError('failed', 'This ticket is closed');
  return { ticketId: id, sentAt };
}
