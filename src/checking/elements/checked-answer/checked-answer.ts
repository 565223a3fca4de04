import { html, nothing } from 'lit';
import { coreTheme } from '../../../base/core-theme.js';
import { emit, reportProblem } from '../../../base/events.js';
import { GroundedElement } from '../../../base/grounded-element.js';
import { Localizer } from '../../../base/localizer.js';
import { type Properties, toFlag, toText } from '../../../base/properties.js';
import { TargetController } from '../../../base/target.js';
import { Ticker } from '../../../base/ticker.js';
import { unbroken, unbrokenStyles } from '../../../base/unbroken.js';
import { dig, isBlank, parseIfJson } from '../../../core/data.js';
import { answerWords } from '../../../delivery/elements/answer-words.js';
import { SENTENCE_CODE } from '../../rules/answers/check-answer.js';
import { type Grounds, groundsOf } from '../../rules/answers/claims.js';
import { answerJson } from '../../rules/answers/read-answer.js';
import { type AnswerableSnapshot, isAnswerable, isExpired, subjectsOf } from '../../rules/answers/subjects.js';
import type { AcceptedAnswer, AnswerCheck, Claim } from '../../rules/answers/types.js';
import { AnswerWatch } from '../../rules/answers/watch.js';
import { Waiting } from '../../rules/judging/scene.js';
import { languagesFor } from '../../rules/parts.js';
import { answerMessages } from '../../texts/checked-answer.js';
import { styles } from './styles.js';
import { claimWords } from './words.js';

/**
 * Shows a model's answer only as far as the evidence in a `<compare-table>` or `<delivery-check>` bears it out.
 * Claims are worded from that evidence. Of a rejected answer it shows only the reason.
 *
 * @tag checked-answer
 *
 * @fires {CustomEvent<AnswerCheck>} answer-checked - The answer was accepted or rejected: when it is new, and whenever its target settles or changes.
 *
 * @csspart answer - The box around everything, with `data-verdict` and `data-reason`. The verdict (`idle`, `accepted` or `rejected`) is a part name too.
 * @csspart status - The verdict in words, and the reason for a rejection.
 * @csspart claim - One accepted claim, with `data-kind`, `data-product` and `data-field`, or the verdict of a delivery.
 * @csspart show - The button that takes the reader to the data behind a claim.
 * @csspart text - The assistant's supported sentences, under a heading that says whose they are.
 * @csspart withheld - The count of the sentences that were left out.
 */
export class CheckedAnswer extends GroundedElement {
  static override styles = [coreTheme, unbrokenStyles, styles];

  static override properties: Properties = {
    for: { read: toText },
    target: { attribute: false },
    answer: {},
    showText: { attribute: 'show-text', read: toFlag },
  };

  /** The id of the `<compare-table>` or `<delivery-check>` that holds the evidence. */
  declare for: string | null | undefined;
  /** That element itself. It wins over `for`. */
  declare target: Element | null | undefined;
  /** A model's answer, as an object or as JSON text. Nothing in it is trusted. */
  declare answer: object | string | null | undefined;
  /** Also shows the answer's `text`, without its unsupported sentences. */
  declare showText: boolean;

  readonly #localizer = new Localizer(this, answerMessages());
  readonly #target = new TargetController(this, () => this.target ?? this.for);
  readonly #watch = new AnswerWatch();
  #result?: AnswerCheck;
  #announced?: AnswerCheck;
  #reportedTarget?: Element;

  constructor() {
    super();
    this.showText = false;
    // A target that is off the page does not withdraw its own evidence.
    new Ticker(this, () =>
      this.#result && this.#snapshot?.validUntil ? isExpired(this.#snapshot, this.#now) : undefined,
    );
  }

  /** What `checkAnswer` gave for the answer on show, or `undefined` while idle. */
  get result(): AnswerCheck | undefined {
    return this.#result;
  }

