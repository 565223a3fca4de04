import type { OnUse } from '../core/on-use.js';
import { registry } from '../core/registry.js';
import { langOf } from './dom.js';
import { emit, reportProblem } from './events.js';
import { replacedWhole } from './outside-edits.js';
import { loadMessages } from './texts/loading.js';
import { createPhrases } from './wording/phrases.js';

/** After a failure, it tries again this many times by itself. The pause starts at a second, and doubles. */
const ATTEMPTS = 5;

/** A press on any notice's button tries again for all, as they may wait for the same file. */
const RETRY = 'grounded-elements:retry';

/** An element of the kit, which may not be defined yet. */
type Host = Element & { strings?: unknown; renderRoot?: ParentNode; requestUpdate?(): void };

const insideOf = ({ renderRoot }: Host): ParentNode | undefined =>
  renderRoot?.querySelector('[data-notices]') ?? renderRoot;

/** Fetches the code that an element has come to need. While that fails, the element says so. */
export class PartLoader {
  /** Resolves when the attempt under way is over, however it ends. */
  loading?: Promise<unknown>;
  readonly #host: Host;
  readonly #placeOfNotice: typeof insideOf;
  readonly #missing = new Set<OnUse>();
  #failures = 0;
  #timer?: ReturnType<typeof setTimeout>;
  #notice?: Element;

  constructor(host: Host, placeOfNotice = insideOf) {
    this.#host = host;
    this.#placeOfNotice = placeOfNotice;
  }

  load(part: OnUse): void {
    if (part.module || this.#missing.has(part)) return;
    this.#missing.add(part);
    void part.arrival.then(() => {
      this.#missing.delete(part);
      if (!this.#missing.size) {
        this.#notice?.remove();
        this.#failures = 0;
      }
      this.#host.requestUpdate?.();
    });
    this.#attempt();
  }

  readonly #attempt = (): void => {
    clearTimeout(this.#timer);
    const loading: Promise<void> = Promise.all([...this.#missing].map((part) => part.load()))
      .catch((error: Error) => this.loading === loading && this.#fail(error))
      .then(() => {
        if (this.loading === loading) this.loading = undefined;
      });
    this.loading = loading;
  };

  #fail(error: Error & { file?: string }): void {
    if (this.#failures < ATTEMPTS) this.#timer = setTimeout(this.#attempt, 1000 * 2 ** this.#failures++);
    for (const name of ['online', RETRY]) addEventListener(name, this.#attempt, { once: true });
    if (!this.#notice?.parentNode) this.#showNotice();
    reportProblem(this.#host, `could not load ${error.file ?? 'a part of the kit'}: ${error.message}`);
    emit(this.#host, 'load-error', { error, file: error.file });
  }

  #showNotice(): void {
    const host = this.#host;
    const notice = (this.#notice = document.createElement('p'));
    const button = Object.assign(document.createElement('button'), { type: 'button', part: 'retry' });
    button.className = 'button';
    button.onclick = (event) => {
      // The element may be inside a product's link.
      event.preventDefault();
      dispatchEvent(new Event(RETRY));
    };
    notice.role = 'status';
    notice.dataset.loadError = '';
    // Pages often hide a tag until it is defined.
    notice.style.visibility = 'visible';
    replacedWhole(notice);
    notice.append('', ' ', button);
    this.#placeOfNotice(host)?.prepend(notice);

    // The page's language may be on its way too.
    const word = (): void => {
      const { t } = createPhrases([loadMessages], langOf(host), host.strings);
      notice.firstChild!.textContent = t('load.failed');
      button.textContent = t('load.retry');
      if (!notice.parentNode) registry().listeners.delete(word);
    };
    registry().listeners.add(word);
    word();
  }
}
