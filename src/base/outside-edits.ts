import { nothing, render } from 'lit';
import { onUse } from '../core/on-use.js';

/** Runs just before an update, and gives what is to run just after it. */
export type AroundUpdate = () => () => void;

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
export function watchEdits(root: ShadowRoot): AroundUpdate {
  const observer = new MutationObserver(note);
  let edits: MutationRecord[] = [];
  let undoer: AroundUpdate | undefined;

  function note(records: MutationRecord[]): void {
    edits = edits.concat(records);
    if (records.some(changesText)) undoing.load().catch(console.error);
  }

  return () => {
    note(observer.takeRecords());
    observer.disconnect();
    const records = edits.splice(0);
    if (records.some(changesText)) {
      undoer = undoing.module?.undoEdits(root, isSelfContained, WATCHED, records);
      // Until that code has come, new nodes are the only way to show new values.
      if (!undoer) render(nothing, root);
    }
    return undoer?.() ?? (() => observer.observe(root, WATCHED));
  };
}
