const watched = new WeakSet<Element>();

/** Calls back once, when a table first has more than its box shows. */
export function watchOverflow(table: Element, callback: () => void): void {
  // The table may be in another window.
  const view = table.ownerDocument.defaultView;
  if (!view || watched.has(table)) return;
  watched.add(table);
  const box = table.parentElement!;
  const sizes = new view.ResizeObserver(() => {
    if (box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight) return;
    sizes.disconnect();
    // What follows may change a size, which an observer's callback must not do.
    setTimeout(callback);
  });
  sizes.observe(table);
  sizes.observe(box);
}
