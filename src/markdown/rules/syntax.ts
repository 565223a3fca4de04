import { parse, postprocess, preprocess } from 'micromark';
import { attention } from 'micromark-core-commonmark';
import type { Construct, Event, State } from 'micromark-util-types';
import { onUse } from '../../core/on-use.js';

/** Few replies have a table. A text with a bar in it must wait for this. */
export const tablesCode = onUse(() => import('./tables.js'));

/** Signs that belong to what stands around them: each is the text before, the signs, and the text after. */
const NO_MARKUP: readonly (readonly [RegExp, RegExp, RegExp])[] = [
  // 138****5678, ****4242, 3~5
  [/$/, /^(\*{4,}|~|~{3,})$/, /^/],
  // 2**10, 3~~5
  [/\p{Nd}$/u, /./, /^\p{Nd}/u],
  // 30cm*20cm, 30厘米*20厘米, $5*(2+3)
  [/\p{Nd}( ?[a-z²³]{1,4}|[\p{L}"'″%)]{0,2})$/iu, /^\*$/, /^[\p{Nd}\p{Sc}(]/u],
  // L*W*H, 长*宽*高, j***n
  [/[a-z\d长長宽寬]$/i, /^\*(\*\*)?$/, /^[a-z\d宽寬高厚]/i],
  // jo**@example.com
  [/\w$/, /./, /^@/],
  // order_id
  [/[\p{L}\p{N}]$/u, /_/, /^[\p{L}\p{N}]/u],
];

// The time to parse grows with the square of the depth. No reply nests past these limits, where markup stays text.
const MAX_PARAGRAPH_EVENTS = 2000;
const MAX_IMAGES = 100;
const TOO_MANY_MARKERS = /^[ \t]*(?:(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])[ \t]*){24}/m;

/**
 * The signs of bold, italics and strikethrough, which micromark then pairs. CommonMark wants a space beside a marked
 * phrase that starts or ends in punctuation, and Chinese, Japanese and Korean have none there. So here the kind of
 * punctuation decides.
 */
const emphasisIn = (text: string): Construct => ({
  resolveAll: attention.resolveAll,
  tokenize(effects, ok) {
    const from = this.now().offset;
    const before = this.previous === null ? '' : text.slice(Math.max(from - 6, 0), from);
    const inSigns: State = (code) => {
      if (code === text.charCodeAt(from)) {
        effects.consume(code);
        return inSigns;
      }
      const token = effects.exit('attentionSequence');
      const to = token.end.offset;
      const after = code === null ? '' : text[to]!;
      const around = [before, text.slice(from, to), after];
      const isText = NO_MARKUP.some((patterns) => patterns.every((pattern, index) => pattern.test(around[index]!)));
      if (!isText && this.events.length < MAX_PARAGRAPH_EVENTS) {
        const isAtStart = /(^|[\s\p{Ps}\p{Pi}])$/u.test(before);
        token._open = /\S/.test(after) && (isAtStart || !/[\p{Pe}\p{Term}]/u.test(after));
        token._close = /[^\s\p{Ps}]$/u.test(before);
      }
      return ok(code);
    };
    effects.enter('attentionSequence');
    return inSigns;
  },
});

/**
 * HTML stays text, a link definition would hide a footnote, and named entities are decoded through `innerHTML`. A model's
 * indent is no code, and its dashes under a line make no heading. The build leaves these constructs out of the scripts.
 */
const UNUSED = [
  'htmlFlow',
  'htmlText',
  'autolink',
  'definition',
  'characterReference',
  'codeIndented',
  'setextUnderline',
];

/** micromark's events for a text. Each token has its offsets, by which spans are placed. A flat text has no lists or quotes. */
export function eventsOf(text: string, isFlat: boolean): Event[] {
  const emphasis = emphasisIn(text);
  const unused = [...UNUSED];
  if (isFlat || TOO_MANY_MARKERS.test(text)) unused.push('list', 'blockQuote');
  if (text.split('![').length > MAX_IMAGES) unused.push('labelStartImage');
  const signs = Object.fromEntries([...'*_~'].map((sign) => [sign.charCodeAt(0), emphasis]));
  // micromark does not count a leading byte order mark. With this one, the text's own first character always counts.
  const chunks = preprocess()(`\ufeff${text}`, undefined, true);
  const parser = parse({
    extensions: [tablesCode.module?.gfmTable() ?? {}, { text: signs, disable: { null: unused } }],
  });
  return postprocess(parser.document().write(chunks));
}
