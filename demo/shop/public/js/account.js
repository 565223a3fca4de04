import { say } from './language.js';
import { api, setAccount } from './server.js';
import { listTickets } from './tickets.js';
import { createTools } from './tools.js';

const select = document.querySelector('#account');
const chat = document.querySelector('agent-session');

/** Nothing of one account stays for the next, and nothing is asked until it is known whose the answer will be. */
async function changeAccount(learnTenant) {
  select.disabled = chat.disabled = true;
  chat.reset();
  listTickets(false);
  show(await learnTenant());
  select.disabled = chat.disabled = false;
}

function show(tenant) {
  setAccount(tenant);
  select.value = tenant ?? '';
  document.querySelector('#signed-out').hidden = !!tenant;
  document.querySelector('tool-provider').toolClient = createTools();
  listTickets(!!tenant);
}

async function signIn() {
  try {
    return (await api('login', { tenant: select.value || null })).tenant;
  } catch {
    alert(say('The account could not be changed. Please reload the page.', '无法切换账户，请刷新页面。'));
    return null;
  }
}

/** The login may have changed in another tab. */
async function followLogin() {
  const before = select.value;
  const { tenant } = await api('login').catch(() => ({ tenant: before }));
  if (!select.disabled && select.value === before && (tenant ?? '') !== before) await changeAccount(() => tenant);
}

export async function showAccount() {
  const { tenant, tenants } = await api('login');
  select.append(...tenants.map(({ id, name }) => new Option(name, id)));
  show(tenant);
  chat.disabled = false;
  select.addEventListener('change', () => changeAccount(signIn).then(() => select.focus({ preventScroll: true })));
  for (const event of ['focus', 'tool-denied']) addEventListener(event, followLogin);
}
