import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import type { ComparedProduct } from '../../core/comparison/types.js';
import type { Field } from '../../core/values/fields.js';
import type { CompareKey } from '../../locales/compare-table.js';
import { fieldLabel } from '../../locales/format.js';
import type { Wording } from '../../locales/wording.js';
import type { Section } from './outline.js';

/** The frame of the table: everything but the cells, which `CellPainter` adds to each `[part~=row]`. */
export interface Frame {
  readonly products: readonly ComparedProduct[];
  readonly sections: readonly Section[];
  readonly wording: Wording<CompareKey>;
  readonly remove?: (productId: string) => void;
  toggle(group: string): void;
}

const hideBrokenImage = (event: Event): void => void ((event.target as HTMLElement).hidden = true);

function productHeader(
  { id, name, image, href }: ComparedProduct,
  scope: 'col' | 'row',
  { wording, remove }: Frame,
): TemplateResult {
  // Keyed, because a reused <img> shows the last product's picture until the new one has loaded.
  const picture =
    image && keyed(image, html`<img part="image" alt="" loading="lazy" src=${image} @error=${hideBrokenImage} />`);
  return html`<th part="product" scope=${scope} data-product=${id}>
    <div class="product">
      ${picture}<a part="name" dir="auto" href=${href ?? nothing}>${name}</a>${
        remove &&
        html`<button
          part="remove"
          aria-label=${wording.t('compare.remove', { name })}
          @click=${() => remove(id)}
        ></button>`
      }
    </div>
    <slot name="actions:${id}"></slot>
  </th>`;
}

const fieldHeader = (field: Field, scope: 'col' | 'row', { wording }: Frame): TemplateResult =>
  html`<th part="label" scope=${scope} data-field=${field.key}>${fieldLabel(field, wording)}</th>`;

const groupHeader = (
  { group, open }: Section,
  scope: 'colgroup' | 'rowgroup',
  span: number,
  { toggle }: Frame,
): TemplateResult =>
  html`<th part="group" scope=${scope} colspan=${span}>
    <button aria-expanded=${open} @click=${() => toggle(group!)}>${group}</button>
  </th>`;

/** A product in each column. */
export const columnsView = (frame: Frame): TemplateResult =>
  html`<colgroup>
      <col class="labels" />
      <col span=${frame.products.length} />
    </colgroup>
    <thead>
      <tr>
        <td class="corner"></td>
        ${frame.products.map((product) => productHeader(product, 'col', frame))}
      </tr>
    </thead>
    ${frame.sections.map((section) => sectionView(section, frame))}`;

/** A reply changes no label, so the guard spares it a pass over every row. */
const sectionView = (section: Section, frame: Frame): TemplateResult =>
  html`<tbody>
    ${
      section.group &&
      html`<tr>
        ${groupHeader(section, 'rowgroup', frame.products.length + 1, frame)}
      </tr>`
    }
    ${guard([frame.wording, ...section.fields], () =>
      section.fields.map(
        (field) =>
          html`<tr part="row">
            ${fieldHeader(field, 'row', frame)}
          </tr>`,
      ),
    )}
  </tbody>`;

/** A product in each row. A closed group keeps one empty column, for its heading. */
export function rowsView(frame: Frame): TemplateResult {
  const { sections, products, wording } = frame;
  const span = ({ fields }: Section): number => fields.length || 1;
  return html`<colgroup>
      <col class="labels" />
    </colgroup>
    ${sections.map(
      (section) =>
        html`<colgroup>
          <col span=${span(section)} />
        </colgroup>`,
    )}
    <thead>
      ${
        sections.some(({ group }) => group)
          ? html`<tr>
              <td class="corner"></td>
              ${sections.map((section) =>
                section.group
                  ? groupHeader(section, 'colgroup', span(section), frame)
                  : html`<td colspan=${span(section)}></td>`,
              )}
            </tr>`
          : nothing
      }
      <tr>
        <th class="corner" part="label" scope="col">${wording.t('compare.product')}</th>
        ${sections.map(({ open, fields }) => (open ? fields.map((field) => fieldHeader(field, 'col', frame)) : html`<td></td>`))}
      </tr>
    </thead>
    <tbody>
      ${products.map(
        (product) =>
          html`<tr part="row">
            ${productHeader(product, 'row', frame)}
          </tr>`,
      )}
    </tbody>`;
}
