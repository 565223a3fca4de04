import type { Evidence } from './evidence.js';
import { unitOf } from './figures.js';
import { isPriceWord } from './judge-price-word.js';
import { cut } from './pieces.js';
import { markRankings } from './rankings.js';
import { scan } from './scan.js';
import { is, type Word } from './word.js';

/** The longest phrase, date or number in words that is not yet known for one after its first pieces. */
const LOOK_BACK = 4;

/** Stars and tildes count too, as they are markup that has not closed yet. */
const mayOpenSpan = (word: Word): boolean =>
  !!word.quantity ||
  !!unitOf(word) ||
  isPriceWord(word) ||
  is(
    'code',
    'reference',
    'comparative',
    'superlative',
    'sorted',
    'than',
    'stock',
    'delivery',
    'day',
    'weekday',
    'per',
    'tense',
  )(word) ||
  /^([{*~]|shipping$|one$|cannot$|不能|无法|[a-z]+est$)|[一二两三四五六七八九十]|最|更/i.test(word.raw);

/** How much of an unfinished sentence can show: what stands before anything that is, or could still become, a span. */
export function safeLength(text: string, evidence: Evidence): number {
  const { lexicon } = evidence;
  // A long sentence waits for its end, so that each token costs little.
  const head = text.slice(0, 600);
  const pieces = cut(head);
  const opener = markRankings(scan(head, lexicon), evidence).find(mayOpenSpan);
  // The last pieces may be the start of a longer phrase, and the very last of a longer word.
  const tail = pieces.slice(-LOOK_BACK);
  const growing = tail.find((_, index) => {
    const phrase = tail
      .slice(index, -1)
      .map(({ key }) => key)
      .join(' ');
    return index === tail.length - 1 || lexicon.has(phrase) || index === tail.length - 2;
  });
  let length = Math.min(opener?.start ?? Infinity, growing?.start ?? 0);
  // A span takes the "the" or "not" before it along.
  length -= /(\b(the|not|be|to|a|an|half)\s+|[不没无未-])*$/i.exec(head.slice(Math.max(length - 40, 0), length))![0]
    .length;
  return length;
}
