/** What an AG-UI interrupt asks of the user. */
import { asList, asText, type Data, dig, isData, toId } from '../../../core/adapting.js';
import type { UncheckedEvent } from '../../rules/index.js';

/** One value of an answer, with its JSON Schema. One with no `key` is the whole answer. */
export interface Field {
  readonly key?: string;
  readonly schema: unknown;
}

const BOOLEAN = { type: 'boolean' };

export const interruptsOf = (outcome: unknown): Data[] => asList(dig(outcome, 'interrupts')).filter(isData);

/** A schema may allow several types, as in `['boolean', 'null']`. */
export const allows = ({ schema }: Field, type: string): boolean => [dig(schema, 'type')].flat().includes(type);

const wantsApproval = ({ toolCallId, reason }: Data): boolean =>
  toId(toolCallId) !== undefined && reason !== 'input_required';

/** The values that the answer needs. A yes or no comes first. */
export function fieldsOf(interrupt: Data): Field[] {
  const { responseSchema: schema, reason } = interrupt;
  const properties = dig(schema, 'properties');
  const all = Object.entries(isData(properties) ? properties : {})
    .map(([key, schema]) => ({ key, schema }))
    .sort((a, b) => Number(allows(b, 'boolean')) - Number(allows(a, 'boolean')));
  const required = all.filter(({ key }) => asList(dig(schema, 'required')).includes(key));
  if (all.length) return required.length ? required : all.slice(0, 1);
  if (dig(schema, 'enum') || (dig(schema, 'type') ?? 'object') !== 'object') return [{ schema }];
  if (reason === 'confirmation') return [{ schema: BOOLEAN }];
  return [wantsApproval(interrupt) ? { key: 'approved', schema: BOOLEAN } : { schema }];
}

/** The approval or question that asks for one of those values. */
export function ask(interrupt: Data, step = 0): UncheckedEvent {
  const { id, toolCallId, message } = interrupt;
  const fields = fieldsOf(interrupt);
  const { key, schema } = fields[step]!;
  const confirm = allows({ schema }, 'boolean');
  if (confirm && !step && wantsApproval(interrupt))
    return { type: 'tool-approval', id: toolCallId, approvalId: id, message };
  const label = (fields.length > 1 || !message) && (dig(schema, 'title') ?? dig(schema, 'description') ?? key);
  const text = [!step && message, label].filter(asText).join('\n\n');
  return { type: 'question', id, text, confirm, choices: dig(schema, 'enum') };
}
