const FIRST_STRONG_ISOLATE = '\u2068';
const POP_ISOLATE = '\u2069';

/** A control that sets a direction, or a letter of a script that runs from right to left. */
const TURNS_TEXT =
  /\p{Bidi_Control}|(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

// eslint-disable-next-line no-control-regex -- each of these ends a paragraph, and with it every isolate
const PARAGRAPH_ENDS = /[\n\r\x1c-\x1e\x85\u2029]/g;

/** Whether a text can change the order of the left-to-right words around it. */
export const turnsText = (text: string): boolean => TURNS_TEXT.test(text);

/** Wraps a text in an isolate that it can neither end early nor leave open. `<bdi>` alone does not ensure that. */
export function enclose(text: string): string {
  let open = 0;
  const balanced = text.replace(PARAGRAPH_ENDS, ' ').replace(/[\u2066-\u2069]/g, (control) => {
    if (control === POP_ISOLATE && !open) return '';
    open += control === POP_ISOLATE ? -1 : 1;
    return control;
  });
  return FIRST_STRONG_ISOLATE + balanced + POP_ISOLATE.repeat(open + 1);
}

/** Makes outside text safe to put in a line with other words. Plain left-to-right text comes back as it is. */
export const isolate = (text: string): string => (turnsText(text) ? enclose(text) : text);
