import { FocusKeeper } from './focus-keeper.js';
import type { ShellElement } from './shell-element.js';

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
  host.focusKeeper = new FocusKeeper(root);
  for (const type of ['keydown', 'keypress', 'keyup'] as const) {
    host.addEventListener(type, (event) => {
      const origin = event.composedPath()[0] as Element;
      if (event.target === host && origin.matches(FIELDS) && isTyping(event)) event.stopPropagation();
    });
  }
}
