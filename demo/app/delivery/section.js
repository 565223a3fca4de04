import { createDeliveryTools, createMockClient, DELIVERY_START } from 'grounded-elements/testing';
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { say } from '../language.js';
import { DemoSection, heading, regions, scenarioControls, shopClock, TIME_ZONE, toolCalls } from '../section.js';
import { kettleName, scenarioLabels, scenarios } from './scenarios.js';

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
  #forward(ms) {
    this.now += ms;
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
        ${scenarioControls({
          name: 'delivery',
          labels: scenarioLabels(),
          scenario,
          play: (value) => this.#start(value),
          settings: shopClock(this.now, [1, 10, 360], (ms) => this.#forward(ms)),
          reset: () => this.#start('normal'),
        })}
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
            ${toolCalls('delivery-estimate', !!scenarios[scenario].faults && scenario !== 'normal')}
          </div>`,
        )}
      </div>`;
  }
}

customElements.define('demo-delivery', DemoDelivery);
