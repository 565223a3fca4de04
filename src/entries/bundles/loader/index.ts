import type { ReactiveElement } from 'lit';
import { fold } from '../../../core/data.js';
import { registerLocale, registerSource, registry, type SourceFactory } from '../../../core/registry.js';
import type { CompareTray } from '../../../comparison/elements/compare-tray/compare-tray.js';
import { SOURCES, TAGS } from './catalogue.js';
import { fetchEarly } from './early.js';
import type { Exports } from './files.js';
import { languageOf } from './language.js';
import { Part } from './part.js';

const SELECTOR = TAGS.join();

const parts = new Map<string, Part>();

function partFor(...[file, install]: ConstructorParameters<typeof Part>): Part {
  if (!parts.has(file)) parts.set(file, new Part(file, install));
  return parts.get(file)!;
}

/** No element asks anything until `tools` has settled, or it would find no client, or the wrong one. */
function holdQueriesFor(tools: Promise<unknown>): void {
  const shared = registry();
  const loading = (shared.loading = Promise.allSettled([shared.loading, tools]).then(() => {
    if (shared.loading === loading) shared.loading = undefined;
  }));
}

/** The tray fetches its table by way of the loader, which sets a time limit and tries again. */
function lendTable({ CompareTray: tray }: Exports): void {
  (tray as typeof CompareTray).loadTable = async () => {
    await partFor('compare-table.js').load();
    if (!customElements.get('compare-table')) throw new Error('the loader will try again');
  };
}

function loadDefinition(element: Element): void {
  const tag = element.localName;
  const definition = partFor(`${tag}.js`, tag === 'compare-tray' ? lendTable : undefined).load(element);
  // A provider takes up its properties in its first update.
  if (tag === 'tool-provider') holdQueriesFor(definition.then(() => (element as ReactiveElement).updateComplete));
}

function loadSource(name: string, provider: Element): Promise<void> | undefined {
  const factory = SOURCES.get(name);
  const { sources } = registry();
  if (!factory || sources.has(name)) return;
  const part = partFor(`sources/${name}.js`, (exports) => {
    if (!sources.has(name)) registerSource(name, exports[factory] as SourceFactory);
  });
  return part.load(provider);
}

/** English comes with the elements, and shows for as long as another language fails to load. */
function loadLanguage(element: Element): void {
  const language = languageOf(element);
  if (language !== 'en') void partFor(`locales/${language}.js`).load();
}

function loadFor(node: Node): void {
  if (!('querySelectorAll' in node)) return;
  const inside = [...(node as ParentNode).querySelectorAll(SELECTOR)];
  const elements = node instanceof Element && node.matches(SELECTOR) ? [node, ...inside] : inside;
  const waiting = elements.filter(({ localName }) => !customElements.get(localName));
  waiting.forEach(loadDefinition);
  for (const element of elements) {
    if (element.localName === 'tool-provider') void loadSource(fold(element.getAttribute('source')), element);
  }
  // These come last, as the first use of `Intl` is slow, and the other files can be on their way meanwhile.
  waiting.forEach(fetchEarly);
  elements.forEach(loadLanguage);
}

/** Loads what the kit's tags in `root` need, now and as more come. The document is watched already; a shadow root is not. */
export function watch(root: Document | ShadowRoot): void {
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      (type === 'attributes' ? [target] : addedNodes).forEach(loadFor);
  }).observe(root, { subtree: true, childList: true, attributeFilter: ['lang', 'source'] });
  loadFor(root);
}

registry().loadSource = loadSource;
watch(document);

export { registerLocale, registerSource };
