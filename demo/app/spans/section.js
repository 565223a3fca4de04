import { createBagTools, createDeliveryTools, createMockClient, DELIVERY_START } from 'grounded-elements/testing';
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { language, say } from '../language.js';
import { choices, DemoSection, heading } from '../section.js';
import { replies, replyLabels } from './replies.js';

const TWO_HOURS = 7_200_000;
const TOKEN_MS = 45;

class DemoSpans extends DemoSection {
  static properties = {
    reply: { state: true },
    text: { state: true },
    /** How much of the text has arrived, while it streams. */
    sent: { state: true },
    client: { state: true },
    hasExpired: { state: true },
  };

  #timer;

  constructor() {
    super();
    this.reply = 'mistakes';
    this.languageChanged();
  }

  languageChanged() {
    this.#edit(replies()[this.reply]);
    this.#connect();
  }

  /** Once time has passed the shop is offline, or the elements would fetch new evidence at once. */
  #connect() {
    const clock = () => DELIVERY_START + (this.hasExpired ? TWO_HOURS : 0);
    const whileOnline = (tool) => (args) => (this.hasExpired ? Promise.reject(new Error('Offline')) : tool(args));
    const tools = Object.entries({ ...createDeliveryTools(clock), ...createBagTools(language()) });
    this.hasExpired = false;
    this.client = createMockClient(Object.fromEntries(tools.map(([name, tool]) => [name, whileOnline(tool)])), {
      clock,
      delay: 150,
    });
  }

  #edit(text) {
    clearInterval(this.#timer);
    this.text = text;
    this.sent = undefined;
  }

  #stream() {
    clearInterval(this.#timer);
    this.sent = 0;
    this.#timer = setInterval(() => {
      this.sent += language() === 'zh' ? 1 : 3;
      if (this.sent >= this.text.length) this.#edit(this.text);
    }, TOKEN_MS);
  }

  #choose(reply) {
    this.reply = reply;
    this.text = replies()[reply];
    this.#stream();
  }

  #evidenceView() {
    return html`<compare-table
        id="spans-table"
        caption=${say('Commuter bags', '通勤背包')}
        products="bag-01, bag-02, bag-03"
        fields="price, weightGrams, capacityLiters, stock"
        .toolClient=${this.client}
      ></compare-table>
      <delivery-check
        id="spans-delivery"
        product-id="bag-01"
        region="A"
        .regions=${['A', 'B'].map((value) => ({ value, label: say(`Region ${value}`, `${value} 地区`) }))}
        time-zone="Asia/Shanghai"
        .toolClient=${this.client}
      ></delivery-check>`;
  }

  render() {
    const text = this.text.slice(0, this.sent);
    const isStreaming = this.sent !== undefined;
    return html`${heading(
        say('Check chat as it streams', '边生成，边核验'),
        say(
          'The talk shows as it was written. A figure, ranking or date shows only if the data backs it.',
          '对话照常显示；数字、比较和日期只有得到数据证实才会显示。',
        ),
      )}
      <div class="workbench">
        <div class="controls">
          ${choices('spans-reply', say('The model’s reply', '模型的回复'), replyLabels(), this.reply, (value) => this.#choose(value))}
          <div class="actions">
            <button name="stream" @click=${this.#stream}>${say('Stream it', '流式播放')}</button>
            <button name="expire" @click=${() => (this.hasExpired ? this.#connect() : (this.hasExpired = true))}>
              ${this.hasExpired ? say('Fetch fresh evidence', '重新获取数据') : say('Let the evidence expire', '让数据过期')}
            </button>
          </div>
        </div>
        <div class="stage">
          <div class="exchange">
            <div>
              <label for="spans-text">${say('What the model wrote (you can edit it)', '模型写的内容（可编辑）')}</label>
              <textarea
                id="spans-text"
                spellcheck="false"
                .value=${this.text}
                @input=${({ target }) => this.#edit(target.value)}
              ></textarea>
            </div>
            <div>
              <h3>${say('What the shopper sees', '顾客看到的内容')}</h3>
              <checked-text for="spans-table spans-delivery" .text=${text} ?streaming=${isStreaming}></checked-text>
            </div>
          </div>
          ${keyed(this.client, this.#evidenceView())}
        </div>
      </div>`;
  }
}

customElements.define('demo-spans', DemoSpans);
