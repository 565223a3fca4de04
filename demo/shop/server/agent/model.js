import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { scriptedModel } from '../scripted/model.js';

/** The OpenAI-compatible model that the environment names, or else the scripted one. */
export function chooseModel({ SHOP_MODEL: name, SHOP_MODEL_URL: baseURL, SHOP_MODEL_KEY: apiKey }) {
  if (!name && !baseURL && !apiKey) return scriptedModel;
  if (!name || !/^https?:\/\//i.test(baseURL)) {
    throw new Error(
      'a model needs both SHOP_MODEL, its name, and SHOP_MODEL_URL, an http(s) URL that /chat/completions follows.',
    );
  }
  return createOpenAICompatible({ name: 'shop', baseURL, apiKey, supportsStructuredOutputs: true })(name);
}
