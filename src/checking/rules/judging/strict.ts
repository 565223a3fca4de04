/** A sentence passes if its spans do, and its other words only restate facts of its subject. In doubt, it does not. */
import { asList, once } from '../../../core/data.js';
import { labelTokens } from '../evidence/facts.js';
import {
  boundOf,
  has,
  is,
  isCapitalised,
  isPlain,
  isSupposed,
  isUnspaced,
  leadOf,
  perOf,
  restOf,
} from '../reading/words.js';
import type { Fact, Token } from '../shapes.js';
import type { TextVerdict } from '../types.js';
import { isSameFigure, Lookup } from './lookup.js';
import {
  countNames,
  isCondition,
  isInLabel,
  isNeutral,
  isTold,
  namesOne,
  oneOf,
  type Phrase,
  phrasesOf,
} from './phrases.js';
import { type Judged, type Scene, withinSteps } from './scene.js';
import { subjectsOf } from './scope.js';

/** In a value or a label, these say that what it names is not simply there. */
const isCaveat = oneOf(
  'optional separately only except avoid traces compatible fits for request soon dependent depending some ' +
    'recommended required requires 另购 选配',
  'may most least outOfStock',
);
/** A label that ends in one of these is of a part, if it has another word: "Strap weight". */
const isAttribute = oneOf('speed length height width', '#weight #price #capacity #size #colour #material');
/** Words of a label that name no part, so that its value is true of the whole. */
const isGeneral = oneOf(
  'body net misc general label labels tags style category certification design build features type 净',
  '#status #material #colour',
);
/** Words that only round off a value, as in "a 2 L capacity". "Port" and "card" round off a standard's name. */
const isPadding = oneOf('capacity time network networks design level content tag rated');
const isFitting = ({ key, prev }: Token): boolean =>
  !prev?.figure && (key === 'port' || (key === 'card' && isCapitalised(prev)));

/** Turns of phrase in which harmless words claim more. */
const CLAIMS_MORE = [
  // Another time.
  /\b(had|never|no longer)\b|\b(was|were|been) (?!(\w+ )?\w+ed\b)|\b(now|still)\b(?<!stock (right )?now)(?! in stock| arrive)/,
  /还是|已卖|[卖重]了|(?<!卖完|售罄|发货|取消)了(?![\p{L}\d])|^(?!.*比).*便宜了/u,
  // Other products.
  /\bonly (?![\d$€£¥]|(two|three|four|five) )|\blike the\b|\ball but\b|只有(?!\d)/,
  /\b(its|our) \w+est\b|est (there|available|in stock|of its)\b|我们最/,
  // A variant.
  /\b(has|have|comes?|there is|as) (in )?(an?|the) (\w+ )?(model|option)\b|有.{0,4}款/,
  // More than one, or too much.
  /\b(range|variety) of (?!(connectivity|features).* (including|such as)|\d)|\btoo \w|\d \w* ?each\b/,
];

type Item = readonly Token[];

/** The items of a value that is a list. A note in brackets stays with its item. */
const itemsOf = once(({ tokens = [] }: Fact): Item[] => {
  const items: Token[][] = [];
  let isNote = false;
  for (const token of tokens) {
    if (is(token, 'open', 'close')) isNote = is(token, 'open');
    const parts = !isNote && (is(token, 'comma', 'stop') || (token.text === '/' && token.start !== token.prev?.end));
    if (parts || !token.prev) items.push([]);
    if (!parts) items.at(-1)!.push(token);
  }
  return items;
});

