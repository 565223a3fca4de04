import { convertToModelMessages, safeValidateUIMessages, stepCountIs, streamText, tool } from 'ai';
import { referenceInstructions } from 'grounded-elements/model';
import { z } from 'zod';
import { BAGS } from '../../../bags';
import { callTool } from '../../../tools';
import { createScriptedModel } from './scripted-model';

const bag = z.object({ productId: z.enum(BAGS.map(({ id }) => id)) });
const order = bag.extend({ region: z.string().describe('A postcode in China'), quantity: z.int().positive() });

const shopTool = (name: string, inputSchema: z.ZodObject, description: string) =>
  tool({ description, inputSchema, execute: (args) => callTool(name, args) });

const tools = {
  get_product_specs: shopTool('get_product_specs', bag, 'Gets the price, weight and capacity of one bag.'),
  get_stock: shopTool('get_stock', bag, 'Gets the stock of one bag.'),
  get_delivery: shopTool('get_delivery', order, 'Gets when one bag would arrive. Ask for its stock too.'),
};

export async function POST(request: Request) {
  const body = await request.json().catch(() => undefined);
  const messages = await safeValidateUIMessages({ messages: body?.messages });
  if (!messages.success) return new Response('Expected a JSON object with messages.', { status: 400 });

  return streamText({
    // Put a model of any AI SDK provider here.
    model: createScriptedModel(),
    system: `You help a shopper choose among these bags: ${JSON.stringify(BAGS)}.\n${referenceInstructions}`,
    messages: await convertToModelMessages(messages.data, { ignoreIncompleteToolCalls: true }),
    tools,
    stopWhen: stepCountIs(3),
    abortSignal: request.signal,
  }).toUIMessageStreamResponse();
}
