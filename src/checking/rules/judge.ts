import { toLocale } from '../../base/wording/phrases.js';
import { asList } from '../../core/data.js';
import type { OnUse } from '../../core/on-use.js';
import { readEvidence } from './evidence/sources.js';
import { World } from './evidence/world.js';
import { Reply } from './judging/reply.js';
import { Waiting } from './judging/scene.js';
import { labelsIn, LANGUAGE_CODE, languageTags } from './parts.js';
import { lexiconOf } from './reading/lexicon.js';
import type { CheckerOptions } from './types.js';

export interface CheckOptions {
  readonly now?: number;
  /** More text is to come. */
  readonly streaming?: boolean;
  /** Also refuses each sentence that `checkText` does not support. */
  readonly strict?: boolean;
  /** The text is a record of what was said: results that have aged since `saidAt` still back its figures. */
  readonly earlier?: boolean;
  readonly saidAt?: number;
}

/** Judges a text's sentences. A page that shows no spans needs no more than this. */
export class Judge {
  readonly #evidence: readonly unknown[];
  readonly #labels: string;
  protected readonly locale: string;
  /** The evidence as it was given, and as later results have changed it, if they have. */
  #worlds: World[] = [];
  #last?: { replies: Reply[]; text: string; isWhole: boolean; strict?: boolean; wants?: OnUse };

  constructor(
    evidence: unknown,
    readonly options: CheckerOptions = {},
  ) {
    this.#evidence = asList(evidence);
    this.#labels = labelsIn(this.#evidence);
    this.locale = toLocale(`${options.locale}`);
  }

  /** The code that the rest of the last text waits for. */
  get wants(): OnUse | undefined {
    return this.#last?.wants;
  }

  /** The text as judged in each world. What an earlier call judged is kept, while its text and its evidence hold. */
  replies(text: string, { now = Date.now(), streaming, strict, earlier, saidAt: at }: CheckOptions): Reply[] {
    const { later = [], fields, timeZone } = this.options;
    const languages = languageTags(this.locale, text + this.#labels).flatMap((tag) => LANGUAGE_CODE[tag]!.module ?? []);
    const [lexicon, [old]] = [lexiconOf(languages, this.locale), this.#worlds];
    const moment = { now, saidAt: earlier ? (at ?? -Infinity) : undefined, timeZone };
    if (
      old?.lexicon !== lexicon ||
      now >= old.validUntil ||
      now < old.moment.now ||
      moment.saidAt !== old.moment.saidAt
    ) {
      const [sources, news] = [this.#evidence, later].map((entries) => readEvidence(entries, lexicon, fields));
      const revised = later.length ? new World(sources!, lexicon, moment, news!.reverse()) : undefined;
      this.#worlds = [new World(sources!, lexicon, moment), ...(revised?.isRevised ? [revised] : [])];
      this.#last = undefined;
    }
    const last = this.#last?.strict === strict ? this.#last : undefined;
    const isSame = last?.isWhole && text === last.text && !streaming;
    if (isSame && !last.wants) return last.replies;
    const replies =
      last && (isSame || (!last.isWhole && text.startsWith(last.text)))
        ? last.replies
        : this.#worlds.map((world) => new Reply(world));
    this.#last = { replies, text, strict, isWhole: !streaming };
    for (const reply of replies) {
      try {
        reply.extend(text, !streaming);
      } catch (error) {
        if (!(error instanceof Waiting)) throw error;
        this.#last.wants = error.part;
      }
    }
    return replies;
  }
}
