/** Finds the records in a result that is text, so that each figure has its owner and its label as it would in JSON. */
import { type Data, parseIfJson } from '../../../core/data.js';

/** Between the cells of Markdown, CSV or columns of plain text. A comma of prose has a space after it. */
const GAPS = [/\s*\|\s*/, /\t/, /,(?! )(?=(?:[^"]*"[^"]*")*[^"]*$)/, / {2,}/];
const HEADING = /^\p{L}(?!.*(\d{3}|[=:：])).{0,30}$/u;
const MAX_ROW_CHARS = 2000;

/** `price=`, `'price':` or `Unit price:`, with the sign before it. Only a line or a sign starts a key of several words. */
const KEY =
  /((?:^|[,;|，；]|(?<!\w)\w{0,40}[({]) ?|\s(?=[^\s=:]{1,40}[=:：]))['"]?(\p{L}[\p{L}_ ]{0,30}|\w{1,40}(?==))['"]?[=:：](?!\/\/) ?/u;

const WORDS = new Map(Object.entries({ true: true, false: false, none: null, null: null }));

/** The strings and words in which Python prints a value unlike JSON. */
const PYTHON = /"(?:[^"\\]|\\.)*"|'((?:[^'\\]|\\.)*)'|\b(True|False|None)\b/g;

const asJson = (all: string, text?: string, word?: string): string =>
  word
    ? `${WORDS.get(word.toLowerCase())}`
    : text === undefined
      ? all
      : `"${text.replace(/\\'|(")/g, (own, quote) => (quote ? '\\"' : "'"))}"`;

function valueOf(text: string): unknown {
  const bare = text.replace(/^[\s'"[]+|(?<![\s'",\]])[\s'",\]]+$/g, '');
  return WORDS.has(bare.toLowerCase()) ? WORDS.get(bare.toLowerCase()) : bare;
}

const cellsOf = (line = '', gap: RegExp): string[] =>
  line.length > MAX_ROW_CHARS ? [] : line.replace(/^\s*\|?\s*|\s*\|?\s*$/g, '').split(gap);

/** The rows of the table that a line heads, with `undefined` for a rule. */
function tableAt(lines: readonly string[], start: number): (Data | undefined)[] {
  const gap = GAPS.find((own) => cellsOf(lines[start], own).length > 1);
  const keys = gap ? cellsOf(lines[start], gap) : [];
  const rows: (Data | undefined)[] = [];
  while (keys[1] && keys.every((key) => HEADING.test(key))) {
    const cells = cellsOf(lines[start + 1 + rows.length], gap!);
    if (cells.length !== keys.length) break;
    const isRule = /^:?-{2}/.test(cells[0]!);
    rows.push(isRule ? undefined : Object.fromEntries(keys.map((key, at) => [key, valueOf(cells[at]!)])));
  }
  return rows;
}

/**
 * A text's records and its other lines. A record is a row of a table, or pairs such as `name=Jug, price=8`. It begins at
 * a bracket, as in `Product(name=…)`, or at a key that the one before already has.
 */
export function recordsIn(text: string): unknown {
  const printed = /^\s*[[{]/.test(text) && parseIfJson(text.replace(PYTHON, asJson));
  if (typeof printed === 'object') return printed;
  const lines = text.split('\n');
  const all: unknown[] = [];
  /** The records that have begun and not ended, each inside the one before. */
  let open: Data[] = [];
  const begin = (): void => {
    const outer = open.at(-1);
    open.push({});
    (outer ? ((outer[''] ??= []) as unknown[]) : all).push(open.at(-1));
  };

  for (let at = 0; at < lines.length; at++) {
    const rows = tableAt(lines, at);
    const [lead, ...pairs] = rows.length ? [''] : lines[at]!.split(KEY);
    at += rows.length;
    // As in YAML, an indented line goes on with the value above it, and a dash at the margin begins a record.
    const [record, isFolded] = [
      open.at(-1),
      !pairs.length && /^\s|^- \S+$/.test(lines[at] || (lines[at + 1] ?? '') + (lines[at + 2] ?? '')),
    ];
    const key = Object.keys(record ?? {}).at(-1);
    if (isFolded && key) record![key] = `${record![key]} ${lead!.trim()}`;
    else for (const item of [...rows, lead!.trim()]) if (item && item !== '-') all.push(item);
    if (pairs.length ? lines[at]!.startsWith('- ') && lines[at + 1]?.startsWith('  ') : !isFolded) open = [];
    for (let place = 0; place < pairs.length; place += 3) {
      const [sign, key, given] = pairs.slice(place, place + 3) as [string, string, string];
      const isOpened = /[({]/.test(sign);
      if (!isOpened && Object.hasOwn(open.at(-1) ?? {}, key)) open.pop();
      if (isOpened || !open.length) begin();
      const [body, ...ends] = given.replace(/\([^()]*\)/g, (note) => `（${note.slice(1, -1)}）`).split(/[)}]/);
      open.at(-1)![key] = valueOf(body!);
      if (ends.length) open = open.slice(0, -ends.length);
    }
  }
  return all.every((item) => typeof item === 'string') ? undefined : all.length > 1 ? all : all[0];
}
