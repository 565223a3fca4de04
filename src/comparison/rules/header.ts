import { type Data, isBlank } from '../../core/data.js';
import { readName } from '../../core/values/extras.js';
import type { ProductHeader } from './types.js';

const SCHEME = /^([a-z][a-z\d+.-]*):/i;

/**
 * A link or image address that is safe to put in a page: relative, http(s), of the page's own scheme (such as
 * `file:`), or for images `data:image/`. Anything else is `undefined`.
 */
export function safeUrl(value: unknown, kind: 'href' | 'image'): string | undefined {
  if (typeof value !== 'string' || isBlank(value)) return;
  // Browsers skip control characters here, so "java\nscript:" would run.
  const url = value.replace(/\p{Cc}/gu, '').trim();
  const protocol = SCHEME.exec(url)?.[0].toLowerCase();
  const allowed =
    !protocol ||
    /^https?:$/.test(protocol) ||
    (protocol === 'data:'
      ? kind === 'image' && /^data:image\//i.test(url)
      : protocol === globalThis.location?.protocol);
  return allowed ? url : undefined;
}

/** Reads a product's name, picture and link, from the host or from a tool. What is unreadable or unsafe is left out. */
export const readIdentity = ({ name, image, href }: Data): ProductHeader => ({
  name: readName(name),
  image: safeUrl(image, 'image'),
  href: safeUrl(href, 'href'),
});
