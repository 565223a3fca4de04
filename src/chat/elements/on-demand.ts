import type { ReactiveElement } from 'lit';
import { reportProblem } from '../../base/events.js';

/** Code that has not come by then counts as failed. It is still used if it comes later. */
const TIMEOUT_MS = 15_000;

/** A part of an element whose code is loaded when it is first wanted. */
export class OnDemand<Part> {
  hasFailed = false;
  readonly #host: ReactiveElement;
  readonly #load: () => Promise<Part>;
  #part?: Part;
  #isStarted = false;

  constructor(host: ReactiveElement, load: () => Promise<Part>) {
    this.#host = host;
    this.#load = load;
  }

  /** The part, if it is wanted and has come. */
  get(isWanted: unknown): Part | undefined {
    if (isWanted && !this.#isStarted) void this.#start();
    return isWanted ? this.#part : undefined;
  }

  retry(): void {
    if (this.hasFailed) void this.#start();
  }

  async #start(): Promise<void> {
    this.#isStarted = true;
    const timer = setTimeout(() => this.#fail('timed out'), TIMEOUT_MS);
    try {
      const part = await this.#load();
      this.#part ??= part;
      this.hasFailed = false;
      this.#host.requestUpdate();
    } catch (error) {
      this.#fail(error);
    }
    clearTimeout(timer);
  }

  #fail(cause: unknown): void {
    if (this.#part) return;
    this.hasFailed = true;
    reportProblem(this.#host, `A part could not be loaded: ${cause}`);
    this.#host.requestUpdate();
  }
}
