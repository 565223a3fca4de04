import { type Data, isData, parseIfJson } from '../../core/data.js';
import { readText } from '../../core/values/scalars.js';
import { listOf } from '../shared/options.js';
import { term } from '../shared/values.js';

/** The products in a page's JSON-LD, and a way to follow their references. */
export interface Graph {
  /** Those nearest the top of a block come first. */
  readonly products: readonly Data[];
  /** The products that the page is about, as against variants and the ones it merely mentions. */
  readonly main: readonly Data[];
  /** The values of a property, with references followed one step. */
  values(node: Data, key: string): unknown[];
  nodes(node: Data, key: string): Data[];
  /** How many blocks were not JSON. */
  readonly broken: number;
}

/** Pages nest a dozen levels at most. */
const MAX_DEPTH = 50;

const isProduct = (node: Data): boolean =>
  listOf(node['@type']).some((type) =>
    /^((individual)?product(group|model)?|someproducts|vehicle|car)$/.test(term(type)),
  );

/** Templates leave raw line breaks and tabs in strings, which JSON forbids and which change nothing. */
const parseBlock = (block: unknown): unknown =>
  typeof block === 'string' ? parseIfJson(block.replace(/\s/g, ' ')) : block;

/** Reads blocks, as text or parsed. Nodes with the same `@id` are one node, whose first value for a key stands. */
export function readGraph(input: readonly unknown[]): Graph {
  const blocks = input.map(parseBlock);
  const byId = new Map<unknown, Data>();
  /** Every object that was read, and the node that it became part of. */
  const seen = new Map<unknown, Data | undefined>();
  const found = new Map<Data, boolean>();
  // A list that grows as it is read: recursion would let a deep block overflow the stack.
  const queue = blocks.map((value) => ({ value, isTop: true, depth: 0 }));
  for (const { value, isTop, depth } of queue) {
    if (typeof value !== 'object' || !value || seen.has(value) || depth > MAX_DEPTH) continue;
    let node;
    if (isData(value)) {
      const id = readText(value['@id']);
      node = byId.get(id) ?? (Object.create(null) as Data);
      if (id) byId.set(id, node);
      for (const key of Object.keys(value)) node[key] ??= value[key];
      found.set(node, found.get(node) || isTop);
    }
    seen.set(value, node);
    for (const [key, item] of Object.entries(value)) {
      if (key === '@context') continue;
      queue.push({ value: item, isTop: isTop && /^(\d+|@graph|mainEntity)$/.test(key), depth: depth + 1 });
    }
  }

  const values = (node: Data, key: string): unknown[] => listOf(node[key]).map((item) => seen.get(item) ?? item);
  // Where a node is due, some pages give its id as a plain string.
  const nodes = (node: Data, key: string): Data[] =>
    values(node, key)
      .map((item) => byId.get(item) ?? item)
      .filter(isData);
  const products = [...found.keys()].filter(isProduct);
  return {
    products,
    main: products.filter((node) => found.get(node)),
    values,
    nodes,
    broken: blocks.filter((block) => typeof block === 'string').length,
  };
}

/** The JSON-LD blocks of a page. `DOMParser` would need a Trusted Types policy, and servers have none. */
export const blocksIn = (html: string): string[] =>
  [...html.matchAll(/<!--.*?(?:-->|$)|<script\b([^>]*)>?(.*?)(?:<\/script|$)/gis)].flatMap(([, attributes, text]) =>
    /application\/ld(\+|&#\w+;)json/i.test(attributes ?? '') ? text! : [],
  );
