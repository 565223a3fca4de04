import type { ReactiveController } from 'lit';
import { type Data, isBlank, isData, parseIfJson, quote } from '../core/data.js';
import { registry } from '../core/registry.js';
import type { Texts } from './wording/types.js';
import { createWording, type Wording } from './wording/wording.js';
import { composedPath, langOf } from './dom.js';
import { reportProblem } from './events.js';
import type { GroundedElement } from './grounded-element.js';

const hasSameTexts = (a: Data, b: Data): boolean => Object.keys({ ...a, ...b }).every((key) => a[key] === b[key]);

/** Gives an element its texts, in the language of the nearest `lang`, and follows changes to it. */
export class Localizer<Key extends string> implements ReactiveController {
  /** A new object whenever any text may have changed, so that views can compare it by identity. */
  wording: Wording<Key>;

  readonly #host: GroundedElement;
  readonly #texts: Texts<Key>;
  #observer?: MutationObserver;
  #made?: { lang: string; overrides: Data; locales: unknown };
  #strings?: unknown;

  constructor(host: GroundedElement, texts: Texts<Key>) {
    this.#host = host;
    this.#texts = texts;
    this.wording = createWording(texts, 'en');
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
    const lang = langOf(this.#host);
    const parsed = parseIfJson(strings);
    if (strings !== this.#strings && !isBlank(strings) && !isData(parsed)) {
      reportProblem(this.#host, `strings: expected a JSON object, got ${quote(strings)}`);
    }
    this.#strings = strings;

    const overrides = isData(parsed) ? { ...parsed } : {};
    const made = this.#made;
    if (made?.lang === lang && made.locales === locales && hasSameTexts(made.overrides, overrides)) return;
    this.#made = { lang, overrides, locales };
    this.wording = createWording(this.#texts, lang, overrides);
  }
}
