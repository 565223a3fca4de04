/** Collects the user's answer to an AG-UI interrupt, in the form that its schema asks for. */
import { asList, type Data, dig, fold, isData, parseIfJson } from '../../../../core/data.js';
import { readInteger, readNumber } from '../../../../core/values/scalars.js';
import { allows, ask, type Field, fieldsOf } from '../../../protocols/ag-ui/interrupts.js';
import { UNSENT } from '../../session/notes.js';
import type { UncheckedEvent } from '../../session/types.js';

/** An interrupt as the server sent it, with what has come of it. It is kept among the messages. */
export type Interrupt = Data & {
  /** What the user has seen and said, from which the session is read. */
  events: UncheckedEvent[];
  /** The values of its fields so far. */
  values: unknown[];
  /** Its entry in `resume`, once the user is done with it. */
  reply?: { status: 'resolved' | 'cancelled'; payload?: unknown };
  /** Its call is sure not to have run. */
  isRefused?: boolean;
  /** A later run has finished, so the server no longer waits for it. */
  isSettled?: boolean;
  [UNSENT]?: boolean;
};

/** A typed yes or no, in the kit's languages. */
const YES = /^(true|yes|y|ok(ay)?|ja|s[ií]|oui|はい|是的?|好的?|[确確][认認定])[.!。！]?$/;
const NO = /^(false|no|n|nein|non|いいえ|否|不[是要用]?)[.!。！]?$/;

/** It gives nothing where the answer does not fit the field. */
function readValue(field: Field, given: unknown): unknown {
  const word = fold(given);
  const choices = dig(field.schema, 'enum');
  if (allows(field, 'boolean')) return YES.test(word) || (NO.test(word) ? false : undefined);
  if (choices) return asList(choices).find((choice) => fold(choice) === word);
  if (allows(field, 'integer')) return readInteger(given);
  if (allows(field, 'number')) return readNumber(given);
  if (allows(field, 'array')) return String(given).split(/\s*[,，、]\s*/);
  if (allows(field, 'object')) return [parseIfJson(given)].find(isData);
  return given;
}

/** Takes the value that is being asked for, and asks for the next one if there is any. Returns whether it fits. */
export function answerInterrupt(interrupt: Interrupt, given: unknown, label?: string): boolean {
  const { id, toolCallId, values, events } = interrupt;
  const fields = fieldsOf(interrupt);
  const value = readValue(fields[values.length]!, given);
  if (value === undefined) return false;
  const isApproval = ask(interrupt, values.length).type === 'tool-approval';
  if (isApproval) events.push({ type: 'tool-decision', id: toolCallId, approved: value });
  else events.push({ type: 'answer', id, text: label });
  values.push(value);
  interrupt.isRefused = isApproval && !value;
  if (values.length < fields.length && !interrupt.isRefused) events.push(ask(interrupt, values.length));
  else {
    const named = Object.fromEntries(values.map((value, index) => [fields[index]!.key, value]));
    interrupt.reply = { status: 'resolved', payload: fields[0]!.key ? named : value };
    interrupt[UNSENT] = true;
  }
  return true;
}

const ENDINGS = {
  rejected: { type: 'tool-decision', approved: false },
  expired: { type: 'tool-error', reason: 'cancelled' },
  elsewhere: { type: 'tool-error', reason: 'outcome-unknown' },
} as const;

/** Closes an interrupt with no answer, or takes back one that was not sent. */
export function cancelInterrupt(interrupt: Interrupt, why: keyof typeof ENDINGS): void {
  const isOwn = why !== 'elsewhere';
  Object.assign(interrupt, { reply: { status: 'cancelled' }, [UNSENT]: isOwn, isRefused: isOwn });
  interrupt.events.push({ type: 'answer', id: interrupt.id }, { ...ENDINGS[why], id: interrupt.toolCallId });
}
