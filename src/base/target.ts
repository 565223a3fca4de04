import type { ReactiveController, ReactiveElement } from 'lit';
import type { BaseSnapshot } from '../core/query/types.js';

/** The public members of a querying element that its followers use. */
export interface Target extends Element {
  readonly snapshot?: BaseSnapshot;
  now?(): number;
  reveal?(field?: string, productIds?: readonly string[]): unknown;
}

type Name = Element | string | null | undefined;

/**
 * Follows the snapshots of other elements, each named by its id or given itself. A target may come later than the host,
 * be upgraded later, be replaced, or go away.
 */
export class TargetController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #name: () => Name | readonly Name[];
  #root?: Document | ShadowRoot;
  #observer?: MutationObserver;
  #followed: Target[] = [];

  constructor(host: ReactiveElement, name: () => Name | readonly Name[]) {
    this.#host = host;
    this.#name = name;
    host.addController(this);
  }

  /** Those that can be found. */
  get elements(): Target[] {
    return [this.#name()]
      .flat()
      .flatMap((name) => (typeof name === 'string' ? this.#root?.getElementById(name) : name) ?? []);
  }

  get element(): Target | undefined {
    return this.elements[0];
  }

  get snapshot(): BaseSnapshot | undefined {
    return this.element?.snapshot;
  }

  get #hasChanged(): boolean {
    const { elements } = this;
    return (
      elements.length !== this.#followed.length || elements.some((target, index) => target !== this.#followed[index])
    );
  }

  readonly #update = (): void => this.#host.requestUpdate();

  hostConnected(): void {
    this.#root = this.#host.getRootNode() as Document | ShadowRoot;
    this.#observer = new MutationObserver(() => this.#hasChanged && this.#update());
    this.#observer.observe(this.#root, { subtree: true, childList: true, attributeFilter: ['id'] });
    this.#update();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#root = undefined;
    this.#follow();
  }

  hostUpdate(): void {
    this.#follow(this.#root && this.elements);
  }

  #follow(targets: Target[] = []): void {
    for (const target of this.#followed) target.removeEventListener('snapshot-change', this.#update);
    this.#followed = targets;
    for (const target of targets) target.addEventListener('snapshot-change', this.#update);
  }
}
