/** Keeps two tabs that show one open approval from both answering it. They share only a digest of its id. */

const NAME = 'grounded-elements:answered';

/** How many of the latest answers are stored. */
const MAX_STORED = 50;

/** Reads the stored keys, and changes them if asked. Where storage is refused, open tabs still tell each other. */
function stored(change?: (keys: string[]) => string[]): string[] {
  try {
    const keys = localStorage.getItem(NAME)?.split(' ') ?? [];
    if (change) localStorage.setItem(NAME, change(keys).slice(-MAX_STORED).join(' '));
    return keys;
  } catch {
    return [];
  }
}

export class Tabs {
  readonly #mayStore: boolean;
  readonly #onAnswered: () => void;
  /** By key, whether this tab answered it or another. */
  readonly #isOwn = new Map<string, boolean>();
  #channel?: BroadcastChannel;

  /** With `mayStore`, a tab that was asleep or not yet listening learns of an answer too. */
  constructor(mayStore: boolean, onAnswered: () => void) {
    this.#mayStore = mayStore;
    this.#onAnswered = onAnswered;
  }

  /** Listens from now on. A server has no origin, and no tabs. */
  open(): void {
    if (this.#channel || typeof origin === 'undefined') return;
    this.#channel = new BroadcastChannel(NAME);
    this.#channel.onmessage = ({ data }: MessageEvent<string>) => {
      if (!this.#isOwn.has(data)) this.#isOwn.set(data, false);
      this.#onAnswered();
    };
  }

  close(): void {
    this.#channel?.close();
    this.#channel = undefined;
  }

  isTaken(key: string): boolean {
    return !(this.#isOwn.get(key) ?? !(this.#mayStore && stored().includes(key)));
  }

  take(key: string): void {
    this.#isOwn.set(key, true);
    this.#channel?.postMessage(key);
    if (this.#mayStore) stored((keys) => [...keys, key]);
  }

  /** The answer did not reach the server, so it may be given after a reload. */
  release(key: string): void {
    if (this.#mayStore) stored((keys) => keys.filter((other) => other !== key));
  }

  /** Takes the key and sends, unless another tab has it or is taking it at this moment. Resolves with whether it sent. */
  async once(key: string, send: () => Promise<void>): Promise<boolean> {
    const attempt = async (lock: unknown): Promise<boolean> => {
      if (!lock || this.isTaken(key)) return false;
      this.take(key);
      await send();
      return true;
    };
    // Plain `http:` pages have no locks, and a sandboxed frame's refuse.
    const locks = this.#channel && !this.#isOwn.get(key) && origin !== 'null' ? navigator.locks : undefined;
    return locks ? locks.request(`${NAME}:${key}`, { ifAvailable: true }, attempt) : attempt(true);
  }
}
