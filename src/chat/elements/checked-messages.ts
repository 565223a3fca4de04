import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { define } from '../../base/define.js';
import { emit } from '../../base/events.js';
import { toText } from '../../base/properties.js';
import { type ChatMessage, CheckedText, codeFor } from '../../checking/elements/checked-text/checked-text.js';
import { cellsCode } from '../../checking/wording/words.js';
import { publicSpans } from '../../checking/rules/checker.js';
import type { Backing, CheckedSpan, CheckedText as Checked } from '../../checking/rules/types.js';
import { identity, isSameList, memo, once, parseIfJson } from '../../core/data.js';
import { Conversation, type Reply } from '../rules/checking/conversation.js';
import { Grounds } from '../rules/checking/grounds.js';
import type { SessionMessage } from '../rules/session/types.js';
import type { SessionEvidence } from '../rules/turns/evidence.js';
import type { ChatHost } from './settings.js';

define('checked-text', CheckedText);

/** A text, or a list of them, which an attribute gives as JSON. */
function standingFacts(facts: unknown): unknown[] {
  const list = parseIfJson(facts);
  const all: unknown[] = Array.isArray(list) ? list : [facts ?? ''];
  return all.filter(Boolean).map((text) => (typeof text === 'string' ? { role: 'system', text } : text));
}

/** Shows the assistant's messages as `<checked-text>`, each against what came before it in the session. */
export class CheckedMessages {
  readonly #host: ChatHost;
  readonly #reveal;
  readonly #conversation = new Conversation();
  readonly #groundsOf = once<Reply, Grounds>(() => new Grounds());
  readonly #reported = new WeakSet<Reply>();
  /** What the conversation was last read from. */
  #read: readonly unknown[] = [];
  #settings?: ChatMessage['settings'];
  readonly #keptSettings = memo<ChatMessage['settings'] | undefined>();

  /** `reveal` leads to a widget that shows a fact of a message, if there is one. */
  constructor(host: ChatHost, reveal: (backing: Backing, messageId: string) => boolean) {
    this.#host = host;
    this.#reveal = reveal;
  }

  /** Takes in the session. With a provider or widgets, `evidence` also brings results from outside it. */
  update(evidence?: SessionEvidence): void {
    const host = this.#host;
    const { comparison, delivery } = host.widgetSettings;
    const [fields, timeZone] = [comparison?.fields, toText(delivery?.timeZone)];
    const cells = fields ? host.use(cellsCode) : undefined;
    this.#settings = this.#keptSettings(this, [identity(fields), timeZone, cells], () =>
      fields && !cells ? undefined : { fields: cells?.fieldsOf(fields), timeZone },
    );

    const { tools, messages, status } = host.shownSession;
    // More text in the last message changes none of these.
    const read = [tools, status, messages.length, messages.at(-1)?.id, messages.at(-2), evidence?.changes];
    if (isSameList(read, this.#read)) return;
    this.#read = read;
    this.#conversation.read(host.shownSession, host.now(), evidence?.currentOf.bind(evidence));
    // The code that reads a call's result is fetched while the call runs.
    for (const part of codeFor('', tools, { ...this.#settings })) host.use(part);
  }

  view({ id, text, unfinished, confirm, choices }: SessionMessage, streaming: boolean): unknown {
    const host = this.#host;
    const { strings, linkOrigins, facts, checked, shownSession } = host;
    const [reply, settings] = [this.#conversation.replies.get(id), this.#settings];
    if (!reply || !settings) return nothing;
    const grounds = this.#groundsOf(reply);
    grounds.update(reply, text, this.#conversation.steps);
    const { evidence, later } = grounds;
    // A message may go on after a call.
    const isFinished = shownSession.status !== 'running' || shownSession.messages.at(-1)?.id !== id;
    const chatMessage = (): ChatMessage => ({
      evidence,
      settings: { ...settings, later },
      saidAt: reply.saidAt,
      isCut: unfinished,
      isChoice: confirm || !!choices,
      isReport: checked === 'report',
      now: () => host.now(),
      reveal: (backing) => this.#reveal(backing, id),
      report: isFinished ? (result) => this.#report(reply, id, text, result) : undefined,
    });
    return html`<checked-text
      class="text"
      data-message=${id}
      exportparts="span, mark, source, earlier, link, table, table-heading, table-cell, list, code, code-block"
      .text=${text}
      .streaming=${streaming}
      .evidence=${guard([facts].flat(), () => standingFacts(facts))}
      .chatMessage=${guard([reply, evidence, later, settings, checked, isFinished, unfinished], chatMessage)}
      .linkOrigins=${guard([linkOrigins], () => linkOrigins)}
      .strings=${guard([strings], () => strings)}
    ></checked-text>`;
  }

  #report(reply: Reply, messageId: string, text: string, result?: Checked): void {
    if (this.#reported.has(reply)) return;
    this.#reported.add(reply);
    const tooLong: CheckedSpan = { start: 0, end: text.length, kind: 'figure', verdict: 'unsupported' };
    emit(this.#host, 'text-checked', { messageId, spans: result ? publicSpans(result.spans) : [tooLong] });
  }
}
