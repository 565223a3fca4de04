import { type Figure, isFigure, isPlain } from './figures.js';
import type { Quantity } from './numbers.js';
import { cuesOf, is, isPointer, type Word } from './word.js';

/** One figure of a fact, with the words that tell it from the fact's other figures. */
export interface Term {
  readonly quantity: Quantity;
  /** The words beside it: "RAM" for the second figure of "256 GB 8 GB RAM". */
  readonly own: readonly string[];
  /** The word directly after it, which says what it is. */
  readonly noun?: string;
  /** The other words of its line, where the value has several lines. */
  readonly line: readonly string[];
  readonly basis?: string;
  /** It follows "up to", "about" or "from". */
  readonly bound?: string;
  /** It stands in brackets. */
  readonly isAside?: boolean;
  /** The fact says that there is no such thing: "no 3.5 mm jack". */
  readonly isDenied?: boolean;
}

const isSlash = (word?: Word, before?: Word): boolean => word?.raw === '/' && word.start === before?.end;

/** Cuts a line at its commas and at slashes with spaces. Brackets stay with what they follow. */
function partsOf(words: readonly Word[]): Word[][] {
  const parts: Word[][] = [[]];
  words.forEach((word, index) => {
    const isBreak = is('join:comma', 'join:but', 'join:and', 'join:or')(word) && !isSlash(word, words[index - 1]);
    if (isBreak) parts.push([]);
    else parts.at(-1)!.push(word);
  });
  return parts;
}

function readTerm(figure: Figure, part: readonly Word[], line: readonly string[]): Term {
  const index = part.indexOf(figure);
  const before = part.slice(0, index);
  // The figures of 30/60 fps share their words.
  const after = part.slice(index + 1).filter((word, at, rest) => !isFigure(word) || rest[at - 1]?.raw !== '/');
  const end = after.findIndex((word) => isFigure(word) && word.quantity.word === figure.quantity.word);
  const following = end < 0 ? after : after.slice(0, end);
  const leads = !before.some(isFigure) || isPlain(figure) || figure.quantity.word === 'date';
  const leading = leads ? before.slice(figure.quantity.word === 'date' ? before.findLastIndex(isFigure) + 1 : 0) : [];
  const next = part[index + 1];
  return {
    quantity: figure.quantity,
    own: [...figure.cues, ...cuesOf([...leading, ...following].filter(isPointer))],
    noun: next && isPointer(next) ? next.cues[0] : undefined,
    line,
    basis: following.find(is('per'))?.sense,
    bound: is('bound')(before.at(-1)) ? before.at(-1)!.sense : undefined,
    isAside: is('join:open')(before.findLast(is('join:open', 'join:close'))),
    isDenied: before.some(is('not', 'join:without')),
  };
}

/** The figures in the lines of a value. */
export const readTerms = (lines: readonly Word[][]): Term[] =>
  lines.flatMap((words) => {
    const line = lines.length > 1 ? cuesOf(words.filter(isPointer)) : [];
    return partsOf(words).flatMap((part) => part.filter(isFigure).map((figure) => readTerm(figure, part, line)));
  });
