import { type Data, fold, isBlank, isData, parseIfJson } from '../../core/data.js';
import type { Reason } from '../../core/states.js';
import { descriptorOf } from '../../core/values/field-types.js';
import type { Field } from '../../core/values/fields.js';
import { TYPE_HINTS } from './type-hints.js';

export const CALL_HINTS: Partial<Record<Reason, string>> = {
  timeout: 'Make the tool answer sooner, or raise `timeout`.',
  network: 'Check the address. Outside a browser it must be absolute; in one, another origin must allow CORS.',
  failed:
    'The tool threw, or its result has `ok: false` or an `error`. Wrap data that has such a key in { ok: true, value }.',
  denied: 'Give the client the `headers` or `credentials` that the page will have.',
  'not-found': 'Check the route, and that the tool knows these arguments.',
  'invalid-arguments': 'Check that the tool takes these arguments, and that a route’s placeholders have their names.',
  'invalid-region': 'Ask with a postcode that the tool knows, and with its `country`.',
  'invalid-result': 'Answer with one JSON object about what was asked. A route’s `map` can reshape a reply.',
  'too-large': 'Send less in one reply.',
  'no-client': 'Add that tool or its route to the client, or name the tool that you have in the inputs.',
};

/** How to mend a value that is there but unreadable. */
export function valueHint(raw: unknown, field: Field): string {
  if (typeof raw === 'string' && /^(n\/?a|null|none|unknown|-+|\?)$/.test(fold(raw))) {
    return 'If that means "not known", send null or list it in the field’s `unknownValues`.';
  }
  if (typeof raw === 'string' && isData(parseIfJson(raw))) return 'That is JSON inside a string. Encode it only once.';
  const type = descriptorOf(field);
  const isOwnForm = type.isWholeResult || (type.carrier && isData(raw) && type.carrier in raw);
  const hint = TYPE_HINTS[field.type](raw, field);
  return isData(raw) && !(raw instanceof Date) && !isOwnForm
    ? `${hint} Or point the field’s \`path\` at one value inside it.`
    : hint;
}

const letters = (key: string): string => fold(key).replace(/[_-]/g, '');

/** The dotted paths in a result, the shallowest first. */
function* pathsOf(result: Data): Generator<[path: string, key: string]> {
  const open: [prefix: string, value: object][] = [['', result]];
  // The count also ends a walk through a result that contains itself.
  for (let index = 0; index < Math.min(open.length, 200); index++) {
    const [prefix, value] = open[index]!;
    for (const [key, item] of Object.entries(value).slice(0, 1000)) {
      if (!isBlank(item)) yield [prefix + key, key];
      if (item && typeof item === 'object') open.push([`${prefix}${key}.`, item]);
    }
  }
}

/** Where a result has `name` under another spelling or at another depth. */
export function lookalike(result: Data, name: string): string | undefined {
  for (const [path, key] of pathsOf(result)) if (letters(key) === letters(name)) return path;
}

export function keysOf(result: Data): string {
  const keys = Object.keys(result);
  return keys.length ? `It has ${keys.slice(0, 12).join(', ')}${keys.length > 12 ? ', …' : ''}.` : 'It is empty.';
}
