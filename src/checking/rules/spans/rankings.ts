import type { Evidence } from './evidence.js';
import { isFigure } from './figures.js';
import { keysOf } from './lexicon.js';
import { beside, clauseOf, isName, isSlight, phraseOf, type Placed } from './sentence.js';
import { is, isChinese, isContent, isPointer, type Word } from './word.js';

/** A phrase that ranks: "the lightest", "330 g lighter than the Ridge", 容量最大. */
export interface Ranking {
  /** The comparative or superlative. */
  readonly word: Placed;
  readonly first: Placed;
  readonly last: Placed;
  /** The words that say what is ranked. */
  readonly nouns: readonly Placed[];
  readonly than?: Placed;
  readonly rival?: Placed;
  readonly gap?: Placed;
}

const NO_SUPERLATIVE =
  /^(latest|nearest|closest|earliest|easiest|simplest|interest|forest|honest|modest|request|suggest|harvest|contest|invest|digest|protest|manifest|\w*rest|\w{0,2}est)$/i;

const isChineseBound = (word?: Word): boolean =>
  isChinese(word) && is('bound:under', 'bound:over', 'bound:justUnder', 'bound:justOver')(word);

/** "Less than" bounds a figure, but before a product it compares: "costs less than the Ridge". */
function asComparison(word: Word, index: number, words: readonly Word[]): Word[] {
  const before = words[index - 1];
  // 低于 B reads as 比 B 更低.
  if (isChineseBound(word) && isName(words[index + 1])) return [{ ...word, role: 'than', raw: '比' }];
  if (isChineseBound(before) && isName(word)) {
    const sense = /under/i.test(before!.sense!) ? 'less' : 'more';
    return [word, { role: 'comparative', sense, cues: [sense], raw: before!.raw, start: word.end, end: word.end }];
  }
  const next = words.slice(index + 1, index + 4).find((other) => !isSlight(other));
  const isBeforeRival = is('name', 'stranger', 'pronoun', 'part', 'kind', 'join:which')(next);
  if (is('than:less', 'than:more', 'than:best')(word)) {
    // "The pros outweigh the cons"
    if (word.cues[0] === '#weight' && !isBeforeRival) return [{ ...word, role: 'word', cues: [word.raw] }];
    return [
      { ...word, role: 'comparative' },
      { role: 'than', cues: [], raw: 'than', start: word.end, end: word.end },
    ];
  }
  const [, degree] = /^(?:.*\s)?(less|fewer|more)\s+than$/i.exec(word.raw) ?? [];
  if (!degree || !isBeforeRival) return [word];
  const sense = /^no/i.test(word.raw) ? '' : /more/i.test(degree) ? 'more' : 'less';
  return [
    { ...word, role: 'comparative', sense, cues: [degree], end: word.end - 5 },
    { ...word, role: 'than', sense: '', raw: 'than', start: word.end - 4 },
  ];
}

/** Finds the ranking words that no table has: "sturdier than", "the snuggest", and 轻 after 比. */
export function markRankings(given: readonly Word[], { lexicon }: Evidence): Word[] {
  const words = given.flatMap(asComparison);
  let compares = false;
  return words.map((word, index): Word => {
    const [before, next] = [words[index - 1], words[index + 1]];
    const isLess = /^(没有|不如)$/.test(words[index - 2]?.raw ?? '') && isName(before);
    if (word.role === 'than' || word.role === 'join') compares = word.role === 'than' && word.raw === '比';
    // Before a figure these give a difference: 便宜30元.
    const hasGap = /^(便宜|贵|轻)$/.test(word.raw) && isFigure(next?.raw === '了' ? words[index + 2] : next);
    if (hasGap && word.role === 'comparative') return word;
    if ((compares || isLess || hasGap) && isChinese(word) && word.role !== 'comparative') {
      const meaning = lexicon.get(keysOf(`更${word.raw}`).join(' '));
      if (meaning?.role === 'comparative') return { ...word, ...meaning, sense: isLess ? '' : meaning.sense };
    }
    // On their own, 大, 多 and 贵 are plain adjectives.
    if (word.role === 'comparative' && isChinese(word) && word.raw.length < 2 && !compares && !isLess)
      return { ...word, role: 'word' };
    if (word.role !== 'word') return word;
    if (
      /^[a-z]+er$/.test(word.raw) &&
      next?.raw === 'than' &&
      !is('comparative')(before) &&
      !words.slice(Math.max(index - 3, 0), index).some(is('comparative'))
    )
      return { ...word, role: 'comparative', sense: '' };
    const isSuperlative = /^[a-z]+est$/.test(word.raw) && is('filler:the')(before) && !NO_SUPERLATIVE.test(word.raw);
    return isSuperlative ? { ...word, role: 'superlative', sense: '' } : word;
  });
}

export const pointsToFact = (word: Word, { factCues }: Evidence): boolean =>
  isPointer(word) && word.cues.some((cue) => cue[0] === '#' || factCues.has(cue));

