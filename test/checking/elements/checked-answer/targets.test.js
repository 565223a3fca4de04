import { expect, fixture, html } from '@open-wc/testing';
import '../../../../src/entries/index.ts';
import { consoleErrors, part, textOf } from '../../../helpers/elements.js';
import { ANSWER, create } from '../../../base/elements/every-element/states.js';

describe('<checked-answer> for an element that holds no evidence', () => {
  const TARGETS = {
    'a host’s own': () => create('div', { query: 'bags', now: 5, snapshot: 'none', reveal: true }),
    'a record list': () => create('record-lookup'),
  };
  for (const [name, make] of Object.entries(TARGETS)) {
    it(`is idle for ${name}, and says why once`, async () => {
      const parent = await fixture(html`<div></div>`);
      const answer = create('checked-answer', { target: parent.appendChild(make()), answer: ANSWER });
      const logged = await consoleErrors(() => parent.append(answer));
      logged.push(...(await consoleErrors(() => (answer.showText = true))));
      expect(part(answer, 'answer').dataset.verdict).to.equal('idle');
      expect(textOf(part(answer, 'status'))).to.equal('There is no data here to check the answer against');
      expect(logged).to.have.length(1);
      expect(logged[0]).to.include('expected a <compare-table> or <delivery-check>');
    });
  }

  it('waits for a target that is not defined yet', async () => {
    const answer = await fixture(create('checked-answer', { target: create('later-table'), answer: ANSWER }));
    expect(textOf(part(answer, 'status'))).to.include('Waiting');
  });
});
