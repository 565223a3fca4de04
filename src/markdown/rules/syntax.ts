import { InlineContext, type InlineParser, parser, Strikethrough, Table, TaskList } from '@lezer/markdown';

const DELIMITERS = {
  '*': InlineContext.emphasisAsterisk,
  _: InlineContext.emphasisUnderscore,
  '~': { resolve: 'Strikethrough', mark: 'StrikethroughMark' },
};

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

/**
 * Bold, italics and strikethrough. CommonMark wants a space beside a marked phrase that starts or ends in punctuation,
 * and Chinese, Japanese and Korean have none there. So here the kind of punctuation decides.
 */
const emphasis: InlineParser = {
  name: 'Emphasis',
  parse(context, code, from) {
    const sign = String.fromCharCode(code) as keyof typeof DELIMITERS;
    if (!DELIMITERS[sign]) return -1;
    let to = from;
    while (context.char(to) === code) to++;
    const before = context.slice(Math.max(from - 6, context.offset), from);
    const around = [before, context.slice(from, to), context.slice(to, to + 1)] as const;
    if (NO_MARKUP.some((patterns) => patterns.every((pattern, index) => pattern.test(around[index]!)))) return to;

    const after = around[2];
    const isAtStart = /(^|[\s\p{Ps}\p{Pi}])$/u.test(before);
    const opens = /\S/.test(after) && (isAtStart || !/[\p{Pe}\p{Term}]/u.test(after));
    const closes = /[^\s\p{Ps}]$/u.test(before);
    return context.addDelimiter(DELIMITERS[sign], from, to, opens, closes);
  },
};

/** A bare web address. It ends where its ASCII does, as Chinese puts no space after it. */
const address: InlineParser = {
  name: 'Address',
  parse(context, code, from) {
    if (code !== 104) return -1;
    const pattern = /https?:\/\/[\w\-.~:/?#@!$&'+,;=%]*[\w/=]/y;
    pattern.lastIndex = from - context.offset;
    const found = pattern.exec(context.text);
    return found ? context.addElement(context.elt('Address', from, from + found[0].length)) : -1;
  },
};

/** GitHub's Markdown, less HTML and link definitions, which would hide a footnote. */
export const chatParser = parser.configure([
  Table,
  TaskList,
  {
    remove: ['HTMLBlock', 'HTMLTag', 'LinkReference'],
    defineNodes: [...Strikethrough.defineNodes!, 'Address'],
    parseInline: [emphasis, address],
  },
]);
