import { expect } from 'chai';
import { checkSpans } from '../../../../src/checking/rules/check.ts';
import { BAGS, TENTS, VACUUMS, 水壶 } from './goods.js';
import { expectSpans } from './helpers.js';

describe('checkSpans, in Markdown', () => {
  describe('checks a cell by its row and column', () => {
    expectSpans(VACUUMS, [
      '| Model | Dustbin | Water tank |\n|---|---|---|\n| Sweepa S7 | «+470 ml» | «+300 ml» |\n| Dustor Max 2 | «!200 ml» | «!350 ml» |',
      '| | Sweepa S7 | Dustor Max 2 |\n|---|---|---|\n| **Price** | «+$349» | «!$349» |\n| Suction (Pa) | «+5000» | «+8000» |',
    ]);
    expectSpans(TENTS, [
      '| Tent | Price | Sleeps |\n|-|-|-|\n| Fell Dome | «+£189» | «+2» |\n| Moor Pod | «?£189» | «?2» |',
    ]);
    expectSpans(水壶, [
      '| 商品 | 价格 | 容量 | 库存 |\n|-|-|-|-|\n| 青竹电水壶 | «+¥129» | «+1.5 L» | «+有货» |\n| 白云养生壶 | «!¥129» | «+1.8 L» | «!有货» |',
    ]);
  });

  describe('takes the subject from a heading or a list item, and no list number for a figure', () =>
    expectSpans(BAGS, [
      '1. **Metro**: «+$59», «+780 g»\n2. **Ridge**: «!$59», «+1,110 g»\n3. **Summit**: «?$129»',
      '## Ridge\n\n- Price: **«+$129»**\n- Weight: «!780 g»',
      'The Metro is ~~«-$79»~~ «+$59».',
    ]));

  describe('overlooks no figure that a page shows', () =>
    expectSpans(BAGS, [
      '```The Metro costs «!$79»```',
      '~~~\n``` The Metro costs «!$79»\n~~~',
      '[Metro](«!$79»)',
      '## «!79.59 USD» for the Metro',
      'The Metro costs «!&#x24;79».',
    ]));

  describe('checks the digits of other languages', () =>
    expectSpans(BAGS, ['Der Metro kostet «+59 $» und wiegt «!450 g».'], { locale: 'de' }));

  it('gives each span its kind, subject and fact', () => {
    expect(checkSpans('The Metro costs $79.', BAGS)).to.eql([
      { start: 16, end: 19, kind: 'figure', verdict: 'contradicted', subject: 'Metro', fact: 'Price' },
    ]);
  });

  it('refuses all of a text past the limit', () => {
    expect(checkSpans(''.padEnd(20_001, 'The Metro costs $59. '), BAGS)).to.eql([
      { start: 0, end: 20_001, kind: 'figure', verdict: 'unsupported' },
    ]);
  });
});
