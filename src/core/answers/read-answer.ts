import { isData, parseIfJson, quote, toId } from '../data.js';
import { MAX_ANSWER_CHARS } from '../limits.js';
import { rejection } from './rejection.js';
import { type Answer, ANSWER_VERDICTS, CLAIM_KINDS, type RejectedAnswer } from './types.js';

/** Names the first fault of the value at `path`, if it has one. */
type Rule = (value: unknown, path: string) => string | undefined;

const rule =
  (expected: string, test: (value: unknown) => boolean): Rule =>
  (value, path) =>
    test(value) ? undefined : `${path}: expected ${expected}, got ${quote(value)}`;

const oneOf = (words: readonly unknown[]): Rule => rule(words.join(' or '), (value) => words.includes(value));

const optional =
  (given: Rule): Rule =>
  (value, path) =>
    value == null ? undefined : given(value, path);

const listOf =
  (item: Rule): Rule =>
  (value, path) =>
    rule('a list', Array.isArray)(value, path) ??
    (value as unknown[]).map((entry, index) => item(entry, `${path}[${index}]`)).find(Boolean);

const objectOf =
  (rules: Record<string, Rule>): Rule =>
  (value, path) =>
    isData(value)
      ? Object.keys({ ...rules, ...value })
          .map((key) =>
            Object.hasOwn(rules, key)
              ? rules[key]!(value[key], `${path}.${key}`)
              : `${path}: unknown key ${quote(key)}`,
          )
          .find(Boolean)
      : rule('an object', isData)(value, path);

/** The rules for an answer about one kind of snapshot. An id may be a number, as everywhere else. */
function shapeOf(isDelivery: boolean): Rule {
  const id = rule('an id', (value) => typeof value === 'string' || !!toId(value));
  const claim = objectOf({ kind: oneOf(CLAIM_KINDS), productId: id, field: id, otherProductId: optional(id) });
  return objectOf({
    version: oneOf([1]),
    queryId: id,
    ...(isDelivery ? { verdict: oneOf(ANSWER_VERDICTS), evidence: listOf(id) } : { claims: listOf(claim) }),
    text: optional(rule('a string', (value) => typeof value === 'string')),
  });
}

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

/** Reads an answer into a copy of its own, so that nothing can change between the check and the page. */
export function readAnswer(input: unknown, kind: unknown): { answer: Answer } | RejectedAnswer {
  const json = answerJson(input);
  if (json === undefined) return rejection('too-large', `answer: longer than ${MAX_ANSWER_CHARS} characters`);
  const answer = parseIfJson(json);
  // With no snapshot to say which shape is due, either will do.
  const isDelivery = kind === 'delivery' || (kind !== 'comparison' && isData(answer) && !answer.claims);
  const fault = shapeOf(isDelivery)(answer, 'answer');
  return fault ? rejection('malformed', fault) : { answer: answer as Answer };
}
