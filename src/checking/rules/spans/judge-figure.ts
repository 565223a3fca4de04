import { judgeFigure as compare, type Truth } from '../text/figures.js';
import { amount, attributeOf, isMoney, sameDimension } from '../text/mentions.js';
import { type Company, companyOf, isNear, type PlacedFigure } from './company.js';
import type { Subject } from './evidence.js';
import type { Fact } from './facts.js';
import { isPlain } from './figures.js';
import { atMostSupport, type Finding, forEach, type Reading } from './finding.js';
import { bestFitting, type Candidate } from './fit.js';
import type { Quantity } from './numbers.js';
import { pointsTo } from './pointing.js';
import { beside, clauseOf, isSlight, type Placed } from './sentence.js';
import { isAsserted, isNegated, isOfFuture } from './stance.js';
import type { Term } from './terms.js';
import { is, isContent } from './word.js';

/** The word that loosens a figure: before it, or after it as in "500+", "or less" and 以内. */
export function boundOf(words: readonly Placed[], figure: Placed): string | undefined {
  const before = beside(words, figure, -1, (word) => isSlight(word) || is('verb:is', 'verb:has')(word));
  const after = beside(words, figure, 1, is('counter'));
  if (after?.raw === '+' && after.start === figure.end) return 'min';
  if (is('bound')(after) && /^or |\p{sc=Han}/u.test(after!.raw)) return after!.sense;
  if (!is('bound')(before) || (before!.sense === 'from' && figure.quantity?.last !== undefined)) return;
  // In "from about $59" the first word matters more.
  const outer = words[before!.index - 1];
  return is('bound:from', 'bound:upTo')(outer) ? outer!.sense : before!.sense;
}

function compareRows(said: Quantity, actual: Quantity, bound?: string): Truth {
  const matches = (row: readonly number[]): boolean =>
    row.length === said.row!.length &&
    row.every((value, index) => compare({ ...said, value: said.row![index]! }, { ...actual, value }, bound));
  // A screen is the same either way up.
  return matches(actual.row!) || (actual.word === 'pixels' && matches([...actual.row!].reverse())) || undefined;
}

/** Whether the far end of a range, if it is one, is a figure of the same kind: "128 GB to 256 GB". */
function hasEnd(said: Quantity, { terms }: Fact, term: Term): boolean {
  if (said.last === undefined) return true;
  const end = amount({ ...said, value: said.last });
  return terms.some(
    ({ quantity, noun }) => noun === term.noun && sameDimension(quantity, said) && amount(quantity) === end,
  );
}

/** Whether a figure is true of one that the words point to. */
function judgeAgainst(
  figure: PlacedFigure,
  bound: string | undefined,
  company: Company,
  { fact, term }: Candidate,
): Truth {
  if (!term) return;
  const actual = term.quantity;
  const said =
    figure.quantity.word || actual.word === 'date'
      ? figure.quantity
      : { ...figure.quantity, word: actual.word, size: actual.size };
  if (Number.isNaN(said.value) || (said.scale && said.scale !== (actual.scale ?? 5))) return;
  if (said.row) return actual.row && compareRows(said, actual, bound);
  if (actual.row) {
    const isThinnest = isNear(company, '#thickness') && actual.row.length === 3;
    return (isThinnest && compare(said, { ...actual, value: Math.min(...actual.row) }, bound)) || undefined;
  }
  if (fact.money?.from || term.bound === 'from')
    return (/^(from|min)$/.test(bound!) && compare(said, actual, bound)) || undefined;
  const isOpenEnded = /under|over|max|min/i.test(bound ?? '') || (said.last !== actual.last && said.last !== undefined);
  // One of several figures, or an "up to", backs no more than itself.
  if (isOpenEnded && (term.bound || term !== fact.sole))
    return (bound === term.bound && amount(said) === amount(actual) && hasEnd(said, fact, term)) || undefined;
  return compare(said, actual, bound);
}

