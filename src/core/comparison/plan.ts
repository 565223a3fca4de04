import { dig, identity, isBlank, isData, parseIfJson, quote, toId } from '../data.js';
import { MAX_PLANNED_CALLS, MAX_VALUE_CHARS } from '../limits.js';
import { checkLimit } from '../query/input.js';
import { type Failure, failure } from '../states.js';
import type { ToolArgs, ToolRequest } from '../tools/types.js';

export type GatedCall = ToolRequest & { readonly refusal?: Failure };

/** A refused call's arguments, as plain JSON of a size fit for a trace. */
function traceable(args: unknown): ToolArgs {
  try {
    const text = isData(args) ? JSON.stringify(args) : '{}';
    return text.length > MAX_VALUE_CHARS ? {} : JSON.parse(text);
  } catch {
    return {};
  }
}

/**
 * The calls of a comparison. With no plan, every tool is called for every product. With a model's plan, only its calls
 * to those tools for those products run, each once and with our own arguments; the rest are listed as refused.
 * A plan that is no list plans nothing: the products are still shown.
 */
export function gatePlan(plan: unknown, tools: readonly string[], ids: readonly string[]): GatedCall[] {
  if (isBlank(plan)) return ids.flatMap((productId) => tools.map((name) => ({ name, args: { productId } })));

  const parsed = parseIfJson(plan);
  const entries: unknown[] = Array.isArray(parsed) ? parsed : [];
  checkLimit('plan', entries.length, MAX_PLANNED_CALLS);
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

/** What is wrong with a plan that is no list. */
export const planFault = (plan: unknown): string | undefined =>
  isBlank(plan) || Array.isArray(parseIfJson(plan))
    ? undefined
    : `plan: expected a JSON list of calls, got ${quote(plan)}`;
