import { type Data, identity, isBlank, quote, toId } from '../../core/data.js';
import { refuse } from '../../core/query/input.js';
import { createToolClient, type ToolHandler } from '../../core/tools/client.js';
import type { ClientSettings, ToolClient } from '../../core/tools/types.js';
import { SPECS_TOOL, STOCK_TOOL } from '../../core/values/fields.js';
import { readText } from '../../core/values/scalars.js';
import { need, optional } from './options.js';
import type { Caller } from './requests.js';

/** What a shop says about a product. A value that cannot be read is passed on as it is, for the core to name. */
export interface Product {
  readonly specs: { name: unknown; image: unknown; href: unknown; price: unknown; weightGrams?: unknown };
  /** The shop's own names and values. A later entry replaces an earlier one. */
  readonly attributes: readonly (readonly [name: unknown, value: unknown])[];
  readonly stock: ShopStock;
  readonly checkedAt?: string;
}

export interface ShopStock {
  readonly quantity?: unknown;
  readonly availability?: unknown;
}

/** The core reads these keys as news about the call, so no attribute of a product may take one. */
const RESERVED = /^(ok|error|status|productId|sourceId|checkedAt|notApplicable)$/;

const withoutBlanks = (data: object): Data =>
  Object.fromEntries(Object.entries(data).filter(([, value]) => !isBlank(value)));

/** Makes the two tools of a shop from one function that reads a product. */
export function createShopClient(
  settings: ClientSettings,
  read: (id: string, caller: Caller, wantsSpecs: boolean) => Promise<Product>,
): ToolClient {
  const tool =
    (wantsSpecs: boolean): ToolHandler =>
    async ({ productId }, context) => {
      const id = need('productId', productId, toId, 'an id');
      const caller = { ...context, call: identity([wantsSpecs, id]) };
      const { specs, attributes, stock, checkedAt } = await read(id, caller, wantsSpecs);
      const own = attributes.filter(([name, value]) => readText(name) && !RESERVED.test(`${name}`) && !isBlank(value));
      return withoutBlanks({ ...(wantsSpecs ? { ...Object.fromEntries(own), ...specs } : stock), checkedAt });
    };
  return createToolClient({ [SPECS_TOOL]: tool(true), [STOCK_TOOL]: tool(false) }, settings);
}

export const notFound = (id: string): never => refuse(`There is no product ${quote(id)}`, 'not-found');

export const notAProduct = (reply: unknown): never =>
  refuse(`Expected a product, got ${quote(reply)}`, 'invalid-result');

/** A shop's address or path, with no slash at the end. */
export const readBaseUrl = (value: unknown): string | undefined =>
  optional(
    'baseUrl',
    value,
    (url) => /^(https?:\/\/[^\s?#]+|\/[^\s?#]*)$/i.exec(readText(url) ?? '')?.[0].replace(/\/+$/, ''),
    'a URL or a path from "/"',
  );
