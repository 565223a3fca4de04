import { isBlank, quote } from '../../../core/data.js';
import { MAX_VALUE_CHARS } from '../../../core/limits.js';
import { refuse } from '../../../core/query/input.js';
import { DEFAULT_LIST, LIST, PRODUCT } from './names.js';

/** The parameters by which common shops and frameworks find a page or its language. Any other may be private. */
const FINDS_PAGE =
  /^(p|page|page_id|pagename|post_type|product|product_(cat|id|tag)|id_(category|cms|lang|product)|main_page|route|_route_|path|controller|fc|module|dispatch|option|Itemid|view|lang|language|locale|___store)$/;

/** Of the address that a visitor is at, only what finds the page: no token, session or search of theirs. */
export function publicAddress(address: string): string {
  const url = new URL(address);
  url.username = url.password = '';
  url.pathname = url.pathname.replace(/;[^/]*=[^/]*/g, '');
  url.search = `${new URLSearchParams([...url.searchParams].filter(([name]) => FINDS_PAGE.test(name)))}`;
  // A router may keep its path there.
  url.hash = /^#!?\/[^?&;=]*(?=$|[?&;])/.exec(url.hash)?.[0] ?? '';
  return url.href;
}

/** The address that shows these products on that page. With none, it is the page's own. */
export function writeLink(page: string, list: string, products: readonly { id: string }[]): string {
  const url = new URL(page);
  for (const name of [PRODUCT, LIST]) if (url.searchParams.has(name)) url.searchParams.delete(name);
  for (const { id } of products) url.searchParams.append(PRODUCT, id);
  if (products.length && list !== DEFAULT_LIST) url.searchParams.set(LIST, list);
  return url.href;
}

/** Whether a source could take this id for the address of a page, and fetch it. */
function couldNamePage(id: string): boolean {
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
