/**
 * `grounded-elements/adapting`: what the kit's own sources and protocol readers are made of, for writing another.
 * A reader gives `undefined` for a value that it cannot read, and never throws.
 */

// Data of unknown shape.
export { asList, asText, type Data, dig, fold, identity, isBlank, isData, parseIfJson, quote, toId } from './data.js';

// Values, as people send them.
export { readBoolean, type Reader, readInteger, readNumber, readText } from './values/scalars.js';
export { plainDigits } from './values/digits.js';
export { readDate, readInstant, toIso } from './values/time.js';
export { readCountry, readTimeZone } from './values/places.js';
export { readList } from './query/input.js';
export { minorDigits, readCurrency } from './values/currencies.js';
export { readMoney } from './values/money.js';
export { formatMoney } from './values/price.js';
export { readAvailability } from './values/stock.js';

// Failing with a reason, and reading the reason of a failure.
export { checkLimit, refuse } from './query/input.js';
export { readThrown, reportedFailure, unwrap } from './tools/outcome.js';
export { AGENT_TIMEOUT, MAX_PRODUCTS, MAX_VARIANTS } from './limits.js';

// Requests that skip caches, bound the reply and learn the server's time.
export { onClock } from './tools/clock.js';
export { createHttp, type Fetched, type HttpRequests, urlPart } from './tools/http.js';

// Code that is fetched when a call first needs it.
export { onUse } from './on-use.js';

// The data in an MCP-style result.
export { readContent } from './tools/content.js';
