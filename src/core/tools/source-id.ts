import { identity } from '../data.js';
import type { ToolRequest } from './types.js';

/**
 * The id of a call whose result names none. Browser and server derive the same one.
 * The arguments are hashed (FNV-1a) because ids go into prompts and logs, where a shopper's postcode does not belong.
 */
export function deriveSourceId({ name, args }: ToolRequest): string {
  let hash = 0x811c9dc5;
  for (const char of identity(args)) hash = Math.imul(hash ^ char.codePointAt(0)!, 0x01000193);
  return `${name}:${(hash >>> 0).toString(36)}`;
}
