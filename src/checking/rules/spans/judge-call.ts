import type { PlacedFigure } from './company.js';
import { isPlain } from './figures.js';
import type { Finding, Reading } from './finding.js';
import { boundOf } from './judge-figure.js';
import { beside, clauseOf, isName, isSlight, phraseOf } from './sentence.js';
import { isAsserted, isNegated, isOfFuture } from './stance.js';
import { cuesOf, is, isContent } from './word.js';

/**
 * A plain number from a host's own tool. The words beside it have to name its key, as "units" does a quantity, and its
 * clause the call: by an identifier that it returned, or by the verb of the tool's name, as "reserved" does `reserve_item`.
 */
export function judgeByCall({ words, evidence, about }: Reading, figure: PlacedFigure): Finding | undefined {
  const { value, last, row, scale } = figure.quantity;
  if (!isPlain(figure) || last !== undefined || row || scale || boundOf(words, figure)) return;
  if (!isAsserted(words, figure) || isNegated(words, figure) || isOfFuture(words, figure)) return;
  const next = words[figure.index + 1];
  const label = beside(
    words,
    figure,
    -1,
    (word) =>
      isSlight(word) ||
      is('verb:is', 'filler:colon', 'filler:of', 'talk:step')(word) ||
      /^(number|id|号)$/i.test(word.raw),
  );
  const noun = isContent(next) || is('counter')(next) ? next : isName(next) ? undefined : label;
  const isCount = is('counter')(next) || isName(next);
  const clause = cuesOf(clauseOf(words, figure));
  const product = phraseOf(words, figure).find((word) => word.index > figure.index && isName(word));
  const { subjects, isStated } = about(product ?? figure);

  const meant = evidence.calls.flatMap(({ productId, cues, facts }) => {
    const isOfProduct = !isStated || (subjects.length === 1 && evidence.subjects[subjects[0]!]!.id === productId);
    return facts.filter(({ given, labels }) => {
      if (!/^\d+(\.\d+)?$/.test(`${given.value}`)) return false;
      const isKey = labels.some(
        (cues) => cues.length && noun?.cues.includes(cues.at(-1)!) && cues.every((cue) => clause.includes(cue)),
      );
      // An identifier names its own call.
      if (typeof given.value === 'string') return isKey && given.value === figure.raw;
      const isPointed = isKey || (isCount && /^(quantity|qty)$/.test(given.label));
      return isPointed && isOfProduct && cues.some((cue) => clause.includes(cue));
    });
  });
  return meant.length && meant.every(({ given }) => Number(given.value) === value)
    ? { truth: true, fact: meant[0] }
    : undefined;
}
