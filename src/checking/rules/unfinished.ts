import type { World } from './evidence/world.js';
import { readPlain } from './reading/plain.js';
import { is, isUnspaced, type Token, meanings } from './reading/token.js';

/** The senses of words with which a span can start. */
const OPENERS = meanings(
  'estimate promise will allDone more less most least same sorted first wins low high inStock outOfStock ' +
    'backorder preorder available unavailable buy few also arrive covered vague free half am pm',
);

/** A reply that was stopped may end in the middle of a reference. */
export const withoutOpenReference = (text: string): string => text.replace(/\{(?:\{[^{}\n]{0,200}\}?)?$/, '');

/** Whether a span could start at a token, or take it in. */
const mayStart = (token: Token, next?: Token): boolean =>
  (token.type !== 'word' && token.type !== 'name' && !/^[,.:;!?()，。：；！？（）、—'"]$/.test(token.text)) ||
  (!!next?.figure && token.end === next.start) ||
  token.senses.some((sense) => sense.startsWith('#is ') || sense === '#eta') ||
  /(ed|est|er| than)$/.test(token.written) ||
  is(token, ...OPENERS);

/** How much of a text can show while its last sentence, which starts at `from`, goes on: all before a possible span. */
export function shownPart(text: string, from: number, world: World): number {
  const { prefixes, months, weekdays } = world.lexicon;
  const marker = /^[\s>#]*(?:[-*+•]\s+|\d{1,2}[.)]\s+)?/.exec(text.slice(from, from + 40))![0];
  const start = from + marker.length;
  const tokens = readPlain(text.slice(start, start + 400), start, (plain) => world.read(plain));
  let count = tokens.findIndex(
    (token, at) => mayStart(token, tokens[at + 1]) || months.has(token.written) || weekdays.has(token.written),
  );
  if (count < 0) count = tokens.length;
  // The last words may be the start of a longer word, a phrase, a date or a name that turns out to be a figure.
  const isOpen = !/\s$/.test(text) || text.length > start + 400;
  const whole = isOpen ? tokens.length - 1 : tokens.length;
  for (let at = Math.max(whole - 5, 0); at < whole; at++) {
    const words = tokens.slice(at, whole);
    const isStart = [words.map(({ written }) => written), words.map(({ key }) => key)].some((parts) =>
      prefixes.has(parts.join(' ')),
    );
    if (
      isStart ||
      (at === whole - 1 && /^(an?|[a-z]{3})$/i.test(words[0]!.text) && /^(an?|[A-Z]{3})$/.test(words[0]!.text)) ||
      (isUnspaced(words[0]) && at > whole - 2)
    )
      count = Math.min(count, at);
  }
  count = Math.min(count, whole);
  return count > 0 ? (tokens[count]?.start ?? text.length) : from;
}
