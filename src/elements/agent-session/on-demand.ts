import type { ReactiveElement } from 'lit';
import { reportProblem } from '../shared/events.js';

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

  async #start(): Promise<void> {
    this.#isStarted = true;
    try {
      this.#part = await this.#load();
    } catch (error) {
      this.hasFailed = true;
      reportProblem(this.#host, `A part could not be loaded: ${error}`);
    }
    this.#host.requestUpdate();
  }
}
