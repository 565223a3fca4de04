import type { TemplateResult } from 'lit';
import { digest } from '../../core/data.js';
import type { Problem } from '../../core/query/types.js';
import { pageSetup } from '../dom.js';
import { reportProblem } from '../events.js';
import { followTexts, type LanguageFollower } from '../language.js';
import { ProviderLookout } from '../providers.js';
import type { ShellElement } from '../shell-element.js';
import { stateView } from '../state-view.js';
import { stateMessages } from '../texts/states.js';
import { providerMessages } from '../texts/tool-provider.js';
import type { ToolCallEvent } from '../tool-call-event.js';
import type { Phrases } from '../wording/phrases.js';
import { ProvidedTools, type ProviderInputs } from './provided-tools.js';

/** Turbo restores a page from its markup, in which `evidence` would come back. This attribute names the one that was dropped. */
const DROPPED = 'data-dropped-evidence';

type Host = ShellElement & ProviderInputs & { refreshCount: number; forget(spares: boolean): Promise<unknown>[] };

/** Joins a provider's tools to the page: it answers calls, follows the providers around it, and names a fault in the markup. */
export class ToolsController {
  readonly provided: ProvidedTools;
  readonly #host: Host;
  readonly #texts: LanguageFollower<Phrases<string>>;
  readonly #lookout: ProviderLookout;
  #reported?: Problem;

  constructor(host: Host) {
    this.#host = host;
    this.provided = new ProvidedTools(host, () => host.requestUpdate());
    this.#texts = followTexts<string>(host, providerMessages, stateMessages);
    this.#lookout = new ProviderLookout(host, ({ settling }) => this.lookAround(settling));
    host.addController(this.#lookout);
    host.addEventListener('tool-call', (event) => {
      const call = event as ToolCallEvent;
      if (this.provided.takes(call.detail.name)) call.respondWithCache(this.provided.cache);
    });
    // The evidence may have been dropped before this code came, or before Turbo copied the page.
    if (host.refreshCount || host.getAttribute(DROPPED) === this.#evidenceDigest) this.clear(false);
  }

  clear(sparesNewSeeds: boolean): void {
    const dropped = this.provided.clear(sparesNewSeeds) && this.#evidenceDigest;
    if (dropped) this.#host.setAttribute(DROPPED, dropped);
  }

  /** A provider forgets with the one around it. */
  lookAround(settling: Promise<unknown>[] = []): void {
    if (this.#lookout.look()) settling.push(...this.#host.forget(true));
  }

  problemView(): TemplateResult | undefined {
    const host = this.#host;
    // Until the page's scripts have run, one of them may still put things right.
    const wait = pageSetup(host)?.then(() => host.requestUpdate());
    const problem = wait ? undefined : this.provided.problem;
    if (problem && problem !== this.#reported) reportProblem(host, problem.message);
    this.#reported = problem;
    const { wording } = this.#texts;
    return problem && stateView({ problem }, wording, { title: wording.t('provider.refused') });
  }

  get #evidenceDigest(): string | undefined {
    const markup = this.#host.getAttribute('evidence');
    return markup ? digest(markup) : undefined;
  }
}
