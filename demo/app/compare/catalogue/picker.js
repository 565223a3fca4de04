import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { say } from '../../language.js';
import { DemoSection } from '../../section.js';
import { describeCatalogue } from './columns.js';
import { doubtfulFigure, needsCurrency, toComparison, variesTooMuch } from './comparison.js';
import { CURRENCIES } from './figures.js';
import { Problem } from './problem.js';
import { ENCODINGS, readCatalogue } from './read.js';

const MAX_PRODUCTS = 100;
const MAX_COLUMNS = 500;

const typeLabels = () => ({
  text: say('Text', '文本'),
  number: say('Number', '数字'),
  money: say('Price', '价格'),
  cents: say('Price in cents', '价格（以分计）'),
  rating: say('Rating out of 5', '评分（满分 5）'),
  boolean: say('Yes or no', '是或否'),
  date: say('Date, year first', '日期（年在前）'),
  stock: say('Stock', '库存'),
});

/** A labelled menu. `options` are pairs of a value and its label. */
const menu = (name, label, options, current, choose) =>
  html`<label class="setting">
    <span>${label}</span>
    <select name=${name} autocomplete="off" @change=${({ target }) => choose(options[target.selectedIndex][0])}>
      ${options.map(
        ([value, text = value]) =>
          html`<option value=${value.path ?? value} .selected=${live(value === current)}>${text}</option>`,
      )}
    </select>
  </label>`;

const byPath = (items) => items.map((item) => [item, item.path]);

/** Lets a visitor load a catalogue and pick its fields. Emits `catalogue-change` with what to compare. */
class CataloguePicker extends DemoSection {
  static properties = { language: {}, catalogue: { state: true }, problem: { state: true } };

  /** The file and the encoding of the newest load. */
  #source;

  clear() {
    this.catalogue = this.problem = this.#source = undefined;
    this.querySelector('[type=file]').value = '';
  }

  async #load(file, encoding = ENCODINGS[0]) {
    if (!file) return;
    const source = (this.#source = { file, encoding });
    const lists = await readCatalogue(file, encoding).catch((error) => error);
    if (this.#source !== source) return;
    if (lists instanceof Error) this.#fail(lists);
    else this.#open(lists, lists[0]);
  }

  #open(lists, list) {
    try {
      const described = describeCatalogue(list.products.slice(0, MAX_PRODUCTS), MAX_COLUMNS);
      this.#change({ ...described, lists, list, currency: '' });
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error) {
    if (!(error instanceof Problem)) throw error;
    this.catalogue = undefined;
    this.problem = error;
  }

  #change(changes) {
    this.problem = undefined;
    this.catalogue = { ...this.catalogue, ...changes };
    const detail = { title: this.#source.file.name, ...toComparison(this.catalogue) };
    this.dispatchEvent(new CustomEvent('catalogue-change', { detail }));
  }

  #toggle(column) {
    const { columns, chosen } = this.catalogue;
    const next = columns.filter((other) => chosen.includes(other) !== (other === column));
    if (next.length) this.#change({ chosen: next });
    else this.requestUpdate();
  }

  #setType(column, type) {
    column.type = type;
    this.#change();
  }

  #summary() {
    const { list, name, columns, allColumns } = this.catalogue;
    const [count, total] = [name.values.length, list.products.length];
    return html`<p class="hint" role="status">
      ${say(`Showing ${count} of ${total} products.`, `共 ${total} 件商品，显示 ${count} 件。`)}
      ${allColumns > columns.length ? say(`Only the first ${MAX_COLUMNS} fields are listed.`, `仅列出前 ${MAX_COLUMNS} 个字段。`) : nothing}
    </p>`;
  }

  #fields() {
    const { lists, list, columns, chosen, name } = this.catalogue;
    const open = (other) => this.#open(lists, other);
    return html`${this.#summary()}
      ${lists.length > 1 ? menu('list', say('Products from', '商品列表'), byPath(lists), list, open) : nothing}
      ${menu('name', say('Name from', '名称字段'), byPath(columns), name, (column) => this.#change({ name: column }))}
      <fieldset class="choices">
        <legend>${say('Fields', '对比字段')}</legend>
        ${columns.map(
          (column) =>
            html`<label>
              <input
                type="checkbox"
                autocomplete="off"
                value=${column.path}
                .checked=${live(chosen.includes(column))}
                @change=${() => this.#toggle(column)}
              />
              <span>${column.path}</span>
            </label>`,
        )}
      </fieldset>
      ${this.#types()}`;
  }

  #types() {
    const { chosen, mark, currency } = this.catalogue;
    const types = Object.entries(typeLabels());
    const marks = Object.entries({ '.': '1,234.5', ',': '1.234,5' });
    const currencies = [['', say('Choose one', '请选择')], ...CURRENCIES.map((code) => [code])];
    return html`<fieldset class="settings">
        <legend>${say('Show as', '显示为')}</legend>
        ${chosen.map((column) =>
          menu(`type:${column.path}`, column.path, types, column.type, (type) => this.#setType(column, type)),
        )}
        ${menu('mark', say('Figures are written', '数字写法'), marks, mark, (value) => this.#change({ mark: value, isMarkSure: true }))}
        ${
          chosen.some(needsCurrency)
            ? menu('currency', say('Currency', '币种'), currencies, currency, (code) =>
                this.#change({ currency: code }),
              )
            : nothing
        }
      </fieldset>
      ${this.#markHint()}
      ${chosen.filter(variesTooMuch).map(({ path }) => html`<p class="hint" role="status">${say(`${path} stays text, because a product has several values.`, `有商品的“${path}”有多个值，因此仍显示为文本。`)}</p>`)}`;
  }

  #markHint() {
    const figure = doubtfulFigure(this.catalogue);
    if (!figure) return nothing;
    return html`<p class="hint" role="status">
      ${say(`“${figure}” could be thousands or a decimal. Check how figures are written, above.`, `“${figure}”中的分隔符可能是千位符，也可能是小数点。请核对上方的“数字写法”。`)}
    </p>`;
  }

  #encoding() {
    const { file, encoding } = this.#source;
    if (!this.problem && encoding === ENCODINGS[0]) return nothing;
    const options = ENCODINGS.map((name) => [name]);
    return menu('encoding', say('Encoding', '编码'), options, encoding, (name) => this.#load(file, name));
  }

  render() {
    return html`<label class="hint">
        ${say('Or load your own catalogue, as CSV or JSON', '或载入你自己的商品目录（CSV 或 JSON）')}
        <input
          type="file"
          autocomplete="off"
          accept=".csv,.tsv,.json,.jsonl,.ndjson,.txt"
          @change=${({ target }) => this.#load(target.files[0])}
        />
      </label>
      ${this.problem ? html`<p class="error" role="alert">${say(...this.problem.words)}</p>` : nothing}
      ${this.#source ? this.#encoding() : nothing} ${this.catalogue ? this.#fields() : nothing}`;
  }
}

customElements.define('demo-catalogue-picker', CataloguePicker);
