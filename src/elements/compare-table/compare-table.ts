import { html, nothing, type TemplateResult } from 'lit';
import { comparisonQuery, type ProductReading } from '../../core/comparison/query.js';
import { countCells, isSameForAll } from '../../core/comparison/ranking.js';
import type { ComparisonSnapshot, PlanEntry, ProductInput } from '../../core/comparison/types.js';
import { fold } from '../../core/data.js';
import type { Query } from '../../core/query/types.js';
import type { Call } from '../../core/tools/types.js';
import type { Field, FieldInput } from '../../core/values/fields.js';
import { compareMessages } from '../../locales/compare-table.js';
import { formatNumber } from '../../locales/format.js';
import { emit } from '../shared/events.js';
import { Localizer } from '../shared/localizer.js';
import { problemView } from '../shared/problem-view.js';
import { type Properties, toFlag, toText } from '../shared/properties.js';
import { QueryElement } from '../shared/query-element.js';
import { spotlight } from '../shared/spotlight.js';
import { stateView } from '../shared/state-view.js';
import { theme } from '../shared/theme.js';
import { Ticker } from '../shared/ticker.js';
import { adaptiveStyles } from './adaptive-styles.js';
import { CellPainter } from './cell-painter.js';
import { FilledSlots } from './filled-slots.js';
import { outline, type Section } from './outline.js';
import { styles } from './styles.js';
import { columnsView, type Frame, rowsView } from './table-view.js';

/** How often the ages of sources are worded anew. */
const AGE_STEP = 10_000;

/** From this many cells, rows that are off screen are not rendered. Below it, that saves less than it costs. */
const LONG_TABLE = 500;

/**
 * Compares the products that a user chose, on values that tools give. What a tool did not give is shown as unknown,
 * with the reason.
 *
 * @tag compare-table
 *
 * @fires {CustomEvent<{ productId: string }>} product-remove - The user wants a product removed. The host changes `products`.
 * @fires {CustomEvent<{ differencesOnly: boolean }>} differences-change - The user flipped the differences switch.
 *
 * @slot actions:<productId> - Goes under that product's name, for an add-to-cart button.
 * @slot cell:<productId>:<key> - Stands in for that cell's value. Where there is no value, it follows the state's words.
 *
 * @csspart cell - A value, with `data-product`, `data-field`, `data-state` and `data-reason`. Its state, and `best`, are part names too.
 * @csspart scroller - The box that the table scrolls in.
 * @csspart summary - The count of what is known, unknown and blocked.
 * @csspart status - Stands in for the table where there are no products, or the inputs are refused.
 * @csspart toolbar - The caption and the switches.
 * @csspart caption - The visible caption.
 * @csspart row - A row of values.
 * @csspart product - A product's header.
 * @csspart image - A product's picture.
 * @csspart name - A product's name, a link where it has an `href`.
 * @csspart remove - The button that removes a product.
 * @csspart label - A field's header.
 * @csspart group - A group's header.
 * @csspart badge - The word that marks the best value.
 * @csspart note - The reason or count under a value.
 * @csspart source - The source and age under a value.
 * @csspart retry - The button that asks again for one failed call.
 *
 * @cssprop --ge-max-height - The height at which the table starts to scroll. Defaults to `85vh`.
 * @cssprop --ge-column-width - The least width of a column of values.
 * @cssprop --ge-label-width - The least width of the first column.
 * @cssprop --ge-image-size - The size of a product's picture.
 */
export class CompareTable extends QueryElement<ComparisonSnapshot, ProductReading> {
  static override styles = [theme, styles, adaptiveStyles];

  static override properties: Properties = {
    products: {},
    fields: {},
    plan: {},
    layout: { read: (value) => (fold(value) === 'rows' ? 'rows' : 'columns') },
    differencesOnly: { attribute: 'differences-only', read: toFlag },
    showSources: { attribute: 'show-sources', read: toFlag },
    caption: { read: toText },
    removable: { read: toFlag },
  };

  /** Ids, or `{ id, name?, image?, href? }`. The attribute is a comma list or JSON. Each is always shown, in this order. */
  declare products: readonly ProductInput[] | string | null | undefined;
  /** What to compare. Defaults to `price`, `weightGrams`, `capacityLiters` and `stock`. The attribute is a comma list or JSON. */
  declare fields: readonly FieldInput[] | string | null | undefined;
  /** A model's `{ name, args }` calls. Where given, only its allowed calls for chosen products run. */
  declare plan: readonly PlanEntry[] | string | null | undefined;
  /** Whether each product has a column or a row. */
  declare layout: 'columns' | 'rows';
  /** Hides the fields that are known and equal for all products. */
  declare differencesOnly: boolean;
  /** Shows each value's source and age. */
  declare showSources: boolean;
  /** A visible caption. Without it, the table has a default one for screen readers. */
  declare caption: string | null | undefined;
  /** Gives each product a button that emits `product-remove`. */
  declare removable: boolean;

  readonly #localizer = new Localizer(this, compareMessages);
  readonly #slots = new FilledSlots(this);
  readonly #painter = new CellPainter();
  readonly #closedGroups = new Set<string>();
  #sections: Section[] = [];

