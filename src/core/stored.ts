import { type Data, dig, freeze, isData, parseIfJson } from './data.js';

/** How one value is kept in `localStorage`, as `{ version: 1, … }`. */
export interface StoredFormat<Value> {
  /** The value while nothing readable is stored. */
  readonly empty: Value;
  /** `undefined` where the entry is unreadable. */
  read(entry: Data): Value | undefined;
  /** The entry's keys beside `version`, or `undefined` to remove the entry. */
  write(value: Value): Data | undefined;
  /** Makes JSON of what is left of a text that was cut off. */
  mend?(text: string): string;
}

const VERSION = 1;

/** A server's own `localStorage` would be shared by all its visitors. In a browser, even asking for it may throw. */
const storage = (): Storage | undefined => globalThis.document && localStorage;

/**
 * A value that lasts across pages and is shared by tabs. Where storage is refused or full, or holds a newer version,
 * the value lives in memory and what is stored is left alone. Make one for each key.
 */
export class Stored<Value> {
  readonly #key: string;
  readonly #format: StoredFormat<Value>;
  readonly #listeners = new Set<() => void>();
  #value: Value;
  /** What storage held at the last look. */
  #text: string | null = null;
  #isNewer = false;
  #isSaved = true;

  constructor(key: string, format: StoredFormat<Value>) {
    this.#key = key;
    this.#format = format;
    this.#value = freeze(format.empty);
  }

  /** Frozen, and the same object until it changes. */
  get value(): Value {
    this.#look();
    return this.#value;
  }

  /** Whether the next page will have this value too. */
  get isSaved(): boolean {
    this.#look();
    return this.#isSaved;
  }

  set(value: Value): void {
    this.#look();
    this.#value = freeze(value);
    this.#isSaved = !this.#isNewer && this.#save();
    this.notify();
  }

  /** Calls `listener` when the value may have changed, here or in another tab. Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    const own = (): void => listener();
    this.#listeners.add(own);
    // A page in the back/forward cache hears no `storage` event.
    for (const name of ['storage', 'pageshow']) globalThis.window?.addEventListener(name, this.notify);
    return () => this.#listeners.delete(own);
  }

  protected readonly notify = (event?: Event): void => {
    if (((event as StorageEvent | undefined)?.key ?? this.#key) !== this.#key) return;
    for (const listener of [...this.#listeners]) listener();
  };

  #look(): void {
    let text = this.#text;
    try {
      text = storage()?.getItem(this.#key) ?? null;
    } catch {
      // Storage is refused, so the value lives in memory.
    }
    if (text === this.#text) return;
    this.#text = text;
    const { empty, read, mend } = this.#format;
    const parsed = parseIfJson(text);
    const entry = typeof parsed === 'string' ? parseIfJson(mend?.(parsed)) : parsed;
    this.#isNewer = Number(dig(entry, 'version') ?? text?.match(/"version":\s*(\d+)/)?.[1]) > VERSION;
    this.#isSaved = !this.#isNewer;
    if (!this.#isNewer) this.#value = freeze((isData(entry) ? read(entry) : undefined) ?? empty);
    // What a page is showing stays when a newer release in another tab takes the entry over.
    else if (!this.#listeners.size) this.#value = empty;
  }

  #save(): boolean {
    const entry = this.#format.write(this.#value);
    const text = entry ? JSON.stringify({ version: VERSION, ...entry }) : null;
    try {
      if (text) storage()!.setItem(this.#key, text);
      else storage()!.removeItem(this.#key);
      this.#text = text;
      return true;
    } catch {
      return false;
    }
  }
}
