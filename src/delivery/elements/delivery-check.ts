import { html, nothing, type TemplateResult } from 'lit';
import { isolate } from '../../core/bidi.js';
import { type DeliveryReading, deliveryQuery } from '../rules/query.js';
import { hasInvalidRegion, isWorthAskingAgain } from '../rules/remedies.js';
import type { CartItem, DeliveryOption, DeliverySnapshot, RegionOption } from '../rules/types.js';
import type { Query } from '../../core/query/types.js';
import { deliveryMessages } from '../texts/delivery-check.js';
import { emit } from '../../base/events.js';
import { Localizer } from '../../base/localizer.js';
import { type Properties, toFlag, toText } from '../../base/properties.js';
import { QueryElement } from '../../base/query-element.js';
import { spotlight } from '../../base/spotlight.js';
import { theme } from '../../base/theme.js';
import { Ticker } from '../../base/ticker.js';
import { daysView } from './days-view.js';
import { evidenceView } from './evidence-view.js';
import { listedOptions, optionsView } from './options-view.js';
import { RegionField } from './region-field.js';
import { regionOptions } from './regions.js';
import { styles } from './styles.js';
import { countdownWords, targetWords } from './time-words.js';
import { conditionalWords, isOnOrder, joined, namedOption, verdictWords } from './words.js';

/**
 * Says whether a product or a cart is expected to reach a region in time, on fresh evidence from a stock tool and a delivery
 * tool. It withdraws the estimate when that evidence expires or the order cutoff passes.
 *
 * @tag delivery-check
 *
 * @fires {CustomEvent<{ region: string }>} region-change - The shopper chose a region, which is already in use. It is `''` where they cleared the field.
 * @fires {CustomEvent<{ method: string }>} method-change - The shopper chose an option, which is already in use.
 *
 * @csspart verdict - The verdict and its reason, with `data-verdict` and `data-reason`. The verdict, or `idle` or `loading`, is a part name too.
 * @csspart evidence - One tool's card, with `data-tool`, `data-state` and `data-reason`. Its state is a part name too.
 * @csspart base - The box around everything.
 * @csspart region - The postcode field or the region picker.
 * @csspart check - The button beside the postcode field.
 * @csspart order - The region, quantity and day that the verdict is about.
 * @csspart countdown - The time left to order.
 * @csspart conditional - The date that holds if there are enough, where the stock has no count.
 * @csspart retry - The button that asks again, where that could turn `unknown` into an answer.
 * @csspart options - The list of delivery options.
 * @csspart option - One option, with `data-method`, `data-verdict` and `data-reason`.
 * @csspart selected - The option whose verdict shows.
 * @csspart price - An option's price.
 * @csspart item - One line of a cart, with `data-product`, `data-verdict` and `data-reason`.
 * @csspart details - The fold that holds the cards.
 * @csspart source - The source id on a card. It shows with `show-sources`.
 * @csspart status - The message that names an unreadable input.
 */
export class DeliveryCheck extends QueryElement<DeliverySnapshot, DeliveryReading> {
  static override styles = [theme, styles];

