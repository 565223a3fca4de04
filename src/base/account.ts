import type { ReactiveController, ReactiveElement } from 'lit';
import { digest } from '../core/data.js';
import { registry } from '../core/registry.js';
import { composedPath, navigationTiming } from './dom.js';
import { emit } from './events.js';
import { hearOtherTabs, readToldAccounts, tellAccounts, toldAccounts, toldAt } from './told-accounts.js';

/** Turbo keeps a copy of the page's markup. This attribute tells an element that it was made from such a copy. */
const SNAPSHOT_MARK = 'data-from-history';

const controllers = new WeakMap<Element, AccountController>();
const connected = new Set<AccountController>();

let isFromHttpCache: boolean | undefined;
let requestedAt: number;

/** Tags that are upgraded as soon as this code has come were in the page before it. */
let hasJustLoaded = true;
globalThis.window?.setTimeout(() => (hasJustLoaded = false));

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
  /** The owner at the last look. */
  #owner?: string;
  #hasLooked = false;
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
    return this.#owner;
  }

  /** The host calls this on each assignment, so that nothing more is done for the account before. */
  nameMayHaveChanged(): void {
    if (!this.#hasLooked) return;
    if (this.#markup?.takeRecords().length && this.#isOutdated) this.#named = undefined;
    if (this.#named !== this.#ownDigest) AccountController.#lookAll();
  }

  hostConnected(): void {
    AccountController.#watchPage();
    connected.add(this);
    (this.#markup ??= new MutationObserver(() => {})).observe(this.#host, { attributeFilter: ['account'] });
    if (this.#hasLooked) this.#look();
  }

  hostDisconnected(): void {
    connected.delete(this);
  }

  hostUpdate(): void {
    const isFirst = !this.#hasLooked;
    this.#look();
    if (isFirst && this.#named) AccountController.#lookAll();
  }

  get #ownDigest(): string | undefined {
    const name = this.#ownName?.();
    return name == null ? undefined : digest(String(name));
  }

  /** Another page has named another account since, so this page's name no longer tells whose data comes. */
  get #isOutdated(): boolean {
    return !!this.#named && toldAccounts()?.includes(this.#named) === false;
  }

  #findOwner(): string | undefined {
    if (this.#named) return this.#isOutdated ? `${this.#named}>${toldAccounts()}` : this.#named;
    for (const ancestor of composedPath(this.#host).slice(1)) {
      if (controllers.has(ancestor)) return controllers.get(ancestor)!.owner;
      // The loader may define a chat before the provider around it.
      if (ancestor.matches('tool-provider[account]:not(:defined)')) return digest(ancestor.getAttribute('account')!);
    }
  }

  #look(): void {
    const host = this.#host;
    const [hadLooked, before, isRenamed] = [this.#hasLooked, this.#owner, this.#named !== this.#ownDigest];
    if (!host.isConnected && !isRenamed) return;
    this.#hasLooked = true;
    this.#named = this.#ownDigest;
    const hasOwner = this.#findOwner();
    if (hasOwner) hearOtherTabs(AccountController.#lookAll);
    // A name that came with the page is as old as the page's request. Another tab may have signed in since.
    const isLoading = hasJustLoaded || registry().loading || document.readyState !== 'complete';
    const namedAt = !hadLooked && isLoading ? requestedAt : Date.now();
    const isOvertaken = hasOwner && namedAt < toldAt && toldAt <= Date.now();
    if (!hadLooked && (isOvertaken || isFromHttpCache || host.hasAttribute(SNAPSHOT_MARK))) return this.#comeBack();

    if (isRenamed && this.#named) {
      const others = [...connected].filter((one) => one.#named && !one.#isOutdated);
      tellAccounts([...new Set([this, ...others].map((one) => one.#named!))], namedAt);
    }
    this.#owner = this.#findOwner();
    if (!hadLooked || this.#owner === before) return;
    this.#forget();
    if (this.#named && !isRenamed) emit(host, 'account-change');
  }

  /** An older page may name an account that has since signed out. So it tells nobody, and must be confirmed. */
  #comeBack(): void {
    const host = this.#host;
    const owner = (this.#owner = this.#findOwner());
    const ownerThen = host.getAttribute(SNAPSHOT_MARK) ?? owner;
    host.removeAttribute(SNAPSHOT_MARK);
    if (owner === ownerThen && toldAccounts()?.includes(owner!)) return;
    this.#forget();
    if (this.#isOutdated) emit(host, 'account-change');
  }

  static #lookAll(): void {
    for (const controller of [...connected]) if (controller.#hasLooked) controller.#look();
  }

  static #watchPage(): void {
    if (isFromHttpCache !== undefined) return;
    const navigation = navigationTiming();
    isFromHttpCache = navigation?.type === 'back_forward' && !navigation.transferSize;
    requestedAt = Date.now() - performance.now() + (navigation?.fetchStart ?? 0);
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