  constructor() {
    super();
    this.layout = 'columns';
    this.differencesOnly = this.showSources = this.removable = false;
    new Ticker(this, () => this.#sourcesTime);
  }

  /** Takes the reader to a field's cells, those of `productIds` or else all, and undoes whatever hides them. */
  async reveal(key: string, productIds?: readonly string[]): Promise<void> {
    const { fields, products } = this.snapshot;
    const field = fields.find((candidate) => candidate.key === key);
    if (!field) return;
    if (this.differencesOnly && isSameForAll(products, field)) this.#toggleDifferences();
    if (field.group && this.#closedGroups.has(field.group)) this.#toggleGroup(field.group);
    await this.updateComplete;
    const cells = [...this.renderRoot.querySelectorAll<HTMLElement>('[part~=cell]')].filter(
      ({ dataset }) => dataset.field === key,
    );
    spotlight(productIds?.flatMap((id) => cells.filter(({ dataset }) => dataset.product === id)) ?? cells);
  }

  protected override createQuery(): Query<ProductReading, ComparisonSnapshot> {
    return comparisonQuery(this, globalThis.location?.protocol);
  }

  protected override render(): unknown {
    const { wording } = this.#localizer;
    const { t } = wording;
    const { products, fields, problem, calls, status } = this.snapshot;
    const notice = problem && problemView(t('compare.refused'), problem, wording);
    if (!products.length) return notice ?? stateView({ state: 'idle' }, wording, { title: t('compare.empty') });

    const shown = this.differencesOnly ? fields.filter((field) => !isSameForAll(products, field)) : fields;
    this.#sections = outline(shown, this.#closedGroups);
    const remove = (productId: string): void => emit(this, 'product-remove', { productId });
    const frame: Frame = {
      products,
      wording,
      sections: this.#sections,
      remove: this.removable ? remove : undefined,
      toggle: this.#toggleGroup,
    };
    const isLong = this.layout === 'columns' && products.length * fields.length >= LONG_TABLE;
    const caption = this.caption ?? t('compare.caption');
    return html`${notice}
      <div part="toolbar">
        <p part="caption" aria-hidden="true">${this.caption}</p>
        ${switchView(t('compare.differences'), this.differencesOnly, this.#toggleDifferences)}
        ${switchView(t('compare.sources'), this.showSources, this.#toggleSources)}
      </div>
      <div part="scroller" role="group" tabindex="0" aria-label=${caption}>
        <table class="${this.layout}${isLong ? ' long' : ''}" aria-busy=${status === 'loading'}>
          <caption class="visually-hidden">
            ${caption}
          </caption>
          ${this.layout === 'rows' ? rowsView(frame) : columnsView(frame)}
        </table>
      </div>
      <div class="footer">
        <p part="summary" role="status" aria-live="polite">${this.#summary(fields.length - shown.length)}</p>
        ${
          calls.some((call) => call.state === 'unknown')
            ? html`<button class="button" @click=${() => this.#retry()}>${t('retry')}</button>`
            : nothing
        }
      </div>`;
  }

  protected override updated(): void {
    const productsInRows = this.layout === 'rows';
    this.#painter.paint(this.renderRoot.querySelectorAll('[part=row]'), {
      snapshot: this.snapshot,
      fields: this.#sections.flatMap<Field | undefined>(({ open, fields }) =>
        open || !productsInRows ? fields : [undefined],
      ),
      productsInRows,
      wording: this.#localizer.wording,
      slots: this.#slots.names,
      now: this.#sourcesTime,
      retry: this.#retry,
    });
  }

  get #sourcesTime(): number | undefined {
    return this.showSources ? Math.ceil(this.now() / AGE_STEP) * AGE_STEP : undefined;
  }

  /** It changes only when the query starts and settles, so a screen reader hears it once. */
  #summary(hidden: number): string {
    const { t, locale } = this.#localizer.wording;
    const { status, products } = this.snapshot;
    if (status !== 'settled') return t(`state.${status}`);
    const counts = { ...countCells(products), hidden };
    return (['known', 'unknown', 'blocked', 'hidden'] as const)
      .filter((name) => counts[name] || name === 'known')
      .map((name) => t(`compare.${name}`, { count: formatNumber(counts[name], locale) }))
      .join(' · ');
  }

  readonly #retry = (call?: Call): void => {
    // The button is about to go, and the keyboard's place must not go with it.
    this.renderRoot.querySelector<HTMLElement>('[part=scroller]')?.focus({ preventScroll: true });
    if (call) this.retry(({ name, args }) => name === call.name && args.productId === call.args.productId);
    else this.retry();
  };

  readonly #toggleGroup = (group: string): void => {
    if (!this.#closedGroups.delete(group)) this.#closedGroups.add(group);
    this.requestUpdate();
  };

  readonly #toggleDifferences = (): void => {
    this.differencesOnly = !this.differencesOnly;
    emit(this, 'differences-change', { differencesOnly: this.differencesOnly });
  };

  readonly #toggleSources = (): void => {
    this.showSources = !this.showSources;
  };
}

const switchView = (label: string, on: boolean, toggle: () => void): TemplateResult =>
  html`<button role="switch" aria-checked=${on} @click=${toggle}>${label}</button>`;
