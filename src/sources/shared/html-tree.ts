// The `browser` field of package.json keeps this library out of bundles for browsers, which have their own parser.
import * as htmlparser from 'htmlparser2';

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

export const attributeOf = (node: HtmlNode, name: string): string | undefined =>
  node.attribs?.[name] ?? node.getAttribute?.(name) ?? undefined;

/** A node's children, without those that a page does not show. */
export const childrenOf = (node: HtmlNode): HtmlNode[] =>
  [...(node.childNodes ?? [])].filter((child) => !/^(script|style|template)$/.test(tagOf(child)));

/** The text in a node, without what is struck out. The digits of `29<sup>99</sup>` stay apart. */
export function textOf(node: HtmlNode, depth = 0): string {
  if (node.nodeType === TEXT_NODE) return node.nodeValue!;
  if (depth > MAX_NESTING || /^(del|s|strike)$/.test(tagOf(node))) return '';
  if (tagOf(node) === 'br') return ' ';
  return childrenOf(node)
    .map((child) => textOf(child, depth + 1))
    .filter(Boolean)
    .map((text, index, all) => (/^\d\d$/.test(`${all[index - 1]?.at(-1)}${text[0]}`) ? ` ${text}` : text))
    .join('');
}
