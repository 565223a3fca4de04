import { freeze, identity, isBlank } from '../data.js';
import { isStale } from '../query/freshness.js';
import { attempt } from '../query/input.js';
import type { DatedEvidence, Query } from '../query/types.js';
import { type Cell, cellOfCall, IDLE, readCell, STALE } from '../values/cell.js';
import { DEFAULT_FIELDS, type Field, readFields, SPECS_TOOL } from '../values/fields.js';
import { gatePlan, readPlan } from './plan.js';
import { type ChosenProduct, readHeader, readProducts } from './products.js';
import type { ComparedProduct, ComparisonInput, ComparisonSnapshot, ProductHeader } from './types.js';

export interface ProductReading {
  readonly header?: ProductHeader;
  readonly cells: ReadonlyMap<string, Cell>;
}

/** The evidence about one product, by tool. */
type ProductEvidence = Map<string, DatedEvidence<ProductReading>>;

const NOT_PLANNED: Cell = { state: 'blocked', reason: 'not-planned' };

function cellOf(field: Field, evidence: DatedEvidence<ProductReading> | undefined, now: number): Cell {
  if (!evidence) return NOT_PLANNED;
  const read = evidence.reading?.cells.get(field.key);
  const cell = read && isStale(evidence, field.maxAge, now) ? STALE : read;
  // While a call is repeated, the values that are still fresh stay.
  return !cell || (cell.state === 'unknown' && evidence.call.state === 'loading') ? cellOfCall(evidence.call) : cell;
}

function productOf(
  chosen: ChosenProduct,
  fields: readonly Field[],
  evidence: ProductEvidence | undefined,
  now: number,
): ComparedProduct {
  const header = evidence?.get(SPECS_TOOL)?.reading?.header;
  return freeze({
    id: chosen.id,
    name: chosen.name ?? header?.name ?? chosen.id,
    image: chosen.image ?? header?.image,
    href: chosen.href ?? header?.href,
    cells: Object.fromEntries(
      fields.map((field) => [field.key, evidence ? cellOf(field, evidence.get(field.tool!), now) : IDLE]),
    ),
  });
}

/** The question "how do these products compare?". `pageProtocol` is the one scheme allowed in links beside http(s). */
export function comparisonQuery(
  input: ComparisonInput,
  pageProtocol?: string,
): Query<ProductReading, ComparisonSnapshot> {
  const { products, fields, gated, fault, problem } = attempt(
    () => {
      const products = readProducts(input.products, pageProtocol);
      const fields = freeze(readFields(isBlank(input.fields) ? Object.keys(DEFAULT_FIELDS) : input.fields));
      const tools = [...new Set(fields.map((field) => field.tool!))];
      const ids = products.map(({ id }) => id);
      const { entries, fault } = readPlan(input.plan);
      return { products, fields, gated: gatePlan(entries, tools, ids), fault };
    },
    { products: [], fields: [], gated: [], fault: undefined },
  );

  const fieldsOf = new Map<string, Field[]>(fields.map((field) => [field.tool!, []]));
  for (const field of fields) fieldsOf.get(field.tool!)!.push(field);
  const agesOf = new Map(
    [...fieldsOf].map(([tool, own]) => [tool, [...new Set(own.map((field) => field.maxAge ?? Infinity))]]),
  );
  const calls = gated.map((call) => ({ ...call, maxAges: agesOf.get(call.name) ?? [] }));

  // A reply changes one product, so the others are made anew only when their evidence or its freshness changes.
  const made = new Map<string, { signs: unknown[]; product: ComparedProduct }>();
  const family = JSON.stringify(fields);

  return {
    key: identity([products, family, gated, problem, fault]),
    family,
    idle: !products.length && !problem,
    problem: problem ?? (fault ? { reason: 'invalid-arguments', message: fault } : undefined),
    calls,

    read({ name }, result) {
      const problems: string[] = [];
      const report = (text: string): unknown => problems.push(text);
      const cells = new Map(fieldsOf.get(name)!.map((field) => [field.key, readCell(result, field, report)]));
      return {
        problems,
        reading: { cells, header: name === SPECS_TOOL ? readHeader(result, pageProtocol) : undefined },
      };
    },

    derive(evidence, now) {
      const byProduct = new Map<unknown, ProductEvidence>(evidence && products.map(({ id }) => [id, new Map()]));
      calls.forEach(({ name, args, refusal }, index) => {
        if (evidence && !refusal) byProduct.get(args.productId)!.set(name, evidence[index]!);
      });
      const shown = products.map((chosen) => {
        const own = byProduct.get(chosen.id);
        const signs = [
          !own,
          ...[...(own ?? [])].flatMap(([tool, item]) => [
            item,
            ...agesOf.get(tool)!.map((age) => isStale(item, age, now)),
          ]),
        ];
        const last = made.get(chosen.id);
        if (last && signs.every((sign, index) => sign === last.signs[index])) return last.product;
        const product = productOf(chosen, fields, own, now);
        made.set(chosen.id, { signs, product });
        return product;
      });
      return { kind: 'comparison', fields, products: shown };
    },
  };
}
