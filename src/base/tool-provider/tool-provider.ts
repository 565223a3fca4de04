import { css, html } from 'lit';
import type { Cache } from '../../core/cache/cache.js';
import type { Seed } from '../../core/cache/stored.js';
import { digest, isSameList } from '../../core/data.js';
import type { Problem } from '../../core/query/types.js';
import type { HttpRoute } from '../../core/tools/http-client.js';
import type { ToolClient } from '../../core/tools/types.js';
import { providerMessages } from '../texts/tool-provider.js';
import { AccountController } from '../account.js';
import { pageSetup } from '../dom.js';
import { emit, reportProblem } from '../events.js';
import { ShellElement } from '../shell-element.js';
import { followTexts } from '../language.js';
import { stateView } from '../state-view.js';
import { stateMessages } from '../texts/states.js';
import { type Properties, toText } from '../properties.js';
import { PROVIDER_CHANGE, type Provider, type ProviderChange, ProviderLookout } from '../providers.js';
import type { ToolCallEvent } from '../tool-call-event.js';
import { ProvidedTools } from './provided-tools.js';

/** Turbo restores a page from its markup, in which `evidence` would come back. This attribute names the one that was dropped. */
const DROPPED = 'data-dropped-evidence';

/**
 * Gives tools to the elements inside it. Calls to tools that it lacks pass on to the next ancestor, so providers nest.
 *
 * @tag tool-provider
 *
 * @fires {CustomEvent<null>} account-change - Another tab, or a later page, has named another account. What was shown is gone.
 *
 * @slot - The elements that use the tools.
 * @csspart status - The message that shows where the attributes cannot be used.
 */
export class ToolProvider extends ShellElement implements Provider {
  // It leaves out the shared theme, whose inherited properties would reach the host's own content.
  static override styles = css`
    /* With display: contents, Chromium often hides what is slotted from a screen reader that is already running. */
    :host {
      display: block;
      min-width: 0;
    }
    :host([hidden]) {
      display: none !important;
    }
    .notice {
      overflow-wrap: anywhere;
      padding: 1em;
      border: 1px solid;
      border-radius: var(--ge-radius, 0.75em);
    }
    small {
      display: block;
    }
  `;

  static override properties: Properties = {
    toolClient: { attribute: false },
    account: {},
    endpoint: { read: toText },
    routes: {},
    source: { read: toText },
    options: {},
    evidence: {},
  };

  /** A client of the host's own. It wins over the attributes. */
  declare toolClient: ToolClient | null | undefined;
  /** Whose data this is, or `""` for nobody's. When it changes, nothing of the account before is shown again. */
  declare account: string | null | undefined;
  /** Calls each tool with a POST to `<endpoint>/<name>`. */
  declare endpoint: string | null | undefined;
  /** A GET URL for each tool, with `{placeholders}`. The attribute is JSON. */
  declare routes: Readonly<Record<string, HttpRoute>> | string | null | undefined;
  /** The name of a registered source, such as `shopify`. */
  declare source: string | null | undefined;
  /** The options of the source or of the HTTP client. The attribute is JSON. */
  declare options: object | string | null | undefined;
  /**
   * Calls that were made earlier, as `{ name, args, result, checkedAt }[]`. They are answered from here, at their own
   * age, with no request. The attribute is JSON.
   */
  declare evidence: readonly Seed[] | string | null | undefined;

  readonly #localizer = followTexts<string>(this, providerMessages, stateMessages);
  readonly #tools = new ProvidedTools(this, () => this.requestUpdate());
  readonly #account = new AccountController(
    this,
    () => void this.#forget(this.hasUpdated),
    () => this.account,
  );
  readonly #lookout = new ProviderLookout(this, ({ settling }) => this.#lookAround(settling));
  #refreshCount = 0;
  #announced: readonly unknown[] = [];
  #reported?: Problem;

  constructor() {
    super();
    this.addController(this.#lookout);
    this.addEventListener('tool-call', (event) => {
      const call = event as ToolCallEvent;
      if (this.takes(call.detail.name)) call.respondWithCache(this.cache);
    });
  }

  /** @internal */
  get cache(): Cache {
    return this.#tools.cache;
  }

  /** @internal */
  get refreshCount(): number {
    return this.#refreshCount;
  }

  /** @internal */
  get accountOwner(): string | undefined {
    return this.#account.owner;
  }

  /** @internal */
  takes(tool: string): boolean {
    return this.#tools.takes(tool);
  }

  /**
   * Nothing that came or is coming through this provider is shown again, its `evidence` is dropped, and each element
   * in it asks afresh, or under `manual` goes back to `idle`. Resolves when they have settled.
   */
  async refresh(): Promise<void> {
    await Promise.all(this.#forget(false));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.hasUpdated && this.hasAttribute(DROPPED) && this.getAttribute(DROPPED) === this.#evidenceDigest)
      this.#tools.clear(false);
    this.#lookAround();
  }

  protected override propertySet(): void {
    this.#tools.assignments++;
    this.#account.nameMayHaveChanged();
  }

  protected override render(): unknown {
    const { wording } = this.#localizer;
    const problem = this.#problem;
    return html`${problem && stateView({ problem }, wording, { title: wording.t('provider.refused') })}<slot></slot>`;
  }

  protected override updated(): void {
    void pageSetup(this)?.then(() => this.requestUpdate());
    const problem = this.#problem;
    if (problem && problem !== this.#reported) reportProblem(this, problem.message);
    this.#reported = problem;

    this.#tools.passOnSeeds();
    if (!isSameList(this.#announced, [this.cache.client, this.evidence])) this.#announce();
  }

  /** A provider forgets with the one around it. */
  #lookAround(settling: Promise<unknown>[] = []): void {
    if (this.#lookout.look()) settling.push(...this.#forget(true));
  }

  #forget(sparesNewSeeds: boolean): Promise<unknown>[] {
    if (this.#tools.clear(sparesNewSeeds) && this.#evidenceDigest) this.setAttribute(DROPPED, this.#evidenceDigest);
    this.#refreshCount++;
    return this.#announce();
  }

  #announce(): Promise<unknown>[] {
    this.#announced = [this.cache.client, this.evidence];
    const change: ProviderChange = { provider: this, settling: [] };
    emit(this, PROVIDER_CHANGE, change);
    return change.settling;
  }

  get #evidenceDigest(): string | undefined {
    const markup = this.getAttribute('evidence');
    return markup ? digest(markup) : undefined;
  }

  /** Until the page's scripts have run, one of them may still put things right. */
  get #problem(): Problem | undefined {
    return pageSetup(this) ? undefined : this.#tools.problem;
  }
}
