import { readThrown } from '../tools/thrown.js';
import type { Problem } from './types.js';

/** Reads inputs with `read`. If it refuses them, the result is `fallback` with the problem. */
export function attempt<Input extends object>(read: () => Input, fallback: Input): Input & { problem?: Problem } {
  try {
    return { ...read() };
  } catch (error) {
    const { reason, message = reason } = readThrown(error);
    return { ...fallback, problem: { reason: reason === 'too-large' ? reason : 'invalid-arguments', message } };
  }
}
