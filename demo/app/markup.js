import { html } from 'lit';
import { say } from './language.js';
import { DemoSection } from './section.js';

/** What the page sets in script as it goes, such as a session, is not part of the markup. */
const LIVE = ['session', 'answer', 'text', 'selected', 'queryId'];

const quoted = (text) => {
  const escaped = text.replaceAll('&', '&amp;');
  return text.includes('"') ? `'${escaped.replaceAll("'", '&#39;')}'` : `"${escaped}"`;
};

/** A long list has a line for each item. */
function jsonText(value) {
  const line = JSON.stringify(value);
  if (!Array.isArray(value) || line.length <= 80) return line;
  return `[\n${value.map((item) => `    ${JSON.stringify(item)}`).join(',\n')}\n  ]`;
}

function attributeText(name, value) {
  if (value === true) return name;
  const isPlainList = Array.isArray(value) && value.every((item) => /^[\w-]+$/.test(item) && typeof item === 'string');
  const text = isPlainList ? value.join(', ') : typeof value === 'object' ? jsonText(value) : String(value);
  return `${name}=${quoted(text)}`;
}

/** An element as markup. Each property that differs from its default is written as its attribute. */
function markupOf(element) {
  const { localName, id } = element;
  const blank = document.createElement(localName);
  const attributes = [...element.constructor.elementProperties].flatMap(([key, { attribute = key }]) => {
    const value = element[key];
    const isSet = value != null && JSON.stringify(value) !== JSON.stringify(blank[key]);
    return attribute && isSet && !LIVE.includes(key) ? attributeText(attribute, value) : [];
  });
  const all = id ? [`id="${id}"`, ...attributes] : attributes;
  const line = `<${[localName, ...all].join(' ')}></${localName}>`;
  return line.length <= 100 ? line : `<${[localName, ...all].join('\n  ')}\n></${localName}>`;
}

/** Shows the markup of the kit's elements in its section, read from the elements themselves so that it cannot drift. */
class DemoMarkup extends DemoSection {
  static properties = { open: { type: Boolean }, text: { state: true }, copied: { state: true } };

  #section;

  connectedCallback() {
    super.connectedCallback();
    this.#section = this.closest('section');
    this.#section.addEventListener('snapshot-change', this.#read);
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.#section.removeEventListener('snapshot-change', this.#read);
  }

  #read = () => {
    if (!this.querySelector('details')?.open) return;
    const elements = [...this.#section.querySelectorAll('*')].filter(
      (one) => 'strings' in one && one.localName !== 'tool-provider',
    );
    const inside = elements.map(markupOf).join('\n').replace(/^/gm, '  ');
    this.text = `<tool-provider endpoint="/tools">\n${inside}\n</tool-provider>`;
  };

  /** Where the browser refuses the clipboard, the text is selected for the visitor to copy. */
  async #copy() {
    const { text } = this;
    try {
      await navigator.clipboard.writeText(text);
      this.copied = text;
    } catch {
      getSelection().selectAllChildren(this.querySelector('code'));
    }
  }

  render() {
    return html`<details ?open=${this.open} @toggle=${this.#read}>
      <summary>${say('The markup', '查看标记')}</summary>
      <pre><code>${this.text}</code></pre>
      <div class="actions">
        <button name="copy" @click=${this.#copy}>${say('Copy the markup', '复制标记')}</button>
        <span class="hint" role="status"
          >${this.copied && this.copied === this.text ? say('Copied', '已复制') : ''}</span
        >
      </div>
    </details>`;
  }
}

customElements.define('demo-markup', DemoMarkup);
