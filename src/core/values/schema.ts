import * as z from 'zod/mini';

/** Turns a value as a tool sent it into its clean form, or into `undefined` where it cannot be read. */
export type Reader<T> = (value: unknown) => T | undefined;

const reader =
  <T>(schema: z.ZodMiniType<T>): Reader<T> =>
  (value) =>
    schema.safeParse(value).data;

// Each further kind of schema adds 0.2 to 0.5 kB to every bundle, so the other readers build on these two.
export const finite: Reader<number> = reader(z.number());
export const string: Reader<string> = reader(z.string());

/** A trimmed string that matches `pattern`, turned into a value by `convert`. */
export const spelled =
  <T>(pattern: RegExp, convert: (match: RegExpExecArray) => T | undefined): Reader<T> =>
  (value) => {
    const match = pattern.exec(string(value)?.trim() ?? '');
    return match ? convert(match) : undefined;
  };
