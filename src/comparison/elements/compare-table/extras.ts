import { html, nothing, render, type TemplateResult } from 'lit';
import { hostDrawing } from '../../../base/cell-renderer.js';
import { rareValueStyles } from '../../../base/rare-value-styles.js';
import { spotlight } from '../../../base/spotlight.js';
import { keepSheets } from '../../../base/style-sheets.js';
import { Ticker } from '../../../base/ticker.js';
import { partNode } from '../../../base/value-view.js';
import { isolate } from '../../../core/bidi.js';
import { identity, memo } from '../../../core/data.js';
import { isKnown } from '../../../core/states.js';
import type { Call } from '../../../core/tools/types.js';
import type { Cell } from '../../../core/values/cell.js';
import { descriptorOf } from '../../../core/values/field-types.js';
import type { Field } from '../../../core/values/fields.js';
import { formatter } from '../../../core/values/intl.js';
import { isEmptyForAll, isSameForAll } from '../../rules/ranking.js';
import { styles } from './extras-styles.js';
import type { Scene, Section, Table } from './scene.js';
import { fittedView, flip, labelView, productHeaders, rowView } from './views.js';

/** How often the ages of sources are worded anew. */
const AGE_STEP = 10_000;

/** The least time between two updates of a long table whose replies are still coming, in milliseconds. */
const INTERVAL = 100;

/** What a short, plain table does without: groups, highlights, sources, rows, `renderCell` and a long table's pace. */
export interface Extras {
  addTo(scene: Scene): void;
  /** Lets replies that follow each other closely share one update, as each has the browser lay out and paint all rows. */
  pause(): Promise<void> | undefined;
  /** Ends the pause, for a change that is more than a reply. */
  hurry(): void;
  reveal(key: string, productIds?: readonly string[]): Promise<void>;
}

/** Such as "catalogue · 3 minutes ago", or "Checked just now". */
function sourceWords({ name, sourceId, checkedAt }: Call, now: number, { wording: { locale, t } }: Scene): string {
  const minutes = Math.floor((now - Date.parse(checkedAt!)) / 60_000);
  const [unit, size] =
    minutes < 120 ? (['minute', 1] as const) : minutes < 2880 ? (['hour', 60] as const) : (['day', 1440] as const);
  const ago = formatter(Intl.RelativeTimeFormat, locale).format(-Math.floor(minutes / size), unit);
  const age = minutes === 0 || minutes === -1 ? t('justNow') : ago;
  // Where the tool named no source, the kit has made an id of the tool's name, which tells a shopper nothing.
  return sourceId!.startsWith(`${name}:`) ? t('compare.checked', { age }) : `${isolate(sourceId!)} · ${age}`;
}

/** A product in each row. A closed group keeps one empty column, for its heading. */
function rowsView(scene: Scene): TemplateResult {
  const { sections, wording } = scene;
  const gap = (span: number): unknown => html`<td colspan=${span} .style=${`--_span: ${span}`}></td>`;
  const label = (field: Field): unknown => labelView(field, scene, fittedView);
  const groups = html`<tr class="groups">
    <td class="corner"></td>
    ${sections.map(({ heading, fields }) => heading?.('col', fields.length || 1) ?? gap(fields.length))}
  </tr>`;
  return html`<thead>
      ${sections.some(({ heading }) => heading) ? groups : nothing}
      <tr>
        <th class="corner" part="label" scope="col">${wording.t('compare.product')}</th>
        ${sections.map(({ fields }) => (fields[0] ? fields.map(label) : gap(1)))}
      </tr>
    </thead>
    <tbody>
      ${productHeaders('row', scene).map(rowView)}
    </tbody>`;
}

/** Whether any two known values of a field are seen to differ. An unknown differs from nothing. */
function hasDifference({ products }: Scene, field: Field): boolean {
  const [first, ...others] = products.map(({ cells }) => cells[field.key]!).filter(isKnown);
  const { same } = descriptorOf(field);
  // Prices in two currencies cannot be compared, and yet do not read alike.
  return others.some(({ value }) => !(same?.(first!.value!, value!) ?? identity(first!.value) === identity(value)));
}

