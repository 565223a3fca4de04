import { parseIfJson } from '../../core/adapting.js';

/** The JSON-LD blocks of a page. Most pages say all in these, and are then never parsed as HTML. */
export const blocksIn = (html: string): string[] =>
  [...html.matchAll(/<!--.*?(?:-->|$)|<script\b([^>]*)>?(.*?)(?:<\/script|$)/gis)].flatMap(([, attributes, text]) =>
    /application(\/|&#\w+;)ld(\+|&#\w+;)json/i.test(attributes ?? '') ? text! : [],
  );

/** Matches a string, which is kept, or else what JSON does not allow between values. */
const outsideStrings = (litter: RegExp): RegExp =>
  new RegExp(String.raw`("[^"\\]*(?:\\.[^"\\]*)*"?)|${litter.source}`, 'gs');

const WRAPPING = outsideStrings(/\/\/[^\n{]*|\/\*.*?(?:\*\/|$)|<!\[CDATA\[|\]\]>|<!--|-->|;/);
const SPARE_COMMAS = outsideStrings(/,(?=\s*(?:[,}\]]|$))/);
const EMPTY_VALUES = outsideStrings(/:(?=\s*[,}])/);
const PROSE = /("(?:name|description|reviewBody)"\s*:\s*)"(.{0,20000}?)"(?=\s*(?:,\s*"@?\w+"\s*:|\}))/gs;

/** Mends the slips of templates. None of this can change a figure, or finish a block that was cut off. */
function mend(block: string): string {
  const text = (block.includes('"') ? block : block.replace(/&quot;|&#0*34;/g, '"'))
    .replace(WRAPPING, '$1')
    .replace(EMPTY_VALUES, (_, string?: string) => string ?? ':null')
    .replace(SPARE_COMMAS, '$1')
    // A comma that is missing at the end of a line.
    .replace(/(["}\]\d])(?=[ \t\r]*\n\s{0,200}"@?\w+"\s*:)/g, '$1,')
    // Escapes that only JavaScript has, such as \'.
    .replace(/(\\["\\/bfnrt]|\\u[\da-fA-F]{4})|\\/g, '$1');
  // There may be several objects, one after another.
  return `[${text.replace(/\}\s*\{/g, '},{')}]`;
}

/** Templates leave raw line breaks and tabs in strings, which JSON forbids and which change nothing. */
function parse(text: string): object | undefined {
  const data = parseIfJson(text.replace(/[\s\p{Cc}]/gu, ' '));
  return (typeof data === 'object' && data) || undefined;
}

/** Escapes the bare quotation marks in names and prose, as in `12" pan`. */
const escapeProse = (block: string): string =>
  block.replace(
    PROSE,
    (_, key: string, text: string) => `${key}"${text.replace(/(\\.)|"/gs, (_, escape?: string) => escape ?? '\\"')}"`,
  );

/** Parses a block that is still text. What cannot be read stays text. */
export function parseBlock(block: unknown): unknown {
  if (typeof block !== 'string') return block;
  const data = parse(block);
  if (data || !block.includes('{')) return data ?? block;
  return parse(mend(block)) ?? parse(mend(escapeProse(block))) ?? block;
}
