import type { ReactiveController, ReactiveElement } from 'lit';
import type { BaseSnapshot } from '../../core/query/types.js';

type Target = Element & { snapshot?: BaseSnapshot };

/**
 * Follows the snapshot of another element, named by its id or given itself. The target may come later than the host,
 * be upgraded later, be replaced, or go away.
 */
export class TargetController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #name: () => Element | string | null | undefined;
  #root?: Document | ShadowRoot;
  #observer?: MutationObserver;
  #target?: Target;

  constructor(host: ReactiveElement, name: () => Element | string | null | undefined) {
    this.#host = host;
    this.#name = name;
    host.addController(this);
  }

  get element(): Target | undefined {
    const name = this.#name();
    return (typeof name === 'string' ? this.#root?.getElementById(name) : name) ?? undefined;
  }

  get snapshot(): BaseSnapshot | undefined {
    return this.element?.snapshot;
  }

  readonly #update = (): void => this.#host.requestUpdate();

  hostConnected(): void {
    this.#root = this.#host.getRootNode() as Document | ShadowRoot;
    this.#observer = new MutationObserver(() => this.element !== this.#target && this.#update());
    this.#observer.observe(this.#root, { subtree: true, childList: true, attributeFilter: ['id'] });
    this.#update();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#root = undefined;
    this.#follow();
  }

  hostUpdate(): void {
    this.#follow(this.#root && this.element);
  }

  #follow(target?: Target): void {
    this.#target?.removeEventListener('snapshot-change', this.#update);
    this.#target = target;
    target?.addEventListener('snapshot-change', this.#update);
  }
}
