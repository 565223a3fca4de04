import { AccountController } from '../../base/account.js';
import { emit, reportProblem } from '../../base/events.js';
import { toldAccounts } from '../../base/told-accounts.js';
import { dig, identity, isBlank, parseIfJson } from '../../core/data.js';
import { readEntry, writeEntry } from '../rules/memory/storage.js';
import type { ChatHost } from './settings.js';

/** The element's inputs at one moment. */
interface Seen extends Partial<Pick<ChatHost, 'endpoint' | 'history' | 'session'>> {
  readonly owner?: string;
  readonly login?: string;
}

/** Equal for equal content. What is not JSON has no content to speak of. */
function contentOf(value: unknown): string {
  try {
    return identity(parseIfJson(value) ?? []);
  } catch {
    return '[]';
  }
}

/** With no account, only these tell one user from the next. A function may give a new token each time, so it does not count. */
function loginOf({ headers, credentials }: ChatHost): string {
  try {
    const given = typeof headers === 'function' ? [] : parseIfJson(headers) || [];
    return identity([...new Headers(given as HeadersInit), credentials ?? 'same-origin']);
  } catch {
    // The request names what is wrong with them.
    return '';
  }
}

/** Knows whose conversation the element holds, and drops every trace of it when that may be someone else's. */
export class AccountKeeper {
  /** The host's `session` as it was when last dropped. */
  dropped?: { readonly session: unknown; readonly owner?: string };
  /** Reading its `owner` drops the conversation if the account has changed. */
  readonly account: AccountController;
  readonly #host: ChatHost;
  readonly #onForget: () => string | undefined;
  /** The histories that were dropped, each with its owner. A framework sets a property again on each render. */
  readonly #histories = new Map<string, string | undefined>();
  #seen?: Seen;
  #hasWarned = false;

  /** `onForget` returns the content of the messages that the host was last handed. */
  constructor(host: ChatHost, onForget: () => string | undefined) {
    this.#host = host;
    this.#onForget = onForget;
    const nameOf = (): ChatHost['account'] => host.account;
    this.account = new AccountController(host, () => this.#changeUser(), nameOf);
  }

  /** To be called before anything is shown, sent or handed out. */
  look(): void {
    const { owner } = this.account;
    const host = this.#host;
    const seen = this.#seen;
    const { endpoint } = host;
    const login = owner ? undefined : loginOf(host);
    if (!owner && seen?.login !== undefined && login !== seen.login) this.#changeUser();
    if (owner && (owner !== seen?.owner || endpoint !== seen.endpoint)) {
      // This page may be the one that is out of date, so the entry of whoever is signed in now stays.
      this.#dropEntry((stored) => stored !== owner && !toldAccounts()?.includes(stored));
    }
    const isNewHistory = this.#histories.size && !isBlank(host.history) && host.history !== this.#seen?.history;
    if (isNewHistory && this.#histories.has(contentOf(host.history))) this.#clear('history');
    this.#seen = { owner, login, endpoint, history: host.history, session: host.session };

    if (!host.remember || !host.isConnected || owner || this.#hasWarned) return;
    reportProblem(host, 'remember: nothing is stored without an account. Set account, to "" where nobody is signed in');
    this.#hasWarned = true;
  }

  reset(): void {
    const { endpoint, history, session } = this.#host;
    if (endpoint) writeEntry(endpoint);
    this.#onForget();
    this.#histories.clear();
    this.#forget({ ...this.#seen, history, session });
  }

  #changeUser(): void {
    const { owner } = this.account;
    const { history, session } = this.#host;
    // A `history` or `session` that was set together with the new account is the new account's.
    const before = this.#seen ?? { owner, history, session };
    this.#dropEntry((stored) => stored === before.owner);
    if (owner && owner !== before.owner) {
      // Someone who signs in again may be given their own conversation again.
      for (const [content, from] of this.#histories) if (from === owner) this.#histories.delete(content);
      if (this.dropped?.owner === owner) this.dropped = undefined;
    }
    // A host may yet set these as `history`.
    const handedOut = this.#onForget();
    if (handedOut && handedOut !== '[]') this.#histories.set(handedOut, before.owner);
    this.#forget(before);
  }

  #forget({ owner, history, session }: Seen): void {
    const host = this.#host;
    this.#seen = {};
    if (contentOf(history) !== '[]') this.#histories.set(contentOf(history), owner);
    if (session) this.dropped = { session, owner };
    if (this.#histories.has(contentOf(host.history))) this.#clear('history');
    if (host.session === session) this.#clear('session');
    host.requestUpdate();
    // The host's own copy goes too.
    if (contentOf(host.history) === '[]') emit(host, 'messages-change', []);
  }

  /** The attribute goes too, as a copy of the page's markup would bring it back. */
  #clear(name: 'history' | 'session'): void {
    this.#host.removeAttribute(name);
    this.#host[name] = undefined;
  }

  #dropEntry(isOwnerGone: (owner: string) => boolean): void {
    const { endpoint } = this.#host;
    const owner = endpoint && dig(parseIfJson(readEntry(endpoint)), 'owner');
    if (endpoint && typeof owner === 'string' && isOwnerGone(owner)) writeEntry(endpoint);
  }
}
