import { language } from './language.js';

const provider = document.querySelector('tool-provider');

/** Each request says whose name the page shows, and the server gives it no one else's data. */
export const headers = () => ({ 'accept-language': language, 'shown-account': provider.account });

/** A GET, or a POST where there is a body. A refusal throws an error with its `status`. */
export async function api(path, body) {
  const response = await fetch(`/api/${path}`, {
    headers: { ...headers(), 'content-type': 'application/json' },
    signal: AbortSignal.timeout(8000),
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  if (!response.ok) throw Object.assign(new Error(`HTTP ${response.status}`), { status: response.status });
  return response.json();
}

/** The shop's tools, with no agent in between, for the account that the page now shows. */
export const createTools = () => window.GroundedElements.createHttpClient({ endpoint: '/tools', headers: headers() });
