/** Ten events: a message in three pieces, and one tool call. */
const turn = (n) => [
  { type: 'RUN_STARTED', runId: `r${n}` },
  { type: 'TEXT_MESSAGE_START', messageId: `m${n}` },
  ...['Let me ', 'check ', `bag ${n}.`].map((delta) => ({ type: 'TEXT_MESSAGE_CONTENT', messageId: `m${n}`, delta })),
  { type: 'TOOL_CALL_START', toolCallId: 'call_0', toolCallName: 'get_stock' },
  { type: 'TOOL_CALL_ARGS', toolCallId: 'call_0', delta: `{"productId":"bag-${n}"}` },
  { type: 'TOOL_CALL_END', toolCallId: 'call_0' },
  { type: 'TOOL_CALL_RESULT', toolCallId: 'call_0', content: `{"quantity":${n}}` },
  { type: 'RUN_FINISHED', runId: `r${n}` },
];

/** `count` AG-UI events. */
export const stream = (count) => Array.from({ length: count / 10 }, (_, n) => turn(n)).flat();
