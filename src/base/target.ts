import type { ReactiveController, ReactiveElement } from 'lit';
import { isSameList } from '../core/data.js';
import type { BaseSnapshot } from '../core/query/types.js';
import { watchNodes, whileConnected } from './connection.js';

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
  #followed: Target[] = [];

  constructor(host: ReactiveElement, name: () => Name | readonly Name[]) {
    this.#host = host;
    this.#name = name;
    const look = (): unknown => isSameList(this.elements, this.#followed) || this.#update();
    host.addController(this);
    whileConnected(host, (signal) => {
      this.#root = host.getRootNode() as Document | ShadowRoot;
      watchNodes([this.#root], { subtree: true, childList: true, attributeFilter: ['id'] }, look, signal);
      this.#update();
    });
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

  readonly #update = (): void => this.#host.requestUpdate();

  hostDisconnected(): void {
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
