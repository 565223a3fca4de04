import type { Evidence } from './evidence.js';
import { isPlain } from './figures.js';
import { keysOf } from './lexicon.js';
import { is, isChinese, isContent, type Word } from './word.js';

const isCapitalised = (word?: Word): boolean => word?.sense === 'id' || /^\p{Lu}/u.test(word?.raw ?? '');

/** A word that is in no fact, and names no attribute. */
export const isUnknown = (word: Word | undefined, { factCues }: Evidence): boolean =>
  is('word', 'edition', 'code')(word) && !word!.cues.some((cue) => cue[0] === '#' || factCues.has(cue));

/** "Plus", "XL", 升级版 or "2", which make another product of the name before them. */
function isEdition(name: Word, word: Word, next: Word | undefined, evidence: Evidence, isTitle: boolean): boolean {
  if (/^(Plus|One)$/.test(word.raw) || (word.raw === '+' && word.start === name.end)) return true;
  if (is('edition')(word)) return isCapitalised(word) || isChinese(word) || is('verb')(next);
  if (isPlain(word))
    return (
      /^\d+$/.test(word.raw) && (is('verb', 'filler:owner', 'filler:colon', 'join:open')(next) || next?.raw === '代')
    );
  // A title has capitals on every word: "Metro Review".
  return !isTitle && isCapitalised(word) && isUnknown(word, evidence);
}

/** How many words from `index` on name something that is no subject: "the Summit", 云朵包. */
function strangerLength(words: readonly Word[], index: number, evidence: Evidence): number {
  const [before, first] = [words[index - 1], words[index]!];
  const inChinese = isChinese(first);
  const belongs = (word?: Word): boolean =>
    inChinese
      ? isChinese(word) && (isUnknown(word, evidence) || is('kind:shared')(word))
      : (isCapitalised(word) && isContent(word)) || is('kind:shared')(word) || (word !== first && isPlain(word));
  let end = index;
  while (belongs(words[end])) end++;
  const [run, next] = [words.slice(index, end), words[end]];
  const isOtherModel = is('kind:shared')(first) && run.length > 1 && isPlain(run[1]);
  if (belongs(before) || !(isOtherModel || run.some((word) => isUnknown(word, evidence)))) return 0;

  const isMeasured = is('verb:does')(next) || /^#(price|weight)$/.test(`${next?.cues}`);
  if (inChinese) {
    const endsLikeName = is('kind:shared')(run.at(-1)) && !is('filler:this', 'filler:a', 'filler:owner')(before);
    return run.length > 1 && (endsLikeName ? !is('verb')(before) : !before && isMeasured) ? run.length : 0;
  }
  if (!before)
    return is('verb:does', 'filler:owner')(next) || (is('verb:is')(next) && is('stock', 'figure')(words[end + 1]))
      ? run.length
      : 0;
  const isSpokenOf = is('verb', 'tense', 'filler:owner', 'filler:at', 'join:open', 'filler:colon')(next);
  const isNamed = is('filler:the', 'than')(before) && !isContent(next) && !is('filler:by')(words[index - 2]);
  return isOtherModel || isNamed || (isSpokenOf && (is('join')(before) || isChinese(before))) ? run.length : 0;
}

/** How many words from `index` on put another beginning to a subject's name: "Urban Commuter" for the City Commuter. */
function namesakeLength(words: readonly Word[], index: number, evidence: Evidence): number {
  const isForeign = (word?: Word): boolean => isUnknown(word, evidence) && (isCapitalised(word) || isChinese(word));
  // A sentence opens with a capital, whatever its first word is.
  if (!index && !isChinese(words[0])) return 0;
  const length = words.slice(index, index + 4).findIndex((word) => !isForeign(word));
  const tail = words[index + length]!;
  if (length < 1 || !tail.isPartial || isChinese(tail) !== isChinese(words[index])) return 0;
  const isBeginning = evidence.subjects[tail.subjects![0]!]!.names.some(
    (name) => keysOf(name)[0] === keysOf(tail.raw)[0],
  );
  return isBeginning ? 0 : length + 1;
}

/** How many words from `index` on name one variant of a subject: "Metro in leather", 云朵包红色款, "red version of the Metro". */
function variantLength(words: readonly Word[], index: number, evidence: Evidence): number {
  const [first, ...rest] = words.slice(index, index + 5);
  const isNew = (word?: Word): boolean => isUnknown(word, evidence);
  if (isNew(first) && /^(version|edition|variant)$/i.test(rest[0]?.raw ?? '') && is('filler:of')(rest[1])) {
    const name = is('filler:the')(rest[2]) ? 3 : 2;
    return is('name')(rest[name]) ? name + 2 : 0;
  }
  if (!is('name')(first)) return 0;
  if (rest[0]?.raw === 'in') {
    const described = rest.slice(1, isContent(rest[2]) ? 3 : 2);
    return isContent(rest[1]) && described.some(isNew) ? described.length + 2 : 0;
  }
  const suffix = rest.findIndex(({ raw }) => /^[款版]$/.test(raw));
  return suffix > 0 && rest.slice(0, suffix).every(isNew) ? suffix + 2 : 0;
}

/** Marks the names of products that the evidence does not have, so that no subject's figure is put down to them. */
export function markStrangers(words: readonly Word[], evidence: Evidence, isTitle: boolean): Word[] {
  const result: Word[] = [];
  for (let index = 0; index < words.length;) {
    const [word, next] = [words[index]!, words[index + 1]];
    const hasEdition =
      (word.role === 'name' && next && isEdition(word, next, words[index + 2], evidence, isTitle)) ||
      (is('edition')(word) && isCapitalised(word) && next?.role === 'name');
    const length = hasEdition
      ? 2
      : isTitle
        ? 0
        : variantLength(words, index, evidence) ||
          namesakeLength(words, index, evidence) ||
          strangerLength(words, index, evidence);
    const parts = words.slice(index, index + length);
    const stranger: Word = { ...word, role: 'stranger', subjects: [], cues: [], end: parts.at(-1)?.end ?? 0 };
    // The digits in a name that nobody knows are still figures.
    result.push(...(length ? [stranger, ...parts.filter(is('figure', 'code'))] : [word]));
    index += length || 1;
  }
  return result;
}
