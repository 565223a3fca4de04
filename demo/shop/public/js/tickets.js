import { say } from './language.js';
import { api } from './server.js';

const list = document.querySelector('record-lookup');
const account = document.querySelector('#account');
const filter = document.querySelector('#filter');
const detail = document.querySelector('#ticket');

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
  const text = await api(`tickets/${encodeURIComponent(recordId)}`).then(
    ({ id, note }) => `${id} · ${note}`,
    ({ status }) =>
      status === 403
        ? say('You are not allowed to see this ticket.', '你无权查看这张工单。')
        : say('The ticket could not be loaded.', '工单加载失败。'),
  );
  if (mine === opening) detail.textContent = text;
}

function showAccount(tenant) {
  account.value = tenant ?? '';
  document.querySelector('#signed-out').hidden = !!tenant;
  list.args = tenant ? {} : null;
  // The arguments are the same for every account, so only this makes the list ask again.
  return list.refresh();
}

/** Signs in and out, and shows that company's tickets. `onLeave` is called before the account changes. */
export async function showTickets({ onLeave, onShowAll }) {
  list.fields = [
    { key: 'subject', label: say('Subject', '主题'), type: 'text' },
    { key: 'status', label: say('Status', '状态'), type: 'text' },
    { key: 'openedOn', label: say('Opened', '创建日期'), type: 'date' },
  ];
  list.addEventListener('record-open', openTicket);
  list.addEventListener('query-start', closeTicket);
  list.addEventListener('snapshot-change', ({ detail: { status, calls } }) => {
    list.hidden = status === 'idle';
    filter.hidden = !account.value || !Object.values(calls[0]?.args ?? {}).some(Boolean);
  });
  filter.querySelector('button').addEventListener('click', () => {
    onShowAll();
    list.args = {};
  });

  let { tenant, tenants } = await api('login');
  account.append(...tenants.map(({ id, name }) => new Option(name, id)));
  account.addEventListener('change', async () => {
    onLeave();
    closeTicket();
    list.args = null;
    try {
      ({ tenant } = await api('login', { tenant: account.value || null }));
    } catch {
      alert(say('The account could not be changed.', '无法切换账户。'));
    }
    showAccount(tenant);
  });
  showAccount(tenant);
}
