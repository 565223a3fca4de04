import type { Lexicon } from '../reading/lexicon.js';
import { isCapitalised, isUnspaced, rewrite, type Token } from '../reading/token.js';
import { labelTokens, type Thing } from './things.js';

export function addTo<Key, Item>(map: Map<Key, Item[]>, key: Key, item: Item): void {
  const items = map.get(key);
  if (items) items.push(item);
  else map.set(key, [item]);
}

/** A word that more names than this share names none of them. */
const MAX_NAMESAKES = 300;

/** The names and ids of all things, and where a text uses them, in full or in part. */
export class Names {
  readonly #lexicon: Lexicon;
  readonly #things = new Map<string, Thing[]>();
  readonly #byWord = new Map<string, string[][]>();
  readonly #found = new WeakMap<readonly string[], Set<Thing>>();
  /** The words of products' labels, which are no short names. */
  readonly #labelWords = new Set<string>();

  constructor(things: readonly Thing[], lexicon: Lexicon) {
    this.#lexicon = lexicon;
    for (const thing of things) {
      for (const name of thing.names) {
        const words = name.split(' ');
        if (!this.#things.has(name)) for (const word of new Set(words)) addTo(this.#byWord, word, words);
        addTo(this.#things, name, thing);
      }
      if (thing.isProduct) for (const { words } of thing.facts) for (const word of words) this.#labelWords.add(word);
    }
  }

  /** What a token names. A name also stands for the things that only refer to its bearer by id. */
  thingsOf({ names }: Token): ReadonlySet<Thing> {
    if (!names) return new Set();
    if (!this.#found.has(names)) {
      const linked = (name: string): Thing[] => {
        const own = this.#things.get(name) ?? [];
        const ids = new Set(
          own.flatMap(({ id, facts }) =>
            id && id !== name && !facts.some(({ figure }) => figure?.code === name) ? id : [],
          ),
        );
        return [...own, ...[...ids].flatMap((id) => this.#things.get(id) ?? [])];
      };
      this.#found.set(names, new Set(names.flatMap(linked)));
    }
    return this.#found.get(names)!;
  }

  withId(id: string): readonly Thing[] {
    return this.#things.get(id) ?? [];
  }

  /** Joins the atoms of each name. An id stays a figure, as it is checked too. */
  read(atoms: readonly Token[]): Token[] {
    const tokens = rewrite(atoms, (index) => {
      const first = atoms[index]!;
      const candidates = first.type === 'sign' ? undefined : this.#byWord.get(first.key);
      if (!candidates || /[$¥€£]/.test(atoms[index - 1]?.text ?? '')) return;
      const matches = (candidates.length > MAX_NAMESAKES ? [] : candidates).map((words) =>
        this.#match(words, atoms, index),
      );
      const score = matches.reduce((best, match) => Math.max(best, match.score), 0);
      const best = matches.filter((match) => match.score === score);
      if (!score) return;
      const { count, isWhole } = best[0]!;
      const names = best.map(({ name }) => name);
      if (count === 1 && first.figure && isWhole) return [1, { names }];
      const text = atoms
        .slice(index, index + count)
        .map((atom) => atom.text)
        .join(isUnspaced(first) ? '' : ' ');
      const cues = labelTokens(text, this.#lexicon).flatMap((token) => token.cues);
      return [
        count,
        { type: 'name', names, figure: undefined, cues, isPart: !isWhole && !best.some(({ isStart }) => isStart) },
      ];
    });
    // In "Backpack (camera compartment)", "camera" tells which backpack, and is not short for "Action Camera".
    const named = tokens.flatMap((token) => (token.type === 'name' && !token.isPart ? [...this.thingsOf(token)] : []));
    const isTrait = (token: Token): boolean =>
      !!token.isPart && token.text.toLowerCase() === token.written && named.some(({ traits }) => traits.has(token.key));
    return tokens.map((token) => (isTrait(token) ? atoms.find(({ start }) => start === token.start)! : token));
  }

  #match(
    words: readonly string[],
    atoms: readonly Token[],
    index: number,
  ): { name: string; count: number; score: number; isWhole: boolean; isStart: boolean } {
    const first = atoms[index]!;
    const from = words.indexOf(first.key);
    let [place, count, matched] = [from, 1, 1];
    for (let at = index + 1; at < atoms.length; at++) {
      const atom = atoms[at]!;
      if (/^[-/.+'&]$/.test(atom.text) && at === index + count && atom.start === atoms[at - 1]!.end) continue;
      // "ProBook 13" may skip a word of "ProBook Laptop 13".
      const next = words.indexOf(atom.key, place + 1);
      if (next < 0 || (next > place + 1 && (isUnspaced(atom) || !(atom.figure || isCapitalised(atom))))) break;
      [place, count, matched] = [next, at - index + 1, matched + 1];
    }
    const isWhole = matched === words.length;
    const written = atoms
      .slice(index, index + count)
      .map((atom) => atom.written)
      .join(' ');
    const { senses, topics } = this.#lexicon;
    const isCommon =
      senses.has(written) ||
      (!isWhole &&
        (/#(is |price|shipping|total|stock)/.test(`${topics.get(first.key)}`) || this.#labelWords.has(first.key)));
    const isEnd = place === words.length - 1;
    const isNumber = first.figure && !first.figure.dimension;
    const counts = isUnspaced(first)
      ? isWhole || (matched > 1 && !senses.has(written) && !topics.has(written) && (!from || isEnd || matched > 2))
      : isNumber
        ? !from && (matched > 2 || (isWhole && (matched > 1 || first.text.length > 3)))
        : (matched > 1 && (isWhole || !senses.has(first.written))) ||
          (!isCommon && (isWhole || first.figure || (first.text.length > 2 && (isEnd || isCapitalised(first)))));
    return {
      name: words.join(' '),
      count,
      isWhole,
      isStart: !from,
      score: counts ? matched * 2 + (isWhole ? 1 : 0) : 0,
    };
  }
}
