import { sameDimension } from '../text/mentions.js';
import { type Figure, isFigure } from './figures.js';
import { isName, phraseOf, type Placed } from './sentence.js';
import { is, isContent, isPointer } from './word.js';

export type PlacedFigure = Placed & Figure;

/** The words that tell what a figure is a figure of. */
export interface Company {
  /** The words of its own phrase, on each side, less those of a like figure in it. */
  readonly before: readonly Placed[];
  readonly after: readonly Placed[];
  /** The words that it takes over where it has none of its own, as in "the lightest, at 450 g". */
  readonly borrowed: readonly Placed[];
  /** How strongly each cue bears on it, from 1 for the word beside it. */
  readonly weights: ReadonlyMap<string, number>;
}

const SHARED = 0.5;
const CONTEXT = 0.15;

function ownWords(words: readonly Placed[], figure: PlacedFigure): [Placed[], Placed[]] {
  const phrase = phraseOf(words, figure);
  const isLike = (word: Placed): boolean =>
    isFigure(word) && sameDimension(word.quantity, figure.quantity) && !!figure.quantity.word;
  const like = phrase.filter(
    (word) =>
      word === figure || (isLike(word) && words[word.index - 1]!.raw !== '/' && words[word.index + 1]?.raw !== '/'),
  );
  const [previous, next] = [like[like.indexOf(figure) - 1], like[like.indexOf(figure) + 1]];
  const before = phrase.filter(({ index }) => index < figure.index && index > (previous?.index ?? -1));
  const after = phrase.filter(({ index }) => index > figure.index && index < (next?.index ?? Infinity));
  // Between two like figures, a word goes with the second in "width 30 cm height 50 cm", and else with the first.
  const lead = phrase.findLast((word) => word.index < like[0]!.index && !is('filler:colon', 'verb:is', 'bound')(word));
  const labelsLead = !!lead && isPointer(lead) && !is('filler:of')(words[like[0]!.index + 1]);
  return [previous && !labelsLead ? [] : before, next && labelsLead ? [] : after];
}

/** The words before and after a row of like figures, which all of them share: "32 GB, 64 GB or 1 TB of storage". */
function rowWords(words: readonly Placed[], figure: PlacedFigure): Placed[] {
  const reach = (step: 1 | -1): PlacedFigure => {
    let end = figure;
    for (let word = words[figure.index + step]; word && !is('join:but')(word); word = words[word.index + step]) {
      if (isFigure(word) && (sameDimension(word.quantity, figure.quantity) || /^[A-Z]/.test(word.quantity.word)))
        end = word;
      else if (!is('join', 'filler:a', 'filler:', 'bound', 'than:versus')(word)) break;
    }
    return end;
  };
  const [first, last] = [reach(-1), reach(1)];
  return [...(first === figure ? [] : ownWords(words, first)[0]), ...(last === figure ? [] : ownWords(words, last)[1])];
}

/** The words of the phrases before it, back to the start of its clause or to a like figure. */
function contextWords(words: readonly Placed[], figure: PlacedFigure, isBare: boolean): Placed[] {
  const context: Placed[] = [];
  for (let phrase = figure.phrase - 1; phrase >= 0; phrase--) {
    const earlier = phraseOf(words, { phrase });
    if (!isBare && earlier.some((word) => word.clause !== figure.clause)) break;
    const like = earlier.find((word) => isFigure(word) && sameDimension(word.quantity, figure.quantity));
    // What follows a like figure is that figure's own.
    context.push(...earlier.filter((word) => !like || (isBare && !context.length) || word.index < like.index));
    if (isBare && context.some(isPointer)) break;
  }
  return context;
}

export function companyOf(words: readonly Placed[], figure: PlacedFigure): Company {
  const [before, after] = ownWords(words, figure);
  const own = [...before, ...after].filter(isPointer);
  const row = rowWords(words, figure);
  const isBare =
    !own.length &&
    !row.some(isPointer) &&
    !before.some((word) => is('verb')(word) && !before.some(isName) && word.sense !== 'is');
  const context = contextWords(words, figure, isBare);
  const next = phraseOf(words, { phrase: figure.phrase + 1 });
  // "12 MP (wide)"
  const gloss = is('join:open')(next[0]) && !next.some(isFigure) ? next.filter(isContent) : [];

  const weights = new Map<string, number>();
  const weigh = (some: readonly Placed[], weightOf: (word: Placed) => number): void => {
    for (const word of some.filter(isPointer)) {
      for (const cue of word.cues) weights.set(cue, Math.max(weights.get(cue) ?? 0, weightOf(word)));
    }
  };
  weigh(context, () => (isBare ? SHARED : CONTEXT));
  weigh([...row, ...gloss], () => SHARED);
  weigh([...own, figure], ({ index }) => Math.max(1 - 0.05 * Math.abs(index - figure.index), SHARED + 0.1));
  return { before, after, borrowed: [...row, ...gloss, ...(isBare ? context : [])], weights };
}

/** Whether a cue is among a figure's own words or those that it shares, and not merely somewhere before it. */
export const isNear = ({ weights }: Company, cue: string): boolean => (weights.get(cue) ?? 0) >= SHARED;
