/** The children that a node had before these changes to them. */
function childrenBefore(parent: Node, records: readonly MutationRecord[]): Node[] {
  return records.reduceRight<Node[]>(
    (children, { addedNodes, removedNodes, previousSibling }) => {
      const added = new Set(addedNodes);
      const before = children.filter((child) => !added.has(child));
      before.splice(before.indexOf(previousSibling!) + 1, 0, ...removedNodes);
      return before;
    },
    [...parent.childNodes],
  );
}

/** An element that was only added, such as a chart or a tooltip, is in nobody's way. A `<font>` holds translated text. */
const wasOnlyAddedTo = (parent: Node, own: readonly Node[]): boolean =>
  own.every((child, index) => parent.childNodes[index] === child) &&
  [...parent.childNodes].slice(own.length).every(({ nodeName }) => nodeName !== '#text' && nodeName !== 'FONT');

/** Gives a node these children, and moves none that is in its place already. */
function arrange(parent: Node, children: readonly Node[]): void {
  const wanted = new Set(children);
  for (const child of [...parent.childNodes]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/** Notes where a node's own children are now, and returns a function that puts them there again. */
function remember(parent: Node, own: readonly Node[]): () => void {
  const holders = new Set([parent, ...own.flatMap((child) => child.parentNode ?? [])]);
  const layout = [...holders].map((holder) => [holder, [...holder.childNodes]] as const);
  return () => layout.forEach(([holder, children]) => arrange(holder, children));
}

/** The nodes that changed, and all their ancestors. */
function touchedBy(records: readonly MutationRecord[]): Set<Node> {
  const touched = new Set<Node>();
  for (const { target } of records) {
    for (let node: Node | null = target; node && !touched.has(node); node = node.parentNode) touched.add(node);
  }
  return touched;
}

/**
 * Lets Lit update a shadow root whose text a page translator has wrapped, replaced, merged or rewritten. Lit holds on to
 * the nodes that it made, so it would write a new price to a node that is off the page.
 *
 * Those nodes are put back for each update. Afterwards the translation returns wherever the update changed nothing.
 * An edit never causes an update, so a translator that reacts to changes cannot start a loop.
 *
 * `earlier` are the edits so far. Those inside a node that `isSelfContained` are left alone.
 */
export function undoEdits(
  root: Node,
  isSelfContained: (node: Node) => boolean,
  watched: MutationObserverInit,
  earlier: readonly MutationRecord[],
): () => () => void {
  const observer = new MutationObserver(note);
  /** What the element itself last put in each node that has been edited since. */
  const ownChildren = new Map<Node, Node[]>();
  const ownText = new Map<Node, string>();
  /** During an update: how to redo the edits of each node. */
  const redos = new Map<Node, () => void>();

  function note(records: readonly MutationRecord[]): void {
    const changes = new Map<Node, MutationRecord[]>();
    for (const record of records) {
      const { type, target, oldValue } = record;
      if (isSelfContained(target) || ownChildren.has(target) || ownText.has(target)) continue;
      if (type === 'characterData') ownText.set(target, oldValue!);
      else if (!changes.get(target)?.push(record)) changes.set(target, [record]);
    }
    for (const [parent, list] of changes) ownChildren.set(parent, childrenBefore(parent, list));
  }

  /** Works from the root down, and so passes over a translator's own wrappers, which are off the page by then. */
  function undo(parent: Node): void {
    const own = ownChildren.get(parent);
    if (own && !wasOnlyAddedTo(parent, own)) {
      redos.set(parent, remember(parent, own));
      arrange(parent, own);
    }
    for (const child of parent.childNodes) if (!isSelfContained(child)) undo(child);
  }

  function afterUpdate(): void {
    const touched = touchedBy(observer.takeRecords());
    for (const [node, text] of ownText) {
      const isOutdated = touched.has(node.parentNode!);
      // A translator may have moved a figure into the words beside it.
      if (isOutdated && !touched.has(node)) node.nodeValue = text;
      if (isOutdated || !root.contains(node)) ownText.delete(node);
    }
    observer.takeRecords();
    observer.observe(root, watched);
    // These count as outside edits again.
    for (const [parent, redo] of redos) if (!touched.has(parent)) redo();
    redos.clear();
  }

  note(earlier);
  observer.observe(root, watched);
  return () => {
    note(observer.takeRecords());
    if (ownChildren.size) undo(root);
    ownChildren.clear();
    observer.takeRecords();
    // With nothing to redo, the update's own changes need no recording.
    if (!redos.size && !ownText.size) observer.disconnect();
    return afterUpdate;
  };
}
