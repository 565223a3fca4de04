import { createUIMessageStream, pipeUIMessageStreamToResponse, safeValidateUIMessages } from 'ai';
import { ToolError } from 'grounded-elements/core';
import { z } from 'zod';
import { logError } from '../log.js';
import { NOTES } from './notes.js';
import { runTurn } from './turn.js';

/** Under the two minutes that the page waits for a silent server. */
const TIME_LIMIT = 110_000;
const REMEMBERED_MESSAGES = 20;

const id = z.string().trim().min(1).max(100);
const text = z.object({ type: z.literal('text'), text: z.string().trim().min(1).max(2000) });
const agentPart = z.looseObject({ type: z.string().regex(/^(text|step-start|tool-.+)$/) });

/** No system message, which would be an instruction, and no file, which the SDK would download. */
const Message = z.discriminatedUnion('role', [
  z.object({ id, role: z.literal('user'), parts: z.array(text).length(1) }),
  z.object({ id: z.string(), role: z.literal('assistant'), parts: z.array(agentPart) }),
]);

const Chat = z.object({
  messages: z
    .array(z.unknown())
    .transform((messages) => messages.slice(-REMEMBERED_MESSAGES))
    .pipe(z.array(Message).refine((messages) => messages.some(({ role }) => role === 'user'), 'There is no question')),
  /** What the shopper chose on the page, where the page has such choices. */
  selection: z.object({ products: z.array(id).max(10), productId: id.nullish(), region: id.nullish() }).nullish(),
});

export const chat = (model) => async (request, response) => {
  const asked = Chat.safeParse(request.body);
  if (!asked.success) throw new ToolError('invalid-arguments', asked.error.issues[0].message);
  const { messages, selection } = asked.data;
  if (!(await safeValidateUIMessages({ messages })).success) {
    throw new ToolError('invalid-arguments', 'The messages cannot be read');
  }

  // The model stops when the shopper does.
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIME_LIMIT);
  response.on('close', () => {
    clearTimeout(timer);
    controller.abort();
  });

  const turn = { messages, selection, model, caller: request.caller, signal: controller.signal };
  const stream = createUIMessageStream({
    originalMessages: messages,
    async execute({ writer }) {
      for await (const chunk of runTurn(turn)) writer.write(chunk);
    },
    onError(error) {
      if (!response.closed) logError(error);
      return NOTES[turn.caller.language].failed;
    },
  });
  return pipeUIMessageStreamToResponse({ response, stream });
};
