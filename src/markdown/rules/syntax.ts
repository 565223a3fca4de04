/** Reads the markup inside a block. HTML is text but for `<br>`, and an image is its description. */
import { asSeen, type Run, TARGET_START } from './runs.js';

const ESCAPE = /\\(?<escaped>[!-/:-@[-`{-~\n\r])/;
const CODE = /(?<!`)(?<ticks>`+)(?!`)(?<code>[^]*?[^`])\k<ticks>(?!`)/;
const LABEL = /!?\[(?<label>(?:\\.|[^[\]\\]|\[[^[\]]*\]){0,500})\]/;
const TARGET = /\s*(?<href><[^<>\n]*>|(?:[^\s()]|\([^\s()]*\)){0,2000})(?:\s+(?:"[^"]*"|'[^']*'))?\s?\)/u;
const ADDRESS = /<(?:(?<web>https?:\/\/[^\s<>]+)|[\w.+-]+@[\w.-]+)>/;
const SIGNS = /\*+|_+|~+/;
const MARKUP = new RegExp(
  `${ESCAPE.source}|${CODE.source}|${LABEL.source}${TARGET_START.source}${TARGET.source}|${ADDRESS.source}|${SIGNS.source}`,
  'gu',
);

/** Signs that belong to what stands around them: each is the text before, the signs, and the text after. */
const NO_MARKUP: readonly (readonly [RegExp, RegExp, RegExp])[] = [
  // 138****5678, ****4242, 3~5
  [/$/, /^(\*{4,}|~|~{3,}|_{4,})$/, /^/],
  // 2**10, 3~~5
  [/\p{Nd}$/u, /./, /^\p{Nd}/u],
  // 30cm*20cm, 背包*2, $5*(2+3)
  [/[\p{L}\p{N}"'″%)）]$/u, /^\*$/, /^[\p{Nd}\p{Sc}(]/u],
  // L*W*H, 长*宽*高, j***n
  [/[a-z\d长長宽寬]$/i, /^\*(\*\*)?$/, /^[a-z\d宽寬高厚]/i],
  // ***-**-1234
  [/(^|[\s(:：])$/, /^\*\*/, /^-\*/],
  [/\*{3}-$/, /\*/, /^/],
  // AB**12
  [/[A-Z]$/, /./, /^\d/],
  // jo**@example.com
  [/\w$/, /./, /^@/],
  // order_id, /_next/
  [/[\p{L}\p{N}]\/?$/u, /_/, /^[\p{L}\p{N}]/u],
];

/**
 * A star that opens no style: one after a figure or a Latin word, as in "$59*" and "4*-Hotel", and one in a masked name
 * such as 张*三, which follows a common surname or has one letter left after it.
 */
const ATTACHED_STAR =
  /^([a-zA-Z\d]\*[^*]|[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩邓冯曹張劉陳楊黃趙吳김박최]\*\p{Lo}|\p{Lo}\*\p{Lo}[^\p{L}\p{N}*])/u;

/** Only so many signs wait to be closed, which keeps the time linear. */
const MAX_OPEN = 20;

/** Signs that may begin a style. They are the run at `place`, which loses each one that does. */
interface Opener {
  readonly run: Run;
  readonly place: number;
  readonly canClose: boolean;
}

/**
 * CommonMark wants a space beside a marked phrase that starts or ends in punctuation, and Chinese, Japanese and Korean
 * have none there. So here the kind of punctuation decides.
 */
function rolesOf(...around: [before: string, signs: string, after: string]): { canOpen: boolean; canClose: boolean } {
  const [before, signs, after] = around;
  const isMarkup = !NO_MARKUP.some((patterns) => patterns.every((pattern, index) => pattern.test(around[index]!)));
  const isAtStart = /(^|[\s\p{Ps}\p{Pi}])$/u.test(before);
  const isAttached = ATTACHED_STAR.test(before.slice(-1) + signs + after);
  return {
    canOpen: isMarkup && !isAttached && /^\S/.test(after) && (isAtStart || !/^[\p{Pe}\p{Term}]/u.test(after)),
    canClose: isMarkup && /[^\s\p{Ps}]$/u.test(before),
  };
}

/** The runs of a block's text, which starts at `offset`. If it `goesOn`, a style that is open shows from its first word. */
export function runsOf(text: string, offset: number, goesOn = false): Run[] {
  const runs: Run[] = [];
  const open: Opener[] = [];
  const add = (from: number, to: number, style?: Partial<Run>): number =>
    runs.push({ text: text.slice(from, to), from: offset + from, ...style });

  /** Turns some of an opener's signs into a style for all that follows. */
  function spend({ run, place }: Opener, count: number): void {
    const style = run.text[0] === '~' ? 'del' : count > 1 ? 'strong' : 'em';
    run.text = run.text.slice(0, -count);
    for (const inner of runs.slice(place + 1)) inner[style] = true;
  }

  function readSigns(from: number, to: number): void {
    const around = [text.slice(Math.max(from - 6, 0), from), text.slice(from, to), text.slice(to, to + 2)] as const;
    const { canOpen, canClose } = rolesOf(...around);
    // In "*a**b**c*", the single star is not closed by a pair.
    const fits = ({ run, canClose: goesBothWays }: Opener): boolean =>
      run.text[0] === text[from] && !((canOpen || goesBothWays) && run.text.length + to - from === 3);
    for (let opener; canClose && from < to && (opener = open.findLast(fits));) {
      const count = Math.min(opener.run.text.length, to - from, 2);
      spend(opener, count);
      from += count;
      open.length = open.indexOf(opener) + (opener.run.text ? 1 : 0);
    }
    const place = add(from, to) - 1;
    if (canOpen && from < to && open.push({ run: runs[place]!, place, canClose }) > MAX_OPEN) open.shift();
  }

  function readLink(label: string, href: string, from: number, isImage: boolean): void {
    // A citation keeps its brackets, or "$59[1](…)" would read as $591.
    const isCitation = /^\^?\d{1,3}$/.test(label);
    const words = isCitation ? runsOf(`[${label}]`, offset + from - 1) : runsOf(label, offset + from);
    const last = words.at(-1);
    // Nothing is lost where the words are the address itself.
    const labelEnd = last && href.replace(/^(mailto|tel):/, '') !== label ? last.from + last.text.length : undefined;
    const link = isImage ? {} : { href: href.replace(/^<|>$/g, '').replaceAll('&amp;', '&'), labelEnd };
    runs.push(...words.map((run) => ({ ...run, ...link })));
  }

  let end = 0;
  for (const { 0: markup, index, groups } of text.matchAll(MARKUP)) {
    const { escaped, ticks, label, href, web } = groups!;
    add(end, index);
    end = index + markup.length;
    if (escaped) add(index + 1, end);
    else if (ticks) add(index + ticks.length, end - ticks.length, { code: true });
    else if (label !== undefined) readLink(label, href!, index + markup.indexOf('[') + 1, markup[0] === '!');
    else if (markup[0] === '<') add(index + 1, end - 1, web ? { href: web } : {});
    else readSigns(index, end);
  }
  add(end, text.length);
  for (const opener of goesOn ? open : []) {
    const { text: signs, from } = opener.run;
    if (/^(\*\*|~~|\*\p{L})/u.test(text.slice(from - offset))) spend(opener, signs.length);
  }

  // Signs that stayed text join the words around them, as they may be part of an address or a masked number.
  const joined: Run[] = [];
  for (const run of runs.filter(({ text }) => text)) {
    const last = joined.at(-1);
    if (last && last.href === run.href && last.from + last.text.length === run.from) last.text += run.text;
    else joined.push(run);
  }
  return joined.flatMap((run) => asSeen(run, run.code));
}
