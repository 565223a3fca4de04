import { attributeOf, isMoney } from '../text/mentions.js';
import type { Company, PlacedFigure } from './company.js';
import { type Fact, WHOLE_MEASURE } from './facts.js';
import { isFigure } from './figures.js';
import type { Reading } from './finding.js';
import type { Candidate } from './fit.js';
import { isName, isSlight, phraseOf, type Placed } from './sentence.js';
import { isUnknown } from './strangers.js';
import { is, isContent, isPointer } from './word.js';

/** Many things are measured in these. Any other unit, such as mAh, says by itself what it measures. */
const COMMON_DIMENSION = /^(mass|volume|length|area|time|workdays|months|percent|times|date|clock|[A-Z]{3}.*|)$/;

/** "Per ticket" changes nothing, but "per month" does. */
const PER_PIECE = /^(piece|item|person|ticket|seat|adult|pack|bottle|can|bag|pair)$/;

const isGeneric = (cue: string): boolean => WHOLE_MEASURE.test(cue) || cue === '#size';

/** Whether a figure stands alone as a measure of the product: "the Metro is $59", "a 20 L bag", "at 780 g". */
function standsAlone({ words }: Reading, figure: PlacedFigure, { before, after, borrowed }: Company): boolean {
  const skips = (word: Placed): boolean =>
    isSlight(word) ||
    is('bound', 'tense:future', 'filler:you', 'filler:between')(word) ||
    (isFigure(word) && !!word.quantity.word);
  const link = before.findLast((word) => !skips(word));
  const noun = after.find((word) => !isSlight(word) && !is('bound', 'per', 'tax', 'counter', 'figure')(word));
  const isGain = is('filler:at')(link) || (is('filler:for')(link) && isMoney(figure.quantity.word));
  const source = is('verb:is', 'filler:colon')(link)
    ? before.findLast((word) => word.index < link!.index && !skips(word))
    : link;
  const isIntroduced = is('filler:this')(
    before.findLast((word) => !isContent(word) && word.index < (link?.index ?? 0)),
  );
  if (is('filler:of')(noun) || is('verb:does', 'filler:of')(link)) return false;
  // What a thing is "for" is not what it weighs.
  if (is('filler:for')(link) && !isGain) return false;
  if (isContent(source) && !isGain && !isIntroduced && !source!.cues.some(isGeneric)) return false;
  // "A $59 bag" is what it is, and "a $59 voucher" what it has.
  const verb = words.slice(0, figure.index).findLast(is('verb', 'join:with'));
  if (isContent(noun) && !isGain && is('verb:has', 'join:with')(verb)) return false;
  // In "Summit ($59)" the figure belongs to the words before it.
  const isOfSubject = (word: Placed): boolean =>
    isName(word) || is('pronoun', 'verb', 'figure', 'superlative', 'comparative')(word);
  return !!link || !borrowed.some(isContent) || words.slice(0, figure.index).some(isOfSubject);
}

