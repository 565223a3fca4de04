import { html, nothing } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { language, say } from '../language.js';
import { actions, choices, DemoSection, heading } from '../section.js';
import { caseLabels, cases } from './cases.js';

const TWO_HOURS = 7_200_000;
const TOKEN_MS = 45;

function parse(json) {
  try {
    return { result: JSON.parse(json) };
  } catch (error) {
    return { problem: error.message };
  }
}

class DemoSpans extends DemoSection {
  static properties = {
    chosen: { state: true },
    /** The `json` and the `reply`, where the visitor has changed them. */
    typed: { state: true },
    /** How much of the reply has arrived, while it streams. */
    sent: { state: true },
    hasExpired: { state: true },
  };

  #timer;

  constructor() {
    super();
    this.chosen = 'tents';
  }

  /** Once either text is edited, both stay in their language, so that they still speak of the same things. */
  get #texts() {
    const { result, reply } = cases()[this.chosen];
    return this.typed ?? { json: JSON.stringify(result, null, 2), reply };
  }

  #stop() {
    clearInterval(this.#timer);
    this.sent = undefined;
  }

  #stream() {
    this.#stop();
    this.sent = 0;
    this.#timer = setInterval(() => {
      this.sent += language() === 'zh' ? 1 : 3;
      if (this.sent >= this.#texts.reply.length) this.#stop();
    }, TOKEN_MS);
  }

  #choose(chosen) {
    Object.assign(this, { chosen, typed: undefined, hasExpired: false });
    this.#stream();
  }

  #fieldView(id, key, label, problem) {
    const edit = ({ target }) => {
      this.#stop();
      this.typed = { ...this.#texts, [key]: target.value };
    };
    return html`<div>
      <label for=${id}>${label}</label>
      <textarea
        id=${id}
        spellcheck="false"
        autocomplete="off"
        aria-invalid=${!!problem}
        .value=${this.#texts[key]}
        @input=${edit}
      ></textarea>
    </div>`;
  }

  render() {
    const { tool } = cases()[this.chosen];
    const { json, reply } = this.#texts;
    const { result, problem } = parse(json);
    const evidence = () =>
      problem ? [] : [{ name: tool, result, ...(this.hasExpired && { checkedAt: Date.now() - TWO_HOURS }) }];
    return html`${heading(
        say('Check any assistant against its own tools', '用助手自己的工具结果核验回复'),
        say(
          'Change the tool’s result or the reply, and the verdicts follow. Press an underlined figure to see what backs it.',
          '修改工具结果或回复，核验结果随之变化。点按带下划线的数字，可以查看它的依据。',
        ),
      )}
      <div class="workbench">
        <div class="controls">
          ${choices('spans-reply', say('Start from', '选一个例子'), caseLabels(), this.chosen, (value) => this.#choose(value))}
          ${actions({
            stream: [say('Stream it', '流式播放'), () => this.#stream()],
            expire: [
              this.hasExpired
                ? say('Fetch fresh evidence', '重新获取数据')
                : say('Let the evidence expire', '让数据过期'),
              () => (this.hasExpired = !this.hasExpired),
            ],
          })}
        </div>
        <div class="stage">
          <div class="exchange">
            ${this.#fieldView('spans-json', 'json', say(`What ${tool} returned`, `${tool} 返回的结果`), problem)}
            <div class="reply">
              ${this.#fieldView('spans-text', 'reply', say('What the model wrote', '模型写的内容'))}
              <div>
                <h3>${say('What the shopper sees', '顾客看到的内容')}</h3>
                <checked-text
                  .evidence=${guard([tool, json, this.hasExpired], evidence)}
                  .text=${reply.slice(0, this.sent)}
                  ?streaming=${this.sent !== undefined}
                ></checked-text>
              </div>
            </div>
          </div>
          <p role="status">
            ${problem ? say(`The result is not JSON, so it backs nothing: ${problem}`, `结果不是 JSON，不能作为依据：${problem}`) : nothing}
          </p>
        </div>
      </div>`;
  }
}

customElements.define('demo-spans', DemoSpans);
