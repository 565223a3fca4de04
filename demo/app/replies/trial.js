import { createToolClient } from 'grounded-elements';
import { checkClient } from 'grounded-elements/testing';
import { language } from '../language.js';
import { PRODUCT_ID, rivalReplies } from './examples.js';

const TOOLS = ['get_product_specs', 'get_stock', 'get_delivery'];

/** A client whose tools answer with `texts`. A text that is not JSON fails its call, so no earlier value stays. */
export function clientOf(texts) {
  const tool = (name) => (args) => (args.productId === PRODUCT_ID ? JSON.parse(texts[name]) : rivalReplies()[name]);
  // An element asks again when its client's key changes.
  const key = JSON.stringify([language(), texts]);
  return createToolClient(Object.fromEntries(TOOLS.map((name) => [name, tool(name)])), { key });
}

function syntaxError(text) {
  try {
    JSON.parse(text);
  } catch ({ message }) {
    return { level: 'error', isSyntax: true, message };
  }
}

/** What is wrong with each text, by its name: a JSON error, or else the findings of the client check. */
export async function findFaults(texts, region) {
  const client = clientOf(texts);
  const delivery = await checkClient(client, { delivery: { productId: PRODUCT_ID, region, deliverBy: 'any' } });
  // The check rejects where `fields` is unusable.
  const comparison = await checkClient(client, { comparison: { products: [PRODUCT_ID], fields: texts.fields } }).catch(
    ({ message }) => ({ findings: [{ level: 'error', tool: 'fields', message }] }),
  );
  const findingsOf = ({ findings }, name) => findings.filter(({ tool }) => tool === name);
  const faultsOf = (name) => {
    const error = TOOLS.includes(name) && syntaxError(texts[name]);
    if (error) return [error];
    // Both elements ask for stock, and would name the same fault twice.
    const found = findingsOf(comparison, name);
    return found.length ? found : findingsOf(delivery, name);
  };
  return Object.fromEntries(Object.keys(texts).map((name) => [name, faultsOf(name)]));
}
