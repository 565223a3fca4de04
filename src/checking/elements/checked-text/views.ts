import { html, nothing } from 'lit';
import { unbroken } from '../../../base/unbroken.js';
import { liveHref } from '../../../markdown/elements/links.js';
import { runsView } from '../../../markdown/elements/views.js';
import { runsBetween } from '../../../markdown/rules/passage.js';
import type { Passage, Run } from '../../../markdown/rules/types.js';
import type { CheckedText, Mark, Span } from '../../rules/types.js';
import type { SpanWords } from './words.js';

/** What the passages of a message are drawn with. */
export interface Setting {
  readonly checked: Pick<CheckedText, 'spans' | 'marks'>;
  readonly words: SpanWords;
  readonly origins?: string;
  /** What a mark says while evidence is on its way. */
  readonly waiting?: string;
  press(span: Span, button: HTMLElement): void;
}

/** A longer figure or mark may break across lines. */
const MAX_UNBROKEN_CHARS = 24;

const overlapping = <Piece extends Mark | Span>(pieces: readonly Piece[], start: number, end: number): Piece[] =>
  pieces.filter((piece) => piece.start < end && piece.end > start);

function markView(mark: Mark, isOpening: boolean, { checked, words, waiting }: Setting): unknown {
  const { kind, verdict, start, end, place } = mark;
  const said = (verdict === 'unsupported' && waiting) || words.mark(mark, overlapping(checked.spans, start, end));
  const hasCapital = isOpening && place !== 'value' && kind !== 'reference';
  const first = (hasCapital && /^\p{Ll}(?!\p{Lu})/u.exec(said)?.[0]) || '';
  const shown = [first && html`<span class="capital">${first}</span>`, unbroken(said.slice(first.length))];
  const isShort = place === 'value' && said.length <= MAX_UNBROKEN_CHARS;
  // Brackets set the kit's words apart where the mark is not seen: in a screen reader, or once copied.
  // prettier-ignore
  return html`<span part="span mark" class=${isShort ? 'unbroken' : nothing} data-kind=${kind} data-verdict=${verdict}><span class="visually-hidden">[</span>${shown}<span class="visually-hidden">]</span></span>`;
}

/** A `<button>` cannot wrap with the words around it. */
function pressOnKey(event: KeyboardEvent): void {
  if (event.key !== 'Enter' && event.key !== ' ') return;
  event.preventDefault();
  (event.currentTarget as HTMLElement).click();
}

function supportedView(span: Span, runs: readonly Run[], { words, origins, press }: Setting): unknown {
  const { kind, backing, start, end } = span;
  const shown = kind === 'reference' ? [{ ...runs[0]!, text: words.reference(backing!) }] : runs;
  const source = words.source(span).join('\n');
  // A status is a plain word such as "updated", and an underline under each would be noise.
  const isButton = !!source && kind !== 'status' && !runs.some(({ href }) => liveHref(href, origins));
  return html`<span
    part="span"
    class=${kind === 'figure' && end - start <= MAX_UNBROKEN_CHARS ? 'unbroken' : nothing}
    data-kind=${kind}
    data-verdict="supported"
    title=${source || nothing}
    role=${isButton ? 'button' : nothing}
    tabindex=${isButton ? 0 : nothing}
    @click=${isButton ? (event: Event) => press(span, event.currentTarget as HTMLElement) : nothing}
    @keydown=${isButton ? pressOnKey : nothing}
    >${runsView(shown, origins)}</span
  >`;
}

/** Marks in a row that would say the same are one. */
const isRepeat = (before: Mark | Span | undefined, { kind, verdict }: Mark | Span): boolean =>
  verdict === 'unsupported' && before?.verdict === verdict && before.kind === kind && kind !== 'reference';

/** A passage with its supported spans, and one mark in place of each stretch that was refused. */
export function passageView(passage: Passage, setting: Setting): unknown {
  const { checked, origins } = setting;
  const last = passage.at(-1);
  if (!last) return nothing;
  const [from, to] = [passage[0]!.from, last.from + last.text.length];
  const marks = overlapping(checked.marks, from, to);
  const spans = overlapping(checked.spans, from, to).filter(
    ({ verdict, start, end }) => verdict === 'supported' && !overlapping(marks, start, end).length,
  );

  let next = from;
  const views = [...marks, ...spans]
    .sort((a, b) => a.start - b.start)
    .flatMap((piece, index, pieces) => {
      const before = runsBetween(passage, next, piece.start);
      const runs = runsBetween(passage, piece.start, piece.end);
      next = piece.end;
      const lead = before.map(({ text }) => text).join('');
      if (isRepeat(pieces[index - 1], piece) && !/[\p{L}\p{N}\n]/u.test(lead)) return [];
      const isOpening = (!index && !lead.trim()) || /([.!?]\s|\n)\s*$/.test(lead);
      // What stands in a link's address does not show.
      if (!runs.length) return runsView(before, origins);
      const view = 'place' in piece ? markView(piece, isOpening, setting) : supportedView(piece, runs, setting);
      return [runsView(before, origins), view];
    });
  return [...views, runsView(runsBetween(passage, next, to), origins)];
}
