import { html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { say } from '../language.js';
import { DemoSection } from '../section.js';
import { describeCatalogue, readCatalogue, toComparison } from './catalogue.js';

const MAX_PRODUCTS = 100;
const MAX_COLUMNS = 500;
const FIRST_FIELDS = 8;

/** Lets a visitor load a catalogue and pick its fields. Emits `catalogue-change` with what to compare. */
class CataloguePicker extends DemoSection {
  static properties = { language: {}, file: { state: true }, error: { state: true } };

  clear() {
    this.file = this.error = undefined;
    this.querySelector('[type=file]').value = '';
  }

  async #load(input) {
    const [file] = input.files;
    if (!file) return;
    try {
      const products = await readCatalogue(file);
      if (input.files[0] !== file) return;
      const catalogue = describeCatalogue(products.slice(0, MAX_PRODUCTS));
      const columns = catalogue.columns.slice(0, MAX_COLUMNS);
      const others = columns.filter((column) => column !== catalogue.name);
      const figures = others.filter(({ type }) => type !== 'text');
      const chosen = (figures.length ? figures : others.length ? others : columns).slice(0, FIRST_FIELDS);
      this.#change({ ...catalogue, columns, chosen, title: file.name, total: products.length });
    } catch (error) {
      this.file = undefined;
      this.error = error.message;
    }
  }

  #change(changes) {
    this.error = undefined;
    const file = (this.file = { ...this.file, ...changes });
    this.dispatchEvent(
      new CustomEvent('catalogue-change', { detail: { title: file.title, ...toComparison(file, file.chosen) } }),
    );
  }

  #toggle(column) {
    const chosen = this.file.columns.filter((other) => this.file.chosen.includes(other) !== (other === column));
    if (chosen.length) this.#change({ chosen });
    else this.requestUpdate();
  }

  #fields() {
    const { columns, chosen, name, count, total } = this.file;
    return html`<p class="hint">
        ${say(`Showing ${count} of ${total} products.`, `共 ${total} 件商品，显示 ${count} 件。`)}
      </p>
      <label class="hint">
        ${say('Name from', '名称字段')}
        <select @change=${({ target }) => this.#change({ name: columns[target.selectedIndex] })}>
          ${columns.map((column) => html`<option .selected=${column === name}>${column.path}</option>`)}
        </select>
      </label>
      <fieldset class="choices">
        <legend>${say('Fields', '对比字段')}</legend>
        ${columns.map(
          (column) =>
            html`<label>
              <input
                type="checkbox"
                value=${column.path}
                .checked=${live(chosen.includes(column))}
                @change=${() => this.#toggle(column)}
              />
              <span>${column.path}</span>
            </label>`,
        )}
      </fieldset>`;
  }

  render() {
    return html`<label class="hint">
        ${say('Or load your own JSON or JSON Lines catalogue', '或载入你自己的 JSON / JSON Lines 商品目录')}
        <input type="file" accept=".json,.jsonl,.ndjson,.txt" @change=${({ target }) => this.#load(target)} />
      </label>
      ${this.error ? html`<p class="error" role="alert">${this.error}</p>` : nothing}
      ${this.file ? this.#fields() : nothing}`;
  }
}

customElements.define('demo-catalogue-picker', CataloguePicker);
