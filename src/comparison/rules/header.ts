import type { Data } from '../../core/data.js';
import { readName } from '../../core/values/extras.js';
import { safeUrl } from '../../core/values/url.js';
import type { ProductHeader } from './types.js';

/** Reads a product's name, picture and link, from the host or from a tool. What is unreadable or unsafe is left out. */
export const readIdentity = ({ name, image, href }: Data): ProductHeader => ({
  name: readName(name),
  image: safeUrl(image, 'image', globalThis.location?.protocol),
  href: safeUrl(href, 'href', globalThis.location?.protocol),
});
