import { whileConnected } from '../../base/connection.js';
import { asText, dig, parseIfJson } from '../../core/data.js';
import { readEntry, writeEntry } from '../rules/memory/storage.js';
import type { ChatHost } from './settings.js';

const VERSION = 1;

export interface Remembered {
  /** What the connection gives as `saved`. */
  readonly chat?: unknown;
  readonly draft?: string;
}

/**
 * Keeps one account's conversation with one endpoint, in stored format 1: `{ version: 1, owner, chat?, draft? }`.
 * `owner` is a digest of the account's name.
 */
export class StoredChat {
  /** Whose conversation it keeps, if any. */
  entry?: { readonly endpoint: string; readonly owner: string };
  readonly #current: () => Remembered;
  /** The entry as it was last read or written here. */
  #text?: string;
  #hasLeft = false;

  /** `onOutdated` hears that the conversation has gone on, or ended, on a later page. */
  constructor(host: ChatHost, current: () => Remembered, onOutdated: () => void) {
    this.#current = current;
    const catchUp = (): void => {
      this.#hasLeft = false;
      if (this.#hasChanged) onOutdated();
    };
    // This adds the draft, and the text that has streamed so far.
    const leave = (): void => {
      this.#hasLeft = true;
      this.save();
    };
    whileConnected(host, (signal) => {
      const page = host.ownerDocument;
      page.defaultView?.addEventListener('pageshow', catchUp, { signal });
      page.defaultView?.addEventListener('pagehide', leave, { signal });
      // A phone may end a hidden page with no other warning.
      page.addEventListener('visibilitychange', () => page.hidden && this.save(true), { signal });
      signal.addEventListener('abort', leave);
      catchUp();
    });
  }

  read(): Remembered {
    this.#text = this.#stored;
    const entry = parseIfJson(this.#text);
    // A damaged entry cannot say whose it is. No text of it is passed on, only that it is unreadable.
    if (this.#text && !dig(entry, 'version')) return { chat: 'unreadable' };
    if (dig(entry, 'version') !== VERSION || dig(entry, 'owner') !== this.entry?.owner) return {};
    return { chat: dig(entry, 'chat'), draft: asText(dig(entry, 'draft')) };
  }

  /**
   * What a later release of the kit stored is left alone. So, with `isLeaving`, is an entry that the host has removed,
   * as at sign-out, or that the next page has written.
   */
  save(isLeaving = this.#hasLeft): void {
    const isLater = Number(dig(parseIfJson(this.#stored), 'version')) > VERSION;
    if (!this.entry || isLater || (isLeaving && this.#hasChanged)) return;
    const { chat: saved, draft } = this.#current();
    const chat = dig(saved, 'messages', '0') && saved;
    const entry = { version: VERSION, owner: this.entry.owner, chat, draft: draft || undefined };
    writeEntry(this.entry.endpoint, chat || draft ? JSON.stringify(entry) : undefined);
    this.#text = this.#stored;
  }

  get #stored(): string | undefined {
    return this.entry && readEntry(this.entry.endpoint);
  }

  /** Another page of this tab has written or removed the entry since. */
  get #hasChanged(): boolean {
    return !!this.entry && this.#stored !== this.#text;
  }
}
