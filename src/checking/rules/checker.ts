import { identity, isData } from '../../core/data.js';
import { MAX_ANSWER_CHARS } from '../../core/limits.js';
import type { Field } from '../../core/values/fields.js';
import { backingOf } from './backing.js';
import { MAX_FACTS } from './evidence/results.js';
import { sourceOf } from './evidence/sources.js';
import { listOf } from './evidence/subjects.js';
import type { Fact, Source } from './evidence/things.js';
import { World } from './evidence/world.js';
import { type Judged, Reply } from './judging/reply.js';
import type { Finding } from './judging/scene.js';
import { Conversation } from './judging/talk.js';
import { languageTags } from './languages/tags.js';
import { LANGUAGE_CODE } from './parts.js';
import { marksOf } from './marks.js';
import { type Lexicon, lexiconOf, usableLocale } from './reading/lexicon.js';
import { shownPart, withoutOpenReference } from './unfinished.js';
import type { Backing, CheckedSpan, CheckedText, CheckerOptions, Mark, Span, TextEvidence } from './types.js';

export type { CheckerOptions };

export interface CheckOptions {
  readonly now?: number;
  /** More text is to come. */
  readonly streaming?: boolean;
  /** The reply was cut short. It is judged as a finished one is. */
  readonly stopped?: boolean;
  /** Also refuses each sentence that `checkText` does not support. */
  readonly strict?: boolean;
  /** The text is a record of what was said: results that have aged since `saidAt` still back its figures. */
  readonly earlier?: boolean;
  readonly saidAt?: number;
}

const NO_FIELDS: readonly Field[] = [];

/** Checks a text against evidence, again and again as the text grows and time passes. */
export class Checker {
  readonly #options: CheckerOptions;
  readonly #locale: string;
  readonly #evidence: unknown;
  #lexicon!: Lexicon;
  #sources: readonly Source[] = [];
  #state?: { world: World; talk: Conversation };
  #last?: { reply: Reply; text: string; isWhole: boolean; strict?: boolean; shown: WeakMap<Judged, [Span[], Mark[]]> };

  constructor(evidence: unknown, options: CheckerOptions = {}) {
    this.#options = options;
    this.#locale = usableLocale(options.locale);
    this.#evidence = evidence;
  }