function readRanking(words: readonly Placed[], word: Placed, evidence: Evidence): Ranking | undefined {
  const { nameCues } = evidence;
  const phrase = phraseOf(words, word);
  const namesFact = (other: Placed): boolean => pointsToFact(other, evidence);
  const following: Placed[] = [];
  for (
    let next = words[word.index + 1];
    next &&
    (isContent(next) || (is('verb:does', 'stock:in_stock')(next) && word.cues[0]![0] !== '#')) &&
    !isChinese(next);
    next = words[next.index + 1]
  )
    following.push(next);
  const before = phrase.filter(({ index }) => index < word.index);
  const verb = before.findLast(is('verb'));
  const isHad = is('verb:has')(verb) || is('join:with')(phrase[0]);
  const hasAttribute = word.cues[0]![0] === '#';
  // "The lightest bag" is the product, but "has the lightest strap" is not.
  const heads = following.filter(
    (noun) =>
      !nameCues.has(noun.cues[0]!) &&
      (isHad || !hasAttribute || noun.role === 'part' || (word.cues[0] === '#size' && namesFact(noun))),
  );
  const label = before.slice(
    before.findLastIndex(
      (other) => !isChinese(word) && (isName(other) || is('pronoun', 'mood', 'comparative', 'superlative')(other)),
    ) + 1,
  );
  const topics = label.filter(
    (other) => namesFact(other) && !is('mood')(other) && (other.cues[0]![0] === '#' || !hasAttribute),
  );
  const by = phrase.filter(
    (other) => other.index > word.index && /^(in|by|on)$/.test(words[other.index - 1]!.raw) && namesFact(other),
  );
  // "On price, the Metro wins"
  const opening = word.phrase === 1 && word.sense === 'best' ? phraseOf(words, { phrase: 0 }) : [];
  if (!by.length && !topics.length && opening.every((other) => is('filler')(other) || namesFact(other)))
    by.push(...opening.filter(namesFact));
  const known = heads.slice(0, heads.findLastIndex(namesFact) + 1);
  const nouns = heads.length ? (known.length ? known : heads) : [...topics, ...by];

  const clause = clauseOf(words, word);
  const partsFigures = (other: Placed): boolean => is('than:versus')(other) && isFigure(words[other.index + 1]);
  const isThan = (other: Placed): boolean =>
    (other.role === 'than' && !partsFigures(other)) || (word.sense === 'same' && other.raw === 'as');
  const than = isChinese(word)
    ? before.findLast(isThan)
    : clause.find((other) => other.index > word.index && isThan(other) && word.role === 'comparative');
  const side =
    than &&
    beside(
      words,
      than,
      than.raw === '相比' ? -1 : 1,
      (other) => isSlight(other) || is('filler:of', 'join:which')(other),
    );
  const rival = isName(side) || is('pronoun')(side) ? side : undefined;

  if (!than) {
    const isPredicate =
      is(
        'verb:is',
        'verb:does',
        'filler:the',
      )(
        beside(
          words,
          word,
          -1,
          (other) =>
            (isSlight(other) && other.sense !== 'the') ||
            isFigure(other) ||
            (isContent(other) && /^(much|bit|far|slightly|little|lot)$/.test(other.raw)),
        ),
      ) || !following.length;
    // "The best choice" is an opinion, and "for longer trips" and "more details" rank nothing.
    const isFactual =
      nouns.some(namesFact) ||
      (word.sense !== 'best' &&
        (hasAttribute ||
          !word.sense ||
          (word.role === 'superlative' && is('filler:the')(words[word.index - 1]) && following.length > 0)));
    const isOfPart = isHad && nouns.some(namesFact);
    if (!isFactual || (word.role === 'comparative' && !isPredicate && !isOfPart && word.sense !== 'same')) return;
    if (word.role === 'comparative' && word.cues[0] === '#length' && !verb) return;
  }

  const lead = words[word.index - 1];
  const tail = beside(
    words,
    rival && !isChinese(word) ? rival : word,
    1,
    (other) => isSlight(other) || is('bound')(other) || other.raw === 'by',
  );
  const isBy = tail && (isChinese(word) || words.slice(word.index, tail.index).some(({ raw }) => raw === 'by'));
  const gap =
    word.role === 'superlative'
      ? undefined
      : isFigure(lead) && !isChinese(word)
        ? lead
        : isFigure(tail) && isBy
          ? tail
          : undefined;
  const end = following.length && heads.length ? nouns.at(-1)! : word;
  const reaches = (from: Placed, to: Placed): boolean =>
    !words.slice(from.index, to.index).some(is('figure', 'code', 'reference', 'join'));
  return {
    word,
    first: than && isChinese(word) && reaches(than, word) ? than : is('filler:the')(lead) ? lead! : word,
    last: rival && !isChinese(word) && reaches(end, rival) && !is('filler:owner')(words[rival.index + 1]) ? rival : end,
    nouns,
    than,
    rival,
    gap,
  };
}

/** The phrases of a sentence that rank. */
export const findRankings = (words: readonly Placed[], evidence: Evidence): Ranking[] =>
  words.flatMap((word): Ranking | Ranking[] => {
    if (is('comparative', 'superlative')(word)) return readRanking(words, word, evidence) ?? [];
    // 比 B 耐用 compares by a word that no table has.
    const rest =
      word.raw === '比' && isName(words[word.index + 1])
        ? phraseOf(words, word).filter(({ index }) => index > word.index)
        : [];
    const last = rest.some(is('comparative', 'figure')) ? undefined : rest.findLast((other) => !isSlight(other));
    return last ? [{ word, first: word, last, nouns: [], than: word }] : [];
  });
