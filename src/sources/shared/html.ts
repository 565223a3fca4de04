import { readText } from '../../core/adapting.js';
import { parseHtml, textOf } from './html-tree.js';

const BREAKS = /<\/?(br|hr|p|div|ul|ol|li|h[1-6]|table|tr|td|th)(\s[^<>]*)?\/?>/gi;
/** Only tags that shops put in a line of text: the brackets in `Cable <USB-C>` are part of the name. */
const TAGS = /<\/?(a|abbr|b|bdi|big|code|del|em|font|i|img|ins|mark|small|span|strong|su[bp]|u|wbr)(\s[^<>]*)?\/?>/gi;

/** These and plain code points need no parser, so they are read under any Content Security Policy. */
const BASIC: Partial<Record<string, string>> = {
  '&lt;': '<',
  '&gt;': '>',
  '&quot;': '"',
  '&apos;': "'",
  '&nbsp;': ' ',
};

function decodeReference(reference: string): string {
  const code = Number(reference.replace(/^&#(\w+);$/, '0$1'));
  if ((code > 31 && code < 127) || (code > 159 && code < 0xd800)) return String.fromCharCode(code);
  try {
    return BASIC[reference] ?? textOf(parseHtml(`<p>${reference}`));
  } catch {
    return reference; // The page demands Trusted Types, and this browser has no parser that does without.
  }
}

/** Decodes character references. Templates often escape what was escaped already, as in `&amp;amp;`. */
export function decodeEntities(text: string): string {
  const decoded: Record<string, string> = {};
  return text
    .replace(/&(amp;|#0*38;)+/g, '&')
    .replace(/&#?\w{1,32};/g, (reference) => (decoded[reference] ??= decodeReference(reference)));
}

/** A line of a shop's HTML as plain text. */
export function plainText(html: unknown): string | undefined {
  const text = readText(html)?.replace(BREAKS, ' ').replace(TAGS, '');
  return text && decodeEntities(text).replace(/\s+/g, ' ').trim();
}
