/** Whether a line is the one under a table's header. */
export const isDashes = (line = ''): boolean => /^[-:|\s]+$/.test(line) && line.includes('|') && line.includes('-');

/** Where the cells of a row start in its line, and their texts. */
export function cellsIn(line: string): { index: number; text: string }[] {
  const cells = [...line.matchAll(/(?:\\.|[^|])+|(?<=\|)(?=\|)/g)];
  return cells.map(({ 0: text, index }) => ({ index, text }));
}

/** How a column is aligned, by its cell in the line of dashes. */
export const alignOf = (dashes = ''): string | undefined =>
  dashes.includes('-:') ? (dashes.includes(':-') ? 'center' : 'right') : undefined;
