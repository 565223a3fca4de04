import { html, nothing } from 'lit';
import { Localizer } from '../../base/localizer.js';
import { type Properties, toFlag, toText } from '../../base/properties.js';
import { QueryElement } from '../../base/query-element.js';
import { spotlight } from '../../base/spotlight.js';
import { addSheets } from '../../base/style-sheets.js';
import { theme } from '../../base/theme.js';
import { Ticker } from '../../base/ticker.js';
import { onUse, type OnUse } from '../../core/on-use.js';
import { attempt } from '../../core/query/attempt.js';
import type { Query } from '../../core/query/types.js';
import { isCart, type Question, readRegions } from '../rules/input.js';
import { productQuery } from '../rules/product-query.js';
import { regionRefusal } from '../rules/remedies.js';
import type { CartItem, DeliveryOption, DeliverySnapshot, RegionOption } from '../rules/types.js';
import { deliveryMessages } from '../texts/delivery-check.js';
import { answerView } from './answer-view.js';
import { ChoicesController, memoryPart } from './choices.js';
import { countryList } from './countries.js';
import { PlaceForm } from './place-form.js';
import { styles } from './styles.js';
import { countdownWords } from './time-words.js';
import { verdictWords } from './words.js';

const cartPart = onUse(() => import('./cart/index.js'));
const optionsPart = onUse(() => import('./options/index.js'));
const evidencePart = onUse(() => import('./evidence/index.js'));

const oneProduct = productQuery(optionsPart);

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
 * @csspart order - The region, quantity and day that the verdict is about.
 * @csspart countdown - The time left to order.
 * @csspart conditional - The date that holds if there are enough, where the stock has no count.
 * @csspart retry - The button that asks again, where that could turn `unknown` into an answer.
 * @csspart options - The list of delivery options.
 * @csspart option - One option, with `data-method`, `data-verdict` and `data-reason`.
 * @csspart selected - The option whose verdict shows.
 * @csspart price - An option's price, with the order value from which it is free.
 * @csspart item - One line of a cart, with `data-product`, `data-verdict` and `data-reason`.
 * @csspart details - The fold that holds the cards.
 * @csspart source - The source id on a card. It shows with `show-sources`.
 * @csspart status - The message that names an unreadable input.
 */
export class DeliveryCheck extends QueryElement<DeliverySnapshot> {
  static override styles = [theme, styles];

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
  /** Keeps the shopper's region, country and method for all checks, pages and tabs. The host's outrank them. */
  declare remember: boolean;
  /** How many are wanted. Defaults to 1. */
  declare quantity: number | string | null | undefined;
  /** `tomorrow`, the default; a date as `YYYY-MM-DD`; or `any`, which just gives the estimate. */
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
  /** Starts with the evidence folded away, as it is anyway for a cart and until there is a region. */
  declare collapsed: boolean;
  /** Shows each card's source id. */
  declare showSources: boolean;

