import { addTo } from '../reading/lexicon.js';
import { cuesOf, is, isCapitalised, isUnspaced, statesOf } from '../reading/words.js';
import type { Source, Thing, Token } from '../shapes.js';

/** A word that more names than this share names none of them by itself. */
const MAX_NAMESAKES = 300;

interface Match {
  readonly name: string;
  /** How many tokens it takes, and how well they fit: 0 is not at all, and an odd score is the whole name. */
  readonly count: number;
  readonly score: number;
  readonly isStart: boolean;
}

/** The names and ids of all things, and where a text uses them, in full or in part. */
export class Names {
  readonly #things = new Map<string, Thing[]>();
  readonly #byWord = new Map<string, string[]>();
  readonly #ids = new Set<string | undefined>();

  /** The words of labels are no short names. */
  constructor(
    sources: readonly Source[],
    readonly labelWords: ReadonlySet<string>,
    readonly traits: ReadonlySet<string>,
  ) {
    for (const { things, facts } of sources) {
      for (const { figure } of facts) if (figure?.dimension === 'id') this.#ids.add(figure.code);
      for (const thing of things) {
        for (const name of thing.names) {
          if (!this.#things.has(name)) for (const word of new Set(name.split('|'))) addTo(this.#byWord, word, name);
          addTo(this.#things, name, thing);
        }
      }
    }
  }

  /** What has a name or id. A name also stands for the things that only refer to its bearer by id. */
  thingsOf(name = ''): Thing[] {
    const own = this.#things.get(name) ?? [];
    const ids = new Set(this.#ids.has(name) ? [] : own.map(({ id }) => id ?? name));
    return [...own, ...[...ids].flatMap((id) => (id === name ? [] : (this.#things.get(id) ?? [])))];
  }

  /** Joins the tokens of each name. An id stays a figure, as it is checked too. */
  join(text: string, given: readonly Token[]): Token[] {
    const tokens: Token[] = [];
    const parts = new Map<Token, Token>();
    for (let at = 0; at < given.length; at++) {
      const first = given[at]!;
      const matches = this.#candidates(given, at).map((name) => this.#match(name, given, at));
      const score = Math.max(0, ...matches.map((match) => match.score));
      const best = score ? matches.filter((match) => match.score === score) : [];
      // A part of a name stands for all that have it.
      const meant = score % 2 ? best : matches.filter(({ count }) => count >= (best[0]?.count ?? 0));
      const things = best[0] && new Set(meant.flatMap(({ name }) => this.thingsOf(name)));
      if (!things || (first.figure && score === 3)) tokens.push(Object.assign(first, { things }));
      else {
        const words = given.slice(at, (at += best[0]!.count - 1) + 1);
        const [{ end }, isPart] = [words.at(-1)!, !best.some(({ isStart }) => isStart)];
        const own = { end, text: text.slice(first.start, end), cues: cuesOf(words), things, isPart };
        tokens.push({ ...first, ...own, type: 'name', senses: [], figure: undefined });
        if (score === 2) parts.set(tokens.at(-1)!, first);
      }
    }
    // In "Backpack (camera compartment)", "camera" tells which backpack, and is not short for "Action Camera".
    const named = parts.size
      ? tokens.flatMap((token) => (token.isPart || parts.has(token) ? [] : [...(token.things ?? [])]))
      : [];
    const isTrait = ({ key }: Token, at: number): boolean =>
      named.some(({ traits }) => traits.has(key)) ||
      (this.traits.has(key) &&
        [-1, 1].some((side) => this.traits.has(`${tokens[at + 2 * side]?.key}`) && tokens[at + side]!.type === 'sign'));
    return tokens.map((token, at) => (parts.has(token) && isTrait(token, at) ? parts.get(token)! : token));
  }

  /** The names that may start at a token. Where very many have its word, a word that follows has to narrow them. */
  #candidates(tokens: readonly Token[], start: number): string[] {
    const [own, ...next] = tokens.slice(start, start + 6).map(({ key }) => this.#byWord.get(key) ?? []);
    if (own!.length <= MAX_NAMESAKES) return own!;
    const rare = next.findLast(({ length }) => length && length <= MAX_NAMESAKES) ?? [];
    return rare.filter((name) => name.split('|').includes(tokens[start]!.key));
  }

  #match(name: string, tokens: readonly Token[], start: number): Match {
    const [words, first] = [name.split('|'), tokens[start]!];
    const from = words.indexOf(first.key);
    let [place, count, matched] = [from, 1, 1];
    for (let at = start + 1; at < tokens.length; at++) {
      const token = tokens[at]!;
      if (/^[-/.+'&*·]$/.test(token.text) && at === start + count && token.start === tokens[at - 1]!.end) continue;
      // "ProBook 13" may skip a word of "ProBook Laptop 13".
      const next = words.indexOf(token.key, place + 1);
      if (next < 0 || (next > place + 1 && !token.figure && !isCapitalised(token))) break;
      [place, count, matched] = [next, at - start + 1, matched + 1];
    }
    const [isWhole, isEnd] = [matched === words.length, place === words.length - 1];
    const isGrammar = first.senses.some((sense) => sense[0] !== '#');
    const isLabel =
      is(first, '#price', '#shipping', '#total', '#stock') ||
      statesOf([first]).length > 0 ||
      this.labelWords.has(first.key);
    const isShortName =
      first.text.length > 2 &&
      !isLabel &&
      !is(tokens[start - 1], 'per') &&
      (isEnd ||
        isCapitalised(first) ||
        !!first.figure ||
        is(tokens[start - 1], 'the') ||
        !!tokens[start - 1]?.figure?.currencies);
    let counts =
      matched > 1
        ? isWhole || !isGrammar
        : isGrammar
          ? isWhole && isCapitalised(first) && (first.cues.length > 0 || start > 0 || is(tokens[1], 'be', '#price'))
          : isWhole || isShortName;
    if (isUnspaced(first))
      counts = isWhole || (matched > 1 ? !from || isEnd || matched > 2 : first.text.length > 1 && !first.senses.length);
    else if (first.figure && first.figure.dimension !== 'id')
      counts = !from && (matched > 2 || (isWhole && (matched > 1 || first.text.length > 3 || !!first.figure.suffix)));
    return { name, count, isStart: !from, score: counts ? matched * 2 + +isWhole : 0 };
  }
}
