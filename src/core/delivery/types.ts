import type { BaseSnapshot } from '../query/types.js';
import type { Reason, State } from '../states.js';
import type { Stock } from '../values/stock.js';

export interface DeliveryInput {
  productId?: string | number | null;
  /** A postcode, or whatever else the tools take for a destination. With none, nothing is asked. */
  region?: string | number | null;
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

/** Why a delivery is `unavailable` or `unknown`. Releases may add reasons. */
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
  | 'date-range';

/** The delivery tool's result in its clean form. Where `covered` is false, it has no dates. */
export interface Delivery {
  readonly covered: boolean;
  /** `YYYY-MM-DD`. */
  readonly earliestDate?: string;
  readonly latestDate?: string;
  /** An instant in UTC, or `null` where there is no cutoff. */
  readonly cutoffAt?: string | null;
  readonly timeZone?: string;
}

/** What one tool said. Only `known` and `zero` have a `value`. A result whose cutoff has passed is `stale`. */
export interface EvidenceCard<Value> {
  readonly tool: string;
  readonly state: State;
  readonly reason?: Reason;
  readonly value?: Value;
}

/** `calls[0]` is the stock call and `calls[1]` the delivery call. Unreadable inputs make no calls. */
export interface DeliverySnapshot extends BaseSnapshot {
  readonly kind: 'delivery';
  /** Each of these four inputs is `null` where it is missing or unreadable. */
  readonly productId: string | null;
  readonly region: string | null;
  readonly quantity: number | null;
  /** `tomorrow`, `any` or a date. */
  readonly deliverBy: string | null;
  /** `null` until both calls have settled. */
  readonly verdict: DeliveryVerdict | null;
  readonly reason?: DeliveryReason;
  /** The zone in which days are counted: that of a current delivery result, else the input's. */
  readonly timeZone?: string;
  /** The day in `timeZone`, as `YYYY-MM-DD`. */
  readonly today?: string;
  /** The day that `deliverBy` names. Present with a current delivery result, unless `deliverBy` is `any`. */
  readonly targetDate?: string;
  /** The estimate, present only where the verdict rests on it: `on-time`, `later-date` and `date-range`. */
  readonly earliestDate?: string;
  readonly latestDate?: string;
  readonly cutoffAt?: string | null;
  readonly evidence: readonly [stock: EvidenceCard<Stock>, delivery: EvidenceCard<Delivery>];
}
