import { asList, asText, dig, identity, isData, parseIfJson, toId } from '../../../core/data.js';
import { reportedFailure, unwrap } from '../../../core/tools/outcome.js';
import { readStamp } from '../../../core/tools/stamp.js';
import { DELIVERY_CODE, isDeliveryCall, isKitsCall, KIT_CODE, TEXT_CODE } from '../parts.js';
import type { Lexicon } from '../reading/lexicon.js';
import type { Source } from '../shapes.js';
import type { CheckerOptions, TextEvidence, TextSubject, ToolEvidence } from '../types.js';
import { addThing, Flattener, labelTokens, MAX_FACTS, MAX_TEXT_CHARS } from './results.js';

type Fields = CheckerOptions['fields'];

/** A result may also report a failure in a way of its own: as text, by MCP's `isError`, or by its status. */
const isFailure = (result: unknown): boolean =>
  typeof result === 'string'
    ? /^\W*(error|fail|exception|错误|失败)|not found/i.test(result.slice(0, 80))
    : result == null ||
      !!reportedFailure(result) ||
      dig(result, 'isError') === true ||
      asList(dig(result, 'errors')).length > 0 ||
      /^(error|denied)$/i.test(`${toId(dig(result, 'status'))}`);

/** A result's data, out of its envelope. MCP sends it as text, which may be JSON or hold records in another form. */
function contentOf(result: unknown): unknown {
  const texts = asList(dig(result, 'content')).flatMap((part) => asText(dig(part, 'text')) ?? []);
  const value = dig(result, 'structuredContent') ?? (texts[0] ? parseIfJson(texts.join('\n')) : unwrap(result));
  return (typeof value === 'string' && TEXT_CODE.module?.recordsIn(value.slice(0, MAX_TEXT_CHARS))) || value;
}

function readCall(entry: ToolEvidence, lexicon: Lexicon, fields: Fields): Source {
  const [name, args, result] = [`${entry.name}`, parseIfJson(entry.args), parseIfJson(entry.result)];
  const kit = isKitsCall(entry, fields) ? KIT_CODE.module! : false;
  const hasFailed = isFailure(result) || (kit !== false && kit.isInvalid(result, name, args));
  const stamp = dig(unwrap(result), 'checkedAt') ?? dig(result, 'checkedAt') ?? entry.checkedAt;
  // A stamp that cannot be read is no sign of a new result.
  const checkedAt = stamp == null ? undefined : (readStamp(stamp) ?? 0);
  const [tool, call] = [labelTokens(name, lexicon), identity([name, args])];
  const readAt = isDeliveryCall(entry) && !hasFailed ? DELIVERY_CODE.module!.readDelivery : undefined;
  const thing = addThing({ entry, things: [], facts: [], checkedAt, tool, call, hasFailed, readAt });
  const read = (value: unknown, mode?: 'arguments'): void =>
    new Flattener(lexicon, mode).read(value, { thing, path: [] });
  thing.isProduct = !!kit;
  if (hasFailed) {
    const said = ['error', 'errors', 'message', 'reason', 'content'].map((key) => dig(result, key));
    for (const text of isData(result) ? said : [result]) read(text);
  } else if (kit) kit.addProduct(thing, name, unwrap(result), lexicon, fields);
  else read(contentOf(result));
  if (isData(args) && (kit || !hasFailed)) read(args, 'arguments');
  return thing.source;
}

function readEntry(entry: TextEvidence, lexicon: Lexicon, fields: Fields): Source {
  const source: Source = { entry, things: [], facts: [] };
  try {
    if ('result' in entry) return readCall(entry, lexicon, fields);
    if (!('role' in entry)) KIT_CODE.module!.addSubject(source, entry as TextSubject, lexicon);
    else if (entry.role === 'system') new Flattener(lexicon).read(entry.text, { thing: addThing(source), path: [] });
    return source;
  } catch {
    // What is circular or too large backs nothing.
    return { entry, things: [], facts: [] };
  }
}

const known = new WeakMap<object, { lexicon: Lexicon; fields: Fields; source: Source }>();

/** Reads each entry once. Past the limit on facts, the oldest entries are left out. */
export function readEvidence(evidence: readonly unknown[], lexicon: Lexicon, fields: Fields): Source[] {
  const sources: Source[] = [];
  let room = MAX_FACTS;
  for (const entry of evidence.filter(isData).reverse()) {
    if (known.get(entry)?.lexicon !== lexicon || known.get(entry)!.fields !== fields)
      known.set(entry, { lexicon, fields, source: readEntry(entry as unknown as TextEvidence, lexicon, fields) });
    const { source } = known.get(entry)!;
    if ((room -= source.facts.length + 1) < 0) break;
    sources.push(source);
  }
  return sources.reverse();
}
