import { emit } from '../../../base/events.js';
import { IMPORTS } from './imports.js';
import { showNotice } from './notice.js';

/** A file that has not come by then counts as failed, so that nothing waits for it forever. */
const TIMEOUT_MS = 15_000;
/** The pause before each attempt that the loader makes by itself. */
const PAUSES_MS = [1000, 2000, 4000, 8000, 16_000];

export type Exports = Readonly<Record<string, unknown>>;

/** A failure is reported by the part that imports the file. */
const preload = (file: string): void => void import(`./${file}`).catch(() => {});

/** An element, a source or a language: one file beside the loader, which imports whatever else it needs. */
export class Part {
  readonly #file: string;
  readonly #install?: (exports: Exports) => void;
  /** The elements that cannot work until it has come, each with its notice once there was a failure. */
  readonly #waiting = new Map<Element, Element | undefined>();
  #attempt?: Promise<void>;
  #failures = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(file: string, install?: (exports: Exports) => void) {
    this.#file = file;
    this.#install = install;
    addEventListener('online', this.#retry);
    // This saves a round trip. Later on the network may be gone, and a shared file cannot be asked for by a new address.
    if (document.readyState !== 'complete') IMPORTS[file]?.forEach(preload);
  }

  /** Resolves when the attempt is over, however it ended. `element` shows a notice for as long as it has failed. */
  load(element?: Element): Promise<void> {
    if (element && !this.#waiting.has(element)) this.#waiting.set(element, undefined);
    clearTimeout(this.#timer);
    return (this.#attempt ??= this.#import().then(
      () => this.#succeed(),
      (error: Error) => this.#fail(error),
    ));
  }

  readonly #retry = (): void => void this.load();

  async #import(): Promise<void> {
    // Firefox and older browsers remember that an address has failed, and never ask for it again.
    const query = this.#failures ? `?attempt=${this.#failures + 1}` : '';
    const timeout = new Promise((_, reject) => setTimeout(reject, TIMEOUT_MS, new Error('timed out')));
    const exports = await Promise.race([import(`./${this.#file}${query}`), timeout]);
    this.#install?.(exports);
  }

  #succeed(): void {
    for (const notice of this.#waiting.values()) notice?.remove();
    this.#waiting.clear();
  }

  #fail(error: Error): void {
    const pause = PAUSES_MS[this.#failures++];
    if (pause) this.#timer = setTimeout(this.#retry, pause);
    this.#attempt = undefined;
    for (const [element, notice] of this.#waiting) {
      if (!notice?.isConnected) this.#waiting.set(element, showNotice(element, this.#retry));
    }
    console.error(`grounded-elements could not load ${this.#file}: ${error.message}`);
    emit(document, 'load-error', { file: this.#file, error });
  }
}
