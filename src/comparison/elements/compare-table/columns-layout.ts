import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { fieldLabel } from '../../../base/wording/format.js';
import type { Field } from '../../../core/values/fields.js';
import { mustBreak } from './fit.js';
import { productHeader } from './product-header.js';
import type { Scene, Section } from './scene.js';

export function fieldHeader(field: Field, scope: 'col' | 'row', { wording, differing }: Scene): TemplateResult {
  const differs = differing.includes(field);
  const label = fieldLabel(field, wording);
  const text = differs ? html`${label} <span class="visually-hidden">${wording.t('compare.differs')}</span>` : label;
  // prettier-ignore
  return html`<th part=${differs ? 'label differs' : 'label'} scope=${scope} class=${mustBreak(label) ? 'breaks' : nothing} data-field=${field.key}>${text}</th>`;
}

/** A product in each column. `CellPainter` adds the cells to each `[part=row]`. */
export const columnsView = (scene: Scene): TemplateResult =>
  html`<colgroup>
      <col class="labels" />
      <col span=${scene.products.length} />
    </colgroup>
    <thead>
      <tr>
        <td class="corner"></td>
        ${scene.products.map((product) => productHeader(product, 'col', scene))}
      </tr>
    </thead>
    ${scene.sections.map((section) => sectionView(section, scene))}`;

const rowView = (field: Field, scene: Scene): TemplateResult =>
  html`<tr part="row" class=${field.type}>
    ${fieldHeader(field, 'row', scene)}
  </tr>`;

/** A reply changes no label, so the guard spares it a pass over every row. */
const sectionView = ({ heading, fields }: Section, scene: Scene): TemplateResult =>
  html`<tbody>
    ${heading?.('rowgroup', scene.products.length + 1)}
    ${guard([scene.wording, ...fields, ...scene.differing], () => fields.map((field) => rowView(field, scene)))}
  </tbody>`;
