import { css, type TemplateResult } from 'lit';
import { digest } from '../../core/data.js';
import type { Problem } from '../../core/query/types.js';
import { pageSetup } from '../dom.js';
import { reportProblem } from '../events.js';
import { followTexts } from '../language.js';
import { ProviderLookout } from '../providers.js';
import { stateView } from '../state-view.js';
import { addSheets } from '../style-sheets.js';
import { stateMessages } from '../texts/states.js';
import { providerMessages } from '../texts/tool-provider.js';
import type { ToolCallEvent } from '../tool-call-event.js';
import { ProvidedTools, type ProviderHost } from './provided-tools.js';

/** Turbo restores a page from its markup, in which `evidence` would come back. This attribute names the one that was dropped. */
const DROPPED = 'data-dropped-evidence';

const styles = css`
  .notice {
    overflow-wrap: anywhere;
    padding: 1em;
    border: 1px solid;
    border-radius: var(--ge-radius, 0.75em);
  }
`;

/** Joins a provider's tools to the page: it answers calls, follows the providers around it, and names a fault in the markup. */
export class ToolsController extends ProvidedTools {
  readonly #texts = followTexts<string>(this.host, providerMessages, stateMessages);
  readonly #lookout: ProviderLookout;
  #reported?: Problem;

  constructor(host: ProviderHost) {
    super(host);
    this.#lookout = new ProviderLookout(host, ({ settling }) => this.lookAround(settling));
    host.addController(this.#lookout);
    host.addEventListener('tool-call', (event) => {
      const call = event as ToolCallEvent;
      if (this.takes(call.detail.name)) call.respondWithCache(this.cache);
    });
    // The evidence may have been dropped before this code came, or before Turbo copied the page.
    if (host.refreshCount || host.getAttribute(DROPPED) === this.#evidenceDigest) this.forget(false);
  }

  forget(sparesNewSeeds: boolean): void {
    const dropped = this.clear(sparesNewSeeds) && this.#evidenceDigest;
    if (dropped) this.host.setAttribute(DROPPED, dropped);
  }

  /** A provider forgets with the one around it. */
  lookAround(settling: Promise<unknown>[] = []): void {
    if (this.#lookout.look()) settling.push(...this.host.forget(true));
  }

  problemView(): TemplateResult | undefined {
    const { host } = this;
    // Until the page's scripts have run, one of them may still put things right.
    const wait = pageSetup(host)?.then(() => host.requestUpdate());
    const problem = wait ? undefined : this.problem;
    if (problem) addSheets(host, styles);
    if (problem && problem !== this.#reported) reportProblem(host, problem.message);
    this.#reported = problem;
    const { wording } = this.#texts;
    return problem && stateView({ problem }, wording, { title: wording.t('provider.refused') });
  }

  get #evidenceDigest(): string | undefined {
    const markup = this.host.getAttribute('evidence');
    return markup ? digest(markup) : undefined;
  }
}
