// Reads what an element shows into the model's words, through its public parts and its text.
import { words } from '../../faults/kinds/cells.js';
import { part, parts, stateOf, textOf } from '../../helpers/elements.js';

export const TAGS = { comparison: 'compare-table', delivery: 'delivery-check', records: 'record-lookup' };

/** Any digit in a cell counts as its figure, so an unknown that is worded as 0 is seen. */
function cellWords(cell) {
  const text = textOf(cell);
  const digits = text.replace(/\D/g, '');
  return words(stateOf(cell), digits && Number(digits), cell.hasAttribute('data-best') && 'best', !text && 'blank');
}

const cellsOf = (element, owner) =>
  Object.fromEntries(
    parts(element, 'cell').map((cell) => [`${cell.dataset[owner]} ${cell.dataset.field}`, cellWords(cell)]),
  );

const idsOf = (element, name, owner) => `${parts(element, name).map(({ dataset }) => dataset[owner])}`;

export const READERS = {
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
      verdict: words(stateOf({ dataset: { state: verdict, reason } }), textOf(line).match(/\d+/g)?.at(-1)),
      ...Object.fromEntries(cards),
    };
  },
};
