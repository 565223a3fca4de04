import { createToolClient } from 'grounded-elements';
import { checkClient } from 'grounded-elements/testing';
import { language } from '../language.js';
import { RIVAL_ID, rivalReplies } from './examples.js';

const TOOLS = ['get_product_specs', 'get_stock', 'get_delivery'];

/** A client whose tools answer with `texts`. A text that is not JSON fails its call, so no earlier value stays. */
export function clientOf(texts) {
  const tool = (name) => (args) => (args.productId === RIVAL_ID ? rivalReplies()[name] : JSON.parse(texts[name]));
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

/** What to ask. A pasted reply may name its own product and place, and is refused as an answer about any other. */
export function questionOf(texts) {
  const replies = TOOLS.flatMap((name) => (syntaxError(texts[name]) ? [] : [JSON.parse(texts[name])]));
  const named = (key) =>
    replies
      .map((reply) => reply?.[key] ?? reply?.value?.[key])
      .find((value) => /string|number/.test(typeof value) && `${value}`.trim());
  return {
    productId: named('productId') ?? 'your-bag',
    region: named('region') ?? '200040',
    country: named('country'),
  };
}

/** What is wrong with each text, by its name: a JSON error, or else the findings of the client check. */
export async function findFaults(texts) {
  const question = questionOf(texts);
  const client = clientOf(texts);
  // The check rejects where its inputs are unusable.
  const check = (inputs, tool) =>
    checkClient(client, inputs).catch(({ message }) => ({ findings: [{ level: 'error', tool, message }] }));
  const delivery = await check({ delivery: { ...question, deliverBy: 'any' } }, 'get_delivery');
  const comparison = await check({ comparison: { products: [question.productId], fields: texts.fields } }, 'fields');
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
