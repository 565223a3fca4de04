import type { Message } from '../core/registry.js';

/** The texts that ship for one element. Each element brings its own, so a page pays only for those it uses. */
export type Messages<Key extends string> = Readonly<Record<'en' | 'zh', Readonly<Record<Key, Message>>>>;
