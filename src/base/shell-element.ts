import { LitElement, nothing, type PropertyValues, render } from 'lit';
import type { Data } from '../core/data.js';
import type { OnUse } from '../core/on-use.js';
import type { Strings } from '../core/registry.js';
import { type AroundUpdate, watchEdits } from './outside-edits.js';
import { type PartLoader, partLoader } from './part-loader.js';
import type { Properties } from './properties.js';
import { addSheets, followAccent } from './style-sheets.js';

/**
 * What every element of the kit has: properties that take their attribute's form, and `strings`. Its updates reach
 * the screen behind a page translator, and its styles follow it into another document.
 *
 * @cssprop --ge-accent - The colour of links, switches and the focus ring. Like all colours, it defaults to one that suits the text colour.
 * @cssprop --ge-good - The colour of what is best, on time or accepted.
 * @cssprop --ge-warn - The colour of what is unknown.
 * @cssprop --ge-bad - The colour of what is blocked or has failed.
 * @cssprop --ge-surface - The background of cards and of headers that stay in view.
 * @cssprop --ge-line - The colour of borders.
 * @cssprop --ge-radius - The radius of corners. Defaults to `0.75em`.
 */
export class ShellElement extends LitElement {
  static override properties: Properties = { strings: {} };

  /** Overrides any text, by key. The attribute is JSON. */
  declare strings: Strings | string | null | undefined;

  /**
   * In its first update, Lit restores the properties that were set before the upgrade, and so overwrites any set since.
   * `#collected` notes those newer values, and `#newer` holds them during that update, until they are set again.
   */
  #collected?: Data;
  #newer?: Data;

  /** @internal Set by `keepKeyboard`. */
  focusKeeper?: AroundUpdate;

  #edits?: AroundUpdate;
  #load?: PartLoader;
  /** The changes of the updates that were skipped for want of code. */
  #held?: PropertyValues;

  /** Wraps the setters that Lit makes for this class's own properties. */
  protected static override finalize(): void {
    const isNew = !Object.hasOwn(this, 'finalized') && Object.hasOwn(this, 'properties');
    super.finalize();
    for (const [name, { read }] of Object.entries(isNew ? this.properties : {})) {
      const { set } = Object.getOwnPropertyDescriptor(this.prototype, name) ?? {};
      if (!set) continue;
      Object.defineProperty(this.prototype, name, {
        set(this: ShellElement, value: unknown) {
          // `null` restores the default.
          set.call(this, read ? read(value) : (value ?? undefined));
          if (this.#collected) this.#collected[name] = value;
        },
      });
    }
  }

  /** Lit calls this with a name on every assignment, however the property was declared. */
  override requestUpdate(...change: Parameters<LitElement['requestUpdate']>): void {
    super.requestUpdate(...change);
    if (change[0] !== undefined) this.propertySet();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    if (!this.hasUpdated) this.#collected ??= {};
  }

  protected override performUpdate(): void {
    this.#newer = this.#collected;
    this.#collected = undefined;
    if (!this.isUpdatePending) return;
    const [refocus, redoEdits] = [this.focusKeeper?.(), this.#edits?.()];
    try {
      super.performUpdate();
    } finally {
      redoEdits?.();
      refocus?.();
    }
  }

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    const { shadowRootOptions, elementStyles } = this.constructor as typeof ShellElement;
    const root = this.shadowRoot ?? this.attachShadow(shadowRootOptions);
    // Lit's own style sheets belong to the document that loaded the kit, and any other refuses them.
    const addStyles = (): void => addSheets({ shadowRoot: root }, ...elementStyles);
    addStyles();
    this.addController({ hostConnected: addStyles });
    followAccent(this);
    this.#edits = watchEdits(root);
    return root;
  }

  protected override shouldUpdate(changes: PropertyValues = new Map()): boolean {
    Object.assign(this, this.#newer);
    this.#held?.forEach((before, name) => changes.set(name, before));
    const isReady = !this.partsLoading;
    this.#held = isReady ? undefined : changes;
    // What is on show can no longer be kept current.
    if (!isReady && this.hasUpdated)
      setTimeout(() => this.#held && render(nothing, this.renderRoot, this.renderOptions));
    return isReady;
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isDone = await super.getUpdateComplete();
    return this.#load?.()?.then(() => this.getUpdateComplete()) ?? isDone;
  }

  /**
   * A promise while a part that it `needs()` has yet to come. A failure is tried again, and does not settle it.
   * @internal
   */
  get partsLoading(): Promise<unknown> | undefined {
    const missing = this.needs().filter((part) => part && !this.use(part)) as OnUse[];
    return missing[0] && Promise.all(missing.map(({ arrival }) => arrival));
  }

  /**
   * The code without which the element cannot show its current inputs. Its updates wait for that.
   * @internal
   */
  protected needs(): readonly (OnUse | false | null | undefined)[] {
    return [];
  }

  /**
   * A module that loads on use, once it has come. The element then updates.
   * @internal
   */
  use<Module>(part: OnUse<Module>): Module | undefined {
    if (!part.module) void (this.#load ??= partLoader(this))(part);
    return part.module;
  }

  /** Runs on every assignment, also of an array that was changed in place, which Lit takes for no change. */
  protected propertySet(): void {}
}
