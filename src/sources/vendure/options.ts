import { fold, isData, readCurrency, type Reader, readInteger, readText } from '../../core/adapting.js';
import type { ClientSettings } from '../../core/index.js';
import { optional } from '../shared/options.js';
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
export interface Storefront {
  /** The endpoint, with the language and currency in its query string. */
  readonly url: string;
  readonly headers?: Record<string, string>;
  readonly credentials?: RequestCredentials;
  readonly tax: 'included' | 'excluded';
  readonly moneyPrecision: number;
  readonly productUrl?: string;
}

export const OPTION_NAMES = [
  'endpoint',
  'languageCode',
  'channelToken',
  'currencyCode',
  'tax',
  'moneyPrecision',
  'productUrl',
  'credentials',
  'headers',
] as const satisfies readonly (keyof VendureOptions)[];

const matching =
  (pattern: RegExp): Reader<string> =>
  (value) =>
    pattern.exec(readText(value) ?? '')?.[0];

const readEndpoint = matching(/^(https?:\/\/[^\s#]+|\/[^\s#]*)$/i);
const readProductUrl = matching(/^(https?:\/\/|\/)\S*\{slug\}\S*$/);
const readToken = matching(/^[ -~]+$/);

/** Vendure spells the page's `pt-BR` as `pt_BR`. */
const readLanguage: Reader<string> = (value) =>
  matching(/^[a-z]{2,}([_-][a-z\d]+)*$/i)(value)
    ?.replace(/^[a-z]+/i, fold)
    .replaceAll('-', '_');

const readTax: Reader<Storefront['tax']> = (value) =>
  (['included', 'excluded'] as const).find((basis) => basis === fold(value));

const readPrecision: Reader<number> = (value) => readInteger(matching(/^\d$/)(value));

export function readStorefront(options: VendureOptions): Storefront {
  const read = <T>(name: (typeof OPTION_NAMES)[number], reader: Reader<T>, expected: string): T | undefined =>
    optional(name, options[name], reader, expected);
  const endpoint = read('endpoint', readEndpoint, 'a URL or a path from "/"') ?? '/shop-api';
  const channelToken = read('channelToken', readToken, 'a token in ASCII');
  const headers = read(
    'headers',
    (value) => (isData(value) ? (value as Storefront['headers']) : undefined),
    'an object',
  );
  const parameters = withoutBlanks({
    languageCode: read('languageCode', readLanguage, 'a code such as "de" or "zh_Hans"'),
    currencyCode: read('currencyCode', readCurrency, 'an ISO 4217 code'),
  });
  const query = new URLSearchParams(parameters as Record<string, string>).toString();
  return {
    url: query ? `${endpoint}${endpoint.includes('?') ? '&' : '?'}${query}` : endpoint,
    headers: channelToken ? { ...headers, 'vendure-token': channelToken } : headers,
    credentials: read('credentials', matching(/^(include|same-origin|omit)$/), '"include"') as RequestCredentials,
    tax: read('tax', readTax, '"included" or "excluded"') ?? 'included',
    moneyPrecision: read('moneyPrecision', readPrecision, 'a number of digits from 0 to 9') ?? 2,
    productUrl: read('productUrl', readProductUrl, 'a URL or a path from "/", with {slug} in it'),
  };
}
