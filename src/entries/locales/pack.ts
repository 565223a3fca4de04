import { registerLocale, registry } from '../../core/registry.js';
import type { Translation } from './en.js';

/** Registers one of the kit's languages. A host's own texts stay, as the pack may load after them. */
export const registerPack = (tag: string, texts: Partial<Translation>): void =>
  registerLocale(tag, { ...texts, ...registry().locales.get(tag.toLowerCase()) });
