import { comparedFields, DELIVER_BY } from '/shared/views.js';
import { forgetConversation, leaveView, showAssistant } from './assistant.js';
import { showCatalogue } from './catalogue.js';
import { language, translatePage } from './language.js';
import { shopTools } from './server.js';
import { showTickets } from './tickets.js';

const table = document.querySelector('compare-table');
const check = document.querySelector('delivery-check');

translatePage();
document.querySelector('tool-provider').toolClient = shopTools;
table.fields = comparedFields(language);
check.deliverBy = DELIVER_BY;
document.querySelector('#refresh').addEventListener('click', () => [table, check].forEach((view) => view.refresh()));

Promise.all([
  showCatalogue(leaveView),
  showTickets({ onLeave: forgetConversation, onShowAll: () => leaveView('records') }),
  showAssistant(),
]).catch((error) => {
  document.querySelector('#offline').hidden = false;
  console.error(error);
});
