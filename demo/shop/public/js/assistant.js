import { comparedFields } from '/shared/views.js';
import { language, say } from './language.js';
import { api, headers } from './server.js';
import { ticketFields } from './tickets.js';

const chat = document.querySelector('agent-session');

function selection() {
  const { products } = document.querySelector('#table').snapshot;
  const { productId, region } = document.querySelector('delivery-check').snapshot;
  return { products: products.map(({ id }) => id), productId, region };
}

export async function showAssistant() {
  chat.headers = headers;
  chat.body = () => ({ selection: selection() });
  chat.widgets = { comparison: { fields: comparedFields(language) }, records: { fields: ticketFields } };
  chat.strings = {
    'tool.get_product_specs': say('Product details', '商品参数'),
    'tool.get_stock': say('Stock', '库存'),
    'tool.get_delivery': say('Delivery dates', '送达日期'),
    'tool.lookup_records': say('Tickets', '工单'),
    'tool.send_reminder': say('Send support a reminder', '向客服催办'),
    'arg.ticketId': say('Ticket', '工单'),
  };

  const { name, scripted } = await api('model');
  document.querySelector('#model').textContent = scripted ? say('Scripted model, no AI', '脚本模型，非 AI') : name;
  chat.suggestions = [
    say('Which is lightest, and does it arrive tomorrow?', '哪个最轻？明天能到吗？'),
    say('Show our open tickets', '查看处理中的工单'),
    say('Chase A-1042', '催办 A-1042'),
    ...(scripted ? [say('Give a wrong answer', '故意答错一次')] : []),
  ];
}
