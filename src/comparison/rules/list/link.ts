import { isBlank, quote, toId } from '../../../core/data.js';
import { MAX_VALUE_CHARS } from '../../../core/limits.js';
import { refuse } from '../../../core/query/input.js';
import type { Entries } from '../types.js';
import { DEFAULT_LIST, DEFAULT_MAX, idsInLink, LIST, PRODUCT } from './names.js';

/** `compare-of-tee:m=tee` says which product a variant was picked from. Only a longer list than usual states its size. */
const [VARIANT_OF, MAX] = ['compare-of-', 'compare-max'];
const OWN_PARAMETER = /^compare(-list|-max|-of-.*)?$/s;

/** The parameters by which common shops and frameworks find a page or its language. Any other may be private. */
const FINDS_PAGE =
  /^(p|(id_)?(paged?|cat|category|cms|lang|products?)_?(id|cat|tag|name)?|post_type|main_page|_?route_?|c?path|controller|fc|module|dispatch|option|itemid|view|language|locale|___store)$/i;

/** Of the address that a visitor is at, only what finds the page: no token, session or search of theirs. */
export function publicAddress(address: string): string {
  const url = new URL(address);
  url.username = url.password = '';
  url.pathname = url.pathname.replace(/;[^/]*=[^/]*/g, '');
  const kept = [...url.searchParams].filter(([name, value]) => FINDS_PAGE.test(name) && !value.includes('@'));
  url.search = `${new URLSearchParams(kept)}`;
  // A router may keep its path there.
  url.hash = /^#!?\/[^?&;=]*(?=$|[?&;])/.exec(url.hash)?.[0] ?? '';
  return url.href;
}

/** The address that shows these products on that page. With none, it is the page's own. */
export function writeLink(page: string, list: string, products: Entries): string {
  const url = new URL(page);
  const parameters = url.searchParams;
  for (const name of [...parameters.keys()]) if (OWN_PARAMETER.test(name)) parameters.delete(name);
  for (const { id } of products) parameters.append(PRODUCT, id);
  for (const { id, variantOf } of products) if (variantOf) parameters.set(VARIANT_OF + id, variantOf);
  if (products.length > DEFAULT_MAX) parameters.set(MAX, `${products.length}`);
  if (products.length && list !== DEFAULT_LIST) parameters.set(LIST, list);
  return url.href;
}

/** Whether a source could take this id for the address of a page, and fetch it. Browsers skip control characters there. */
const couldNamePage = (id: string): boolean => /[/\\]|^https?:|\.html$/i.test(id.replace(/\p{Cc}/gu, '').trim());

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

/** What a link shares. `max` is the size of a list that takes it, on a page that sets none. */
export type Link = { readonly products: Entries; readonly hasRefusals: boolean; readonly max: number };

export function readLink(search: string, list: string, pattern?: RegExp): Link | undefined {
  const parameters = new URLSearchParams(search);
  const ids = idsInLink(search, list);
  const allowed = ids.filter((id) => isAllowedInLink(id, pattern));
  const products = allowed.map((id) => ({ id, variantOf: toId(parameters.get(VARIANT_OF + id)) }));
  const max = Math.max(Number(parameters.get(MAX)) || 0, DEFAULT_MAX);
  if (ids[0]) return { products, hasRefusals: allowed.length < ids.length, max };
}
