import { isBlank, quote } from '../../../core/data.js';
import { MAX_VALUE_CHARS } from '../../../core/limits.js';
import { refuse } from '../../../core/query/input.js';
import { DEFAULT_LIST } from './named-list.js';

const PRODUCT = 'compare';
/** Only in the links of a list that is not the default one, for a page that has several. */
const LIST = 'compare-list';

/** A page's address with no shared products in it. */
export function withoutLink(page: string): URL {
  const url = new URL(page);
  for (const name of [PRODUCT, LIST]) if (url.searchParams.has(name)) url.searchParams.delete(name);
  return url;
}

/** The address that shows these products on that page. */
export function writeLink(page: string, list: string, products: readonly { id: string }[]): string {
  const url = withoutLink(page);
  for (const { id } of products) url.searchParams.append(PRODUCT, id);
  if (list !== DEFAULT_LIST) url.searchParams.set(LIST, list);
  return url.href;
}

/** The ids that a query string has for a list, each once. Nothing about them is checked yet. */
export function idsInLink(search: string, list: string): string[] {
  const parameters = new URLSearchParams(search);
  if ((parameters.get(LIST) ?? list) !== list) return [];
  return [...new Set(parameters.getAll(PRODUCT).flatMap((id) => id.trim() || []))];
}

/** Whether a source could take this id for the address of a page, and fetch it. */
export function couldNamePage(id: string): boolean {
  // Browsers skip control characters in an address.
  return /[/\\]|^https?:|\.html$/i.test(id.replace(/\p{Cc}/gu, '').trim());
}

/** A regular expression that must match a whole id, as an input's `pattern` does. It throws for one that is unreadable. */
export function readLinkPattern(pattern: unknown): RegExp | undefined {
  if (isBlank(pattern)) return;
  try {
    // Compiled alone first, so that a stray bracket cannot break out of the anchors.
    const { source, flags } = new RegExp(pattern as string | RegExp);
    return new RegExp(`^(?:${source})$`, flags.replace(/[gmy]/g, ''));
  } catch {
    return refuse(`link-pattern: expected a regular expression, got ${quote(pattern)}`);
  }
}

/** Anyone can write a link, so an id that could name a page needs the host's pattern to allow it. */
export const isAllowedInLink = (id: string, pattern?: RegExp): boolean =>
  id.length <= MAX_VALUE_CHARS && (!couldNamePage(id) || !!pattern?.test(id));
