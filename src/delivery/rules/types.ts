import type { BaseSnapshot } from '../../core/query/types.js';
import type { Reason, State } from '../../core/states.js';
import type { Money } from '../../core/values/price.js';
import type { Stock } from '../../core/values/stock.js';

/** One line of a cart. */
export interface CartItem {
  readonly productId: string | number;
  /** A whole number from 1, the default. */
  readonly quantity?: number | string | null;
  /** What the shopper knows it as. Without one, the line is called by its number. */
  readonly name?: string | null;
}

export interface DeliveryInput {
  productId?: string | number | null;
  /** What the shopper knows the product as, for a checked answer to name it. */
  productName?: string | null;
  /** A cart, in place of `productId` and `quantity`. It may be in its attribute form. */
  items?: readonly (CartItem | string | number)[] | string | null;
  /** Checks the shop's own cart, from `get_cart`, in place of `productId` and `items`. */
  cart?: boolean | null;
  /** A postcode, or whatever else the tools take for a destination. With none, nothing is asked. */
  region?: string | number | null;
  /** ISO 3166-1 alpha-2. Where it is set, both tools are sent it. */
  country?: string | null;
  /** The id of the option whose verdict counts. It is not sent to the tools. */
  method?: string | number | null;
  /** With no `method`: the option that counts where it is offered. Elsewhere the best one does. */
  preferredMethod?: string | number | null;
  /** A whole number from 1, the default. */
  quantity?: number | string | null;
  /** `tomorrow`, the default; a date as `YYYY-MM-DD`; or `any`, which just gives the estimate. */
  deliverBy?: string | null;
  /** The IANA zone in which days are counted where the delivery tool names none. */
  timeZone?: string | null;
  /** How old a result may be, in milliseconds. Defaults to five minutes. */
  maxAge?: number | string | null;
  /** Defaults to `get_stock`. */
  stockTool?: string | null;
  /** Defaults to `get_delivery`. */
  deliveryTool?: string | null;
}

/** One entry of a region picker. */
export interface RegionOption {
  readonly value: string;
  readonly label: string;
}

export type DeliveryVerdict = 'on-time' | 'unavailable' | 'unknown';

/** Why a delivery is `unavailable` or `unknown`, or has no verdict. Releases may add reasons. */
export type DeliveryReason =
  | Reason
  | 'out-of-stock'
  | 'not-enough-stock'
  | 'not-for-sale'
  | 'quantity-not-allowed'
  | 'backorder'
  | 'preorder'
  | 'not-covered'
  | 'later-date'
  | 'no-time-zone'
  | 'cutoff-passed'
  | 'date-range'
  | 'withheld'
  | 'cart-refused'
  | 'no-common-method'
  | 'nothing-to-ship';

/**
 * The delivery tool's result in its clean form, or where it gave options, the one that counts. It has no dates where
 * `covered` or `canPromise` is false.
 */
export interface Delivery {
  readonly covered: boolean;
  /** `YYYY-MM-DD`. */
  readonly earliestDate?: string;
  readonly latestDate?: string;
  /** An instant in UTC, or `null` where there is no cutoff. */
  readonly cutoffAt?: string | null;
  readonly timeZone?: string;
  /** The fulfilment service's veto, and its words for the shopper. */
  readonly canPromise?: false;
  readonly note?: string;
}

/** What one tool said. Only `known` and `zero` have a `value`. A result whose cutoff has passed is `stale`. */
export interface EvidenceCard<Value> {
  readonly tool: string;
  readonly state: State;
  readonly reason?: Reason;
  readonly value?: Value;
}

/** A verdict with what it may show. A check, each of its options and each line of a cart have one. */
export interface DeliveryOutcome {
  /** `null` until the calls have settled, and where the reason is `nothing-to-ship`. */
  readonly verdict: DeliveryVerdict | null;
  readonly reason?: DeliveryReason;
  /** The estimate, present only where the verdict rests on it: `on-time`, `later-date` and `date-range`. */
  readonly earliestDate?: string;
  readonly latestDate?: string;
  readonly cutoffAt?: string | null;
  /** Where only a count of the stock is lacking: the estimate that holds if there are enough. */
  readonly conditionalDate?: string;
  readonly conditionalLatestDate?: string;
  /** Why the estimate is `withheld` or the cart refused, in the shop's words. */
  readonly note?: string;
  /** In a cart, the product whose line decides the verdict, or comes later than the others. */
  readonly heldUpBy?: string;
}

/** A way to get the goods, apart from its dates. */
export interface DeliveryMethod {
  readonly id: string;
  readonly label: string;
  /** Absent where the tool's entry is malformed in this very key. */
  readonly kind?: 'shipping' | 'pickup';
  readonly price?: Money;
  /** The order value from which it is free. */
  readonly freeOver?: Money;
  /** Where a pickup is. */
  readonly place?: string;
}

export interface DeliveryOption extends DeliveryMethod, DeliveryOutcome {}

/** The outcome for some goods, with what it rests on. */
export interface DeliveryFindings extends DeliveryOutcome {
  /** The zone in which days are counted: that of a current delivery result, else the input's. */
  readonly timeZone?: string;
  /** The day in `timeZone`, as `YYYY-MM-DD`. */
  readonly today?: string;
  /** The day that `deliverBy` names. Present with a current delivery result, unless `deliverBy` is `any`. */
  readonly targetDate?: string;
  /** Present while a current delivery result has options. */
  readonly options?: readonly DeliveryOption[];
  /** The option whose verdict this is: `method`, or else the preferred or the best shipping option. */
  readonly optionId?: string;
  /** A cart has the cards of the line that holds it up, or else of its first. */
  readonly evidence: readonly [stock: EvidenceCard<Stock>, delivery: EvidenceCard<Delivery>];
}

/** One product of a cart, with its lines summed. */
export interface DeliveryLine extends DeliveryFindings {
  readonly productId: string;
  readonly quantity: number;
  readonly name?: string;
}

/** The inputs as a snapshot repeats them. */
export interface Asked {
  /** Each of these four inputs is `null` where it is missing or unreadable. A cart has no `productId` or `quantity`. */
  readonly productId: string | null;
  readonly region: string | null;
  readonly quantity: number | null;
  /** `tomorrow`, `any` or a date. */
  readonly deliverBy: string | null;
  readonly productName?: string;
  readonly country?: string;
  /** `method`, or else `preferredMethod` where that is offered. */
  readonly method?: string;
}

/** What the checkout charges for the whole order by one method. */
export interface Rate {
  readonly id: string;
  readonly label?: string;
  readonly price?: Money;
}

/** `calls` has `get_cart` if it is asked, and then each product's stock and delivery call. Unreadable inputs make none. */
export interface DeliverySnapshot extends BaseSnapshot, DeliveryFindings, Asked {
  readonly kind: 'delivery';
  /** Present for a cart, once its lines are known. */
  readonly items?: readonly DeliveryLine[];
  /** With `cart`: what became of the call to `get_cart`. */
  readonly cart?: EvidenceCard<never>;
  /** With `cart`: the checkout's only rate, where there is a date and no option carries that rate. */
  readonly rate?: Rate;
}
