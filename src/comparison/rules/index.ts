export { compareProducts } from './compare.js';
export type {
  ComparedProduct,
  ComparisonInput,
  ComparisonSnapshot,
  PlanEntry,
  ProductInput,
  ProductVariant,
} from './types.js';
export { type CompareList, type CompareListOptions, createCompareList } from './list/compare-list.js';
export type { ListedProduct } from './list/format.js';
