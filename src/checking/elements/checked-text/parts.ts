import { onUse } from '../../../core/on-use.js';

/** The code that reads tables and delivery checks, for which a chat has no use. */
export const sourcesCode = onUse(() => import('./sources.js'));
