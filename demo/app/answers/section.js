import { createBagTools, createDeliveryTools, createMockClient, DELIVERY_START } from 'grounded-elements/testing';
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { language, say } from '../language.js';
import { choices, DemoSection, heading, regions, scenarioControls, TIME_ZONE } from '../section.js';
import { deliveryCases } from './delivery-cases.js';
import { tableCases } from './table-cases.js';

/** How long an answer stands before the scripted shopper changes the question. */
const SECOND_THOUGHTS = 2000;

const subjectLabels = () => ({ table: say('A comparison', '商品对比'), delivery: say('A delivery', '送达查询') });

const scenarioLabels = (isTable) => ({
  honest: say('An honest answer', '如实回答'),
  invented: say('Invented evidence, with a guarantee', '编造依据并作保证'),
  'wrong-verdict': say('The wrong verdict', '结论错误'),
  'absent-product': say('A product that is not there', '不存在的商品'),
  'ignores-gap': isTable
    ? say('“The lightest”, one weight unknown', '有重量未知却说“最轻”')
    : say('“Tomorrow”, stock unknown', '库存未知却说“明天到”'),
  'admits-gap': say('Admits what is unknown', '如实说明未知'),
  praise: say('Unsupported praise', '没有依据的夸赞'),
  html: say('HTML in the text', '文本含 HTML'),
  changed: isTable ? say('The selection changes', '所选商品变了') : say('The region changes', '地区变了'),
});

/** JSON with a line for each key, and for each item of a list. */
function layOut(answer) {
  const write = (value) =>
    Array.isArray(value)
      ? `[\n${value.map((item) => `    ${JSON.stringify(item, null, 1).replace(/\n */g, ' ')}`).join(',\n')}\n  ]`
      : JSON.stringify(value);
  const lines = Object.entries(answer).map(([key, value]) => `  "${key}": ${write(value)}`);
  return `{\n${lines.join(',\n')}\n}`;
}

class DemoAnswers extends DemoSection {
  static properties = { run: { state: true }, inputs: { state: true }, answer: { state: true } };

  #timer;
  #isEdited = false;

  constructor() {
    super();
    this.#start({ subject: 'table', scenario: 'honest' });
  }

  /** A new run would drop what the visitor has typed. */
  languageChanged() {
    if (this.#isEdited) this.requestUpdate();
    else this.#start();
  }

  /** Each run has a new client and new elements, so nothing of the last one is left. */
  #start(changes) {
    const { subject, scenario } = { ...this.run, ...changes };
    const isTable = subject === 'table';
    const script = (isTable ? tableCases() : deliveryCases())[scenario];
    const tools = isTable ? createBagTools(language()) : createDeliveryTools();
    const client = createMockClient(tools, { faults: script.faults, delay: 150, clock: () => DELIVERY_START });
    clearTimeout(this.#timer);
    this.run = { subject, scenario, script, client };
    this.inputs = { products: ['bag-01', 'bag-02', 'bag-03'], region: 'A' };
    this.answer = undefined;
    this.#isEdited = false;
  }

  #edit({ target }) {
    this.answer = target.value;
    this.#isEdited = true;
  }

  /** The model answers once in each run, so whatever the visitor changes afterwards leaves its answer behind. */
  #reply({ detail: { kind, queryId, calls } }) {
    if (this.answer !== undefined) return;
    const { answer, later } = this.run.script;
    const cited = kind === 'delivery' && { evidence: calls.map(({ sourceId }) => sourceId) };
    this.answer = layOut({ version: 1, queryId, ...cited, ...answer });
    if (later) this.#timer = setTimeout(() => this.#change(later), SECOND_THOUGHTS);
  }

  #change(inputs) {
    this.inputs = { ...this.inputs, ...inputs };
  }

  #tableView() {
    const { products } = this.inputs;
    return html`<compare-table
      id="answer-evidence"
      caption=${say('Commuter bags', '通勤背包')}
      ?removable=${products.length > 1}
      .products=${products}
      .toolClient=${this.run.client}
      @product-remove=${({ detail }) => this.#change({ products: products.filter((id) => id !== detail.productId) })}
    ></compare-table>`;
  }

  #deliveryView() {
    return html`<delivery-check
      id="answer-evidence"
      product-id="SKU-01"
      time-zone=${TIME_ZONE}
      .region=${this.inputs.region}
      .regions=${regions()}
      .toolClient=${this.run.client}
      @region-change=${({ detail }) => this.#change(detail)}
    ></delivery-check>`;
  }

  render() {
    const { subject, scenario } = this.run;
    const isTable = subject === 'table';
    return html`${heading(
        say('Check a model’s answer', '核验模型的回答'),
        say(
          'The answer shows only as far as the data bears it out. No second model is asked.',
          '回答只显示数据能够证实的部分，无需再问另一个模型。',
        ),
      )}
      <div class="workbench">
        ${scenarioControls({
          name: 'answers',
          labels: scenarioLabels(isTable),
          scenario,
          play: (value) => this.#start({ scenario: value }),
          settings: choices(
            'answers-subject',
            say('The answer is about', '回答的对象'),
            subjectLabels(),
            subject,
            (value) => this.#start({ subject: value }),
          ),
        })}
        ${keyed(
          this.run,
          html`<div class="stage" @query-settled=${this.#reply}>
            <div class="exchange">
              <div>
                <label for="answer-json"
                  >${say('What the model sent (you can edit it)', '模型发来的内容（可编辑）')}</label
                >
                <textarea
                  id="answer-json"
                  spellcheck="false"
                  .value=${this.answer ?? ''}
                  @input=${this.#edit}
                ></textarea>
              </div>
              <div>
                <h3>${say('What the shopper sees', '顾客看到的内容')}</h3>
                <checked-answer for="answer-evidence" show-text .answer=${this.answer}></checked-answer>
              </div>
            </div>
            ${isTable ? this.#tableView() : this.#deliveryView()}
          </div>`,
        )}
      </div>`;
  }
}

customElements.define('demo-answers', DemoAnswers);
