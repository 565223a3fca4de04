import { parseIfJson } from '../../../core/data.js';
import { MAX_ANSWER_CHARS } from '../../../core/limits.js';
import { rejection } from './rejection.js';
import type { Shape } from './shape.js';
import type { Answer, RejectedAnswer } from './types.js';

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
export function readAnswer(input: unknown, shape: Shape): { answer: Answer } | RejectedAnswer {
  const json = answerJson(input);
  if (json === undefined) return rejection('too-large', `answer: longer than ${MAX_ANSWER_CHARS} characters`);
  const answer = parseIfJson(json);
  const fault = shape(answer, 'answer');
  return fault ? rejection('malformed', fault) : { answer: answer as Answer };
}
