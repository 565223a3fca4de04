import type { ReactiveElement } from 'lit';
import type { OnUse } from '../core/on-use.js';
import { langOf } from './dom.js';
import { emit, reportProblem } from './events.js';
import { loadMessages } from './texts/loading.js';
import { createPhrases } from './wording/phrases.js';

/** After a failure, it tries again this many times by itself. The pause starts at a second, and doubles. */
const ATTEMPTS = 5;

/** Fetches the code that an element has come to need. While that fails, the element says so. */
export class PartLoader {
  /** Resolves when the attempts under way are over, however they end. */
  loading?: Promise<unknown>;
  readonly #host: ReactiveElement & { strings?: unknown };
  readonly #asked = new Set<OnUse>();
  #failures = 0;
  #notice?: Element;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  load(part: OnUse): void {
    if (this.#asked.has(part)) return;
    this.#asked.add(part);
    const attempt = part.load().then(
      () => this.#host.requestUpdate(),
      (error: Error) => this.#fail(error),
    );
    const loading = (this.loading = Promise.all([this.loading, attempt]).then(() => {
      if (this.loading === loading) this.loading = undefined;
      if ([...this.#asked].every(({ module }) => module)) this.#notice?.remove();
    }));
  }

  readonly #retry = (): void => {
    const missing = [...this.#asked].filter(({ module }) => !module);
    this.#asked.clear();
    for (const part of missing) this.load(part);
    // Another element may have fetched it since.
    if (!missing.length) this.#notice?.remove();
    this.#host.requestUpdate();
  };

  #fail(error: Error): void {
    const host = this.#host;
    if (this.#failures < ATTEMPTS) setTimeout(this.#retry, 1000 * 2 ** this.#failures++);
    addEventListener('online', this.#retry, { once: true });
    reportProblem(host, `could not load a part of the kit: ${error.message}`);
    emit(host, 'load-error', { error });
    if (this.#notice?.parentNode) return;

    const { t } = createPhrases([loadMessages], langOf(host), host.strings);
    const button = Object.assign(document.createElement('button'), { className: 'button', onclick: this.#retry });
    const notice = Object.assign(document.createElement('p'), { role: 'status' });
    notice.dataset.loadError = '';
    button.part.add('retry');
    button.append(t('load.retry'));
    notice.append(t('load.failed'), ' ', button);
    (host.renderRoot.querySelector('[data-notices]') ?? host.renderRoot).prepend((this.#notice = notice));
  }
}
