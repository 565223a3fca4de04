import type { PropertyDeclaration } from 'lit';
import { fold, isBlank } from '../core/data.js';

/** A Lit property whose `read` cleans whatever is set, so that a property and its attribute take the same values. */
export type Properties = Record<string, PropertyDeclaration & { read?(value: unknown): unknown }>;

/** Present means true, unless it says `"false"`, as templates and React 18 write it. */
export const toFlag = (value: unknown): boolean => (typeof value === 'string' ? fold(value) !== 'false' : !!value);

/** Unreadable text becomes `NaN`, for the core to refuse or ignore. */
export const toNumber = (value: unknown): number | undefined => (isBlank(value) ? undefined : Number(value));

export const toText = (value: unknown): string | undefined => (isBlank(value) ? undefined : String(value));
