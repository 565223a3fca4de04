export { compareProducts } from './query.js';
export type {
  ComparedProduct,
  ComparisonInput,
  ComparisonSnapshot,
  ListedProduct,
  PlanEntry,
  ProductInput,
  ProductVariant,
} from './types.js';
export { type CompareList, type CompareListOptions, createCompareList } from './list/compare-list.js';
