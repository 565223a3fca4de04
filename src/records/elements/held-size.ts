/** Keeps the list's frame from shrinking, and its columns from shifting, while the reader turns pages. */

const HEIGHTS = '.frame, [part~=status]';
const WIDTHS = 'thead th';

const select = (root: ParentNode, selector: string): HTMLElement[] => [...root.querySelectorAll<HTMLElement>(selector)];

export function holdSize(root: ParentNode): void {
  // All are measured before any is set, which takes one layout.
  const measure = (selector: string, side: 'width' | 'height'): [HTMLElement, string][] =>
    select(root, selector).map((element) => [element, getComputedStyle(element)[side]]);
  const [heights, widths] = [measure(HEIGHTS, 'height'), measure(WIDTHS, 'width')];
  for (const [{ style }, height] of heights) style.minHeight = height;
  for (const [{ style }, width] of widths) style.setProperty('--_held-width', width);
}

export function releaseSize(root: ParentNode): void {
  for (const element of select(root, `:is(${HEIGHTS}, ${WIDTHS})[style]`)) element.removeAttribute('style');
}
