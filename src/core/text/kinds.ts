import type { Token } from './tokens.js';

const isVerb = (token?: Token): boolean =>
  /^(is|has|offered|not|stock)$/.test(token?.role ?? '') || token?.word[0] === '#';

/**
 * Finds the nouns by which a text calls its subjects, so that no list of goods is needed, and marks them as `kind`.
 * Such a noun stands between "this" and a verb, or is used as in "The Aria is a kettle. The kettle holds 1.7 L".
 */
export function markKinds(sentences: readonly Token[][], factWords: ReadonlySet<string>): Token[][] {
  const isNew = (token?: Token): token is Token =>
    token?.role === 'word' && /^\p{L}+$/u.test(token.word) && !token.word.endsWith('ly') && !factWords.has(token.word);
  const kinds = new Set<string>();
  const introduced = new Set<string>();

  for (const tokens of sentences) {
    const [first] = tokens;
    // A word is one token in English, and mostly two in Chinese.
    const noun = tokens.slice(1, /\p{sc=Han}/u.test(tokens[1]?.word ?? '') ? 3 : 2);
    if (first?.word === 'this' && noun.every(isNew) && isVerb(tokens[noun.length + 1])) {
      for (const { word } of noun) kinds.add(word);
    }
    if (isNew(first) && isVerb(tokens[1]) && introduced.has(first.word)) kinds.add(first.word);

    const start = tokens.findIndex(({ role }, index) => role === 'is' && tokens[index - 1]?.subjects);
    const end = tokens.findIndex((token, index) => index > start && isNew(token) && !isNew(tokens[index + 1]));
    // A teapot may go on as "the pot".
    const word = start < 0 ? '' : (tokens[end]?.word ?? '');
    for (let cut = 0; word.length - cut > 2; cut++) introduced.add(word.slice(cut));
  }
  const isKind = ({ word }: Token): boolean =>
    kinds.has(word) || (introduced.has(word) && [...word].some((_, cut) => kinds.has(word.slice(cut))));
  return sentences.map((tokens) =>
    tokens.map((token) => (isNew(token) && isKind(token) ? { role: 'kind', word: '' } : token)),
  );
}
