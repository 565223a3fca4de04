import type { Grounds } from '../../core/answers/claims.js';
import { isSameForAll } from '../../core/comparison/ranking.js';
import type { CompareTable } from '../compare-table/compare-table.js';
import { emit } from '../shared/events.js';

const select = (target: Element, selector: string): HTMLElement[] => [
  ...target.shadowRoot!.querySelectorAll<HTMLElement>(selector),
];

/** A claim's cells, after undoing whatever hides them: the differences switch, or a closed group. */
async function uncoverCells(table: CompareTable, { field, products }: Grounds): Promise<HTMLElement[]> {
  if (table.differencesOnly && isSameForAll(table.snapshot.products, field)) {
    table.differencesOnly = false;
    emit(table, 'differences-change', { differencesOnly: false });
    await table.updateComplete;
  }
  select(table, '[part~=group] [aria-expanded=false]')
    .find((button) => button.textContent.trim() === field.group)
    ?.click();
  await table.updateComplete;
  const cells = select(table, '[part~=cell]').filter(({ dataset }) => dataset.field === field.key);
  return products.flatMap(({ id }) => cells.filter(({ dataset }) => dataset.product === id));
}

/** A delivery check's cards, unfolded. A compact one has only its verdict. */
function uncoverCards(check: Element): HTMLElement[] {
  for (const details of select(check, 'details')) details.toggleAttribute('open', true);
  const cards = select(check, '[part~=evidence]');
  return cards.length ? cards : select(check, '[part~=verdict]');
}

/** Takes the reader to what a line rests on, and outlines it for a moment. An animation leaves nothing to clean up. */
export async function reveal(target: Element, grounds?: Grounds): Promise<void> {
  const places = grounds ? await uncoverCells(target as CompareTable, grounds) : uncoverCards(target);
  const lit = { outline: '2px solid var(--_accent)', outlineOffset: '-3px' };
  for (const place of places) {
    place.animate([lit, { ...lit, offset: 0.8 }, { ...lit, outline: '2px solid transparent' }], 3000);
  }
  const [first] = places;
  first?.setAttribute('tabindex', '-1');
  first?.focus({ preventScroll: true });
  (first ?? target).scrollIntoView({ block: 'nearest', inline: 'nearest' });
}
