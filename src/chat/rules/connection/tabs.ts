const NAME = 'grounded-elements:answered';

/** How many of the latest answers are stored. */
const MAX_STORED = 50;

/** Keeps two tabs that show one open approval from both answering it. They share only `key`, a digest of its id. */
export class Claim {
  /** Whether this tab has answered or another, once either has. */
  #isOwn?: boolean;
  /** A server has no origin, and no tabs. */
  readonly #channel = typeof origin === 'undefined' ? undefined : new BroadcastChannel(NAME);

  /** With `mayStore`, a tab that was asleep or not yet listening learns of an answer too. */
  constructor(
    readonly key: string,
    readonly mayStore: boolean | undefined,
    onTaken: () => void,
  ) {
    this.#channel?.addEventListener('message', ({ data }) => {
      if (data === key) this.#isOwn ??= false;
      onTaken();
    });
  }

  get isTaken(): boolean {
    return !(this.#isOwn ?? !this.#stored().includes(this.key));
  }

  take(): void {
    this.#isOwn = true;
    this.#channel?.postMessage(this.key);
    this.#stored((keys) => [...keys, this.key]);
  }

  /** The answer did not reach the server, so it may be given after a reload. */
  release(): void {
    this.#stored((keys) => keys.filter((key) => key !== this.key));
  }

  close(): void {
    this.#channel?.close();
  }

  /** Takes it and sends, unless another tab has it or is taking it at this moment. Resolves with whether it sent. */
  async once(send: () => Promise<void>, signal: AbortSignal): Promise<boolean> {
    const attempt = async (lock: unknown): Promise<boolean> => {
      signal.throwIfAborted();
      if (!lock) this.#isOwn = false;
      if (this.isTaken) return false;
      this.take();
      await send();
      return true;
    };
    // Plain `http:` pages have no locks, and a sandboxed frame's refuse.
    const locks = this.#channel && !this.#isOwn && origin !== 'null' ? navigator.locks : undefined;
    return locks?.request(`${NAME}:${this.key}`, { ifAvailable: true }, attempt) ?? attempt(true);
  }

  /** Reads the stored keys, and changes them if asked. Where storage is refused, open tabs still tell each other. */
  #stored(change?: (keys: string[]) => string[]): string[] {
    try {
      const keys = (this.mayStore && localStorage.getItem(NAME)?.split(' ')) || [];
      if (change && this.mayStore) localStorage.setItem(NAME, change(keys).slice(-MAX_STORED).join(' '));
      return keys;
    } catch {
      return [];
    }
  }
}
