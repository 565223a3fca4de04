import { joinFigures } from './figures.js';
import type { Lexicon, Meaning } from './lexicon.js';
import { type Quantity, quantityOf } from './numbers.js';
import { cut, type Piece } from './pieces.js';
import { is, isChinese, type Word } from './word.js';

function meaningOf({ kind, key }: Piece, quantity?: Quantity): Meaning {
  if (quantity) return { role: 'figure', cues: [] };
  if (kind === 'reference') return { role: 'reference', cues: [] };
  if (kind === 'address' || (kind === 'sign' && !/[\p{L}\p{Sc}]/u.test(key))) return { role: 'filler', cues: [] };
  return { role: /\d/.test(key) ? 'code' : 'word', cues: [key] };
}

/** An identifier that would be cut into several pieces: R-1042, bag-03, ord_8f3k, or a UUID. */
const IDENTIFIER =
  /(?:[A-Z]+(?:[-_][A-Z]+){0,3}[-_][A-Z]*\d|[a-z]+(?:_[a-zA-Z]*\d|-0\d|-\d{3})|[\da-f]{8}-[\da-f]{4}-[\da-f])\w*(?:-(?:[A-Z]+\b|[a-zA-Z]*\d\w*|[a-f]{4}\b))*(?![.,]?\d)/y;

export function identifierAt(text: string, start: number): string | undefined {
  IDENTIFIER.lastIndex = start;
  return IDENTIFIER.exec(text)?.[0];
}

interface Match {
  readonly meaning: Meaning;
  readonly length: number;
}

/** The known phrases that start at a piece, the longest first. */
function matchesAt(pieces: readonly Piece[], start: number, lexicon: Lexicon): Match[] {
  const matches: Match[] = [];
  let phrase = pieces[start]?.key ?? '';
  for (let length = 1; lexicon.has(phrase); phrase += ` ${pieces[start + length++]?.key}`) {
    const meaning = lexicon.get(phrase);
    if (meaning) matches.unshift({ meaning, length });
  }
  return matches;
}

/** "Commuter" names the City Commuter, and so does "the commuter is". "For a commuter" does not. */
function readsAsName(raw: string, before: Word | undefined, after: Meaning | undefined): boolean {
  if (/\p{sc=Han}/u.test(raw)) return raw.length > 2 || !isChinese(before) || is('than', 'join', 'verb:is')(before);
  return /[\p{Lu}\d]/u.test(raw) || (is('filler:the')(before) && is('verb', 'filler:owner', 'filler:at')(after));
}

/** The words and figures of a sentence, a label or a value. */
export function scan(text: string, lexicon: Lexicon, locale?: string): Word[] {
  const pieces = cut(text);
  const words: Word[] = [];
  for (let index = 0; index < pieces.length;) {
    const piece = pieces[index]!;
    const rawOf = (length: number): string => text.slice(piece.start, pieces[index + length - 1]!.end);
    const following = (length: number): Match | undefined => matchesAt(pieces, index + length, lexicon)[0];
    const quantity = quantityOf(piece, locale);
    // "One" and 一个 are mostly no figures, but "one kilo" and 一个月 are.
    const unit = quantity && following(1);
    const shortest = is('unit', 'stock')(unit?.meaning) ? unit!.length + 1 : 1;
    const match = matchesAt(pieces, index, lexicon).find(
      ({ meaning, length }) =>
        length >= shortest &&
        (!meaning.isPartial || readsAsName(rawOf(length), words.at(-1), following(length)?.meaning)),
    );
    const raw = rawOf(match?.length ?? 1);
    const id = identifierAt(text, piece.start);
    if (id && id.length > raw.length) {
      const [first, end] = [index, piece.start + id.length];
      while (index < pieces.length && pieces[index]!.start < end) index++;
      const cue = pieces
        .slice(first, index)
        .map(({ key }) => key)
        .join(' ');
      words.push({ role: 'code', sense: 'id', cues: [cue], raw: id, start: piece.start, end: pieces[index - 1]!.end });
      continue;
    }
    // A capital A is the article where it opens a sentence, and a name anywhere else.
    const article = !index && raw === 'A' && pieces.length > 1 ? lexicon.get('a') : undefined;
    const meaning = match?.meaning ?? article ?? { ...meaningOf(piece, quantity), quantity };
    words.push({ ...meaning, raw, start: piece.start, end: piece.start + raw.length });
    index += match?.length ?? 1;
  }
  return joinFigures(words, text, locale);
}
