import { say } from './language.js';
import { api } from './server.js';

const list = document.querySelector('record-lookup');
const detail = document.querySelector('#ticket');

const STATUSES = [
  { value: 'open', label: say('Open', '处理中'), tone: 'warning' },
  { value: 'closed', label: say('Closed', '已关闭') },
];

export const ticketFields = [
  { key: 'subject', label: say('Subject', '主题'), type: 'text' },
  { key: 'status', label: say('Status', '状态'), type: 'choice', options: STATUSES },
  { key: 'reminders', label: say('Reminders', '催办'), type: 'number' },
];

let opening = 0;

function closeTicket() {
  opening++;
  list.selected = null;
  detail.replaceChildren();
}

async function openTicket({ detail: { recordId } }) {
  closeTicket();
  const mine = opening;
  list.selected = recordId;
  // On a phone the chat covers the page.
  document.querySelector('agent-session').open = false;
  const text = await api(`tickets/${encodeURIComponent(recordId)}`).then(
    ({ id, note }) => `${id} · ${note}`,
    ({ status }) =>
      status === 403
        ? say('You are not allowed to see this ticket.', '你无权查看这张工单。')
        : say('The ticket could not be loaded.', '工单加载失败。'),
  );
  if (mine !== opening) return;
  detail.textContent = text;
  detail.scrollIntoView({ block: 'nearest' });
}

/** Lists the signed-in company's tickets, or clears the list. */
export function listTickets(isSignedIn) {
  closeTicket();
  list.hidden = !isSignedIn;
  list.args = isSignedIn ? {} : null;
}

export function showTickets() {
  list.fields = [...ticketFields, { key: 'openedOn', label: say('Opened', '创建日期'), type: 'date', sortable: true }];
  // The lists in the chat open tickets too.
  document.addEventListener('record-open', openTicket);
  // However a reminder's request ends, the list shows what the shop has recorded.
  document.addEventListener('messages-change', ({ detail: messages }) => {
    if (messages.at(-1)?.parts.some(({ type }) => type === 'tool-send_reminder')) list.refresh();
  });
}
