import { createUIMessageStream, pipeUIMessageStreamToResponse } from 'ai';
import { ToolError } from 'grounded-elements/core';
import { z } from 'zod';
import { logError } from '../log.js';
import { NOTES } from './notes.js';
import { runTurn } from './turn.js';

/** Under the two minutes that the page waits for a run's results. */
const TIME_LIMIT = 110_000;

const id = z.string().trim().min(1).max(100);

/** The page sends a question and what the shopper chose. It sends no tenant, no history and no tool results. */
const Question = z.object({
  queryId: id,
  question: z.string().trim().min(1).max(2000),
  selection: z.object({ products: z.array(id).max(10), productId: id.nullish(), region: id.nullish() }),
});

export const chat = (model) => (request, response) => {
  const asked = Question.safeParse(request.body);
  if (!asked.success) throw new ToolError('invalid-arguments', z.prettifyError(asked.error));

  // The model stops when the shopper does.
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIME_LIMIT);
  response.on('close', () => {
    clearTimeout(timer);
    controller.abort();
  });

  const turn = { ...asked.data, model, caller: request.caller, signal: controller.signal };
  const stream = createUIMessageStream({
    execute: ({ writer }) => runTurn(turn, (chunk) => writer.write(chunk)),
    onError(error) {
      if (!response.closed) logError(error);
      return NOTES[turn.caller.language].failed;
    },
  });
  return pipeUIMessageStreamToResponse({ response, stream });
};
