import { type Data, freeze, isSameList } from '../../core/data.js';
import { attempt } from '../../core/query/attempt.js';
import { defineQuery } from '../../core/query/define-query.js';
import type { QueryCall } from '../../core/query/spec.js';
import type { Evidence, Problem, Query, QueryStatus } from '../../core/query/types.js';
import { type Cell, cellOfCall, IDLE, STALE } from '../../core/values/cell.js';
import { type Field, readFields } from '../../core/values/fields.js';
import { readCell, withReaders } from '../../core/values/read-cell.js';
import { SPECS_TOOL } from '../../core/values/tool-names.js';
import type { Attributes } from './attributes.js';
import type * as extrasModule from './extras.js';
import { listedFields } from './listed.js';
import type { GatedCall } from './plan.js';
import { type ChosenProduct, headerOf, readHeader, readProducts, readVariants } from './products.js';
import type { ComparedProduct, ComparisonInput, ComparisonSnapshot, ProductHeader, ProductVariant } from './types.js';
import type { Expansion, WildcardExpander } from './wildcard.js';

type Extras = typeof extrasModule;

export interface ProductReading {
  readonly header?: ProductHeader;
  readonly variants?: readonly ProductVariant[];
  readonly cells: ReadonlyMap<string, Cell>;
  /** Read only where `*` asks for them. */
  readonly attributes?: Attributes;
}

/** A host's inputs in their clean form. */
interface Comparison {
  readonly products: readonly ChosenProduct[];
  readonly fields: readonly Field[];
  readonly wildcard?: Field;
  readonly gated: readonly GatedCall[];
  /** The one scheme allowed in links beside http(s). */
  readonly pageProtocol?: string;
  readonly problem?: Problem;
  /** Gives the extras, which are there if the inputs need them. As a function, it is no part of the query's key. */
  extras(): Extras;
}

/** The evidence about one product, by tool. */
type ProductEvidence = Map<string, Evidence<ProductReading>>;

const NOT_PLANNED: Cell = { state: 'blocked', reason: 'not-planned' };

function readComparison(input: ComparisonInput, given: Extras | undefined, pageProtocol?: string): Comparison {
  const extras = (): Extras => given!;
  const read = (): Comparison => {
    const products = readProducts(input.products, pageProtocol);
    const { fields, wildcard } = freeze(
      given?.readListedFields(input.fields) ?? { fields: readFields(listedFields(input.fields)), wildcard: undefined },
    );
    const tools = [...new Set(fields.map((field) => field.tool!))];
    const { entries, fault } = given?.readPlan(input.plan) ?? {};
    const ids = products.map(({ id }) => id);
    const gated = entries
      ? extras().gatePlan(entries, tools, ids)
      : ids.flatMap((productId) => tools.map((name) => ({ name, args: { productId } })));
    const problem = fault ? ({ reason: 'invalid-arguments', message: fault } as const) : undefined;
    return { products, fields, wildcard, gated, pageProtocol, problem, extras };
  };
  return attempt(read, { products: [], fields: [], gated: [], extras });
}

function callsOf({ products, fields, wildcard, gated, pageProtocol, extras }: Comparison): QueryCall<ProductReading>[] {
  const callOfTool = (name: string): Omit<QueryCall<ProductReading>, 'name'> => {
    const own = fields.filter(({ tool }) => tool === name);
    const named = own.filter((field) => field !== wildcard);
    const taken = name === wildcard?.tool && extras().takenLabels(fields);
    return {
      maxAge: [...new Set(own.map((field) => field.maxAge ?? Infinity))],
      personal: false,
      read: (result: Data, context) =>
        withReaders(
          (warn) => ({
            cells: new Map(named.map((field) => [field.key, readCell(result, field, warn)])),
            ...(name === SPECS_TOOL && {
              header: readHeader(result, pageProtocol),
              variants: readVariants(result, warn),
            }),
            ...(taken && { attributes: extras().readAttributes(result, taken, warn) }),
          }),
          context.warn,
        ),
    };
  };
  const byTool = new Map([...new Set(gated.map(({ name }) => name))].map((name) => [name, callOfTool(name)]));
  return products.length ? gated.map((call) => ({ ...call, ...byTool.get(call.name) })) : [];
}

function cellOf(field: Field, evidence: Evidence<ProductReading> | undefined, extras: Extras): Cell {
  if (!evidence) return NOT_PLANNED;
  const { value, expired, state } = evidence;
  const read = value && (field.attribute ? extras.attributeCell(value.attributes, field) : value.cells.get(field.key));
  const cell = read && expired!.includes(field.maxAge!) ? STALE : read;
  // While a call is repeated, and if that fails, the values that are still fresh stay.
  return !cell || (cell.state === 'unknown' && state !== 'known') ? cellOfCall(evidence) : cell;
}

function productOf(
  chosen: ChosenProduct,
  fields: readonly Field[],
  extras: Extras,
  evidence?: ProductEvidence,
): ComparedProduct {
  const { header, variants } = evidence?.get(SPECS_TOOL)?.value ?? {};
  return freeze({
    ...headerOf(chosen, header),
    variants,
    cells: Object.fromEntries(
      fields.map((field) => [field.key, evidence ? cellOf(field, evidence.get(field.tool!), extras) : IDLE]),
    ),
  });
}

/** A reply changes one product, so the others are made anew only when their evidence changes. */
const made = new WeakMap<ChosenProduct, { signs: unknown[]; product: ComparedProduct }>();
const expanders = new WeakMap<Comparison, WildcardExpander>();

function expand(comparison: Comparison, evidence: readonly ProductEvidence[]): Expansion {
  const { fields, wildcard } = comparison;
  if (!wildcard) return { fields };
  if (!expanders.has(comparison))
    expanders.set(comparison, new (comparison.extras().WildcardExpander)(fields, wildcard));
  const sources = evidence.map((own) => own.get(wildcard.tool!));
  return expanders
    .get(comparison)!
    .expand(sources.map((one) => ({ attributes: one?.value?.attributes, isLoading: one?.state === 'loading' })));
}

function derive(
  comparison: Comparison,
  evidence: readonly (Evidence<ProductReading> | undefined)[],
  _now: number,
  status: QueryStatus,
): Expansion & { products: ComparedProduct[] } {
  const { products, gated } = comparison;
  const byProduct = new Map<unknown, ProductEvidence>(
    status === 'idle' ? [] : products.map(({ id }) => [id, new Map()]),
  );
  gated.forEach(
    ({ name, args, refusal }, index) => refusal || byProduct.get(args.productId)?.set(name, evidence[index]!),
  );
  const expansion = expand(comparison, [...byProduct.values()]);
  const shown = products.map((chosen) => {
    const own = byProduct.get(chosen.id);
    const signs = [!own, expansion.fields, ...(own?.values() ?? [])];
    if (!isSameList(made.get(chosen)?.signs, signs)) {
      made.set(chosen, { signs, product: productOf(chosen, expansion.fields, comparison.extras(), own) });
    }
    return made.get(chosen)!.product;
  });
  return { ...expansion, products: shown };
}

const definition = /* @__PURE__ */ defineQuery(
  {
    kind: 'comparison',
    calls: callsOf,
    check: ({ products, problem }) => ({ isAsked: products.length > 0, problem }),
    derive,
  },
  true,
);

/** The question "how do these products compare?". Inputs with `*`, a plan or a rare type need `extras`. */
export const comparisonWith = (
  extras: Extras | undefined,
  input: ComparisonInput,
  pageProtocol?: string,
): Query<ComparisonSnapshot> => definition(readComparison(input, extras, pageProtocol));
