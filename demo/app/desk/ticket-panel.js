import { html } from 'lit';
import { language, say } from '../language.js';

const formatDay = (day) =>
  new Intl.DateTimeFormat(language(), { dateStyle: 'long', timeZone: 'UTC' }).format(new Date(day));

/** The page's own view of a ticket, which it had before there was any agent. */
export function ticketPanel(ticket, customer, close) {
  const facts = [
    [say('Customer', '客户'), customer],
    [say('Status', '状态'), ticket.status],
    [say('Opened', '创建日期'), formatDay(ticket.openedOn)],
    [say('Replies', '回复数'), ticket.replies ?? say('Not provided', '未提供')],
  ];
  return html`<section class="ticket" tabindex="-1" aria-labelledby="ticket-title" data-ticket=${ticket.id}>
    <header>
      <h4 id="ticket-title"><span>${ticket.id}</span> ${ticket.subject}</h4>
      <button name="close" @click=${close}>${say('Close', '关闭')}</button>
    </header>
    <dl>
      ${facts.map(
        ([label, value]) =>
          html`<div>
            <dt>${label}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>
  </section>`;
}
