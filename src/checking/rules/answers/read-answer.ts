import { type Data, isData, quote } from '../../../core/data.js';
import { MAX_ANSWER_CHARS } from '../../../core/limits.js';
import { ANSWER_VERDICTS, CLAIM_KINDS } from './types.js';

/** Gives the first fault of a value, such as `answer.claims[1].field: expected an id, got true`. */
type Shape = (value: unknown, path: string) => string | undefined;

const shape =
  (expected: string, fits: (value: unknown) => boolean, inner?: Shape): Shape =>
  (value, path) =>
    fits(value) ? inner?.(value, path) : `${path}: expected ${expected}, got ${quote(value)}`;

const isId = (value: unknown): boolean => typeof value === 'string' || Number.isFinite(value);
const id = shape('an id', isId);
const word = (words: readonly unknown[]): Shape => shape(words.join(' or '), (value) => words.includes(value));

const list = (item: Shape): Shape =>
  shape('a list', Array.isArray, (items, path) =>
    (items as unknown[]).map((value, at) => item(value, `${path}[${at}]`)).find(Boolean),
  );

const object = (keys: Record<string, Shape>): Shape =>
  shape('an object', isData, (value, path) => {
    const faults = Object.entries(keys).map(([key, own]) => own((value as Data)[key], `${path}.${key}`));
    const unknown = Object.keys(value as Data).filter((key) => !Object.hasOwn(keys, key));
    return [...faults, ...unknown.map((key) => `${path}: unknown key ${quote(key)}`)].find(Boolean);
  });

const text = shape('a string', (value) => value == null || typeof value === 'string');
const otherProductId = shape('an id', (value) => value == null || isId(value));
const claim = object({ kind: word(CLAIM_KINDS), productId: id, field: id, otherProductId });

/** The form of an answer to each kind of query. */
export const SHAPES = {
  comparison: object({ version: word([1]), queryId: id, claims: list(claim), text }),
  delivery: object({ version: word([1]), queryId: id, verdict: word(ANSWER_VERDICTS), evidence: list(id), text }),
};

/**
 * An answer as JSON text: empty where it has no JSON form, and `undefined` where it is too large.
 * It stops at the limit, so a huge answer costs no more than a small one.
 */
export function answerJson(answer: unknown): string | undefined {
  let room = MAX_ANSWER_CHARS;
  const count = (_: string, value: unknown): unknown => {
    room -= typeof value === 'string' ? value.length + 1 : 1;
    if (room < 0) throw new RangeError();
    return value;
  };
  try {
    const json = typeof answer === 'string' ? answer : (JSON.stringify(answer, count) ?? '');
    return json.length > MAX_ANSWER_CHARS ? undefined : json;
  } catch {
    return room < 0 ? undefined : '';
  }
}
