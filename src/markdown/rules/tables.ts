/** Whether a line is the one under a table's header. */
export const isDashes = (line = ''): boolean => /^[-:|\s]+$/.test(line) && line.includes('|') && line.includes('-');

/** The cells of a row, each with its place in the line. */
export const cellsIn = (line: string): RegExpExecArray[] => [...line.matchAll(/(?:\\.|[^|])+|(?<=\|)(?=\|)/g)];

/** How a column is aligned, by its cell in the line of dashes. */
export const alignOf = (dashes = ''): string | undefined =>
  dashes.includes('-:') ? (dashes.includes(':-') ? 'center' : 'right') : undefined;
