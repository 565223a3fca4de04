import type { OnUse } from '../core/on-use.js';
import { registry } from '../core/registry.js';
import { langOf } from './dom.js';
import { emit, reportProblem } from './events.js';
import { replacedWhole } from './outside-edits.js';
import { loadMessages } from './texts/loading.js';
import { createPhrases } from './wording/phrases.js';

/** After a failure, it tries again this many times by itself. The pause starts at a second, and doubles. */
const ATTEMPTS = 5;

/** A press on any notice's button tries again for all, as they may wait for the same file. */
const RETRY = 'grounded-elements:retry';

/** An element of the kit, which may not be defined yet. */
type Host = Element & { strings?: unknown; renderRoot?: ParentNode; requestUpdate?(): void };

const insideOf = ({ renderRoot }: Host): ParentNode | undefined =>
  renderRoot?.querySelector('[data-notices]') ?? renderRoot;

/** Says what could not be loaded, with a button that tries again. */
function showNotice(host: Host, place?: ParentNode): Element {
  const notice = document.createElement('p');
  const button = Object.assign(document.createElement('button'), { type: 'button', part: 'retry' });
  // No style of the kit reaches a tag that is not defined, and pages often hide such a tag.
  notice.style.visibility = 'visible';
  button.style.cssText = 'color:inherit;font:inherit;background:0 0;border:0;padding:0;text-decoration:underline';
  button.onclick = (event) => {
    // The element may be inside a product's link.
    event.preventDefault();
    dispatchEvent(new Event(RETRY));
  };
  notice.role = 'status';
  notice.dataset.loadError = '';
  replacedWhole(notice);
  notice.append('', ' ', button);
  place?.prepend(notice);

  // The page's language may be on its way too.
  const word = (): void => {
    const { t } = createPhrases([loadMessages], langOf(host), host.strings);
    const name = t(`load.${/compare|delivery|agent/.exec(host.localName) ?? 'other'}`);
    notice.firstChild!.textContent = t('load.failed', { name });
    button.textContent = t('load.retry');
    if (!notice.parentNode) registry().listeners.delete(word);
  };
  registry().listeners.add(word);
  word();
  return notice;
}

/** Fetches a part that is not there yet. It gives the attempt under way, which resolves however that ends. */
export type PartLoader = (part?: OnUse) => Promise<unknown> | undefined;

/** Fetches the code that an element has come to need. While that fails, the element says so. */
export function partLoader(host: Host, placeOfNotice = insideOf): PartLoader {
  const missing = new Set<OnUse>();
  let failures = 0;
  let loading: Promise<void> | undefined;
  let timer: ReturnType<typeof setTimeout>;
  let notice: Element | undefined;

  function attempt(): void {
    clearTimeout(timer);
    const own: Promise<void> = (loading = Promise.all([...missing].map((part) => part.load()))
      .catch((error: Error) => loading === own && fail(error))
      .then(() => void (loading === own && (loading = undefined))));
  }

  function fail(error: Error & { file?: string }): void {
    if (failures < ATTEMPTS) timer = setTimeout(attempt, 1000 * 2 ** failures++);
    for (const name of ['online', RETRY]) addEventListener(name, attempt, { once: true });
    if (!notice?.parentNode) notice = showNotice(host, placeOfNotice(host));
    reportProblem(host, `could not load ${error.file ?? 'a part of the kit'}: ${error.message}`);
    emit(host, 'load-error', { error, file: error.file });
  }

  return (part) => {
    if (!part || part.module || missing.has(part)) return loading;
    missing.add(part);
    void part.arrival.then(() => {
      missing.delete(part);
      if (!missing.size) {
        notice?.remove();
        failures = 0;
      }
      host.requestUpdate?.();
    });
    attempt();
    return loading;
  };
}
