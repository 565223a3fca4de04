import { html, nothing, type TemplateResult } from 'lit';
import type { CellRenderer } from '../../../base/cell-renderer.js';
import { filledSlots } from '../../../base/connection.js';
import { coreTheme } from '../../../base/core-theme.js';
import type { Listen, QueryEventMap } from '../../../base/event-map.js';
import { Localizer } from '../../../base/localizer.js';
import { noticeTheme } from '../../../base/notice-theme.js';
import { type Properties, toFlag, toText } from '../../../base/properties.js';
import { QueryElement } from '../../../base/query-element.js';
import { stateView } from '../../../base/state-view.js';
import { valueStyles } from '../../../base/value-styles.js';
import { fold } from '../../../core/data.js';
import { type OnUse, onUse } from '../../../core/on-use.js';
import type { Query } from '../../../core/query/types.js';
import type { Field, FieldInput } from '../../../core/values/fields.js';
import { formatNumber } from '../../../core/values/intl.js';
import { SPECS_TOOL } from '../../../core/values/tool-names.js';
import { isEmptyForAll, isSameForAll } from '../../rules/ranking.js';
import { partFor, tableQuery } from '../../rules/table-query.js';
import type { ComparisonSnapshot, PlanEntry, ProductInput } from '../../rules/types.js';
import { compareMessages } from '../../texts/compare-table.js';
import { productStyles } from '../product-styles.js';
import { paintCells } from './cell-painter.js';
import type { Extras } from './extras.js';
import type { ProductBuyEvent } from './purchases.js';
import { focusTable, type Scene } from './scene.js';
import { styles } from './styles.js';
import type { TableList } from './table-list.js';
import { columnsView, summaryOf, type SwitchName, switchView } from './views.js';

const listPart = onUse(() => import('./table-list.js'));
const controlsPart = onUse(() => import('./controls.js'));
const extrasPart = onUse(() => import('./extras.js'));
const scrollingPart = onUse(() => import('./scrolling.js'));

/** From this many cells, rows that are off screen are not rendered. Below it, that saves less than it costs. */
const LONG_TABLE = 500;

const isStyled = ({ group, type }: Field): boolean => !!group || type === 'rating' || type === 'choice';

export interface CompareTableEventMap extends QueryEventMap<ComparisonSnapshot> {
  'product-remove': CustomEvent<{ productId: string }>;
  'product-change': CustomEvent<{ productId: string; nextProductId: string }>;
  'product-buy': ProductBuyEvent;
  'product-open': CustomEvent<{ productId: string; href: string }>;
  'differences-change': CustomEvent<{ differencesOnly: boolean }>;
}

