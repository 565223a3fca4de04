import { emit } from '../../../base/events.js';
import { type Exports, loadFile } from './files.js';
import { showNotice } from './notice.js';

/** The pause before each attempt that the loader makes by itself. */
const PAUSES_MS = [1000, 2000, 4000, 8000, 16_000];

/** An element, a source or a language. While it fails to load, the page says so and it is tried again. */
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
  }

  /** Resolves when the attempt is over, however it ended. `element` shows a notice for as long as it has failed. */
  load(element?: Element): Promise<void> {
    if (element && !this.#waiting.has(element)) this.#waiting.set(element, undefined);
    clearTimeout(this.#timer);
    return (this.#attempt ??= loadFile(this.#file).then(
      (exports) => this.#succeed(exports),
      (error: Error) => this.#fail(error),
    ));
  }

  readonly #retry = (): void => void this.load();

  #succeed(exports: Exports): void {
    this.#install?.(exports);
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
