// The `browser` field of package.json keeps this library out of bundles for browsers, which have their own parser.
import * as htmlparser from 'htmlparser2';
import { readText } from '../../core/adapting.js';

/** What a browser's nodes and htmlparser2's have in common. */
export interface HtmlNode {
  readonly nodeType: number;
  readonly nodeValue?: string | null;
  readonly tagName?: string;
  readonly childNodes?: Iterable<HtmlNode>;
  readonly attribs?: Record<string, string>;
  getAttribute?(name: string): string | null;
}

const TEXT_NODE = 3;
/** Browsers nest elements no deeper than this. */
export const MAX_NESTING = 512;

/** Parses HTML into a tree that runs and loads nothing. Of a browser's two ways, only the older needs Trusted Types. */
export function parseHtml(html: string): HtmlNode {
  // Taken apart here, as esbuild warns of `htmlparser.parseDocument` in a bundle for browsers.
  const { parseDocument } = htmlparser;
  if (!globalThis.DOMParser) return parseDocument(html);
  const { parseHTML } = Document as { parseHTML?: (html: string, options: object) => Document };
  return parseHTML?.(html, { sanitizer: {} }) ?? new DOMParser().parseFromString(html, 'text/html');
}

export const tagOf = (node: HtmlNode): string => `${node.tagName}`.toLowerCase();

export const isStruck = (node: HtmlNode): boolean => /^(del|s|strike)$/.test(tagOf(node));

/** A node's children, without those that a page does not show. */
export const childrenOf = (node: HtmlNode): HtmlNode[] =>
  [...(node.childNodes ?? [])].filter((child) => !/^(script|style|template)$/.test(tagOf(child)));

/** The text in a node, without what is struck out. The digits of `29<sup>99</sup>` stay apart. */
export function textOf(node: HtmlNode, depth = 0): string {
  if (node.nodeType === TEXT_NODE) return node.nodeValue!;
  if (depth > MAX_NESTING || isStruck(node)) return '';
  if (tagOf(node) === 'br') return ' ';
  return childrenOf(node)
    .map((child) => textOf(child, depth + 1))
    .filter(Boolean)
    .map((text, index, all) => (/^\d\d$/.test(`${all[index - 1]?.at(-1)}${text[0]}`) ? ` ${text}` : text))
    .join('');
}

const BREAKS = /<\/?(br|hr|p|div|ul|ol|li|h[1-6]|table|tr|td|th)(\s[^<>]*)?\/?>/gi;
/** Only tags that shops put in a line of text: the brackets in `Cable <USB-C>` are part of the name. */
const TAGS = /<\/?(a|abbr|b|bdi|big|code|del|em|font|i|img|ins|mark|small|span|strong|su[bp]|u|wbr)(\s[^<>]*)?\/?>/gi;

/** These and plain code points need no parser, so they are read under any Content Security Policy. */
const BASIC: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&apos;': "'", '&nbsp;': ' ' };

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
