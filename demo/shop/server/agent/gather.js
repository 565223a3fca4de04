import { stepCountIs, streamText, tool } from 'ai';
import { callTool } from '../call-tool.js';
import { tools } from '../tools.js';
import { createGate } from './gate.js';

const SYSTEM = `You look things up for a shopper in a bag shop. You get their question and their selection on the page.
To compare, call get_product_specs, and get_stock with no region, for each of selection.products.
For a delivery, call get_stock and get_delivery with selection.productId and selection.region.
For support tickets, call lookup_records. Ask about nothing outside the selection. Then stop: you will answer later.`;

function gatedTools(selection, caller) {
  const gate = createGate(selection);
  return Object.fromEntries(
    [...tools].map(([name, { description, input }]) => [
      name,
      tool({ description, inputSchema: input, execute: (args) => callTool(name, args, caller, gate) }),
    ]),
  );
}

/** Only tool calls and their results go on. The model's own words have not been checked, so they stop here. */
function forPage(chunk) {
  const { type, toolCallId, toolName, input } = chunk;
  if (type === 'tool-input-start') return [{ type, toolCallId, toolName }];
  if (type === 'tool-input-available') return [{ type, toolCallId, toolName, input }];
  if (type === 'tool-output-available') return [{ type, toolCallId, output: chunk.output }];
  if (type !== 'tool-input-error') return [];
  const reason = tools.has(toolName) ? 'invalid-arguments' : 'tool-not-allowed';
  return [
    { type: 'tool-input-available', toolCallId, toolName, input: {} },
    { type: 'tool-output-available', toolCallId, output: { ok: false, reason } },
  ];
}

/** Lets the model call tools, and yields the chunks that the page may see. Throws if the model fails. */
export async function* gather({ model, question, selection, caller, signal }) {
  let failure;
  const result = streamText({
    model,
    system: SYSTEM,
    prompt: JSON.stringify({ question, selection }),
    tools: gatedTools(selection, caller),
    stopWhen: stepCountIs(12),
    abortSignal: signal,
    // The default prints the error with the whole prompt, region included.
    onError: ({ error }) => (failure = error),
  });
  for await (const chunk of result.toUIMessageStream()) yield* forPage(chunk);
  signal.throwIfAborted();
  if (failure) throw failure;
}
