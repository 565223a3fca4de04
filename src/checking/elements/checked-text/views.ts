import { html, nothing } from 'lit';
import { unbroken } from '../../../base/unbroken.js';
import { type Links, liveHref, runsView } from '../../../markdown/elements/views.js';
import { type Run, runsBetween } from '../../../markdown/rules/runs.js';
import type { CheckedText, Mark, Span } from '../../rules/types.js';
import type { SpanKey } from '../../texts/checked-text.js';
import {
  initialOf,
  isCorrected,
  markWords,
  overlapping,
  referenceWords,
  sourceWords,
  type Words,
} from '../../wording/words.js';

/** What the passages of a message are drawn with. */
export interface Setting extends Pick<CheckedText, 'spans' | 'marks'>, Links {
  readonly words: Words;
  /** Evidence is on its way. */
  readonly isWaiting: boolean;
  /** Whether a stretch that is refused had support when it was said. */
  hasAged(stretch: Pick<Mark, 'start' | 'end'>): boolean;
  press(spans: readonly Span[], button: HTMLElement): void;
}

/** A longer figure or mark may break across lines. */
const MAX_UNBROKEN_CHARS = 24;

/** The figures of "Cancel order 7?" are what the user agrees to, so they show unless a result contradicts them. */
export function marksOfChoice({ spans, marks }: CheckedText): Mark[] {
  const refused = spans.filter(
    ({ kind, verdict }) => verdict === 'contradicted' || (verdict === 'unsupported' && kind !== 'figure'),
  );
  return marks.filter(({ start, end }) => overlapping(refused, start, end).length);
}

/** Brackets set the kit's words apart where a mark is not seen: in a screen reader, or once copied. */
const bracket = (sign: string): unknown => html`<span class="visually-hidden">${sign}</span>`;

const textBetween = (runs: readonly Run[], start: number, end: number): string =>
  runsBetween(runs, start, end)
    .map(({ text }) => text)
    .join('');

/** A mark or a supported span. It is a button that leads to the sources of the `backed` spans, unless it is a link. */
function spanView(
  piece: Mark | Span,
  content: unknown,
  isWhole: boolean,
  backed: readonly Span[],
  setting: Setting,
  isLink = false,
): unknown {
  const title = sourceWords(backed, setting.words);
  const isButton = title && !isLink;
  return html`<span
    part=${'place' in piece ? 'span mark' : 'span'}
    class=${isWhole ? 'unbroken' : nothing}
    data-kind=${piece.kind}
    data-verdict=${piece.verdict}
    title=${title || nothing}
    role=${isButton ? 'button' : nothing}
    tabindex=${isButton ? -1 : nothing}
    @click=${isButton ? (event: Event) => setting.press(backed, event.currentTarget as HTMLElement) : nothing}
    >${content}</span
  >`;
}

/** It says what is true, and what could not be confirmed. */
function markView(mark: Mark, passage: readonly Run[], isOpening: boolean, setting: Setting): unknown {
  const { spans, words, isWaiting, hasAged } = setting;
  function reasonFor({ kind, start, end }: Mark | Span): SpanKey | undefined {
    if (isWaiting) return 'span.checking';
    if ((kind === 'stock' || kind === 'delivery') && hasAged({ start, end })) return `span.${kind}-aged`;
  }
  const said = markWords(mark, { spans, reasonFor, textBetween: (...range) => textBetween(passage, ...range) }, words);
  const first = isOpening ? initialOf(mark, said) : '';
  const wrong = overlapping(spans, mark.start, mark.end).filter(isCorrected);
  const capital = first && html`<span class="capital">${first}</span>`;
  const shown = [bracket('['), capital, unbroken(said.slice(first.length)), bracket(']')];
  return spanView(mark, shown, mark.place === 'value' && said.length <= MAX_UNBROKEN_CHARS, wrong, setting);
}

const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** A message is one stop for Tab, however many figures it has. */
export function keepOneTabStop(root: ParentNode): void {
  if (!root.querySelector('[role=button][tabindex="0"]'))
    root.querySelector('[role=button]')?.setAttribute('tabindex', '0');
}

/** Presses a span, or goes to the one beside it. It is no `<button>`, as that cannot wrap with the words around it. */
export function onSpanKey(event: KeyboardEvent): void {
  const { key, altKey, metaKey, shiftKey } = event;
  const span = event.target as HTMLElement;
  const all = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>('[role=button]')];
  const next = key === 'Enter' || key === ' ' ? span : all[all.indexOf(span) + ARROWS[key]!];
  if (!next || !all.includes(span) || altKey || metaKey || shiftKey) return;
  event.preventDefault();
  if (next === span) return span.click();
  for (const one of all) one.tabIndex = one === next ? 0 : -1;
  next.focus();
}

function supportedView(span: Span, runs: readonly Run[], setting: Setting): unknown {
  const { kind, backing, start, end } = span;
  const shown = kind === 'reference' ? [{ ...runs[0]!, text: referenceWords(backing!, setting.words) }] : runs;
  const isLink = runs.some(({ href }) => liveHref(href, setting.origins));
  const isWhole = kind === 'figure' && end - start <= MAX_UNBROKEN_CHARS;
  return spanView(span, runsView(shown, setting), isWhole, [span], setting, isLink);
}

/** Marks in a row that would say the same are one. */
const isRepeat = (before: Mark | Span | undefined, { kind, verdict }: Mark | Span): boolean =>
  verdict === 'unsupported' && before?.verdict === verdict && before.kind === kind && kind !== 'reference';

/** The text of a block with its supported spans, and one mark in place of each stretch that was refused. */
export function passageView(passage: readonly Run[], setting: Setting): unknown {
  const [from, to] = [passage[0]!.from, passage.at(-1)!.from + passage.at(-1)!.text.length];
  const marks = overlapping(setting.marks, from, to);
  const isShown = ({ verdict, start, end }: Span): boolean =>
    verdict === 'supported' && !overlapping(marks, start, end).length;
  const pieces = [...marks, ...overlapping(setting.spans, from, to).filter(isShown)].sort((a, b) => a.start - b.start);
  const views = pieces.flatMap((piece, index) => {
    const before = runsBetween(passage, pieces[index - 1]?.end ?? from, piece.start);
    const runs = runsBetween(passage, piece.start, piece.end);
    const lead = before.map(({ text }) => text).join('');
    if (isRepeat(pieces[index - 1], piece) && !/[\p{L}\p{N}\n]/u.test(lead)) return [];
    // What stands in a link's address does not show.
    if (!runs.length) return runsView(before, setting);
    const isOpening = (!index && !lead.trim()) || /([.!?]\s|\n)\s*$/.test(lead);
    const view = 'place' in piece ? markView(piece, passage, isOpening, setting) : supportedView(piece, runs, setting);
    return [runsView(before, setting), view];
  });
  return [...views, runsView(runsBetween(passage, pieces.at(-1)?.end ?? from, to), setting)];
}
