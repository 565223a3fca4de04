import { readDays } from './days.js';
import { keyOf, type Lexicon } from './lexicon.js';
import { readDigits, readNumbers } from './numbers.js';
import { is, isUnspaced, plainFigure, rewrite, type Token } from './token.js';

const LETTER = '(?:(?![\\u3041-\\u9fff])[\\p{L}\\p{M}])';

/** The smallest pieces of a text. Each repeat is bounded or cannot fail, so that time is linear. */
const ATOM = new RegExp(
  [
    '(?<reference>\\{\\{[^{}\\n]{0,200}\\}\\})',
    '(?<day>\\d{4}[-/]\\d\\d?[-/]\\d\\d?(?![\\d-])|\\d\\d?[./]\\d\\d?[./]\\d{4}(?!\\d))(?:T(?=\\d))?',
    '(?<clock>(?:[01]?\\d|2[0-4]):[0-5]\\d(?!\\d))(?::\\d\\d(?:\\.\\d+)?(?:[+-]\\d\\d:\\d\\d)?)?Z?',
    '(?<id>[\\w.+-]{1,64}@[a-z][\\w-]{0,63}(?:\\.[a-z]+)+|#[\\w-]{0,40}\\d\\w*(?:-\\w+)*' +
      '|(?!x\\d|(?:usd|eur|gbp|cny|rmb|jpy)\\d)[a-z][a-z_-]{0,40}\\d\\w*(?:\\.\\d+|(?:-(?:[a-z]{0,9}\\d\\w*|[a-z]{1,3}\\b))*)' +
      '|\\d{1,40}(?:(?!x\\d)[a-z]{1,9}\\d|_)\\w*(?:-\\w+)*|\\d{1,9}(?:-\\d+){2,}|\\d{3}-\\d{4}(?!\\d)|\\d{1,9}\\*{2,12}\\d+)',
    "(?<number>\\d{1,3}(?:(?:[,.'\\u202f\\u00a0]\\d{3})+(?!\\d))(?:[.,]\\d+)?|\\d+(?:\\.\\d+|,\\d\\d?(?![\\d,]))?)",
    `(?<word>[\\u3041-\\u30ff\\u3400-\\u9fff]|(?:[ldjn]|qu|jusqu)'(?=\\p{L})|${LETTER}+(?:'${LETTER}+)?[²³]?)`,
    '[^\\s_]',
  ].join('|'),
  'giu',
);

/** Full-width digits and curly apostrophes as their plain forms, one character for one. */
const plain = (text: string): string =>
  text.replace(/[０-９Ａ-Ｚａ-ｚ％＄]|(?<=[０-９])．/g, (char) => char.normalize('NFKC')).replaceAll('’', "'");

const NONE: readonly string[] = [];

export function atomsOf(text: string, { hasDecimalComma }: Lexicon): Token[] {
  return Array.from(plain(text).matchAll(ATOM), ({ 0: text, index: start, groups }): Token => {
    const { reference, day, clock, id, number, word } = groups!;
    const lower = text.toLowerCase();
    const type = reference ? 'reference' : word ? 'word' : 'sign';
    const token: Token = {
      start,
      end: start + text.length,
      text,
      written: lower,
      key: lower,
      type,
      senses: NONE,
      cues: NONE,
      clause: 0,
    };
    if (word) token.key = keyOf(lower);
    else if (number) token.figure = readDigits(number, hasDecimalComma);
    else if (id) token.figure = plainFigure(NaN, { dimension: 'id', code: (token.key = lower.replace('#', '')) });
    else if (clock) token.figure = plainFigure(parseInt(clock) * 60 + +clock.slice(-2), { dimension: 'clock' });
    else if (day) {
      const [a, b, c] = day.split(/\D/).map(Number) as [number, number, number];
      const isDayFirst = a > 12 || hasDecimalComma || day.includes('.');
      const [year, month, date] = a > 31 ? [a, b, c] : isDayFirst ? [c, b, a] : [c, a, b];
      token.figure = plainFigure(NaN, { dimension: 'date', day: { year, month, day: date } });
    }
    if (token.figure) token.type = 'figure';
    return token;
  });
}

