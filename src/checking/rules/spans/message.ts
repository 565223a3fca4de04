import { MAX_ANSWER_CHARS } from '../../../core/limits.js';
import { MarkdownStream } from '../../../markdown/rules/stream.js';
import type { Block, Passage } from '../../../markdown/rules/types.js';
import { type CheckedPassage, SpanChecker } from './checker.js';
import type { Evidence } from './evidence.js';
import { finishedText, unsupportedRanges, withhold } from './strict.js';

export interface MessageOptions {
  readonly locale?: string;
  readonly streaming?: boolean;
  /** Also leaves out each sentence that `checkText` does not support. */
  readonly strict?: boolean;
}

export interface CheckedMessage {
  readonly blocks: readonly Block[];
  readonly passages: ReadonlyMap<Passage, CheckedPassage>;
  readonly evidence: Evidence;
}

/** Checks a Markdown message as it grows. What a new token leaves as it was is neither parsed nor checked again. */
export class MessageChecker {
  readonly #stream = new MarkdownStream();
  #against?: { subjects: unknown; locale?: string; checker: SpanChecker };
  #strict?: { text: string; evidence: Evidence; ranges: [number, number][] };

  /** `undefined` where the text is too long. Give the same `subjects` object for as long as they are the same. */
  check(
    text: string,
    subjects: unknown,
    { locale, streaming, strict }: MessageOptions = {},
  ): CheckedMessage | undefined {
    if (text.length > MAX_ANSWER_CHARS) return;
    if (!this.#against || this.#against.subjects !== subjects || this.#against.locale !== locale) {
      this.#against = { subjects, locale, checker: new SpanChecker(subjects, locale) };
    }
    const { checker } = this.#against;
    const { evidence } = checker;
    const { blocks, ending } = this.#stream.read(text, streaming);
    const passages = checker.check(blocks, ending, streaming);
    if (!strict) return { blocks, passages, evidence };

    const finished = finishedText(passages);
    if (this.#strict?.text !== finished || this.#strict.evidence !== evidence) {
      this.#strict = { text: finished, evidence, ranges: unsupportedRanges(finished, evidence, locale) };
    }
    return { blocks, passages: withhold(passages, this.#strict.ranges), evidence };
  }
}
