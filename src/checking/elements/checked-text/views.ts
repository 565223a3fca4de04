import { html, nothing } from 'lit';
import type { Passage } from '../../../markdown/rules/types.js';
import type { CheckedPassage, Span } from '../../rules/spans/checker.js';
import type { Evidence, Subject } from '../../rules/spans/evidence.js';
import type { Fact } from '../../rules/spans/facts.js';
import type { TextVerdict } from '../../rules/text/types.js';
import { liveHref } from '../../../markdown/elements/links.js';
import { runsBetween, runsView } from '../../../markdown/elements/views.js';
import { unbroken } from '../../../base/unbroken.js';
import type { Source, SubjectList } from './sources.js';
import { factWords, referenceWords, type TextWording } from './words.js';

/** What the spans of a message are drawn with. */
export interface Setting {
  readonly evidence: Evidence;
  readonly list: SubjectList;
  readonly wording: TextWording;
  readonly origins?: string;
  /** Evidence is on its way, so a span with no support may yet get some. */
  readonly isLoading: boolean;
}

/** A longer figure, such as one in words, may break across lines. */
const MAX_UNBROKEN_CHARS = 24;

/** Brackets set the kit's words apart where the mark is not seen: in a screen reader, or once copied. */
const markView = ({ kind }: Span, verdict: TextVerdict, words: string): unknown =>
  // prettier-ignore
  html`<span part="span mark" data-kind=${kind} data-verdict=${verdict}><span class="visually-hidden">[</span>${unbroken(words)}<span class="visually-hidden">]</span></span>`;

/** Leads to the fact's cell. Where no element shows the fact, it opens beside the span. */
function showFact(button: HTMLElement, fact: Fact, subject?: Subject, source?: Source): void {
  if (source?.target.isConnected && source.target.reveal) {
    source.target.reveal(fact.given.key, [subject?.id ?? '']);
  } else {
    button.ariaExpanded = `${button.ariaExpanded !== 'true'}`;
  }
}

/** A `<button>` cannot wrap with the words around it. */
function pressOnKey(event: KeyboardEvent): void {
  if (event.key !== 'Enter' && event.key !== ' ') return;
  event.preventDefault();
  (event.currentTarget as HTMLElement).click();
}

function backedView(span: Span, content: unknown, isLink: boolean, { list, wording }: Setting): unknown {
  const { subject, fact } = span.kind === 'reference' ? span.reference : span;
  const source = fact && list.sourceOf(fact.given);
  const isButton = !!fact && !isLink;
  const isShort = span.kind === 'figure' && span.end - span.start <= MAX_UNBROKEN_CHARS;
  return html`<span
    part="span"
    class=${isShort ? 'unbroken' : nothing}
    data-kind=${span.kind}
    data-verdict="supported"
    title=${fact ? factWords(subject, fact, source, wording) : nothing}
    role=${isButton ? 'button' : nothing}
    tabindex=${isButton ? 0 : nothing}
    @click=${isButton ? (event: Event) => showFact(event.currentTarget as HTMLElement, fact, subject, source) : nothing}
    @keydown=${isButton ? pressOnKey : nothing}
    >${content}</span
  >`;
}

function spanView(passage: Passage, span: Span, setting: Setting): unknown {
  const { evidence, list, wording, origins, isLoading } = setting;
  const { t } = wording;
  const { subject, fact } = span.kind === 'reference' ? span.reference : span;
  const source = fact && list.sourceOf(fact.given);
  const runs = runsBetween(passage, span.start, span.end);
  const lacking = (): unknown => markView(span, 'unsupported', t(isLoading ? 'span.checking' : `span.${span.kind}`));

  if (span.kind === 'reference') {
    const words = referenceWords(span.reference, evidence, source, wording);
    if (!words) return lacking();
    const value = unbroken(words);
    return backedView(span, runs[0]!.strong ? html`<strong>${value}</strong>` : value, false, setting);
  }
  if (span.verdict === 'supported') {
    return backedView(
      span,
      runsView(runs, origins),
      runs.some(({ href }) => liveHref(href, origins)),
      setting,
    );
  }
  if (span.verdict === 'unsupported' || !fact) return lacking();
  return markView(span, span.verdict, t('span.corrected', { fact: factWords(subject, fact, source, wording) }));
}

/** A passage as far as it can show, with a mark in place of each span that has no support. */
export function passageView(passage: Passage, { spans, length }: CheckedPassage, setting: Setting): unknown {
  const wordsBefore = (index: number): unknown =>
    runsView(runsBetween(passage, spans[index - 1]?.end ?? 0, spans[index]?.start ?? length), setting.origins);
  return [
    ...spans.flatMap((span, index) => [wordsBefore(index), spanView(passage, span, setting)]),
    wordsBefore(spans.length),
  ];
}
