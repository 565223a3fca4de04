/** Plays generated streams to the kit and to the protocols' own clients, which must show and send the same. */
import { HttpAgent } from '@ag-ui/client';
import { RunAgentInputSchema } from '@ag-ui/core/schemas';
import * as ai6 from 'ai';
import * as ai7 from 'ai7';
import { expect } from 'chai';
import fc from 'fast-check';
import sinon from 'sinon';
import { asJson, connect, fakeServer, frames, run, sse, texts } from './helpers.js';

const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const words = fc.array(fc.constantFrom('Yes', ' no', '，好', '.'), { minLength: 1, maxLength: 3 });
const flat = fc.dictionary(fc.constantFrom('a', 'b'), fc.constantFrom(1, 'x', [2]), { noNullPrototype: true });
const nested = fc.dictionary(fc.constantFrom('p', 'q'), flat, { noNullPrototype: true });
const pointer = fc.constantFrom(
  ...['/a', '/b', '/c', '/a/0', '/c/d', '/a~1b', '/__proto__/x', '/constructor'],
  ...['/list', '/list/-', '/list/0', '/list/1', '/list/5', '/list/x', '/list/length', '/pair'],
);
/** Many do not fit the state: past a list's end, below what is not there, or with another value. */
const operation = fc.record({
  op: fc.constantFrom('add', 'add', 'remove', 'replace', 'move', 'copy', 'test'),
  path: pointer,
  from: pointer,
  value: fc.constantFrom(1, 'x', null, [2], { y: 2, x: 1 }),
});
const results = ({ session }) =>
  session.tools.flatMap(({ name, args, result }) => (result ? { name, args, result } : []));

/** One piece of a reply: a kind, and the choices that any kind may use. */
const piece = (kinds) =>
  fc.record({
    kind: fc.constantFrom(...kinds),
    deltas: words,
    value: flat,
    metadata: maybe(nested),
    patch: fc.array(operation, { minLength: 1, maxLength: 2 }),
    one: fc.boolean(),
    two: fc.boolean(),
  });
const conversation = (kinds) =>
  fc.array(fc.array(piece(kinds), { minLength: 1, maxLength: 7 }), { minLength: 2, maxLength: 3 });