/** The words that make a figure something other than a plain fact of the whole product. */
function qualifiersOf(
  { words, evidence, about }: Reading,
  figure: PlacedFigure,
  company: Company,
  cues: readonly string[],
): Placed[] {
  const { before, after, borrowed } = company;
  const { word: dimension } = figure.quantity;
  const near = [...before, ...after, ...borrowed];
  const qualifiers = near.filter(is('terms', 'gap'));
  if (!attributeOf(figure.quantity) && dimension !== 'length')
    return dimension ? near.filter(is('gap:off')) : qualifiers;

  const next = phraseOf(words, { phrase: figure.phrase + 1 });
  const isAdded = is('join:with', 'join:without')(next[0]) && !next.some(isFigure);
  if (isAdded)
    qualifiers.push(
      ...next.filter(is('join:without', 'terms', 'gap', ...(dimension === 'mass' ? (['part'] as const) : []))),
    );
  qualifiers.push(...near.filter(({ raw }) => /^(used to|previously|formerly)$/i.test(raw)));
  // "The Metro with a second bag costs"
  const verb = before.findIndex(is('verb:does'));
  if (verb > 0 && is('join:with', 'join:without')(before[0]) && isName(words[before[0]!.index - 1]))
    qualifiers.push(...before.slice(0, verb).filter(isContent));
  if (isMoney(dimension)) {
    const isLoose = (word: Placed): boolean => !phraseOf(words, word).some(isFigure) && word.cues[0] !== '#shipping';
    // With no second price beside it, "was priced at" tells how the price was set, and not that it has changed.
    const isOnly = words.filter((word) => isFigure(word) && isMoney(word.quantity.word)).length === 1;
    const isFormer = (word: Placed): boolean =>
      is('tense:past')(word) && !(isOnly && words[word.index + 1]?.raw === 'priced');
    qualifiers.push(...near.filter(isFormer), ...words.filter((word) => is('terms')(word) && isLoose(word)));
    // "$59 for two"
    if (is('filler:for')(after[0]) && isFigure(after[1])) qualifiers.push(after[0]!);
    // "$59 in leather"
    if (after[0]?.raw === 'in' && isUnknown(after[1], evidence) && !is('word:whole')(after[1]))
      qualifiers.push(after[1]!);
  }
  const isOwnWeight = before.some(
    (word) => is('filler:at')(word) || (is('verb:does')(word) && word.cues[0] === '#weight'),
  );
  if (dimension === 'mass' && !isOwnWeight && (cues.every(isGeneric) || cues.includes('#weight')))
    qualifiers.push(...near.filter((word) => /#load|#max/.test(`${word.cues}`)));
  if (cues.every(isGeneric)) {
    const modifier = before.findLast((word) => !is('filler', 'verb:is', 'bound')(word) && !word.cues.some(isGeneric));
    const isTied = !before.some((word) => word.index > (modifier?.index ?? 0) && is('filler:at', 'filler:for')(word));
    const nouns = [isTied ? modifier : undefined, ...after.slice(0, after.findIndex((word) => !isContent(word)) >>> 0)];
    qualifiers.push(...about(figure).parts, ...nouns.filter((word) => word?.role === 'part').map((word) => word!));
  }
  return qualifiers;
}

/** The measure that a figure is said per: its own, or for anything but a price the one that its sentence has. */
function basisOf(
  words: readonly Placed[],
  figure: PlacedFigure,
  company: Company,
  wanted?: string,
): string | undefined {
  const all = words.filter(is('per'));
  const own = [...company.after, ...company.before, ...company.borrowed].find(is('per'));
  const isOpening = all.length === 1 && !phraseOf(words, all[0]!).some(isFigure) && all[0]!.index < figure.index;
  const shared =
    (wanted && !isMoney(figure.quantity.word)) || isOpening ? new Set(all.map(({ sense }) => sense)) : undefined;
  const basis = own?.sense ?? (shared?.size === 1 ? all[0]!.sense : undefined);
  return basis !== wanted && PER_PIECE.test(basis ?? '') ? undefined : basis;
}

const hasCue = (fact: Fact, { cues }: Placed): boolean =>
  cues.some((cue) => fact.labelCues.has(cue) || fact.valueCues.has(cue));

/** Whether the words point to a fact, and add no terms that it does not have. */
export function pointsTo(
  reading: Reading,
  figure: PlacedFigure,
  company: Company,
  { fact, term, cues }: Candidate,
  facts: readonly Fact[],
): boolean {
  const { words, evidence } = reading;
  const { quantity } = figure;
  const isOwnKind = (word: Placed): boolean => word.role === 'part' && evidence.nameCues.has(word.cues[0]!);
  if (!qualifiersOf(reading, figure, company, cues).every((word) => hasCue(fact, word) || isOwnKind(word)))
    return false;
  const basis = term?.basis ?? fact.basis;
  if (basisOf(words, figure, company, basis) !== basis && !PER_PIECE.test(basis ?? '')) return false;
  const tax = [figure.phrase, figure.phrase + 1].flatMap((phrase) => phraseOf(words, { phrase })).find(is('tax'));
  if (tax && isMoney(quantity.word) && tax.sense !== fact.money?.tax) return false;

  if (!quantity.word && !quantity.row && term?.quantity.word && term.quantity.word !== 'date') {
    // Its unit is left out, so no other may stand in its place: "780 stone".
    const noun = words[figure.index + 1];
    if (noun && isPointer(noun) && !hasCue(fact, noun)) return false;
  }
  if (cues.length || quantity.row || !COMMON_DIMENSION.test(quantity.word)) return true;
  // Whatever its label is, a product's only volume is what it holds.
  const hasVolume = ({ dimension, terms }: Fact): boolean =>
    dimension === 'volume' || terms.some((other) => other.quantity.word === 'volume');
  if (quantity.word === 'volume' && term === fact.sole && facts.every((other) => other === fact || !hasVolume(other))) {
    const verb = company.before.findLast((word) => !isSlight(word) && !is('bound')(word));
    const isHeld = is('verb:does')(verb) && verb!.cues.includes('#capacity') && !company.after.some(isContent);
    if (isHeld || (![...company.before, ...company.after].some(isContent) && standsAlone(reading, figure, company)))
      return true;
  }
  const isUsual =
    !!attributeOf(quantity) && fact.labels.some((label) => [attributeOf(quantity), '#size'].includes(label.at(-1)));
  return isUsual && standsAlone(reading, figure, company);
}
