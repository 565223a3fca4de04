import type { Finding, Judged, Reading } from './finding.js';
import { counterparts, directionOf, factOf } from './judge-ranking.js';
import { pointsToFact } from './rankings.js';
import { beside, isName, isSlight, type Placed } from './sentence.js';
import { isAsserted, isNegated } from './stance.js';
import { is, isContent } from './word.js';

/** The words of "ranked by", "low to high", "lowest first" or "cheapest to dearest" that start at a word. */
function markerAt(words: readonly Placed[], word: Placed): Placed[] {
  if (word.role !== 'superlative') return word.role === 'sorted' ? [word] : [];
  const next = beside(words, word, 1, (other) => isContent(other) && other.raw !== 'first');
  const end = next?.raw === 'first' ? next : is('filler:to')(next) ? beside(words, next!, 1, isSlight) : undefined;
  return end?.raw === 'first' || is('superlative')(end) ? [word, end!] : [];
}

/** The words that say what the order is by: those after "by" or 按, and any other before its end that names a fact. */
function nounsOf({ words, evidence }: Reading, markers: readonly Placed[]): Placed[] {
  const by = words.find(({ raw, role }) => /^(by|按)$/i.test(raw) || (role === 'sorted' && /(by|of)$/i.test(raw)));
  const end = words.find((word) => word.index > markers.at(-1)!.index && (is('filler:colon')(word) || isName(word)));
  return words
    .slice(0, end?.index)
    .filter((word) => !markers.includes(word) && !/^(order|[照排列])$/.test(word.raw))
    .filter((word) =>
      by && word.phrase === by.phrase && word.index > by.index ? isContent(word) : pointsToFact(word, evidence),
    );
}

function judgeSequence(
  reading: Reading,
  markers: readonly Placed[],
  sequence: readonly (readonly number[])[],
): Finding {
  const subjects = [...new Set(sequence.flat())].map((index) => reading.evidence.subjects[index]!);
  if (subjects.length < 2 || sequence.some((group) => !group.length)) return {};
  const word =
    markers.find((marker) => is('sorted', 'superlative')(marker) && (marker.sense || marker.role !== 'sorted')) ??
    markers[0]!;
  const fact = factOf({ word, nouns: nounsOf(reading, markers) }, subjects[0]!);
  const ranks = fact && counterparts(fact, subjects)?.map(({ order }) => order!.rank);
  if (!ranks) return {};
  const directions = is('sorted:')(word) ? ['lower', 'higher'] : [directionOf({ word }, fact)];
  const isInOrder = directions.some(
    (first) =>
      first && ranks.slice(1).every((rank, at) => (first === 'lower' ? ranks[at]! <= rank : ranks[at]! >= rank)),
  );
  // No one fact corrects an order, so a wrong one is only unsupported.
  return isInOrder ? { truth: true, subject: subjects[0], fact } : {};
}

/** Judges the words that put products in order, against the names in their sentence or in the list under it. */
export function judgeOrder(reading: Reading): Judged | undefined {
  const { words } = reading;
  const markers = words.filter(({ start }) => start >= 0).flatMap((word) => markerAt(words, word));
  const [first, last] = [markers[0], markers.at(-1)];
  if (!first || !last) return;
  const names = words.filter(isName);
  // "The fan goes from low to high" orders no products.
  const isOrder = (word: Placed): boolean =>
    is('superlative', 'sorted:', 'filler:colon')(word) || pointsToFact(word, reading.evidence);
  if (names.length < 2 && !words.some(isOrder)) return;
  const after = names.filter(({ index }) => index > last.index);
  const sequence =
    (after.length ? undefined : reading.listed()) ?? (after.length ? after : names).map(({ subjects }) => subjects!);
  const isPlainly =
    isAsserted(words, first) &&
    !isNegated(words, last) &&
    !words.slice(0, after[0]?.index).some(is('per', 'tense:past')) &&
    !words.slice(first.index, last.index).some(is('figure', 'code', 'reference', 'stock', 'name'));
  const finding = isPlainly ? judgeSequence(reading, markers, sequence) : {};
  return { kind: 'ranking', first, last, isOfList: !after.length, ...finding };
}
