import type { ReactiveController, ReactiveElement } from 'lit';
import { digest } from '../core/data.js';
import { composedPath } from './dom.js';
import { emit } from './events.js';
import { hearOtherTabs, readToldAccounts, tellAccounts, toldAccounts } from './told-accounts.js';

/** Turbo keeps a copy of the page's markup. This attribute tells an element that it was made from such a copy. */
const SNAPSHOT_MARK = 'data-from-history';

const controllers = new WeakMap<Element, AccountController>();
const connected = new Set<AccountController>();

let isFromHttpCache: boolean | undefined;

/**
 * Knows whose data an element holds, and calls `forget` when that may no longer be shown: the account has changed, here
 * or in another tab, or the page has come back from history and cannot tell who is signed in now.
 */
export class AccountController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #forget: () => void;
  readonly #ownName?: () => string | null | undefined;
  /** The digest of the account that the host itself names. */
  #named?: string;
  /** The owner at the last look. It is `null` before the first. */
  #owner: string | undefined | null = null;
  /** Notices an `account` attribute that is set to what it was. A property may be set again on every render. */
  #markup?: MutationObserver;

  /** `ownName` is for an element that has an `account` property. Without it, the account is that of a provider. */
  constructor(host: ReactiveElement, forget: () => void, ownName?: () => string | null | undefined) {
    this.#host = host;
    this.#forget = forget;
    this.#ownName = ownName;
    if (ownName) controllers.set(host, this);
    host.addController(this);
  }

  /** Stands for the account, and may be stored. It is `undefined` where none is named. */
  get owner(): string | undefined {
    this.#look();
    return this.#owner ?? undefined;
  }

  /** The host calls this on each assignment, so that nothing more is done for the account before. */
  nameMayHaveChanged(): void {
    if (this.#owner === null) return;
    if (this.#markup?.takeRecords().length && this.#isOutdated) this.#named = undefined;
    if (this.#named !== this.#ownDigest) AccountController.#lookAll();
  }

  hostConnected(): void {
    AccountController.#watchPage();
    connected.add(this);
    if (this.#ownName)
      (this.#markup ??= new MutationObserver(() => {})).observe(this.#host, { attributeFilter: ['account'] });
    if (this.#owner !== null) this.#look();
  }

  hostDisconnected(): void {
    connected.delete(this);
  }

  hostUpdate(): void {
    const isFirst = this.#owner === null;
    this.#look();
    if (isFirst && this.#named) AccountController.#lookAll();
  }

  get #ownDigest(): string | undefined {
    const name = this.#ownName?.();
    return name == null ? undefined : digest(String(name));
  }

  get #isOutdated(): boolean {
    return !!this.#named && toldAccounts()?.includes(this.#named) === false;
  }

  /** Once another page has named another account, this page's name no longer tells whose data comes. */
  #findOwner(): string | undefined {
    if (this.#named) return this.#isOutdated ? `${this.#named}>${toldAccounts()}` : this.#named;
    for (const ancestor of composedPath(this.#host)) {
      const controller = ancestor === this.#host ? undefined : controllers.get(ancestor);
      if (controller) return controller.owner;
      // The loader may define a chat before the provider around it.
      const name = ancestor.matches('tool-provider:not(:defined)') ? ancestor.getAttribute('account') : null;
      if (name !== null) return digest(name);
    }
  }

  #look(): void {
    const host = this.#host;
    if (!host.isConnected && !this.#ownName) return;
    const before = this.#owner;
    const isRestored = before === null && (!!isFromHttpCache || host.hasAttribute(SNAPSHOT_MARK));
    const isRenamed = this.#named !== this.#ownDigest;
    const mark = host.getAttribute(SNAPSHOT_MARK);
    this.#named = this.#ownDigest;
    if (this.#named) hearOtherTabs(AccountController.#lookAll);
    // A page that comes back from history may name an account that has since signed out, so other tabs are not told.
    if (isRenamed && this.#named && !isRestored) this.#tell();
    if (!host.isConnected && !isRenamed) return;

    const owner = (this.#owner = this.#findOwner());
    const isUnconfirmed = isRestored && (!owner || !toldAccounts()?.includes(owner) || (mark ?? owner) !== owner);
    if (isRestored) host.removeAttribute(SNAPSHOT_MARK);
    if (before === null ? !isUnconfirmed : owner === before) return;
    this.#forget();
    if (isRestored ? this.#isOutdated : this.#named && !isRenamed) emit(host, 'account-change');
  }

  #tell(): void {
    const others = [...connected].filter((one) => one.#named && !one.#isOutdated);
    tellAccounts([...new Set([this, ...others].map((one) => one.#named!))]);
  }

  static #lookAll(): void {
    for (const controller of [...connected]) if (controller.#owner !== null) controller.#look();
  }

  static #watchPage(): void {
    if (isFromHttpCache !== undefined) return;
    const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    isFromHttpCache = navigation?.type === 'back_forward' && !navigation.transferSize;
    // What comes after the visitor has acted is new.
    for (const name of ['click', 'keydown']) addEventListener(name, () => (isFromHttpCache = false), true);

    addEventListener('pageshow', ({ persisted }) => {
      if (!persisted) return;
      readToldAccounts();
      AccountController.#lookAll();
      for (const one of [...connected]) if (!one.#owner || !toldAccounts()) one.#forget();
    });
    for (const name of ['turbo:before-cache', 'turbolinks:before-cache']) {
      document.addEventListener(name, () => {
        for (const one of connected) one.#host.setAttribute(SNAPSHOT_MARK, one.#owner ?? '');
      });
    }
  }
}
