import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Field } from '../../../core/values/fields.js';
import { fieldLabel } from '../../../base/wording/format.js';
import { mustBreak } from './fit.js';
import type { Section } from './outline.js';
import { type HeaderFrame, productHeader } from './product-header.js';

/** The frame of the table: everything but the cells, which `CellPainter` adds to each `[part~=row]`. */
export interface Frame extends HeaderFrame {
  readonly sections: readonly Section[];
  /** The fields that are highlighted. */
  readonly differing: ReadonlySet<Field>;
  toggle(group: string): void;
}

export function fieldHeader(field: Field, scope: 'col' | 'row', { wording, differing }: Frame): TemplateResult {
  const differs = differing.has(field);
  const label = fieldLabel(field, wording);
  const mark = differs ? html` <span class="visually-hidden">${wording.t('compare.differs')}</span>` : nothing;
  // prettier-ignore
  return html`<th part=${differs ? 'label differs' : 'label'} scope=${scope} class=${mustBreak(label) ? 'breaks' : nothing} data-field=${field.key}>${label}${mark}</th>`;
}

export const groupHeader = (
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
    ${guard([frame.wording, ...section.fields, ...frame.differing], () =>
      section.fields.map(
        (field) =>
          html`<tr part="row" class=${field.type}>
            ${fieldHeader(field, 'row', frame)}
          </tr>`,
      ),
    )}
  </tbody>`;
