import { HttpAgent } from '@ag-ui/client';
import { expect } from 'chai';
import { transformSync } from 'esbuild';
import { compareProducts } from 'grounded-elements/core';
import { toolClientFromMessage } from 'grounded-elements/sessions/ai-sdk';
import { runSnippet, snippets } from '../helpers/manual.js';

/** The stock of each product as a table on `client` has it: the cell's state, or its reason. */
async function stockStates(client, ids) {
  const { products } = await compareProducts({ products: ids, fields: ['stock'] }, { client });
  return products.map(({ cells }) => cells.stock.reason ?? cells.stock.state);
}

describe('the manual’s page on sessions', () => {
  it('fills a panel and a table from an AG-UI agent', async () => {
    const run = { threadId: 't', runId: 'r' };
    const events = [
      { type: 'RUN_STARTED', ...run },
      { type: 'TOOL_CALL_CHUNK', toolCallId: 'c', toolCallName: 'get_stock', delta: '{"productId":"a"}' },
      { type: 'TOOL_CALL_RESULT', toolCallId: 'c', messageId: 'm', content: '{"quantity":0}' },
      { type: 'RUN_FINISHED', ...run },
    ];
    const body = events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join('');
    const fetch = async () => new Response(body, { headers: { 'content-type': 'text/event-stream' } });
    const given = { agent: new HttpAgent({ url: '/agent', fetch }), panel: {}, table: {}, runId: run.runId };

    await runSnippet(snippets('docs/sessions.md', 'js')[0], given, 'agent.runAgent({ runId })');

    expect(given.panel.session.tools.map(({ status }) => status)).to.eql(['completed']);
    expect(await stockStates(given.table.toolClient, ['a', 'b'])).to.eql(['zero', 'not-planned']);
  });

  it('gives a React table the results in a message of useChat', async () => {
    const [jsx] = snippets('docs/sessions.md', 'jsx');
    const { code } = transformSync(`const props = ${jsx}`, { loader: 'jsx', jsxFactory: 'propsOf' });
    const call = { toolCallId: 'c', state: 'output-available', input: { productId: 'a' }, output: { quantity: 0 } };
    const message = { id: 'm', role: 'assistant', parts: [{ type: 'tool-get_stock', ...call }] };
    const chat = { ids: ['a', 'b'], message, messages: [message], status: 'ready' };
    const given = { ...chat, toolClientFromMessage, CompareTable: 'table', propsOf: (_, props) => props };

    const { toolClient, products } = await runSnippet(code, given, 'props');

    expect(await stockStates(toolClient, products)).to.eql(['zero', 'not-planned']);
  });
});
