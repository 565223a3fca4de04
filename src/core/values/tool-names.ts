/** The tools that fields are read from by default, and that every shop source has. */
export const SPECS_TOOL = 'get_product_specs';
export const STOCK_TOOL = 'get_stock';
