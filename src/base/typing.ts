const FIELDS = 'textarea, select, input:not([type=checkbox], [type=radio], [type=button], [type=submit])';

/** One character, or a key that composes, deletes or moves the caret. */
const TYPING_KEY = /^(.|Dead|Process|Backspace|Delete|Home|End|Arrow\w+)$/u;

function isTyping(event: KeyboardEvent): boolean {
  // AltGr, with which many keyboards type "/" or "@", is reported as Ctrl and Alt.
  const isCommand = event.metaKey || (event.ctrlKey && !event.altKey);
  return event.isComposing || (TYPING_KEY.test(event.key) && !isCommand);
}

/**
 * Stops what is typed into the fields of an element's shadow root at that element. To the page, the event's target is
 * the element and not a field, so a shortcut such as "/" would take the key. Escape, Tab, Enter and commands pass.
 */
export function keepTyping(host: HTMLElement): void {
  for (const type of ['keydown', 'keypress', 'keyup'] as const) {
    host.addEventListener(type, (event) => {
      const origin = event.composedPath()[0] as Element;
      if (event.target === host && origin.matches(FIELDS) && isTyping(event)) event.stopPropagation();
    });
  }
}
