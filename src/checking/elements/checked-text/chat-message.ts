import type { Field } from '../../../core/values/fields.js';
import type { Backing, CheckedText, TextEvidence, ToolEvidence } from '../../rules/types.js';

/** What a chat tells the `<checked-text>` of one of its messages. Each list stays the same object until it changes. */
export interface ChatMessage {
  readonly evidence: readonly TextEvidence[];
  /** The results that came after the message. They back nothing in it, and can contradict it. */
  readonly later: readonly ToolEvidence[];
  /** When it began. A result that was out of date by then backs nothing in it. */
  readonly saidAt: number;
  /** Those of the chat's widgets, so that a message and a widget agree on units, ages and days. */
  readonly settings: { readonly fields?: readonly Field[]; readonly timeZone?: string };
  /** The text shows as it was written. */
  readonly isReport: boolean;
  now(): number;
  /** Takes the reader to a fact, if a widget shows it. */
  reveal(backing: Backing): boolean;
  /** Set once the message is finished. It is called after each check, with nothing where the text was too long. */
  readonly report?: (checked?: CheckedText) => void;
}
