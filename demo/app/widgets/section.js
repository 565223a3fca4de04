import { createMockClient, DELIVERY_START } from 'grounded-elements/testing';
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { say } from '../language.js';
import { DemoSection, heading, scenarioControls, shopClock, TIME_ZONE } from '../section.js';
import './appointment-slots/element.js';
import './return-status/element.js';
import { widgetTools } from './tools.js';

const SCENARIOS = {
  normal: { serviceId: 'fitting', returnId: 'R-7' },
  none: { serviceId: 'engraving', returnId: 'R-9' },
  failing: { serviceId: 'fitting', returnId: 'R-7', faults: [{ error: 'network', times: 2 }] },
};

const scenarioLabels = () => ({
  normal: say('All is well', '一切正常'),
  none: say('No slot, no date', '已约满、无日期'),
  failing: say('The calls fail once', '首次查询失败'),
});

class DemoWidgets extends DemoSection {
  static properties = { run: { state: true }, now: { state: true } };

  constructor() {
    super();
    this.#start('normal');
  }

  #start(scenario) {
    this.now = DELIVERY_START;
    const { faults } = SCENARIOS[scenario];
    const clock = () => this.now;
    const mock = createMockClient(widgetTools, { faults, delay: 250, clock });
    // With no stamp, a reply that was on its way when the clock jumped would arrive out of date.
    const call = async (...request) => ({ ...(await mock.call(...request)), checkedAt: clock() });
    this.run = { scenario, client: { ...mock, call } };
  }

  render() {
    const { scenario, client } = this.run;
    const { serviceId, returnId } = SCENARIOS[scenario];
    return html`${heading(
        say('Widgets of your own', '自己的组件'),
        say(
          'These two are not part of the kit. They are made from its public exports, and keep the same promise.',
          '这两个组件不属于本库，仅用公开接口写成，同样只显示有依据的内容。',
        ),
      )}
      <div class="workbench">
        ${scenarioControls({
          name: 'widgets',
          labels: scenarioLabels(),
          scenario,
          play: (value) => this.#start(value),
          settings: shopClock(this.now, [180], (ms) => (this.now += ms)),
        })}
        ${keyed(
          this.run,
          html`<div class="pair">
            <div class="stage">
              <h3>${say('Book a fitting', '预约试背')}</h3>
              <appointment-slots
                service-id=${serviceId}
                time-zone=${TIME_ZONE}
                .toolClient=${client}
              ></appointment-slots>
            </div>
            <div class="stage">
              <h3>${say('Your return', '退货进度')}</h3>
              <return-status return-id=${returnId} time-zone=${TIME_ZONE} .toolClient=${client}></return-status>
            </div>
          </div>`,
        )}
      </div>`;
  }
}

customElements.define('demo-widgets', DemoWidgets);
