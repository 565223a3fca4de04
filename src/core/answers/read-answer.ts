import * as z from 'zod/mini';
import { isData, parseIfJson, quote } from '../data.js';
import { MAX_ANSWER_CHARS } from '../limits.js';
import { rejection } from './rejection.js';
import { type Answer, ANSWER_VERDICTS, CLAIM_KINDS, type RejectedAnswer } from './types.js';

const oneOf = <const T extends readonly string[]>(words: T): z.ZodMiniType<T[number]> =>
  z.enum(words, words.join(' or '));

/** An id may be a number, as everywhere else. */
const id = z.union([z.string(), z.number()], 'an id');

const common = { version: z.literal(1, '1'), queryId: id, text: z.nullish(z.string('a string')) };
const claim = z.strictObject(
  { kind: oneOf(CLAIM_KINDS), productId: id, field: id, otherProductId: z.nullish(id) },
  'an object',
);
const comparisonAnswer = z.strictObject({ ...common, claims: z.array(claim, 'a list') }, 'an object');
const deliveryAnswer = z.strictObject(
  { ...common, verdict: oneOf(ANSWER_VERDICTS), evidence: z.array(id, 'a list') },
  'an object',
);

/** Such as `answer.claims[1].field: expected an id, got true`. Each schema's message says what it expects. */
function describe(issue: z.core.$ZodIssue): string {
  const path = z.core.toDotPath(['answer', ...issue.path]);
  return issue.code === 'unrecognized_keys'
    ? `${path}: unknown key ${quote(issue.keys[0])}`
    : `${path}: expected ${issue.message}, got ${quote(issue.input)}`;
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
  const { error } = (isDelivery ? deliveryAnswer : comparisonAnswer).safeParse(answer, { reportInput: true });
  return error ? rejection('malformed', describe(error.issues[0]!)) : { answer: answer as Answer };
}
