import { html, nothing } from 'lit';
import { coreTheme } from '../../base/core-theme.js';
import type { Listen, QueryEventMap } from '../../base/event-map.js';
import { fieldTheme } from '../../base/field-theme.js';
import { LanguageFollower } from '../../base/language.js';
import { type Properties, toFlag, toText } from '../../base/properties.js';
import { providersAround } from '../../base/providers.js';
import { QueryElement } from '../../base/query-element.js';
import { spotlight } from '../../base/spotlight.js';
import { developerNote } from '../../base/state-view.js';
import { addSheets } from '../../base/style-sheets.js';
import { fieldMessages } from '../../base/texts/fields.js';
import { stateMessages } from '../../base/texts/states.js';
import { stockMessages } from '../../base/texts/stock.js';
import { Ticker } from '../../base/ticker.js';
import { createPhrases } from '../../base/wording/phrases.js';
import type { Texts } from '../../base/wording/types.js';
import { once } from '../../core/data.js';
import { onUse, type OnUse } from '../../core/on-use.js';
import type { Query } from '../../core/query/types.js';
import { takesCall } from '../../core/tools/client.js';
import type { ToolClient } from '../../core/tools/types.js';
import { isCart, type Question } from '../rules/input.js';
import { productQuery } from '../rules/product-query.js';
import type { CartItem, DeliverySnapshot, RegionOption } from '../rules/types.js';
import { productTexts } from '../texts/product.js';
import type { CartWords } from './cart-words.js';
import { Chooser, memoryPart } from './choices.js';
import { styles } from './styles.js';
import { verdictView } from './verdict-view.js';
import { refusalOf, Words } from './words.js';

const cartPart = onUse(() => import('./cart.js'));
const evidencePart = onUse(() => import('./evidence.js'));
const optionsPart = onUse(() => import('./options.js'));
const pickersPart = onUse(() => import('./pickers.js'));

const TEXTS = [productTexts, stateMessages, stockMessages, fieldMessages];

const oneProduct = productQuery(optionsPart);

export interface DeliveryCheckEventMap extends QueryEventMap<DeliverySnapshot> {
  'region-change': CustomEvent<{ region: string }>;
  'country-change': CustomEvent<{ country: string }>;
  'method-change': CustomEvent<{ method: string }>;
}

/**
 * Says whether a product or a cart is expected to reach a region in time, on fresh evidence from a stock tool and a delivery
 * tool. It withdraws the estimate when that evidence expires or the order cutoff passes.
 *
 * @tag delivery-check
 *
 * @fires {CustomEvent<{ region: string }>} region-change - The shopper chose a region, which is already in use. It is `''` where they cleared the field.
 * @fires {CustomEvent<{ country: string }>} country-change - The shopper chose a country, which is already in use.
 * @fires {CustomEvent<{ method: string }>} method-change - The shopper chose an option, which is already in use.
 *
 * @csspart verdict - The verdict and its reason, with `data-verdict` and `data-reason`. The verdict, or `idle` or `loading`, is a part name too.
 * @csspart evidence - One tool's card, with `data-tool`, `data-state` and `data-reason`. Its state is a part name too.
 * @csspart base - The box around everything.
 * @csspart region - The postcode field or the region picker.
 * @csspart country - The country picker, where there are several.
 * @csspart check - The button beside the postcode field.
 * @csspart order - The region, quantity and day that the verdict is about. In a compact check, also the option's price.
 * @csspart countdown - The time left to order.
 * @csspart conditional - The date that holds if there are enough, where the stock has no count.
 * @csspart retry - The button that asks again, where that could turn `unknown` into an answer.
 * @csspart options - The list of delivery options.
 * @csspart option - One option, with `data-method`, `data-verdict` and `data-reason`.
 * @csspart selected - The option whose verdict shows.
 * @csspart price - An option's price, with the order value from which it is free; or a cart's only rate.
 * @csspart item - One line of a cart, with `data-product`, `data-verdict` and `data-reason`.
 * @csspart details - The fold that holds the cards. It is hidden until something is checked.
 * @csspart source - The source id on a card. It shows with `show-sources`.
 * @csspart status - The message that names an unreadable input, folded away for developers.
 */
export class DeliveryCheck extends QueryElement<DeliverySnapshot> {
  static override styles = [coreTheme, fieldTheme, styles];

