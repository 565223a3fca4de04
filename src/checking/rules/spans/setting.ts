import type { Evidence } from './evidence.js';
import { isFigure, isPlain, unitOf } from './figures.js';
import type { Entry } from './outline.js';
import { scan } from './scan.js';
import { isName, isSlight } from './sentence.js';
import { isUnknown, markStrangers } from './strangers.js';
import { is, isContent, type Word } from './word.js';

/** Words that the Markdown puts before a sentence have no place in its text. */
export const isImplied = ({ start }: Word): boolean => start < 0;

const implied = (word: Omit<Word, 'start' | 'end' | 'raw' | 'cues'> & Partial<Word>): Word => ({
  raw: '',
  cues: [],
  ...word,
  start: -1,
  end: -2,
});

/** A header's words, as one phrase that names a fact. A ranking or figure in it is checked where it stands. */
const asLabel = (words: readonly Word[]): Word[] =>
  words
    .filter(
      (word) => !isName(word) && !is('join', 'figure', 'pronoun', 'filler:colon', 'mood:ask')(word) && !unitOf(word),
    )
    .map(implied);

const read = (text: string, evidence: Evidence): Word[] =>
  markStrangers(scan(text.slice(0, 300), evidence.lexicon), evidence, true);

const listed = new WeakMap<readonly string[], (readonly number[])[]>();

/** Whom each item under a passage is about: the first name in it. */
export function listedUnder({ items }: Entry, evidence: Evidence): (readonly number[])[] | undefined {
  if (items && !listed.has(items))
    listed.set(
      items,
      items.map((text) => read(text, evidence).find(isName)?.subjects ?? []),
    );
  return items && listed.get(items);
}

/** Whom a cell is about: the name over its column, or else in its row. A header that means nothing may be a name too. */
function cellSubject({ column, first, row }: NonNullable<Entry['cell']>, evidence: Evidence): Word | undefined {
  const heads = [column, first].map((text) =>
    markStrangers(scan(text.slice(0, 300), evidence.lexicon), evidence, false),
  );
  const name =
    heads.flat().find(is('name')) ??
    heads.flat().find(isName) ??
    row.flatMap((text) => read(text, evidence)).find(isName);
  const isForeign = heads.some(
    (words) => words.some(isContent) && words.filter(isContent).every((word) => isUnknown(word, evidence)),
  );
  return name ?? (isForeign ? implied({ role: 'stranger', subjects: [] }) : undefined);
}

/** A cell reads as "Metro weight: 780", and has the unit of a header such as "Weight (g)". */
function inCell(words: readonly Word[], cell: NonNullable<Entry['cell']>, evidence: Evidence): Word[] {
  const heads = [cell.column, cell.first]
    .map((text) => read(text, evidence))
    .filter((head) => !head.some(isName))
    .flat();
  const unit = unitOf(heads.findLast(unitOf));
  const subject = words.some(isName) ? undefined : cellSubject(cell, evidence);
  const own = words.map((word) =>
    unit && isFigure(word) && isPlain(word) ? { ...word, quantity: { ...word.quantity, ...unit } } : word,
  );
  return [
    ...(subject ? [implied(subject)] : []),
    ...asLabel(heads),
    implied({ role: 'filler', sense: 'colon' }),
    ...own,
  ];
}

/** "In stock" at the head of a row or a column asks, and its cells answer. */
export const isLabelCell = (words: readonly Word[], { cell }: Entry): boolean =>
  !!cell && cell.isHead && words.filter((word) => !is('mood:ask')(word)).every(is('stock:in_stock', 'stock:available'));

/** A sentence's words, after those that its table or its list implies. */
export function inSetting(words: readonly Word[], { cell, intro }: Entry, evidence: Evidence): Word[] {
  const own = cell ? inCell(words, cell, evidence) : [...words];
  const lead = intro
    ? asLabel(read(intro, evidence)).filter(
        (word) => !is('comparative', 'superlative', 'sorted', 'not', 'stock', 'filler:you')(word),
      )
    : [];
  return lead.length ? [...lead, implied({ role: 'join', sense: 'comma' }), ...own] : own;
}

/**
 * How a passage opens, if with a title: "Metro:" or "Summit –". Where one title has named a subject, the next of the
 * same form names another product, known or not.
 */
export function titleOf(
  words: readonly Word[],
  { level }: Entry,
  evidence: Evidence,
): { form: string; isName: boolean } | undefined {
  const own = words.slice(words.findIndex((word) => !isSlight(word) && !isFigure(word)) >>> 0);
  const end = own.findIndex(is('filler:colon', 'join:comma', 'join:open'));
  const title = end < 0 ? own : own.slice(0, end);
  const isTitle =
    title.length > 0 &&
    title.length < 8 &&
    title.every((word) => isName(word) || isUnknown(word, evidence) || is('kind', 'figure')(word));
  return isTitle && own[end]?.raw !== ',' && own[end]?.raw !== '，'
    ? { form: `${level} ${own[end]?.raw ?? ''}`, isName: title.some(isName) }
    : undefined;
}
