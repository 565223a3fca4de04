import * as z from 'zod/mini';

/** Turns a value as a tool sent it into its clean form, or into `undefined` where it cannot be read. */
export type Reader<T> = (value: unknown) => T | undefined;

export const reader =
  <T>(schema: z.ZodMiniType<T | undefined>): Reader<T> =>
  (value) =>
    schema.safeParse(value).data;

/** A trimmed string that matches `pattern`, turned into a value by `convert`. */
export const spelled = <T>(
  pattern: RegExp,
  convert: (match: RegExpExecArray) => T | undefined,
): z.ZodMiniType<T | undefined> =>
  z.pipe(
    z.string(),
    z.transform((text) => {
      const match = pattern.exec(text.trim());
      return match ? convert(match) : undefined;
    }),
  );