/**
 * Compares the products that a user chose, on values that tools give. What a tool did not give is shown as unknown,
 * with the reason.
 *
 * @tag compare-table
 *
 * @fires {CustomEvent<{ productId: string }>} product-remove - The user wants a product removed. Without `list`, the host changes `products`.
 * @fires {CustomEvent<{ productId: string; nextProductId: string }>} product-change - The user picked another variant. Without `list`, the host changes `products`.
 * @fires {ProductBuyEvent} product-buy - The user wants a product in the cart. Give `respondWith` a promise, and the button shows how that went.
 * @fires {CustomEvent<{ productId: string; href: string }>} product-open - A product's link is about to be followed. Cancel it to navigate yourself.
 * @fires {CustomEvent<{ differencesOnly: boolean }>} differences-change - The user flipped the differences switch.
 *
 * @slot actions:<productId> - Goes under that product's name, for an add-to-cart button.
 * @slot cell:<productId>:<key> - Stands in for that cell's value, and you must keep it current. Where there is no value, it follows the state's words.
 *
 * @csspart cell - A value, with `data-product`, `data-field`, `data-state` and `data-reason`. Its state, `field-<key>`, `best` and `differs` are part names too.
 * @csspart scroller - The box that the table scrolls in.
 * @csspart summary - Says how many values are lacking or hidden.
 * @csspart status - Stands in for the table where there are no products, or the inputs are refused.
 * @csspart toolbar - The caption, and the switches but for `sources`, which is under the table.
 * @csspart switch - A switch. Its name is a part name too, as in `switch-sources`.
 * @csspart previous - The arrow that scrolls one column back.
 * @csspart next - The arrow that scrolls one column on.
 * @csspart caption - The visible caption.
 * @csspart row - A row of values.
 * @csspart product - A product's header.
 * @csspart image - A product's picture.
 * @csspart name - A product's name, in at most three lines. It is a link where the product has an `href`.
 * @csspart product-notice - One of the `notices` in a product's result, such as an allergen warning.
 * @csspart remove - The button that removes a product.
 * @csspart picker - A product's list of variants.
 * @csspart buy - The button that puts a product in the cart, or the link to the page of one that cannot be bought here.
 * @csspart buy-status - Says how buying went. Like the button, it has `data-state`: `unchosen`, `adding`, `added`, `refused` or `unknown`.
 * @csspart label - A field's header. Where it is highlighted, `differs` is a part name too.
 * @csspart group - A group's header.
 * @csspart badge - The words that mark the best value, such as "Lowest price".
 * @csspart note - The count or was-price beside a value.
 * @csspart price - A price. `was`, `was-price`, `unit-price` and `tax` are in its note.
 * @csspart stock - The words for stock. Its tone, such as `tone-success`, is a part name too.
 * @csspart choice - A choice's badge. Its tone is a part name too.
 * @csspart rating - A rating, which holds `stars`.
 * @csspart source - The age under a value, after its source where the tool named one.
 * @csspart retry - The button that asks again for one failed call.
 * @csspart share - With `list`, the button that hands over the share link.
 * @csspart link - The field that shows the share link.
 * @csspart partial - Says that the share link has an id which `link-pattern` does not allow.
 * @csspart shared - Says that the products are a share link's. It may hold the notes `refused` and `full`.
 * @csspart keep - The button that puts a link's products in the visitor's list.
 * @csspart mine - The button that goes back to the visitor's list.
 *
 * @cssprop --ge-max-height - The height at which the table starts to scroll. Defaults to `85vh`.
 * @cssprop --ge-column-width - The least width of a column of values.
 * @cssprop --ge-label-width - The least width of the first column.
 * @cssprop --ge-image-size - The size of a product's picture. It is never wider than its column.
 * @cssprop --ge-sticky-top - With `sticky="page"`, the room to leave for the page's own sticky bar.
 * @cssprop --ge-star - The colour of a rating's stars.
 */
export class CompareTable extends QueryElement<ComparisonSnapshot> {
  static override styles = [coreTheme, noticeTheme, valueStyles, productStyles, styles];

  static override properties: Properties = {
    products: {},
    list: { read: (value) => (toFlag(value) ? value : undefined) },
    linkPattern: { attribute: 'link-pattern' },
    fields: {},
    plan: {},
    layout: { read: (value) => (fold(value) === 'rows' ? 'rows' : 'columns') },
    differencesOnly: { attribute: 'differences-only', read: toFlag },
    highlightDifferences: { attribute: 'highlight-differences', read: toFlag },
    hideEmpty: { attribute: 'hide-empty', read: toFlag },
    showSources: { attribute: 'show-sources', read: toFlag },
    caption: { read: toText },
    switches: {},
    sticky: { read: (value) => (fold(value) === 'page' ? 'page' : 'box') },
    removable: { read: toFlag },
    pickable: { read: toFlag },
    buyable: { read: toFlag },
    renderCell: { attribute: false },
  };

  /** Ids, or `{ id, name?, image?, href? }`. The attribute is a comma list or JSON. Each is always shown, in this order. */
  declare products: readonly ProductInput[] | string | null | undefined;
  /** Shows the visitor's compare list of this name, or a share link's products, in place of `products`. `""` and `true` mean `compare`. */
  declare list: string | boolean | null | undefined;
  /** A regular expression. An id in a share link that could name a page is shown only if this matches it whole. */
  declare linkPattern: string | RegExp | null | undefined;
  /** What to compare; `*` is every attribute that the products have. Defaults to `price`, `weightGrams`, `capacityLiters` and `stock`. The attribute is a comma list or JSON. */
  declare fields: readonly FieldInput[] | string | null | undefined;
  /** A model's `{ name, args }` calls. Where given, only its allowed calls for chosen products run. */
  declare plan: readonly PlanEntry[] | string | null | undefined;
  /** Whether each product has a column or a row. */
  declare layout: 'columns' | 'rows';
  /** Hides the fields that are known and equal for all products. */
  declare differencesOnly: boolean;
  /** Marks the fields in which known values differ. */
  declare highlightDifferences: boolean;
  /** Hides the fields that no product has. One whose call failed stays. */
  declare hideEmpty: boolean;
  /** Shows each value's age, and its source where the tool gave a `sourceId`. */
  declare showSources: boolean;
  /** A visible caption. Without it, the table has a default one for screen readers. */
  declare caption: string | null | undefined;
  /** The switches to offer, of `differences`, `highlight`, `empty` and `sources`, or `none`. Defaults to the first and the last. */
  declare switches: readonly SwitchName[] | string | null | undefined;
  /** Whether the table scrolls in a box of its own, or is as long as its rows, with a header that sticks to the page. */
  declare sticky: 'box' | 'page';
  /** Gives each product a button that emits `product-remove`. */
  declare removable: boolean;
  /** Gives each product that has variants a picker, which emits `product-change`. */
  declare pickable: boolean;
  /** Gives each product a button that emits `product-buy`. It is enabled only while fresh stock allows an order. */
  declare buyable: boolean;
  /** Draws a known cell: returns text, a node or a Lit template, or `undefined` for the kit's own. */
  declare renderCell: CellRenderer<{ readonly productId: string }> | null | undefined;

