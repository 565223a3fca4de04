/** Turns a value as a tool sent it into its clean form, or into `undefined` where it cannot be read. */
export type Reader<T> = (value: unknown) => T | undefined;

/** Reads a string that, trimmed, matches `pattern`. `convert` turns the match into the value. */
export const spelled =
  <T>(pattern: RegExp, convert: (match: RegExpExecArray) => T | undefined): Reader<T> =>
  (value) => {
    const match = typeof value === 'string' && pattern.exec(value.trim());
    return match ? convert(match) : undefined;
  };
