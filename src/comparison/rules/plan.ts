import { dig, identity, isBlank, isData, parseIfJson, quote, toId } from '../../core/data.js';
import { MAX_PLANNED_CALLS, MAX_VALUE_CHARS } from '../../core/limits.js';
import { checkLimit } from '../../core/query/input.js';
import type { Problem } from '../../core/query/types.js';
import { type Failure, failure } from '../../core/states.js';
import type { ToolArgs, ToolRequest } from '../../core/tools/types.js';

export type GatedCall = ToolRequest & { readonly refusal?: Failure };
type Plan = { readonly gated: GatedCall[]; readonly problem?: Problem };

/** A refused call's arguments, as plain JSON of a size fit for a trace. */
function traceable(args: unknown): ToolArgs {
  try {
    const text = isData(args) ? JSON.stringify(args) : '{}';
    return text.length > MAX_VALUE_CHARS ? {} : JSON.parse(text);
  } catch {
    return {};
  }
}

/** Of a model's plan, only calls to `tools` about `ids` run, each once and with our own arguments. The rest are refused. */
function gatePlan(entries: readonly unknown[], tools: readonly string[], ids: readonly string[]): GatedCall[] {
  const calls = new Map<string, GatedCall>();
  for (const entry of entries) {
    const name = toId(dig(entry, 'name'))?.slice(0, 200) ?? '';
    const given = parseIfJson(dig(entry, 'args'));
    const productId = toId(dig(given, 'productId'));
    const refusal = !tools.includes(name)
      ? failure('tool-not-allowed', `No field uses ${quote(name)}`)
      : productId === undefined || !ids.includes(productId)
        ? failure('outside-selection', `${quote(given)} names no selected product`)
        : undefined;
    const args = refusal ? traceable(given) : { productId };
    calls.set(identity([name, args]), { name, args, refusal });
  }
  return [...calls.values()];
}

/** The calls of a plan, if there is one. A plan that is no list plans nothing, and is a problem. */
export function readPlan(plan: unknown, tools: string[], ids: string[]): Plan | undefined {
  if (isBlank(plan)) return;
  // Text is measured first, as parsing it just to count its calls would take as long as it is.
  if (typeof plan === 'string') checkLimit('characters in plan', plan.length, MAX_PLANNED_CALLS * MAX_VALUE_CHARS);
  const entries = parseIfJson(plan);
  if (!Array.isArray(entries)) {
    const message = `plan: expected a JSON list of calls, got ${quote(plan)}`;
    return { gated: [], problem: { reason: 'invalid-arguments', message } };
  }
  checkLimit('plan', entries.length, MAX_PLANNED_CALLS);
  return { gated: gatePlan(entries, tools, ids) };
}
