import type { World } from './evidence/world.js';
import { MARKER, readPlain } from './reading/outline.js';
import { link, split } from './reading/tokens.js';
import { is, isCodeWord, isUnspaced, meanings, statesOf, STOCK } from './reading/words.js';
import type { Token } from './shapes.js';

/** The senses of words with which a span can start. */
const OPENERS = meanings(
  'estimate promise will allDone succeeded more less most least same sorted first wins low high twice halfAs also arrive covered vague free half am pm #eta',
).concat(STOCK);

function mayStart(token: Token, { lexicon }: World): boolean {
  const { type, word, end, next } = token;
  if (type === 'sign')
    return !is(token, 'comma', 'stop', 'colon', 'open', 'close', 'quote', 'ask') && !/[.!。！—]/.test(word);
  const isOpener =
    is(token, ...OPENERS) ||
    statesOf([token]).length > 0 ||
    /e(d|n|st|r)$/.test(word) ||
    isCodeWord(token) ||
    lexicon.months.has(word);
  return isOpener || type === 'figure' || type === 'reference' || (end === next?.start && !!next.figure);
}

/** Whether the last words of a text may be the start of a phrase or a figure. */
function mayGoOn(tokens: readonly Token[], { lexicon: { phrases, weekdays } }: World): boolean {
  const gap = isUnspaced(tokens[0]) ? '' : ' ';
  const start = tokens.flatMap(({ word }) => (word === '-' ? [] : word + gap)).join('');
  return (
    [...phrases, ...weekdays.keys()].some((phrase) => phrase.startsWith(start)) ||
    (!tokens[1] && /^(an?|[A-Z]{3})$/.test(tokens[0]!.text))
  );
}

/** How much of a text can show while its last sentence, which starts at `from`, goes on: all before a possible span. */
export function shownPart(text: string, from: number, world: World): number {
  const start = from + MARKER.exec(text.slice(from, from + 40))![0].length;
  // Names are not looked for, so that this costs the same however much evidence there is.
  const tokens = readPlain(text.slice(start, start + 400), start, (plain) => link(split(plain, world.lexicon)));
  // The last word may be the start of a longer one, also where an apostrophe follows it, as in "I'".
  const whole =
    !/\s$/.test(text) || text.length > start + 400 ? tokens.slice(0, /\w['’]$/.test(text) ? -2 : -1) : tokens;
  const isHeld = (token: Token, at: number): boolean =>
    !whole[at] || mayStart(token, world) || (at > whole.length - 6 && mayGoOn(whole.slice(at), world));
  const held = tokens.find(isHeld);
  return held === tokens[0] ? from : (held?.start ?? text.length);
}