/** Judges a figure as a fact of one subject. */
function judgeOf(reading: Reading, figure: PlacedFigure, company: Company, { facts }: Subject): Finding {
  const { words } = reading;
  const best = bestFitting(figure.quantity, company, facts);
  // Where no word tells two facts apart, only the usual one for the unit can be meant.
  const isVague = new Set(best.map(({ fact }) => fact.given.label)).size > 1 && !best.some(({ cues }) => cues.length);
  const meant = best.filter(
    (candidate) =>
      (!isVague || candidate.fact.labelCues.has(attributeOf(figure.quantity)!)) &&
      pointsTo(reading, figure, company, candidate, facts),
  );
  const negated = isNegated(words, figure);
  const truths = meant.map((candidate) =>
    !!candidate.term?.isDenied === negated
      ? judgeAgainst(figure, boundOf(words, figure), company, candidate)
      : undefined,
  );
  const backing = meant[truths.indexOf(true)];
  if (backing && !meant.some(({ term }) => !term)) return { truth: true, fact: backing.fact };
  const [only] = meant;
  // In "rated by 1,800 customers", the number counts something that the fact does not have.
  const noun = isPlain(figure) ? words[figure.index + 1] : undefined;
  const countsOther = isContent(noun) && !noun!.cues.some((cue) => only?.fact.labelCues.has(cue));
  const isSure =
    !countsOther &&
    best.length === 1 &&
    only?.term &&
    only.term === only.fact.sole &&
    !only.term.bound &&
    (!isPlain(figure) || !only.term.own.length);
  return isSure && truths[0] === false ? { truth: false, fact: only.fact } : {};
}

/** "Prices run from $59 to $129" gives the lowest and the highest of several subjects. */
function judgeSpread(reading: Reading, figure: PlacedFigure, company: Company, group: readonly number[]): Finding {
  const { value, last } = figure.quantity;
  const isSomeones = (end: number): boolean => {
    const single = { ...figure, quantity: { ...figure.quantity, value: end, last: undefined } };
    return group.some((index) => judgeOf(reading, single, company, reading.evidence.subjects[index]!).truth);
  };
  const within = forEach(group, reading.evidence, (subject) => judgeOf(reading, figure, company, subject));
  return within.truth &&
    (is('filler:between')(reading.words[figure.index - 1]) || (isSomeones(value) && isSomeones(last!)))
    ? within
    : {};
}

/** "59 pounds" is a price where the words say so. */
function inContext(figure: PlacedFigure, company: Company): PlacedFigure {
  const isSterling = /pounds?$/i.test(figure.raw) && isNear(company, '#price') && !isNear(company, '#weight');
  return isSterling ? { ...figure, quantity: { ...figure.quantity, word: 'GBP', size: 1 } } : figure;
}

/** "Two Metros cost $118" states nothing that is known of one. */
function isOfSeveral(words: readonly Placed[], figure: Placed): boolean {
  const clause = clauseOf(words, figure);
  const counts = (word: Placed): boolean =>
    isPlain(word) && word.quantity!.value > 1 && is('name')(beside(words, word, 1, is('counter')));
  return clause.some(counts) && (counts(figure) || !clause.some(({ raw }) => /^(each|apiece|每)/.test(raw)));
}

export function judgeFigure(reading: Reading, given: PlacedFigure): Finding {
  const { words, evidence } = reading;
  const company = companyOf(words, given);
  const figure = inContext(given, company);
  const { subjects, lead, isStated } = reading.about(given);
  const subject = subjects.length === 1 ? evidence.subjects[subjects[0]!] : undefined;
  if (isOfSeveral(words, given)) return { subject };
  if (!isAsserted(words, given) || (isMoney(figure.quantity.word) && isOfFuture(words, given))) return { subject };

  const everyone = [...evidence.subjects.keys()];
  if (figure.quantity.last !== undefined && (subjects.length > 1 || (!subjects.length && !isStated))) {
    return judgeSpread(reading, figure, company, subjects.length ? subjects : everyone);
  }
  const judge = (group: readonly number[]): Finding =>
    forEach(group, evidence, (one) => judgeOf(reading, figure, company, one));
  const finding = judge(subjects);
  // "Lighter than the Ridge at 780 g" may give the weight of either.
  const isEither =
    subjects !== lead && subjects.length === lead.length && is('filler:at')(beside(words, given, -1, isSlight));
  return isEither && !finding.truth ? atMostSupport(judge(lead)) : finding;
}
