import type { Token } from '../shapes.js';
import { is, isUnspaced, leadOf, restOf } from './words.js';

/** How much each cue of the words around a token says of it. From `CLOSE` on, the word is surely about it. */
export type Company = Map<string, number>;

export const CLOSE = 2;
export const FAR = 0.25;

export function addCues(company: Company, tokens: readonly Token[], weight: number): void {
  for (const { cues } of tokens) for (const cue of cues) company.set(cue, Math.max(company.get(cue) ?? 0, weight));
}

/** The first figure of "780 g vs. 1110 g", where a token is the second. */
export function pairedWith({ prev }: Token): Token | undefined {
  const link = prev?.text === '.' ? prev.prev : prev;
  const first = /^(vs|versus)$/.test(`${link?.word}`) ? leadOf(link!, 3).findLast(({ figure }) => figure) : undefined;
  return first?.next === link || is(first?.next, 'per') ? first : undefined;
}

/** One end of a row of figures that share their words, as in "8 GB or 12 GB of RAM". */
function endOfRow(token: Token, side: 'prev' | 'next'): Token {
  const isLink = (link?: Token): boolean =>
    is(link, 'or', 'to', 'and', 'times', 'comma') || (link?.text === '/' && link.end === link.next?.start);
  const link = token[side];
  const other = isLink(link?.[side]) ? link![side]![side] : link?.[side];
  return token.figure && isLink(link) && other?.figure?.dimension === token.figure.dimension
    ? endOfRow(other, side)
    : token;
}

/** The words that go with a token: the noun after it, then those before it in its clause, then all the others. */
export function companyOf(token: Token): Company {
  const company: Company = new Map();
  const { dimension, suffix } = token.figure ?? {};
  const isRival = ({ figure }: Token): boolean =>
    !!figure && figure.dimension === dimension && (!figure.suffix || !suffix || figure.suffix === suffix);
  const [first, end] = [endOfRow(pairedWith(token) ?? token, 'prev'), endOfRow(token, 'next')];
  // In "16 GB, 512 GB SSD", commas alone make no row.
  const last = is(end.prev, 'comma') ? token : end;
  // "60fps" is a label for other figures, and tells nothing of itself.
  if (!suffix) addCues(company, [token], 4);
  if (token.figure?.edge && /date|clock/.test(dimension!))
    company.set(token.figure.edge === 'low' ? '#start' : '#end', 4);

  let weight = 4;
  for (const other of restOf(last).slice(0, 24)) {
    const hasRival = other.clause.some(isRival);
    // A short note in brackets, as in "50 MP (wide)", is about the figure.
    const isNote = other === last.next && is(other, 'open') && !hasRival;
    if (other === other.clause[0] && !isNote) weight = FAR;
    else if (is(other, 'with', 'in', 'versus')) weight = Math.min(weight, 1);
    else if (is(other, 'for') && !is(other, 'of')) weight = Math.min(weight, 1.9);
    // What will happen to an amount does not say what it is, and what leads up to the next figure is that figure's.
    const isFate =
      (dimension === 'money' || token.figure?.step === 0.1 || token.figure?.step === 0.01) &&
      (is(other, 'will', 'may') || other.word === 'been') &&
      !isUnspaced(other);
    if (isRival(other) || is(other, 'but') || isFate || (weight === FAR && hasRival)) break;
    addCues(company, [other], weight);
    if (other.cues.length && weight > CLOSE) weight -= isUnspaced(other) ? 0.25 : 0.5;
  }

  weight = 3;
  // In "a fee of 15% of $320", the words before the share say nothing of its base.
  const isBase = /^off?$/.test(`${first.prev?.word}`) && first.prev!.prev?.figure?.dimension === '%';
  for (const other of leadOf(first, isBase ? 0 : 40).reverse()) {
    const next = other.next!;
    // What stands before a colon, a dash or a bracket is the label of what follows.
    const isLabel = is(next, 'colon', 'dash', 'open', 'equals');
    if (!isUnspaced(next) && (is(next, 'but') || (is(next, 'unlike') && isRival(other)))) weight = FAR;
    else if (isRival(other) || (other.clause !== next.clause && !isLabel)) weight = Math.min(weight, 0.6);
    // The noun after another figure is that figure's.
    const isTaken =
      (!isLabel || next.text === '-') &&
      leadOf(other)
        .slice(weight < 1 ? -4 : -2)
        .some(isRival);
    if (!isTaken || isUnspaced(other)) addCues(company, [other], weight);
    // In "the total with shipping", the word after "with" only qualifies the one before.
    if (is(other, 'with') && is(other.prev, '#total')) for (const cue of next.cues) company.set(cue, 1);
    else if (is(other, 'with')) weight = Math.min(weight, 1.5);
    else if (other.cues.length && weight > 1) weight -= isUnspaced(other) ? 0.1 : 0.25;
  }
  return company;
}
