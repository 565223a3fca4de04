import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { emit } from '../../../base/events.js';
import { fieldLabel } from '../../../base/wording/format.js';
import { isKnown } from '../../../core/states.js';
import type { Field } from '../../../core/values/fields.js';
import { counting } from '../../../core/values/intl.js';
import { SPECS_TOOL } from '../../../core/values/tool-names.js';
import type { ComparedProduct, Notice } from '../../rules/types.js';
import { imageView, pictureView } from '../picture.js';
import { fitted, longestWord } from './cell-painter.js';
import { callOf, type Scene, type Table } from './scene.js';

/** Each switch, and the property that it flips. */
const SWITCHES = {
  differences: 'differencesOnly',
  highlight: 'highlightDifferences',
  empty: 'hideEmpty',
  sources: 'showSources',
} as const;

export type SwitchName = keyof typeof SWITCHES;

export function flip(table: Table, name: SwitchName): void {
  table[SWITCHES[name]] = !table[SWITCHES[name]];
  if (name === 'differences') emit(table, 'differences-change', { differencesOnly: table.differencesOnly });
}

export function switchView(name: SwitchName, { table, wording }: Scene): TemplateResult | undefined {
  if (!Object.hasOwn(SWITCHES, name)) return;
  const on = table[SWITCHES[name]];
  // One product differs from nothing.
  const isMoot = table.snapshot.products.length < 2 && /differences|highlight/.test(name);
  const press = (): void => flip(table, name);
  return html`<button part="switch switch-${name}" role="switch" aria-checked=${on} ?hidden=${isMoot} @click=${press}>
    ${wording.t(`compare.${name === 'empty' ? 'hide-empty' : name}`)}
  </button>`;
}

export const fittedView = (text: string): unknown => guard([text], () => fitted(text));

/** Handles a click on a link to a product's page. The left button and the middle one follow a link. */
export const opener =
  (table: Table, { id, href }: ComparedProduct) =>
  (click: MouseEvent): void => {
    if (!href || click.button > 1) return;
    const init = { detail: { productId: id, href }, bubbles: true, composed: true, cancelable: true };
    if (!table.dispatchEvent(new CustomEvent('product-open', init))) click.preventDefault();
  };

const noticeView = ({ text, image, href }: Notice): TemplateResult =>
  html`<small part="product-notice">${imageView(image)} <a href=${href ?? nothing}>${text}</a></small>`;

export function productHeaders(scope: 'col' | 'row', scene: Scene): TemplateResult[] {
  const { table, products, mayBring } = scene;
  // Alike for all, so that the columns line up and the names have one size.
  const hasPictures = mayBring || products.some(({ image }) => image);
  const letters = Math.max(1, ...products.map(({ name }) => longestWord(name)));
  const isAwaited = mayBring && table.snapshot.status === 'loading';
  return products.map((product) => {
    const { id, name, href, image, notices } = product;
    const open = opener(table, product);
    const isNamed = name !== id;
    const isGone = !isNamed && callOf(table, id, SPECS_TOOL)?.reason === 'not-found';
    return html`<th part="product" scope=${scope} data-product=${id}>
      <div class="product">
        ${hasPictures ? pictureView(image, isNamed ? name : '') : nothing}<a
          part="name"
          class="fit ${/[^ -]{31}/.test(name) ? 'hyphenated' : ''} ${isAwaited && !isNamed ? 'awaited' : ''}"
          dir="auto"
          title=${isNamed ? name : nothing}
          href=${href ?? nothing}
          .style=${`--_letters: ${letters}`}
          @click=${open}
          @auxclick=${open}
          >${isGone ? html`${scene.wording.t('compare.not-found')} <small>${id}</small>` : name}</a
        >${scene.removeButton?.(product)}
      </div>
      ${notices?.map(noticeView)}${scene.controls?.(product)}<slot name="actions:${id}"></slot>
    </th>`;
  });
}

/** A field's header: of a row, or else of a column, where its words need `fit`. */
export function labelView(field: Field, { differing, wording }: Scene, fit?: typeof fittedView): TemplateResult {
  const mark = differing.includes(field) && html` <span class="visually-hidden">${wording.t('compare.differs')}</span>`;
  const words = fieldLabel(field, wording);
  const label = fit?.(words) ?? words;
  return html`<th part=${mark ? 'label differs' : 'label'} scope=${fit ? 'col' : 'row'} data-field=${field.key}>
    ${mark ? [label, mark] : label}
  </th>`;
}

/** A row for `paintCells` to fill. */
export const rowView = (header: TemplateResult): TemplateResult =>
  html`<tr part="row">
    ${header}
  </tr>`;

/** A product in each column. A reply changes no label, so the guard spares it a pass over every row. */
export const columnsView = (scene: Scene): TemplateResult =>
  html`<thead>
      <tr>
        <td class="corner"></td>
        ${productHeaders('col', scene)}
      </tr>
    </thead>
    ${scene.sections.map(
      ({ heading, fields }) =>
        html`<tbody>
          ${heading?.('rowgroup', scene.products.length + 1)}
          ${guard([scene.wording, ...fields, ...scene.differing], () => fields.map((field) => rowView(labelView(field, scene))))}
        </tbody>`,
    )}`;

/** What is lacking, in words. It changes only when the query starts and settles, so a screen reader hears it once. */
export function summaryOf({ table, wording }: Scene, filled: readonly Field[], shown: readonly Field[]): string {
  const { status, products, fields } = table.snapshot;
  if (status !== 'settled') return wording.t(`state.${status}`);
  const [hidden, empty] = [filled.length - shown.length, fields.length - filled.length];
  const counts = { unknown: 0, blocked: 0, missing: 0, hidden, 'hidden-empty': empty };
  let known = 0;
  for (const cell of products.flatMap(({ cells }) => shown.map(({ key }) => cells[key]!))) {
    if (isKnown(cell)) known++;
    else if (cell.reason === 'missing') counts.missing++;
    else if (cell.state === 'unknown' || cell.state === 'blocked') counts[cell.state]++;
  }
  const say = ([name, count]: [string, number]): string =>
    wording.t(`compare.${name as keyof typeof counts}`, counting(count, wording.locale));
  const lacking = Object.entries(counts).filter(([, count]) => count);
  return lacking.map(say).join(' · ') || say(['known', known]);
}
