/** Holds a figure against a fact with another value. It may be a true bound or denial, or else be corrected. */
import { type Fact, lineOf } from '../evidence/things.js';
import { CLOSE } from '../reading/company.js';
import { has, is, isPlainWord, meanings, type Token } from '../reading/token.js';
import { amountOf, isWithin, type Lookup, type Miss, TOPICS } from './lookup.js';
import { clauseAt, follows, isSupposed, stepFrom, type Verdict } from './scene.js';

/** The senses of words that leave open what a figure is meant to state. */
const HEDGES = meanings('not was versus with or per you may comparative more less yours #total');

/** Whether each word of a figure's clause, and of the label before it, is grammar or speaks of the fact. */
function isAllAccountedFor({ scene: { tokens, world }, at }: Lookup, { thing, words, figure }: Fact): boolean {
  const isKnown = (token: Token): boolean => {
    if (token.type === 'name') return [...lineOf(thing)].some((own) => world.names.thingsOf(token).has(own));
    if (token.figure) return token === tokens[at] || !!token.names;
    if (is(token, 'under', 'over') || token === tokens[at]) return true;
    if (is(token, ...HEDGES) || token.written === 'your') return false;
    const isFields = token.cues.some((cue) => words.has(cue) || cue === TOPICS[figure!.dimension]);
    return !token.cues.length || is(token, 'link') || isFields || thing.traits.has(token.key);
  };
  const clause = clauseAt(tokens, at);
  const start = tokens.indexOf(clause[0]!);
  const isLabelled = start > 0 && /^[:：(（—–-]$/.test(clause[0]!.text) && !clause.some(({ names }) => names);
  return [...(isLabelled ? clauseAt(tokens, start - 1) : []), ...clause].every(isKnown);
}

/** Whether the sentence supposes, compares or offers a choice, or opens as "Packed, it weighs" does. */
const isHedged = ({ scene: { tokens }, at }: Lookup): boolean =>
  has(tokens, 'if', 'than') ||
  has(tokens.slice(at), 'or') ||
  isSupposed(tokens, at) ||
  (tokens[1]?.text === ',' && isPlainWord(tokens[0]) && tokens[0]!.text.endsWith('ed'));

function isSurelyItsThing({ scene: { tokens }, scope }: Lookup, { thing }: Fact): boolean {
  if (!scope.naming) return !!thing.isProduct;
  const hasKin =
    scope.things.some(({ children, name }) => children.length > 1 && name) ||
    tokens.filter(({ type }) => type === 'name').length > 1;
  const isNear = scope.naming.reach !== 'before';
  return scope.things.includes(thing) && (thing.isProduct ? isNear || has(tokens, 'it') : isNear && !hasKin);
}

function isSurelyItsField(lookup: Lookup, fact: Fact): boolean {
  const { scene, at, scope } = lookup;
  const { tokens, shown, sentence } = scene;
  const hasWords = lookup.fit(fact) >= 1;
  const isScale = /^(out of|\/)$/.test(tokens[at - 1]?.written ?? '');
  // A second figure for a field that the paragraph has given is more likely something else.
  const isGiven = shown.some((operand) => operand.facts[0] === fact && operand.sentence?.block === sentence.block);
  const isSaidAnew = has(tokens, 'it') || (hasWords && clauseAt(tokens, at).some(({ names }) => names));
  return (
    !isScale && (!isGiven || isSaidAnew) && (hasWords || (!!fact.figure!.dimension && scope.naming?.reach === 'own'))
  );
}

/** Whether a figure may have been misread, or is a conversion that is only rounded too far. */
function isInDoubt({ lookup, figure }: Miss, known: Fact): boolean {
  const { scene, at } = lookup;
  const { tokens, world } = scene;
  const isRounded =
    known.figure!.size !== figure.size &&
    Math.abs(amountOf(known.figure!) / figure.size - figure.value) <= figure.step / 2;
  const isAmbiguous = world.lexicon.hasDecimalComma && (/[.,]\d{3}/.test(tokens[at]!.text) || !!tokens[at - 1]?.figure);
  return isRounded || isAmbiguous || tokens[at + 1]?.text === '半' || !!figure.edge || figure.value < 0;
}

/** The one fact that a figure is surely meant to state. */
function surelyMeant(miss: Miss): Fact | undefined {
  const { lookup, facts } = miss;
  const [fact] = facts;
  if (!fact || fact.isProse || fact.per || fact.figure!.edge || lookup.bound?.startsWith('at')) return;
  if (facts.some(({ figure }) => amountOf(figure!) !== amountOf(fact.figure!))) return;
  const isSure = isSurelyItsThing(lookup, fact) && isSurelyItsField(lookup, fact) && isAllAccountedFor(lookup, fact);
  return isSure && !isHedged(lookup) && !isInDoubt(miss, fact) ? fact : undefined;
}

/** "It does not weigh 900 g" and "between 700 and 800 g" are true of a product that weighs 780 g. */
function isTrueOfOnly({ lookup, figure, facts: [fact, second] }: Miss): boolean {
  const { scene, at, bound } = lookup;
  const { tokens } = scene;
  if (!fact?.thing.isProduct || second || fact.isProse) return false;
  const value = amountOf(fact.figure!);
  const otherEnd = figure.edge && has(tokens, 'among') && tokens[at + (figure.edge === 'low' ? 2 : -2)]?.figure;
  if (otherEnd) return (value - amountOf(figure)) * (value - amountOf(otherEnd)) < 0;
  const isDenied = !bound && is(tokens[stepFrom(tokens, at, -1, '#price', '#weight')], 'not');
  return isDenied && !fact.stock && !fact.figure!.edge && !lookup.equals(figure, fact) && lookup.fit(fact) >= CLOSE;
}

export function judgeAgainst(miss: Miss): Verdict | undefined {
  const { lookup, figure, facts, isOfNamed } = miss;
  const { scene, at, bound } = lookup;
  const { tokens } = scene;
  const [fact] = facts;
  if (!fact) return;
  if (isTrueOfOnly(miss)) return { verdict: 'supported', fact };
  const isBounded = bound && bound !== 'about' && figure.dimension && !figure.day;
  // "From $50" and "up to 20 hours" promise that very figure.
  if (isBounded && !/^(from|up to)$/.test(tokens[at - 1]?.written ?? '')) {
    // "Just over $20" is close to $20.
    const isJust = tokens
      .slice(Math.max(at - 3, 0), at)
      .some(({ written }) => /^(just|little|slightly|略|稍)$/.test(written));
    if (isJust && Math.abs(amountOf(figure) / amountOf(fact.figure!) - 1) > 0.1) return;
    const holds = facts.every((own) => !own.figure!.edge && isWithin(bound, figure, own));
    if (holds && !follows(tokens, at, 'not') && (isOfNamed || fact.thing.isProduct))
      return { verdict: 'supported', fact };
  }
  return surelyMeant(miss) && (isBounded || !lookup.equals(figure, fact))
    ? { verdict: 'contradicted', fact }
    : undefined;
}
