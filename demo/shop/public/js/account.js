import { api, createTools } from './server.js';
import { listTickets } from './tickets.js';

const select = document.querySelector('#account');
const failure = document.querySelector('#account-failed');
const provider = document.querySelector('tool-provider');
const chat = document.querySelector('agent-session');

/** The provider clears all that is in it, the chat included, and tells the shop's other tabs. */
function show(tenant) {
  provider.account = select.value = tenant ?? '';
  provider.toolClient = createTools();
  document.querySelector('#signed-out').hidden = !!tenant;
  listTickets(!!tenant);
}

/** Nothing is asked until it is known whose the answer will be. */
async function signIn() {
  select.disabled = chat.disabled = failure.hidden = true;
  listTickets(false);
  const login = await api('login', { tenant: select.value || null }).catch(() => void (failure.hidden = false));
  show(login ? login.tenant : provider.account);
  select.disabled = chat.disabled = false;
  select.focus({ preventScroll: true });
}

/** The login may have changed in another tab, or have ended on the server. */
async function followLogin() {
  const before = provider.account;
  const { tenant } = await api('login').catch(() => ({ tenant: before }));
  if (!select.disabled && provider.account === before && (tenant ?? '') !== before) show(tenant);
}

export async function showAccount() {
  provider.toolClient = createTools();
  const { tenant, tenants } = await api('login');
  select.append(...tenants.map(({ id, name }) => new Option(name, id)));
  show(tenant);
  select.addEventListener('change', signIn);
  for (const event of ['account-change', 'tool-denied']) addEventListener(event, followLogin);
}
