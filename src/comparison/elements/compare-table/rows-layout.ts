import { css, html, nothing, type TemplateResult } from 'lit';
import { fieldHeader } from './columns-layout.js';
import { productHeader } from './product-header.js';
import type { Scene, Section } from './scene.js';

/** A product in each row. A closed group keeps one empty column, for its heading. */
export function rowsView(scene: Scene): TemplateResult {
  const { sections, products, wording } = scene;
  const span = ({ fields }: Section): number => fields.length || 1;
  const groups = html`<tr>
    <td class="corner"></td>
    ${sections.map((section) => section.heading?.('colgroup', span(section)) ?? html`<td colspan=${span(section)}></td>`)}
  </tr>`;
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
      ${sections.some(({ heading }) => heading) ? groups : nothing}
      <tr>
        <th class="corner" part="label" scope="col">${wording.t('compare.product')}</th>
        ${sections.map(({ fields }) => (fields[0] ? fields.map((field) => fieldHeader(field, 'col', scene)) : html`<td></td>`))}
      </tr>
    </thead>
    <tbody>
      ${products.map(
        (product) =>
          html`<tr part="row">
            ${productHeader(product, 'row', scene)}
          </tr>`,
      )}
    </tbody>`;
}

export const styles = css`
  .rows .window {
    --_label: var(--ge-label-width, 15em);
    --_column: var(--ge-column-width, 8.75em);
    --_image: var(--ge-image-size, 2.5em);
  }
  /* A column grows for a word or figure that it could not hold. */
  .rows table {
    table-layout: auto;
  }
  .rows .fit {
    font-size: inherit;
  }
  :where(.rows) col {
    width: var(--_column);
  }
  .rows [part~='label'] {
    min-width: calc(var(--_column) / 0.875);
  }
  .rows [part~='label']:not(.breaks) {
    overflow-wrap: normal;
  }
  .rows .corner[part] {
    min-width: calc(var(--_label) / 0.875);
  }
  .rows .labels {
    width: var(--_label);
  }
  .rows tbody :is(th, td) {
    padding-block: 0.55em;
    vertical-align: middle;
  }
  .rows [aria-expanded] {
    inset-inline-start: calc(var(--_label) / 0.875);
  }
  @container frame (max-width: 40em) {
    .rows .window {
      --_label: var(--ge-label-width, 8em);
      --_column: var(--ge-column-width, 6.75em);
    }
    .rows [part='name'] {
      font-size: 0.9em;
    }
    .rows .picture {
      display: none;
    }
  }
  @media print {
    .rows table {
      table-layout: fixed;
    }
    .rows table :is(col, th[part]) {
      width: auto;
      min-width: 0;
    }
  }
`;
