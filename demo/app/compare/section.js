import { comparisonScenarios, createBagTools, createMockClient } from 'grounded-elements/testing';
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { language, say } from '../language.js';
import { choices, DemoSection, heading, scenarioControls, toolCalls } from '../section.js';

const BAGS = ['bag-01', 'bag-02', 'bag-03'];

const scenarioLabels = () => ({
  normal: say('All is well', '一切正常'),
  'specs-fail': say('Specs fail', '规格查询失败'),
  'stock-fails-beside-zero': say('Stock fails beside a zero', '库存失败与零库存'),
  'invalid-data': say('Invalid data', '数据无效'),
  'wrong-plan': say('A model’s wrong plan', '模型计划有误'),
  'html-in-text': say('HTML in the text', '文本含 HTML'),
  'one-hangs': say('One call hangs', '调用无响应'),
});

function bagFields() {
  const [size, features] = [say('Size', '尺寸'), say('Features', '功能')];
  return [
    'price',
    'stock',
    { key: 'weightGrams', group: size },
    { key: 'capacityLiters', group: size },
    {
      key: 'laptopInches',
      type: 'number',
      label: say('Laptop sleeve', '电脑隔层'),
      unit: say('in', '英寸'),
      group: features,
    },
    { key: 'warrantyYears', type: 'number', label: say('Warranty', '质保'), unit: say('years', '年'), group: features },
  ];
}

class DemoCompare extends DemoSection {
  static properties = { run: { state: true }, client: { state: true }, layout: { state: true } };

  #clients = 0;

  constructor() {
    super();
    this.#reset();
  }

  /** The tools give the bags' names in the page's language. The table stays, with its switches as they were set. */
  languageChanged() {
    this.#connect();
  }

  #reset() {
    this.layout = 'columns';
    this.#start('normal');
  }

  /** Each run has a new client and a new table, so nothing of the last one is left. */
  #start(scenario) {
    this.run = { scenario };
    this.#connect();
  }

  #connect() {
    const { faults } = comparisonScenarios[this.run.scenario];
    const delay = ({ name, args }) => (name === 'get_stock' ? 260 : 90) + 70 * BAGS.indexOf(args.productId);
    // The table asks again only for a client with another key.
    const key = `bags:${++this.#clients}`;
    this.client = createMockClient(createBagTools(language()), { faults, delay, timeout: 3000, key });
  }

  render() {
    const { scenario } = this.run;
    const layouts = { columns: say('Products in columns', '商品按列'), rows: say('Products in rows', '商品按行') };
    return html`${heading(
        say('Compare products', '商品对比'),
        say(
          'Specs and stock come from different tools, and any call may fail.',
          '规格和库存来自不同的工具，任何一次调用都可能失败。',
        ),
      )}
      <div class="workbench">
        ${scenarioControls({
          name: 'compare',
          labels: scenarioLabels(),
          scenario,
          play: (value) => this.#start(value),
          settings: choices(
            'compare-layout',
            say('Layout', '布局'),
            layouts,
            this.layout,
            (value) => (this.layout = value),
          ),
          reset: () => this.#reset(),
        })}
        ${keyed(
          this.run,
          html`<div class="stage">
            <compare-table
              id="comparison"
              caption=${say('Commuter bags', '通勤背包')}
              layout=${this.layout}
              sticky="page"
              .toolClient=${this.client}
              .products=${BAGS}
              .fields=${bagFields()}
              .plan=${comparisonScenarios[scenario].plan}
            ></compare-table>
            ${toolCalls('comparison', scenario !== 'normal')}
          </div>`,
        )}
      </div>`;
  }
}

customElements.define('demo-compare', DemoCompare);
