import { freeze, identity } from '../../core/data.js';
import { isStale } from '../../core/query/freshness.js';
import { attempt } from '../../core/query/attempt.js';
import type { DatedEvidence, Query } from '../../core/query/types.js';
import { type Cell, cellOfCall, IDLE, STALE } from '../../core/values/cell.js';
import { readCell } from '../../core/values/read-cell.js';
import type { Field } from '../../core/values/fields.js';
import { SPECS_TOOL } from '../../core/values/tool-names.js';
import { type Attributes, readAttributes } from './attributes.js';
import { gatePlan, readPlan } from './plan.js';
import { type ChosenProduct, headerOf, readHeader, readProducts, readVariants } from './products.js';
import type { ComparedProduct, ComparisonInput, ComparisonSnapshot, ProductHeader, ProductVariant } from './types.js';
import { attributeCell, type AttributeSource, readListedFields, takenLabels, WildcardExpander } from './wildcard.js';

export interface ProductReading {
  readonly header?: ProductHeader;
  readonly variants?: readonly ProductVariant[];
  readonly cells: ReadonlyMap<string, Cell>;
  /** Read only where `*` asks for them. */
  readonly attributes?: Attributes;
}

/** The evidence about one product, by tool. */
type ProductEvidence = Map<string, DatedEvidence<ProductReading>>;

const NOT_PLANNED: Cell = { state: 'blocked', reason: 'not-planned' };

function cellOf(field: Field, evidence: DatedEvidence<ProductReading> | undefined, now: number): Cell {
  if (!evidence) return NOT_PLANNED;
  const { reading } = evidence;
  const read = reading && (field.attribute ? attributeCell(reading.attributes, field) : reading.cells.get(field.key));
  const cell = read && isStale(evidence, field.maxAge, now) ? STALE : read;
  // While a call is repeated, and if that fails, the values that are still fresh stay.
  return !cell || (cell.state === 'unknown' && evidence.call.state !== 'known') ? cellOfCall(evidence.call) : cell;
}

const attributeSource = (evidence?: DatedEvidence<ProductReading>): AttributeSource => ({
  attributes: evidence?.reading?.attributes,
  isLoading: evidence?.call.state === 'loading',
});

function productOf(
  chosen: ChosenProduct,
  fields: readonly Field[],
  evidence: ProductEvidence | undefined,
  now: number,
): ComparedProduct {
  const { header, variants } = evidence?.get(SPECS_TOOL)?.reading ?? {};
  return freeze({
    ...headerOf(chosen, header),
    variants,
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
  const { products, fields, wildcard, gated, fault, problem } = attempt(
    () => {
      const products = readProducts(input.products, pageProtocol);
      const { fields, wildcard } = freeze(readListedFields(input.fields));
      const tools = [...new Set(fields.map((field) => field.tool!))];
      const ids = products.map(({ id }) => id);
      const { entries, fault } = readPlan(input.plan);
      return { products, fields, wildcard, gated: gatePlan(entries, tools, ids), fault };
    },
    { products: [], fields: [], wildcard: undefined, gated: [], fault: undefined },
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
  const expander = wildcard && new WildcardExpander(fields, wildcard);
  const taken = wildcard && takenLabels(fields);

  return {
    key: identity([products, family, gated, problem, fault]),
    family,
    idle: !products.length && !problem,
    problem: problem ?? (fault ? { reason: 'invalid-arguments', message: fault } : undefined),
    calls,

    read({ name }, result) {
      const problems: string[] = [];
      const report = (text: string): unknown => problems.push(text);
      const named = fieldsOf.get(name)!.filter((field) => field !== wildcard);
      const reading = {
        cells: new Map(named.map((field) => [field.key, readCell(result, field, report)])),
        ...(name === SPECS_TOOL && {
          header: readHeader(result, pageProtocol),
          variants: readVariants(result, report),
        }),
        ...(name === wildcard?.tool && { attributes: readAttributes(result, taken!, report) }),
      };
      return { problems, reading };
    },

    derive(evidence, now) {
      const byProduct = new Map<unknown, ProductEvidence>(evidence && products.map(({ id }) => [id, new Map()]));
      calls.forEach(({ name, args, refusal }, index) => {
        if (evidence && !refusal) byProduct.get(args.productId)!.set(name, evidence[index]!);
      });
      const expansion = expander?.expand(
        [...byProduct.values()].map((own) => attributeSource(own.get(wildcard!.tool!))),
      ) ?? { fields };
      const shown = products.map((chosen) => {
        const own = byProduct.get(chosen.id);
        const signs = [
          !own,
          expansion.fields,
          ...[...(own ?? [])].flatMap(([tool, item]) => [
            item,
            ...agesOf.get(tool)!.map((age) => isStale(item, age, now)),
          ]),
        ];
        const last = made.get(chosen.id);
        if (last && signs.every((sign, index) => sign === last.signs[index])) return last.product;
        const product = productOf(chosen, expansion.fields, own, now);
        made.set(chosen.id, { signs, product });
        return product;
      });
      return { kind: 'comparison', ...expansion, products: shown };
    },
  };
}
