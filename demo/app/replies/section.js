import { html } from 'lit';
import { live } from 'lit/directives/live.js';
import { say } from '../language.js';
import { actions, DemoSection, heading } from '../section.js';
import { faultyTexts, RIVAL_ID, soundTexts } from './examples.js';
import { clientOf, findFaults, questionOf } from './trial.js';

/** Milliseconds after the last key, so that a half-typed word is not called a mistake. */
const PAUSE = 300;

/** The client check writes in English, with code between backticks. */
const withCode = (text = '') => text.split('`').map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));

const faultView = ({ level, isSyntax, field, message, hint }) =>
  html`<li data-level=${level}>
    <b>${isSyntax ? say('This is not valid JSON.', '这不是有效的 JSON。') : field && `${field}:`}</b>
    <span lang="en">${withCode(message)}</span>
    <p lang="en">${withCode(hint)}</p>
  </li>`;

class DemoReplies extends DemoSection {
  static properties = { shown: { state: true }, faults: { state: true } };

  /** The texts that differ from the example, which follows the page's language. */
  #edits = {};
  #timer;

  constructor() {
    super();
    this.#show();
  }

  languageChanged() {
    this.#show();
  }

  get #texts() {
    return { ...soundTexts(), ...this.#edits };
  }

  async #show(edits = this.#edits) {
    clearTimeout(this.#timer);
    this.#edits = edits;
    const texts = this.#texts;
    const shown = (this.shown = { client: clientOf(texts), fields: texts.fields, ...questionOf(texts) });
    const faults = await findFaults(texts);
    if (shown === this.shown) this.faults = faults;
  }

  #edit({ target }) {
    this.#edits[target.name] = target.value;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#show(), PAUSE);
  }

  #editor(name, label = say(html`The reply of <code>${name}</code>`, html`<code>${name}</code> 的回复`)) {
    const text = this.#texts[name];
    const faults = this.faults?.[name] ?? [];
    return html`<div class="editor">
      <label for="reply-${name}">${label}</label>
      <textarea
        id="reply-${name}"
        name=${name}
        rows=${text.split('\n').length}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        aria-describedby="faults-${name}"
        aria-invalid=${faults.some(({ level }) => level === 'error')}
        .value=${live(text)}
        @input=${this.#edit}
      ></textarea>
      <ul id="faults-${name}" aria-live="polite">
        ${faults.map(faultView)}
      </ul>
    </div>`;
  }

  render() {
    const { client, fields, productId, region, country } = this.shown;
    return html`${heading(
        say('Try your own replies', '试试你自己的回复'),
        say(
          'Edit a tool’s reply, or paste one from your API. Where a value cannot be read, a hint says what to change.',
          '修改工具的回复，或粘贴你的接口返回的内容。读不懂的值会附上修改提示（英文）。',
        ),
      )}
      ${actions({
        mistakes: [say('Show common mistakes', '看看常见错误'), () => this.#show(faultyTexts())],
        reset: [say('Reset', '重置'), () => this.#show({})],
      })}
      <div class="workbench">
        <div class="controls">
          ${this.#editor('get_product_specs')} ${this.#editor('get_stock')}
          ${this.#editor('fields', say(html`The table’s <code>fields</code>`, html`表格的 <code>fields</code>`))}
        </div>
        <div class="stage">
          <compare-table .products=${[productId, RIVAL_ID]} fields=${fields} .toolClient=${client}></compare-table>
        </div>
      </div>
      <div class="workbench">
        <div class="controls">${this.#editor('get_delivery')}</div>
        <div class="stage">
          <delivery-check
            product-id=${productId}
            region=${region}
            .country=${country}
            deliver-by="any"
            .toolClient=${client}
          ></delivery-check>
        </div>
      </div>`;
  }
}

customElements.define('demo-replies', DemoReplies);
