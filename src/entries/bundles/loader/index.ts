import type { ReactiveElement } from 'lit';
import { define } from '../../../base/define.js';
import { langOf } from '../../../base/dom.js';
import { partLoader } from '../../../base/part-loader.js';
import { tagsFor, toLocale } from '../../../base/wording/phrases.js';
import { fold, once } from '../../../core/data.js';
import { type OnUse, onUse } from '../../../core/on-use.js';
import { registerLocale, registerSource, registry } from '../../../core/registry.js';
import { ELEMENTS, LANGUAGES, SOURCES } from './catalogue.js';
import { fetchEarly } from './early.js';
import { runFiles } from './files.js';
import { dropOutdatedData, inputOf, noteOwner } from './owners.js';

const SELECTOR = Object.keys(ELEMENTS).join();

const ASKERS = 'compare-table, delivery-check, record-lookup, agent-session:not([launcher])';

const parts: Record<string, OnUse> = {};

const partFor = (name: string, install: () => Promise<unknown>): OnUse => (parts[name] ??= onUse(install));

/** While a file fails, the notice is among the element's children, for the page to style. */
const loaderOf = once((element: Element) => partLoader(element, () => element));

/** English shows for as long as another language fails to load, so that needs no notice. */
const loadQuietly = partLoader(document.documentElement, () => undefined);

/** How long an element waits for its language, so that it does not show in English first. */
const LANGUAGE_WAIT = 1000;

async function defineTag(tag: string): Promise<void> {
  const element = await ELEMENTS[tag]!();
  await Promise.race([loadQuietly(), new Promise((resolve) => setTimeout(resolve, LANGUAGE_WAIT))]);
  define(tag, element);
  // This runs after scripts that awaited `whenDefined`, and after the first update. The element notices later changes itself.
  queueMicrotask(() => dropOutdatedData(tag));
}

const definitionOf = (tag: string): OnUse => partFor(tag, () => defineTag(tag));

/** No element asks anything until the provider has taken up its properties, or it would find no client, or the wrong one. */
function holdQueriesFor(provider: ReactiveElement): void {
  const kit = registry();
  const definition = definitionOf('tool-provider').load();
  const loading = (kit.loading = Promise.allSettled([kit.loading, definition]).then(async () => {
    await Promise.allSettled([provider.updateComplete]);
    if (kit.loading === loading) kit.loading = undefined;
  }));
}

function loadSource(name: string, provider: Element): Promise<void> | undefined {
  const { sources } = registry();
  if (!Object.hasOwn(SOURCES, name) || sources.has(name)) return;
  const install = async (): Promise<void> => {
    const factory = await SOURCES[name]!();
    if (!sources.has(name)) registerSource(name, factory);
  };
  return loaderOf(provider)(partFor(name, install)) as Promise<void>;
}

function loadLanguage(element: Element): string | undefined {
  const tags = tagsFor(toLocale(langOf(element)));
  const language = LANGUAGES.find((name) => tags.includes(fold(name)));
  if (language) void loadQuietly(partFor(language, () => runFiles(`locales/${language}`)));
  return language;
}

function scan(node: Node): void {
  const inside = (node as Element).querySelectorAll?.(SELECTOR) ?? [];
  const elements = [node as Element, ...inside].filter((one) => one.matches?.(SELECTOR));
  const waiting = new Set(elements.filter(({ localName }) => !customElements.get(localName)));
  for (const element of elements) {
    const isProvider = element.localName === 'tool-provider';
    if (waiting.has(element)) {
      noteOwner(element);
      void loaderOf(element)(definitionOf(element.localName));
      if (isProvider) holdQueriesFor(element as ReactiveElement);
    }
    // Around a listing, the source waits until something asks it.
    if (isProvider && element.querySelector(ASKERS)) void loadSource(fold(inputOf(element, 'source')), element);
  }
  // The first use of `Intl` is slow, so it comes once the elements are on their way.
  for (const element of elements) {
    const language = loadLanguage(element);
    try {
      if (waiting.has(element)) fetchEarly(element, language);
    } catch {
      // The element itself reports an input that cannot be read.
    }
  }
}

/** Loads what the kit's tags in `root` need, now and as more come. The document is watched already; a shadow root is not. */
export function watch(root: Document | ShadowRoot): void {
  new MutationObserver((changes) => {
    for (const { attributeName, target, addedNodes } of changes) (attributeName ? [target] : addedNodes).forEach(scan);
  }).observe(root, { subtree: true, childList: true, attributeFilter: ['lang', 'source'] });
  scan(root);
}

registry().loadSource = loadSource;
watch(document);
// By then, the page's other modules have set their properties.
addEventListener('DOMContentLoaded', () => scan(document));

export { registerLocale, registerSource };

// The build's own code calls on these. It leaves them out of the loader's exports.
export * from './files.js';
