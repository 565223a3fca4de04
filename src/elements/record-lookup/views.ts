import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { RecordRow, RecordsSnapshot } from '../../core/records/types.js';
import type { Field } from '../../core/values/fields.js';
import { counting, fieldLabel, formatInstant } from '../../locales/format.js';
import type { RecordsKey } from '../../locales/record-lookup.js';
import type { Wording } from '../../locales/wording.js';
import { type CellRenderer, hostDrawing } from '../shared/cell-renderer.js';
import { cellPart, cellWords } from '../shared/cell-view.js';
import { drawNotes, drawValue } from '../shared/value-view.js';

type Words = Wording<RecordsKey>;
type Host = Element & { readonly renderCell?: CellRenderer<{ readonly recordId: string }> | null };

/** The list's state in words, and after that its time or what the state means for the reader. */
export function statusWords(
  { state, reason, rows, snapshotAt, problem, calls }: RecordsSnapshot,
  { t, locale }: Words,
): [main: string, note?: string] {
  if (calls[0]?.declined) return [t('reason.declined')];
  if (reason) {
    const hint = reason === 'denied' || reason === 'invalid-arguments' ? reason : 'unknown';
    return [`${t(`state.${state}`)} · ${t(`reason.${reason}`)}`, problem?.message ?? t(`records.${hint}`)];
  }
  if (state === 'idle' || state === 'loading') return [t(`state.${state}`)];
  const amount = state === 'zero' ? state : rows.length === 1 ? 'one' : 'count';
  return [
    t(`records.${amount}`, counting(rows.length, locale)),
    snapshotAt ? t('records.time', { time: formatInstant(snapshotAt, locale) }) : t('records.undated'),
  ];
}

export const headView = (fields: readonly Field[], wording: Words): TemplateResult =>
  html`<tr>
    <th part="label" scope="col">${wording.t('records.id')}</th>
    ${fields.map(
      (field) =>
        html`<th part="label" scope="col" class=${field.type} data-field=${field.key}>
          ${fieldLabel(field, wording)}
        </th>`,
    )}
  </tr>`;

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
  fields: readonly Field[],
  selected: boolean,
  host: Host,
  wording: Words,
): TemplateResult =>
  html`<tr part=${selected ? 'row selected' : 'row'} data-record=${row.id} tabindex="-1" aria-current=${selected}>
    <th scope="row"><button part="open" aria-label=${wording.t('records.open', { id: row.id })}>${row.id}</button></th>
    ${fields.map((field) => cellView(row, field, host, wording))}
  </tr>`;

/** The buttons at either end are only marked as disabled, so that they keep the keyboard's place. */
export function pagerView(page: number, pages: number, turn: (page: number) => void, { t }: Words): TemplateResult {
  const jump = ({ target }: { target: HTMLInputElement }): void => {
    const wanted = Math.trunc(target.valueAsNumber);
    target.valueAsNumber = page;
    if (!Number.isNaN(wanted)) turn(wanted);
  };
  return html`<div part="pager">
    <button class="button" part="previous" aria-disabled=${page === 1} @click=${() => turn(page - 1)}>
      ${t('records.previous')}
    </button>
    <input
      part="page"
      type="number"
      min="1"
      max=${pages}
      aria-label=${t('records.page')}
      .value=${String(page)}
      @change=${jump}
    />
    / ${pages}
    <button class="button" part="next" aria-disabled=${page === pages} @click=${() => turn(page + 1)}>
      ${t('records.next')}
    </button>
  </div>`;
}
