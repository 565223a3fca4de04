import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { type CellRenderer, hostDrawing } from '../../base/cell-renderer.js';
import { cellPart, stateWords } from '../../base/wording/cell-words.js';
import { drawNotes, drawValue, partNode } from '../../base/value-view.js';
import { fieldLabel } from '../../base/wording/format.js';
import type { Wording } from '../../base/wording/wording.js';
import type { Field } from '../../core/values/field.js';
import { counting, formatInstant } from '../../core/values/intl.js';
import type { ListPage } from '../rules/browser.js';
import type { RecordRow, RecordsSnapshot } from '../rules/types.js';
import type { RecordsKey } from '../texts/record-lookup.js';

/** All that the views show. */
export interface Scene {
  readonly host: Element & { readonly renderCell?: CellRenderer<{ readonly recordId: string }> | null };
  readonly snapshot: RecordsSnapshot;
  readonly page: ListPage;
  readonly wording: Wording<RecordsKey>;
  /** The first fields, which get their cells. */
  readonly drawn: readonly Field[];
  readonly hasActions: boolean;
}

/** A page is never counted as if it were the whole list. */
function countWords({ snapshot, page, wording: { t, number, locale } }: Scene): string {
  const { rows, nextCursor, total = 0 } = snapshot;
  const count = counting(rows.length, locale);
  const isPart = nextCursor != null || (page.count === undefined && page.number > 1);
  if (!rows.length && isPart) return t(nextCursor == null ? 'records.end' : 'records.some', count);
  if (total > rows.length) return t('records.of', { ...count, total: number(total) });
  if (isPart) return t('records.some', count);
  if (!rows.length) return t('records.zero', count);
  return t(rows.length === 1 ? 'records.one' : 'records.count', count);
}

/** The list's state in words, and after that its time or what the state means for the reader. */
export function statusWords(scene: Scene): [main: string, note?: string] {
  const { state, reason, snapshotAt, calls } = scene.snapshot;
  const { t, locale } = scene.wording;
  if (calls[0]?.declined) return [t('reason.declined')];
  if (reason) {
    const hint = reason === 'denied' || reason === 'invalid-arguments' ? reason : 'unknown';
    return [`${t(`state.${state}`)} · ${t(`reason.${reason}`)}`, t(`records.${hint}`)];
  }
  if (state === 'idle' || state === 'loading') return [t(`state.${state}`)];
  return [
    countWords(scene) + (scene.page.isUnsorted ? ` · ${t('records.unsorted')}` : ''),
    snapshotAt ? t('records.time', { time: formatInstant(snapshotAt, locale) }) : t('records.undated'),
  ];
}

export function headView({ snapshot, page, hasActions, wording }: Scene, sortBy: (key: string) => void): unknown {
  const sort = page.isUnsorted ? undefined : page.sort;
  const labelView = (field: Field): TemplateResult => {
    const { key, type, sortable } = field;
    const label = fieldLabel(field, wording);
    const order = sortable && sort?.key === key ? `${sort.direction}ending` : nothing;
    return html`<th part="label" scope="col" class=${type} data-field=${key} aria-sort=${order}>
      ${sortable ? html`<button part="sort" @click=${() => sortBy(key)}>${label}</button>` : label}
    </th>`;
  };
  const actions = html`<span class="visually-hidden">${wording.t('records.actions')}</span>`;
  return html`<tr>
    <th part="label" scope="col">${wording.t('records.id')}</th>
    ${snapshot.fields.map(labelView)} ${hasActions ? html`<th part="label" scope="col">${actions}</th>` : nothing}
  </tr>`;
}

/** Only text that may wrap gets a box of its own, as each box adds to the time that a long page takes. */
function cellContent({ id, cells }: RecordRow, field: Field, { host, wording }: Scene): unknown {
  const cell = cells[field.key]!;
  const drawing = hostDrawing(host, cell, { recordId: id, field });
  if (drawing !== undefined) return drawing;
  if (cell.value === undefined) {
    const [state, reason] = stateWords(cell, wording);
    return reason ? [`${state} `, partNode('small', 'note', reason)] : state;
  }
  const value = drawValue(cell.value, field, wording);
  if (field.type === 'text' || field.type === 'list') return html`<p>${value}</p>`;
  const notes = drawNotes(cell.value, field, wording);
  return notes ? [value, ' ', notes] : value;
}

function cellView(row: RecordRow, field: Field, scene: Scene): TemplateResult {
  const cell = row.cells[field.key]!;
  return html`<td
    part=${cellPart(cell, field)}
    class=${field.type}
    data-record=${row.id}
    data-field=${field.key}
    data-state=${cell.state}
    data-reason=${cell.reason ?? nothing}
  >
    ${guard([cell, field, scene.wording, scene.host.renderCell], () => cellContent(row, field, scene))}
  </td>`;
}

export function rowView(row: RecordRow, selected: boolean, scene: Scene): TemplateResult {
  const { id } = row;
  const { snapshot, drawn, hasActions, wording } = scene;
  const undrawn = snapshot.fields.length - drawn.length;
  return html`<tr part=${selected ? 'row selected' : 'row'} data-record=${id} tabindex="-1" aria-current=${selected}>
    <th scope="row"><button part="open" aria-label=${wording.t('records.open', { id })}>${id}</button></th>
    ${drawn.map((field) => cellView(row, field, scene))} ${undrawn ? html`<td colspan=${undrawn}></td>` : nothing}
    ${hasActions ? html`<td part="actions"><slot name="actions:${id}"></slot></td>` : nothing}
  </tr>`;
}

/** The buttons at either end are only marked as disabled, so that they keep the keyboard's place. */
export function pagerView({ page, wording }: Scene, turn: (number: number) => void): TemplateResult {
  const { rows, offset, number, count, hasNext } = page;
  const { t } = wording;
  const button = (name: 'previous' | 'next', target: number, isEnabled: boolean): TemplateResult =>
    html`<button class="button" part=${name} aria-disabled=${!isEnabled} @click=${() => isEnabled && turn(target)}>
      ${t(`records.${name}`)}
    </button>`;
  const jump = ({ target }: { target: HTMLInputElement }): void => {
    const wanted = Math.trunc(target.valueAsNumber);
    target.valueAsNumber = number;
    if (!Number.isNaN(wanted)) turn(wanted);
  };
  const field = html`<input
    part="page"
    class="button"
    type="number"
    min="1"
    max=${count!}
    aria-label=${t('records.page')}
    .value=${String(number)}
    @change=${jump}
  />`;
  const [first, last] = [wording.number(offset + 1), wording.number(offset + rows.length)];
  return html`<div part="pager">
    ${count ? nothing : html`<span part="range">${rows.length ? t('records.range', { first, last }) : nothing}</span>`}
    ${button('previous', number - 1, number > 1)} ${count ? [field, ` / ${count}`] : nothing}
    ${button('next', number + 1, hasNext)}
  </div>`;
}
