import { html, nothing } from 'lit';
import { unbroken } from '../../../base/unbroken.js';
import { liveHref, runsView } from '../../../markdown/elements/views.js';
import { type Run, runsBetween } from '../../../markdown/rules/runs.js';
import type { CheckedText, Mark, Span } from '../../rules/types.js';
import { markWords, referenceWords, sourceWords, type Words } from './words.js';

/** What the passages of a message are drawn with. */
export interface Setting extends Pick<CheckedText, 'spans' | 'marks'> {
  readonly words: Words;
  readonly origins?: string;
  /** Evidence is on its way. */
  readonly isWaiting: boolean;
  /** Whether what a mark stands for had support when it was said. */
  hasAged(mark: Mark): boolean;
  press(span: Span, button: HTMLElement): void;
}

/** A longer figure or mark may break across lines. */
const MAX_UNBROKEN_CHARS = 24;

const overlapping = <Piece extends Mark | Span>(pieces: readonly Piece[], start: number, end: number): Piece[] =>
  pieces.filter((piece) => piece.start < end && piece.end > start);

/** Brackets set the kit's words apart where a mark is not seen: in a screen reader, or once copied. */
const bracket = (sign: string): unknown => html`<span class="visually-hidden">${sign}</span>`;

function markView(mark: Mark, isOpening: boolean, { spans, words, isWaiting, hasAged }: Setting): unknown {
  const { kind, verdict, start, end, place } = mark;
  const isUnsupported = verdict === 'unsupported';
  let said = markWords(mark, overlapping(spans, start, end), words);
  if (isUnsupported && (kind === 'stock' || kind === 'delivery') && hasAged(mark)) said = words.t(`span.${kind}-aged`);
  if (isUnsupported && isWaiting) said = words.t('span.checking');
  const hasCapital = isOpening && place !== 'value' && kind !== 'reference';
  const first = (hasCapital && /^\p{Ll}(?!\p{Lu})/u.exec(said)?.[0]) || '';
  const capital = first && html`<span class="capital">${first}</span>`;
  const shown = [bracket('['), capital, unbroken(said.slice(first.length)), bracket(']')];
  const style = place === 'value' && said.length <= MAX_UNBROKEN_CHARS ? 'unbroken' : nothing;
  return html`<span part="span mark" class=${style} data-kind=${kind} data-verdict=${verdict}>${shown}</span>`;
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

function supportedView(span: Span, runs: readonly Run[], { words, origins, press }: Setting): unknown {
  const { kind, backing, start, end } = span;
  const shown = kind === 'reference' ? [{ ...runs[0]!, text: referenceWords(backing!, words) }] : runs;
  const source = sourceWords(span, words);
  const isButton = !!source && !runs.some(({ href }) => liveHref(href, origins));
  return html`<span
    part="span"
    class=${kind === 'figure' && end - start <= MAX_UNBROKEN_CHARS ? 'unbroken' : nothing}
    data-kind=${kind}
    data-verdict="supported"
    title=${source || nothing}
    role=${isButton ? 'button' : nothing}
    tabindex=${isButton ? -1 : nothing}
    @click=${isButton ? (event: Event) => press(span, event.currentTarget as HTMLElement) : nothing}
    >${runsView(shown, origins)}</span
  >`;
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
    if (!runs.length) return runsView(before, setting.origins);
    const isOpening = (!index && !lead.trim()) || /([.!?]\s|\n)\s*$/.test(lead);
    const view = 'place' in piece ? markView(piece, isOpening, setting) : supportedView(piece, runs, setting);
    return [runsView(before, setting.origins), view];
  });
  return [...views, runsView(runsBetween(passage, pieces.at(-1)?.end ?? from, to), setting.origins)];
}
