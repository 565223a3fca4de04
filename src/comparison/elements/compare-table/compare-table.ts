import { html, nothing, type TemplateResult } from 'lit';
import type { CellRenderer } from '../../../base/cell-renderer.js';
import { coreTheme } from '../../../base/core-theme.js';
import { emit } from '../../../base/events.js';
import { filledSlots } from '../../../base/filled-slots.js';
import { Localizer } from '../../../base/localizer.js';
import { noticeTheme } from '../../../base/notice-theme.js';
import { type Properties, toFlag, toText } from '../../../base/properties.js';
import { QueryElement } from '../../../base/query-element.js';
import { stateView } from '../../../base/state-view.js';
import { addSheets } from '../../../base/style-sheets.js';
import { valueStyles } from '../../../base/value-styles.js';
import { fold } from '../../../core/data.js';
import { type OnUse, onUse } from '../../../core/on-use.js';
import type { Query } from '../../../core/query/types.js';
import type { Call } from '../../../core/tools/types.js';
import type { Field, FieldInput } from '../../../core/values/fields.js';
import { formatNumber } from '../../../core/values/intl.js';
import { SPECS_TOOL } from '../../../core/values/tool-names.js';
import { hasDifference, isEmptyForAll, isSameForAll } from '../../rules/ranking.js';
import { partFor, tableQuery } from '../../rules/table-query.js';
import type { ComparedProduct, ComparisonSnapshot, PlanEntry, ProductInput } from '../../rules/types.js';
import { compareMessages } from '../../texts/compare-table.js';
import { adaptiveStyles } from './adaptive-styles.js';
import { CellPainter } from './cell-painter.js';
import { columnsView } from './columns-layout.js';
import type { Controls } from './controls.js';
import type { Extras } from './extras.js';
import { longestWord } from './fit.js';
import { headerStyles } from './header-styles.js';
import { watchOverflow } from './overflow.js';
import type { Scene } from './scene.js';
import { styles } from './styles.js';
import { type Selection, summaryOf } from './summary.js';
import type { TableList } from './table-list.js';
import { toolbarStyles } from './toolbar-styles.js';
import { arrowView, readSwitches, type SwitchedProperty, type SwitchName, switchView } from './toolbar.js';

const listPart = onUse(() => import('./table-list.js'));
const controlsPart = onUse(() => import('./controls.js'));
const extrasPart = onUse(() => import('./extras.js'));
const rowsPart = onUse(() => import('./rows-layout.js'));
const scrollingPart = onUse(() => import('./scrolling.js'));

/** From this many cells, rows that are off screen are not rendered. Below it, that saves less than it costs. */
const LONG_TABLE = 500;

/** Any column holds a word of this many letters. */
const SHORT_WORD = 10;