  /** @ignore */
  declare addEventListener: Listen<CompareTableEventMap>;
  /** @ignore */
  declare removeEventListener: Listen<CompareTableEventMap>;

  readonly #localizer = new Localizer(this, compareMessages);
  readonly #slots = filledSlots(this, 'cell:');
  /** The code without which `fields` and `plan` cannot be read. It is worked out once for each change. */
  #readers?: OnUse | false;
  #list?: TableList;
  #controls?: (scene: Scene) => void;
  #extras?: Extras;
  /** Scrolls by one column. */
  #turn?: (step: number) => void;
  /** The box that is watched until it first has more than it shows. */
  #watched?: Element;
  #hasOverflowed = false;
  #wantsExtras = false;
  #scene?: Scene;

  constructor() {
    super();
    this.layout = 'columns';
    this.sticky = 'box';
    this.differencesOnly = this.highlightDifferences = this.hideEmpty = this.showSources = false;
    this.removable = this.pickable = this.buyable = false;
  }

  /** Takes the reader to a field's cells, those of `productIds` or else all, and undoes whatever hides them. */
  async reveal(key: string, productIds?: readonly string[]): Promise<void> {
    this.#wantsExtras = true;
    this.requestUpdate();
    await this.updateComplete;
    await this.#extras?.reveal(key, productIds);
  }

