import { generateText, jsonSchema, Output } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import Ajv from 'ajv';
import { expect } from 'chai';
import fc from 'fast-check';
import { comparisonAnswerSchema, deliveryAnswerSchema, toolDefinitions } from '../../src/model/index.ts';
import { claim, claiming, comparison, delivery, outcome, stating } from '../checking/rules/answers/helpers.js';

const compile = (schema) => new Ajv({ strict: true, allowUnionTypes: true }).compile(schema);
const KEYWORDS = ['type', 'description', 'enum', 'items', 'properties', 'required', 'additionalProperties'];

function expectStrict(schema) {
  expect(KEYWORDS).to.include.members(Object.keys(schema));
  expect(schema).to.have.property('type');
  if (schema.type === 'array') expectStrict(schema.items);
  if (schema.type !== 'object') return;
  expect(schema.additionalProperties).to.equal(false);
  expect(schema.required).to.eql(Object.keys(schema.properties));
  Object.values(schema.properties).forEach(expectStrict);
}

describe('the schemas for a model', () => {
  const tools = Object.fromEntries(toolDefinitions.map(({ name, parameters }) => [name, parameters]));

  for (const [name, schema] of Object.entries({ comparisonAnswerSchema, deliveryAnswerSchema, ...tools })) {
    it(`${name} is plain, valid and strict`, () => {
      expect(JSON.parse(JSON.stringify(schema))).to.eql(schema);
      expect(compile(schema)({})).to.equal(false);
      expect(schema.type).to.equal('object');
      expectStrict(schema);
    });
  }

  it('define each tool that the elements call, with each argument that they send', async () => {
    for (const { name, args } of [...(await comparison()).calls, ...(await delivery()).calls]) {
      const nulls = Object.fromEntries(tools[name].required.map((key) => [key, null]));
      expect(compile(tools[name])({ ...nulls, ...args }), name).to.equal(true);
    }
  });

  it('have only enums of strings, as Gemini takes no other', () => {
    const enums = [];
    JSON.stringify([comparisonAnswerSchema, deliveryAnswerSchema, tools], (key, value) => {
      if (key === 'enum') enums.push(...value);
      return value;
    });
    expect([...new Set(enums.map((value) => typeof value))]).to.eql(['string']);
  });

  it('let an SDK rewrite a definition for its own request, and are as they were for the next', async () => {
    const before = JSON.stringify(toolDefinitions);
    const request = async (definitions) => {
      for (const definition of definitions) definition.parameters = { type: 'OBJECT' };
      return JSON.parse(JSON.stringify(definitions));
    };
    expect((await request(toolDefinitions))[0].parameters).to.eql({ type: 'OBJECT' });
    expect(JSON.stringify(toolDefinitions)).to.equal(before);
  });

  it('work as the AI SDK’s structured output', async () => {
    const text = JSON.stringify(claiming([claim('lowest', 'c', 'weightGrams')]));
    const reply = { content: [{ type: 'text', text }], finishReason: { unified: 'stop' }, warnings: [] };
    const model = new MockLanguageModelV3({ doGenerate: { ...reply, usage: { inputTokens: {}, outputTokens: {} } } });
    const schema = jsonSchema(comparisonAnswerSchema);
    const { output } = await generateText({ model, prompt: 'Which is lightest?', output: Output.object({ schema }) });
    expect(model.doGenerateCalls[0].responseFormat.schema).to.eql(comparisonAnswerSchema);
    expect(outcome(output, await comparison())).to.equal('accepted');
  });
});

describe('a schema and checkAnswer', () => {
  // The checker is more lenient in two ways, which these values leave out: a number for an id, and an absent `null`.
  const value = fc.oneof(
    fc.constantFrom(null, true, '', '1', 'same', 'unknown', 'on-time', 'Lowest', 'loading'),
    fc.constantFrom([], [null], ['x'], {}, [{}], [claim('higher', '', '', '')]),
    fc.string(),
  );
  const keys = ['version', 'queryId', 'claims', 'verdict', 'evidence', 'text', 'note'];
  const changes = (names) => fc.dictionary(fc.constantFrom(...names), value, { maxKeys: 2 });

  function expectAgreement(schema, snapshot, answers) {
    const validate = compile(schema);
    const seen = new Set();
    fc.assert(
      fc.property(answers, (answer) => {
        seen.add(validate(answer));
        expect(outcome(answer, snapshot) !== 'malformed').to.equal(validate(answer));
      }),
      { seed: 5, numRuns: 1500 },
    );
    expect(seen.size).to.equal(2);
  }

  it('agree on which comparison answers are well-formed', async () => {
    const kind = fc.constantFrom(...comparisonAnswerSchema.properties.claims.items.properties.kind.enum);
    const answers = fc
      .tuple(kind, changes(['kind', 'productId', 'field', 'otherProductId', 'value']), changes(keys))
      .map(([name, inner, outer]) => claiming([{ ...claim(name, 'a', 'price'), ...inner }], outer));
    expectAgreement(comparisonAnswerSchema, await comparison(), answers);
  });

  it('agree on which delivery answers are well-formed', async () => {
    const verdict = fc.constantFrom(...deliveryAnswerSchema.properties.verdict.enum);
    const answers = fc.tuple(verdict, changes(keys)).map((parts) => stating(...parts));
    expectAgreement(deliveryAnswerSchema, await delivery(), answers);
  });
});
