import type { ClientSettings, Money } from '../../core/index.js';

export type Weekday = 'mon' | 'tue' | 'wed' | 'thu' | 'fri' | 'sat' | 'sun';

/** `"16:00"`, or a time for each day with a `default` for the rest. */
export type Cutoff = string | Partial<Record<Weekday | 'default', string>>;

export interface ShippingRegion {
  /**
   * Whole region codes. With a `country` they are postcodes: then `"10*"` matches a prefix, `"*"` everything, and
   * `"10000...19999"` a range.
   */
  match: readonly string[];
  /** Patterns that this region leaves out. They need a `country`. A later region may still match them. */
  exclude?: readonly string[];
  /** Days on the road, or `[min, max]`. */
  transitDays: number | readonly number[];
}

/** One way to get an order. It becomes one of the result's `options` wherever one of its regions matches. */
export interface ShippingMethod {
  id: string;
  label: string;
  /** Defaults to `shipping`. */
  kind?: 'shipping' | 'pickup';
  price?: Money;
  /** The order value from which it is free. It shows beside the price. */
  freeOver?: Money;
  /** Where a pickup is. */
  place?: string;
  /** These two default to the shop's. */
  cutoff?: Cutoff;
  handlingDays?: number;
  regions: readonly ShippingRegion[];
}

interface ShopRules extends ClientSettings {
  /** The shop's IANA time zone, in which cutoffs and days are counted. */
  timeZone: string;
  /** ISO 3166-1 alpha-2. With it, regions are that country's postcodes, and a mistyped one is `invalid-region`. */
  country?: string;
  /** The warehouse's days. Defaults to Monday to Friday. */
  workingDays?: readonly string[];
  /** The carrier's days. Defaults to `workingDays`. */
  deliveryDays?: readonly string[];
  /** `YYYY-MM-DD`, or `MM-DD` for every year. */
  holidays?: readonly string[];
  /** Working days before an order leaves. Defaults to 0. */
  handlingDays?: number;
}

/** Rules for a shop with one way to deliver. */
export interface ShippingRules extends ShopRules {
  cutoff: Cutoff;
  /** The first match wins. A region that matches none is not covered. */
  regions: readonly ShippingRegion[];
}

/** Rules for a shop with several. */
export interface ShippingMethodRules extends ShopRules {
  /** Needed unless every method has its own. */
  cutoff?: Cutoff;
  methods: readonly ShippingMethod[];
}