  /** Only the first render waits for the parts that change the look. Later, the table stays on show while they load. */
  protected override needs(): readonly (OnUse | false | null | undefined)[] {
    this.#readers ??= partFor(this) ?? false;
    return [...super.needs(), this.#readers, this.#isListed && listPart, ...(this.hasUpdated ? [] : this.#looks)];
  }

  protected override propertySet(): void {
    super.propertySet();
    // The base class sets properties before this one has its fields.
    if (!(#readers in this)) return;
    this.#readers = undefined;
    this.#extras?.hurry();
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    const pause = this.#extras && this.#isLong && this.#extras.pause();
    return pause ? pause.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    // A query that was made before its readers had come asks nothing.
    if (this.#readers) this.propertySet();
    if (this.#isListed) this.#list ??= listPart.module!.addList(this, () => this.propertySet());
    super.willUpdate();
    const ready = this.#looks.filter((part) => part && this.use<unknown>(part));
    if (ready.includes(controlsPart)) this.#controls ??= controlsPart.module!.addControls(this);
    if (ready.includes(extrasPart)) this.#extras ??= extrasPart.module!.addExtras(this);
    // If another table has loaded this part, use it now: adding its styles later would restyle every cell.
    this.#turn ??= scrollingPart.module?.addScrolling(this);
  }

  protected override createQuery(): Query<ComparisonSnapshot> {
    const { fields, plan, buyable } = this;
    const products = this.#isListed ? this.#list?.products() : this.products;
    return tableQuery({ products, fields, plan }, buyable);
  }

  protected override render(): unknown {
    const { wording } = this.#localizer;
    const { t } = wording;
    const { products, fields, problem, calls, status } = this.snapshot;
    const notice = problem && stateView({ problem }, wording, { title: t('compare.refused') });
    const list = this.#isListed ? this.#list : undefined;
    if (!products.length) {
      return html`${list?.notice()}${notice ?? stateView({ state: 'idle' }, wording, { title: t('compare.empty') })}`;
    }

    const filled = this.hideEmpty ? fields.filter((field) => !isEmptyForAll(products, field)) : fields;
    const shown = this.differencesOnly ? filled.filter((field) => !isSameForAll(products, field)) : filled;
    const mayBring = status === 'idle' || calls.some(({ name, state }) => name === SPECS_TOOL && state === 'loading');
    const sections = shown[0] ? [{ fields: shown }] : [];
    const scene: Scene = { table: this, wording, slots: this.#slots(), mayBring, products, sections, differing: [] };
    this.#scene = scene;
    this.#controls?.(scene);
    this.#extras?.addTo(scene);

    // A blank list of switches, like `none`, has no switch.
    const switches = new Set(`${this.switches ?? 'differences sources'}`.split(/\W+/).map(fold));
    const hasSources = switches.delete('sources');
    const hasFailed = calls.some(({ state }) => state === 'unknown');
    const retry = (): void => (focusTable(this), this.retry());
    const caption = this.caption ?? t('compare.caption');
    const sells = this.#controls && (this.buyable || this.pickable || list);
    const layout = scene.rowsView ? 'rows' : `columns${sells ? ' showcase' : ''}`;
    // The keyboard scrolls the box itself, so an arrow takes no tab stop.
    const arrow = (name: 'previous' | 'next', step: number): TemplateResult =>
      html`<button
        part=${name}
        class=${name}
        tabindex="-1"
        aria-label=${t(`compare.${name}`)}
        @click=${() => this.#turn?.(step)}
      ></button>`;
    return html`${list?.notice()}${notice}
      <div class="frame ${layout} ${this.sticky}">
        <div part="toolbar" class="bar">
          <p part="caption" aria-hidden="true">${this.caption}</p>
          ${[...switches].map((name) => switchView(name as SwitchName, scene))}${list?.share.button()}
          <div class="arrows">${arrow('previous', -1)}${arrow('next', 1)}</div>
        </div>
        ${list?.share.field()}
        <div class="window">
          <div class="pin"></div>
          <div part="scroller" class="scroller" role="group" tabindex="0" aria-label=${caption}>
            <table class=${this.#isLong ? 'long' : ''} aria-busy=${status === 'loading'}>
              <caption class="visually-hidden">
                ${caption}
              </caption>
              ${(scene.rowsView ?? columnsView)(scene)}
            </table>
          </div>
        </div>
        <div class="bar footer">
          <p part="summary" role="status" aria-live="polite">${summaryOf(scene, filled, shown)}</p>
          ${hasFailed ? html`<button class="button" @click=${retry}>${t('retry')}</button>` : nothing}
          ${hasSources ? switchView('sources', scene) : nothing}
        </div>
      </div>`;
  }

  protected override firstUpdated(): void {
    // A page's first formatter takes long to make, so it is made while the tools are at work.
    setTimeout(() => formatNumber(0, this.#localizer.wording.locale));
  }

  protected override updated(): void {
    const box = this.renderRoot.querySelector<HTMLElement>('.window');
    if (!box) return;
    paintCells(box, this.#scene!);
    if (!this.#turn) this.#watchOverflow(box.lastElementChild!);
  }

  get #isLong(): boolean {
    return this.snapshot.products.length * this.snapshot.fields.length >= LONG_TABLE;
  }

  get #isListed(): boolean {
    return this.list !== undefined;
  }

  /** The parts that the table's look calls for. The code for `*` and the rarer types is likely to need the extras too. */
  get #looks(): readonly (OnUse | false)[] {
    this.#wantsExtras ||= this.layout === 'rows' || this.showSources || this.highlightDifferences || this.#isLong;
    this.#wantsExtras ||= !!(this.renderCell ?? this.#readers) || this.snapshot.fields.some(isStyled);
    return [
      (this.#isListed || this.removable || this.pickable || this.buyable) && controlsPart,
      this.#wantsExtras && extrasPart,
      (this.#hasOverflowed || this.sticky === 'page') && scrollingPart,
    ];
  }

  #watchOverflow(box: Element): void {
    // The table may be in another window.
    const view = this.ownerDocument.defaultView;
    if (!view || box === this.#watched) return;
    const sizes = new view.ResizeObserver(() => {
      if (box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight) return;
      sizes.disconnect();
      this.#hasOverflowed = true;
      // An update may change a size, which an observer's callback must not do.
      setTimeout(() => this.requestUpdate());
    });
    sizes.observe((this.#watched = box));
    sizes.observe(box.firstElementChild!);
  }
}
