import { html, nothing } from 'lit';
import { fold } from '../../core/data.js';
import { readRegions } from '../../core/delivery/input.js';
import { deliveryQuery, type DeliveryReading } from '../../core/delivery/query.js';
import type { DeliverySnapshot, RegionOption } from '../../core/delivery/types.js';
import { attempt } from '../../core/query/input.js';
import type { Query } from '../../core/query/types.js';
import { deliveryMessages } from '../../locales/delivery-check.js';
import { emit } from '../shared/events.js';
import { Localizer } from '../shared/localizer.js';
import { type Properties, toFlag, toText } from '../shared/properties.js';
import { QueryElement } from '../shared/query-element.js';
import { theme } from '../shared/theme.js';
import { Ticker } from '../shared/ticker.js';
import { styles } from './styles.js';
import { cardView, regionView } from './views.js';
import { countdownWords, targetWords, verdictWords } from './words.js';

/**
 * Says whether a product is expected to reach a region in time, on fresh evidence from a stock tool and a delivery
 * tool. It withdraws the estimate when that evidence expires or the order cutoff passes.
 *
 * @tag delivery-check
 *
 * @fires {CustomEvent<{ region: string }>} region-change - The shopper chose a region, which is already in use. It is `''` where they cleared the field.
 *
 * @csspart verdict - The verdict and its reason, with `data-verdict` and `data-reason`. The verdict, or `idle` or `loading`, is a part name too.
 * @csspart evidence - One tool's card, with `data-tool`, `data-state` and `data-reason`. Its state is a part name too.
 * @csspart base - The box around everything.
 * @csspart region - The postcode field or the region picker.
 * @csspart check - The button beside the postcode field.
 * @csspart order - The region, quantity and day that the verdict is about.
 * @csspart countdown - The time left to order.
 * @csspart retry - The button that asks again where the verdict is `unknown`.
 * @csspart details - The fold that holds the cards.
 * @csspart source - The source id on a card.
 * @csspart status - The message that names an unreadable input.
 */
export class DeliveryCheck extends QueryElement<DeliverySnapshot, DeliveryReading> {
  static override styles = [theme, styles];

  static override properties: Properties = {
    productId: { attribute: 'product-id' },
    region: { read: toText },
    regions: {},
    quantity: {},
    deliverBy: { attribute: 'deliver-by' },
    timeZone: { attribute: 'time-zone' },
    maxAge: { attribute: 'max-age' },
    stockTool: { attribute: 'stock-tool' },
    deliveryTool: { attribute: 'delivery-tool' },
    compact: { read: toFlag },
    collapsed: { read: toFlag },
  };

  /** The product, as the tools know it. */
  declare productId: string | number | null | undefined;
  /** The destination: the host's, or the one that the shopper chose since. */
  declare region: string | null | undefined;
  /** The entries of a region picker, in place of the postcode field. The attribute is JSON, or a comma list of values. */
  declare regions: readonly (RegionOption | string)[] | string | null | undefined;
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
  /** One line with no cards, for product lists and carts. */
  declare compact: boolean;
  /** Starts with the evidence cards folded away, as they are anyway until there is a region. */
  declare collapsed: boolean;

  readonly #localizer = new Localizer(this, deliveryMessages);
  #options: RegionOption[] = [];
  #shopperChose = false;

  constructor() {
    super();
    this.compact = this.collapsed = false;
    new Ticker(this, () => this.#countdown);
  }

  protected override createQuery(): Query<DeliveryReading, DeliverySnapshot> {
    const { options, problem } = attempt(() => ({ options: readRegions(this.regions) }), { options: [] });
    this.#options = options;
    return deliveryQuery(this, problem);
  }

  protected override render(): unknown {
    const { wording } = this.#localizer;
    const { t } = wording;
    const { snapshot, compact } = this;
    const { region, quantity, reason, problem } = snapshot;
    const verdict = snapshot.verdict ?? snapshot.status;
    const chosen = this.#chosen;
    const [headline, note] = verdictWords(snapshot, wording);
    const date = targetWords(snapshot, wording);
    const order = [
      region && t('delivery.to', { region: chosen.label }),
      quantity! > 1 && t('delivery.quantity', { count: quantity! }),
      date && !compact && t('delivery.by', { date }),
    ];
    const hasForm = !compact || !region || this.#shopperChose;

    // The countdown is outside the live region, so a screen reader does not hear every minute.
    return html`<div part="base" class=${compact ? 'compact' : 'full'}>
      ${hasForm ? regionView(chosen, this.#options, wording, this.#choose) : nothing}
      <div class="answer ${verdict}">
        <p
          part="verdict ${verdict}"
          role=${hasForm ? 'status' : nothing}
          tabindex="-1"
          data-verdict=${verdict}
          data-reason=${reason ?? nothing}
        >
          <b>${headline}</b> ${note}
        </p>
        <span part="countdown">${this.#countdown}</span>
        ${
          verdict === 'unknown' && !problem
            ? html`<button part="retry" @click=${this.#askAgain}>${t('retry')}</button>`
            : nothing
        }
        <small part="order">${order.filter(Boolean).join(' · ')}</small>
      </div>
      ${
        problem
          ? html`<small part="status" lang="en" dir="ltr">${problem.message}</small>`
          : compact
            ? nothing
            : html`<details part="details" ?open=${!!region && !this.collapsed}>
                <summary>${t('delivery.evidence')}</summary>
                <div class="cards">${cardView(snapshot, 0, wording)}${cardView(snapshot, 1, wording)}</div>
              </details>`
      }
    </div>`;
  }

  protected override updated(): void {
    // Not a binding: Lit cannot see what the shopper picked, and the options shift when the placeholder goes.
    const picker = this.renderRoot.querySelector('select');
    if (picker) picker.value = this.#chosen.value;
  }

  get #chosen(): RegionOption {
    const value = this.region?.trim() ?? '';
    return this.#options.find((option) => fold(option.value) === fold(value)) ?? { value, label: value };
  }

  get #countdown(): string | undefined {
    return this.compact ? undefined : countdownWords(this.snapshot, this.now(), this.#localizer.wording);
  }

  readonly #choose = (event: Event): void => {
    event.preventDefault();
    const field = this.renderRoot.querySelector<HTMLInputElement>('#region')!;
    // Chinese and Japanese keyboards type full-width digits. A picker's values are the host's, and stay as they are.
    const region = (this.#options.length ? field.value : field.value.normalize('NFKC')).trim();
    if (region !== this.#chosen.value) {
      this.region = region;
      this.#shopperChose = true;
      emit(this, 'region-change', { region });
    } else if (this.snapshot.status === 'idle' || this.snapshot.verdict === 'unknown') {
      void this.refresh();
    }
    // A listener may have put another region in its place.
    field.value = this.#chosen.value;
  };

  readonly #askAgain = (): void => {
    // The button is about to go, and the keyboard's place must not go with it.
    this.renderRoot.querySelector<HTMLElement>('[part~=verdict]')!.focus({ preventScroll: true });
    void this.refresh();
  };
}
