import { createMockClient } from 'grounded-elements/testing';
import { html } from 'lit';
import { say } from '../language.js';
import { DemoSection, heading } from '../section.js';
import { createOrderSystem } from './tools.js';

const fields = () => [
  { key: 'customer', type: 'text', label: say('Customer', '客户'), sortable: true },
  {
    key: 'status',
    type: 'choice',
    label: say('Status', '状态'),
    options: [
      { value: 'held', label: say('On hold', '已挂起'), tone: 'warning' },
      { value: 'paid', label: say('Paid', '已付款'), tone: 'info' },
      { value: 'shipped', label: say('Shipped', '已发货'), tone: 'success' },
      { value: 'refunded', label: say('Refunded', '已退款') },
    ],
  },
  { key: 'placedOn', type: 'date', label: say('Placed', '下单日期'), sortable: true },
  { key: 'total', type: 'money', currency: 'USD', label: say('Total', '金额'), sortable: true },
];

class DemoOrders extends DemoSection {
  static properties = { rows: { state: true }, shipped: { state: true } };

  #system = createOrderSystem();
  #client = createMockClient({ lookup_records: this.#system.lookup_records }, { delay: 300 });

  #ship(id) {
    this.#system.ship(id);
    this.shipped = id;
    this.querySelector('record-lookup').retry(() => true);
  }

  render() {
    const paid = this.rows?.filter(({ cells }) => cells.status.value === 'paid');
    return html`${heading(
        say('A back office', '订单后台'),
        say(
          'The tool pages and sorts. The list says how much of the whole it shows.',
          '分页和排序由工具完成，列表会说明当前显示的是全部记录中的多少条。',
        ),
      )}
      <div class="stage">
        <record-lookup
          args="{}"
          caption=${say('Orders', '订单')}
          .fields=${fields()}
          .toolClient=${this.#client}
          @snapshot-change=${({ detail }) => (this.rows = detail.rows)}
        >
          ${paid?.map(({ id }) => html`<button slot="actions:${id}" @click=${() => this.#ship(id)}>${say('Ship', '发货')}</button>`)}
        </record-lookup>
        <p class="hint" role="status">
          ${this.shipped && say(`${this.shipped} was shipped.`, `${this.shipped} 已发货。`)}
        </p>
      </div>`;
  }
}

customElements.define('demo-orders', DemoOrders);