  /** `undefined` where the text is too long. */
  check(given: string, options: CheckOptions = {}): CheckedText | undefined {
    if (given.length > MAX_ANSWER_CHARS) return;
    const { streaming, strict } = options;
    const text = streaming ? given : withoutOpenReference(given);
    const { judged, outline } = this.reply(text, options);
    const { world } = this.#state!;
    const { shown } = this.#last!;
    for (const own of judged) if (!shown.has(own)) shown.set(own, this.#show(text, own, strict));
    const spans = judged.flatMap((own) => shown.get(own)![0]);
    const held = outline.sentences[judged.length];
    const length = held
      ? text.lastIndexOf('\n', held.start) + 1
      : streaming && !strict && !outline.isInRow
        ? shownPart(text, outline.offset, world)
        : streaming
          ? outline.offset
          : text.length;
    const facts = judged.flatMap(({ findings }) => findings.flatMap(({ fact, terms }) => terms ?? fact ?? []));
    const aged = facts.filter(({ until }) => until <= world.moment.now).map(({ thing }) => thing.source.checkedAt ?? 0);
    return {
      spans,
      marks: judged.flatMap((own) => shown.get(own)![1]),
      length: Math.max(length, held ? (judged.at(-1)?.sentence.end ?? 0) : 0),
      validUntil: world.validUntil,
      asOf: aged.length ? aged.reduce((a, b) => Math.min(a, b)) : undefined,
    };
  }

  /** The judged sentences of a text. What an earlier call judged is kept, while its text and its evidence hold. */
  reply(text: string, { now = Date.now(), streaming, strict, earlier, saidAt: at }: CheckOptions): Reply {
    const needed = languageTags(this.#locale, text).flatMap((tag) => LANGUAGE_CODE[tag]!.module ?? []);
    const lexicon = lexiconOf(this.#options.languages ?? needed, this.#locale);
    if (lexicon !== this.#lexicon) {
      [this.#lexicon, this.#state] = [lexicon, undefined];
      this.#sources = this.#read(this.#evidence);
    }
    const saidAt = earlier ? (at ?? -Infinity) : undefined;
    const { moment, validUntil = -Infinity } = this.#state?.world ?? {};
    if (!moment || now >= validUntil || now < moment.now || saidAt !== moment.saidAt) {
      const world = new World(this.#sources, this.#lexicon, { now, saidAt, timeZone: this.#options.timeZone });
      [this.#state, this.#last] = [{ world, talk: new Conversation(world) }, undefined];
    }
    const { world, talk } = this.#state!;
    const last = this.#last;
    const isSame = last && last.strict === strict && (last.isWhole ? text === last.text : text.startsWith(last.text));
    if (isSame && last.isWhole && !streaming) return last.reply;
    const kept = isSame && !last.isWhole ? last : { reply: new Reply(world, talk.before()), shown: new WeakMap() };
    this.#last = { ...kept, text, strict, isWhole: !streaming };
    return kept.reply.extend(text, !streaming);
  }

  /** Past the limit on facts, the oldest entries are left out. */
  #read(evidence: unknown): Source[] {
    const sources: Source[] = [];
    let room = MAX_FACTS;
    for (const entry of listOf(evidence).filter(isData).reverse()) {
      const source = sourceOf(entry as unknown as TextEvidence, this.#lexicon, this.#options.fields ?? NO_FIELDS);
      if ((room -= source.facts.length + 1) < 0) break;
      sources.push(source);
    }
    return sources.reverse();
  }

  /** Takes back what a later result no longer has. A status stays, as the record of what was so then. */
  #revised(finding: Finding): Finding {
    const { fact, kind, verdict } = finding;
    if (verdict !== 'supported' || kind === 'status' || !this.#options.later?.length) return finding;
    const later = this.#read(this.#options.later).reverse();
    const successor = ({ thing, field, figure, value, isProse, delivery }: Fact): Fact | 'gone' | undefined => {
      const { call } = thing.source;
      if (delivery) return later.some((source) => source.call === call) ? 'gone' : undefined;
      const isSame = (other: Fact): boolean =>
        other.field === field &&
        !other.isProse &&
        other.thing.id === thing.id &&
        (thing.id ? true : other.thing.name === thing.name);
      const found = later
        .filter((source) => source.call === call || (figure?.dimension === 'money' && thing.id && !thing.parent))
        .map(({ facts }) => facts.filter(isSame))
        .find(({ length }) => length);
      return isProse || !found || found.some((other) => identity(other.value) === identity(value))
        ? undefined
        : found.length === 1 && found[0]!.value !== null
          ? found[0]
          : 'gone';
    };
    // A ranking rests on every rival's value too.
    const rivals =
      fact && (kind === 'ranking' || finding.ranking) ? this.#state!.world.byField.get(fact.field) : undefined;
    const newer = (rivals ?? finding.terms ?? (fact ? [fact] : [])).map(successor).find(Boolean);
    if (!newer || (newer !== 'gone' && kind === 'stock' && newer.stock?.availability === fact!.stock?.availability))
      return finding;
    const isCorrection = newer !== 'gone' && !finding.terms && !rivals;
    return isCorrection
      ? { ...finding, fact: newer, verdict: kind === 'reference' ? verdict : 'contradicted' }
      : { from: finding.from, to: finding.to, kind, verdict: 'unsupported' };
  }

  #show(text: string, judged: Judged, strict?: boolean): [Span[], Mark[]] {
    const { sentence, findings } = judged;
    const { tokens, start, end } = sentence;
    const back = (fact: Fact, finding?: Finding): Backing =>
      backingOf(fact, this.#state!.world, this.#locale, finding?.ranking);
    const spans = findings.map((given): Span => {
      const finding = this.#revised(given);
      const { from, to, kind, verdict, fact, terms } = finding;
      const backing = fact && back(fact, finding);
      return {
        start: tokens[from]!.start,
        end: tokens[to]!.end,
        kind,
        verdict,
        subject: backing?.subject,
        fact: backing?.label || undefined,
        backing,
        terms: terms?.map((term) => back(term)),
      };
    });
    const isWithheld = strict && tokens.length && this.#last!.reply.wholeVerdict(judged) !== 'supported';
    const shown: Span[] = isWithheld ? [{ start, end, kind: 'sentence', verdict: 'unsupported' }] : spans;
    return [shown, marksOf(text, sentence, shown)];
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
