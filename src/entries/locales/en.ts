import type { Message } from '../../core/registry.js';
import { allTexts } from './all.js';

/** Every text of the kit in English, by key: what a translator starts from. */
export const en = allTexts('en');

export type TextKey = keyof typeof en;

/** A whole language. */
export type Translation = Readonly<Record<TextKey, Message>>;
