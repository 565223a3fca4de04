import type { AroundUpdate } from './outside-edits.js';
import type { ShellElement } from './shell-element.js';

/** An element, and then its ancestors in its own tree. */
const lineOf = (element: Element | null): HTMLElement[] =>
  element ? [element as HTMLElement, ...lineOf(element.parentElement)] : [];

/** Focuses any element. One that takes no focus of itself does so until the focus leaves it. */
export function focusOn(element: HTMLElement): void {
  if (element.tabIndex < 0 && !element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.addEventListener('focusout', () => element.matches(':focus') || element.removeAttribute('tabindex'));
  }
  element.focus({ preventScroll: true });
}

/**
 * Keeps the keyboard's place through an update. A control that was only moved gets the focus back. Where it has gone or
 * is disabled, the nearest box around it holds the focus, until the control is back or the user moves on.
 */
function keepFocus(root: ShadowRoot): AroundUpdate {
  /** The control that had the focus and its ancestors, nearest first. */
  let line: HTMLElement[] = [];
  let holder: Element | null;

  function afterUpdate(): void {
    const { activeElement, body } = root.ownerDocument;
    const wasMovedOnPurpose = activeElement && activeElement !== body && root.activeElement !== holder;
    if (!holder || wasMovedOnPurpose) return;
    for (const element of [...line, ...root.children] as HTMLElement[]) {
      if (!root.contains(element) || element.matches(':disabled')) continue;
      if (root.activeElement !== element) focusOn(element);
      if (root.activeElement === element) break;
    }
    holder = root.activeElement;
  }

  return () => {
    if (root.activeElement !== holder) line = lineOf((holder = root.activeElement));
    return afterUpdate;
  };
}

const FIELDS = 'textarea, select, input:not([type=checkbox], [type=radio], [type=button], [type=submit])';

/** One character, or a key that composes, deletes or moves the caret. */
const TYPING_KEY = /^(.|Dead|Process|Backspace|Delete|Home|End|Arrow\w+)$/u;

function isTyping(event: KeyboardEvent): boolean {
  // AltGr, with which many keyboards type "/" or "@", is reported as Ctrl and Alt.
  const isCommand = event.metaKey || (event.ctrlKey && !event.altKey);
  return event.isComposing || (TYPING_KEY.test(event.key) && !isCommand);
}

/**
 * Keeps the focus through an element's updates, and what is typed into its fields from the page. The page sees the
 * element and not a field, so a shortcut such as "/" would take the key. Escape, Tab, Enter and commands pass.
 */
export function keepKeyboard(host: ShellElement, root = host.renderRoot as ShadowRoot): void {
  host.focusKeeper = keepFocus(root);
  for (const type of ['keydown', 'keypress', 'keyup'] as const) {
    host.addEventListener(type, (event) => {
      const origin = event.composedPath()[0] as Element;
      if (event.target === host && origin.matches(FIELDS) && isTyping(event)) event.stopPropagation();
    });
  }
}
