import { css, html } from 'lit';
import { fold, identity } from '../../core/data.js';
import { attempt } from '../../core/query/input.js';
import type { Problem } from '../../core/query/types.js';
import { announceChange, registry } from '../../core/registry.js';
import { hasTool } from '../../core/tools/client.js';
import type { HttpRoute } from '../../core/tools/http-client.js';
import type { ToolClient } from '../../core/tools/types.js';
import { providerMessages } from '../../locales/tool-provider.js';
import { pageSetup } from '../shared/dom.js';
import { reportProblem } from '../shared/events.js';
import { GroundedElement } from '../shared/grounded-element.js';
import { Localizer } from '../shared/localizer.js';
import { problemView } from '../shared/problem-view.js';
import { type Properties, toText } from '../shared/properties.js';
import { PROVIDED_CLIENT } from '../shared/routing.js';
import type { ToolCallEvent } from '../shared/tool-call-event.js';
import { clientFromMarkup } from './markup-client.js';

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
    endpoint: { read: toText },
    routes: {},
    source: { read: toText },
    options: {},
  };

  /** A client of the host's own. It wins over the attributes. */
  declare toolClient: ToolClient | null | undefined;
  /** Calls each tool with a POST to `<endpoint>/<name>`. */
  declare endpoint: string | null | undefined;
  /** A GET URL for each tool, with `{placeholders}`. The attribute is JSON. */
  declare routes: Readonly<Record<string, HttpRoute>> | string | null | undefined;
  /** The name of a registered source, such as `shopify`. */
  declare source: string | null | undefined;
  /** The options of the source or of the HTTP client. The attribute is JSON. */
  declare options: Readonly<Record<string, unknown>> | string | null | undefined;

  readonly #localizer = new Localizer(this, providerMessages);
  #made: { key?: string; factory?: unknown; client?: ToolClient; problem?: Problem } = {};
  #announced?: ToolClient;
  #reported?: Problem;

  constructor() {
    super();
    this.addEventListener('tool-call', (event) => {
      const client = this[PROVIDED_CLIENT];
      const call = event as ToolCallEvent;
      if (hasTool(client, call.detail.name)) call.respondWithClient(client);
    });
  }

  /**
   * Made on demand, as a child may ask before this element's first update, and kept while the attributes stay equal by value.
   * @internal
   */
  get [PROVIDED_CLIENT](): ToolClient | undefined {
    if (this.toolClient) return this.toolClient;
    const { endpoint, routes, source, options } = this;
    const key = identity([endpoint, routes, source, options]);
    const factory = registry().sources.get(fold(source));
    if (key !== this.#made.key || factory !== this.#made.factory) {
      const made = attempt(() => ({ client: clientFromMarkup({ endpoint, routes, source, options }) }), {
        client: undefined,
      });
      this.#made = { key, factory, ...made };
    }
    return this.#made.client;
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

    const client = this[PROVIDED_CLIENT];
    const before = this.#announced;
    this.#announced = client;
    if (client !== before) announceChange();
  }

  /** Until the page's scripts have run, one of them may still put things right. */
  get #problem(): Problem | undefined {
    return this[PROVIDED_CLIENT] === this.#made.client && !pageSetup() ? this.#made.problem : undefined;
  }
}
