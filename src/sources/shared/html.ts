import { decodeHTMLStrict } from 'entities/decode';
import { readText } from '../../core/values/scalars.js';

const BREAKS = /<\/?(br|hr|p|div|ul|ol|li|h[1-6]|table|tr|td|th)(\s[^<>]*)?\/?>/gi;
/** Only tags that shops put in a line of text: the brackets in `Cable <USB-C>` are part of the name. */
const TAGS = /<\/?(a|abbr|b|bdi|big|code|del|em|font|i|img|ins|mark|small|span|strong|su[bp]|u|wbr)(\s[^<>]*)?\/?>/gi;

/** Decodes character references. Templates often escape what was escaped already, as in `&amp;amp;`. */
export const decodeEntities = (text: string): string => decodeHTMLStrict(text.replace(/&(amp;|#0*38;)+/g, '&'));

/** A line of a shop's HTML as plain text. `DOMParser` would need a Trusted Types policy, and servers have none. */
export function plainText(html: unknown): string | undefined {
  const text = readText(html)?.replace(BREAKS, ' ').replace(TAGS, '');
  return text && decodeEntities(text).replace(/\s+/g, ' ').trim();
}