/** Words of a broad topic mean the same only in a label. */
const isSameWord = (a: Token, b: Token): boolean =>
  a.key === b.key ||
  (!isUnspaced(a) &&
    a.cues.some((cue) => !/^#(is |price|weight|colour|total|start|end)/.test(cue) && b.cues.includes(cue)));

const isSameAmount = ({ figure: a }: Partial<Token> = {}, { figure: b }: Partial<Token> = {}): boolean =>
  !!a && !!b && isSameFigure(a, b) && (!a.dimension || a.dimension === b.dimension);

/** "Non-stick" and "sugar-free" do not mention what they deny. */
const isNegated = (token: Token): boolean =>
  leadOf(token, 2).some(({ word }) => word === 'non') ||
  restOf(token)
    .slice(0, 2)
    .some(({ word, next }) => word === 'free' && next?.word !== 'from');

const isDenial = (token: Token): boolean =>
  (is(token, 'not') && token.word !== 'non') ||
  /^[否无]$/.test(token.word) ||
  (token.word === 'free' && token.next?.word === 'from');

const saysUnknown = (tokens: readonly Token[]): boolean =>
  tokens.some((token) => is(token, 'unknown') || (isTold(token) && is(token.prev, 'not') && !is(token.next, 'in')));

/** True if the facts have all these words of a phrase, and false if a yes or a no says the opposite. */
function restates(
  { scene, findings }: Judged,
  phrase: Phrase,
  words: readonly Token[],
  facts: readonly Fact[],
): boolean | undefined {
  const { denial, verb, isAttached } = phrase;
  const labelsOf = ({ label, given }: Fact): Token[][] =>
    [label, ...asList(given?.aliases)].map((name) =>
      labelTokens(`${name}`, scene.world.lexicon).filter(({ type }) => type !== 'sign'),
    );
  const isSaid = (own: Token): boolean =>
    scene.sentence.tokens.some(({ key, cues }) => key === own.key || own.cues.some((cue) => cues.includes(cue)));
  const names = (word: Token, fact: Fact): boolean => {
    if (word.figure) return labelsOf(fact)[0]!.some((own) => isSameAmount(own, word) && isSameAmount(word, own));
    // "24 cm tall" names a height, but "light at 900 g" is an opinion.
    if (!is(word, 'low', 'high')) return isInLabel(fact, word);
    const isMeasure = isUnspaced(word) || !!word.prev?.figure;
    return isMeasure
      ? isInLabel(fact, word) || (/^(high|高)$/.test(word.word) && fact.words.has('#height'))
      : fact.words.has(word.key);
  };
  // Some words name a fact, by its label. The others have to be quoted from its value.
  const naming = words.filter((word) => facts.some((fact) => names(word, fact)));
  const isNamed = (fact: Fact): boolean => naming.some((word) => names(word, fact));

  /** A strap's weight is not the bag's, nor the bag's the strap's. To support 5 kg is not to weigh it. */
  const isOfSubject = (fact: Fact, label: Item): boolean => {
    if (!isAttribute(label.at(-1))) return !(isAttached && is(verb, 'be') && fact.flag !== undefined);
    if (!isNamed(fact) && is(label.at(-1), '#weight') && is(verb, 'link') && !isUnspaced(verb)) return false;
    const part = label.filter((word) => !isGeneral(word) && !isNeutral(word) && !isAttribute(word));
    return part.length ? part.every(isSaid) : !isAttached;
  };
  /** Whether the sentence has the denial and the caveats of an item, of its label, and of the start of its list. */
  const keepsTerms = (fact: Fact, item: Item): boolean => {
    const terms = [...labelsOf(fact)[0]!, ...(fact.tokens?.slice(0, 1) ?? []), ...item];
    return (
      terms.some(isDenial) === !!denial && terms.every((own) => !isCondition(own) && (!isCaveat(own) || isSaid(own)))
    );
  };
  const quotes = (word: Token, fact: Fact, item: Item): boolean => {
    const found = findings.find(({ from }) => from === word)?.fact;
    if (fact.figure && word.figure) return !denial && (found === fact || isSameAmount(word, fact));
    const isAt = (own: Token): boolean => {
      if (!word.figure || !own.figure) return isSameWord(word, own) && isNegated(own) === isNegated(word);
      const [bound, said] = [boundOf(own), boundOf(word)];
      const isInOrder =
        !(is(word.prev, 'times') && word.prev!.prev?.figure) || isSameAmount(word.prev!.prev, own.prev?.prev);
      return (
        (own.figure === found?.figure || isSameAmount(word, own)) &&
        isInOrder &&
        (bound === said || bound === 'about' || (!bound && /about|atMost/.test(said!)))
      );
    };
    return item.some(isAt) && keepsTerms(fact, item);
  };
  /** Sunflower oil is no sunflower. */
  const isCut = (item: Item, word: Token): boolean => {
    const next = item[item.findIndex((own) => isSameWord(word, own)) + 1];
    return (
      !word.figure && isPlain(next) && /^[a-z]/.test(next!.text) && !words.some((other) => isSameWord(other, next!))
    );
  };
  const isInOneItem = (fact: Fact, item: Item): boolean => {
    const own = words.filter((word) => !names(word, fact) || quotes(word, fact, item));
    if (!own.length || !own.every((word) => quotes(word, fact, item))) return false;
    if (isNamed(fact) || own.some(({ figure }) => figure?.dimension || (figure && own.length > 1))) return true;
    // A washable filter does not make the whole washable.
    return (
      !(is(verb, 'be') && !labelsOf(fact).flat().some(isGeneral)) &&
      !own.some((word) => word.figure?.dimension === '' || isCut(item, word))
    );
  };
  /** Words may only name a fact: "it is waterproof", "it has a filter", "it comes in three colours". */
  const judgeLabel = (fact: Fact): boolean | undefined => {
    const count = words.find(({ figure }) => figure?.isSpelled && !figure.dimension);
    // A laptop sleeve does not come with a laptop.
    const labels = labelsOf(fact).filter(
      (label) => label.length && (isNeutral(label.at(-1)!) || isSaid(label.at(-1)!)),
    );
    if (
      !labels.length ||
      (fact.figure && !words.some(({ key }) => fact.words.has(key))) ||
      !words.every((word) => word === count || names(word, fact))
    )
      return;
    const [first = [], ...rest] = itemsOf(fact);
    if (count) return (!denial && fact.label.endsWith('s') && rest.length + 1 === count.figure!.value) || undefined;
    const isNo = first.some(isDenial) && first.every((own) => isNeutral(own) || isDenial(own));
    if (!isNo && fact.flag === undefined)
      return (
        (first.length > 0 && !has(first, 'atMost') && is(verb, 'link') && !denial && keepsTerms(fact, first)) ||
        undefined
      );
    const truth = !!fact.flag !== !!denial;
    return labels.some((label) => label.every((own) => isNeutral(own) || isSaid(own)))
      ? truth
      : (truth && !is(verb, 'be')) || undefined;
  };

  const meant = facts.filter(
    (fact) =>
      fact.value !== null &&
      naming.every((word) => names(word, fact) || fact.tokens?.some((own) => isSameWord(word, own))) &&
      labelsOf(fact).some((label) => isOfSubject(fact, label)),
  );
  if (meant.some((fact) => (fact.tokens ? itemsOf(fact) : [[]]).some((item) => isInOneItem(fact, item)))) return true;
  const truths = meant.map(judgeLabel);
  if (truths.some((truth) => truth !== undefined))
    return truths.includes(true) || (meant.length === 1 ? false : undefined);
  // "A 14-inch OLED display" may draw on all that is known of the display.
  const quoted = words.filter((word) => !naming.includes(word));
  const isQuoted = (word: Token): boolean =>
    meant.some((fact) => isNamed(fact) && itemsOf(fact).some((item) => quotes(word, fact, item) && !isCut(item, word)));
  return (!denial && quoted.length > 1 && quoted.every(isQuoted)) || undefined;
}

/** "The weight is unknown" is true of a fact with no value, and false of a number. So is "we cannot say which is lightest". */
function judgeUnknown({ world }: Scene, words: readonly Token[], facts: readonly Fact[]): boolean | undefined {
  const naming = words.filter(
    (word) => !is(word, 'may', 'if', 'most') && !word.figure?.day && !/^[时间否]$/.test(word.text),
  );
  const isOfAll = has(words, 'superlative', 'most');
  const meant = (isOfAll ? world.facts : facts).filter((fact) =>
    naming.every(
      (word) =>
        isInLabel(fact, word) ||
        isPadding(word) ||
        (fact.per && word.prev && perOf(word.prev) === fact.per) ||
        (is(word, 'arrive') && fact.delivery),
    ),
  );
  const isOpen = ({ value, delivery }: Fact): boolean =>
    value === null ||
    (!!delivery &&
      (!delivery.earliestDate ||
        (delivery.latestDate !== delivery.earliestDate && words.some(({ figure }) => figure?.day))));
  return meant.some(isOpen) || (meant.length === 1 && meant[0]!.figure ? false : undefined);
}

/** The facts of each subject that a place is about. Words that fit several products, such as "bag", are about none. */
function factsBySubject(scene: Scene, token: Token): Fact[][] {
  const factsOf = (name?: Token): Fact[] => {
    const lookup = new Lookup(scene, token, name);
    const facts = lookup.isForeign ? [] : lookup.naming ? lookup.facts : scene.world.facts;
    const owners = facts.flatMap(({ thing }) =>
      thing.isProduct || !lookup.naming ? (thing.line.at(-1)!.id ?? thing.line.at(-1)) : [],
    );
    return new Set(owners).size > 1 ? [] : facts;
  };
  const [subjects, nearest] = [subjectsOf(token), factsOf()];
  return subjects.length > (nearest.length ? 1 : 0) ? subjects.map(factsOf) : [nearest];
}

/** Judges a phrase for each subject that it is said of. */
function judgePhrase(judged: Judged, phrase: Phrase): boolean | undefined {
  const { scene, findings } = judged;
  const [words, first] = [[...phrase.part, ...phrase.words], phrase.words[0]!];
  const stated = findings.filter(({ from, fact }) => fact && words.includes(from));
  const ofSubjects = factsBySubject(scene, first);
  // A span tells best which record of a result is meant, or which of several subjects.
  const things = [...new Set(stated.map(({ fact }) => fact!.thing))];
  const isBySpan =
    things.length && (ofSubjects.length > 1 || !things[0]!.isProduct || has(first.sentence, 'all', 'versus'));
  const groups = isBySpan ? [things.flatMap((thing) => scene.world.factsOf(thing))] : ofSubjects;
  // In "the weight and size are unknown", the verb comes a clause later. In "cannot say which is", it comes before.
  const neighbour = is(first.clause[0], 'which')
    ? first.clause[0]!.prev
    : !phrase.verb && !stated.length && !isUnspaced(first)
      ? first.clause.at(-1)!.next
      : undefined;
  const isUnknown = saysUnknown([...first.clause, ...(neighbour?.clause ?? [])]);
  // "It does not weigh 900 g" is true of another weight, and says nothing of the next clause's figure.
  const isSettled = stated.some(
    ({ from, fact }) => !fact!.isProse && (phrase.denial?.clause !== first.clause || !isSameAmount(from, fact)),
  );
  const own = isSettled ? { ...phrase, denial: undefined } : phrase;
  const bare = words.filter((word) => !isPadding(word) && !isFitting(word));
  const truths = groups.map((all) => {
    const facts = all.filter(({ isProse }) => !isProse);
    scene.spend(facts.reduce((steps, fact) => steps + 5 * words.length * (fact.tokens?.length ?? 1), 0));
    if (isUnknown) return judgeUnknown(scene, words, facts);
    return (
      restates(judged, own, words, facts) ??
      ((bare.length > 0 && bare.length < words.length && restates(judged, own, bare, facts)) || undefined)
    );
  });
  return truths.every(Boolean) || (groups.length === 1 ? truths[0] : undefined);
}

/** Whether every name and denial belongs to something that was judged, and "it" can mean only one thing. */
function isAccountedFor({ scene, findings }: Judged, phrases: readonly Phrase[]): boolean {
  const { tokens } = scene.sentence;
  const places = [...findings.map(({ from }) => from), ...phrases.map(({ words }) => words[0]!)];
  const names = countNames(tokens);
  // "It is a kettle" says no more than what kind of thing it is.
  if (!places.length || (!names && countNames(new Lookup(scene, places[0]!).naming?.clues ?? []) > 1)) return false;
  const isCompared = findings.some(({ kind, terms }) => kind === 'ranking' || terms?.length);
  const subjects = names < 2 || isCompared ? tokens : places.flatMap(subjectsOf);
  const isJudged = (denial: Token): boolean =>
    /^(non|neither|nor)$/.test(denial.word) ||
    is(denial.next, 'promise') ||
    phrases.some((phrase) => phrase.denial === denial) ||
    saysUnknown(denial.clause) ||
    findings.some(({ from, kind }) => kind !== 'figure' && from.clause === denial.clause);
  // A difference has to be of a field that the sentence speaks of.
  const isSpokenOf = (fact: Fact): boolean => !fact.thing.isProduct || tokens.some((word) => isInLabel(fact, word));
  return (
    findings.every(({ terms = [] }) => terms.every(isSpokenOf)) &&
    tokens.every((token) => (namesOne(token) ? subjects.includes(token) : !is(token, 'not') || isJudged(token)))
  );
}

function judge(judged: Judged): TextVerdict {
  const { scene, findings } = judged;
  const { tokens } = scene.sentence;
  scene.spend(tokens.length ** 2);
  const text = tokens
    .map(({ word }) => word)
    .join(' ')
    .replace(/ (?=\p{sc=Han})|(?<=\p{sc=Han}) /gu, '');
  if (!tokens.length || CLAIMS_MORE.some((pattern) => pattern.test(text))) return 'unsupported';
  // A ranking may be among those just named, and a figure beside it may be a rival's.
  const isRanked = findings.some(({ kind }) => kind === 'ranking');
  const isSure = ({ kind, from }: (typeof findings)[number]): boolean =>
    kind === 'ranking'
      ? countNames(scene.before[0]?.tokens ?? []) < 2
      : kind !== 'figure' || !isRanked || [from.prev, from.next].some((word) => is(word, 'low', 'high'));
  if (findings.some((own) => own.verdict === 'contradicted' && isSure(own))) return 'contradicted';
  const phrases = phrasesOf(judged);
  const truths = phrases.map((phrase) => judgePhrase(judged, phrase));
  if (truths.includes(false) && !isSupposed(tokens[0]!) && countNames(tokens) < 2) return 'contradicted';
  const passes = truths.every(Boolean) && findings.every(({ verdict }) => verdict === 'supported');
  return passes && isAccountedFor(judged, phrases) ? 'supported' : 'unsupported';
}

export const judgeWhole = (judged: Judged): TextVerdict => withinSteps(() => judge(judged)) ?? 'unsupported';
