/** What is said in place of refused words, and of the results behind supported ones. A page and a server say the same. */
import { fieldMessages } from '../../base/texts/fields.js';
import { type Phrases, spellOut, wordsForCode } from '../../base/wording/phrases.js';
import { isolate } from '../../core/bidi.js';
import { onUse } from '../../core/on-use.js';
import { formatter } from '../../core/values/intl.js';
import type { Backing, Mark, Span } from '../rules/types.js';
import type { SpanKey } from '../texts/checked-text.js';
import type { FactWords } from './cells.js';

/** The words for the kit's own types of value, which only its own tools and subjects have. */
export const cellsCode = onUse(() => import('./cells.js'));

export interface Words extends Phrases<SpanKey> {
  readonly now?: number;
  /** The host's own texts. */
  readonly strings?: unknown;
  /** The page's own delivery checks, which word their verdicts themselves. */
  readonly sources?: { verdictWords(backing: Backing, locale: string, strings: unknown): string | undefined };
}

const CURRENCY = /^ (usd|eur|gbp|cny|jpy|cad|aud|inr)$/;

/** An address, a code or a phone number, which nobody would call a figure. */
const IDENTIFIER = /[@#]|[A-Za-z][-_]?\d|^[A-Z]{5}|\d{5}|\d[-*) ]+\d/;
/** How far before a mark an open bracket is looked for. */
const MAX_ASIDE_CHARS = 200;

const listOf = (items: readonly string[], { locale }: Words): string =>
  formatter(Intl.ListFormat, locale).format(items.map(isolate));

/** Several statements as one, each said once. */
const inARow = (statements: readonly string[], { t }: Words): string =>
  [...new Set(statements)].reduce((first, second) => t('span.both', { first, second }));

function factWords(backing: Backing, words: Words): FactWords {
  const { cell, delivery } = backing;
  const { t, locale, strings, sources } = words;
  if (delivery && cellsCode.module) {
    const own = cellsCode.module.wordsOfDelivery(backing, words);
    return { ...own, line: sources?.verdictWords(backing, locale, strings) ?? own.line };
  }
  if (cell?.value !== undefined && cellsCode.module) return cellsCode.module.wordsOfCell(backing, locale, strings);
  // A tool's key shows without its unit or currency, and in the page's language where the kit has the word.
  const { value } = backing;
  const isInValue = (unit: string): boolean =>
    value.toLowerCase().endsWith(unit) || (CURRENCY.test(unit) && /\p{Sc}/u.test(value));
  const label = backing.label.replace(/ \S+$/, (unit) => (isInValue(unit) ? '' : unit));
  const common = label
    .toLowerCase()
    .replace(/^(order|grand) /, '')
    .replace(/^state$/, 'status');
  const known = Object.entries({ ...fieldMessages.en, 'span.status-field': 'Status', 'span.total-field': 'Total' });
  // A host names the keys and values of its results in `strings`.
  const keys = [`field.${backing.key}`, known.find(([, text]) => text.toLowerCase() === common)?.[0]] as SpanKey[];
  const key = keys.find((one) => one && t(one) !== one);
  return { label: key ? t(key) : label, value: wordsForCode(value, words) ?? value };
}

function truthWords({ kind, backing }: Span, isValueEnough: boolean, words: Words): string {
  const { t, locale } = words;
  const { subject: name = '', ranking } = backing!;
  const { label, value, line } = factWords(backing!, words);
  // Inside a sentence a label has no capital, unless it is an abbreviation or a German noun.
  const field = locale.startsWith('de') ? label : label.replace(/^\p{Lu}(?=\p{Ll})/u, (it) => it.toLowerCase());
  if (line) return line;
  if (ranking) return t(`span.${ranking.end}`, { names: listOf(ranking.names, words), field, value });
  if (isValueEnough) return value;
  if (!field || kind === 'stock') return name ? t('span.state', { name, value }) : value;
  return t(name ? 'span.truth' : 'span.truth-alone', { name, field, value });
}

/** The checked text that a mark is in. */
export interface Passage {
  readonly spans: readonly Span[];
  textBetween(start: number, end: number): string;
  /** What a page says of a refusal that time may undo or has caused. */
  reasonFor?(refused: Mark | Span): SpanKey | undefined;
}

export const overlapping = <One extends Mark | Span>(pieces: readonly One[], start: number, end: number): One[] =>
  pieces.filter((piece) => piece.start < end && piece.end > start);

export const isCorrected = ({ verdict, backing }: Span): boolean => verdict === 'contradicted' && !!backing;

/** What is true in place of a mark's words, and what could not be confirmed. */
export function markWords(mark: Mark, passage: Passage, words: Words): string {
  const { start, end, place } = mark;
  const spans = overlapping(passage.spans, start, end);
  const [wrong, unsupported] = [spans.filter(isCorrected), spans.filter(({ verdict }) => verdict === 'unsupported')];

  function doubtOf(refused: Mark | Span): string {
    const reason = passage.reasonFor?.(refused);
    if (reason || refused.kind !== 'figure') return words.t(reason ?? `span.${refused.kind}`);
    if (place === 'value' && !wrong[0]) return words.t('span.value');
    return words.t(IDENTIFIER.test(passage.textBetween(refused.start, refused.end)) ? 'span.detail' : 'span.figure');
  }

  if (!wrong[0]) return doubtOf((mark.kind === 'figure' && unsupported[0]) || mark);
  const truths = wrong.map((span) => truthWords(span, place === 'value' && wrong.length === 1, words));
  // Inside brackets, a correction has none of its own.
  const isAside = /[(（][^)）]*$/.test(passage.textBetween(start - MAX_ASIDE_CHARS, start));
  const correction = words.t(isAside ? 'span.corrected-aside' : 'span.corrected', { fact: inARow(truths, words) });
  return inARow([correction, ...unsupported.map(doubtOf)], words);
}

/** The letter of a mark's words that takes a capital at the start of a sentence, if there is one. */
export const initialOf = ({ place, kind }: Mark, said: string): string =>
  (place !== 'value' && kind !== 'reference' && /^\p{Ll}(?!\p{Lu})/u.exec(said)?.[0]) || '';

export function referenceWords(backing: Backing, words: Words): string {
  const { value, line } = factWords(backing, words);
  if (backing.ranking) return words.t('span.winner', { names: listOf(backing.ranking.names, words), value });
  return line ?? isolate(value);
}

/** When something was checked, with the day unless that is today. Undated history has the time 0. */
export function checkedWords(at: number, { t, locale, now = Date.now() }: Words): string {
  if (at <= 0) return t('span.earlier');
  const dateStyle = new Date(at).toDateString() === new Date(now).toDateString() ? undefined : 'medium';
  const options: Intl.DateTimeFormatOptions = { dateStyle, timeStyle: 'short' };
  return t('span.checked', { time: formatter(Intl.DateTimeFormat, locale, options).format(at) });
}

function originWords({ entry }: Backing, { t, locale }: Words): string | undefined {
  if ('role' in entry) return t(entry.role === 'system' ? 'span.standing' : 'span.said');
  if ('facts' in entry) return;
  // A host names its tools in `strings`, as for their cards. A name from code reads only as English.
  const key = `tool.${entry.name}` as SpanKey;
  if (t(key) !== key) return t('span.tool', { tool: t(key) });
  return locale.startsWith('en') ? t('span.tool', { tool: spellOut(`${entry.name}`) }) : t('span.standing');
}

function foundWords({ backing, terms = [] }: Span, words: Words): string {
  const values = terms.map((term) => factWords(term, words).value);
  if (!backing) return words.t('span.worked', { values: listOf(values, words) });
  const { subject: name = '' } = backing;
  const { label: field, value, line } = factWords(backing, words);
  if (line || !field || value === name) return line ?? value;
  return words.t(name ? 'span.fact' : 'span.fact-alone', { name, field, value });
}

/** Which results back some spans: "Metro, Price: $59.00", and on a second line where and when that was found. */
export function sourceWords(spans: readonly Span[], words: Words): string {
  const backings = spans.flatMap(({ backing, terms }) => backing ?? terms?.[0] ?? []);
  if (!backings.length) return '';
  const facts = spans.map((span) => foundWords(span, words).replace(/\s+/g, ' '));
  const origins = backings.flatMap((it) => [originWords(it, words), it.checkedAt && checkedWords(it.checkedAt, words)]);
  return `${inARow(facts, words)}\n${[...new Set(origins)].filter(Boolean).join(' · ')}`.trim();
}
