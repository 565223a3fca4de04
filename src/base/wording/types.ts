import type { Message } from '../../core/registry.js';

/**
 * An element's own texts, by language tag. English has every key, and stands in for what another language lacks.
 * Each element brings its own, so a page pays only for those it uses.
 */
export interface Texts<Key extends string> {
  readonly en: Readonly<Record<Key, Message>>;
  readonly [tag: string]: Readonly<Partial<Record<string, Message>>>;
}

/** The texts that ship for one of the kit's elements, complete in both languages. */
export type Messages<Key extends string> = Readonly<Record<'en' | 'zh', Readonly<Record<Key, Message>>>>;