  static override properties: Properties = {
    productId: { attribute: 'product-id' },
    productName: { attribute: 'product-name' },
    items: {},
    cart: { read: toFlag },
    region: { read: toText },
    regions: {},
    country: { read: toText },
    countries: {},
    remember: { read: toFlag },
    method: { read: toText },
    quantity: {},
    deliverBy: { attribute: 'deliver-by' },
    timeZone: { attribute: 'time-zone' },
    maxAge: { attribute: 'max-age' },
    stockTool: { attribute: 'stock-tool' },
    deliveryTool: { attribute: 'delivery-tool' },
    compact: { read: toFlag },
    collapsed: { read: toFlag },
    showSources: { attribute: 'show-sources', read: toFlag },
  };

  /** The product, as the tools know it. */
  declare productId: string | number | null | undefined;
  /** What the shopper knows the product as. A checked answer names it. */
  declare productName: string | null | undefined;
  /** A cart, in place of `product-id`: `{ productId, quantity?, name? }[]`. The attribute is JSON, or a comma list of ids. */
  declare items: readonly (CartItem | string | number)[] | string | null | undefined;
  /** Checks the shop's own cart, from the tool `get_cart`, and follows it as it changes. */
  declare cart: boolean;
  /** The entries of a region picker, in place of the postcode field. The attribute is JSON, or a comma list of values. */
  declare regions: readonly (RegionOption | string)[] | string | null | undefined;
  /** The countries that the shopper may choose from, the default first. Shipping rules for several give their own. */
  declare countries: readonly string[] | string | null | undefined;
  /**
   * Keeps the shopper's region, country and method for all checks, pages and tabs. The host's outrank them. Postcodes
   * and picked regions are kept apart, and a compact check takes either.
   */
  declare remember: boolean;
  /** How many are wanted. Defaults to 1. */
  declare quantity: number | string | null | undefined;
  /** `tomorrow`, the default; a date as `YYYY-MM-DD`; or `any`, which just gives the estimate. A past date is not shown. */
  declare deliverBy: string | null | undefined;
  /** The IANA zone in which days are counted where the delivery tool names none. */
  declare timeZone: string | null | undefined;
  /** How old evidence may be, in milliseconds. Defaults to 300000. */
  declare maxAge: number | string | null | undefined;
  /** The stock tool's name. Defaults to `get_stock`. */
  declare stockTool: string | null | undefined;
  /** The delivery tool's name. Defaults to `get_delivery`. */
  declare deliveryTool: string | null | undefined;
  /** One line with no options and no cards, for product lists. */
  declare compact: boolean;
  /** Starts with the evidence folded away, as it is anyway for a cart. */
  declare collapsed: boolean;
  /** Shows each card's source id. */
  declare showSources: boolean;

  /** @ignore */
  declare addEventListener: Listen<DeliveryCheckEventMap>;
  /** @ignore */
  declare removeEventListener: Listen<DeliveryCheckEventMap>;