  static override properties: Properties = {
    productId: { attribute: 'product-id' },
    productName: { attribute: 'product-name' },
    items: {},
    region: { read: toText },
    regions: {},
    country: {},
    remember: { read: toFlag },
    method: {},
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
  /** The entries of a region picker, in place of the postcode field. The attribute is JSON, or a comma list of values. */
  declare regions: readonly (RegionOption | string)[] | string | null | undefined;
  /** The destination's country, as ISO 3166-1 alpha-2. Both tools are sent it. */
  declare country: string | null | undefined;
  /** Keeps the shopper's region for all checks, pages and tabs. The host's `region` outranks it. */
  declare remember: boolean;
  /** The id of the option whose verdict shows: the host's, or the shopper's since. Defaults to the best shipping option. */
  declare method: string | number | null | undefined;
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
  readonly #field = new RegionField(this, {
    changed: () => this.propertySet(),
    confirmed: () => {
      if (this.snapshot.status === 'idle' || this.snapshot.verdict === 'unknown') void this.refresh();
    },
  });
  #listed: readonly DeliveryOption[] = [];

  constructor() {
    super();
    this.compact = this.collapsed = this.remember = this.showSources = false;
    new Ticker(this, () => this.#countdown);
  }

  /** The destination: the host's, the one that the shopper chose since, or a remembered one. */
  get region(): string | null | undefined {
    return this.#field.region;
  }

  set region(region: string | null | undefined) {
    this.#field.region = region ?? undefined;
  }

  /** Takes the reader to the evidence cards, unfolded. A compact check has only its verdict. */
  async reveal(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector('details')?.toggleAttribute('open', true);
    const select = (part: string): HTMLElement[] => [
      ...this.renderRoot.querySelectorAll<HTMLElement>(`[part~=${part}]`),
    ];
    const cards = select('evidence');
    spotlight(cards.length ? cards : select('verdict'));
  }

  protected override createQuery(): Query<DeliveryReading, DeliverySnapshot> {
    const { options, problem } = regionOptions(this.regions);
    this.#field.options = options;
    const { productId, productName, items, country, method, quantity, deliverBy, timeZone, maxAge } = this;
    const { stockTool, deliveryTool } = this;
    const goods = { productId, productName, items, quantity };
    const terms = { region: this.#field.takeRegion(), country, method, deliverBy, timeZone, maxAge };
    return deliveryQuery({ ...goods, ...terms, stockTool, deliveryTool }, problem);
  }

  protected override render(): unknown {
    const { wording } = this.#localizer;
    const { snapshot, compact } = this;
    const { problem } = snapshot;
    const isInvalid = hasInvalidRegion(snapshot);
    const hasForm = !compact || !snapshot.region || this.#field.wasUsed || isInvalid;
    const options = (this.#listed = compact ? [] : listedOptions(snapshot, this.#listed));
    return html`<div part="base" class=${compact ? 'compact' : 'full'}>
      ${hasForm ? this.#field.view(wording, isInvalid) : nothing} ${this.#answerView(hasForm, isInvalid)}
      ${options.length ? optionsView(options, snapshot, wording, this.#chooseMethod) : nothing}
      ${problem ? html`<small part="status" lang="en" dir="ltr">${problem.message}</small>` : this.#detailsView()}
    </div>`;
  }

  /** The countdown is outside the live region, so a screen reader does not hear every minute. */
  #answerView(isLive: boolean, isInvalid: boolean): TemplateResult {
    const { wording } = this.#localizer;
    const { snapshot } = this;
    const { reason } = snapshot;
    const verdict = snapshot.verdict ?? snapshot.status;
    const [headline, note] = verdictWords(snapshot, wording);
    const conditional = conditionalWords(snapshot, snapshot, wording);
    const outcomes = [snapshot, ...(snapshot.items ?? [])];
    const view = (text?: string): unknown =>
      daysView(text, outcomes, snapshot, wording, targetWords(snapshot, wording));
    const tone = isInvalid ? 'invalid' : isOnOrder(reason) ? 'on-order' : verdict;
    return html`<div class="answer ${tone}">
      <p
        id="verdict"
        part="verdict ${verdict}"
        role=${isLive ? 'status' : nothing}
        tabindex="-1"
        data-verdict=${verdict}
        data-reason=${reason ?? nothing}
      >
        <b>${view(headline)}</b> ${view(note)}
      </p>
      ${conditional ? html`<span part="conditional">${view(conditional)}</span>` : nothing}
      <span part="countdown">${this.#countdown}</span>
      ${
        isWorthAskingAgain(snapshot)
          ? html`<button part="retry" @click=${this.#askAgain}>${wording.t('retry')}</button>`
          : nothing
      }
      <small part="order">${isInvalid ? '' : this.#orderWords}</small>
    </div>`;
  }

  #detailsView(): unknown {
    const { wording } = this.#localizer;
    const { snapshot } = this;
    if (this.compact || snapshot.items?.length === 0) return nothing;
    const startsOpen = !!this.region && !this.collapsed && !snapshot.items;
    return html`<details part="details" class=${this.showSources ? 'sources' : ''} ?open=${startsOpen}>
      <summary>${wording.t('delivery.evidence')}</summary>
      ${evidenceView(snapshot, wording)}
    </details>`;
  }

  /** What the verdict is about. */
  get #orderWords(): string {
    const { wording } = this.#localizer;
    const { t } = wording;
    const { snapshot } = this;
    const { region, quantity } = snapshot;
    const option = namedOption(snapshot);
    const date = targetWords(snapshot, wording);
    return joined([
      region && option?.kind !== 'pickup' && t('delivery.to', { region: this.#field.chosen.label }),
      option && isolate(option.label),
      this.compact && option?.place && isolate(option.place),
      quantity! > 1 && t('delivery.quantity', { count: quantity! }),
      date && !this.compact && t('delivery.by', { date }),
    ]);
  }

  get #countdown(): string | undefined {
    return this.compact ? undefined : countdownWords(this.snapshot, this.now(), this.#localizer.wording);
  }

  readonly #chooseMethod = (method: string): void => {
    this.method = method;
    emit(this, 'method-change', { method });
    // Under `manual` a change goes back to idle, which would take the list from under the shopper's hand.
    if (this.manual) void this.refresh();
  };

  readonly #askAgain = (): void => {
    // The button is about to go, and the keyboard's place must not go with it.
    this.renderRoot.querySelector<HTMLElement>('[part~=verdict]')!.focus({ preventScroll: true });
    void this.refresh();
  };
}
