import { language } from './language.js';

const headers = { 'accept-language': language, 'content-type': 'application/json' };

/** The shop's tools, with no agent in between. */
export const shopTools = window.GroundedElements.createHttpClient({ endpoint: '/tools', headers });

/** A GET, or a POST where there is a body. A refusal throws an error with its `status`. */
async function request(path, body, signal = AbortSignal.timeout(8000)) {
  const response = await fetch(path, { headers, signal, ...(body && { method: 'POST', body: JSON.stringify(body) }) });
  if (!response.ok) throw Object.assign(new Error(`HTTP ${response.status}`), { status: response.status });
  return response;
}

export const api = async (path, body) => (await request(`/api/${path}`, body)).json();

/** Yields the chunks of the agent's reply. Throws if the stream ends before it says so. */
export async function* askAgent(body, signal) {
  const reader = (await request('/api/chat', body, signal)).body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let text; (text = (await reader.read()).value);) {
    const lines = (rest + text).split('\n');
    rest = lines.pop();
    for (const line of lines) {
      if (line === 'data: [DONE]') return;
      if (line.startsWith('data: ')) yield JSON.parse(line.slice(6));
    }
  }
  throw new Error('The stream was cut off');
}
