import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { RecordRow, RecordSort } from '../rules/types.js';
import type { Field } from '../../core/values/fields.js';
import { fieldLabel } from '../../base/wording/format.js';
import { type CellRenderer, hostDrawing } from '../../base/cell-renderer.js';
import { cellPart, cellWords } from '../../base/cell-view.js';
import { drawNotes, drawValue } from '../../base/value-view.js';
import type { Words } from './words.js';

type Host = Element & { readonly renderCell?: CellRenderer<{ readonly recordId: string }> | null };

/** What the header and all rows have in common. */
export interface Columns {
  readonly fields: readonly Field[];
  /** How many of the fields get their cells. */
  readonly drawn: number;
  readonly hasActions: boolean;
  readonly host: Host;
  readonly wording: Words;
}

const ARIA_SORT = { asc: 'ascending', desc: 'descending' } as const;

export function headView(
  { fields, hasActions, wording }: Columns,
  sort: RecordSort | undefined,
  sortBy: (key: string) => void,
): TemplateResult {
  const labelView = (field: Field): TemplateResult => {
    const { key, type, sortable } = field;
    const label = fieldLabel(field, wording);
    const order = sortable && sort?.key === key ? ARIA_SORT[sort.direction] : nothing;
    return html`<th part="label" scope="col" class=${type} data-field=${key} aria-sort=${order}>
      ${sortable ? html`<button part="sort" @click=${() => sortBy(key)}>${label}</button>` : label}
    </th>`;
  };
  const actions = html`<th part="label" scope="col">
    <span class="visually-hidden">${wording.t('records.actions')}</span>
  </th>`;
  return html`<tr>
    <th part="label" scope="col">${wording.t('records.id')}</th>
    ${fields.map(labelView)} ${hasActions ? actions : nothing}
  </tr>`;
}

function cellContent({ id, cells }: RecordRow, field: Field, host: Host, wording: Words): unknown {
  const cell = cells[field.key]!;
  const drawing = hostDrawing(host, cell, { recordId: id, field });
  if (drawing !== undefined) return drawing;
  if (cell.value !== undefined) {
    return html`<p>${drawValue(cell.value, field, wording)}</p>
      ${drawNotes(cell.value, field, wording)}`;
  }
  const [state, reason] = cellWords(cell, field, wording);
  return html`<p>${state}</p>
    ${reason && html`<small part="note">${reason}</small>`}`;
}

function cellView(row: RecordRow, field: Field, host: Host, wording: Words): TemplateResult {
  const cell = row.cells[field.key]!;
  return html`<td
    part=${cellPart(cell, field)}
    class=${field.type}
    data-record=${row.id}
    data-field=${field.key}
    data-state=${cell.state}
    data-reason=${cell.reason ?? nothing}
  >
    ${guard([cell, field, wording, host.renderCell], () => cellContent(row, field, host, wording))}
  </td>`;
}

export const rowView = (
  row: RecordRow,
  selected: boolean,
  { fields, drawn, hasActions, host, wording }: Columns,
): TemplateResult =>
  html`<tr part=${selected ? 'row selected' : 'row'} data-record=${row.id} tabindex="-1" aria-current=${selected}>
    <th scope="row"><button part="open" aria-label=${wording.t('records.open', { id: row.id })}>${row.id}</button></th>
    ${fields.slice(0, drawn).map((field) => cellView(row, field, host, wording))}
    ${fields.length > drawn ? html`<td colspan=${fields.length - drawn}></td>` : nothing}
    ${hasActions ? html`<td part="actions"><slot name="actions:${row.id}"></slot></td>` : nothing}
  </tr>`;
