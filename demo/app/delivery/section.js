import { createDeliveryTools, createMockClient, DELIVERY_START } from 'grounded-elements/testing';
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { say } from '../language.js';
import { choices, DemoSection, heading } from '../section.js';
import { kettleName, scenarioLabels, scenarios, TIME_ZONE } from './scenarios.js';

const MINUTE = 60_000;

const regions = () => [
  { value: 'A', label: say('Region A', 'A 地区') },
  { value: 'B', label: say('Region B', 'B 地区') },
];

const clockSteps = () => [
  [1, say('+1 min', '+1 分钟')],
  [10, say('+10 min', '+10 分钟')],
  [360, say('+6 h', '+6 小时')],
];

class DemoDelivery extends DemoSection {
  static properties = { run: { state: true }, now: { state: true }, choices: { state: true } };

  #timer;

  constructor() {
    super();
    this.#start('normal');
  }

  /** Each run has a new client and new elements, and starts the clock again. */
  #start(scenario) {
    const { faults, region, laterTime, laterRegion, createTools = createDeliveryTools } = scenarios[scenario];
    const clock = () => this.now;
    const delay = ({ name }) => (name === 'get_stock' ? 200 : 350);
    this.now = DELIVERY_START;
    this.choices = { region };
    this.run = {
      scenario,
      client: createMockClient(createTools(clock), { faults, delay, clock, timeout: 2500 }),
    };
    clearTimeout(this.#timer);
    if (laterTime) this.#timer = setTimeout(() => (this.now = Math.max(this.now, Date.parse(laterTime))), 2500);
    if (laterRegion) this.#timer = setTimeout(() => (this.choices = { region: laterRegion }), 900);
  }

  /** A reply is dated from when it was asked for, so one that is on its way would arrive out of date. */
  #forward(minutes) {
    this.now += minutes * MINUTE;
    for (const check of this.#checks) if (check.snapshot.status === 'loading') check.refresh();
  }

  /** The names of the methods and of the cart's lines come from the tools, in the page's language. */
  languageChanged() {
    super.languageChanged();
    if (scenarios[this.run.scenario].hasPostcodes) for (const check of this.#checks) check.refresh();
  }

  get #checks() {
    return this.querySelectorAll('delivery-check');
  }

  #checkView(compact) {
    const { hasPostcodes, isCart, countries, deliverBy } = scenarios[this.run.scenario];
    const { region, country, method } = this.choices;
    return html`<delivery-check
      id=${compact ? 'delivery-line' : 'delivery-estimate'}
      product-id="SKU-01"
      time-zone=${TIME_ZONE}
      ?compact=${compact}
      ?collapsed=${hasPostcodes}
      ?cart=${isCart}
      .region=${region}
      .regions=${hasPostcodes ? undefined : regions()}
      .country=${country}
      .countries=${countries}
      .method=${compact ? method : undefined}
      .deliverBy=${deliverBy}
      .toolClient=${this.run.client}
    ></delivery-check>`;
  }

  /** The compact check follows the full one. */
  #follow = ({ target, detail }) => {
    if (target.compact || detail.status !== 'settled') return;
    const method = target.method && detail.optionId;
    if (method !== this.choices.method) this.choices = { ...this.choices, method };
  };

  #choose = ({ detail }) => (this.choices = { ...this.choices, ...detail });

  #clockView() {
    const time = new Intl.DateTimeFormat(document.documentElement.lang, {
      timeZone: TIME_ZONE,
      dateStyle: 'medium',
      timeStyle: 'short',
    }).format(this.now);
    return html`<fieldset class="choices">
      <legend>${say('The shop’s clock (Shanghai)', '店铺时钟（上海）')}</legend>
      <output class="shop-clock">${time}</output>
      ${clockSteps().map(
        ([minutes, label]) =>
          html`<button name="forward" value=${minutes} @click=${() => this.#forward(minutes)}>${label}</button>`,
      )}
    </fieldset>`;
  }

  render() {
    const { scenario } = this.run;
    const goods = scenarios[scenario].isCart ? say('Your cart', '购物车') : kettleName();
    return html`${heading(
        say('Can it get here tomorrow?', '明天能送到吗？'),
        say(
          'An estimate needs fresh stock, coverage, a date and a cutoff. It is withdrawn when one of them lapses.',
          '送达预估需要最新的库存、配送范围、日期和下单时限；任何一项失效，预估即被撤回。',
        ),
      )}
      <div class="workbench">
        <div class="controls">
          ${choices('delivery-scenario', say('Scenario', '场景'), scenarioLabels(), scenario, (value) => this.#start(value))}
          ${this.#clockView()}
          <div class="actions">
            <button name="run" @click=${() => this.#start(scenario)}>${say('Run again', '重新运行')}</button>
            <button name="reset" @click=${() => this.#start('normal')}>${say('Reset', '重置')}</button>
          </div>
        </div>
        ${keyed(
          this.run,
          html`<div
            class="stage"
            @region-change=${this.#choose}
            @country-change=${this.#choose}
            @snapshot-change=${this.#follow}
          >
            ${this.#checkView(false)}
            <div class="cart-line">
              <p class="hint">${say('The compact form, as a list would show it', '紧凑形式，适用于列表')}</p>
              <b>${goods}</b>
              ${this.#checkView(true)}
            </div>
            <details ?open=${!!scenarios[scenario].faults && scenario !== 'normal'}>
              <summary>${say('Tool calls', '工具调用')}</summary>
              <tool-activity for="delivery-estimate"></tool-activity>
            </details>
          </div>`,
        )}
      </div>`;
  }
}

customElements.define('demo-delivery', DemoDelivery);
