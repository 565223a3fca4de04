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

/** The shopper asks, two products are looked up, and an answer with a figure and a ranking comes word by word. */
export function checkedTurn(n) {
  const calls = [2 * n, 2 * n + 1].flatMap((number) => {
    const toolCallId = `call-${number}`;
    const specs = {
      name: `Bag X${number}`,
      price: { amount: 1000 + number, currency: 'USD' },
      weightGrams: 500 + number,
    };
    return [
      { type: 'TOOL_CALL_START', toolCallId, toolCallName: 'get_product_specs' },
      { type: 'TOOL_CALL_ARGS', toolCallId, delta: `{"productId":"bag-${number}"}` },
      { type: 'TOOL_CALL_END', toolCallId },
      { type: 'TOOL_CALL_RESULT', toolCallId, content: JSON.stringify(specs) },
    ];
  });
  const words = `Bag X${2 * n} is the lightest. It weighs ${500 + 2 * n} g. Enjoy!`.split(/(?<= )/);
  return [
    { type: 'RUN_STARTED', runId: `r${n}` },
    { type: 'TEXT_MESSAGE_CHUNK', messageId: `u${n}`, role: 'user', delta: 'Which is lighter?' },
    ...calls,
    ...words.map((delta) => ({ type: 'TEXT_MESSAGE_CHUNK', messageId: `m${n}`, delta })),
    { type: 'RUN_FINISHED', runId: `r${n}` },
  ];
}
