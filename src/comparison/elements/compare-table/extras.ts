import { html, type ReactiveController, type ReactiveElement } from 'lit';
import { rareValueStyles } from '../../../base/rare-value-styles.js';
import { spotlight } from '../../../base/spotlight.js';
import { addSheets } from '../../../base/style-sheets.js';
import { Ticker } from '../../../base/ticker.js';
import { partNode } from '../../../base/value-view.js';
import type { Wording } from '../../../base/wording/wording.js';
import { isolate } from '../../../core/bidi.js';
import type { Call } from '../../../core/tools/types.js';
import type { Field } from '../../../core/values/fields.js';
import { formatter } from '../../../core/values/intl.js';
import { styles } from './extra-styles.js';
import type { Scene, Section } from './scene.js';

/** How often the ages of sources are worded anew. */
const AGE_STEP = 10_000;

/** The least time between two updates of a long table whose replies are still coming, in milliseconds. */
const INTERVAL = 100;

/** How long ago an instant was, such as "3 minutes ago". */
function formatAge(instant: string, now: number, { locale, t }: Wording): string {
  const minutes = Math.floor((now - Date.parse(instant)) / 60_000);
  if (minutes === 0 || minutes === -1) return t('justNow');
  const [unit, size] =
    minutes < 120 ? (['minute', 1] as const) : minutes < 2880 ? (['hour', 60] as const) : (['day', 1440] as const);
  return formatter(Intl.RelativeTimeFormat, locale).format(-Math.floor(minutes / size), unit);
}

type Host = ReactiveElement & { readonly showSources: boolean; now(): number };

/** What a short, plain table does without: groups, sources, the styles of rarer values, and a long table's pace. */
export class Extras implements ReactiveController {
  readonly #host: Host;
  readonly #closed = new Set<string>();
  #updatedAt = -Infinity;
  #endPause?: () => void;

  constructor(host: Host) {
    this.#host = host;
    new Ticker(host, () => this.#sourcesTime);
    host.addController(this);
    for (const name of ['query-start', 'query-settled']) host.addEventListener(name, () => this.hurry());
  }

  hostUpdate(): void {
    addSheets(this.#host, rareValueStyles, styles);
    this.#updatedAt = performance.now();
  }

  /** Gathers fields into their groups, in the order in which each group first appears. */
  sections(fields: readonly Field[]): Section[] {
    const groups = new Set([undefined, ...fields.map(({ group }) => group)]);
    return [...groups].flatMap((group) => {
      const own = fields.filter((field) => field.group === group);
      if (!group) return own[0] ? { fields: own } : [];
      const isOpen = !this.#closed.has(group);
      const heading: Section['heading'] = (scope, span) => {
        const header = html`<th part="group" scope=${scope} colspan=${span}>
          <button aria-expanded=${isOpen} @click=${() => this.#setOpen(group, !isOpen)}>${group}</button>
        </th>`;
        // prettier-ignore
        return scope === 'rowgroup' ? html`<tr>${header}</tr>` : header;
      };
      return { heading, fields: isOpen ? own : [] };
    });
  }

  sources(wording: Wording): Scene['sources'] {
    const now = this.#sourcesTime;
    if (now === undefined) return;
    const words = ({ sourceId, checkedAt }: Call): string =>
      `${isolate(sourceId!)} · ${formatAge(checkedAt!, now, wording)}`;
    return { now, draw: (call) => (call?.checkedAt ? partNode('small', 'source', words(call)) : undefined) };
  }

  /** Lets replies that follow each other closely share one update, as each has the browser lay out and paint all rows. */
  pause(): Promise<void> | undefined {
    const wait = this.#updatedAt + INTERVAL - performance.now();
    return wait > 0 ? new Promise((resolve) => setTimeout((this.#endPause = resolve), wait)) : undefined;
  }

  /** Ends the pause, for a change that is more than a reply. */
  hurry(): void {
    this.#updatedAt = -Infinity;
    this.#endPause?.();
  }

  /** Opens a field's group, and takes the reader to its cells. */
  async reveal({ key, group }: Field, productIds?: readonly string[]): Promise<void> {
    if (group) this.#setOpen(group, true);
    await this.#host.updateComplete;
    const cells = [...this.#host.renderRoot.querySelectorAll<HTMLElement>('[part~=cell]')].filter(
      ({ dataset }) => dataset.field === key,
    );
    spotlight(productIds?.flatMap((id) => cells.filter(({ dataset }) => dataset.product === id)) ?? cells);
  }

  get #sourcesTime(): number | undefined {
    return this.#host.showSources ? Math.ceil(this.#host.now() / AGE_STEP) * AGE_STEP : undefined;
  }

  #setOpen(group: string, isOpen: boolean): void {
    this.#closed[isOpen ? 'delete' : 'add'](group);
    this.#host.requestUpdate();
  }
}
