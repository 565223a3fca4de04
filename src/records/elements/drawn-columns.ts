/** A very wide list gets its cells this many columns at a time, as the reader scrolls towards them. */
export const COLUMNS_AT_A_TIME = 100;

/** How many columns need their cells: those up to a screen beyond the one in view. */
export function columnsReached(scroller: HTMLElement): number {
  let remaining = Math.abs(scroller.scrollLeft) + 2 * scroller.clientWidth;
  const headers = [...scroller.querySelectorAll<HTMLElement>('thead th')];
  const last = headers.findIndex((header) => (remaining -= header.offsetWidth) < 0);
  return COLUMNS_AT_A_TIME * Math.ceil((last < 0 ? headers.length : last) / COLUMNS_AT_A_TIME);
}
