import type { ReactiveController } from 'lit';
import { isBlank, isData, parseIfJson, quote } from '../../core/data.js';
import { registry } from '../../core/registry.js';
import type { Messages } from '../../locales/types.js';
import { createWording, type Wording } from '../../locales/wording.js';
import { composedPath } from './dom.js';
import { reportProblem } from './events.js';
import type { GroundedElement } from './grounded-element.js';

/** Gives an element its texts, in the language of the nearest `lang`, and follows changes to it. */
export class Localizer<Key extends string> implements ReactiveController {
  /** A new object whenever any text may have changed, so that views can compare it by identity. */
  wording!: Wording<Key>;

  readonly #host: GroundedElement;
  readonly #messages: Messages<Key>;
  #observer?: MutationObserver;
  #made?: { lang: string; strings: unknown; locales: unknown };

  constructor(host: GroundedElement, messages: Messages<Key>) {
    this.#host = host;
    this.#messages = messages;
    host.addController(this);
  }

  readonly #invalidate = (): void => this.#host.requestUpdate();

  hostConnected(): void {
    registry().listeners.add(this.#invalidate);
    this.#observer = new MutationObserver(this.#invalidate);
    for (const root of new Set([...composedPath(this.#host)].map((element) => element.getRootNode()))) {
      this.#observer.observe(root, { subtree: true, attributeFilter: ['lang'] });
    }
    this.#invalidate();
  }

  hostDisconnected(): void {
    registry().listeners.delete(this.#invalidate);
    this.#observer?.disconnect();
  }

  hostUpdate(): void {
    const { strings } = this.#host;
    const { locales } = registry();
    const lang =
      [...composedPath(this.#host)].find((element) => element.hasAttribute('lang'))?.getAttribute('lang') ?? '';
    const made = this.#made;
    if (made?.lang === lang && made.strings === strings && made.locales === locales) return;
    this.#made = { lang, strings, locales };

    const overrides = parseIfJson(strings);
    if (strings !== made?.strings && !isBlank(strings) && !isData(overrides)) {
      reportProblem(this.#host, `strings: expected a JSON object, got ${quote(strings)}`);
    }
    this.wording = createWording(this.#messages, lang, overrides);
  }
}
