import { sameDimension } from '../text/mentions.js';
import { isFigure } from './figures.js';
import { beside, isName, isSlight, phraseOf, type Placed } from './sentence.js';
import { conditionOf } from './stance.js';
import { is, isChinese, isContent } from './word.js';

type Group = readonly number[];

/** Whom the text is speaking of, from one sentence to the next. A group is empty where that cannot be told. */
export interface Focus {
  readonly subjects: Group;
  /** Those that were named before them, for "they", "the former" and "cheaper". */
  readonly earlier: Group;
  /** The one product that the text has named, if it has named no other. "It" is that one, even after a "both". */
  readonly sole?: Group;
}

/** Whom a word is about. */
export interface Referents {
  readonly subjects: Group;
  /** The sentence's own subject, which differs inside "than the Ridge's 1 kg". */
  readonly lead: Group;
  /** The other side of a comparison, where the sentence has named one. */
  readonly rivals?: Group;
  /** The nouns that it is said of, where that is not the whole product: "its strap weighs". */
  readonly parts: readonly Placed[];
  /** The sentence has said whom it is about. */
  readonly isStated: boolean;
}

const isSame = (a: Group, b: Group): boolean => `${a}` === `${b}`;

const isRival = (words: readonly Placed[], name: Placed): boolean => {
  const before = beside(
    words,
    name,
    -1,
    (word) => (isSlight(word) && word.raw !== 'as') || is('filler:of')(word) || word.raw === 'that',
  );
  // In Chinese the word may come after the name: 和 B 相比, 与 B 一样.
  const isMatched =
    isChinese(before) && is('join:and')(before) && is('than', 'comparative:same')(words[name.index + 1]);
  return (
    (is('than')(before) && before!.raw !== '相比') ||
    /^(as|like|over|instead of|rather than|没有|不如)$/i.test(before?.raw ?? '') ||
    isMatched
  );
};

function pronounGroup({ sense, raw }: Placed, lead: Group, earlier: Group, everyone: Group): Group {
  const pair = lead.length > 1 ? lead : [...earlier, ...lead];
  if (sense === 'it') return lead.length > 1 ? [] : lead;
  if (sense === 'former' || sense === 'latter') return pair.length === 2 ? [pair[sense === 'former' ? 0 : 1]!] : [];
  if (sense === 'other') return lead.length ? everyone.filter((subject) => !lead.includes(subject)) : [];
  // "They" may be one product, such as a pair of boots.
  if (sense === 'they' && lead.length) return lead;
  const isTwo = /both|neither|两者|二者/i.test(raw);
  return isTwo && pair.length === 2 && everyone.length > 2 ? pair : everyone;
}

/** "Both" and "all" speak of other things than products in "both red and blue", "both with" and "all of which". */
function isOfThings(words: readonly Placed[], { index, sense }: Placed): boolean {
  const [next, second] = words.slice(index + 1, index + 3);
  const opensPair = (isContent(next) || isFigure(next)) && !isChinese(next) && is('join:and')(second);
  const followsList = is('join:comma')(words[index - 1]) && (next?.raw === 'with' || second?.raw === 'which');
  const named = new Set(words.slice(0, index).flatMap(({ subjects = [] }) => subjects));
  return sense === 'all' && (opensPair || (followsList && named.size < 2));
}

/** "It" or "the device", as opposed to "they" or "the devices". */
const isSingular = (word: Placed, before?: Placed): boolean =>
  is('pronoun:it', 'filler:this')(word) || (is('kind:')(word) && is('filler:the')(before) && !word.raw.endsWith('s'));

/** The nouns that stand as the subject of a phrase's verb, if they are no whole product. `undefined` keeps the last. */
function partsOf(words: readonly Placed[], verb: Placed): Placed[] | undefined {
  const before = phraseOf(words, verb).filter(({ index }) => index < verb.index);
  if (before.some(is('verb'))) return;
  const last = before.findLast((word) => !isSlight(word));
  const head = before[0] && beside(words, before[0], -1, is('join:comma'));
  // "It has a strap that weighs", but not "it is a bag that weighs".
  if (is('join:which')(last)) {
    const isHad = is('verb:has', 'join:with')(words.slice(0, verb.index).findLast(is('verb', 'join:with')));
    return isHad && isContent(head) ? [head!] : undefined;
  }
  if (!before.some((word) => isContent(word) || isName(word) || is('pronoun', 'kind')(word))) return;
  if (before.some(is('filler:this'))) return [];
  const isOwned = before.some((word) => is('filler:owner')(word) || /^its$/i.test(word.raw));
  const isOwner = (name: Placed): boolean => !is('filler:of', 'filler:for')(beside(words, name, -1, isSlight));
  // Before another Chinese verb it may be a mere modifier, as in 的官方售价.
  const isNoun = (word: Placed): boolean => !isChinese(word) || (verb.raw === '重' && !is('word:whole')(word));
  const own = before.slice(before.findLastIndex((word) => isName(word) && isOwner(word)) + 1);
  return own.filter(
    (word) =>
      is('part', 'terms', 'delivery')(word) ||
      (isOwned && word === last && isContent(word) && isNoun(word) && word.cues[0]![0] !== '#'),
  );
}

