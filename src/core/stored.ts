import { type Data, freeze, isData, parseIfJson } from './data.js';

/** How one value is kept in `localStorage`, as `{ version: 1, … }`. */
export interface StoredFormat<Value> {
  /** The value while nothing is stored. */
  readonly empty: Value;
  /** `undefined` where the entry is unreadable. */
  read(entry: Data): Value | undefined;
  /** The entry's keys beside `version`, or `undefined` to remove the entry. */
  write(value: Value): Data | undefined;
}

const VERSION = 1;

/** A server has none. Even asking for it throws where the browser refuses storage. */
const storage = (): Storage | undefined => globalThis.localStorage;

/**
 * A value that lasts across pages and is shared by tabs. Where storage is refused, or holds something unreadable or
 * newer, the value lives in memory and what is stored is left alone. Make one for each key.
 */
export class Stored<Value> {
  readonly #key: string;
  readonly #format: StoredFormat<Value>;
  readonly #listeners = new Set<() => void>();
  #value: Value;
  /** What storage held at the last look. */
  #text: string | null = null;
  #isOurs = true;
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
    this.#isSaved = this.#isOurs && this.#save();
    this.#notify();
  }

  /** Calls `listener` when the value may have changed, here or in another tab. Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    const own = (): void => listener();
    this.#listeners.add(own);
    // A page in the back/forward cache hears no `storage` event.
    for (const name of ['storage', 'pageshow']) globalThis.window?.addEventListener(name, this.#onPageEvent);
    return () => {
      this.#listeners.delete(own);
      if (this.#listeners.size) return;
      for (const name of ['storage', 'pageshow']) globalThis.window?.removeEventListener(name, this.#onPageEvent);
    };
  }

  readonly #onPageEvent = (event: Event): void => {
    if (((event as StorageEvent).key ?? this.#key) === this.#key) this.#notify();
  };

  #notify(): void {
    for (const listener of [...this.#listeners]) listener();
  }

  #look(): void {
    const text = this.#load();
    if (text === this.#text) return;
    this.#text = text;
    const { empty, read } = this.#format;
    const entry = parseIfJson(text);
    const value = text === null ? empty : isData(entry) && entry.version === VERSION ? read(entry) : undefined;
    this.#isSaved = this.#isOurs = value !== undefined;
    if (value !== undefined) this.#value = freeze(value);
    // What a page is showing stays when a newer release in another tab takes the entry over.
    else if (!this.#listeners.size) this.#value = empty;
  }

  #load(): string | null {
    try {
      return storage()?.getItem(this.#key) ?? null;
    } catch {
      return this.#text;
    }
  }

  #save(): boolean {
    const entry = this.#format.write(this.#value);
    try {
      if (entry) storage()?.setItem(this.#key, JSON.stringify({ version: VERSION, ...entry }));
      else storage()?.removeItem(this.#key);
    } catch {
      // Storage is refused or full, so the value lives in memory.
      return false;
    }
    this.#text = this.#load();
    return true;
  }
}
