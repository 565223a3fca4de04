import { html, LitElement } from 'lit';

/** A part of the demo page. It renders into the page itself, and anew when the language changes. */
export class DemoSection extends LitElement {
  createRenderRoot() {
    return this;
  }

  languageChanged() {
    this.requestUpdate();
  }
}

export const heading = (title, lead) =>
  html`<header class="section-head">
    <h2>${title}</h2>
    <p>${lead}</p>
  </header>`;

/**
 * A row of radio buttons. `options` maps each value to its label.
 * Without `autocomplete`, Back would restore the choice and not what it chose.
 */
export const choices = (name, legend, options, current, choose) =>
  html`<fieldset class="choices">
    <legend>${legend}</legend>
    ${Object.entries(options).map(
      ([value, label]) =>
        html`<label>
          <input
            type="radio"
            autocomplete="off"
            name=${name}
            value=${value}
            .checked=${value === current}
            @change=${() => choose(value)}
          />
          <span>${label}</span>
        </label>`,
    )}
  </fieldset>`;