describe('agreement with HttpAgent', () => {
  const server = fakeServer();
  // It warns of each change of state that does not fit.
  before(() => sinon.stub(console, 'warn'));
  after(() => console.warn.restore());

  const streamed = (kind, start, key, id, { deltas, metadata, one }) =>
    one
      ? deltas.map((delta, index) => ({
          type: `${kind}_CHUNK`,
          delta,
          ...(!index && { [key]: id, ...start, metadata }),
        }))
      : [
          { type: `${kind}_START`, [key]: id, ...start },
          ...deltas.map((delta) => ({
            type: `${kind}_${key === 'toolCallId' ? 'ARGS' : 'CONTENT'}`,
            [key]: id,
            delta,
          })),
          { type: `${kind}_END`, [key]: id, metadata },
        ];
  const text = (id, choices) =>
    streamed('TEXT_MESSAGE', { name: choices.two ? 'Ann' : undefined }, 'messageId', id, choices);
  const call = (id, parentMessageId, choices) =>
    streamed('TOOL_CALL', { toolCallName: 'find', parentMessageId }, 'toolCallId', id, {
      ...choices,
      deltas: JSON.stringify(choices.value).match(/.{1,4}/g),
    });
  const result = (toolCallId) => ({
    type: 'TOOL_CALL_RESULT',
    messageId: `of-${toolCallId}`,
    toolCallId,
    content: `{"from":"${toolCallId}"}`,
  });
  const encrypted = (subtype, entityId) => ({
    type: 'REASONING_ENCRYPTED_VALUE',
    subtype,
    entityId,
    encryptedValue: 'sealed',
  });

  /** Each kind gives its events. `sent` holds the messages of the request. */
  const KINDS = {
    text,
    call: (id, choices) => [...call(id, choices.two ? `parent-${id}` : undefined, choices), result(id)],
    textAndCalls: (id, choices) => [
      ...text(id, choices),
      ...call(`${id}a`, id, choices),
      ...call(`${id}b`, id, choices),
      encrypted('tool-call', `${id}a`),
      ...(choices.two ? text(`${id}c`, choices) : []),
      result(`${id}b`),
      result(`${id}a`),
    ],
    reasoning: (id, choices) => [
      ...streamed('REASONING_MESSAGE', choices.one ? {} : { role: 'reasoning' }, 'messageId', id, choices),
      ...(choices.two ? [encrypted('message', id)] : []),
    ],
    state: (id, { value }) => [{ type: 'STATE_SNAPSHOT', snapshot: { ...value, list: [id], pair: { x: 1, y: 2 } } }],
    delta: (id, { patch }) => [
      { type: 'STATE_DELTA', delta: patch.map(({ from, ...op }) => (/move|copy/.test(op.op) ? { ...op, from } : op)) },
    ],
    noArgs: (toolCallId) => [
      { type: 'TOOL_CALL_START', toolCallId, toolCallName: 'find' },
      { type: 'TOOL_CALL_END', toolCallId },
      result(toolCallId),
    ],
    noState: () => [{ type: 'STATE_SNAPSHOT', snapshot: null }],
    tested: (id) => [
      {
        type: 'STATE_DELTA',
        delta: [
          { op: 'test', path: '/pair', value: { y: 2, x: 1 } },
          { op: 'add', path: '/list/-', value: id },
        ],
      },
    ],
    activity: (messageId, { value }) => [
      { type: 'ACTIVITY_SNAPSHOT', messageId, activityType: 'plan', content: value },
    ],
    snapshot(id, { one, two, deltas }, sent) {
      const edited = sent
        .filter(({ role, toolCalls }) => role !== 'reasoning' && !(one && role === 'assistant' && !toolCalls))
        .map((message) =>
          two && message.role === 'assistant' && message.content
            ? { ...message, content: `Now ${message.id}` }
            : message,
        );
      const toolCalls = [{ id: `${id}s`, type: 'function', function: { name: 'find', arguments: '{}' } }];
      const added = [
        { id, role: 'assistant', content: deltas.join('') + id, toolCalls },
        { id: `of-${id}s`, role: 'tool', toolCallId: `${id}s`, content: `{"from":"${id}s"}` },
      ];
      return [{ type: 'MESSAGES_SNAPSHOT', messages: [...edited, ...added] }];
    },
  };

  it('takes a last event that lacks its blank line, unless it is cut off', async () => {
    const ends = [];
    for (const cut of [1, 2, 5]) {
      const chat = connect('ag-ui');
      server.reply = () => sse(frames(run(text('a', { deltas: ['Yes'] }))).slice(0, -cut));
      await chat.send('Question');
      ends.push(chat.session.errors[0]?.code ?? chat.session.status);
    }
    expect(ends).to.eql(['completed', 'completed', 'network']);
  });

  it('sends back the thinking of an older server as reasoning', async () => {
    const chat = connect('ag-ui');
    const thinking = (delta) => streamed('THINKING_TEXT_MESSAGE', {}, 'messageId', undefined, { deltas: [delta] });
    server.reply = run([...thinking('One'), ...thinking('Two'), ...text('a', { deltas: ['Yes'] })]);
    for (const question of ['First', 'Second']) await chat.send(question);
    const sent = server.last.messages.filter(({ role }) => role === 'reasoning');
    expect(sent.map(({ content }) => content)).to.eql(['One', 'Two']);
  });

  it('shows the same messages and makes the same requests, also after a reload', async () => {
    await fc.assert(
      fc.asyncProperty(
        conversation([...Object.keys(KINDS), 'state', 'delta', 'delta']),
        fc.boolean(),
        async (turns, reloads) => {
          let chat = connect('ag-ui');
          let agent;
          for (const [turn, pieces] of [...turns, []].entries()) {
            server.reply = ({ messages }) =>
              run(pieces.flatMap((choices, index) => KINDS[choices.kind](`${turn}-${index}`, choices, messages)));
            await chat.send(`Question ${turn}`);
            const ours = RunAgentInputSchema.parse(server.last) && server.last;
            agent ??= new HttpAgent({ url: '/chat', threadId: ours.threadId });
            agent.addMessage(ours.messages.at(-1));
            await agent.runAgent({ runId: ours.runId });
            expect(ours).to.eql(server.last);

            if (reloads) chat = connect('ag-ui', { saved: chat.saved });
            const said = agent.messages.filter(({ role, content }) => /user|assistant/.test(role) && content);
            expect(texts(chat)).to.eql(said.map(({ content }) => content));
            const found = agent.messages
              .filter(({ role }) => role === 'tool')
              .map(({ content }) => JSON.parse(content));
            const dated = chat.session.tools.filter(({ checkedAt }) => checkedAt);
            expect(dated.map(({ result }) => result)).to.include.deep.members(found);
          }
        },
      ),
      { seed: 24, numRuns: 80 },
    );
  });
});

