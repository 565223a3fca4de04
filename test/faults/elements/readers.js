// Reads what an element shows into the model's words, through its public parts and its text.
import { html, QueryElement } from '../../../src/entries/authoring.ts';
import { words } from '../kinds/cells.js';
import { custom } from '../kinds/custom.js';
import { part, parts, stateOf, textOf } from '../../helpers/elements.js';

export const TAGS = {
  comparison: 'compare-table',
  delivery: 'delivery-check',
  records: 'record-lookup',
  custom: 'loyalty-points',
};

customElements.define(
  TAGS.custom,
  class extends QueryElement {
    static properties = { productId: {} };
    createQuery = () => custom.query({ productId: this.productId });
    render = () => html`<p>${this.snapshot.points} ${this.snapshot.stock}</p>`;
  },
);

/** What a user sees or hears of a node. Unlike `textContent`, it leaves out what is hidden. */
const visibleText = (node) => node.innerText.replace(/\s+/g, ' ').trim();

/** The words that belong to one state alone. */
const TELLTALES = { loading: /checking/i, zero: /out of stock|no records/i, known: /in stock|backorder|\d records?/i };

/** Nothing where a node's words agree with its hook. Otherwise it quotes them, which no model expects. */
function misreading(node, needsTelltale) {
  const text = visibleText(node);
  const { state } = node.dataset;
  const told = Object.keys(TELLTALES).filter((key) => TELLTALES[key].test(text));
  const isRight = text && told.every((key) => key === state) && (!needsTelltale || !TELLTALES[state] || told.length);
  return !isRight && `reading "${text}"`;
}

/** Any digit in a cell counts as its figure, so an unknown that is worded as 0 is seen. */
function cellWords(cell) {
  const digits = visibleText(cell).replace(/\D/g, '');
  const isBest = cell.hasAttribute('data-best');
  return words(
    stateOf(cell),
    digits && Number(digits),
    isBest && 'best',
    misreading(cell, cell.dataset.field === 'stock'),
  );
}

const cellsOf = (element, owner) =>
  Object.fromEntries(
    parts(element, 'cell').map((cell) => [`${cell.dataset[owner]} ${cell.dataset.field}`, cellWords(cell)]),
  );

const idsOf = (element, name, owner) => `${parts(element, name).map(({ dataset }) => dataset[owner])}`;

export const READERS = {
  custom: (element) => ({ shows: textOf(element.shadowRoot) }),

  comparison: (element) => ({ products: idsOf(element, 'product', 'product'), ...cellsOf(element, 'product') }),

  records: (element) => ({
    list: stateOf(part(element, 'status')),
    records: idsOf(element, 'row', 'record'),
    ...cellsOf(element, 'record'),
  }),

  delivery(element) {
    const line = part(element, 'verdict');
    const { verdict, reason } = line.dataset;
    const cards = parts(element, 'evidence').map((card) => {
      const source = /^(known|zero)$/.test(card.dataset.state) && textOf(card.querySelector('[part~=source]'));
      return [card.dataset.tool, words(stateOf(card), source)];
    });
    return {
      region: part(element, 'region').value,
      verdict: words(stateOf({ dataset: { state: verdict, reason } }), visibleText(line).match(/\d+/g)?.at(-1)),
      ...Object.fromEntries(cards),
    };
  },
};