/** Joins the longest phrase that the tables have, and gives each word its senses. */
function readPhrases(atoms: readonly Token[], lexicon: Lexicon): Token[] {
  const { senses, topics, prefixes, units, currencies, weekdays, numbers } = lexicon;
  return rewrite(atoms, (index) => {
    if (atoms[index]!.type !== 'word' && atoms[index]!.type !== 'sign') return;
    let [written, stems, count] = ['', '', 0];
    let found: [number, Partial<Token>] | undefined;
    do {
      const atom = atoms[index + count];
      if (!atom || atom.figure || atom.names) break;
      written += (count ? ' ' : '') + atom.text.toLowerCase();
      stems += (count++ ? ' ' : '') + atom.key;
      const [own = NONE, topical = NONE] = [senses.get(written), topics.get(stems)];
      if (count > 1 && !own.length && !topical.length && ![units, currencies, weekdays].some((map) => map.has(written)))
        continue;
      const all = [...own, ...topical];
      const named = all.filter((sense) => sense[0] === '#');
      const isContent = atom.type === 'word' && !numbers.has(written) && !own.some((sense) => GRAMMAR.test(sense));
      found = [
        count,
        {
          key: stems,
          written,
          senses: all,
          cues: isContent ? [...stems.split(isUnspaced(atom) ? '|' : ' '), ...named] : named,
        },
      ];
    } while (prefixes.has(written) || prefixes.has(stems));
    return found;
  });
}

/** The senses of words that say nothing of a field. */
const GRAMMAR =
  /^(filler|link|the|it|we|you|be|and|or|but|which|not|if|will|may|done|than|for|in|with|per|to|all|about|atMost|atLeast)$/;

const BREAKS = /^[,;:()[\]|—–→=，；：（）、]$/;

/** Numbers the clauses. A sign or conjunction between two clauses opens the second. */
function numberClauses(tokens: readonly Token[]): void {
  let clause = 0;
  tokens.forEach((token, index) => {
    const [before, after] = [tokens[index - 1], tokens[index + 1]];
    const isDash = token.text === '-' && before && after && before.end < token.start && token.end < after.start;
    const isInRange = before?.figure?.edge === 'low';
    if (!isInRange && (isDash || BREAKS.test(token.text) || is(token, 'and', 'but', 'which'))) clause++;
    token.clause = clause;
    // "Stand-by" is "standby" too.
    if (token.text === '-' && before?.type === 'word' && after?.type === 'word' && !isDash) {
      before.cues = [...before.cues, keyOf(before.written + after.written)];
    }
    // With no spaces to find words by, each pair of characters stands for one.
    if (token.type === 'word' && token.text.length === 1 && isUnspaced(token) && token.cues.length) {
      const pair = after?.type === 'word' && after.text.length === 1 && isUnspaced(after) && after.cues.length;
      token.cues = [...token.cues.filter((cue) => cue[0] === '#'), ...(pair ? [`${token.text} ${after.text}`] : [])];
    }
  });
}

/** Reads atoms as phrases, numbers with their units, and days. Names have to be joined first. */
export function tokensOf(atoms: readonly Token[], lexicon: Lexicon): Token[] {
  const tokens = readNumbers(readDays(readPhrases(atoms, lexicon), lexicon), lexicon);
  numberClauses(tokens);
  return tokens;
}

export const readText = (text: string, lexicon: Lexicon): Token[] => tokensOf(atomsOf(text, lexicon), lexicon);

/** `orderId` and `order_id` are "order id". */
export const inWords = (key: string): string =>
  key
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .replace(/[_\s]+|(?<=\D)(?=\d+$)/g, ' ')
    .trim();
