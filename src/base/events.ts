/** Dispatches an event that bubbles and crosses shadow roots, as all of the kit's events do. */
export function emit(target: EventTarget, name: string, detail?: unknown): void {
  target.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}

/** Tells the developer about input that cannot be used. The element also says so on the page. */
export function reportProblem(element: Element, message: string): void {
  console.error(`<${element.localName}> ${message}`);
}

/** Reads an input that the element can do without. If `read` refuses it, the developer is told. */
export function readOrReport<T>(element: Element, read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    reportProblem(element, (error as Error).message);
  }
}
