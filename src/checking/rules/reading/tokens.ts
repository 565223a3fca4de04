import { once } from '../../../core/data.js';
import { plainDigits } from '../../../core/values/digits.js';
import type { Token } from '../shapes.js';
import { figureAt, matchAt } from './figures.js';
import { anyOf, LETTER, type Lexicon, stem } from './lexicon.js';
import { amountOf, has, is, isUnspaced, plainFigure } from './words.js';

const wordPattern = once(
  ({ phrases }: Lexicon) =>
    new RegExp(
      `[\\s_]*(\\{\\{[^{}\\n]{0,200}\\}\\}|${anyOf(phrases)}|(?:[ldjn]|qu)'(?=\\p{L})|${LETTER}+(?:'${LETTER}+)?|[^\\s_])`,
      'iuy',
    ),
);

/** The senses of words that say nothing of a field. */
const GRAMMAR =
  /^(filler|link|the|it|we|you|be|and|or|but|which|not|if|will|may|done|than|for|in|with|per|to|all|about|atMost|atLeast)$/;

/** Cuts a text into words, phrases, figures and signs. `link` has to follow. */
export function split(given: string, lexicon: Lexicon): Token[] {
  // Other scripts' digits, and a typesetter's apostrophes, hyphens and spaces, become plain, one character for one.
  const text = plainDigits(given)
    .replace(/[Ａ-Ｚａ-ｚ％＄＋＝]|(?<=\d)．(?=\d)/g, (char) => char.normalize('NFKC'))
    .replaceAll('٫', '.')
    .replaceAll('٬', ',')
    .replaceAll('’', "'")
    .replace(/[\u2010-\u2012]/g, '-')
    .replace(/(?!(?<=\d)[\u00a0\u202f]\d{3}(?!\d))\p{Zs}/gu, ' ');
  const tokens: Token[] = [];
  for (let match, from = 0; (match = matchAt(wordPattern(lexicon), text, from)); from = tokens.at(-1)!.end) {
    const [wordEnd, word] = [from + match[0].length, match[1]!.toLowerCase().replace(/(?<=.)[-_]/g, ' ')];
    const start = wordEnd - match[1]!.length;
    const [found, figureEnd = 0] = figureAt(text, start, lexicon) ?? [];
    const end = Math.max(wordEnd, figureEnd);
    const token = { start, end, text: text.slice(start, end), word, key: stem(word), figure: undefined } as Token;
    if (figureEnd >= wordEnd) {
      const { code, value, suffix = '', currencies } = (token.figure = found!);
      token.word = token.text.toLowerCase();
      token.key = code ? code + suffix : Number.isNaN(value) ? token.word : `${currencies ? '$' : ''}${value}${suffix}`;
      // "4K" is a label too, as in "4K at 30 fps", and so is the 二 of 二等座.
      [token.type, token.senses, token.cues] = [
        'figure',
        [],
        suffix ? [token.key] : /^\p{sc=Han}$/u.test(token.text) ? [token.text] : [],
      ];
    } else {
      token.type = word.startsWith('{{') ? 'reference' : /^\p{L}/u.test(word) ? 'word' : 'sign';
      token.senses = [...(lexicon.senses.get(word) ?? []), ...(lexicon.topics.get(token.key) ?? [])];
      const isContent = token.type === 'word' && !token.senses.some((sense) => GRAMMAR.test(sense));
      token.cues = [
        ...(isContent ? word.split(' ').map(stem) : []),
        ...token.senses.filter((sense) => sense[0] === '#'),
      ];
      const offset = ['today', 'tomorrow', 'dayAfter'].findIndex((sense) => token.senses.includes(sense));
      const figure = offset >= 0 && plainFigure(NaN, { dimension: 'date', day: { offset }, isSpelled: true });
      if (figure) Object.assign(token, { type: 'figure', figure, cues: [] });
    }
    tokens.push(token);
  }
  return tokens;
}

