import { html, LitElement } from 'lit';
import { say } from './language.js';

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

/** Buttons that act on a section. `buttons` maps each one's name to its label and what it does. */
export const actions = (buttons) =>
  html`<div class="actions">
    ${Object.entries(buttons).map(([name, [label, act]]) => html`<button name=${name} @click=${() => act()}>${label}</button>`)}
  </div>`;

/** A section's scenarios as radio buttons, its `settings`, and buttons that play it again or `reset` it. */
export const scenarioControls = ({ name, labels, scenario, play, settings, reset }) =>
  html`<div class="controls">
    ${choices(`${name}-scenario`, say('Scenario', '场景'), labels, scenario, play)} ${settings}
    ${actions({
      run: [say('Run again', '重新运行'), () => play(scenario)],
      ...(reset && { reset: [say('Reset', '重置'), reset] }),
    })}
  </div>`;

export const TIME_ZONE = 'Asia/Shanghai';

/** The time of a scenario, with a button for each step in minutes by which it can be put forward. */
export function shopClock(now, steps, forward) {
  const style = { timeZone: TIME_ZONE, dateStyle: 'medium', timeStyle: 'short' };
  const label = (minutes) =>
    minutes < 60 ? `+${minutes} ${say('min', '分钟')}` : `+${minutes / 60} ${say('h', '小时')}`;
  return html`<fieldset class="choices">
    <legend>${say('The shop’s clock (Shanghai)', '店铺时钟（上海）')}</legend>
    <output class="shop-clock">${new Date(now).toLocaleString(document.documentElement.lang, style)}</output>
    ${steps.map(
      (minutes) =>
        html`<button name="forward" value=${minutes} @click=${() => forward(minutes * 60_000)}>
          ${label(minutes)}
        </button>`,
    )}
  </fieldset>`;
}

export const toolCalls = (id, isOpen) =>
  html`<details ?open=${isOpen}>
    <summary>${say('Tool calls', '工具调用')}</summary>
    <tool-activity for=${id}></tool-activity>
  </details>`;

/** The two regions of the made-up carrier. */
export const regions = () => ['A', 'B'].map((value) => ({ value, label: say(`Region ${value}`, `${value} 地区`) }));