for (const [version, ai] of [
  [6, ai6],
  [7, ai7],
]) {
  describe(`agreement with version ${version} of the AI SDK`, () => {
    const server = fakeServer();

    const streamed = (kind, id, { deltas, metadata, one }, end) => [
      { type: `${kind}-start`, id, providerMetadata: one ? metadata : undefined },
      ...deltas.map((delta) => ({ type: `${kind}-delta`, id, delta })),
      { type: `${kind}-end`, id, providerMetadata: one ? undefined : metadata, ...end },
    ];
    function call(toolCallId, { value: input, metadata, one, two }) {
      const about = { toolCallId, toolName: 'find', dynamic: two, title: 'Find', toolMetadata: metadata };
      const start = [
        { type: 'tool-input-start', ...about },
        { type: 'tool-input-delta', toolCallId, inputTextDelta: JSON.stringify(input) },
      ];
      return [...(one ? start : []), { type: 'tool-input-available', ...about, input, providerMetadata: metadata }];
    }
    const output = (toolCallId, more) => ({
      type: 'tool-output-available',
      toolCallId,
      output: { from: toolCallId },
      ...more,
    });

    const KINDS = {
      text: (id, choices) => streamed('text', '0', choices),
      reasoning: (id, choices) => streamed('reasoning', id, choices),
      result: (id, choices) => [
        ...call(id, choices),
        ...(choices.one ? [output(id, { preliminary: true, output: 0 })] : []),
        output(id, { providerMetadata: choices.metadata, providerExecuted: choices.two || undefined }),
      ],
      sameId: (id, choices) => [
        { type: 'start-step' },
        ...call('call_0', choices),
        output('call_0', { output: { from: id } }),
      ],
      failure: (id, choices) => [
        ...call(id, choices),
        { type: 'tool-output-error', toolCallId: id, errorText: 'Down' },
      ],
      denial: (toolCallId, choices) => [
        ...call(toolCallId, choices),
        { type: 'tool-approval-request', toolCallId, approvalId: toolCallId, signature: 'signed' },
        ...(version === 7
          ? [{ type: 'tool-approval-response', approvalId: toolCallId, approved: false, reason: 'No' }]
          : []),
        { type: 'tool-output-denied', toolCallId },
      ],
      data: (id, { value, one, two }) => [
        { type: 'data-cart', id: one ? 'cart' : undefined, data: value, transient: two || undefined },
      ],
      source: (sourceId, { metadata, one }) => [
        one
          ? { type: 'source-url', sourceId, url: '/a', providerMetadata: metadata }
          : { type: 'file', mediaType: 'image/png', url: '/b' },
      ],
      metadata: (id, { metadata }) => [{ type: 'message-metadata', messageMetadata: metadata }],
      step: () => [{ type: 'finish-step' }, { type: 'start-step' }],
      finish: (id, { metadata, one }) => [
        { type: 'finish', messageMetadata: metadata },
        ...(one ? [{ type: 'start' }] : []),
      ],
      ...(version === 6
        ? {
            badInput: (toolCallId, { two }) => [
              { type: 'tool-input-error', toolCallId, toolName: 'find', input: '{', errorText: 'Bad', dynamic: two },
            ],
          }
        : {
            custom: (id, { metadata }) => [{ type: 'custom', kind: 'shop.mark', providerMetadata: metadata }],
            reasoningFile: () => [{ type: 'reasoning-file', mediaType: 'image/png', url: '/c' }],
            cited: (id, choices) => streamed('text', id, choices, { citations: [{ sourceId: id }] }),
            late: (id) => [{ type: 'finish-step', lateToolCallIds: [id] }, { type: 'start-step' }],
            reset: (id, choices) => [
              { type: 'start-step' },
              ...streamed('text', id, choices),
              ...call(id, choices),
              output(id),
              { type: 'reset-step' },
            ],
          }),
    };

    it('shows the same messages and sends the same ones next, also after a reload', async () => {
      await fc.assert(
        fc.asyncProperty(conversation(Object.keys(KINDS)), fc.boolean(), async (turns, reloads) => {
          let chat = connect('ai-sdk');
          const theirs = [];
          for (const [turn, pieces] of [...turns, []].entries()) {
            const chunks = asJson([
              { type: 'start', messageId: `m${turn}` },
              { type: 'start-step' },
              ...pieces.flatMap((choices, index) => KINDS[choices.kind](`${turn}-${index}`, choices)),
              { type: 'finish', messageMetadata: { turn } },
            ]);
            server.reply = chunks;
            await chat.send(`Question ${turn}`);
            theirs.push(server.last.messages.at(-1));
            expect(server.last).to.eql({ id: theirs[0].id, messages: theirs, trigger: 'submit-message' });

            let message;
            for await (message of ai.readUIMessageStream({
              stream: ReadableStream.from(chunks),
              terminateOnError: true,
            }));
            theirs.push(asJson(message));
            if (reloads) chat = connect('ai-sdk', { saved: chat.saved });
            const parts = theirs.flatMap(({ parts }) => parts);
            expect(texts(chat)).to.eql(parts.filter(({ type }) => type === 'text').map(({ text }) => text));
            expect(results(chat)).to.eql(
              parts
                .filter(({ output }) => output)
                .map(({ input, output }) => ({ name: 'find', args: input, result: output })),
            );
            expect(chat.session.status).to.equal('completed');
          }
        }),
        { seed: 24, numRuns: 100 },
      );
    });
  });
}
