import type { ReactiveController, ReactiveElement } from 'lit';
import { rareValueStyles } from '../../../base/rare-value-styles.js';
import { spotlight } from '../../../base/spotlight.js';
import { addSheets } from '../../../base/style-sheets.js';
import { Ticker } from '../../../base/ticker.js';
import { partNode } from '../../../base/value-view.js';
import { formatAge } from '../../../base/wording/format.js';
import type { Wording } from '../../../base/wording/wording.js';
import { isolate } from '../../../core/bidi.js';
import type { Call } from '../../../core/tools/types.js';
import { styles } from './extra-styles.js';

/** How often the ages of sources are worded anew. */
const AGE_STEP = 10_000;

/** The least time between two updates of a long table whose replies are still coming, in milliseconds. */
const INTERVAL = 60;

type Host = ReactiveElement & { readonly showSources: boolean; now(): number };

/** What a short, plain table does without: sources, the styles of groups and rarer values, and a long table's pace. */
export class Extras implements ReactiveController {
  readonly #host: Host;
  #updatedAt = -Infinity;
  #endPause?: () => void;

  constructor(host: Host) {
    this.#host = host;
    new Ticker(host, () => this.sourcesTime);
    host.addController(this);
    for (const name of ['query-start', 'query-settled']) host.addEventListener(name, () => this.hurry());
  }

  hostUpdate(): void {
    addSheets(this.#host, rareValueStyles, styles);
    this.#updatedAt = performance.now();
  }

  /** The time, where sources and their ages are on show. */
  get sourcesTime(): number | undefined {
    return this.#host.showSources ? Math.ceil(this.#host.now() / AGE_STEP) * AGE_STEP : undefined;
  }

  sourceNode(call: Call | undefined, now: number, wording: Wording): HTMLElement | undefined {
    if (!call?.checkedAt) return;
    return partNode('small', 'source', `${isolate(call.sourceId!)} · ${formatAge(call.checkedAt, now, wording)}`);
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

  /** Takes the reader to a field's cells. */
  spotlight(key: string, productIds?: readonly string[]): void {
    const cells = [...this.#host.renderRoot.querySelectorAll<HTMLElement>('[part~=cell]')].filter(
      ({ dataset }) => dataset.field === key,
    );
    spotlight(productIds?.flatMap((id) => cells.filter(({ dataset }) => dataset.product === id)) ?? cells);
  }
}
