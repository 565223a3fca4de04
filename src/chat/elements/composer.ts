import { html, nothing, type TemplateResult } from 'lit';
import type { ChatHost } from './settings.js';
import type { Words } from './views.js';

/** A keyboard on the screen has no Shift+Enter, so there Enter breaks the line. */
const hasScreenKeyboard = (): boolean => matchMedia('(hover: none) and (pointer: coarse)').matches;

interface Actions {
  /** Drops the draft if it is another account's. */
  look(): void;
  stop(): void;
  readonly log: { page(by: 1 | -1): void };
}

/** The form in which the user writes. Its field is made once, so the draft outlives a change of `launcher`. */
export class Composer {
  readonly field = Object.assign(document.createElement('textarea'), { part: 'input', rows: 1, dir: 'auto' });
  readonly #host: ChatHost;
  readonly #actions: Actions;

  constructor(host: ChatHost, actions: Actions) {
    this.#host = host;
    this.#actions = actions;
    this.field.onkeydown = this.#onKey;
  }

  /** Gives back a message that did not go through, unless there is a draft. It is selected, so that typing replaces it. */
  offer(text: string): void {
    if (!this.field.value) this.field.setRangeText(text, 0, 0, 'select');
  }

  view(isRunning: boolean, prompt: 'placeholder' | 'answer' | 'decide', { t }: Words): TemplateResult {
    const { disabled } = this.#host;
    const [ariaLabel, placeholder] = [t('session.message'), t(`session.${prompt}`)];
    if (ariaLabel !== this.field.ariaLabel || placeholder !== this.field.placeholder)
      Object.assign(this.field, { ariaLabel, placeholder });
    return html`<form part="composer" @submit=${this.#submit}>
      ${Object.assign(this.field, { disabled })}
      ${isRunning ? html`<button class="button" part="stop" type="button" @click=${this.#actions.stop}>${t('session.stop')}</button>` : nothing}
      <button class="button primary" part="send" ?disabled=${disabled}><span>${t('session.send')}</span></button>
    </form>`;
  }

  readonly #submit = (event: Event): void => {
    event.preventDefault();
    this.field.focus();
    this.#actions.look();
    const typed = this.field.value;
    // Emptied first, as sending stores the draft.
    this.field.value = '';
    if (!this.#host.send(typed.trim())) this.field.value = typed;
  };

  readonly #onKey = (event: KeyboardEvent): void => {
    // Safari ends a composition before the Enter that confirms it, which then only has the key code to show for it.
    if (event.shiftKey || event.isComposing || event.keyCode === 229) return;
    const isCommand = event.ctrlKey || event.metaKey;
    if (event.key === 'Enter' && (isCommand || !hasScreenKeyboard())) this.#submit(event);
    const { value, scrollHeight, clientHeight } = this.field;
    // A draft that scrolls keeps these keys.
    if (!event.key?.startsWith('Page') || isCommand || (value && scrollHeight > clientHeight + 1)) return;
    event.preventDefault();
    this.#actions.log.page(event.key === 'PageUp' ? -1 : 1);
  };
}
