/** What only a product's labels and units can tell: that a figure with a field's value says something else. */
import { beside, has, is, isName, isPlain, isUnspaced, leadOf, perOf, restOf } from '../reading/words.js';
import type { Fact, Figure, Token } from '../shapes.js';
import { knows, type Lookup } from './lookup.js';

type Objection = (lookup: Lookup, fact: Fact, figure: Figure) => unknown;

const isOtherWord = (word: Token | undefined, { words }: Fact): boolean =>
  isPlain(word) && ![...words].some((cue) => cue.includes(word!.key));

const verbOf = (token: Token): Token | undefined => beside(token, 'prev', 'be', 'about', 'under', 'over', 'for', 'to');

/** "It has no 3.5 mm jack" is true only where the label's own value says no, and "it has one" only where it does not. */
const isOtherWayRound: Objection = ({ scene: { world }, token }, fact) =>
  world.factsOf(fact.thing).some(({ flag, label }) => flag === false && label === fact.label)
    ? !has(token.sentence, 'not')
    : leadOf(token, is(beside(token, 'prev', 'the'), 'and') ? 8 : undefined).some(
        (word) => is(word, 'not') && word.word !== 'non',
      ) && !has(token.sentence, 'superlative');

/** Each side of "240 x 320" is a figure of its own. */
const isUsedUp: Objection = ({ scene: { shown }, token: { prev } }, fact) =>
  is(prev, 'times') && shown.some((own) => own.facts[0] === fact && own.token === prev!.prev);

/** "$5 a month" is neither $5 nor $5 a year. */
const isOtherRate: Objection = ({ scene: { sentence }, token }, fact) => {
  const rates = token.clause.filter(({ at }) => at > token.at).map(perOf);
  const per = rates.find((key) => key && (fact.per || (!/^\d/.test(key) && !knows(fact, key))));
  const label = [...(sentence.block.header?.tokens ?? []), ...leadOf(token, Infinity)];
  return per !== fact.per && !(fact.per && label.some((word) => [word.key, perOf(word)].includes(fact.per)));
};

/** "It was $59". */
const isFormer: Objection = ({ token }, fact) =>
  has(leadOf(token, 3), 'was') && !knows(fact, '#former') && !fact.figure!.day;

/** A part is not the whole, as in "its strap weighs", and 会员价 is not the price. */
const isOfPart: Objection = ({ scene: { world }, token }, fact) => {
  const part = is(verbOf(token), '#weight', '#price') ? verbOf(token)!.prev : undefined;
  if (!part || !isOtherWord(part, fact)) return;
  if (isUnspaced(part)) return leadOf(part, 4).some(isName);
  return part.prev?.word === 'its' || (world.vocabulary.has(part.key) && !is(part.prev, 'filler'));
};

/** What a bag "carries" is not its weight, and of two volumes neither is surely what it "holds". */
const isUnnamed: Objection = (lookup, fact, { dimension }) => {
  const { scene, token } = lookup;
  const verb = verbOf(token);
  const isLoad = token.prev?.word === 'for' || (verb?.type === 'word' && verb.cues.length && !isUnspaced(verb));
  const hasOther = scene.world.factsOf(fact.thing).some((own) => own !== fact && own.figure?.dimension === dimension);
  return lookup.fit(fact) < 1 && ((dimension === 'g' && isLoad) || (hasOther && lookup.says('#capacity')));
};

/** "780 g of padding". */
const isOfSomethingElse: Objection = (lookup, fact) => {
  const [link, noun] = restOf(lookup.token);
  const topics = [...fact.words].filter((cue) => /^#(?!price|capacity)/.test(cue));
  return /^(of|in)$/.test(`${link?.word}`) && isOtherWord(noun, fact) && !lookup.says(...topics);
};

/** What costs $59 is not "under $59", nor "$59–$79". */
const isBounded: Objection = (lookup, { words, figure }, said) =>
  lookup.bound
    ? /under|over/.test(lookup.bound) && !words.has('#shipping')
    : said.edge && !figure!.edge && !lookup.isSpread(said);

const OF_FIELDS = [isOtherWayRound, isOtherRate, isFormer, isOfPart, isUnnamed, isOfSomethingElse, isBounded];

export const objects: Objection = (lookup, fact, figure) =>
  (fact.isProse ? [isOtherWayRound, isUsedUp] : OF_FIELDS).some((objection) => objection(lookup, fact, figure));
