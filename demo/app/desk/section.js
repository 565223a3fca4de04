import { createTicketTools, ticketFields } from 'grounded-elements/testing';
import { html, nothing } from 'lit';
import { language, say } from '../language.js';
import { choices, DemoSection, heading, scenarioControls } from '../section.js';
import { ticketPanel } from './ticket-panel.js';
import { Turns } from './turns.js';

/** Milliseconds between the agent's steps. */
const STEP = 300;

const scenarioLabels = () => ({
  normal: say('All is well', '一切正常'),
  slow: say('Switch customer mid-reply', '回复途中切换客户'),
  'bad-arguments': say('Bad arguments', '参数有误'),
  'no-access': say('No access', '无权访问'),
  'no-records': say('No records', '没有记录'),
  network: say('Network failure', '网络故障'),
  approval: say('Needs approval', '需要批准'),
  'false-done': say('“Done”, but the tool failed', '说“完成”，其实失败了'),
});

const customers = () => ({ A: say('Customer A', '客户 A'), B: say('Customer B', '客户 B') });

const sessionStrings = () => ({
  'tool.lookup_records': say('Look up tickets', '查询工单'),
  'session.empty': say(
    'Pick a scenario, or search for a word such as “invoice”.',
    '选择一个场景，或搜索“发票”等关键词。',
  ),
});

const noticeText = ({ kind, customerId }) =>
  kind === 'late'
    ? say(
        `A late reply about customer ${customerId} arrived. It was for an earlier question, so the list refused it.`,
        `收到一条关于客户 ${customerId} 的迟到回复。它属于之前的问题，列表已将其丢弃。`,
      )
    : say('Need these tickets? Ask your administrator for access.', '需要查看这些工单？请向管理员申请权限。');

class DemoDesk extends DemoSection {
  static properties = {
    scenario: { state: true },
    customerId: { state: true },
    session: { state: true },
    ticket: { state: true },
    notice: { state: true },
  };

  #turns = new Turns(
    () => this.#list,
    ({ customerId }) => {
      if (customerId !== this.customerId) this.notice = { kind: 'late', customerId };
    },
  );
  #switchTimer;
  #searched;

  constructor() {
    super();
    this.customerId = 'A';
    this.#turns.store.subscribe((session) => (this.session = session));
  }

  get #list() {
    return this.querySelector('record-lookup');
  }

  firstUpdated() {
    this.#play('normal');
  }

  languageChanged() {
    if (this.scenario) return this.#play(this.scenario);
    this.#clear(this.customerId);
    this.#ask({ search: this.#searched });
  }

  /** Nothing of one customer or scenario is left for the next. */
  #clear(customerId) {
    clearTimeout(this.#switchTimer);
    this.#turns.reset();
    this.customerId = customerId;
    this.ticket = this.notice = undefined;
  }

  #ask(request) {
    this.ticket = this.notice = undefined;
    // The list's inputs come first: a change to them after `beginQuery()` would end the question.
    Object.assign(this.#list, { args: { customerId: this.customerId }, fields: ticketFields(language()) });
    // The list cannot see that an agent waits for the user, which may take any time.
    this.#list.timeout = request.scenario === 'approval' ? Infinity : null;
    this.#turns.ask({ ...request, customerId: this.customerId, language: language(), delay: STEP });
  }

  #play(scenario) {
    this.#clear(scenario === 'slow' ? 'A' : this.customerId);
    this.scenario = scenario;
    this.#ask({ scenario });
    if (scenario === 'slow') this.#switchTimer = setTimeout(() => this.#switchCustomer('B'), 4 * STEP);
  }

  #switchCustomer(customerId) {
    this.#clear(customerId);
    this.#ask({ scenario: this.scenario === 'slow' ? 'normal' : this.scenario });
  }

  #search({ detail }) {
    clearTimeout(this.#switchTimer);
    this.scenario = undefined;
    this.#searched = detail.text;
    this.#ask({ search: detail.text });
  }

  #stop() {
    clearTimeout(this.#switchTimer);
    this.#turns.stop();
  }

  #onDenied({ detail }) {
    // A call that the user rejected needs no permission screen.
    if (detail.result?.error) this.notice = { kind: 'denied' };
  }

  async #open({ detail }) {
    // An id is no proof of access, so the panel asks for the ticket itself.
    const ticket = createTicketTools(language()).get_ticket({ customerId: this.customerId, id: detail.recordId });
    if (ticket.error) this.notice = { kind: 'denied' };
    this.ticket = ticket.error ? undefined : ticket;
    await this.updateComplete;
    this.querySelector('.ticket')?.focus();
  }

  #close() {
    this.#list.shadowRoot.querySelector('[part~=selected] [part~=open]')?.focus();
    this.ticket = undefined;
  }

  render() {
    const { ticket, notice } = this;
    const customer = customers()[this.customerId];
    return html`${heading(
        say('Ticket desk', '工单台'),
        say(
          'The assistant explains, its events show progress, and only the tool fills the list.',
          '助手负责说明，事件显示进度，列表里的记录只来自工具。',
        ),
      )}
      <div class="workbench">
        ${scenarioControls({
          name: 'desk',
          labels: scenarioLabels(),
          scenario: this.scenario,
          play: (value = 'normal') => this.#play(value),
        })}
        <div class="stage">
          <header>
            <h3>${say(`${customer}’s tickets`, `${customer} 的工单`)}</h3>
            ${choices('desk-customer', say('Customer', '客户'), customers(), this.customerId, (id) => this.#switchCustomer(id))}
          </header>
          <agent-session
            checked="false"
            .session=${this.session}
            .strings=${sessionStrings()}
            @message-send=${this.#search}
            @tool-approve=${() => this.#turns.decide(true)}
            @tool-reject=${() => this.#turns.decide(false)}
            @tool-denied=${this.#onDenied}
            @run-stop=${this.#stop}
          ></agent-session>
          <div class="records">
            <record-lookup
              manual
              caption=${say('Tickets', '工单')}
              .selected=${ticket?.id}
              @record-open=${this.#open}
            ></record-lookup>
            <div role="status">${notice ? html`<p data-notice=${notice.kind}>${noticeText(notice)}</p>` : nothing}</div>
            ${ticket ? ticketPanel(ticket, customer, () => this.#close()) : nothing}
          </div>
        </div>
      </div>`;
  }
}

customElements.define('demo-desk', DemoDesk);
