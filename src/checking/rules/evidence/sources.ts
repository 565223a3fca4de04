import { type Data, dig, identity, isData, parseIfJson, toId } from '../../../core/data.js';
import { readResult, reportedFailure, unwrap } from '../../../core/tools/outcome.js';
import { readStamp } from '../../../core/tools/stamp.js';
import { DEFAULT_KEYS, type Field, readFields } from '../../../core/values/fields.js';
import '../../../core/values/rare-types.js';
import { readCell } from '../../../core/values/read-cell.js';
import { toIso } from '../../../core/values/time.js';
import { SPECS_TOOL, STOCK_TOOL } from '../../../core/values/tool-names.js';
import type { Lexicon } from '../reading/lexicon.js';
import type { SaidEvidence, TextEvidence, TextSubject, ToolEvidence } from '../types.js';
import { factsOfCell } from './cells.js';
import { ResultReader } from './results.js';
import { addGiven, addSubject } from './subjects.js';
import { addThing, labelTokens, type Source, type Thing } from './things.js';

export const DELIVERY_TOOL = 'get_delivery';

export const isSaid = (entry: TextEvidence): entry is SaidEvidence => 'role' in entry;

/** A result that reports a failure in a way of its own: as text, by MCP's `isError`, or by its status. */
function hasFailed(result: unknown): boolean {
  if (typeof result === 'string') return /^\W*(error|fail|exception|错误|失败)|not found/i.test(result.slice(0, 80));
  const errors = dig(result, 'errors');
  return (
    result == null ||
    !!reportedFailure(result) ||
    dig(result, 'isError') === true ||
    (Array.isArray(errors) && !!errors.length) ||
    /^(error|denied)$/i.test(`${toId(dig(result, 'status'))}`)
  );
}

/** Reads a product's fields as a table does. Gives what is left of the result. */
function readProduct(thing: Thing, tool: string, value: Data, fields: readonly Field[], lexicon: Lexicon): Data {
  const rest = { ...value };
  const { checkedAt } = thing.source;
  const defaults = readFields([...DEFAULT_KEYS, 'reviews']).filter(({ key }) => !fields.some((own) => own.key === key));
  for (const field of [...fields, ...defaults].filter((own) => own.tool === tool)) {
    const cell = readCell(value, field, () => {});
    // A bare price with no currency is read as that of any tool is.
    if (cell.value === undefined && field.type === 'money' && !isData(value[field.key]) && value[field.key] != null)
      continue;
    const validUntil =
      checkedAt === undefined || field.maxAge === undefined ? undefined : toIso(checkedAt + field.maxAge);
    for (const fact of factsOfCell(field, cell)) addGiven(thing, { ...fact, validUntil }, lexicon);
    const keys = field.type === 'stock' && !field.path ? ['quantity', 'availability'] : [field.key];
    for (const key of keys) delete rest[key];
  }
  return rest;
}

function readCall(entry: ToolEvidence, lexicon: Lexicon, fields: readonly Field[]): Source {
  const name = `${entry.name}`;
  const [args, result] = [parseIfJson(entry.args), parseIfJson(entry.result)];
  const value = unwrap(result);
  const isKits =
    [SPECS_TOOL, STOCK_TOOL, DELIVERY_TOOL, ...fields.map(({ tool }) => tool)].includes(name) &&
    dig(args, 'productId') != null;
  const failed = hasFailed(result) || (isKits && readResult(result, { name, args: args as Data }).state !== 'known');
  const stamp = dig(value, 'checkedAt') ?? dig(result, 'checkedAt') ?? entry.checkedAt;
  // A stamp that cannot be read is no sign of a new result.
  const checkedAt = stamp == null ? undefined : (readStamp(stamp) ?? 0);
  const tool = labelTokens(name, lexicon);
  const source: Source = {
    entry,
    things: [],
    facts: [],
    checkedAt,
    tool,
    call: identity([name, args]),
    hasFailed: failed,
  };
  const thing = addThing(source);
  thing.isProduct = isKits;
  const reader = new ResultReader(source, lexicon, { isKits: isKits && name === SPECS_TOOL });
  if (failed) {
    const said = isData(result)
      ? [result.error, result.errors, result.message, result.reason, result.content]
      : [result];
    for (const text of said) reader.read(text, thing);
    if (isKits)
      new ResultReader(source, lexicon, { isArgument: true }).read({ productId: dig(args, 'productId') }, thing);
    return source;
  }
  // A delivery's dates hold only together with stock, so they are read in deliveries.ts.
  const isDelivery = isKits && name === DELIVERY_TOOL && 'covered' in (value as Data);
  if (!isDelivery) reader.read(isKits ? readProduct(thing, name, value as Data, fields, lexicon) : value, thing);
  new ResultReader(source, lexicon, { isArgument: true }).read(isData(args) ? args : {}, thing);
  return source;
}

function read(entry: TextEvidence, lexicon: Lexicon, fields: readonly Field[]): Source {
  if ('result' in entry) return readCall(entry, lexicon, fields);
  const source: Source = { entry, things: [], facts: [] };
  if (!isSaid(entry)) addSubject(source, entry as TextSubject, lexicon);
  else if (entry.role === 'system') new ResultReader(source, lexicon).read(entry.text, addThing(source));
  return source;
}

const sources = new WeakMap<TextEvidence, { lexicon: Lexicon; fields: readonly Field[]; source: Source }>();

/** Reads an entry once. One that is circular or too large backs nothing. */
export function sourceOf(entry: TextEvidence, lexicon: Lexicon, fields: readonly Field[]): Source {
  const known = sources.get(entry);
  if (known?.lexicon === lexicon && known.fields === fields) return known.source;
  let source: Source;
  try {
    source = read(entry, lexicon, fields);
  } catch {
    source = { entry, things: [], facts: [] };
  }
  sources.set(entry, { lexicon, fields, source });
  return source;
}
