import type { Data } from '../../core/data.js';
import { MAX_VALUE_CHARS } from '../../core/limits.js';
import { readText } from '../../core/values/scalars.js';
import { safeUrl } from '../../core/values/url.js';
import type { ProductHeader } from './types.js';

/** A name or label that is neither blank nor too long to show. */
export function readName(value: unknown): string | undefined {
  const text = readText(value);
  return text && text.length <= MAX_VALUE_CHARS ? text : undefined;
}

/** Reads a product's name, picture and link, from the host or from a tool. What is unreadable or unsafe is left out. */
export function readIdentity({ name, image, href }: Data, pageProtocol?: string): ProductHeader {
  return {
    name: readName(name),
    image: safeUrl(image, 'image', pageProtocol),
    href: safeUrl(href, 'href', pageProtocol),
  };
}