  readonly #localizer = new Localizer(this, deliveryMessages);
  readonly #choices = new ChoicesController(this, () => this.propertySet());
  readonly #form = new PlaceForm(this, this.#choices, {
    changed: () => this.propertySet(),
    confirmed: () => {
      if (this.snapshot.status === 'idle' || this.snapshot.verdict === 'unknown') void this.refresh();
    },
  });
  #listed: readonly DeliveryOption[] = [];

  constructor() {
    super();
    this.cart = this.compact = this.collapsed = this.remember = this.showSources = false;
    new Ticker(this, () => this.#countdown);
  }

  /** The destination: the host's, the one that the shopper chose since, or a remembered one. */
  get region(): string | null | undefined {
    return this.#choices.get('region');
  }

  set region(region: string | null | undefined) {
    this.#choices.set('region', region);
  }

  /** The destination's country, as ISO 3166-1 alpha-2. Both tools are sent it. */
  get country(): string | null | undefined {
    return this.#choices.get('country');
  }

  set country(country: string | null | undefined) {
    this.#choices.set('country', country);
  }

  /** The id of the option whose verdict shows. Where the shopper's is not offered, the best shipping option counts. */
  get method(): string | number | null | undefined {
    return this.#choices.get('method');
  }

  set method(method: string | number | null | undefined) {
    this.#choices.set('method', toText(method));
  }

  /** Takes the reader to the evidence cards, unfolded. A compact check has only its verdict. */
  async reveal(): Promise<void> {
    await this.updateComplete;
    this.#fold?.toggleAttribute('open', true);
    this.requestUpdate();
    await this.updateComplete;
    const select = (part: string): HTMLElement[] => [
      ...this.renderRoot.querySelectorAll<HTMLElement>(`[part~=${part}]`),
    ];
    const cards = select('evidence');
    spotlight(cards.length ? cards : select('verdict'));
  }

  protected override needs(): readonly (OnUse | false | undefined)[] {
    const list = this.countries ? undefined : countryList(this);
    const hasCart = isCart(this);
    return [
      hasCart && cartPart,
      (hasCart || !!(this.countries || list)) && optionsPart,
      list,
      this.remember && memoryPart,
    ];
  }

  protected override createQuery(): Query<DeliverySnapshot> {
    if (this.partsLoading) return oneProduct({});
    const choices = this.#choices;
    const read = (): Pick<ChoicesController, 'regions' | 'countries'> => ({
      regions: readRegions(this.regions),
      countries: optionsPart.module?.readCountries(this.countries || countryList(this)?.module!.countries) ?? [],
    });
    const { problem, ...pickers } = attempt(read, { regions: [], countries: [] });
    Object.assign(choices, pickers);
    this.#form.noteRegion();

    const { productId, productName, items, cart, quantity, deliverBy, timeZone, maxAge, stockTool, deliveryTool } =
      this;
    const { isTyping } = this.#form;
    const goods = { productId, productName, items, cart, quantity };
    const terms = { deliverBy, timeZone, maxAge, stockTool, deliveryTool };
    const question: Question = { ...goods, ...terms, ...choices.question, isTyping, problem };
    return (isCart(question) ? cartPart.module!.cartQuery : oneProduct)(question);
  }

  protected override willUpdate(): void {
    super.willUpdate();
    addSheets(this, ...[optionsPart, evidencePart, cartPart].flatMap(({ module }) => module?.styles ?? []));
    const { region, country, cart } = this.snapshot;
    // The place that a shop's cart gave stays in the form while the cart is asked for again.
    if (cart && cart.state !== 'known' && !region && this.#form.chosen.value) return;
    const shown = cart ? region : this.region;
    this.#form.show({ region: shown ?? undefined, country: country ?? this.#choices.countries[0] });
  }

  protected override render(): unknown {
    const { wording } = this.#localizer;
    const { snapshot, compact } = this;
    const { problem, region, reason, items } = snapshot;
    const isInvalid = !!regionRefusal(snapshot);
    const needsPlace =
      reason !== 'nothing-to-ship' && !(this.cart && (items?.length === 0 || reason === 'cart-refused'));
    const hasForm = this.#form.wasUsed || isInvalid || (needsPlace && !(compact && (region || (this.cart && !items))));
    const { countries } = this.#choices;
    const picker = (country?: string): unknown => optionsPart.module!.countryPicker(countries, country, wording);
    const answer = answerView(snapshot, wording, {
      words: (cartPart.module?.cartVerdictWords ?? verdictWords)(snapshot, wording),
      region: this.#form.chosen.label,
      countdown: this.#countdown,
      compact,
      isLive: hasForm || !compact,
      askAgain: this.#askAgain,
    });
    return html`<div part="base" class=${compact ? 'compact' : 'full'}>
      ${hasForm ? this.#form.view(wording, isInvalid, countries.length > 1 ? picker : undefined) : nothing} ${answer}
      ${this.#optionsView()}
      ${problem ? html`<small part="status" lang="en" dir="ltr">${problem.message}</small>` : this.#foldView()}
    </div>`;
  }

  #optionsView(): unknown {
    const part = this.compact ? undefined : optionsPart.module;
    this.#listed = part?.listedOptions(this.snapshot, this.#listed) ?? [];
    if (!this.#listed.length) return nothing;
    return part!.optionsView(this.#listed, this.snapshot, this.#localizer.wording, {
      chosen: this.#choices.get('method'),
      choose: this.#chooseMethod,
      cause: cartPart.module?.cartCauseWords,
    });
  }

  #foldView(): unknown {
    const { wording } = this.#localizer;
    const { snapshot } = this;
    const { items, cart, reason } = snapshot;
    const isOfCart = !!(items ?? cart);
    if (this.compact || items?.length === 0 || reason === 'cart-refused' || (reason === 'nothing-to-ship' && !items)) {
      return nothing;
    }
    const startsOpen = !!this.region && !this.collapsed && !isOfCart;
    const cards = (startsOpen || this.#fold?.open ? this.use(evidencePart) : evidencePart.module)?.cardsView;
    return html`<details
      part="details"
      class=${this.showSources ? 'sources' : ''}
      ?open=${startsOpen}
      @toggle=${() => this.requestUpdate()}
    >
      <summary>${wording.t('delivery.evidence')}</summary>
      ${isOfCart ? cartPart.module!.linesView(snapshot, wording, cards) : cards?.(snapshot, snapshot.calls, wording)}
    </details>`;
  }

  get #fold(): HTMLDetailsElement | null {
    return this.renderRoot.querySelector('details');
  }

  get #countdown(): string | undefined {
    return this.compact ? undefined : countdownWords(this.snapshot, this.now(), this.#localizer.wording);
  }

  readonly #chooseMethod = (method: string): void => {
    this.#choices.choose('method', method);
    // Under `manual` a change goes back to idle, which would take the list from under the shopper's hand.
    if (this.manual) void this.refresh();
  };

  readonly #askAgain = (): void => {
    // The button is about to go, and the keyboard's place must not go with it.
    this.renderRoot.querySelector<HTMLElement>('[part~=verdict]')!.focus({ preventScroll: true });
    void this.refresh();
  };
}
