import { LitElement } from 'lit';
import type { Strings } from '../../core/registry.js';
import type { Properties } from './properties.js';

/**
 * What every element of the kit has: properties that take their attribute's form, and `strings`.
 *
 * @cssprop --ge-accent - The colour of links, switches and the focus ring. Like all colours, it defaults to one that suits the text colour.
 * @cssprop --ge-good - The colour of what is best, on time or accepted.
 * @cssprop --ge-warn - The colour of what is unknown.
 * @cssprop --ge-bad - The colour of what is blocked or has failed.
 * @cssprop --ge-surface - The background of cards and of headers that stay in view.
 * @cssprop --ge-line - The colour of borders.
 * @cssprop --ge-radius - The radius of corners. Defaults to `0.75em`.
 */
export class GroundedElement extends LitElement {
  static override properties: Properties = { strings: {} };

  /** Overrides any text, by key. The attribute is JSON. */
  declare strings: Strings | string | null | undefined;

  protected static override getPropertyDescriptor(
    name: PropertyKey,
    key: string | symbol,
    options: Properties[string],
  ): PropertyDescriptor {
    const descriptor = super.getPropertyDescriptor(name, key, options)!;
    return {
      ...descriptor,
      set(this: GroundedElement, value: unknown) {
        // `null` restores the default.
        descriptor.set!.call(this, options.read ? options.read(value) : (value ?? undefined));
        this.propertySet();
      },
    };
  }

  /** Runs on every assignment, also of an array that was changed in place, which Lit takes for no change. */
  protected propertySet(): void {}
}
