import { expect, fixture, html } from '@open-wc/testing';
import '../../../../src/entries/index.ts';
import { consoleErrors, flush, textOf } from '../../../helpers/elements.js';
import { clientWith, create, ORDER, sessionOf } from './states.js';
import { textNodesOf } from './translators.js';
import { loadAllParts } from './on-use.js';

before(loadAllParts);

/** The words and figures that are drawn from right to left. */
function reversedWords({ shadowRoot }) {
  const boxAt = (node, offset) => {
    const range = new Range();
    range.setStart(node, offset);
    range.setEnd(node, offset + 1);
    return range.getBoundingClientRect();
  };
  return textNodesOf(shadowRoot).flatMap((node) =>
    [...node.data.matchAll(/\w{2,}/g)].flatMap(({ 0: word, index }) => {
      const [first, second] = [boxAt(node, index), boxAt(node, index + 1)];
      return first.top === second.top && second.left < first.left ? word : [];
    }),
  );
}

/** Each ends a text. The second and third first try to break out of an isolate. */
const ENDINGS = { 'an override': '\u202e', 'a closed isolate': '\u2069\u202e', 'an open isolate': '\u2067\u202e' };

for (const [what, ending] of Object.entries(ENDINGS)) {
  const turned = (text) => text + ending;

  const table = () => ({
    products: 'a, b',
    queryId: 'q',
    showSources: true,
    fields: [
      'weightGrams',
      { key: 'price', label: turned('Cost') },
      { key: 'colours', type: 'list' },
      { key: 'size', type: 'text', unit: 'cm' },
    ],
    toolClient: {
      call: (_, { productId }) => ({
        name: turned('Metro'),
        sourceId: turned('feed'),
        weightGrams: productId === 'a' ? 910 : 950,
        price: { amount: productId === 'a' ? 1250 : 1390, was: 1990, currency: 'USD', per: turned('kg') },
        colours: [turned('Red'), 'Blue'],
        size: turned('40x30'),
      }),
    },
  });
  const claims = ['weightGrams', 'price'].map((field) => ({
    kind: 'lower',
    productId: 'a',
    otherProductId: 'b',
    field,
  }));
  const call = { name: turned('find'), args: { [turned('key')]: turned('value'), count: 12 } };
  const rows = [{ id: turned('T1'), title: turned('Broken'), count: 120 }];

  const CASES = {
    'compare-table': table,
    'checked-answer': (parent) => ({
      target: parent.appendChild(create('compare-table', table())),
      answer: { version: 1, queryId: 'q', claims },
    }),
    'delivery-check': () => ({
      ...ORDER,
      quantity: 2,
      regions: [{ value: 'A', label: turned('Metro') }],
      toolClient: clientWith(),
    }),
    'record-lookup': () => ({
      args: {},
      fields: [
        { key: 'title', label: turned('Metro'), type: 'text' },
        { key: 'count', type: 'number' },
      ],
      toolClient: { call: () => ({ recordIds: [rows[0].id], rows }) },
    }),
    'tool-activity': () => ({ calls: [{ ...call, state: 'unknown', reason: 'failed', message: turned('Metro') }] }),
    'agent-session': () => ({
      checked: false,
      session: sessionOf(
        { type: 'message-text', id: 'm', text: turned('Metro') },
        { type: 'tool-call', id: 't', ...call },
        { type: 'tool-approval', id: 't', message: turned('Logged') },
        { type: 'error', message: turned('Oops'), recoverable: true },
      ),
    }),
    'tool-provider': () => ({ source: turned('Metro') }),
  };

  describe(`outside text that ends in ${what}`, () => {
    for (const [tag, propertiesOf] of Object.entries(CASES)) {
      it(`turns no other word of <${tag}> around`, async () => {
        const parent = await fixture(html`<div></div>`);
        await consoleErrors(() => parent.append(create(tag, propertiesOf(parent))));
        await parent.lastChild.updateComplete;
        await flush();
        expect(textOf(parent.lastChild.shadowRoot)).to.include('Metro');
        expect(reversedWords(parent.lastChild)).to.eql([]);
      });
    }
  });
}
