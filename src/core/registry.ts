import type { ToolClient } from './tools/types.js';

/** A text for each of a language's plural forms, as `Intl.PluralRules` names them. The count chooses one. */
export type PluralForms = Readonly<Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }>;

/** A text with `{name}` placeholders, its plural forms, or a function of those values. */
export type Message = string | PluralForms | ((values: Readonly<Record<string, string | number>>) => string);

/** Texts by key. `grounded-elements/locales/en` has every key. */
export type Strings = Readonly<Record<string, Message>>;

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- each factory checks its own options
export type SourceFactory = (options: any) => ToolClient;

interface Registry {
  /** Replaced on each change, so that it can be compared by identity. */
  locales: ReadonlyMap<string, Strings>;
  readonly sources: Map<string, SourceFactory>;
  /** Called when a locale or a source is registered. */
  readonly listeners: Set<() => void>;
  /** Pending while the loader fetches the provider. */
  loading?: Promise<void>;
  /** Has the loader fetch a source that it knows. The promise resolves when that attempt is over. */
  loadSource?(name: string, provider: Element): Promise<void> | undefined;
}

/** What hosts have registered. It lives on the global object, so that two copies of the kit on one page agree. */
export const registry = (): Registry =>
  ((globalThis as unknown as Record<symbol, Registry>)[Symbol.for('grounded-elements')] ??= {
    locales: new Map(),
    sources: new Map(),
    listeners: new Set(),
  });

const announceChange = (): void => [...registry().listeners].forEach((listener) => listener());

/** Adds a language, or changes texts of one that is there. A text that it lacks falls back to English. */
export function registerLocale(lang: string, strings: Strings): void {
  const { locales } = registry();
  const tag = lang.toLowerCase();
  registry().locales = new Map(locales).set(tag, { ...locales.get(tag), ...strings });
  announceChange();
}

/** Makes a source available to `<tool-provider source="name" options="{…}">`. */
export function registerSource(name: string, factory: SourceFactory): void {
  registry().sources.set(name.toLowerCase(), factory);
  announceChange();
}