  readonly #language = new LanguageFollower(this, (lang, overrides) =>
    once((texts: Texts<string>[]) => createPhrases(texts, lang, overrides)),
  );
  readonly #chooser: Chooser = new Chooser(this, () => this.propertySet());

  constructor() {
    super();
    this.cart = this.compact = this.collapsed = this.remember = this.showSources = false;
    new Ticker(this, () => this.#words.countdown);
  }

  /** The destination: the host's, the one that the shopper chose since, or a remembered one. */
  get region(): string | null | undefined {
    return this.#chooser.get('region');
  }

  set region(region: string | null | undefined) {
    this.#chooser.set('region', region);
  }

  /** The destination's country, as ISO 3166-1 alpha-2. Both tools are sent it. */
  get country(): string | null | undefined {
    return this.#chooser.get('country');
  }

  set country(country: string | null | undefined) {
    this.#chooser.set('country', country);
  }

  /** The id of the option whose verdict shows. Where the shopper's is not offered, the best shipping option counts. */
  get method(): string | number | null | undefined {
    return this.#chooser.get('method');
  }

  set method(method: string | number | null | undefined) {
    this.#chooser.set('method', toText(method));
  }

  /** Takes the reader to the evidence cards, unfolded. A compact check has only its verdict. */
  async reveal(): Promise<void> {
    await this.updateComplete;
    this.#part('details')?.toggleAttribute('open', true);
    this.requestUpdate();
    await this.updateComplete;
    const cards = [...this.renderRoot.querySelectorAll<HTMLElement>('[part~=evidence]')];
    spotlight(cards.length ? cards : [this.#part('verdict')!]);
  }

  protected override needs(): readonly (OnUse | false | undefined)[] {
    const hasPickers = !!(this.regions || this.countries || this.#countryLister);
    const cartParts = isCart(this) ? [cartPart, optionsPart] : [];
    return [...cartParts, hasPickers && pickersPart, this.#countryList, this.remember && memoryPart];
  }

  protected override createQuery(): Query<DeliverySnapshot> {
    if (this.partsLoading) return oneProduct({});
    const pickers = pickersPart.module;
    const countries = this.countries || this.#countryList?.module!.countries;
    this.#chooser.pickers = pickers && new pickers.Pickers(this.regions, countries);
    const inputs = Object.keys(DeliveryCheck.properties).map((name) => [name, this[name as keyof this]]);
    const question: Question = { ...Object.fromEntries(inputs), ...this.#chooser.question() };
    return (isCart(question) ? cartPart.module!.cartQuery : oneProduct)(question);
  }

  protected override willUpdate(): void {
    super.willUpdate();
    addSheets(this, ...[optionsPart, pickersPart, evidencePart].flatMap(({ module }) => module?.styles ?? []));
  }

  protected override render(): unknown {
    const { compact, cart } = this;
    const [words, chooser] = [this.#words, this.#chooser];
    const { wording, snapshot } = words;
    const { problem, region, reason } = snapshot;
    const options = optionsPart.module;
    const isClosed = reason === 'nothing-to-ship' || (cart && cartPart.module?.needsNoPlace(snapshot, compact));
    const needsPlace = !isClosed && !(compact && region);
    const hasForm = chooser.wasUsed || !!refusalOf(snapshot) || needsPlace;
    const way = options?.wayWords(words, compact);
    return html`<div part="base" class=${compact ? 'compact' : 'full'}>
      ${hasForm ? chooser.formView(wording) : nothing}
      ${verdictView(words, { region: chooser.placeWords(wording), way, compact, hasForm, askAgain: this.#askAgain })}
      ${compact ? nothing : [options?.optionsView(words, chooser), cartPart.module?.rateView(words), this.#foldView(words)]}
      ${problem && developerNote(problem.message, 'status')}
    </div>`;
  }

  #foldView(words: Words): unknown {
    const { items, cart, calls, evidence } = words.snapshot;
    const startsOpen = !!this.region && !this.collapsed && !items && !cart;
    const isOpen = startsOpen || this.#part('details')?.hasAttribute('open');
    const cards = (isOpen ? this.use(evidencePart) : evidencePart.module)?.cardsView;
    return html`<details
      part="details"
      class=${this.showSources ? 'sources' : ''}
      ?hidden=${/^(idle|not-applicable)$/.test(evidence[1].state)}
      ?open=${startsOpen}
      @toggle=${() => this.requestUpdate()}
    >
      <summary>${words.wording.t('delivery.evidence')}</summary>
      ${items || cart ? cartPart.module!.linesView(words as CartWords, isOpen ? cards : undefined) : cards?.(words, calls)}
    </details>`;
  }

  get #words(): Words {
    const { snapshot } = this;
    const wording = this.#language.wording(optionsPart.module?.texts ?? TEXTS);
    const now = this.compact ? undefined : this.now();
    return new (cartPart.module?.CartWords ?? Words)(wording, snapshot, snapshot, now);
  }

  /** The client that gives the dates, if it also lists its countries. One that takes any name has not said that it does. */
  get #countryLister(): ToolClient | undefined {
    const tool = this.deliveryTool || 'get_delivery';
    const own = this.toolClient;
    const client = takesCall(own, tool) ? own : providersAround(this).find((one) => one.takes(tool))?.cache.live;
    return !this.countries && takesCall(client, 'get_countries') && !takesCall(client, '') ? client : undefined;
  }

  get #countryList(): OnUse<{ countries: unknown }> | undefined {
    const client = this.#countryLister;
    return client && pickersPart.module?.countriesOf(client);
  }

  #part(name: string): HTMLElement | null {
    return this.renderRoot.querySelector(`[part~=${name}]`);
  }

  readonly #askAgain = (): void => {
    // The button is about to go, and the keyboard's place must not go with it.
    this.#part('verdict')!.focus({ preventScroll: true });
    void this.refresh();
  };
}
