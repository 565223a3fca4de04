import type { ReactiveElement } from 'lit';
import { type Data, isBlank, isData, isSameList, parseIfJson, quote } from '../core/data.js';
import { registry } from '../core/registry.js';
import { watchNodes, whileConnected } from './connection.js';
import { composedPath, langOf } from './dom.js';
import { reportProblem } from './events.js';
import { createPhrases, type Phrases } from './wording/phrases.js';
import type { Texts } from './wording/types.js';

export type LanguageHost = ReactiveElement & { readonly strings?: unknown };

/** Follows the nearest `lang`, the element's `strings` and the language packs, and has `make` word the element anew. */
export class LanguageFollower<Words> {
  readonly #make: (lang: string, overrides?: Data) => Words;
  #words?: Words;

  constructor(host: LanguageHost, make: (lang: string, overrides?: Data) => Words) {
    this.#make = make;
    const update = (): void => host.requestUpdate();
    whileConnected(host, (signal) => {
      const roots = new Set(composedPath(host).map((element) => element.getRootNode()));
      watchNodes(roots, { subtree: true, attributeFilter: ['lang'] }, update, signal);
      registry().listeners.add(update);
      signal.addEventListener('abort', () => registry().listeners.delete(update));
      update();
    });

    let given: unknown;
    let madeFrom: unknown[];
    const hostUpdate = (): void => {
      const { strings } = host;
      const parsed = parseIfJson(strings);
      if (strings !== given && !isBlank(strings) && !isData(parsed)) {
        reportProblem(host, `strings: expected a JSON object, got ${quote(strings)}`);
      }
      const overrides = isData(parsed) ? { ...parsed } : {};
      const from = [langOf(host), registry().locales, ...Object.entries(overrides).flat()];
      if (!isSameList(madeFrom, from)) this.#words = make(langOf(host), overrides);
      given = strings;
      madeFrom = from;
    };
    host.addController({ hostUpdate });
  }

  /** A new object whenever any text may have changed, so that views can compare it by identity. */
  get wording(): Words {
    return (this.#words ??= this.#make('en'));
  }
}

/** In place of a `Localizer`, for an element that shows no state or value and so need not load the words for them. */
export const followTexts = <Key extends string>(
  host: LanguageHost,
  ...tables: Texts<Key>[]
): LanguageFollower<Phrases<Key>> =>
  new LanguageFollower(host, (lang, overrides) => createPhrases(tables, lang, overrides));