/** Follows the subject through a sentence: by name, by "it" or "both", or carried over from the words before. */
function follow(words: readonly Placed[], focus: Focus, everyone: Group): [Referents[], Focus] {
  let { subjects: lead, earlier } = focus;
  let rivals: Group | undefined;
  /** A second name, which has the words directly after it. */
  let aside: Group | undefined;
  let parts: readonly Placed[] = [];
  let stated: Placed | undefined;
  /** How many different subjects have been spoken of. After two, the next sentence's "it" could be either. */
  let turns = 0;
  let isSpokenOf = false;

  const referents = words.map((word): Referents => {
    const [before, next] = [words[word.index - 1], words[word.index + 1]];
    const staysAside = isName(before) && (is('join:open', 'join:which')(word) || is('join:which')(next));
    if (word.role === 'join' && !staysAside && !(is('join:which')(word) && is('join:comma')(before))) aside = undefined;
    if (is('than:versus')(word) && !isName(beside(words, word, 1, isSlight))) {
      aside =
        rivals ?? (everyone.length === 2 && lead.length === 1 ? everyone.filter((other) => other !== lead[0]) : []);
    }

    // In "unlike the Metro, it", the only product that was named is not meant.
    if (focus.sole && lead.length !== 1 && !stated && !rivals && isSingular(word, before)) lead = focus.sole;

    const isEcho = word.role === 'pronoun' && stated?.clause === word.clause && lead.length > 1 && word.sense !== 'it';
    const isAdverb =
      /^(都|均|all)$/.test(word.raw) && !!(stated ?? (word.raw === 'all' && before && !is('join')(before)));
    const group =
      word.role === 'pronoun' && !isEcho && !isAdverb && !isOfThings(words, word)
        ? pronounGroup(word, lead, earlier, everyone)
        : word.subjects;
    const isSecond = stated && (stated.phrase === word.phrase || is('join:with')(phraseOf(words, word)[0]));
    const isScope =
      word.role === 'pronoun' &&
      is('filler:of', 'than')(beside(words, word, -1, isSlight)) &&
      (!!stated || word.sense !== 'all');
    if (group && (isRival(words, word) || isScope))
      aside = rivals = word.role === 'pronoun' && word.sense !== 'other' && word.sense !== 'it' ? everyone : group;
    else if (group && isSecond && isName(word) && isName(stated)) aside = group;
    else if (group) {
      if (!isSame(group, lead)) {
        earlier = lead.filter((subject) => !group.includes(subject));
        if (isSpokenOf) turns++;
      }
      [lead, stated, aside, parts, isSpokenOf] = [group, word, undefined, [], false];
    }
    if (stated && is('verb', 'figure', 'stock')(word)) isSpokenOf = true;
    if (word.role === 'verb') parts = partsOf(words, word) ?? parts;
    return { subjects: aside ?? lead, lead, rivals, parts, isStated: !!stated };
  });
  return [referents, { subjects: turns ? [] : lead, earlier: turns ? [...earlier, ...lead] : (rivals ?? earlier) }];
}

/** The name that comes after what is said of it: "$59 for the Metro", "at $59, the Metro", "the lightest is the Metro". */
function laterName(words: readonly Placed[], word: Placed, { isStated }: Referents): Placed | undefined {
  const name = words.find((other) => other.index > word.index && (isName(other) || !!other.subjects));
  if (!name || isRival(words, name)) return;
  const between = words.slice(word.index + 1, name.index).filter((other) => !isSlight(other));
  const isLabel = between.length === 1 && is('join:open')(between[0]) && is('join:close')(words[name.index + 1]);
  const isAttached =
    between.every(is('filler:for', 'filler:owner', 'filler:in')) &&
    !is('verb')(isChinese(name) ? words[name.index + 1] : undefined);
  if (
    isFigure(word) &&
    (isLabel || isAttached) &&
    !(isName(words[word.index - 1]) || is('filler:colon')(words[word.index - 1]))
  )
    return name;

  const opening = words.slice(0, word.index).filter(({ clause }) => clause === word.clause);
  const inCondition = conditionOf(words).includes(word);
  const firstOwn = opening.find((other) => !isSlight(other) && other.role !== 'join');
  const goesOn =
    isStated &&
    (!opening.length ||
      is('verb', 'tense')(firstOwn) ||
      !is('filler:at', 'filler:for', 'superlative')(firstOwn ?? word));
  if (!inCondition && (goesOn || opening.some((other) => isName(other) || is('pronoun:it')(other)))) return;
  if (between.some(is('join:but'))) return;
  const hasVerb = words.some((other) => other.clause === word.clause && other.role === 'verb');
  // "Weighing 780 g, the Metro"
  const isParticiple = !isStated && /^[a-z]+(ing|ed)\b/i.test(words[0]!.raw) && name.clause === word.clause + 1;
  return name.clause === word.clause || inCondition || !hasVerb || isParticiple ? name : undefined;
}

/** In "A and B weigh 780 g and 1 kg", each figure has its own subject. */
function inTurn(words: readonly Placed[], word: Placed, subjects: Group): Group {
  if (!isFigure(word) || subjects.length < 2) return subjects;
  const row = words.filter(
    (other) => other.clause === word.clause && isFigure(other) && sameDimension(other.quantity, word.quantity),
  );
  return row.length === subjects.length ? [subjects[row.indexOf(word)]!] : subjects;
}

/** Whom each word of a sentence is about, and whom the next sentence will be about. */
export function findReferents(
  words: readonly Placed[],
  before: Focus,
  everyone: Group,
): { about(word: Placed): Referents; focus: Focus } {
  const [referents, focus] = follow(words, before, everyone);
  function about(word: Placed): Referents {
    const own = referents[word.index]!;
    const later = laterName(words, word, own)?.subjects;
    if (later) return { ...own, subjects: later, lead: later, isStated: true };
    return { ...own, subjects: inTurn(words, word, own.subjects) };
  }
  return { about, focus };
}
