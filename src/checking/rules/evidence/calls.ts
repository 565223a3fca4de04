import { asList, asText, dig, identity, isData, parseIfJson, toId } from '../../../core/data.js';
import { reportedFailure, unwrap } from '../../../core/tools/outcome.js';
import { readStamp } from '../../../core/tools/stamp.js';
import { SPECS_TOOL } from '../../../core/values/tool-names.js';
import { DELIVERY_CODE, isDeliveryCall, isKitsCall, KIT_CODE, TEXT_CODE } from '../parts.js';
import type { Lexicon } from '../reading/lexicon.js';
import type { Source } from '../shapes.js';
import type { CheckerOptions, SaidEvidence, ToolEvidence } from '../types.js';
import { addThing, labelTokens, MAX_TEXT_CHARS } from './facts.js';
import { Flattener } from './results.js';

/** A key and its value that say that a call has failed. */
const FAILURE =
  /^(isError true|(valid|成功) false|(err|错误) (?!null|undefined|false|0|$).*|(status|http)?_?(code)? (error|denied|[45]\d\d)|(err_?)?code 4\d{4}|(message|msg) .{0,6}失败.*)$/is;

/** A result may also report a failure in a way of its own. */
const isFailure = (result: unknown): boolean =>
  typeof result === 'string'
    ? /^\W*(error|fail|exception|错误|失败)|not found/i.test(result.slice(0, 80))
    : result == null ||
      !!reportedFailure(result) ||
      asList(dig(result, 'errors')).length > 0 ||
      Object.entries({ status: dig(result, 'data', 'status'), ...result }).some(([key, value]) =>
        FAILURE.test(`${key} ${toId(value) ?? (typeof value === 'boolean' ? value : null)}`),
      );

/** A result's data, out of its envelope. MCP sends it as text, which may be JSON or hold records in another form. */
function contentOf(result: unknown): unknown {
  const texts = asList(dig(result, 'content')).flatMap((part) => asText(dig(part, 'text')) ?? []);
  const value = dig(result, 'structuredContent') ?? (texts[0] ? parseIfJson(texts.join('\n')) : unwrap(result));
  return (typeof value === 'string' && TEXT_CODE.module?.recordsIn(value.slice(0, MAX_TEXT_CHARS))) || value;
}

export function readCall(entry: ToolEvidence, lexicon: Lexicon, fields: CheckerOptions['fields']): Source {
  const [name, args, result] = [`${entry.name}`, parseIfJson(entry.args), parseIfJson(entry.result)];
  const kit = isKitsCall(entry, fields) ? KIT_CODE.module! : false;
  const hasFailed = isFailure(result) || (kit !== false && kit.isInvalid(result, name, args));
  const stamp = dig(unwrap(result), 'checkedAt') ?? dig(result, 'checkedAt') ?? entry.checkedAt;
  // A stamp that cannot be read is no sign of a new result.
  const checkedAt = stamp == null ? undefined : (readStamp(stamp) ?? 0);
  const [tool, call] = [labelTokens(name, lexicon), identity([name, args])];
  const readAt = isDeliveryCall(entry) && !hasFailed ? DELIVERY_CODE.module!.readDelivery : undefined;
  const thing = addThing({ entry, things: [], facts: [], checkedAt, tool, call, hasFailed, readAt });
  const asked = Object.values(args ?? {})
    .flat()
    .filter((arg) => /^[\p{Lu}\p{Lo}]/u.test(`${arg}`));
  const read = (value: unknown, mode?: Flattener['mode']): void =>
    new Flattener(lexicon, mode, asked).read(value, { thing, path: [] });
  thing.isProduct = !!kit;
  if (hasFailed) {
    const keys = Object.keys(result ?? {}).filter((key) =>
      /err|message|msg|reason|why|content|balance|min|max|next|alter|phone|错误|原因/i.test(key),
    );
    for (const text of isData(result) ? keys.map((key) => result[key]) : [result]) read(text);
  } else if (kit)
    read(
      kit.addProduct(thing, name, unwrap(result), lexicon, fields),
      name === SPECS_TOOL ? 'specifications' : undefined,
    );
  else read(contentOf(result));
  if (isData(args) && (kit || !hasFailed)) read(args, 'arguments');
  return thing.source;
}

/** A standing fact may be prose or JSON. */
export function readStanding(entry: SaidEvidence, lexicon: Lexicon): Source {
  const thing = addThing({ entry, things: [], facts: [] });
  new Flattener(lexicon).read(entry.text, { thing, path: [] });
  return thing.source;
}
