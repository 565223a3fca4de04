import { digest, identity } from '../data.js';
import type { ToolRequest } from './types.js';

/**
 * The id of a call whose result names none. Browser and server derive the same one.
 * The arguments are hashed because ids go into prompts and logs, where a shopper's postcode does not belong.
 */
export const deriveSourceId = ({ name, args }: ToolRequest): string => `${name}:${digest(identity(args)).slice(-7)}`;
