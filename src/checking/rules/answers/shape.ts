import { isData, quote } from '../../../core/data.js';

/** Gives the first fault of a value, such as `answer.claims[1].field: expected an id, got true`. */
export type Shape = (value: unknown, path: string) => string | undefined;

const shape =
  (expected: string, fits: (value: unknown) => boolean, inner?: Shape): Shape =>
  (value, path) =>
    fits(value) ? inner?.(value, path) : `${path}: expected ${expected}, got ${quote(value)}`;

/** An id may be a number, as everywhere else. */
export const id: Shape = shape('an id', (value) => typeof value === 'string' || Number.isFinite(value));

export const word = (words: readonly unknown[]): Shape => shape(words.join(' or '), (value) => words.includes(value));

export const optional =
  (own: Shape): Shape =>
  (value, path) =>
    value == null ? undefined : own(value, path);

export const list = (item: Shape): Shape =>
  shape('a list', Array.isArray, (items, path) =>
    (items as unknown[]).map((value, at) => item(value, `${path}[${at}]`)).find(Boolean),
  );

export const object = (keys: Record<string, Shape>): Shape =>
  shape('an object', isData, (given, path) => {
    const value = given as Record<string, unknown>;
    const unknown = Object.keys(value).find((key) => !Object.hasOwn(keys, key));
    const faults = Object.entries(keys).map(([key, own]) => own(value[key], `${path}.${key}`));
    return faults.find(Boolean) ?? (unknown === undefined ? unknown : `${path}: unknown key ${quote(unknown)}`);
  });

/** An answer with a kind's own keys, beside those that every answer has. */
export const answerShape = (own: Record<string, Shape>): Shape =>
  object({
    version: word([1]),
    queryId: id,
    ...own,
    text: optional(shape('a string', (value) => typeof value === 'string')),
  });
