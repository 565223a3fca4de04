import type { ClientSettings } from '../../core/index.js';
import { CURRENCY, matching, OBJECT, readOptions } from '../shared/options.js';
import { withoutBlanks } from '../shared/values.js';

export interface VendureOptions extends ClientSettings {
  /** The Shop API. Defaults to `/shop-api`. */
  endpoint?: string;
  /** The language of names, such as `de` or `zh_Hans`. Defaults to the channel's. */
  languageCode?: string;
  /** The token of a channel other than the default one. */
  channelToken?: string;
  /** One of the channel's currencies. Defaults to the channel's own. */
  currencyCode?: string;
  /** Which of Vendure's two prices to give. Defaults to `included`. */
  tax?: 'included' | 'excluded';
  /** The `precision` of the shop's `MoneyStrategy`, which the Shop API does not tell. Defaults to Vendure's 2. */
  moneyPrecision?: number;
  /** The storefront's product page, such as `/products/{slug}`. It may also hold `{variantId}`. */
  productUrl?: string;
  /** `include` sends the session's cookie to a Shop API on another origin. */
  credentials?: RequestCredentials;
  /** For a shop whose sessions are bearer tokens: `{ authorization: 'Bearer …' }`. */
  headers?: Record<string, string>;
}

/** The options, checked and with their defaults. */
export interface Storefront extends Pick<VendureOptions, 'productUrl'> {
  /** The endpoint, with the language and currency in its query string. */
  readonly url: string;
  readonly settings: ClientSettings & Pick<VendureOptions, 'credentials' | 'headers'>;
  readonly tax: 'included' | 'excluded';
  readonly moneyPrecision: number;
}

export function readStorefront(options: VendureOptions): Storefront {
  const {
    endpoint = '/shop-api',
    languageCode,
    currencyCode,
    channelToken,
    ...own
  } = readOptions(options, {
    endpoint: matching(/^(https?:\/\/[^\s#]+|\/[^\s#]*)$/i, 'a URL or a path from "/"'),
    languageCode: matching(/^[a-z]{2,}([_-][a-z\d]+)*$/i, 'a code such as "de" or "zh_Hans"'),
    channelToken: matching(/^[ -~]+$/, 'a token in ASCII'),
    currencyCode: CURRENCY,
    tax: matching(/^(in|ex)cluded$/i, '"included" or "excluded"'),
    moneyPrecision: matching(/^\d$/, 'a number of digits from 0 to 9'),
    productUrl: matching(/^(https?:\/\/|\/)\S*\{slug\}\S*$/, 'a URL or a path from "/", with {slug} in it'),
    credentials: matching(/^(include|same-origin|omit)$/, '"include", "same-origin" or "omit"'),
    headers: OBJECT,
  });
  // Vendure spells the page's `pt-BR` as `pt_BR`.
  const language = languageCode?.replace(/^[a-z]+/i, (code) => code.toLowerCase()).replaceAll('-', '_');
  const query = `${new URLSearchParams(withoutBlanks({ languageCode: language, currencyCode }) as Record<string, string>)}`;
  const headers = (
    channelToken ? { ...own.headers, 'vendure-token': channelToken } : own.headers
  ) as VendureOptions['headers'];
  return {
    url: query ? `${endpoint}${endpoint.includes('?') ? '&' : '?'}${query}` : endpoint,
    settings: { ...own.settings, headers, credentials: own.credentials as RequestCredentials },
    tax: own.tax?.toLowerCase() === 'excluded' ? 'excluded' : 'included',
    moneyPrecision: Number(own.moneyPrecision ?? 2),
    productUrl: own.productUrl,
  };
}
