import { comparedFields } from '/shared/views.js';
import { showAccount } from './account.js';
import { showAssistant } from './assistant.js';
import { showCatalogue } from './catalogue.js';
import { language, translatePage } from './language.js';
import { showTickets } from './tickets.js';

const provider = document.querySelector('tool-provider');

translatePage();
document.querySelector('#table').fields = comparedFields(language);
document.querySelector('#refresh').addEventListener('click', () => provider.refresh());

Promise.all([showCatalogue(), showTickets(), showAccount(), showAssistant()]).catch((error) => {
  document.querySelector('#offline').hidden = false;
  console.error(error);
});
