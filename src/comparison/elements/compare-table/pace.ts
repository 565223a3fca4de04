/** The least time between two updates of a long table whose replies are still coming, in milliseconds. */
const INTERVAL = 60;

/** Lets replies that follow each other closely share one update, as each has the browser lay out and paint all rows. */
export class Pace {
  #lastAt = -Infinity;
  #end?: () => void;

  /** A promise, if the last update was only just made. */
  pause(): Promise<void> | undefined {
    const wait = this.#lastAt + INTERVAL - performance.now();
    return wait > 0 ? new Promise((resolve) => setTimeout((this.#end = resolve), wait)) : undefined;
  }

  noteUpdate(): void {
    this.#lastAt = performance.now();
  }

  /** For anything but a reply. */
  readonly hurry = (): void => {
    this.#lastAt = -Infinity;
    this.#end?.();
  };
}
