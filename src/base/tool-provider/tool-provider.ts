import { css, html } from 'lit';
import type { Problem } from '../../core/query/types.js';
import type { HttpRoute } from '../../core/tools/http-client.js';
import { stopSharingCalls } from '../../core/tools/sharing.js';
import type { Seed } from '../../core/tools/seeded.js';
import type { ToolClient } from '../../core/tools/types.js';
import { providerMessages } from '../texts/tool-provider.js';
import { AccountController } from '../account.js';
import { pageSetup } from '../dom.js';
import { emit, reportProblem } from '../events.js';
import { GroundedElement } from '../grounded-element.js';
import { Localizer } from '../localizer.js';
import { problemView } from '../problem-view.js';
import { type Properties, toText } from '../properties.js';
import { PROVIDER_CHANGE, type ProviderChange, takesCall } from '../providers.js';
import type { ToolCallEvent } from '../tool-call-event.js';
import { ProvidedClient } from './provided-client.js';

/**
 * Gives tools to the elements inside it. Calls to tools that it lacks pass on to the next ancestor, so providers nest.
 *
 * @tag tool-provider
 *
 * @slot - The elements that use the tools.
 * @csspart status - The message that shows where the attributes cannot be used.
 */
export class ToolProvider extends GroundedElement {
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
    p {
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
  declare options: Readonly<Record<string, unknown>> | string | null | undefined;
  /**
   * Calls that were made earlier, as `{ name, args, result, checkedAt }[]`. They are answered from here, at their own
   * age, with no request. The attribute is JSON.
   */
  declare evidence: readonly Seed[] | string | null | undefined;

  readonly #localizer = new Localizer(this, providerMessages);
  readonly #provided = new ProvidedClient();
  readonly #account = new AccountController(
    this,
    () => void this.refresh(),
    () => this.account,
  );
  #refreshCount = 0;
  #announced?: ToolClient;
  #reported?: Problem;

  constructor() {
    super();
    this.addEventListener('tool-call', (event) => {
      const client = this.currentClient;
      const call = event as ToolCallEvent;
      if (!takesCall(client, call.detail.name)) return;
      this.#provided.noteUse();
      call.respondWithClient(client);
    });
  }

  /**
   * Made on demand, as a child may ask before this element's first update.
   * @internal
   */
  get currentClient(): ToolClient | undefined {
    return this.#provided.read(this).client;
  }

  /** @internal */
  get refreshCount(): number {
    return this.#refreshCount;
  }

  /**
   * Call it when the account changes. Nothing that came or is coming through this provider is shown again, its
   * `evidence` is dropped, and each element in it asks afresh, or under `manual` goes back to `idle`. Resolves when
   * they have settled.
   */
  async refresh(): Promise<void> {
    stopSharingCalls();
    this.#provided.dropStoredResults(this);
    this.#refreshCount++;
    await Promise.all(this.#announce());
  }

  protected override propertySet(): void {
    this.#account.nameMayHaveChanged();
  }

  protected override render(): unknown {
    const { wording } = this.#localizer;
    const problem = this.#problem;
    return html`${problem && problemView(wording.t('provider.refused'), problem, wording)}<slot></slot>`;
  }

  protected override updated(): void {
    void pageSetup()?.then(() => this.requestUpdate());
    const problem = this.#problem;
    if (problem && problem !== this.#reported) reportProblem(this, problem.message);
    this.#reported = problem;

    if (this.currentClient !== this.#announced) this.#announce();
  }

  #announce(): Promise<unknown>[] {
    this.#announced = this.currentClient;
    const change: ProviderChange = { provider: this, settling: [] };
    emit(this, PROVIDER_CHANGE, change);
    return change.settling;
  }

  /** Until the page's scripts have run, one of them may still put things right. */
  get #problem(): Problem | undefined {
    return pageSetup() ? undefined : this.#provided.read(this).problem;
  }
}
