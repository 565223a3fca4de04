import { say } from './language.js';
import { api, shopTools } from './server.js';
import { runTurn } from './turn.js';

const { aiSdk, createQueryGuard, createSessionStore } = window.GroundedElements;

const panel = document.querySelector('agent-session');
const elements = {
  comparison: document.querySelector('compare-table'),
  delivery: document.querySelector('delivery-check'),
  records: document.querySelector('record-lookup'),
};

const store = createSessionStore(aiSdk(), { clock: shopTools.clock });
const ids = createQueryGuard();
/** The turn that is going on: how to stop it, and the views that it fills. */
let current;

function showAnswer(view, answer) {
  const element = document.querySelector(`#${view} checked-answer`);
  if (element) Object.assign(element, { answer, hidden: !answer });
}

/** Gives a view back to the page's own provider. */
function detach(view) {
  Object.assign(elements[view], { toolClient: null, queryId: null });
  showAnswer(view, null);
}

function stop() {
  current?.controller.abort();
  current?.views.forEach(detach);
  current = undefined;
  store.stop();
}

async function ask(question) {
  stop();
  for (const view of Object.keys(elements)) showAnswer(view, null);
  store.addUserMessage(question);

  const queryId = ids.begin();
  const products = elements.comparison.snapshot.products.map(({ id }) => id);
  const { productId, region } = elements.delivery.snapshot;
  const { controller, views } = (current = { controller: new AbortController(), views: new Set() });
  await runTurn({
    store,
    request: { queryId, question, selection: { products, productId, region } },
    signal: controller.signal,
    onCall(view, args, toolClient) {
      if (!views.size) elements[view].closest('section').scrollIntoView({ block: 'nearest' });
      views.add(view);
      Object.assign(elements[view], { toolClient, queryId }, view === 'records' && { args });
    },
    onAnswer(view, answer) {
      showAnswer(view, answer);
      elements[view].closest('section').scrollIntoView();
    },
    onEnd() {
      current = undefined;
      // Where the agent repeated a call, the server checked against the last result. So must the page.
      return Promise.all([...views].map((view) => elements[view].refresh()));
    },
  });
}

/** The shopper changed what a view is about, so the question and its answer no longer fit. */
export function leaveView(view) {
  stop();
  detach(view);
}

/** Nothing of one account's conversation stays for the next. */
export function forgetConversation() {
  stop();
  Object.keys(elements).forEach(detach);
  store.reset();
}

export async function showAssistant() {
  panel.strings = {
    'tool.get_product_specs': say('Product details', '商品参数'),
    'tool.get_stock': say('Stock', '库存'),
    'tool.get_delivery': say('Delivery dates', '送达日期'),
    'tool.lookup_records': say('Tickets', '工单'),
  };
  store.subscribe((session) => (panel.session = session));
  panel.addEventListener('message-send', ({ detail }) => ask(detail.text));
  panel.addEventListener('run-stop', stop);
  for (const button of document.querySelectorAll('#suggestions button')) {
    button.addEventListener('click', () => ask(button.textContent));
  }

  const { name, scripted } = await api('model');
  document.querySelector('#model').textContent = scripted ? say('Scripted model, no AI', '脚本模型，非 AI') : name;
  document.querySelector('[data-scripted]').hidden = !scripted;
}