/** In "5–7 days", "8 x 12 cm" and "November 11–13", the figures share their unit. */
function share(token: Token): void {
  const [first, link, second] = [token.figure, token.next, token.next?.next?.figure];
  if (!first || !link || !second || first.dimension === 'id' || second.dimension === 'id') return;
  // The figures of 满200减30 are amounts, and each is known by the other.
  if (link.text === '减' && !first.unit) {
    for (const own of [first, second]) Object.assign(own, { dimension: 'money', code: undefined });
    [token.cues, link.next!.cues] = [[`-${second.value}`], [`${first.value}-`]];
  }
  // A dash with spaces is a minus in a calculation, and ends the label in "× 1 — $59".
  const isSpaced = link.type === 'sign' && link.start > token.end && second.currencies;
  const isApart = isSpaced && (first.dimension ? link.text === '—' || has(token.sentence, 'equals') : first.step === 1);
  const isRange = (is(link, 'to') && !isApart) || (is(link, 'and') && is(token.prev, 'among'));
  const isProduct = is(link, 'times');
  const [bare, full] = first.dimension ? [second, first] : [first, second];
  const isDay = full.day?.day && !bare.dimension && bare.value < 32 && bare.value > full.day.day === (bare === second);
  if (!isRange && !isProduct && !is(link, 'or') && link.text !== '/' && !(isDay && is(link, 'and'))) return;
  const shares =
    bare === first
      ? !full.day && full.dimension !== 'clock' && (!isProduct || /^(m|px)$/.test(full.dimension))
      : isRange && full.currencies;
  const isHours = isRange && second.dimension === 'clock';
  // The hour with no half of the day, as in "8–9am" and "下午3点到5点", is the nearest that fits.
  if (isHours && !first.dimension && first.value <= 12)
    Object.assign(first, second, {
      value: second.value - ((second.value - first.value * 60 + 720) % 720),
      code: undefined,
    });
  else if (
    isHours &&
    first.dimension === 'clock' &&
    !/m\.?$/i.test(token.text) &&
    /pm$/i.test(link.next!.text) &&
    first.value + 720 < second.value
  )
    first.value += 720;
  else if (isHours && isUnspaced(link) && first.value > second.value) second.value += 720;
  else if (isDay && !isProduct)
    Object.assign(bare, full, { day: { ...full.day, day: bare.value, weekday: undefined }, code: undefined });
  else if (shares && full.dimension && !bare.dimension && !bare.suffix && bare.value < 1e5)
    Object.assign(bare, full, { value: bare.value, step: bare.step, edge: bare.edge });
  if (isRange && first.dimension === second.dimension && !(amountOf(first) > amountOf(second)))
    [first.edge, second.edge] = ['low', 'high'];
}

/** Ties the tokens of a sentence to each other. A sign or conjunction between two clauses opens the second. */
export function link(sentence: Token[]): Token[] {
  sentence.forEach((token, at) =>
    Object.assign(token, { sentence, at, prev: sentence[at - 1], next: sentence[at + 1] }),
  );
  for (const token of sentence.toReversed()) share(token);
  const isCharacter = (token?: Token): boolean => isUnspaced(token) && token!.cues[0]?.length === 1;
  let wasCharacter = false;
  for (const token of sentence) {
    const { prev, next, cues } = token;
    const isHyphen = token.text === '-' && (prev?.end === token.start || token.end === next?.start);
    const breaks =
      !isHyphen && is(token, 'comma', 'stop', 'colon', 'dash', 'open', 'close', 'equals', 'and', 'but', 'which');
    token.clause = prev && (!breaks || prev.figure?.edge === 'low') ? prev.clause : [];
    token.clause.push(token);
    // "Stand-by" is "standby" too.
    if (isHyphen && prev?.type === 'word' && next?.type === 'word')
      prev.cues = [...prev.cues, stem(prev.word + next.word)];
    // With no spaces to find words by, each pair of characters stands for one.
    const pair: string[] = isCharacter(next) ? [token.text + next!.text] : wasCharacter ? [] : [token.text];
    if ((wasCharacter = isCharacter(token))) token.cues = [...pair, ...cues.slice(1)];
  }
  return sentence;
}

const known = once((_: Lexicon) => new Map<string, Token[]>());

/** The tokens of a key, a label or a value. Results repeat the short ones, so those are kept. */
export function readText(text: string, lexicon: Lexicon): readonly Token[] {
  const texts = known(lexicon);
  if (texts.size > 5000) texts.clear();
  const tokens = texts.get(text) ?? link(split(text, lexicon));
  if (text.length < 200) texts.set(text, tokens);
  return tokens;
}

/** `orderId` and `order_id` are "order id". */
export const inWords = (key: string): string =>
  key
    .slice(0, 200)
    .replace(/(?<=\p{Ll})(?=\p{Lu})|[_\s]+|(?<=[a-z])(?=\d+$)/gu, ' ')
    .trim();
