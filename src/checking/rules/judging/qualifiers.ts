/** Words that make something else of a figure than the fact with its value: a denial, a discount, a rate, a part. */
import { type Fact, perOf } from '../evidence/things.js';
import { tokensIn } from '../reading/outline.js';
import { type Figure, has, is, isPlainWord, isUnspaced } from '../reading/token.js';
import { type Lookup, TOPICS } from './lookup.js';
import { clauseAt, follows, stepFrom } from './scene.js';

/** A reason why a figure does not state a fact, although it has the fact's value. */
export type Objection = (lookup: Lookup, fact: Fact, figure: Figure) => boolean;

/** An amount that is said to be one of these is not a thing's price. */
const OTHER_AMOUNTS = ['#shipping', '#discount', '#tax', '#deposit', '#difference'] as const;

const knows = ({ words, context }: Fact, cue: string): boolean => words.has(cue) || context.has(cue);

/** "It is not $59", or "it is not true that". */
const isDenied: Objection = ({ scene: { tokens }, at }) =>
  is(tokens[stepFrom(tokens, at, -1, '#price', '#weight', 'be')], 'not') ||
  tokens.some((token, index) => index < at && is(token, 'not') && tokens[index + 1]?.written === 'true');

/** "Shipping is $59" does not state a price of $59. */
const isOtherAmount: Objection = (lookup, fact, figure) => {
  const { scene, at } = lookup;
  const { tokens } = scene;
  if (figure.dimension !== 'money' || !fact.words.has('#price') || fact.isProse || !fact.thing.name) return false;
  const near = [...clauseAt(tokens, at).filter(({ start }) => start < tokens[at]!.start), ...tokens.slice(at, at + 2)];
  const words = near.filter(({ type }) => type === 'word');
  return (
    OTHER_AMOUNTS.some((cue) => lookup.says(cue) && has(words, cue) && !knows(fact, cue)) && !has(words, 'with', 'if')
  );
};

/** "It has no 3.5 mm jack" is true only where the label's own value says no, and "it has one" only where it does not. */
const isOtherWayRound: Objection = ({ scene: { tokens }, at }, fact) => {
  if (has(tokens, 'superlative') || tokens.slice(0, at).findLast((token) => is(token, 'not'))?.written === 'non')
    return false;
  const isLacking = fact.thing.facts.some(({ flag, label }) => flag === false && label === fact.label);
  return isLacking ? !has(tokens, 'not', 'lacks') : follows(tokens, at, 'not');
};

/** "$5 a month" is neither $5 nor $5 a year. */
const isOtherRate: Objection = ({ scene: { tokens, sentence }, at }, fact) => {
  const per = tokens
    .map((token, index) => (index > at && token.clause === tokens[at]!.clause ? perOf(tokens, index) : undefined))
    .find((key) => key && (fact.per || (!/^\d/.test(key) && !knows(fact, key))));
  const label = [...tokensIn(sentence.block.header), ...tokens.slice(0, at)];
  return per !== fact.per && !label.some(({ key }) => key === fact.per);
};

/** "It was $59". */
const isFormer: Objection = ({ scene: { tokens }, at }, fact) =>
  has(tokens.slice(Math.max(at - 3, 0), at), 'was') && !knows(fact, '#former') && !fact.figure!.day;

/** A part is not the whole, as in "its strap weighs", and 会员价 is not the price. */
const isOfPart: Objection = ({ scene: { tokens, world }, at }, fact) => {
  const verb = stepFrom(tokens, at, -1, 'be', 'about', 'under', 'over');
  const [owner, part] = [tokens[verb - 2], tokens[verb - 1]];
  if (!part || !is(tokens[verb], '#weight', '#price') || !isPlainWord(part)) return false;
  if (knows(fact, part.key) || [...fact.words].some((cue) => cue.includes(part.key))) return false;
  if (isUnspaced(part)) return tokens.slice(Math.max(verb - 4, 0), verb).some(({ names }) => names);
  const isKnownNoun = world.vocabulary.has(part.key) && !fact.thing.names.some((name) => name.includes(part.key));
  return (isKnownNoun && !is(owner, 'filler')) || owner?.written === 'its';
};

/** What a bag "carries" is not its weight. */
const isLoad: Objection = (lookup, fact, { dimension }) => {
  const { tokens } = lookup.scene;
  const verb = tokens[stepFrom(tokens, lookup.at, -1, 'for', 'to')];
  const isOtherVerb =
    verb?.type === 'word' && verb.cues.length > 0 && !isUnspaced(verb) && !verb.cues.includes(TOPICS.g!);
  return dimension === 'g' && (isOtherVerb || tokens[lookup.at - 1]?.written === 'for') && lookup.fit(fact) < 1;
};

/** "780 g of padding". */
const isOfSomethingElse: Objection = (lookup, fact) => {
  const [link, noun] = lookup.scene.tokens.slice(lookup.at + 1);
  const topics = [...fact.words].filter((cue) => cue[0] === '#' && cue !== '#price' && cue !== '#capacity');
  return (
    /^(of|in)$/.test(link?.written ?? '') && isPlainWord(noun) && !knows(fact, noun!.key) && !lookup.says(...topics)
  );
};

/** What costs $59 is not "under $59". */
const isBeyond: Objection = ({ bound }, { words }) =>
  (bound === 'under' || bound === 'over') && !words.has('#shipping');

/** These hold only for a product's own fields, whose labels and units can be relied on. */
const OF_FIELDS = [isOtherRate, isFormer, isOfPart, isLoad, isOfSomethingElse, isBeyond];

export const isQualified: Objection = (lookup, fact, figure) => {
  const { isProduct } = fact.thing;
  return (
    lookup.isElsewhere(fact) ||
    [isDenied, isOtherAmount, ...(isProduct ? [isOtherWayRound, ...(fact.isProse ? [] : OF_FIELDS)] : [])].some(
      (objects) => objects(lookup, fact, figure),
    )
  );
};
