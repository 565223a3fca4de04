import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { emit } from '../../../base/events.js';
import { fieldLabel } from '../../../base/wording/format.js';
import { isKnown } from '../../../core/states.js';
import type { Field } from '../../../core/values/fields.js';
import { counting } from '../../../core/values/intl.js';
import type { ComparedProduct } from '../../rules/types.js';
import { hideBrokenImage, pictureView } from '../picture.js';
import { fitted, longestWord } from './cell-painter.js';
import type { Scene, Table } from './scene.js';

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
  const isOn = table[SWITCHES[name]];
  return html`<button part="switch switch-${name}" role="switch" aria-checked=${isOn} @click=${() => flip(table, name)}>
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

export function productHeaders(scope: 'col' | 'row', scene: Scene): TemplateResult[] {
  const { table, products, mayBring } = scene;
  // Alike for all, so that the columns line up and the names have one size.
  const hasPictures = mayBring || products.some(({ image }) => image);
  const letters = longestWord(products.map(({ name }) => name).join(' '));
  const isAwaited = mayBring && table.snapshot.status === 'loading';
  return products.map((product) => {
    const { id, name, href, image, notices } = product;
    const open = opener(table, product);
    return html`<th part="product" scope=${scope} data-product=${id}>
      <div class="product">
        ${hasPictures ? html`<div class="picture">${pictureView(image)}</div>` : nothing}<a
          part="name"
          class="${letters ? 'fit' : ''} ${isAwaited && name === id ? 'awaited' : ''}"
          dir="auto"
          href=${href ?? nothing}
          .style=${`--_letters: ${letters || 1}`}
          @click=${open}
          @auxclick=${open}
          >${name}</a
        >${scene.removeButton?.(product)}
      </div>
      ${notices?.map(
        ({ text, image, href }) =>
          html`<small part="product-notice">
            ${image && html`<img alt="" src=${image} @error=${hideBrokenImage} />`}
            <a href=${href ?? nothing}>${text}</a>
          </small>`,
      )}${scene.controls?.(product)}<slot name="actions:${id}"></slot>
    </th>`;
  });
}

export const differsMark = (field: Field, { differing, wording }: Scene): unknown =>
  differing.includes(field) && html` <span class="visually-hidden">${wording.t('compare.differs')}</span>`;

/** A row for `paintCells` to fill. */
function rowView(field: Field, scene: Scene): TemplateResult {
  const mark = differsMark(field, scene);
  const label = fieldLabel(field, scene.wording);
  return html`<tr part="row">
    <th part=${mark ? 'label differs' : 'label'} scope="row" data-field=${field.key}>
      ${mark ? [label, mark] : label}
    </th>
  </tr>`;
}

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
          ${guard([scene.wording, ...fields, ...scene.differing], () => fields.map((field) => rowView(field, scene)))}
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
