import { MAX_ANSWER_CHARS } from '../../core/limits.js';
import { backingOf } from './backing.js';
import * as calls from './evidence/calls.js';
import { useCalls } from './evidence/sources.js';
import { type CheckOptions, Judge } from './judge.js';
import type { Reply } from './judging/reply.js';
import type { Finding, Judged } from './judging/scene.js';
import { marksOf } from './marks.js';
import { STRICT_CODE } from './parts.js';
import type { Fact, Token } from './shapes.js';
import { shownPart } from './streaming.js';
import type { CheckedSpan, CheckedText, CheckerOptions, Mark, Span } from './types.js';

export type { CheckerOptions, CheckOptions };

useCalls(calls);

/** A fact as a text has read it, which may be in cents. */
const asRead = (fact: Fact, { figure }: Token): Fact =>
  figure?.currencies && fact.figure?.other === figure.value
    ? { ...fact, figure: { ...fact.figure, value: figure.value } }
    : fact;

/** Checks a text against evidence, again and again as the text grows and time passes. `partsFor` names the code it needs. */
export class Checker extends Judge {
  readonly #shown = new WeakMap<Judged, [Span[], Mark[]]>();

  /** `undefined` where the text is too long. */
  check(given: string, options: CheckOptions = {}): CheckedText | undefined {
    if (given.length > MAX_ANSWER_CHARS) return;
    const { streaming, strict } = options;
    // A reply that was stopped may end in the middle of a reference.
    const text = streaming ? given : given.replace(/\{(?:\{[^{}\n]{0,200}\}?)?$/, '');
    const [{ judged: all, outline, world }, revised] = this.replies(text, options) as [Reply, Reply?];
    const judged = all.slice(0, revised?.judged.length);
    const shown = judged.map((own, at) => this.#shown.get(own) ?? this.#show(text, own, revised?.judged[at], strict));
    const held = outline.sentences[judged.length];
    let length = streaming ? outline.offset : text.length;
    if (held) length = Math.max(text.lastIndexOf('\n', held.start) + 1, judged.at(-1)?.scene.sentence.end ?? 0);
    else if (streaming && !strict && !outline.isInRow) length = shownPart(text, outline.offset, world);
    const facts = judged.flatMap(({ findings }) => findings.flatMap(({ fact, terms }) => terms ?? fact ?? []));
    const aged = facts.filter(({ until }) => until <= world.moment.now).map(({ thing }) => thing.source.checkedAt ?? 0);
    return {
      spans: shown.flatMap(([spans]) => spans),
      marks: shown.flatMap(([, marks]) => marks),
      length,
      wants: this.wants,
      validUntil: world.validUntil,
      asOf: aged.length ? aged.reduce((a, b) => Math.min(a, b)) : undefined,
    };
  }

  #show(text: string, judged: Judged, revised: Judged | undefined, strict?: boolean): [Span[], Mark[]] {
    const { sentence, world } = judged.scene;
    // Later results only take support away. A status stays, as the record of what was so then.
    const current = (own: Finding): Finding =>
      revised && own.verdict === 'supported' && own.kind !== 'status'
        ? (revised.findings.find(({ from }) => from.start === own.from.start) ?? {
            from: own.from,
            to: own.to,
            kind: own.kind,
            verdict: 'unsupported',
          })
        : own;
    let spans = judged.findings.map(current).map(({ from, to = from, kind, verdict, fact, terms, ranking }): Span => {
      const backing = fact && backingOf(asRead(fact, from), world, this.locale, ranking);
      const backings = terms?.map((term) => backingOf(term, world, this.locale));
      return {
        start: from.start,
        end: to.end,
        kind,
        verdict,
        subject: backing?.subject,
        fact: backing?.label || undefined,
        backing,
        terms: backings,
      };
    });
    if (
      strict &&
      sentence.tokens.length &&
      [judged, revised ?? judged].some((own) => STRICT_CODE.module!.judgeWhole(own) !== 'supported')
    )
      spans = [{ start: sentence.start, end: sentence.end, kind: 'sentence', verdict: 'unsupported' }];
    return this.#shown.set(judged, [spans, marksOf(text, sentence, spans)]).get(judged)!;
  }
}

/** The spans as `checkSpans` gives them. */
export const publicSpans = (spans: readonly Span[]): CheckedSpan[] =>
  spans.flatMap(({ start, end, kind, verdict, subject, fact }) =>
    kind === 'sentence' || (kind === 'reference' && verdict === 'supported')
      ? []
      : {
          start,
          end,
          kind: kind === 'reference' ? 'figure' : kind,
          verdict,
          ...(subject && { subject }),
          ...(fact && { fact }),
        },
  );
