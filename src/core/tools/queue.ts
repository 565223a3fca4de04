/** Limits work in flight. Each task brings its own limit, as elements that share a client may differ. */
export class Queue {
  #active = 0;
  #draining = false;
  readonly #waiting = new Set<{ limit: number; start(): void }>();

  /**
   * Calls `start` when there is room, at once if there is room now. The place is held until the returned function is
   * called; calling that before the start withdraws the task.
   */
  add(limit: number, start: (release: () => void) => void): () => void {
    let running = false;
    const release = (): void => {
      if (running) this.#active--;
      running = false;
      this.#waiting.delete(task);
      // Later, so that aborting a whole query does not start the calls that are about to be aborted too.
      queueMicrotask(() => this.#drain());
    };
    const task = {
      limit,
      start: (): void => {
        running = true;
        this.#active++;
        start(release);
      },
    };
    this.#waiting.add(task);
    this.#drain();
    return release;
  }

  #drain(): void {
    if (this.#draining) return;
    this.#draining = true;
    for (const task of this.#waiting) {
      if (this.#active >= task.limit) break;
      this.#waiting.delete(task);
      task.start();
    }
    this.#draining = false;
  }
}
