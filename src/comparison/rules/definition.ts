import { freeze, memo } from '../../core/data.js';
import { defineQuery } from '../../core/query/define-query.js';
import { attempt } from '../../core/query/input.js';
import type { Evidence, Problem, Query, QueryCall, QueryStatus } from '../../core/query/types.js';
import { type Cell, cellOfCall, IDLE, STALE } from '../../core/values/cell.js';
import { type Field, readFields } from '../../core/values/fields.js';
import { readCell, withReaders } from '../../core/values/read-cell.js';
import { SPECS_TOOL } from '../../core/values/tool-names.js';
import type { GatedCall } from './plan.js';
import { type ChosenProduct, listedFields, readHeader, readProducts } from './products.js';
import type { ComparedProduct, ComparisonInput, ComparisonSnapshot } from './types.js';
import type { Attributes, Wildcard } from './wildcard.js';
import type * as Extras from './extras.js';

/** What one result says of a product. */
interface Reading {
  readonly header?: Partial<ComparedProduct>;
  readonly cells: ReadonlyMap<string, Cell>;
  /** Read only where `*` asks for them. */
  readonly attributes?: Attributes;
}

/** A host's inputs in their clean form. */
interface Comparison {
  readonly products: readonly ChosenProduct[];
  readonly fields: readonly Field[];
  readonly wildcard?: Wildcard;
  readonly gated: readonly GatedCall[];
  readonly problem?: Problem;
}

const NOT_PLANNED: Cell = { state: 'blocked', reason: 'not-planned' };

function readComparison(input: ComparisonInput, extras?: typeof Extras): Comparison {
  const products = readProducts(input.products);
  const fields = freeze(extras?.readListedFields(input.fields).fields ?? readFields(listedFields(input.fields)));
  const tools = [...new Set(fields.map((field) => field.tool!))];
  const ids = products.map(({ id }) => id);
  const planned = extras?.readPlan(input.plan, tools, ids) ?? {
    gated: ids.flatMap((productId) => tools.map((name) => ({ name, args: { productId } }))),
  };
  return { products, fields, wildcard: extras?.wildcardIn(fields), ...planned };
}

function callsOf({ products, fields, wildcard, gated }: Comparison): QueryCall<Reading>[] {
  if (!products.length) return [];
  return gated.map((call) => {
    const own = fields.filter(({ tool }) => tool === call.name);
    const named = own.filter(({ attribute }) => !attribute);
    return {
      ...call,
      maxAge: [...new Set(own.map((field) => field.maxAge ?? Infinity))],
      personal: false,
      read: (result, context) =>
        withReaders(
          (warn) => ({
            cells: new Map(named.map((field) => [field.key, readCell(result, field, warn)])),
            header: call.name === SPECS_TOOL ? readHeader(result, warn) : undefined,
            attributes: call.name === wildcard?.tool ? wildcard.read(result, warn) : undefined,
          }),
          context.warn,
        ),
    };
  });
}

function cellOf(field: Field, evidence?: Evidence<Reading>, wildcard?: Wildcard): Cell {
  if (!evidence) return NOT_PLANNED;
  const { value, expired, state } = evidence;
  const read = value && (field.attribute ? wildcard!.cellOf(value.attributes, field) : value.cells.get(field.key));
  const cell = read && expired!.includes(field.maxAge!) ? STALE : read;
  // While a call is repeated, and if that fails, the values that are still fresh stay.
  return !cell || (cell.state === 'unknown' && state !== 'known') ? cellOfCall(evidence) : cell;
}

/** A reply changes one product, so the others are made anew only when their evidence changes. */
const lastProduct = /* @__PURE__ */ memo<ComparedProduct>();

function derive(
  { products, fields: listed, wildcard, gated }: Comparison,
  evidence: readonly (Evidence<Reading> | undefined)[],
  _now: number,
  status: QueryStatus,
): Pick<ComparisonSnapshot, 'fields' | 'products' | 'problem'> {
  // The evidence about each product, by tool.
  const about = new Map<unknown, Map<string, Evidence<Reading> | undefined>>();
  if (status !== 'idle') for (const { id } of products) about.set(id, new Map());
  gated.forEach(({ name, args, refusal }, index) => refusal || about.get(args.productId)?.set(name, evidence[index]));
  const sources = [...about.values()].map((own) => own.get(wildcard?.tool as string));
  const { fields = listed, problem } = wildcard?.expand(sources) ?? {};

  function productOf(chosen: ChosenProduct): ComparedProduct {
    const { id, stored } = chosen;
    const own = about.get(id);
    const found = own?.get(SPECS_TOOL)?.value?.header;
    const first = (key: 'name' | 'image' | 'href'): string | undefined => chosen[key] ?? found?.[key] ?? stored?.[key];
    const cells = fields.map((field) => [field.key, own ? cellOf(field, own.get(field.tool!), wildcard) : IDLE]);
    const header = { ...found, id, name: first('name') ?? id, image: first('image'), href: first('href') };
    return freeze({ ...header, cells: Object.fromEntries(cells) });
  }
  const inputsOf = ({ id }: ChosenProduct): unknown[] => [
    status === 'idle',
    fields,
    ...(about.get(id)?.values() ?? []),
  ];
  return { fields, problem, products: products.map((one) => lastProduct(one, inputsOf(one), () => productOf(one))) };
}

const check = ({ products, problem }: Comparison): object => ({ isAsked: products.length > 0, problem });

const definition = /* @__PURE__ */ defineQuery({ kind: 'comparison', calls: callsOf, check, derive }, true);

/** The question "how do these products compare?". Inputs with `*`, a plan or a rare type need `extras`. */
export const comparisonWith = (extras: typeof Extras | undefined, input: ComparisonInput): Query<ComparisonSnapshot> =>
  definition(attempt(() => readComparison(input, extras), { products: [], fields: [], gated: [] }));
