import { nothing, render } from 'lit';
import { onUse } from '../core/on-use.js';
import type { EditUndoer } from './edit-undoer.js';

const WATCHED = { subtree: true, childList: true, characterData: true, characterDataOldValue: true };

const undoing = onUse(() => import('./edit-undoer.js'));

const selfContained = new WeakSet<Node>();

/** Marks an element whose content is only ever replaced whole, so that edits in it need no undoing. */
export const replacedWhole = (element: Element): void => void selfContained.add(element);

const isSelfContained = (node: Node | null): boolean =>
  !!node && (selfContained.has(node) || isSelfContained(node.parentNode));

const changesText = ({ target, addedNodes, removedNodes }: MutationRecord): boolean =>
  !isSelfContained(target) && [target, ...addedNodes, ...removedNodes].some(({ nodeName }) => nodeName === '#text');

/** Notices that a page translator has edited a shadow root's text, and only then fetches the code that undoes it. */
export class OutsideEdits {
  readonly #observer = new MutationObserver((records) => this.#note(records));
  #records: MutationRecord[] = [];
  #undoer?: EditUndoer;

  constructor(private readonly root: ShadowRoot) {}

  beforeUpdate(): void {
    this.#note(this.#observer.takeRecords());
    this.#observer.disconnect();
    const records = this.#records.splice(0);
    if (records.some(changesText)) {
      this.#undoer = undoing.module && new undoing.module.EditUndoer(this.root, isSelfContained, WATCHED, records);
      // Until that code has come, new nodes are the only way to show new values.
      if (!this.#undoer) render(nothing, this.root);
    }
    this.#undoer?.beforeUpdate();
  }

  afterUpdate(): void {
    if (this.#undoer) this.#undoer.afterUpdate();
    else this.#observer.observe(this.root, WATCHED);
  }

  #note(records: readonly MutationRecord[]): void {
    this.#records = this.#records.concat(records);
    if (records.some(changesText)) undoing.load().catch(console.error);
  }
}
