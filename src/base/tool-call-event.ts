import type { ToolClient, ToolContext, ToolRequest } from '../core/tools/types.js';

export type ToolCallDetail = ToolRequest & ToolContext;

/** Asks the page for a tool. An ancestor answers during dispatch, and the nearest wins. */
export interface ToolCallEvent extends CustomEvent<ToolCallDetail> {
  /** Answers with the tool's result, or a promise of it. */
  respondWith(result: unknown): void;
  /** Answers with a client, whose queue, timeout and shared calls then apply. */
  respondWithClient(client: ToolClient): void;
}

export type ToolAnswer = { result: unknown } | { client: ToolClient };

/** Dispatches `tool-call` and returns the answer, if anybody gave one. */
export function dispatchToolCall(target: EventTarget, detail: ToolCallDetail): ToolAnswer | undefined {
  let answer: ToolAnswer | undefined;
  const event = new CustomEvent('tool-call', { detail, bubbles: true, composed: true });
  const respond = (given: ToolAnswer): void => {
    answer ??= given;
    event.stopImmediatePropagation();
  };
  target.dispatchEvent(
    Object.assign(event, {
      respondWith: (result: unknown) => respond({ result }),
      respondWithClient: (client: ToolClient) => respond({ client }),
    }),
  );
  return answer;
}