  get #snapshot(): AnswerableSnapshot | undefined {
    const { snapshot } = this.#target;
    return isAnswerable(snapshot) ? snapshot : undefined;
  }

  /** A target that is ready, and of a kind that no answer can be checked against. */
  get #unfitTarget(): Element | undefined {
    const { element } = this.#target;
    return !this.#snapshot && element?.matches?.(':defined') ? element : undefined;
  }

  /** By the target's clock, which may be its client's or its provider's. */
  get #now(): number {
    return (this.#snapshot && this.#target.element?.now?.()) ?? Date.now();
  }

  /** Gives nothing until the code that checks the answer's text has come. Until then, the element says that it waits. */
  #check(locale: string): AnswerCheck | undefined {
    const text = dig(parseIfJson(answerJson(this.answer)), 'text');
    const parts =
      typeof text === 'string' && text.trim()
        ? [SENTENCE_CODE, ...languagesFor(text, subjectsOf(this.#snapshot), locale)]
        : [];
    if (!parts.map((part) => this.use(part)).every(Boolean)) return;
    try {
      return this.#watch.check(this.answer, this.#snapshot, this.#now, locale);
    } catch (error) {
      if (!(error instanceof Waiting)) throw error;
      this.use(error.part);
    }
  }

  protected override propertySet(): void {
    this.requestUpdate();
  }

  protected override render(): unknown {
    const { t, locale } = this.#localizer.wording;
    const result = (this.#result = this.#check(locale));
    const verdict = result?.verdict ?? 'idle';
    const accepted = result?.verdict === 'accepted' ? result : undefined;
    const lines = accepted ? this.#linesView(accepted.claims) : [];
    const isEmpty = accepted && !lines.length && !(this.showText && accepted.text);
    const lacking = this.#unfitTarget ? 'no-evidence' : 'waiting';
    const headline = result || isBlank(this.answer) ? verdict : lacking;

    return html`<div part="answer ${verdict}" data-verdict=${verdict} data-reason=${result?.reason ?? nothing}>
      <p part="status" role="status">
        <b>${t(`answer.${isEmpty ? 'empty' : headline}`)}</b> ${result?.reason && t(`answer.${result.reason}`)}
      </p>
      <ul ?hidden=${!lines.length}>
        ${lines}
      </ul>
      ${this.showText && accepted?.sentences.length ? this.#textView(accepted) : nothing}
    </div>`;
  }

  protected override updated(): void {
    const unfit = this.#unfitTarget;
    if (unfit && unfit !== this.#reportedTarget) {
      reportProblem(this, `target: expected a <compare-table> or <delivery-check>, got <${unfit.localName}>`);
    }
    this.#reportedTarget = unfit;
    const isNew = this.#result && this.#result !== this.#announced;
    this.#announced = this.#result;
    if (isNew) emit(this, 'answer-checked', this.#result);
  }

  /** An accepted answer in the kit's own words. Every name and figure comes from the snapshot. */
  #linesView(claims: readonly Claim[]): unknown[] {
    const { wording } = this.#localizer;
    const [snapshot, target] = [this.#snapshot!, this.#target.element!];
    const lineView = (words: string, index: number, claim?: Claim, grounds?: Grounds): unknown => {
      const ids = grounds?.products.map(({ id }) => id);
      return html`<li
        part="claim"
        data-kind=${claim?.kind ?? nothing}
        data-product=${claim?.productId ?? nothing}
        data-field=${claim?.field ?? nothing}
      >
        <span id="line-${index}">${unbroken(words)}</span>
        <button part="show" aria-describedby="line-${index}" @click=${() => target.reveal?.(grounds?.field.key, ids)}>
          ${wording.t('answer.show')}
        </button>
      </li>`;
    };
    if (snapshot.kind === 'delivery') return [lineView(answerWords(snapshot, wording, target), 0)];
    return claims.map((claim, index) => {
      const grounds = groundsOf(claim, snapshot)!;
      return lineView(claimWords(claim.kind, grounds, wording), index, claim, grounds);
    });
  }

  #textView({ text, sentences }: AcceptedAnswer): unknown {
    const { t } = this.#localizer.wording;
    const count = sentences.filter(({ verdict }) => verdict !== 'supported').length;
    return html`<figure part="text">
      <figcaption><small>${t('answer.words')}</small></figcaption>
      ${text && html`<p dir="auto">${unbroken(text)}</p>`}
      ${count ? html`<small part="withheld">${t('answer.withheld', { count })}</small>` : nothing}
    </figure>`;
  }
}
