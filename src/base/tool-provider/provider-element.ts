import { css, html } from 'lit';
import type { Cache } from '../../core/cache/cache.js';
import type { Seed } from '../../core/cache/stored.js';
import { isSameList } from '../../core/data.js';
import type { HttpRoute } from '../../core/tools/http-client.js';
import type { ToolClient } from '../../core/tools/types.js';
import { AccountController } from '../account.js';
import { emit } from '../events.js';
import { type Properties, toText } from '../properties.js';
import { PROVIDER_CHANGE, type ProviderChange } from '../providers.js';
import { ShellElement } from '../shell-element.js';
import type { ToolsController } from './tools-controller.js';

/** A provider without the code for its tools, which the loader leaves out of a page until something asks them. */
export class ProviderElement extends ShellElement {
  /** @internal */
  static Tools?: typeof ToolsController;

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

  /** @internal */
  refreshCount = 0;

  readonly #account = new AccountController(
    this,
    () => void this.forget(this.hasUpdated),
    () => this.account,
  );
  #made?: ToolsController;
  #announced: readonly unknown[] = [];

  /** @internal */
  get cache(): Cache | undefined {
    return this.#tools?.cache;
  }

  /** @internal */
  get accountOwner(): string | undefined {
    return this.#account.owner;
  }

  /** @internal */
  takes(tool: string): boolean {
    return !!this.#tools?.takes(tool);
  }

  /**
   * Nothing that came or is coming through this provider is shown again, its `evidence` is dropped, and each element
   * in it asks afresh, or under `manual` goes back to `idle`. Resolves when they have settled.
   */
  async refresh(): Promise<void> {
    await Promise.all(this.forget(false));
  }

  /**
   * Returns the promises of the queries that start afresh.
   * @internal
   */
  forget(sparesNewSeeds: boolean): Promise<unknown>[] {
    this.#tools?.forget(sparesNewSeeds);
    this.refreshCount++;
    return this.#announce();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#tools?.lookAround();
  }

  protected override propertySet(): void {
    if (this.#made) this.#made.assignments++;
    this.#account.nameMayHaveChanged();
  }

  protected override render(): unknown {
    return html`${this.#tools?.problemView()}<slot></slot>`;
  }

  protected override updated(): void {
    this.#tools?.lookAround();
    this.#tools?.passOnSeeds();
    if (!isSameList(this.#announced, [this.cache?.client, this.evidence])) this.#announce();
  }

  get #tools(): ToolsController | undefined {
    const { Tools } = this.constructor as typeof ProviderElement;
    return (this.#made ??= Tools && new Tools(this));
  }

  #announce(): Promise<unknown>[] {
    this.#announced = [this.cache?.client, this.evidence];
    const change: ProviderChange = { provider: this, settling: [] };
    emit(this, PROVIDER_CHANGE, change);
    return change.settling;
  }
}