export function addExtras(table: Table): Extras {
  const closed = new Set<string>();
  const lastDrawing = memo<Node | undefined>();
  let updatedAt = -Infinity;
  let endPause: (() => void) | undefined;

  const sourcesTime = (): number | undefined =>
    table.showSources ? Math.ceil(table.now() / AGE_STEP) * AGE_STEP : undefined;

  function hurry(): void {
    updatedAt = -Infinity;
    endPause?.();
  }

  function setOpen(group: string, isOpen: boolean): void {
    closed[isOpen ? 'delete' : 'add'](group);
    table.requestUpdate();
  }

  function sectionOf(group: string | undefined, fields: readonly Field[]): Section | [] {
    if (!group) return fields[0] ? { fields } : [];
    const isOpen = !closed.has(group);
    const heading: Section['heading'] = (scope, span) => {
      const header = html`<th part="group" scope=${scope} colspan=${span} .style=${`--_span: ${span}`}>
        <button aria-expanded=${isOpen} @click=${() => setOpen(group, !isOpen)}>${group}</button>
      </th>`;
      const row = html`<tr class="groups">
        ${header}
      </tr>`;
      return scope === 'col' ? header : row;
    };
    return { heading, fields: isOpen ? fields : [] };
  }

  function drawingOf(cell: Cell, productId: string, field: Field, { wording }: Scene): Node | undefined {
    return lastDrawing(cell, [productId, field, wording, table.renderCell], () => {
      const drawing = hostDrawing(table, cell, { productId, field });
      const node = drawing === undefined ? undefined : document.createElement('span');
      if (node) render(drawing, node);
      return node;
    });
  }

  keepSheets(table, rareValueStyles, styles);
  new Ticker(table, sourcesTime);
  for (const name of ['query-start', 'query-settled']) table.addEventListener(name, hurry);
  return {
    hurry,
    addTo(scene) {
      const shown = scene.sections[0]?.fields ?? [];
      const groups = new Set([undefined, ...shown.map(({ group }) => group)]);
      const fieldsOf = (group?: string): Field[] => shown.filter((field) => field.group === group);
      scene.sections = [...groups].flatMap((group) => sectionOf(group, fieldsOf(group)));
      if (table.highlightDifferences) scene.differing = shown.filter((field) => hasDifference(scene, field));
      if (table.layout === 'rows') scene.rowsView = rowsView;
      if (table.renderCell) scene.draw = ({ id, cells }, field) => drawingOf(cells[field.key]!, id, field, scene);
      const now = sourcesTime();
      const draw = (call?: Call): Node | undefined =>
        call?.checkedAt ? partNode('small', 'source', sourceWords(call, now!, scene)) : undefined;
      if (now !== undefined) scene.sources = { now, draw };
      updatedAt = performance.now();
    },
    pause() {
      const wait = updatedAt + INTERVAL - performance.now();
      if (wait > 0 && table.snapshot.status === 'loading')
        return new Promise((end) => setTimeout((endPause = end), wait));
    },
    async reveal(key, productIds) {
      const { fields, products } = table.snapshot;
      const field = fields.find((candidate) => candidate.key === key);
      if (!field) return;
      if (table.differencesOnly && isSameForAll(products, field)) flip(table, 'differences');
      if (table.hideEmpty && isEmptyForAll(products, field)) flip(table, 'empty');
      if (field.group) setOpen(field.group, true);
      await table.updateComplete;
      const all = [...table.renderRoot.querySelectorAll<HTMLElement>('[part~=cell]')];
      const cells = all.filter(({ dataset }) => dataset.field === key);
      spotlight(productIds?.flatMap((id) => cells.filter(({ dataset }) => dataset.product === id)) ?? cells);
    },
  };
}
