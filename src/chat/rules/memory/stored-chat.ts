import { dig, parseIfJson } from '../../../core/data.js';
import { readEntry, writeEntry } from './storage.js';

const VERSION = 1;

export interface Remembered {
  /** What the connection gave as `saved`. */
  readonly chat?: unknown;
  readonly draft?: string;
}

/**
 * One account's conversation with one endpoint, in stored format 1: `{ version: 1, owner, chat?, draft? }`.
 * `owner` is a digest of the account's name.
 */
export class StoredChat {
  readonly #endpoint: string;
  readonly #owner: string;
  /** The entry as it was last read or written here. */
  #text?: string;

  constructor(endpoint: string, owner: string) {
    this.#endpoint = endpoint;
    this.#owner = owner;
  }

  /** Another page of this tab has written or removed the entry since. */
  get hasChanged(): boolean {
    return readEntry(this.#endpoint) !== this.#text;
  }

  read(): Remembered {
    this.#text = readEntry(this.#endpoint);
    const entry = parseIfJson(this.#text);
    // A damaged entry cannot say whose it is. No text of it is passed on, only that it is unreadable.
    if (this.#text && !dig(entry, 'version')) return { chat: 'unreadable' };
    if (dig(entry, 'version') !== VERSION || dig(entry, 'owner') !== this.#owner) return {};
    const draft = dig(entry, 'draft');
    return { chat: dig(entry, 'chat'), draft: typeof draft === 'string' ? draft : undefined };
  }

  /** What a later release of the kit stored is left alone. */
  write({ chat, draft }: Remembered): void {
    if (Number(dig(parseIfJson(readEntry(this.#endpoint)), 'version')) > VERSION) return;
    const entry = { version: VERSION, owner: this.#owner, chat, draft: draft || undefined };
    writeEntry(this.#endpoint, chat || draft ? JSON.stringify(entry) : undefined);
    this.#text = readEntry(this.#endpoint);
  }
}