const isStyled = ({ group, type }: Field): boolean => !!group || type === 'rating' || type === 'choice';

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
 * @slot cell:<productId>:<key> - Stands in for that cell's value. Where there is no value, it follows the state's words.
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
 * @csspart name - A product's name, a link where it has an `href`.
 * @csspart product-notice - One of the `notices` in a product's result, such as an allergen warning.
 * @csspart remove - The button that removes a product.
 * @csspart picker - A product's list of variants.
 * @csspart buy - The button that puts a product in the cart, or the link to the page of one that cannot be bought here.
 * @csspart buy-status - Says how buying went. Like the button, it has `data-state`: `adding`, `added`, `refused` or `unknown`.
 * @csspart label - A field's header. Where it is highlighted, `differs` is a part name too.
 * @csspart group - A group's header.
 * @csspart badge - The words that mark the best value, such as "Lowest price".
 * @csspart note - The count or was-price beside a value.
 * @csspart price - A price. `was`, `was-price`, `unit-price` and `tax` are in its note.
 * @csspart stock - The words for stock. Its tone, such as `tone-success`, is a part name too.
 * @csspart choice - A choice's badge. Its tone is a part name too.
 * @csspart rating - A rating, which holds `stars`.
 * @csspart source - The source and age under a value.
 * @csspart retry - The button that asks again for one failed call.
 * @csspart share - With `list`, the button that hands over the share link.
 * @csspart link - The field that shows the share link.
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
  static override styles = [coreTheme, noticeTheme, valueStyles, toolbarStyles, styles, headerStyles, adaptiveStyles];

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
  /** Hides the fields that no product has. */
  declare hideEmpty: boolean;
  /** Shows each value's source and age. */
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

  readonly #localizer = new Localizer(this, compareMessages);
  readonly #slots = filledSlots(this, 'cell:');
  readonly #painter = new CellPainter(this);
  #list?: TableList;
  #controls?: Controls;
  #extras?: Extras;
  /** Scrolls by one column. Set once the code for scrolling has come. */
  #turn?: (step: 1 | -1) => void;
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
    const { fields, products } = this.snapshot;
    const field = fields.find((candidate) => candidate.key === key);
    if (!field) return;
    if (this.differencesOnly && isSameForAll(products, field)) this.#flip('differencesOnly');
    if (this.hideEmpty && isEmptyForAll(products, field)) this.#flip('hideEmpty');
    this.#wantsExtras = true;
    this.requestUpdate();
    await this.updateComplete;
    await this.#extras?.reveal(field, productIds);
  }

  /** Only the first render waits for the parts that change the look. Later, the table stays on show while they load. */
  protected override needs(): readonly (OnUse | false | null | undefined)[] {
    const data = [...super.needs(), partFor(this), this.#isListed && listPart];
    return this.hasUpdated ? data : [...data, ...this.#looks];
  }

  protected override propertySet(): void {
    super.propertySet();
    // The base class sets properties before this one has its fields.
    if (this.hasUpdated) this.#extras?.hurry();
  }

  protected override scheduleUpdate(): void | Promise<unknown> {
    const pause = this.#extras && this.#isLong && this.snapshot.status === 'loading' && this.#extras.pause();
    return pause ? pause.then(() => super.scheduleUpdate()) : super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    if (this.#isListed) this.#list ??= new listPart.module!.TableList(this, () => this.propertySet());
    super.willUpdate();
    const ready = this.#looks.filter((part) => part && this.use<unknown>(part));
    if (ready.includes(controlsPart)) this.#controls ??= new controlsPart.module!.Controls(this);
    if (ready.includes(extrasPart)) this.#extras ??= new extrasPart.module!.Extras(this);
    if (ready.includes(rowsPart)) addSheets(this, rowsPart.module!.styles);
    // If another table has loaded this part, use it now: adding its styles later would restyle every cell.
    if (scrollingPart.module) this.#turn ??= scrollingPart.module.addScrolling(this);
  }

  protected override createQuery(): Query<ComparisonSnapshot> {
    const { fields, plan, buyable } = this;
    const products = this.#isListed ? this.#list?.products : this.products;
    return tableQuery({ products, fields, plan }, buyable, globalThis.location?.protocol);
  }

  protected override render(): unknown {
    const { wording } = this.#localizer;
    const { t } = wording;
    const { products, problem, calls } = this.snapshot;
    const notice = problem && stateView({ problem }, wording, { title: t('compare.refused') });
    const list = this.#isListed ? this.#list?.views() : undefined;
    if (!products.length) {
      return html`${list?.notice}${notice ?? stateView({ state: 'idle' }, wording, { title: t('compare.empty') })}`;
    }

    const selection = this.#selectFields();
    const scene = (this.#scene = this.#sceneOf(selection.shown));
    const hasFailed = calls.some((call) => call.state === 'unknown');
    const switches = readSwitches(this.switches);
    const draw = (name: SwitchName): TemplateResult => switchView(name, this, this.#flip, wording);
    const caption = this.caption ?? t('compare.caption');
    const rows = this.#rows;
    return html`${list?.notice}${notice}
      <div class="frame ${rows ? 'rows' : 'columns'} ${this.sticky}${this.#controls?.sells ? ' showcase' : ''}">
        <div part="toolbar">
          <p part="caption" aria-hidden="true">${this.caption}</p>
          ${switches.filter((name) => name !== 'sources').map(draw)}${list?.button}
          <div class="arrows">
            ${arrowView('previous', () => this.#turn?.(-1), wording)}
            ${arrowView('next', () => this.#turn?.(1), wording)}
          </div>
        </div>
        ${list?.field}
        <div class="window">
          <div class="pin"></div>
          <div
            part="scroller"
            class="scroller"
            role="group"
            tabindex="0"
            aria-label=${caption}
            .style=${`--_count: ${products.length}`}
          >
            <table class=${!rows && this.#isLong ? 'long' : ''} aria-busy=${this.snapshot.status === 'loading'}>
              <caption class="visually-hidden">
                ${caption}
              </caption>
              ${(rows?.rowsView ?? columnsView)(scene)}
            </table>
          </div>
        </div>
        <div class="footer">
          <p part="summary" role="status" aria-live="polite">${summaryOf(this.snapshot, selection, wording)}</p>
          ${hasFailed ? html`<button class="button" @click=${() => this.#retry()}>${t('retry')}</button>` : nothing}
          ${switches.includes('sources') ? draw('sources') : nothing}
        </div>
      </div>`;
  }

  protected override firstUpdated(): void {
    // A page's first formatter takes long to make, so it is made while the tools are at work.
    setTimeout(() => formatNumber(0, this.#localizer.wording.locale));
  }

  protected override updated(): void {
    const table = this.renderRoot.querySelector('table');
    if (!table) return;
    if (!this.#turn) watchOverflow(table, this.#onOverflow);
    this.#makeRoom(this.#scene!.nameLetters);
    this.#painter.paint(table.querySelectorAll('[part=row]'), this.#scene!);
  }

  #selectFields(): Selection {
    const { products, fields } = this.snapshot;
    const filled = this.hideEmpty ? fields.filter((field) => !isEmptyForAll(products, field)) : fields;
    const shown = this.differencesOnly ? filled.filter((field) => !isSameForAll(products, field)) : filled;
    return { shown, empty: fields.length - filled.length, identical: filled.length - shown.length };
  }

  #sceneOf(fields: readonly Field[]): Scene {
    const { wording } = this.#localizer;
    const { calls, status } = this.snapshot;
    const products = this.snapshot.products.map((product) => this.#controls?.headerOf(product) ?? product);
    const isAwaited = calls.some(({ name, state }) => name === SPECS_TOOL && state === 'loading');
    // Room is kept for what may yet come, so that the rows do not move when it does.
    const mayBring = isAwaited || status === 'idle';
    return {
      products,
      calls,
      sections: this.#extras?.sections(fields) ?? (fields[0] ? [{ fields }] : []),
      differing: this.highlightDifferences ? fields.filter((field) => hasDifference(products, field)) : [],
      productsInRows: !!this.#rows,
      wording,
      slots: this.#slots(),
      isAwaited,
      hasPictures: mayBring || products.some(({ image }) => image),
      nameLetters: longestWord(products.map(({ name }) => name).join(' ')),
      controls: this.#controls?.prepare(products, mayBring),
      sources: this.#extras?.sources(wording),
      open: this.#open,
      retry: this.#retry,
      makeRoom: this.#makeRoom,
    };
  }

  get #isLong(): boolean {
    return this.snapshot.products.length * this.snapshot.fields.length >= LONG_TABLE;
  }

  get #isListed(): boolean {
    return this.list !== undefined;
  }

  /** The parts that the table's look calls for. The code for `*` and the rarer types is likely to need the extras too. */
  get #looks(): readonly (OnUse | false)[] {
    this.#wantsExtras ||=
      this.showSources ||
      this.highlightDifferences ||
      this.#isLong ||
      !!partFor(this) ||
      this.snapshot.fields.some(isStyled);
    return [
      (this.#isListed || this.removable || this.pickable || this.buyable) && controlsPart,
      this.#wantsExtras && extrasPart,
      this.layout === 'rows' && rowsPart,
      (this.#hasOverflowed || this.sticky === 'page') && scrollingPart,
    ];
  }

  get #rows(): typeof rowsPart.module {
    return this.layout === 'rows' ? rowsPart.module : undefined;
  }

  readonly #retry = (call?: Call): void => {
    // The button is about to go, and the keyboard's place must not go with it.
    this.renderRoot.querySelector<HTMLElement>('[part=scroller]')?.focus({ preventScroll: true });
    if (call) this.retry(({ name, args }) => name === call.name && args.productId === call.args.productId);
    else this.retry();
  };

  /** The left button and the middle one follow a link. */
  readonly #open = ({ id, href }: ComparedProduct, click: MouseEvent): void => {
    if (!href || click.button > 1) return;
    const init = { detail: { productId: id, href }, bubbles: true, composed: true, cancelable: true };
    if (!this.dispatchEvent(new CustomEvent('product-open', init))) click.preventDefault();
  };

  readonly #onOverflow = (): void => {
    this.#hasOverflowed = true;
    this.requestUpdate();
  };

  /** Widening restyles every cell, so it is done only for a word that needs it. */
  readonly #makeRoom = (letters: number): void => {
    if (letters <= SHORT_WORD || this.#rows) return;
    const { style } = this.renderRoot.querySelector('table')!;
    if (letters > +style.getPropertyValue('--_longest')) style.setProperty('--_longest', `${letters}`);
  };

  readonly #flip = (property: SwitchedProperty): void => {
    this[property] = !this[property];
    if (property === 'differencesOnly') emit(this, 'differences-change', { differencesOnly: this.differencesOnly });
  };
}
