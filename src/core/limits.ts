/** The most products in a comparison, or lines in a cart. */
export const MAX_PRODUCTS = 100;
export const MAX_DELIVERY_OPTIONS = 100;
export const MAX_FIELDS = 500;
/** The most variants of one product. */
export const MAX_VARIANTS = 2500;
export const MAX_PLANNED_CALLS = 1000;
export const MAX_RECORDS = 10_000;
export const MAX_ANSWER_CHARS = 20_000;
export const MAX_VALUE_CHARS = 2000;
export const MAX_ARGS_DEPTH = 200;
export const MAX_REPLY_BYTES = 5_000_000;

/** How long to wait for an agent, in milliseconds. */
export const AGENT_TIMEOUT = 120_000;
/** A longer timer would fire at once. */
export const MAX_TIMER = 2 ** 31 - 1;
