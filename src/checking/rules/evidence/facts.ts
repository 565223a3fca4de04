/** Adds things and facts to what was read of one entry of the evidence. */
import { companyOf } from '../reading/company.js';
import type { Lexicon } from '../reading/lexicon.js';
import { inWords, readText } from '../reading/tokens.js';
import { cuesOf, has, is, leadOf, meanings, plainFigure } from '../reading/words.js';
import type { Fact, Figure, Source, Thing, Token } from '../shapes.js';

/** Nothing says how fast a host's figure changes, so it lasts as long as stock does. A price lasts as a price does. */
export const FIGURE_MAX_AGE = 300_000;
export const MAX_FACTS = 100_000;
export const MAX_TEXT_CHARS = 100_000;

export function addThing(source: Source, parent?: Thing, list?: string): Thing {
  const thing: Thing = { source, list, line: [...(parent?.line ?? [])], children: [], names: [], traits: new Set() };
  thing.line.unshift(thing);
  if (source.things.push(thing) > MAX_FACTS) throw new RangeError('too much evidence');
  parent?.children.push(thing);
  return thing;
}

export function addFact(fact: Fact): void {
  if (fact.thing.source.facts.push(fact) > MAX_FACTS) throw new RangeError('too much evidence');
}

export const labelTokens = (key: string, lexicon: Lexicon): readonly Token[] => readText(inWords(key), lexicon);

/** The form in which a name is compared: the keys of its words and numbers. */
export const nameKey = (name: string, lexicon: Lexicon): string =>
  readText(name.slice(0, 200), lexicon)
    .flatMap(({ type, key }) => (type === 'sign' ? [] : key))
    .join('|');

/** Adds a text value, and a fact for each figure in it, which is known by the words beside it. */
export function addText(fact: Fact, text: string, lexicon: Lexicon, unit?: Partial<Figure>): Token[] {
  const sentences = text
    .slice(0, MAX_TEXT_CHARS)
    .split(/\n|(?<=[。；]|[a-z)][.;] )|(?<=\d\. )(?=[A-Z])/)
    // A long sentence is read in pieces, so that time stays linear.
    .flatMap((sentence) => sentence.match(/.{1,600}(?:\s|$)|.{1,600}/g) ?? [])
    .map((sentence) => readText(sentence, lexicon));
  const tokens = sentences.flat();
  const only = tokens.length === 1 ? tokens[0]!.figure : undefined;
  addFact({ ...fact, tokens, figure: only?.dimension === '' ? { ...only, ...unit } : only });
  // Figures with no words, as in an instant or in `days: "3-4"`, are each as good as a field of their own.
  const isProse = !!fact.thing.isProduct || tokens.length > 3 || cuesOf(tokens).length > 0;
  for (const sentence of only ? [] : sentences) {
    let context: Set<string> | undefined;
    for (const token of sentence) {
      const figure = is(token, 'free') ? plainFigure(0, { dimension: 'money' }) : token.figure;
      if (!figure || (figure.isSpelled && !figure.dimension && figure.value === 1)) continue;
      context ??= new Set([...fact.context, ...cuesOf(sentence)]);
      // In "it costs $25 at home and $45 abroad", the second figure has the subject of the first.
      const subject = cuesOf(leadOf(token)).length
        ? []
        : cuesOf(leadOf(sentence.find(({ figure }) => figure) ?? token, 8));
      const words = new Set([
        ...fact.words,
        ...subject,
        ...[...companyOf(token)].flatMap(([cue, near]) => (near < 1.5 ? [] : cue)),
      ]);
      addFact({
        ...fact,
        value: token.text,
        cell: undefined,
        rank: undefined,
        figure: isProse || figure.dimension ? figure : { ...figure, ...unit },
        words,
        context,
        isProse,
      });
    }
  }
  return tokens;
}

/** A stock that is given as a flag, as a count, or in words such as "OutOfStock" and "In stock now". */
export function stockOf(value: unknown, lexicon: Lexicon): Fact['stock'] {
  const quantity = /^\d+$/.test(`${value}`) ? Number(value) : undefined;
  if (/^(y(es)?|no?|有|无)$/i.test(`${value}`)) return stockOf(/[y有]/i.test(`${value}`), lexicon);
  if (typeof value === 'boolean' || quantity !== undefined)
    return { quantity, availability: +(value as number) ? 'inStock' : 'outOfStock' };
  const words = labelTokens(`${value}`.replace(/^.*schema\.org\//, ''), lexicon);
  const senses = meanings('inStock outOfStock backorder preorder few unavailable available');
  const [sense] = senses.filter((own) => has(words, own));
  const isPlain = words.every((word) => word.type === 'sign' || is(word, sense!, 'filler', 'done', 'for'));
  const availability = { few: 'inStock', available: 'inStock', unavailable: 'outOfStock' }[sense as string] ?? sense;
  return availability && isPlain ? { availability, low: sense === 'few' } : undefined;
}
