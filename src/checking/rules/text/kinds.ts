import type { Token } from './tokens.js';

const isVerb = (token?: Token): boolean =>
  /^(is|has|offered|not|stock)$/.test(token?.role ?? '') || token?.word[0] === '#';

/**
 * Finds the nouns by which a text calls its subjects, so that no list of goods is needed, and marks them as `kind`.
 * Such a noun stands between "this" and a verb, or is used as in "The Aria is a kettle. The kettle holds 1.7 L".
 */
export function markKinds(sentences: readonly Token[][], factWords: ReadonlySet<string>): Token[][] {
  const isNew = (token?: Token): token is Token =>
    token?.role === 'word' && !token.sort && /^\p{L}{1,30}(?<!ly)$/u.test(token.word) && !factWords.has(token.word);
  const kinds = new Set<string>();
  // A teapot may go on as "the pot".
  const endings = (word: string): string[] => [...word].map((_, cut) => word.slice(cut)).slice(0, -2);
  const introduced = new Set<string>();

  for (const tokens of sentences) {
    tokens.forEach((token, index) => {
      const before = tokens[index - 1];
      // A word is one token in English, and mostly two in Chinese.
      const noun = tokens.slice(index, index + (/\p{sc=Han}/u.test(token.word) ? 2 : 1));
      const isSubject = before?.word === 'this' || (introduced.has(token.word) && (!before || before.raw === ','));
      if (isSubject && noun.every(isNew) && isVerb(tokens[index + noun.length])) {
        for (const { word } of noun) kinds.add(word);
      }

      // "Aria is a small and quiet kettle" or "Aria, a kettle", up to the next "for" or "with".
      const resumes = token.role === 'is' && before?.raw === ',' && tokens[0]!.subjects;
      if (!resumes && !(before?.subjects && (token.role === 'is' || token.raw === ','))) return;
      for (const [place, next] of tokens.slice(index + 1).entries()) {
        if ((place && next.apart) || !(/^(word|figure|by|subject)$/.test(next.role) || next.word === 'and')) break;
        if (isNew(next)) for (const ending of endings(next.word)) introduced.add(ending);
      }
    });
  }
  const isKind = ({ word }: Token): boolean =>
    kinds.has(word) || (introduced.has(word) && endings(word).some((ending) => kinds.has(ending)));
  return sentences.map((tokens) =>
    tokens.map((token) => (isNew(token) && isKind(token) ? { role: 'kind', word: '' } : token)),
  );
}
