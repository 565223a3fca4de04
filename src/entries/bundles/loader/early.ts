/**
 * An element asks for the parts that it loads on use only once it runs, which would be a third round trip. So the loader
 * tells them from its attributes. A part that is missed here still comes, only later.
 */
import { loadFile } from './files.js';
import { languageOf } from './language.js';

const RARE_TYPES = ['boolean', 'choice', 'date', 'datetime', 'list', 'rating'].map((type) => `[fields*='"${type}"' i]`);
const RARE = `[plan],[fields*='*'],[fields*=reviews],${RARE_TYPES}`;

const PHONE_WIDTH = 600;

const CHAT = 'agent-session:is([open],:not([launcher]))';
const CHECKED_CHAT = `${CHAT}:not([checked=false])`;

/** Each part in `shared/`, and the elements that will ask for it. */
export const EARLY: Readonly<Record<string, string>> = {
  'compare-table/table-list': 'compare-table[list]',
  'compare-table/controls': 'compare-table:is([list],[buyable],[pickable],[removable])',
  'compare-table/extras': `compare-table:is(${RARE},[fields*='"group"'],[show-sources],[highlight-differences])`,
  'compare-table/rows-layout': 'compare-table[layout=rows i]',
  'compare-table/scrolling': 'compare-table[sticky=page i]',
  'rules/extras': `compare-table:is(${RARE})`,
  cart: 'delivery-check:is([cart],[items])',
  options: 'delivery-check:is([cart],[items],[countries],[source=shipping-rules i] *)',
  evidence: 'delivery-check[region]:not([cart],[items],[collapsed],[compact])',
  'rules/remembered': 'delivery-check[remember]',
  'checked-text/sources': 'checked-text:is([for],[targets])',
  chat: CHAT,
  'checked-messages': CHECKED_CHAT,
  panel: `${CHAT}[launcher]`,
  cards: `${CHECKED_CHAT},${CHAT}:is([widgets],:not([endpoint]))`,
  markdown: `${CHAT}[markdown]`,
  'ag-ui/transcript': `${CHAT}[protocol=ag-ui i]`,
  'ai-sdk/transcript': `${CHAT}[endpoint]:not([protocol=ag-ui i])`,
};

/** A failure is left for the element to report, when it asks for the part. */
const fetchPart = (part: string): void => void loadFile(`shared/${part}.js`).catch(() => {});

export function fetchEarly(element: Element): void {
  for (const part in EARLY) if (element.matches(EARLY[part]!)) fetchPart(part);
  // On a phone nearly every table is wider than its box.
  if (innerWidth < PHONE_WIDTH && element.matches('compare-table')) fetchPart('compare-table/scrolling');
  const language = languageOf(element);
  if (language !== 'en' && element.matches(`checked-text,${CHECKED_CHAT}`))
    fetchPart(`languages/${language.toLowerCase()}`);
}
