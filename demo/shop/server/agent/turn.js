import { convertToModelMessages, stepCountIs, streamText, tool } from 'ai';
import { referenceInstructions } from 'grounded-elements/model';
import { callTool } from '../call-tool.js';
import { listProducts } from '../products.js';
import { actions, tools } from '../tools.js';
import { checkedText } from './checked-text.js';
import { createGate } from './gate.js';

const INSTRUCTIONS = `You help a shopper in a bag shop. Answer briefly, in the given language.
To compare, call get_product_specs, and get_stock with no region, for the bags that they name, or else for selection.products.
For a delivery, call get_stock and get_delivery with the bag and the postcode that they mean. Ask if you cannot tell.
For support tickets, call lookup_records. The page shows the rows, so do not repeat them.
Look a fact up anew for each question. If an action gave no result, look its ticket up, and do not repeat it.
${referenceInstructions}`;

const agentTools = new Map([...tools, ...actions]);

/** The tools as the model gets them. Each call is added to `evidence`. */
function gatedTools(caller, gate, evidence) {
  const entries = [...agentTools].map(([name, { description, input }]) => {
    async function execute(args) {
      const result = await callTool(name, args, caller, { gate, among: agentTools });
      evidence.push({ name, args, result });
      return result;
    }
    return [name, tool({ description, inputSchema: input, needsApproval: actions.has(name), execute })];
  });
  return Object.fromEntries(entries);
}

/** A call that the SDK refused, in the form of any other refusal. */
function refusalOf({ toolCallId, toolName }) {
  const reason = agentTools.has(toolName) ? 'invalid-arguments' : 'tool-not-allowed';
  return [
    { type: 'tool-input-available', toolCallId, toolName, input: {} },
    { type: 'tool-output-available', toolCallId, output: { ok: false, reason } },
  ];
}

/** Answers the last question, as the chunks of an AI SDK UI message stream. Throws if the model fails. */
export async function* runTurn({ model, messages, selection: chosen, caller, signal }) {
  const { language } = caller;
  const questions = messages.filter(({ role }) => role === 'user');
  const catalogue = listProducts(caller);
  const selection = chosen ?? { products: catalogue.map(({ id }) => id) };
  const written = questions.map(({ parts }) => parts[0].text);
  const gate = createGate(selection, written, catalogue);
  const evidence = written.map((text) => ({ role: 'user', text }));
  let failure;
  const result = streamText({
    model,
    system: [INSTRUCTIONS, JSON.stringify({ language, catalogue, selection })].join('\n'),
    messages: await convertToModelMessages(messages),
    tools: gatedTools({ ...caller, questionId: questions.at(-1).id }, gate, evidence),
    stopWhen: stepCountIs(12),
    abortSignal: signal,
    // The default prints the error with the whole prompt, region included.
    onError: ({ error }) => (failure = error),
  });

  let draft = '';
  for await (const chunk of result.toUIMessageStream({ sendReasoning: false })) {
    const { type, id } = chunk;
    if (type === 'error' || type === 'abort') throw failure ?? signal.reason;
    if (type === 'text-delta') draft += chunk.delta;
    else if (type === 'text-end') {
      yield* [{ type: 'text-delta', id, delta: checkedText(draft, evidence, language) }, chunk];
      draft = '';
    } else if (type === 'tool-input-error') yield* refusalOf(chunk);
    else if (type !== 'tool-output-error') yield chunk;
  }
}
