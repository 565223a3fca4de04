/** Registers a tag. The first registration wins, and where there is no DOM nothing happens. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}
